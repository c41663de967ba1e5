//! 5.1 to 5.54, 10.51, 11.3 and 15.3: the Activation Tracks.

use armada_rules::{
    Action, Arm, Hex, Kind, Month, Nation, Side, SiegeActivation, Site, ThirdRounding,
};

use super::log::Log;
use super::scene::{Piece, Role, Scene, WINTER_YARDS};
use super::step::Step;

fn weight(ship: &Piece) -> u32 {
    if ship.kind == Kind::Barge {
        4
    } else {
        ship.points()
    }
}

fn load(scene: &Scene, track: &Site) -> u32 {
    let ships = scene.all(|it| it.is_ship() && it.track.as_ref() == Some(track));
    ships.into_iter().map(weight).sum()
}

fn value(scene: &Scene, track: &Site) -> Option<u32> {
    if ["corunna", "santander"].contains(&track.as_str()) {
        return Some(10);
    }
    scene
        .game
        .given()
        .cities
        .get(track)?
        .activation_value
        .map(u32::from)
}

pub fn city_hex(scene: &Scene, track: &Site) -> Option<Hex> {
    scene.game.given().cities.get(track).map(|city| city.hex)
}

pub fn is_port(scene: &Scene, track: &Site) -> bool {
    city_hex(scene, track).is_some_and(|hex| scene.port(hex).is_some())
}

/// Whether a port is a side's own and still held, or one that its troops stand in.
fn serves(scene: &Scene, track: &Site, side: Side) -> bool {
    let Some(port) = city_hex(scene, track).and_then(|hex| scene.port(hex)) else {
        return false;
    };
    let own = port.side != Some(side.enemy()) && scene.game.control(track) == Some(side);
    own || scene.has(side, Arm::Troops, port.hex)
}

/// Whether a port's track is known to have room for a ship.
fn has_room(scene: &Scene, track: &Site, ship: &Piece) -> bool {
    value(scene, track).is_some_and(|value| load(scene, track) + weight(ship) <= value)
}

/// The side's own unbesieged ports that have room for a ship.
pub fn berths<'a>(scene: &'a Scene, ship: &'a Piece) -> impl Iterator<Item = &'a Site> {
    let cities = scene.game.given().cities.iter();
    let own = cities.filter(|(_, city)| {
        city.side == Some(ship.side) && !scene.is_held_by(ship.side.enemy(), city.hex)
    });
    own.map(|(site, _)| site).filter(|site| {
        has_room(scene, site, ship)
            && is_port(scene, site)
            && scene.game.control(site) == Some(ship.side)
    })
}

pub fn entering(step: &Step<'_>, log: &mut Log) {
    let (before, after) = (step.before, step.after);
    for (was, is) in step.pairs() {
        if was.eliminated && !is.eliminated && is.side == Side::Spanish {
            let allies = [
                Nation::ScottishCatholic,
                Nation::IrishRebel,
                Nation::SpanishAlly,
            ];
            log.hold(
                "5.25 Spain's eliminated allies do not return",
                !allies.contains(&is.nation),
            );
        }
        let Some(track) = &is.track else { continue };
        if let Some(number) = is.r#box.filter(|_| is.r#box != was.r#box) {
            let boxes = if is_port(after, track) { 4 } else { 1 };
            log.hold(
                "5.1 a port has four boxes, and any other slot one",
                (1..=boxes).contains(&number),
            );
        }
        if !is.is_ship() {
            continue;
        }
        let fits = value(after, track).is_some_and(|value| load(after, track) <= value);
        let voluntary = matches!(step.action, Action::Deactivate { forced: false, .. });
        if was.is_afloat() {
            log.hold(
                "5.53 ships de-activate in a friendly or occupied port",
                serves(before, track, is.side),
            );
        }
        if was.is_afloat() && voluntary && !fits {
            log.hold(
                "5.54 no ship is excess while a port has room",
                !is.excess || berths(after, is).next().is_none(),
            );
        } else if is_port(after, track) && (was.track.is_none() || weight(is) > weight(was)) {
            log.hold("5.32 a track holds no more than its value", fits);
        }
        if was.track.is_none()
            && !was.is_afloat()
            && before.month().is_none_or(|it| it == Month::Winter)
        {
            let excepted = is.side == Side::Spanish && WINTER_YARDS.contains(&track.as_str());
            log.hold(
                "15.31 in Winter only Spain's four yards build ships",
                excepted,
            );
        }
    }
}

pub fn leaving(step: &Step<'_>, log: &mut Log) {
    let scene = step.before;
    for (was, is) in step.pairs() {
        let (Some(track), Some(hex)) = (&was.track, is.at) else {
            continue;
        };
        let area = scene
            .game
            .given()
            .areas
            .get(track)
            .and_then(|area| area.hexes.as_ref());
        let listed = match area {
            Some(hexes) => hexes.contains(&hex),
            None if track.as_str() == "lorraine" => Hex::new(29, 18) == Some(hex),
            None => city_hex(scene, track) == Some(hex),
        };
        log.hold(
            "5.29 units appear in their city, or a hex of their area",
            listed,
        );
        if is.is_ship() {
            let summer = scene.month().is_some_and(|month| month != Month::Winter);
            log.hold("15.33 ships do not activate in Winter", summer);
        }
    }
}

pub fn under_siege(step: &Step<'_>, log: &mut Log) {
    let scene = step.before;
    if scene.readings().siege_activation != SiegeActivation::Forbidden
        || scene.table.sieges.is_empty()
    {
        return;
    }
    for (was, is) in step.pairs() {
        if was.track.is_some() && is.at.is_some() {
            log.hold(
                "10.51 nothing activates under siege",
                is.role != Role::Besieged,
            );
        }
        if let (Some(track), Some(_)) = (&is.track, was.at) {
            let siege = city_hex(scene, track).and_then(|hex| scene.table.sieges.get(&hex));
            let shut_in =
                was.role == Role::Besieged || siege.is_some_and(|it| it.besieger != is.side);
            log.hold("10.51 nothing de-activates under siege", !shut_in);
        }
    }
}

pub fn third(scene: &Scene, units: usize) -> usize {
    match scene.readings().third_rounding {
        ThirdRounding::Down => units / 3,
        ThirdRounding::Nearest => (units + 1) / 3,
        _ => units.div_ceil(3),
    }
}

pub fn forced(step: &Step<'_>, log: &mut Log) {
    match step.action {
        Action::RemoveThird { side, .. } => {
            let troops = |scene: &Scene| {
                scene
                    .all(|it| it.side == *side && !it.is_ship() && it.at.is_some())
                    .len()
            };
            let had = troops(step.before);
            let third = third(step.before, had);
            log.hold(
                "11.3 a third of the land units leave the map",
                had - troops(step.after) == third,
            );
        }
        Action::Deactivate { forced: true, .. } => {
            for (was, _) in step
                .pairs()
                .filter(|(was, is)| was.is_afloat() && is.eliminated)
            {
                let room = was.role != Role::Besieged
                    && berths(step.after, was).any(|site| {
                        city_hex(step.before, site).is_some_and(|hex| !step.before.is_besieged(hex))
                    });
                log.hold("11.3 no ship is lost while a home port has room", !room);
            }
        }
        _ => {}
    }
}
