//! The retreat that relief forces on a besieger: 10.42.

use alloc::vec::Vec;

use super::bans::Way;
use super::findings::Report;
use super::judge::Judge;
use super::{losses, shift, siege_clock};
use crate::state::{Event, Group, Lookup, Opening, Piece, Stack};
use crate::{
    Arm, Basis, Cause, Clause, Effect, Hex, Need, Phase, Side, Siege, SiegeEnd, Terrain,
    TrappedBesiegers, Violation,
};

/// 10.42: the sieges from which a side must retreat now.
#[inline]
pub(crate) fn retreats_due(given: &Lookup) -> Vec<(Hex, Side)> {
    let state = given.state;
    if state.sieges.is_empty() || given.phase(Clause::SiegeRelieved) != Some(Phase::Maintenance) {
        return Vec::new();
    }
    let relieved = state
        .sieges
        .iter()
        .filter(|&(&hex, _)| state.is_relieved(hex));
    relieved
        .map(|(&hex, siege)| (hex, siege.besieger))
        .collect()
}

/// 10.42: the Maintenance Phase calls for the retreat, and cannot be skipped to avoid it.
pub(crate) fn open_phase(j: &mut Judge, opening: Opening, fallen: &[Hex]) {
    let state = j.state;
    if !opening.is_past(state.turn) {
        return;
    }
    for (&hex, siege) in state
        .sieges
        .iter()
        .filter(|(hex, _)| fallen.binary_search(hex).is_err())
    {
        if !state.is_relieved(hex) {
            siege_clock::report_standing(j, state, hex, siege);
        } else if opening.turn == state.turn {
            j.cite(Clause::SiegeRelieved);
            j.say(Effect::RetreatOwed {
                hex,
                side: siege.besieger,
            });
        } else if j.given.phase(Clause::SiegeRelieved) != Some(Phase::Maintenance) {
            j.illegal(Violation::RetreatUnmade {
                hex,
                side: siege.besieger,
            });
        }
    }
}

/// 10.42: whether besiegers who leave now are making the retreat that relief forces on them.
pub(crate) fn must_retreat(j: &mut Judge, hex: Hex) -> bool {
    let clause = Clause::SiegeRelieved;
    let forced = j.state.is_relieved(hex)
        && j.known(j.given.phase(clause), || Need::Phase { clause })
            .is_none_or(|phase| phase == Phase::Maintenance);
    j.cite_if(forced, clause);
    forced
}

/// 10.42: the retreat is made at once. If none can be, the referee is asked what follows.
#[inline]
pub(crate) fn comes_first(j: &mut Judge) {
    for (hex, side) in retreats_due(&j.given) {
        let stack = Stack {
            hex,
            side,
            relief: false,
        };
        let has_a_way = |&arm: &Arm| j.state.has(hex, side, arm) && !is_trapped(j, stack, arm);
        if j.given.trapped_besiegers().is_some() || Arm::ALL.iter().any(has_a_way) {
            j.illegal(Violation::RetreatUnmade { hex, side });
        } else {
            j.ask(Need::TrappedBesiegers { hex });
        }
    }
}

/// Moves one arm of the besiegers out of a relieved siege.
fn withdraw(j: &mut Judge, stack: Stack, arm: Arm, to: Hex) {
    let units: Group = j.state.force(stack.hex, stack.side, arm).collect();
    shift::shift(j, stack, &units, to, Way::Relieved);
}

fn is_trapped(j: &Judge, stack: Stack, arm: Arm) -> bool {
    stack
        .hex
        .neighbours(j.readings.hex_columns)
        .all(|to| j.would_refuse(|j| withdraw(j, stack, arm, to)))
}

/// 10.42: an arm retreats to any hex that it can enter. With none, the errata do not say.
pub(crate) fn make(j: &mut Judge, stack: Stack, siege: &Siege, ways: &[(Arm, Hex)]) {
    let (state, Stack { hex, side, .. }) = (j.state, stack);
    let mut trapped = Vec::new();
    for &(arm, to) in ways {
        j.adjacent(hex, to);
        if is_trapped(j, stack, arm) {
            trapped.push(arm);
            // A trapped arm goes nowhere, but the step still names a hex of the map.
            if j.given.barrier(to, arm, Clause::Cities) == Some(Terrain::OffMap) {
                j.passable(to, arm);
            }
        } else {
            j.legal_by(|_| (to != siege.from).then_some(Basis::RetreatAnywhere {}));
            withdraw(j, stack, arm, to);
        }
    }
    if trapped.is_empty() {
        return;
    }
    match j.known(j.given.trapped_besiegers(), || Need::TrappedBesiegers {
        hex,
    }) {
        Some(TrappedBesiegers::Eliminated) => {
            let arm_of = |unit: &Piece| {
                if unit.is_cargo() {
                    Arm::Ships
                } else {
                    unit.kind.arm()
                }
            };
            losses::eliminate(
                j,
                state
                    .stack(stack)
                    .filter(|unit| trapped.contains(&arm_of(unit))),
                Cause::NoRetreat,
            );
        }
        Some(TrappedBesiegers::Stay) => {
            j.emit(Event::Siege(hex, None));
            j.say(Effect::SiegeEnded {
                hex,
                why: SiegeEnd::Relieved,
            });
            if trapped.iter().any(|&arm| state.has(hex, side.enemy(), arm)) {
                j.emit(Event::Contested(hex, true));
            }
        }
        None => {}
    }
}
