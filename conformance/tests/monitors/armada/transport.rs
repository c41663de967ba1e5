//! 6.3, 6.33 and 10.52: troops at sea.

use armada_rules::{Action, Name, Phase, Terrain, WindRoll};

use super::borders;
use super::log::Log;
use super::past::Past;
use super::scene::{Piece, Role, Scene, names};
use super::step::Step;

/// The strength of the troops aboard a unit's stack.
pub fn load(scene: &Scene, member: &Piece) -> u32 {
    let cargo = scene.all(|it| it.is_cargo() && it.is_stacked_with(member));
    cargo.iter().map(|it| it.points()).sum()
}

/// What the ships of a unit's stack can carry, if that is known of them all.
pub fn capacity(scene: &Scene, member: &Piece) -> Option<u32> {
    let ships = scene.all(|it| it.is_ship() && it.is_stacked_with(member));
    ships.into_iter().map(hold).sum()
}

fn hold(ship: &Piece) -> Option<u32> {
    Some(u32::from(*ship.capacity.as_ref()?.0.first()?))
}

/// The one ban that binds `adjust` too.
pub fn loads_fit(step: &Step<'_>, log: &mut Log) {
    let scene = step.after;
    let fits = |scene, cargo| capacity(scene, cargo).is_none_or(|room| load(scene, cargo) <= room);
    // A case may start overloaded.
    let began_badly = step
        .before
        .all(Piece::is_cargo)
        .into_iter()
        .any(|it| !fits(step.before, it));
    for cargo in scene.all(|it| it.is_cargo() && !began_badly) {
        let carrier = scene.piece(cargo.aboard.as_ref().unwrap());
        let carried = carrier.is_ship() && carrier.is_stacked_with(cargo);
        log.hold(
            "6.33 a stack carries no more than it can",
            carried && fits(scene, cargo),
        );
    }
}

pub fn bans(step: &Step<'_>, log: &mut Log) {
    let attrition = matches!(
        step.action,
        Action::Resolve { .. } | Action::RollWind { .. }
    );
    for (was, is) in step.pairs().filter(|(was, _)| !was.is_ship()) {
        if was.role == Role::Besieged && was.is_ashore() {
            log.hold("10.52 besieged troops do not embark", !is.is_cargo());
        }
        if was.role == Role::Besieged
            && was.is_cargo()
            && is.is_cargo()
            && !step.carries_stranded_troops()
        {
            let stays = is.at == was.at && is.role != Role::Relief;
            log.hold("10.52 besieged troops do not leave by sea", stays);
        }
        if attrition && was.is_cargo() && is.steps() < was.steps() {
            let stack = step
                .before
                .all(|it| it.is_ship() && it.is_stacked_with(was));
            let left = step.after.named(&names(&stack));
            let room: Option<u32> = left.into_iter().filter(|it| it.is_afloat()).map(hold).sum();
            let needed = room.is_none_or(|room| load(step.before, was) > room);
            log.hold("6.33 troops aboard lose steps only to fit", needed);
        }
    }
}

pub fn rights(scene: &Scene, _: &Past, log: &mut Log) {
    if !scene.is_quiet() {
        return;
    }
    let moving = |it: &Piece| {
        let phases = [Phase::NavalMovement, Phase::LandMovement];
        phases.iter().any(|&phase| scene.is_phase(phase, it.side))
    };
    for troops in scene.all(|it| it.is_cargo() && it.role == Role::Free && moving(it)) {
        let hex = troops.at.unwrap();
        let beach = scene.terrain(hex) == Some(Terrain::Coastal)
            && !scene.is_held_by(troops.side.enemy(), hex);
        if beach && borders::is_within_bounds(scene, troops, [hex; 2]) {
            let disembark = Action::Disembark {
                units: names(&[troops]),
                to: None,
            };
            log.grant("8.19 troops may come ashore", scene, [disembark]);
        }
    }
    for troops in scene.all(|it| it.is_ashore() && it.role != Role::Besieged && moving(it)) {
        let ships = scene.all(|it| it.is_ship() && it.is_stacked_with(troops));
        let wanted = load(scene, troops) + troops.points();
        let fits = capacity(scene, troops).is_some_and(|room| wanted <= room);
        if let (Some(ship), true) = (ships.first(), fits) {
            let (units, ship) = (names(&[troops]), ship.name.clone());
            let embark = Action::Embark { units, ship };
            log.grant("6.3 troops that fit the stack may embark", scene, [embark]);
        }
    }
}

/// Each way to make a stack's load fit again by giving up one whole unit, once a ship loses a step.
fn sacrifices(scene: &Scene, ship: &Piece) -> Vec<Vec<Name>> {
    let figures = ship.capacity.as_ref().map(|steps| steps.0.as_slice());
    let (Some(&[full, reduced, ..]), Some(room)) = (figures, capacity(scene, ship)) else {
        return Vec::new();
    };
    let (load, room) = (
        load(scene, ship),
        room - u32::from(full) + u32::from(reduced),
    );
    let enough = |it: &Piece| load > room && load - it.points() <= room;
    let cargo = scene.all(|it| it.is_cargo() && it.is_stacked_with(ship) && enough(it));
    cargo
        .iter()
        .map(|it| vec![it.name.clone(); it.steps()])
        .collect()
}

pub fn right_to_choose_losses(scene: &Scene, past: &Past, log: &mut Log) {
    const RIGHT: &str = "6.33 the owner may give up a whole unit to fit";
    if let Some(fight) = scene.fight() {
        let engaged = fight.attackers.iter().chain(&fight.defenders);
        for ship in engaged.filter(|it| it.is_deep()) {
            for cargo_losses in sacrifices(scene, ship) {
                let losses = names(&[ship]);
                log.grant(
                    RIGHT,
                    scene,
                    [Action::Resolve {
                        losses,
                        cargo_losses,
                    }],
                );
            }
        }
    }
    for ((ship, column), &roll) in past.phase.wind.iter().filter(|_| scene.is_quiet()) {
        for cargo_losses in sacrifices(scene, scene.piece(ship))
            .into_iter()
            .filter(|_| roll == WindRoll::Owed)
        {
            let roll = Action::RollWind {
                units: vec![ship.clone()],
                column: *column,
                losses: vec![ship.clone()],
                cargo_losses,
            };
            log.grant(RIGHT, scene, [roll]);
        }
    }
}
