//! From every position, play can reach the next turn without `adjust`, or asks for a fact.

use armada_rules::{Action, Duty, Game, Hex, LAST_TURN, Phase, Refusal, Side};

use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::Scene;
use super::treasury;

/// More steps than it takes to settle every duty of any position walked.
const PATIENCE: usize = 80;

/// The steps that would settle a duty. None of them needs luck with the dice.
fn settling(game: &Game, duty: Duty) -> Vec<Action> {
    let open = |phase, side| {
        let there = game.phase() == Some(phase)
            && (phase == Phase::Maintenance || game.phasing() == Some(side));
        (!there).then(|| orders::next_phase(phase, game.turn(), side))
    };
    match duty {
        Duty::Resolve { .. } => vec![Action::Resolve {
            losses: Vec::new(),
            cargo_losses: Vec::new(),
        }],
        Duty::RollWind { units, column, .. } => {
            let roll = |ship| Action::RollWind {
                units: vec![ship],
                column,
                losses: Vec::new(),
                cargo_losses: Vec::new(),
            };
            units.iter().cloned().map(roll).collect()
        }
        Duty::Attack { units, hex, .. } => {
            let mover = Scene::of(game).piece(&units[0]).side.enemy();
            let unstated = game.phase() == Some(Phase::NavalCombat) && game.phasing().is_none();
            if let Some(combat) = open(Phase::NavalCombat, mover).filter(|_| !unstated) {
                return vec![combat];
            }
            let singly = units.iter().map(|ship| vec![ship.clone()]);
            std::iter::once(units.to_vec())
                .chain(singly)
                .map(|units| orders::attack(units, hex, None))
                .collect()
        }
        Duty::Retreat { hex, side, .. } => {
            if let Some(maintenance) = open(Phase::Maintenance, side) {
                return vec![maintenance];
            }
            let around: Vec<_> = hex.neighbours(game.readings().hex_columns).collect();
            let lift = |&to| {
                around
                    .iter()
                    .map(move |&ships| orders::lift_siege(hex, to, ships))
            };
            around.iter().flat_map(lift).collect()
        }
        _ => Vec::new(),
    }
}

/// The steps that would bring in a Treasure Fleet that is still awaited (11.14).
fn treasure_steps(game: &Game) -> Vec<Action> {
    let scene = Scene::of(game);
    let Some(fleet) = treasury::awaited_treasure(&scene) else {
        return Vec::new();
    };
    if game.phase() != Some(Phase::JointActivation) {
        return vec![orders::next_phase(
            Phase::JointActivation,
            game.turn(),
            Side::Spanish,
        )];
    }
    let west = game.given().west_edge.unwrap_or(1);
    let place = |hex| Action::PlaceTreasureFleet {
        unit: fleet.name.clone(),
        hex,
    };
    (1..=30)
        .filter_map(|row| Hex::new(west, row))
        .map(place)
        .collect()
}

/// The steps that lead to a dead end, and last the one that is refused there.
fn dead_end(start: &Game) -> Option<Vec<Action>> {
    let next_turn = orders::next_phase(Phase::JointActivation, start.turn() + 1, Side::Spanish);
    let (mut game, mut taken) = (start.clone(), Vec::new());
    'play: while taken.len() < PATIENCE {
        if matches!(game.check(&next_turn), Ok(_) | Err(Refusal::Undecided(_))) {
            return None;
        }
        let duties = game.duties().into_iter();
        let mut steps: Vec<_> = duties.flat_map(|duty| settling(&game, duty)).collect();
        if steps.is_empty() || game.phase() == Some(Phase::JointActivation) {
            steps.splice(..0, treasure_steps(&game));
        }

        for step in &steps {
            match game.apply(step) {
                Ok(_) => {
                    taken.push(step.clone());
                    continue 'play;
                }
                Err(Refusal::Undecided(_)) => return None,
                Err(_) => {}
            }
        }

        taken.push(steps.into_iter().next().unwrap_or(next_turn));
        break;
    }
    Some(taken)
}

pub fn exists(scene: &Scene, past: &Past, log: &mut Log) {
    if scene.table.turn == LAST_TURN {
        return;
    }
    let monitor = if scene.table.sieges.keys().any(|&hex| scene.is_relieved(hex)) {
        "10.42 a relieved siege has a way on"
    } else if !past.debts.is_empty() {
        "6.55 an owed attack has a way on"
    } else {
        "every position has a way on"
    };
    log.trace(monitor, dead_end(&scene.game));
}
