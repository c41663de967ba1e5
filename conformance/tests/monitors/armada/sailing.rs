//! 6.11, 6.16 and 6.21: wind and coastal movement.

use armada_rules::{Action, Arm, Course, Effect, Hex, Month, Phase, Season, Terrain, WindRoll};

use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::{Piece, Role, Scene};
use super::step::Step;

pub fn wind(step: &Step<'_>, log: &mut Log) {
    let rolls = &step.past.phase.wind;
    match step.action {
        Action::RollWind { units, column, .. } => {
            let owed =
                |ship: &_| rolls.get(&(Clone::clone(ship), *column)) == Some(&WindRoll::Owed);
            log.hold(
                "6.11 a ship rolls only on the columns that its move calls for",
                units.iter().all(owed),
            );
        }
        Action::NextPhase { .. } if !rolls.is_empty() => {
            let made = rolls.values().all(|&roll| roll == WindRoll::Made);
            log.hold("6.11 every roll is made before the phase ends", made);
        }
        _ => {}
    }
    for effect in step.effects {
        if let Effect::WindRolled { season, .. } = effect {
            let late = step
                .before
                .month()
                .map(|month| matches!(month, Month::October | Month::Winter));
            let right = late == Some(*season == Season::OctoberAndWinter);
            log.hold("6.16 October and Winter have their own section", right);
        }
    }
}

pub fn coast(step: &Step<'_>, log: &mut Log) {
    let Action::Sail { coastal, .. } = *step.action else {
        return;
    };
    for it in step.moves().filter(|it| it.was.is_ship()) {
        let begun = step.past.phase.courses.get(&it.was.name);
        if coastal || begun == Some(&Course::Coastal) {
            let along =
                [it.from, it.to].map(|hex| step.before.terrain(hex)) == [Some(Terrain::Coastal); 2];
            let throughout = coastal && begun != Some(&Course::Ordinary);
            let next = step.before.range(it.from, it.to) == 1;
            log.hold(
                "6.21 coastal movement keeps to the coast",
                along && throughout && next,
            );
        }
    }
}

/// An interception stops its target and binds its interceptors, and nobody else.
pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    let free =
        |it: &Piece| !it.is_engaged() && past.phase.courses.get(&it.name) != Some(&Course::Coastal);
    let moving = |it: &Piece| {
        it.is_afloat() && it.role == Role::Free && scene.is_phase(Phase::NavalMovement, it.side)
    };
    let any_halted = past.phase.sightings.keys().any(|ship| past.is_halted(ship));
    for ship in scene.all(|it| any_halted && moving(it) && free(it) && scene.is_quiet()) {
        let open = |&hex: &Hex| {
            scene.admits(hex, Arm::Ships) == Some(true) && !scene.any(|it| it.at == Some(hex))
        };
        let laden = scene.any(|it| it.is_cargo() && it.is_stacked_with(ship));
        if let Some(to) = scene
            .around(ship.at.unwrap())
            .into_iter()
            .find(open)
            .filter(|_| !laden)
        {
            log.grant(
                "6.56 ships that were not intercepted sail on",
                scene,
                [orders::go(&[ship], to)],
            );
        }
    }
}
