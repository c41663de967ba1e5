//! Spotting: 6.5 to 6.52.

use alloc::vec::Vec;

use crate::event::{Change, Event};
use crate::judge::{Flow, Judge};
use crate::state::{Piece, Place, Stack, State};
use crate::{Arm, Clause, Hex, HexColumns, Name, Phase, Side, Sighting, Violation};

/// 6.5 and 6.53: how far ships see, and from how far they intercept.
pub(crate) const RANGE: u32 = 2;

/// 6.5: the least roll that spots.
pub(crate) const NEEDED: u8 = 3;

/// A side's ships within two hexes, hex by hex.
pub(crate) fn ships_near(
    state: &State,
    columns: HexColumns,
    hex: Hex,
    side: Side,
) -> impl Iterator<Item = &Piece> {
    hex.within_two(columns)
        .flat_map(move |near| state.force(near, side, Arm::Ships))
}

/// 6.5: whether it may be this side's Naval Movement Phase, in which its ships are sought.
pub(crate) fn is_sought(state: &State, side: Side) -> bool {
    state
        .phase
        .is_none_or(|phase| phase == Phase::NavalMovement)
        && state.phasing != Some(side.enemy())
}

pub(crate) fn is_untried(ship: &Piece) -> bool {
    matches!(
        ship.marks.sighting,
        Some(Sighting::Untried | Sighting::Slipped)
    )
}

pub(crate) fn spot(j: &mut Judge, name: &Name, roll: u8, by: Option<&Name>) -> Flow {
    j.die(roll);
    let (target, stack) = j.ship(name)?;
    let hex = stack.hex;
    within_sight(j, name, stack, by)?;
    if target.marks.sighting.is_none() {
        j.breach(Violation::NotMoving {
            target: name.clone(),
        });
    } else if !is_untried(target) {
        j.breach(Violation::SecondAttempt {
            target: name.clone(),
            hex,
        });
    }
    j.cite(Clause::Spotting);
    j.cite(Clause::OneAttempt);
    let movers = j.state.stack(stack).filter(|ship| is_untried(ship));
    j.change(
        movers,
        Change::Sought {
            hex,
            roll,
            spotted: roll >= NEEDED,
        },
    );
    Some(())
}

fn is_watched(j: &Judge, stack: Stack) -> bool {
    let mut near = stack.hex.within_two(j.readings.hex_columns);
    near.any(|hex| j.state.has(hex, stack.side.enemy(), Arm::Ships))
}

/// 6.5: it is the mover that must come into range, so lookouts that the step brings earn no roll.
pub(crate) fn lookouts_arrive(j: &mut Judge) {
    let (state, columns) = (j.state, j.readings.hex_columns);
    let shifted = || {
        j.events.iter().flat_map(|event| {
            let place = match event {
                Event::Units(_, change) => change.place(),
                _ => None,
            };
            let ids = event.units().iter();
            ids.filter_map(move |&id| Some((state.piece(id), place?)))
        })
    };
    let mut unseen: Vec<&Piece> = Vec::new();
    for (lookout, place) in shifted().filter(|(unit, _)| unit.is_ship()) {
        let Place::Map(post) = place else { continue };
        let near = ships_near(state, columns, post, lookout.side().enemy());
        unseen.extend(near.filter(|ship| {
            is_untried(ship) && ship.stack().is_some_and(|stack| !is_watched(j, stack))
        }));
    }
    unseen.sort_unstable_by_key(|ship| ship.id);
    unseen.dedup_by_key(|ship| ship.id);
    unseen.retain(|ship| shifted().all(|(unit, _)| unit.id != ship.id));
    j.change(unseen, Change::Unsighted);
}

/// 6.5: a lookout is within two hexes.
fn within_sight(j: &mut Judge, target: &Name, stack: Stack, by: Option<&Name>) -> Flow {
    let (hex, side) = (stack.hex, stack.side.enemy());
    let nearest = if let Some(name) = by {
        let (lookout, post) = j.ship(name)?;
        j.of_side(&[lookout], side)?;
        Some((j.range(post.hex, hex), lookout.id))
    } else if is_watched(j, stack) {
        return Some(());
    } else {
        let ships = j
            .state
            .pieces()
            .filter(|ship| ship.is_ship() && ship.side() == side);
        ships
            .filter_map(|ship| Some((j.range(ship.hex()?, hex), ship.id)))
            .min()
    };
    let (range, nearest) = nearest
        .map(|(range, id)| (range, j.world.counters.name(id)))
        .unzip();
    if range.is_none_or(|range| range > RANGE) {
        j.breach(Violation::OutOfSight {
            target: target.clone(),
            hex,
            nearest,
            range,
        });
    }
    Some(())
}
