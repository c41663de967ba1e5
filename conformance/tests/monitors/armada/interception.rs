//! 6.5 to 6.54: spotting, and who intercepts.

use armada_rules::{
    Action, Arm, Effect, Hex, InterceptionAttacker, Phase, Sighting, SpentInterceptor, UnarmedShips,
};

use super::borders;
use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::{Piece, Role, Scene, names};
use super::step::Step;

/// The enemy ships within two hexes of a ship.
pub fn lookouts<'a>(scene: &'a Scene, ship: &Piece) -> Vec<&'a Piece> {
    let near = |it: &Piece| {
        it.at
            .zip(ship.at)
            .is_some_and(|(a, b)| scene.range(a, b) <= 2)
    };
    scene.all(|it| it.is_ship() && it.side != ship.side && near(it))
}

fn is_unarmed(scene: &Scene, ship: &Piece) -> bool {
    ship.is_deep() && scene.munitions(ship) == Some(0)
}

fn can_attack(scene: &Scene, ship: &Piece) -> bool {
    ship.is_deep() && scene.munitions(ship).is_some_and(|points| points > 0)
}

/// The lookouts that nothing excuses from an interception.
fn summoned<'a>(scene: &'a Scene, past: &Past, target: &Piece) -> Vec<&'a Piece> {
    let unarmed_stay = scene.readings().unarmed_ships == UnarmedShips::Stay;
    let mut ships = lookouts(scene, target);
    ships.retain(|ship| {
        let excused = ship.role == Role::Besieged
            || ship.is_engaged()
            || past.is_halted(&ship.name)
            || past.phase.have_intercepted.contains(&ship.name)
            || unarmed_stay && is_unarmed(scene, ship);
        !excused
    });
    ships
}

fn is_blocked(scene: &Scene, past: &Past, target: &Piece) -> bool {
    let spent = |ship: &&Piece| {
        past.phase.have_intercepted.contains(&ship.name) || ship.intercepting.is_some()
    };
    scene.readings().spent_interceptor == SpentInterceptor::Blocks
        && lookouts(scene, target).iter().any(spent)
}

pub fn spotting(step: &Step<'_>, log: &mut Log) {
    let sailed = |ship: &&Piece| {
        ship.is_ship()
            && match step.action {
                Action::Sail { .. } => true,
                Action::LiftSiege { .. } => step.before.is_phase(Phase::NavalMovement, ship.side),
                _ => false,
            }
    };
    if let Some(ship) = step.moves().map(|it| it.is).find(sailed)
        && !lookouts(step.after, ship).is_empty()
        && step.after.is_quiet()
    {
        let spot = Action::Spot {
            target: ship.name.clone(),
            roll: 3,
            by: None,
        };
        log.grant(
            "6.5 a ship that moves into range may be spotted",
            step.after,
            [spot],
        );
    }
    let Action::Spot { target, roll, by } = step.action else {
        return;
    };
    let (scene, sightings) = (step.before, &step.past.phase.sightings);
    let ship = scene.piece(target);
    let lookouts = names(&lookouts(scene, ship));
    let seen = !lookouts.is_empty() && by.iter().all(|by| lookouts.contains(by));
    let moved = sightings.contains_key(target);
    log.hold(
        "6.5 only a moving ship within two hexes is spotted",
        seen && moved,
    );

    let spotted = step
        .effects
        .iter()
        .any(|it| matches!(it, Effect::Spotted { .. }));
    log.hold("6.5 a roll of 3 to 6 spots", spotted == (*roll >= 3));

    let untried = |it: &Piece| {
        let sighting = sightings.get(&it.name);
        it.at == ship.at && matches!(sighting, Some(Sighting::Untried | Sighting::Slipped))
    };
    log.hold("6.51 one attempt for each hex entered", scene.any(untried));
}

