//! Remedies for an interception or an attack: 6.53 to 6.58, 7.0, 7.11, 7.31, 7.32 and 7.4.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{MOST_OF_A_KIND, Proposals, blamed, list, pieces};
use crate::game::queries;
use crate::state::{Group, Piece, strength};
use crate::{Action, Advice, Game, Hex, List, Name, Phase, Violation};

/// The ships that must go, in the hex chosen, or failing that in those nearest to it.
pub(super) fn intercept(
    game: &Game,
    target: &Name,
    named: Option<&[Name]>,
    at: Hex,
    out: &mut Proposals,
) {
    let Some(stack) = game.piece(target).and_then(Piece::stack) else {
        return;
    };
    let columns = game.readings.hex_columns;
    let mut hexes: Vec<_> = stack.hex.neighbours(columns).collect();
    hexes.sort_by_key(|hex| hex.range(at, columns));
    for hex in hexes {
        let units = game
            .facts
            .names(queries::interceptors_at(&mut game.judge(), stack, hex));
        let action = Action::Intercept {
            target: target.clone(),
            units: Some(units.to_vec()),
            at: hex,
            cut_off: Vec::new(),
        };
        let named: BTreeSet<_> = named.into_iter().flatten().collect();
        let missing: List<_> = units
            .iter()
            .filter(|ship| !named.contains(ship))
            .cloned()
            .collect();
        let advice = if hex != at {
            Advice::GatherIn { hex, units }
        } else if !named.is_empty()
            && !missing.is_empty()
            && named.len() + missing.len() == units.len()
        {
            Advice::BringToo { units: missing }
        } else {
            Advice::SendJust { units }
        };
        let stands = hex == at && game.check(&action).is_ok();
        out.push((advice, action));
        if stands {
            return;
        }
    }
}

/// The attack without what the errata deny it, and then each stack and draft of it by itself.
pub(super) fn attack(game: &Game, action: &Action, violations: &[Violation], out: &mut Proposals) {
    let mut mended = action.clone();
    let Action::Attack {
        units,
        target,
        wind_bonus,
        split_wind,
        ..
    } = &mut mended
    else {
        return;
    };
    let (mut advice, mut barred) = (None, Vec::new());
    for violation in violations {
        match violation {
            Violation::ScreenedTarget { screen, .. } => {
                *target = screen.first().cloned();
                advice = Some(Advice::AttackTheScreen {
                    units: screen.clone(),
                });
            }
            Violation::OaredWindBonus { units } => {
                let oared = pieces(game, units).first().map(|ship| ship.side());
                wind_bonus.retain(|&side| Some(side) != oared);
                advice.get_or_insert(Advice::DropWindClaim {});
            }
            Violation::SameWindArea { .. } => {
                *split_wind = false;
                advice.get_or_insert(Advice::DropWindClaim {});
            }
            Violation::MixedDrafts { .. } => {}
            other => barred.push(other.clone()),
        }
    }
    let (barred, named) = (blamed(&barred), units.len());
    let attackers = pieces(game, units)
        .into_iter()
        .filter(|unit| !barred.contains(&game.facts.name(unit)));
    let bands = bands(attackers);
    out.extend(advice.map(|advice| (advice, mended.clone())));
    let whole = bands.len() == 1 && !barred.is_empty();
    out.extend(super::leave_out(&mended, &barred).filter(|_| whole));
    for band in bands.into_iter().filter(|band| band.len() < named) {
        let (band, mut action) = (game.facts.names(band), mended.clone());
        if let Action::Attack { units, .. } = &mut action {
            *units = band.to_vec();
        }
        out.push((Advice::AttackSeparately { units: band }, action));
    }
}

/// The units that can attack together, the strongest first.
fn bands<'g>(units: impl Iterator<Item = &'g Piece>) -> Vec<Group<'g>> {
    let mut bands = BTreeMap::<_, Group>::new();
    for unit in units {
        bands
            .entry((unit.stack(), !unit.is_deep()))
            .or_default()
            .push(unit);
    }
    let mut bands: Vec<_> = bands.into_values().collect();
    bands.sort_by_cached_key(|band| Reverse(strength(band.iter().copied())));
    bands.truncate(MOST_OF_A_KIND);
    bands
}

pub(super) fn disengage(action: &Action, violations: &[Violation], out: &mut Proposals) {
    for violation in violations {
        if let (Violation::PartDisengages { left }, &Action::Disengage { roll, to, .. }) =
            (violation, action)
        {
            out.push((
                Advice::BringToo {
                    units: left.clone(),
                },
                Action::Disengage {
                    roll,
                    units: None,
                    to,
                },
            ));
        }
    }
}

/// The attack or the retreat that must come before the step.
pub(super) fn duties_first(game: &Game, violations: &[Violation], out: &mut Proposals) {
    for violation in violations.iter().take(MOST_OF_A_KIND) {
        match *violation {
            Violation::AttackUnmade { ref units, hex } => {
                for band in bands(pieces(game, units).into_iter()) {
                    let units = game.facts.names(band).to_vec();
                    out.push((
                        Advice::AttackFirst {
                            units: list(&units),
                            hex,
                        },
                        Action::attack(units, hex),
                    ));
                }
                if let Some(mover) = pieces(game, units).first().map(|ship| ship.side().enemy())
                    && game.lookup().moment().0.is_some()
                {
                    out.push((
                        Advice::OpenCombatFirst { mover },
                        Action::next_phase(Phase::NavalCombat, mover),
                    ));
                }
            }
            Violation::RetreatUnmade { hex, .. } => {
                let mut ways: Vec<_> = hex.neighbours(game.readings.hex_columns).collect();
                let siege = game.siege(hex);
                ways.sort_by_key(|&to| siege.is_none_or(|siege| siege.from != to));
                for ships_to in [None, siege.and_then(|siege| siege.ships_from)] {
                    let leave = |&to: &Hex| {
                        (
                            Advice::LeaveBy { hex: to, ships_to },
                            Action::LiftSiege { hex, to, ships_to },
                        )
                    };
                    out.extend(ways.iter().map(leave));
                }
            }
            _ => {}
        }
    }
}
