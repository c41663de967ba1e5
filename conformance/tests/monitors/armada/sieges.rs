//! 10.0, 10.15, 10.33 and 10.41: how a siege begins, and who may enter or fight in it.

use armada_rules::{Action, Arm, Hex, Phase, StrandedTroops};

use super::borders;
use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::{Fight, Piece, Role, Scene, combat_phase, names};
use super::step::Step;

/// Whether the units attacked stand where 10.0 offers them a siege.
fn may_shelter(scene: &Scene, fight: &Fight<'_>) -> bool {
    let facts = scene.game.given().hexes.get(&fight.hex);
    if fight.defenders[0].is_ship() {
        scene.is_fortress_port(fight.hex)
    } else {
        let stated = facts.and_then(|facts| facts.allows_siege);
        stated.unwrap_or(scene.city(fight.hex).is_some())
    }
}

/// Whether the referee's ruling on stranded troops could take this unit.
fn may_be_stranded(scene: &Scene, fight: &Fight<'_>, unit: &Piece) -> bool {
    let stack = scene.all(|it| it.is_stacked_with(fight.attackers[0]));
    let splits = stack.iter().filter(|it| it.is_ship()).count() > fight.attackers.len();
    let barred =
        unit.role == Role::Besieged || !borders::is_within_bounds(scene, unit, [fight.hex; 2]);
    scene.game.given().stranded_troops == Some(StrandedTroops::Eliminated)
        && unit.is_cargo()
        && unit.is_stacked_with(stack[0])
        && (splits || barred)
}

pub fn beginning(step: &Step<'_>, log: &mut Log) {
    let (before, after) = (step.before, step.after);
    let chosen = matches!(step.action, Action::EnterSiege);
    if after
        .table
        .sieges
        .keys()
        .any(|&hex| !before.is_besieged(hex))
    {
        log.hold("10.0 a siege begins only by the defender's choice", chosen);
    }
    let Some(fight) = before.fight().filter(|_| chosen) else {
        return;
    };
    log.hold(
        "10.0 ships need a fortress port, and troops a city",
        may_shelter(before, &fight),
    );
    log.hold(
        "10.33 the besieged do not enter siege again",
        fight.defenders[0].role != Role::Besieged,
    );

    let attackers = after.named(&names(&fight.attackers));
    let moved_in = attackers
        .iter()
        .all(|it| it.at == Some(fight.hex) && it.role == Role::Besieger);
    let unhurt = step.pairs().all(|(was, is)| {
        was.at.is_none() || was.steps() == is.steps() || may_be_stranded(before, &fight, was)
    });
    let over = after.table.combat.is_none();
    log.hold(
        "10.0 the attackers move in, with no losses",
        moved_in && unhurt && over,
    );
}

pub fn within(step: &Step<'_>, log: &mut Log) {
    let fresh = |hex: Hex| {
        step.past
            .sieges
            .get(&hex)
            .is_some_and(|siege| siege.just_begun)
    };
    let of_the_siege = |fight: &Fight<'_>| {
        fight.defenders[0].role == Role::Besieged
            || fight.from == fight.hex && step.before.is_besieged(fight.hex)
    };
    if let Some(fight) = step.attack().filter(of_the_siege) {
        log.hold(
            "10.0 combat in a siege waits for a later phase",
            !fresh(fight.hex),
        );
    }
    for (was, is) in step.pairs() {
        if was.role == Role::Besieged && is.at == was.at {
            log.hold(
                "10.41 the besieged do not turn into relief",
                is.role != Role::Relief,
            );
        }
    }
    for it in step.moves() {
        let returns = step.past.sallied.get(&it.is.name) == Some(&it.to);
        if step.before.is_besieged(it.to)
            && !returns
            && !matches!(it.is.role, Role::Free | Role::Besieger)
        {
            log.hold(
                "10.41 relief is not stacked with the besieged",
                it.is.role == Role::Relief,
            );
        }
        if it.is.is_ship()
            && step.before.port(it.to).is_some()
            && matches!(it.is.role, Role::Free | Role::Besieger)
        {
            let defended = step.before.has(it.is.side.enemy(), Arm::Ships, it.to);
            if it.is.role == Role::Besieger {
                let open = !defended || step.before.is_fortress_port(it.to);
                log.hold(
                    "10.14 besieging ships pass enemy ships only in a fortress",
                    open,
                );
            } else if step.before.holder(it.to) == Some(it.is.side.enemy()) {
                log.hold("7.51 ships enter no port that enemy ships hold", !defended);
            }
        }
    }
}

