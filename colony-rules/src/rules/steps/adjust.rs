//! The moderator's adjustments and news. No clause objects, but an adjustment must leave a position that loads.

use alloc::vec::Vec;
use core::mem::replace;

use crate::rules::edit::Editor;
use crate::rules::findings::Report;
use crate::rules::judge::Judge;
use crate::rules::{audit, chips, income, victory};
use crate::state::{ByNation, State};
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
    j: &mut Judge,
    reason: &str,
    entry: Entry,
    remove: Option<&Removals>,
    set: Option<&Overrides>,
) -> Option<()> {
    j.filled("reason", !reason.trim().is_empty());
    j.filled(
        "nation",
        entry.nation.is_some() || entry == Entry::default(),
    );
    let edited = (remove.is_some() || set.is_some()).then(|| edit(j, remove, set));
    if let Some(nation) = entry.nation {
        enter(j, edited.as_ref().unwrap_or(j.state), nation, entry)?;
    }
    j.head(Effect::adjusted(reason, entry.nation, j.effects()));
    Some(())
}

pub(super) fn news(j: &mut Judge, text: &str) -> Option<()> {
    j.filled("text", !text.trim().is_empty())?;
    j.effect_with(|| Effect::News { text: text.into() });
    Some(())
}

fn edit(j: &mut Judge, remove: Option<&Removals>, set: Option<&Overrides>) -> State {
    let mut editor = Editor::new(j.state.clone(), j.given, j.readings);
    remove
        .into_iter()
        .for_each(|removals| editor.remove(removals));
    set.into_iter().for_each(|overrides| editor.set(overrides));
    let Editor {
        state,
        mut effects,
        faults,
        ..
    } = editor;
    faults.into_iter().for_each(|(_, fault)| j.invalid(fault));
    let chips_count = j.readings.chips_and_points == ChipsAndPoints::ChipsCount;
    j.rescored = state.scores != j.state.scores || (chips_count && state.accounts != j.accounts);
    j.accounts = state.accounts;
    keep_last_totals(&mut effects);
    effects.into_iter().for_each(|effect| j.effect(effect));
    audit::overruled(j, &state);
    state
}

/// A nation's own figures and its territories' each give it a total, and only the last is true.
fn keep_last_totals(effects: &mut Vec<Effect>) {
    let [mut spaces, mut points] = [ByNation::<bool>::default(); 2];
    effects.reverse();
    effects.retain(|effect| match *effect {
        Effect::Spaces { nation, .. } => !replace(&mut spaces[nation], true),
        Effect::Points { nation, .. } => !replace(&mut points[nation], true),
        _ => true,
    });
    effects.reverse();
}

fn enter(j: &mut Judge, state: &State, nation: Nation, entry: Entry) -> Option<()> {
    if entry.money != Money::ZERO {
        let treasury = j.credit(nation, entry.money);
        j.effect(Effect::Treasury {
            nation,
            change: entry.money,
            treasury,
        });
    }
    if let Some(spaces) = entry.spaces {
        income::enter_spaces(j, state, nation, spaces);
    }
    // A loss passes the floor, but a gain is set against what the floor has held back.
    match entry.chips {
        1.. => chips::post(j, nation, entry.chips, None),
        _ => chips::add(j, nation, entry.chips, None),
    }
    if let Some(points) = entry.points {
        victory::rate(j, state, nation, points)?;
    }
    Some(())
}
