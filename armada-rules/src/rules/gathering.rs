//! Where interceptors gather (6.53), and which of them the other clauses let go there.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::bans::Way;
use super::findings::Report;
use super::judge::Judge;
use super::shift;
use crate::state::{Group, Piece, Stack, includes};
use crate::{Arm, Basis, Clause, Hex, Violation};

/// 6.53: one hex next to the target.
pub(crate) fn beside_target(j: &mut Judge, target: Stack, at: Hex) {
    let range = j.range(at, target.hex);
    if range != 1 {
        j.illegal(Violation::NotBeside {
            at,
            hex: target.hex,
            range,
        });
    } else if !can_gather(j, target, at) {
        j.illegal_by(Violation::NoRoomToGather { at }, |_| {
            Some(Basis::OpenWater {})
        });
    }
}

/// Enemy ships do not bar a hex that the interceptors' side besieges: 10.14 and 10.15 rule there.
fn can_gather(j: &Judge, target: Stack, at: Hex) -> bool {
    j.given
        .barrier(at, Arm::Ships, Clause::Interception)
        .is_none()
        && (!j.state.has(at, target.side, Arm::Ships)
            || j.state.besieger(at) == Some(target.side.enemy()))
}

/// Moves the ships to one hex. Besiegers leave only as 10.53 allows.
pub(crate) fn gather<'a>(j: &mut Judge<'a>, ships: &mut [&'a Piece], at: Hex) {
    ships.sort_by_key(|ship| ship.stack());
    for squadron in ships.chunk_by(|a, b| a.stack() == b.stack()) {
        let Some(stack) = squadron
            .first()
            .and_then(|ship| ship.stack())
            .filter(|stack| stack.hex != at)
        else {
            continue;
        };

        match shift::restow(j, stack, squadron, at, Way::Intercept) {
            Some(stowage) if stowage.stranded.is_empty() || stowage.ask_capacities(j) => {
                j.legal_by(|_| {
                    Some(Basis::TroopsChangeShip {
                        clause: Clause::Interception,
                    })
                });
                shift::shift_restowed(j, stack, squadron, &stowage, at, Way::Intercept);
            }
            _ => shift::shift(j, stack, squadron, at, Way::Intercept),
        }
    }
}

pub(crate) fn can_go<'a>(j: &Judge<'a>, ships: &[&'a Piece], at: Hex) -> bool {
    !j.would_refuse(|j| gather(j, &mut Group::from_slice(ships), at))
}

/// 6.53: all the ships summoned go, so the player must pick a hex that suits them all. Where there
/// is none, the right to intercept stands, and the ships that cannot reach his hex are excused
/// unless he names them.
pub(crate) fn muster<'a>(
    j: &mut Judge<'a>,
    target: Stack,
    summoned: Group<'a>,
    named: &[&Piece],
    at: Hex,
) -> Group<'a> {
    let mut hexes = target.hex.neighbours(j.readings.hex_columns);
    if can_go(j, &summoned, at)
        || hexes.any(|hex| can_gather(j, target, hex) && can_go(j, &summoned, hex))
    {
        return summoned;
    }
    let able = able(j, &summoned, at);
    if able.is_empty() {
        return summoned;
    }
    let (bound, excused): (Group, Group) = summoned
        .into_iter()
        .partition(|ship| includes(&able, ship.id) || includes(named, ship.id));
    j.legal_by(|j| {
        Some(Basis::HeldBack {
            units: j.facts.any_names(excused)?,
        })
    });
    bound
}

/// The ships that can reach a hex. A stack leaves its laden ships behind first, and then its roomiest.
fn able<'a>(j: &Judge<'a>, ships: &[&'a Piece], at: Hex) -> Group<'a> {
    let laden: BTreeSet<_> = j.state.pieces().filter_map(|unit| unit.carrier).collect();
    let mut ships = Group::from_slice(ships);
    ships.sort_by_cached_key(|ship| {
        (
            ship.stack(),
            laden.contains(&ship.id),
            j.given.capacity(ship),
        )
    });
    let mut able = Group::new();
    for squadron in ships.chunk_by(|a, b| a.stack() == b.stack()) {
        let first = |count| {
            let mut part: Group = squadron.iter().copied().take(count).collect();
            part.sort_unstable_by_key(|ship| ship.id);
            part
        };
        able.extend(first(most(squadron.len(), |count| {
            can_go(j, &first(count), at)
        })));
    }
    able.sort_unstable_by_key(|ship| ship.id);
    able
}

/// How many ships a squadron may be cut by, one at a time, before the rest is halved instead.
const MOST_CUTS: usize = 100;

/// The greatest count up to `all` that suits, or 0. Each trial weighs the whole stack, so past
/// [`MOST_CUTS`] it is taken that fewer ships can go wherever more can.
fn most(all: usize, suits: impl Fn(usize) -> bool) -> usize {
    let counts = Vec::from_iter(1..=all);
    let (few, many) = counts.split_at(all.saturating_sub(MOST_CUTS));
    let found = many.iter().copied().rfind(|&count| suits(count));
    found.unwrap_or_else(|| few.partition_point(|&count| suits(count)))
}
