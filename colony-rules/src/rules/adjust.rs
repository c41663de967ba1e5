//! The moderator's adjustments. No clause objects to one, but it must leave a position that loads.

use super::{Ruling, chips, victory};
use crate::rules::edit::Editor;
use crate::state::{State, Table};
use crate::{ChipsAndPoints, Effect, Money, Nation, Overrides, Points, Removals};

/// The everyday part of an adjustment, which concerns one nation.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Entry {
    pub nation: Option<Nation>,
    pub money: Money,
    pub chips: i32,
    pub points: Option<Points>,
    pub spaces: Option<u32>,
}

pub(super) fn adjust(
    r: &mut Ruling,
    reason: &str,
    entry: Entry,
    remove: Option<&Removals>,
    set: Option<&Overrides>,
) -> Option<()> {
    r.filled("reason", !reason.trim().is_empty());
    r.filled(
        "nation",
        entry.nation.is_some() || entry == Entry::default(),
    );
    let edited = (remove.is_some() || set.is_some()).then(|| edit(r, remove, set));
    if let Some(nation) = entry.nation {
        enter(r, edited.as_ref().unwrap_or(r.state), nation, entry)?;
    }
    r.effects.insert(0, Effect::adjusted(reason, &r.effects));
    Some(())
}

fn edit(r: &mut Ruling, remove: Option<&Removals>, set: Option<&Overrides>) -> State {
    let mut editor = Editor::new(r.state.clone(), r.given, r.readings);
    remove
        .into_iter()
        .for_each(|removals| editor.remove(removals));
    set.into_iter().for_each(|overrides| editor.set(overrides));
    let Editor {
        state,
        effects,
        faults,
        ..
    } = editor;
    faults.into_iter().for_each(|fault| r.invalid(fault.fault));
    let chips_count = r.readings.chips_and_points == ChipsAndPoints::ChipsCount;
    r.rescored = state.scores != r.state.scores || (chips_count && state.accounts != r.accounts);
    (r.effects, r.accounts) = (effects, state.accounts);
    state
}

fn enter(r: &mut Ruling, state: &State, nation: Nation, entry: Entry) -> Option<()> {
    if entry.money != Money::ZERO {
        let treasury = r.credit(nation, entry.money);
        r.effect(Effect::Treasury {
            nation,
            change: entry.money,
            treasury,
        });
    }
    if let Some(spaces) = entry.spaces {
        r.effect(Effect::Spaces { nation, spaces });
    }
    // A loss passes the floor, but a gain is set against what the floor has held back.
    match entry.chips {
        1.. => chips::post(r, nation, entry.chips, None),
        _ => chips::add(r, nation, entry.chips, None),
    }
    if let Some(points) = entry.points {
        let accounts = r.accounts;
        let table = Table {
            accounts: &accounts,
            ..Table::of(state, r.readings)
        };
        victory::rate(r, table, nation, points)?;
    }
    Some(())
}