pub fn right_to_shelter(scene: &Scene, _: &Past, log: &mut Log) {
    let Some(fight) = scene.fight() else { return };
    let (attacker, defender) = (fight.attackers[0], fight.defenders[0]);
    if defender.role != Role::Free || fight.from == fight.hex || !may_shelter(scene, &fight) {
        return;
    }
    // Attacking ships that may not enter the hex cannot be moved into it.
    let harbour_held =
        scene.has(defender.side, Arm::Ships, fight.hex) && !scene.is_fortress_port(fight.hex);
    if scene.admits(fight.hex, attacker.kind.arm()) == Some(false)
        || attacker.is_ship() && harbour_held
    {
        return;
    }
    let laden = attacker.is_ship() && scene.any(|it| it.is_cargo() && it.is_stacked_with(attacker));
    let right = if scene.table.contested.contains(&fight.hex) {
        "10.0 other enemies in the hex do not deny the defender a siege"
    } else if laden {
        "10.0 the attacker's cargo does not deny the defender a siege"
    } else {
        "10.0 units under attack may enter siege"
    };
    log.grant(right, scene, [Action::EnterSiege]);
}

pub fn right_to_engage(scene: &Scene, past: &Past, log: &mut Log) {
    let settled = past.sieges.iter().filter(|(_, siege)| !siege.just_begun);
    for (&hex, _) in settled.filter(|_| scene.is_quiet()) {
        let owes = |it: &Piece| it.is_deep() && it.intercepting.is_some() && !it.attack_made;
        for piece in scene.all(|it| it.at == Some(hex) && !it.is_cargo() && !owes(it)) {
            let arm = piece.kind.arm();
            if scene.table.phase == Some(combat_phase(arm))
                && past.interceptors.get(&piece.name) != Some(&hex)
                && scene.has(piece.side.enemy(), arm, hex)
                && borders::is_within_bounds(scene, piece, [hex; 2])
            {
                let right = match piece.role {
                    _ if past.interceptors.contains_key(&piece.name) => {
                        "10.0 a ship that has intercepted may still fight in its siege"
                    }
                    Role::Besieger => "10.33 the besieger may attack the besieged",
                    _ => "10.0 the besieged and their relief may attack the besieger",
                };
                log.grant(right, scene, [orders::attack(names(&[piece]), hex, None)]);
            }
        }
    }
}

pub fn right_to_enter(scene: &Scene, past: &Past, log: &mut Log) {
    let ready = scene.all(|it| {
        it.is_afloat()
            && it.role == Role::Free
            && scene.is_phase(Phase::NavalMovement, it.side)
            && !it.is_engaged()
            && !past.phase.sightings.contains_key(&it.name)
            && !past.phase.courses.contains_key(&it.name)
    });
    for ship in ready
        .into_iter()
        .filter(|_| scene.is_quiet() && past.interceptors.is_empty())
    {
        if scene.any(|it| it.is_cargo() && it.is_stacked_with(ship)) {
            continue;
        }
        let enemy = ship.side.enemy();
        for hex in scene.around(ship.at.unwrap()) {
            let Some(port) = scene.port(hex) else {
                continue;
            };
            let besieger = past.sieges.get(&hex).map(|siege| siege.besieger);
            let defended = scene.has(enemy, Arm::Ships, hex);
            let right = match (besieger == Some(ship.side), defended) {
                (true, true) if port.fortress == Some(true) => {
                    "10.15 besieging ships may enter a fortress port"
                }
                (false, _) if besieger.is_some() => "10.41 ships may come to the relief of a port",
                (true, false) => "10.14 besieging ships may enter a port with no enemy ships",
                (false, false) if port.side == Some(enemy) => {
                    "7.51 ships may enter an enemy port with no enemy ships"
                }
                _ => continue,
            };
            log.grant(right, scene, [orders::go(&[ship], hex)]);
        }
    }
}
