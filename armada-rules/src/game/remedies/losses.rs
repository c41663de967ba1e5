//! Remedies for the losses of a combat or a wind roll: 6.33, 7.31 and 7.32. Each side's ships lose
//! as many steps as the table took.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::{Proposals, pieces};
use crate::rules::losses::steps_left;
use crate::state::{Fight, Group, Id, Piece, Stack};
use crate::{Action, Advice, Game, Loss, Name, questions};

/// The steps that each unit loses.
type Tally = BTreeMap<Id, usize>;

pub(super) fn reassign(game: &Game, action: &Action, out: &mut Proposals) {
    let mut action = action.clone();
    let fight = game
        .state
        .fight
        .filter(|_| matches!(action, Action::Resolve { .. }));
    let (Action::Resolve {
        losses,
        cargo_losses,
    }
    | Action::RollWind {
        losses,
        cargo_losses,
        ..
    }) = &mut action
    else {
        return;
    };
    let named = pieces(game, losses);
    let mut hit = Tally::new();
    match fight {
        Some(fight) => in_combat(game, fight, &named, &mut hit),
        None => named
            .iter()
            .for_each(|ship| *hit.entry(ship.id).or_default() += 1),
    }
    let ships = hit
        .keys()
        .map(|&id| game.state.piece(id))
        .filter(|unit| unit.is_ship());
    let stacks: BTreeSet<_> = ships.filter_map(Piece::stack).collect();
    let drowned: Tally = stacks
        .into_iter()
        .flat_map(|stack| aboard(game, stack, &hit))
        .collect();
    let name = |id| game.facts.counters.name(id);
    let each_step = |tally: &Tally| -> Vec<Name> {
        tally
            .iter()
            .flat_map(|(&id, &steps)| repeat_n(name(id), steps))
            .collect()
    };
    (*losses, *cargo_losses) = (each_step(&hit), each_step(&drowned));
    let all = hit.iter().chain(&drowned).filter(|&(_, &steps)| steps > 0);
    let losses = all
        .map(|(&id, &steps)| Loss {
            unit: name(id),
            steps: steps as u32,
        })
        .collect();
    out.push((Advice::TakeLosses { losses }, action));
}

/// Each side's steps fall first on the units that were named for them, as far as those may take them.
fn in_combat(game: &Game, fight: Fight, named: &[&Piece], hit: &mut Tally) {
    let state = &game.state;
    let (deep, shallow): (Group, Group) = state.defenders(fight).partition(|unit| unit.is_deep());
    let sides = [
        (
            fight.attacker.side,
            [state.attackers(fight).collect(), Group::new()],
        ),
        (fight.defender.side, [deep, shallow]),
    ];
    for (side, ranks) in sides {
        let named = named.iter().copied().filter(|unit| unit.side() == side);
        let mut due = named.clone().count();
        for rank in ranks {
            let ids: BTreeSet<_> = rank.iter().map(|unit| unit.id).collect();
            let any = rank
                .iter()
                .flat_map(|&unit| repeat_n(unit, steps_left(&game.facts, unit)));
            for unit in named
                .clone()
                .filter(|unit| ids.contains(&unit.id))
                .chain(any)
            {
                let steps = hit.entry(unit.id).or_default();
                if due > 0 && *steps < steps_left(&game.facts, unit) {
                    (*steps, due) = (*steps + 1, due - 1);
                }
            }
        }
    }
    hit.retain(|_, steps| *steps > 0);
}

/// The least that the troops of a stack lose, once its ships are hit. With no ship left they are
/// lost unnamed.
fn aboard(game: &Game, stack: Stack, hit: &Tally) -> Tally {
    let units = game.state.stack(stack);
    let after = |ship: &Piece| {
        game.facts.step(
            ship.id,
            usize::from(ship.lost) + hit.get(&ship.id).copied().unwrap_or(0),
        )
    };
    let afloat = units
        .clone()
        .filter(|unit| unit.is_ship())
        .filter_map(after);
    let Some(capacity) = afloat
        .map(|step| step.capacity.map_or(0, u32::from))
        .reduce(|a, b| a + b)
    else {
        return Tally::new();
    };
    let cargo: Group = units.filter(|unit| unit.is_cargo()).collect();
    let steps = |unit: &&Piece| -> Vec<_> {
        let left = game
            .facts
            .counters
            .get(unit.id)
            .steps
            .iter()
            .skip(unit.lost.into());
        left.map(|step| step.strength).collect()
    };
    let least = questions::least_losses(capacity, &cargo.iter().map(steps).collect::<Vec<_>>());
    cargo
        .iter()
        .map(|unit| unit.id)
        .zip(least.value.steps)
        .collect()
}
