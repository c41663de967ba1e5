//! What play waits for, drawn from the duties and from the rulings on the steps that would meet them.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use crate::rules::{owed_attack, retreat, spotting, treasure_fleet, wind};
use crate::ruling::told::drop_repeats_by;
use crate::{Action, Awaited, Game, Need, Phase, Side, Sighting, WindColumn};

pub(super) fn awaited(game: &Game) -> Vec<Awaited> {
    let (j, state) = (game.judge(), &game.state);
    if let Some(fight) = state.fight {
        let units = game.facts.names(state.attackers(fight));
        return vec![Awaited::CombatResult {
            units,
            hex: fight.defender.hex,
            defender: fight.defender.side,
        }];
    }
    let (mut awaited, mut steps) = (Vec::new(), Vec::new());
    for (hex, side) in retreat::retreats_due(&j.given) {
        awaited.push(Awaited::Retreat { side, hex });
        steps.extend(
            hex.neighbours(j.readings.hex_columns)
                .map(|to| Action::LiftSiege {
                    hex,
                    to,
                    ships_to: None,
                }),
        );
    }
    let free = awaited.is_empty();
    for side in Side::ALL {
        let ships = || state.pieces().filter(move |ship| ship.side() == side);
        for &column in WindColumn::ALL {
            let units = game
                .facts
                .names(wind::owing(state, column).filter(|ship| ship.side() == side));
            if !units.is_empty() {
                steps.push(Action::RollWind {
                    units: units.to_vec(),
                    column,
                    losses: Vec::new(),
                    cargo_losses: Vec::new(),
                });
                awaited.push(Awaited::WindResult {
                    side,
                    units,
                    column,
                });
            }
        }
        if owed_attack::is_due(j.given, side) {
            for (hex, ships) in owed_attack::owed(&j, ships()) {
                awaited.push(Awaited::Attack {
                    side,
                    units: game.facts.names(ships),
                    hex,
                });
            }
        }
    }
    if let Some((fleet, _)) = treasure_fleet::withheld(&j, state.turn + 1) {
        awaited.push(Awaited::TreasureFleet {
            unit: game.facts.name(fleet),
        });
    }
    if free {
        reactions(game, &mut awaited, &mut steps);
        let side = game.phasing().filter(|&side| !state.may_act(side.enemy()));
        awaited.push(Awaited::Play {
            side,
            phase: game.phase(),
        });
    }
    steps.push(Action::NextPhase {
        phase: Phase::JointActivation,
        turn: Some(state.turn + 1),
        phasing: None,
    });
    let refusals = steps.iter().filter_map(|step| game.check(step).err());
    let mut needs: Vec<_> = refusals
        .flat_map(|refusal| refusal.needs().to_vec())
        .collect();
    drop_repeats_by(&mut needs, Need::key);
    awaited.extend(needs.into_iter().map(|need| Awaited::Fact {
        key: need.key(),
        clause: need.clause(),
        need,
    }));
    awaited
}

/// 6.5 and 6.53: what the side that is not moving may do about each stack that is.
fn reactions(game: &Game, awaited: &mut Vec<Awaited>, steps: &mut Vec<Action>) {
    let mut seen = BTreeSet::new();
    for ship in game.state.pieces() {
        let (untried, spotted) = (
            spotting::is_untried(ship),
            ship.marks.sighting == Some(Sighting::Spotted),
        );
        let Some(stack) = ship
            .stack()
            .filter(|&stack| (untried || spotted) && seen.insert((stack, spotted)))
        else {
            continue;
        };
        let (side, hex, target) = (stack.side.enemy(), stack.hex, game.facts.name(ship));
        if untried && game.allows(&Action::spot(target.clone(), 1)) {
            awaited.push(Awaited::Spot { side, target, hex });
        } else if spotted {
            let around = hex.neighbours(game.readings.hex_columns);
            let ways: Vec<_> = around
                .map(|at| Action::intercept(target.clone(), at))
                .collect();
            if ways.iter().any(|way| game.allows(way)) {
                awaited.push(Awaited::Intercept { side, target, hex });
            } else {
                steps.extend(ways);
            }
        }
    }
}
