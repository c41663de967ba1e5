//! Spotting: 6.5 to 6.52.

use alloc::collections::BTreeMap;

use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::questions::interception::is_in_range;
use crate::sheet::figures;
use crate::state::{Change, Event, Lookup, Piece, Stack, State};
use crate::{
    Arm, Basis, Clause, Hex, HexColumns, Manner, Name, Phase, Side, Sighting, Terrain, Violation,
};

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
#[inline]
pub(crate) fn is_sought(given: Lookup, side: Side) -> bool {
    given.may_be(Phase::NavalMovement, Clause::Spotting)
        && given.phasing(Clause::Spotting) != Some(side.enemy())
}

pub(crate) fn is_untried(ship: &Piece) -> bool {
    matches!(
        ship.marks.sighting,
        Some(Sighting::Untried | Sighting::Slipped)
    )
}

/// Whether a side has a ship within two hexes.
fn is_watched(j: &Judge, hex: Hex, side: Side) -> bool {
    let mut near = hex.within_two(j.readings.hex_columns);
    near.any(|post| j.state.has(post, side, Arm::Ships))
}

/// 6.5: it is the mover that must come into range, so lookouts that the step brings earn no roll.
pub(crate) fn lookouts_arrive(j: &mut Judge, lookouts: &[(Hex, Side)]) {
    let (state, columns) = (j.state, j.readings.hex_columns);
    let mut unseen = BTreeMap::new();
    for &(post, side) in lookouts {
        for hex in post.within_two(columns) {
            let mut movers = state
                .force(hex, side.enemy(), Arm::Ships)
                .filter(|ship| is_untried(ship))
                .peekable();
            if movers.peek().is_some() && !is_watched(j, hex, side) {
                unseen.extend(movers.map(|ship| (ship.id, ship)));
            }
        }
    }
    for (ids, _) in j.events.iter().filter_map(Event::placement) {
        ids.iter().for_each(|id| _ = unseen.remove(id));
    }
    j.legal_by(|_| (!unseen.is_empty()).then_some(Basis::LookoutsEarnNoRoll {}));
    j.change(unseen.into_values(), Change::Unsighted);
}

/// 6.5: a lookout is within two hexes.
pub(crate) fn within_sight(j: &mut Judge, target: &Name, stack: Stack, by: Option<&Name>) -> Flow {
    let (hex, side) = (stack.hex, stack.side.enemy());
    j.legal_by(|j| across_land(j, hex, side, by));
    let nearest = if let Some(name) = by {
        let (lookout, post) = j.ship(name)?;
        j.of_side(&[lookout], side)?;
        Some((j.range(post.hex, hex), lookout.id))
    } else if is_watched(j, hex, side) {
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
        .map(|(range, id)| (range, j.facts.counters.name(id)))
        .unzip();
    if !range.is_some_and(is_in_range) {
        j.illegal(Violation::OutOfSight {
            target: target.clone(),
            hex,
            nearest,
            range,
        });
    }
    Some(())
}

/// 6.5: whether it is this ship's own Naval Movement Phase, in which any move may be spotted.
fn is_under_way(given: Lookup, unit: &Piece) -> bool {
    unit.is_ship()
        && given.phase(Clause::Spotting) == Some(Phase::NavalMovement)
        && is_sought(given, unit.side())
}

/// 6.5: names what is left out, if it decides whether ships displaced into sight may be spotted.
pub(crate) fn displaced(j: &mut Judge, side: Side, to: Hex) {
    j.legal_by(|j| {
        let basis = match j.given.moment() {
            (_, Some(phasing)) if phasing != side => return None,
            (None, _) => Basis::NotInMovement { hex: to },
            (Some(Phase::NavalMovement), None) => Basis::InOwnMovement { side },
            _ => return None,
        };
        is_watched(j, to, side.enemy()).then_some(basis)
    });
}

/// 6.51 and 6.52: the old sighting lapses, and each hex sailed is a new chance to spot.
#[inline]
pub(crate) fn moved<'p>(j: &mut Judge, units: impl Iterator<Item = &'p Piece>, manner: Manner) {
    let sailed = matches!(manner, Manner::Sailed | Manner::Coasted);
    for unit in units {
        let before = unit.marks.sighting;
        let sailed = sailed || (manner == Manner::Displaced && is_under_way(j.given, unit));
        let after = match before {
            _ if !sailed => None,
            Some(Sighting::Spotted | Sighting::Slipped) => Some(Sighting::Slipped),
            _ => Some(Sighting::Untried),
        };
        if after != before {
            j.cite_if(
                sailed && before == Some(Sighting::Spotted),
                Clause::SpottingLapses,
            );
            j.change([unit], Change::Sighting(after));
        }
    }
}

/// 6.5 and 6.51: a ship that has moved is sought once in each hex.
pub(crate) fn one_attempt(j: &mut Judge, target: &Piece, hex: Hex) {
    j.cite(Clause::Spotting);
    j.cite(Clause::OneAttempt);
    if target.marks.sighting.is_none() {
        j.illegal_by(
            Violation::NotMoving {
                target: j.facts.name(target),
            },
            |_| target.marks.course.map(|_| Basis::LookoutsEarnNoRoll {}),
        );
    } else if !is_untried(target) {
        j.illegal_by(
            Violation::SecondAttempt {
                target: j.facts.name(target),
                hex,
            },
            |j| {
                let mut movers = j
                    .state
                    .force(hex, target.side(), Arm::Ships)
                    .filter(|ship| ship.marks.sighting.is_some());
                movers.nth(1).map(|_| Basis::OneMover { hex })
            },
        );
    }
}

/// 6.5: the roll spots, or misses, all the ships that have moved into the hex.
pub(crate) fn roll(j: &mut Judge, stack: Stack, roll: u8) {
    let movers = j.state.stack(stack).filter(|ship| is_untried(ship));
    j.change(
        movers,
        Change::Sought {
            hex: stack.hex,
            roll,
            spotted: roll >= figures::TO_SPOT,
        },
    );
}

/// 6.5: whether every lookout that might serve sees the hex only across land.
fn across_land(j: &Judge, hex: Hex, side: Side, by: Option<&Name>) -> Option<Basis> {
    let columns = j.readings.hex_columns;
    let is_hidden = |post: Hex| {
        let mut between = post
            .neighbours(columns)
            .filter(|&near| j.range(near, hex) == 1);
        j.range(post, hex) == figures::SIGHT
            && between.all(|near| j.given.terrain(near, Clause::Spotting) == Some(Terrain::Land))
    };
    let lookouts = ships_near(j.state, columns, hex, side)
        .filter(|ship| by.is_none_or(|name| j.facts.name(ship) == *name));
    lookouts
        .filter_map(Piece::hex)
        .all(is_hidden)
        .then_some(Basis::SightAcrossLand { hex })
}