pub fn gathering(step: &Step<'_>, log: &mut Log) {
    let Action::Intercept {
        target,
        at,
        cut_off,
        ..
    } = step.action
    else {
        return;
    };
    let (scene, past) = (step.before, step.past);
    let ship = scene.piece(target);
    log.hold(
        "6.52 a ship is intercepted only where it was spotted",
        past.is_spotted(target),
    );

    let mut due = summoned(scene, past, ship);
    due.retain(|it| !cut_off.contains(&it.name));
    let beside = scene.range(*at, ship.at.unwrap()) == 1;
    // A ship that another clause keeps away is excused, unless some hex would have suited all.
    let (came, stayed): (Vec<&Piece>, Vec<_>) = due
        .iter()
        .partition(|it| step.after.piece(&it.name).at == Some(*at));
    let suits_all = |hex| {
        is_open_water(scene, ship, hex) && due.iter().all(|it| may_reach(scene, &due, it, hex))
    };
    let excused =
        |it: &&Piece| !may_reach(scene, &due, it, *at) || scene.has(ship.side, Arm::Ships, *at);
    let gathered = stayed.is_empty()
        || stayed.iter().all(excused) && !scene.around(ship.at.unwrap()).into_iter().any(suits_all);
    log.hold(
        "6.53 all in range gather in one hex beside the target",
        beside && gathered,
    );

    let mut went = step.interceptors();
    went.extend(
        step.moves()
            .filter(|it| it.was.is_ship())
            .map(|it| it.was.name.clone()),
    );
    let called = names(&due);
    let fresh = !went
        .iter()
        .any(|it| past.phase.have_intercepted.contains(it));
    log.hold(
        "6.53 no other ship goes",
        went.iter().all(|it| called.contains(it)),
    );
    log.hold("6.54 a ship intercepts once in a phase", fresh);

    if scene.readings().interception_attacker == InterceptionAttacker::Required {
        let armed = came.iter().any(|it| can_attack(scene, it));
        log.hold("6.58 ships that cannot attack only go along", armed);
    }
}

/// Whether ships could meet in a hex, as far as the target's side and the map go.
fn is_open_water(scene: &Scene, target: &Piece, hex: Hex) -> bool {
    scene.admits(hex, Arm::Ships) == Some(true) && !scene.is_held_by(target.side, hex)
}

/// Whether a summoned ship is plainly free to go to a hex, as far as its siege and its cargo go.
fn may_reach(scene: &Scene, party: &[&Piece], ship: &Piece, hex: Hex) -> bool {
    let siege = ship.at.and_then(|at| scene.table.sieges.get(&at));
    let way_out = ship.role != Role::Besieger || siege.is_some_and(|siege| siege.from == hex);
    let cargo = scene.all(|it| it.is_cargo() && it.is_stacked_with(ship));
    let splits = scene.any(|it| {
        it.is_ship() && it.is_stacked_with(ship) && party.iter().all(|going| going.name != it.name)
    });
    let carried = |it: &&Piece| !splits && borders::is_within_bounds(scene, it, [hex; 2]);
    ship.at == Some(hex) || way_out && cargo.iter().all(carried)
}

pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    for target in scene.all(|it| past.is_spotted(&it.name)) {
        let due = summoned(scene, past, target);
        let mut hexes = scene.around(target.at.unwrap());
        let able = scene.is_quiet()
            && scene.may_be_phase(Phase::NavalMovement, target.side)
            && !is_blocked(scene, past, target)
            && hexes.iter().any(|&hex| {
                is_open_water(scene, target, hex)
                    && due
                        .iter()
                        .any(|it| can_attack(scene, it) && may_reach(scene, &due, it, hex))
            });
        if !able {
            continue;
        }
        hexes.sort_by_key(|&hex| !is_open_water(scene, target, hex));
        let right = if due.iter().any(|it| it.role == Role::Besieger) {
            "6.53 a besieger in range does not prevent an interception"
        } else if scene.any(|it| it.is_cargo() && due.iter().any(|ship| ship.is_stacked_with(it))) {
            "6.53 troops aboard do not prevent an interception"
        } else {
            "6.53 a spotted ship may be intercepted"
        };
        // The right stands if it can be used with all of the ships, or without any one stack.
        let without = |ship: &&Piece| {
            let others = due.iter().filter(|it| it.at != ship.at);
            Some(others.map(|it| it.name.clone()).collect())
        };
        let parties = std::iter::once(None).chain(due.iter().map(without));
        let ways = parties.flat_map(|units: Option<Vec<_>>| {
            let at = move |&at: &Hex| orders::intercept(&target.name, units.clone(), at);
            hexes.iter().map(at)
        });
        log.grant(right, scene, ways);
    }
}
