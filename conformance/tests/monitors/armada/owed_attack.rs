//! 6.55 to 6.58: what follows an interception.

use armada_rules::{Action, Phase};

use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::Scene;
use super::step::Step;

pub fn duties(step: &Step<'_>, log: &mut Log) {
    let (before, after) = (step.before, step.after);
    for debt in &step.past.debts {
        if let Action::NextPhase { .. } = step.action {
            // With no side phasing, both sides can come to owe an attack.
            let own = debt.mover.enemy();
            let mutual = step.past.debts.iter().any(|it| it.mover == own);
            let missed = before.is_phase(Phase::NavalCombat, debt.mover)
                && !after.is_phase(Phase::NavalCombat, debt.mover)
                || after.is_phase(Phase::NavalCombat, own) && !mutual
                || after.table.phase == Some(Phase::Maintenance)
                || after.table.turn > before.table.turn;
            log.hold("6.55 play does not pass an owed attack by", !missed);
        }
        if let Some(fight) = step.attack()
            && fight.hex == debt.hex
            && fight
                .attackers
                .iter()
                .any(|it| debt.ships.contains(&it.name))
        {
            let in_time = before.may_be_phase(Phase::NavalCombat, debt.mover);
            log.hold("6.55 the attack comes in the mover's Combat Phase", in_time);
            let aimed = fight
                .defenders
                .iter()
                .any(|it| debt.targets.contains(&it.name));
            log.hold("6.55 the attack is on the ships intercepted", aimed);
        }
        // Only the enemy's attack may take an interceptor from its post.
        let attacker = before.fight().map(|fight| fight.attackers[0].side);
        if attacker != Some(debt.mover) {
            let ready = after
                .named(&debt.ships)
                .iter()
                .all(|ship| ship.at == Some(debt.from) && after.munitions(ship) != Some(0));
            let fought = before.fight().is_some_and(|fight| fight.hex == debt.hex);
            log.hold("6.55 interceptors stay ready to attack", ready || fought);
        }
    }
}

pub fn bans(step: &Step<'_>, log: &mut Log) {
    let (scene, past) = (step.before, step.past);
    for (was, is) in step.pairs().filter(|_| !step.answers_attack()) {
        let awaited = past
            .debts
            .iter()
            .any(|debt| debt.targets.contains(&was.name));
        if past.is_halted(&was.name) || awaited {
            let stays = is.at.is_none() || is.at == was.at;
            log.hold("6.56 an intercepted ship stays in its hex", stays);
        }
    }
    let Some(fight) = step.attack() else { return };
    for ship in &fight.attackers {
        let own_phase = scene.table.phasing == Some(ship.side);
        if past.interceptors.get(&ship.name) == Some(&fight.hex)
            && fight.defenders[0].is_ship()
            && !own_phase
        {
            log.hold(
                "6.58 shallow draft does not attack in an interception",
                ship.is_deep(),
            );
            let armed = !ship.is_deep() || scene.munitions(ship).is_some_and(|points| points > 0);
            log.hold("6.57 no attack in an interception without munitions", armed);
        }
    }
}

pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    for debt in past.debts.iter().filter(|_| scene.is_quiet()) {
        if scene.is_phase(Phase::NavalCombat, debt.mover) {
            let aims = std::iter::once(None).chain(debt.targets.iter().map(Some));
            let attacks = aims.map(|aim| orders::attack(debt.ships.clone(), debt.hex, aim));
            let singly = debt
                .ships
                .iter()
                .map(|ship| orders::attack(vec![ship.clone()], debt.hex, None));
            log.grant(
                "6.55 interceptors can make the attack that they owe",
                scene,
                attacks.chain(singly),
            );
        }
    }
}
