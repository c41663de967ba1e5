//! 7.51, 7.55 and 9.12: taking cities and tracks.

use armada_rules::{Action, Arm, Hex, Side, Site};

use super::log::Log;
use super::scene::Scene;
use super::step::Step;

pub fn cities(step: &Step<'_>, log: &mut Log) {
    let (before, after) = (step.before, step.after);
    for (site, city) in &before.game.given().cities {
        let (held, holds) = (before.game.control(site), after.game.control(site));
        let occupies = |scene: &Scene, side| scene.has(side, Arm::Troops, city.hex);
        if held != holds {
            let by_troops = holds.is_some_and(|side| occupies(after, side));
            log.hold("7.55 only troops capture a city", by_troops);
        }
        for side in Side::ALL {
            if !occupies(before, side)
                && occupies(after, side)
                && !after.is_held_by(side.enemy(), city.hex)
            {
                log.hold(
                    "7.51 troops that occupy a city hold it",
                    holds == Some(side),
                );
            }
        }
    }
}

/// The hexes on which a track depends, as far as they are known.
fn hexes(scene: &Scene, track: &Site) -> Vec<Hex> {
    if track.as_str() == "lorraine" {
        return Hex::new(29, 18).into_iter().collect();
    }
    let area = scene.game.given().areas.get(track);
    area.and_then(|area| area.hexes.clone()).unwrap_or_default()
}

/// Whether a side stands in all of them, if the track is one of the three.
fn overruns(scene: &Scene, side: Side, track: &Site) -> Option<bool> {
    let hexes = hexes(scene, track);
    match track.as_str() {
        "lorraine" => Some(scene.is_held_by(side, hexes[0])),
        "catholic-netherlands" | "protestant-netherlands" => {
            Some(!hexes.is_empty() && hexes.iter().all(|&hex| scene.has(side, Arm::Troops, hex)))
        }
        _ => None,
    }
}

pub fn tracks(step: &Step<'_>, log: &mut Log) {
    for (was, is) in step.pairs() {
        let Some(track) = &was.track else { continue };
        let lost = |scene| overruns(scene, was.side.enemy(), track);
        if is.eliminated && lost(step.after).is_some() {
            log.hold(
                "9.12 a track is lost only with all of its hexes",
                lost(step.after) == Some(true),
            );
        }
        let claimed = matches!(step.action, Action::Overrun { track: claim } if claim == track);
        // Whether a besieger "occupies" a hex is left open.
        let unopposed = hexes(step.after, track)
            .iter()
            .all(|&hex| !step.after.is_held_by(was.side, hex));
        if lost(step.after) == Some(true)
            && unopposed
            && (claimed || lost(step.before) == Some(false))
        {
            log.hold(
                "9.12 troops on an overrun track are lost",
                is.eliminated || is.is_ship(),
            );
        }
    }
}
