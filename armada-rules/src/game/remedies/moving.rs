//! Remedies for a move: 6.21, 6.33 and 10.53.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{MOST_OF_A_KIND, Proposals, leave_out, list, pieces};
use crate::state::{Group, Piece, Stack, strength};
use crate::{Action, Advice, Arm, Course, Game, Name, Violation, questions};

/// 10.53: the same departure, by the hex that the clause gives.
pub(super) fn way_out(action: &Action, violations: &[Violation], out: &mut Proposals) {
    let mut mended = action.clone();
    let mut advice = None;
    for violation in violations {
        let (arm, back) = match *violation {
            Violation::WrongWayOut { arm, way_back, .. } => (arm, way_back),
            Violation::BesiegersDeactivate { hex, way_back: to } => {
                let lift = Action::LiftSiege {
                    hex,
                    to,
                    ships_to: None,
                };
                return out.push((
                    Advice::LeaveBy {
                        hex: to,
                        ships_to: None,
                    },
                    lift,
                ));
            }
            _ => continue,
        };
        advice = Some(Advice::LeaveBy {
            hex: back,
            ships_to: None,
        });
        match &mut mended {
            Action::Sail { to, .. }
            | Action::March { to, .. }
            | Action::Displace { to, .. }
            | Action::Disembark { to: Some(to), .. }
            | Action::Disengage { to: Some(to), .. } => *to = back,
            Action::Embark { units, .. } => mended = Action::march(units.clone(), back),
            Action::LiftSiege { to, ships_to, .. } if arm == Arm::Troops => {
                (*to, *ships_to) = (back, ships_to.or(Some(*to)))
            }
            Action::LiftSiege { ships_to, .. } => *ships_to = Some(back),
            _ => return,
        }
    }
    let Some(advice) = advice else { return };
    match mended {
        // One hex will do if only one arm is there, or both go the same way.
        Action::LiftSiege { hex, to, ships_to } => {
            let ways = [(to, None), (ships_to.unwrap_or(to), None), (to, ships_to)];
            let lift = |(to, ships_to)| {
                (
                    Advice::LeaveBy { hex: to, ships_to },
                    Action::LiftSiege { hex, to, ships_to },
                )
            };
            out.extend(ways.map(lift));
        }
        _ => out.push((advice, mended)),
    }
}

/// 6.21 and 6.33: the other kind of move, more ships, or fewer troops.
pub(super) fn carry(game: &Game, action: &Action, violations: &[Violation], out: &mut Proposals) {
    let (Action::Sail { units, .. }
    | Action::Displace { units, .. }
    | Action::Embark { units, .. }) = action
    else {
        return;
    };
    let named = pieces(game, units);
    let Some(stack) = named.first().and_then(|unit| unit.stack()) else {
        return;
    };
    for violation in violations {
        match (violation, action) {
            (&Violation::Overloaded { load, capacity, .. }, Action::Embark { .. }) => {
                let room =
                    strength(named.iter().copied()).saturating_sub(load.saturating_sub(capacity));
                out.extend(leave_out(
                    action,
                    &too_many(game, &named, room).into_iter().collect(),
                ));
            }
            (&Violation::Overloaded { .. }, _) => lighten(game, action, stack, out),
            (
                Violation::WrongWayOut {
                    arm: Arm::Troops, ..
                },
                _,
            ) => {
                let troops = game.state.stack(stack).filter(|unit| unit.marks.reembarked);
                out.extend(land_first(game.facts.names(troops).to_vec()));
            }
            (Violation::DutchShipped { units, .. } | Violation::ScotsShipped { units, .. }, _) => {
                out.extend(land_first(units.to_vec()))
            }
            (
                Violation::NotCoastal { .. } | Violation::MixedCourse { .. },
                &Action::Sail {
                    to, wind, coastal, ..
                },
            ) => {
                let course = if coastal {
                    Course::Ordinary
                } else {
                    Course::Coastal
                };
                out.push((
                    Advice::SailBy { course },
                    Action::Sail {
                        units: units.clone(),
                        to,
                        wind,
                        coastal: !coastal,
                    },
                ));
            }
            _ => {}
        }
    }
}

/// The whole stack sails together, or lands what it cannot carry.
fn lighten(game: &Game, action: &Action, stack: Stack, out: &mut Proposals) {
    let mut together = action.clone();
    let (Action::Sail { units, .. } | Action::Displace { units, .. }) = &mut together else {
        return;
    };
    let named: BTreeSet<_> = units.iter().cloned().collect();
    let ships = game.state.stack(stack).filter(|unit| unit.is_ship());
    let others: Vec<_> = ships
        .clone()
        .map(|ship| game.facts.name(ship))
        .filter(|ship| !named.contains(ship))
        .collect();
    if !others.is_empty() {
        units.extend(others.iter().cloned());
        out.push((
            Advice::BringToo {
                units: list(&others),
            },
            together,
        ));
    }
    let capacity = ships
        .map(|ship| game.lookup().capacity(ship).map_or(0, u32::from))
        .sum();
    let cargo: Group = game
        .state
        .stack(stack)
        .filter(|unit| unit.is_cargo())
        .collect();
    out.extend(land_first(too_many(game, &cargo, capacity)));
}

/// 6.33: the troops that the ships left on the map could not carry go ashore first.
pub(super) fn unload(game: &Game, action: &Action, violations: &[Violation], out: &mut Proposals) {
    let Action::Deactivate { ports, .. } = action else {
        return;
    };
    let leaving: BTreeSet<_> = ports.values().flatten().collect();
    let side = leaving
        .iter()
        .find_map(|name| game.piece(name))
        .map(Piece::side);
    for violation in violations.iter().take(MOST_OF_A_KIND) {
        if let Violation::Overloaded { hex, capacity, .. } = *violation {
            let stays = |unit: &&Piece| {
                unit.is_cargo()
                    && Some(unit.side()) == side
                    && !leaving.contains(&game.facts.name(unit))
            };
            let cargo: Group = game.state.at(hex).filter(stays).collect();
            out.extend(land_first(too_many(game, &cargo, capacity)));
        }
    }
}

/// The whole units, of the least strength, without which the rest fit in so much room.
fn too_many(game: &Game, troops: &[&Piece], room: u32) -> Vec<Name> {
    let whole: Vec<_> = troops.iter().map(|unit| [unit.strength]).collect();
    let left = troops
        .iter()
        .zip(questions::least_losses(room, &whole).value.steps);
    left.filter(|&(_, steps)| steps > 0)
        .map(|(unit, _)| game.facts.name(unit))
        .collect()
}

fn land_first(units: Vec<Name>) -> Option<(Advice, Action)> {
    (!units.is_empty()).then(|| {
        (
            Advice::LandFirst {
                units: list(&units),
            },
            Action::Disembark { units, to: None },
        )
    })
}
