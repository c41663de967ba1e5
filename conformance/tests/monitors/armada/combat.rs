//! 7.0 to 7.44, and 9.0: attacking and disengaging.

use armada_rules::{Action, Arm, Effect, Kind, Nation, Phase, Side};

use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::{Piece, Role, Scene, names};
use super::step::Step;

pub fn attacks(step: &Step<'_>, log: &mut Log) {
    let Some(fight) = step.attack() else { return };
    let (scene, first) = (step.before, fight.attackers[0]);
    let one_stack = fight.attackers.iter().all(|it| it.is_stacked_with(first));
    let one_hex = fight.attackers.iter().all(|it| it.at == first.at);
    if scene.is_besieged(fight.from) {
        log.hold("10.41 relief and besieged do not attack as one", one_stack);
    }
    if fight.from != fight.hex {
        let earlier = fight
            .defenders
            .iter()
            .filter_map(|it| step.past.phase.attacked.get(&it.name));
        let earlier: Vec<_> = earlier.filter(|it| it.hex == fight.hex).collect();
        let same_hex = earlier.iter().all(|it| it.from == fight.from);
        let other_stack = match first.role {
            Role::Besieged => Some(Role::Relief),
            Role::Relief => Some(Role::Besieged),
            _ => None,
        };
        if other_stack.is_some() {
            let alone = earlier.iter().all(|it| it.role != other_stack);
            log.hold(
                "10.41 relief and besieged do not both attack one neighbour",
                alone,
            );
        }
        let holds = one_hex && same_hex && scene.range(fight.from, fight.hex) == 1;
        if first.is_ship() {
            log.hold("7.0 ships attack a stack from one hex", holds);
            let one_draft = fight
                .attackers
                .iter()
                .all(|it| it.is_deep() == first.is_deep());
            log.hold("7.32 the two drafts attack apart", one_draft);
        } else {
            log.hold("9.0 troops attack a stack from one hex", holds);
        }
    }
    for effect in step.effects {
        match effect {
            Effect::Defence { units, .. } if is_mixed(&fight.defenders) => {
                let deep = scene.named(units).iter().all(|it| it.is_deep());
                log.hold(
                    "7.31 only the deep draft of a mixed stack is attacked",
                    deep,
                );
            }
            Effect::WindBonus { units, .. } => {
                let oared = |it: &&Piece| matches!(it.kind, Kind::Oared | Kind::Barge);
                log.hold(
                    "7.11 oared ships have no Wind Bonus",
                    !scene.named(units).iter().any(oared),
                );
            }
            Effect::Attack { strength, .. } if first.is_ship() && first.role == Role::Besieger => {
                let plain: u32 = fight.attackers.iter().map(|it| it.points()).sum();
                log.hold(
                    "10.23 besieging ships fight at plain strength",
                    *strength == plain,
                );
            }
            Effect::SplitWind { .. } => {
                let area = |hex| scene.game.given().hexes.get(&hex)?.wind_area.as_ref();
                let (ours, theirs) = (area(fight.from), area(fight.hex));
                log.hold(
                    "7.12 needs two wind areas",
                    ours.is_none() || ours != theirs,
                );
            }
            _ => {}
        }
    }
}

fn is_mixed(stack: &[&Piece]) -> bool {
    stack.iter().any(|it| it.is_deep()) && stack.iter().any(|it| !it.is_deep())
}

pub fn losses(step: &Step<'_>, log: &mut Log) {
    let (Action::Resolve { .. }, Some(fight)) = (step.action, step.before.fight()) else {
        return;
    };
    let now = |piece: &Piece| step.after.piece(&piece.name);
    let hurt = |piece: &Piece| now(piece).steps() < piece.steps();
    if is_mixed(&fight.defenders) && fight.defenders.iter().any(|it| !it.is_deep() && hurt(it)) {
        let sunk = fight
            .defenders
            .iter()
            .all(|it| !it.is_deep() || now(it).eliminated);
        log.hold("7.31 shallow draft takes losses last", sunk);
    }
    if step.before.is_relieved(fight.hex) {
        let engaged = [fight.attackers[0], fight.defenders[0]];
        let apart =
            |it: &Piece| it.at.is_some() && !engaged.iter().any(|by| by.is_stacked_with(it));
        let spared = !step.before.any(|it| apart(it) && hurt(it));
        log.hold("10.41 relief and besieged do not share losses", spared);
    }
}

/// The roll that the sheet prints for a stack.
fn least_roll(stack: &[&Piece]) -> Option<(&'static str, u8)> {
    let spains_own = |it: &&Piece| it.nation.maintained_by() == Some(Side::Spanish);
    if stack.iter().any(|it| it.nation == Nation::English) {
        Some(("7.44 the English disengage on 4 or more", 4))
    } else if stack.iter().all(spains_own) && stack.iter().any(|it| it.is_deep()) {
        Some(("7.43 Spanish deep draft disengages on 5 or more", 5))
    } else {
        None
    }
}

pub fn disengaging(step: &Step<'_>, log: &mut Log) {
    let (Action::Disengage { roll, .. }, Some(fight)) = (step.action, step.before.fight()) else {
        return;
    };
    log.hold(
        "7.0 one roll to disengage from an attack",
        !step.past.rolled_to_disengage,
    );
    let away = step.after.table.combat.is_none();
    if let Some((monitor, least)) = least_roll(&fight.defenders) {
        log.hold(monitor, away == (*roll >= least));
    }
    let now = step.after.named(&names(&fight.defenders));
    let together = now.iter().all(|it| it.at == now[0].at);
    log.hold(
        "7.4 a stack disengages whole",
        together && (away || now[0].at == Some(fight.hex)),
    );
}

pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    let Some(fight) = scene.fight().filter(|_| !past.rolled_to_disengage) else {
        return;
    };
    let (attacker, defender) = (fight.attackers[0], fight.defenders[0]);
    if attacker.is_ship() && defender.is_ship() && defender.role != Role::Besieged {
        let disengage = Action::Disengage {
            roll: 6,
            units: None,
            to: None,
        };
        log.grant(
            "7.0 ships under attack may roll to disengage",
            scene,
            [disengage],
        );
    }
}

/// 7.0, 7.32 and 6.57 limit attacks in set ways, and leave all others alone.
pub fn right_to_attack(scene: &Scene, past: &Past, log: &mut Log) {
    let ready = |it: &Piece| {
        it.is_afloat() && it.role == Role::Free && scene.is_phase(Phase::NavalCombat, it.side)
    };
    for ship in scene
        .all(ready)
        .into_iter()
        .filter(|_| scene.is_quiet() && past.debts.is_empty())
    {
        let from = ship.at.unwrap();
        for hex in scene.around(from) {
            let met: Vec<_> = past
                .phase
                .attacked
                .iter()
                .filter(|(name, _)| scene.piece(name).at == Some(hex))
                .collect();
            let open = met
                .iter()
                .all(|(_, it)| it.from == from && it.role == Some(Role::Free));
            if open && scene.has(ship.side.enemy(), Arm::Ships, hex) && !scene.is_besieged(hex) {
                let right = if met.is_empty() {
                    "7.0 ships may attack a neighbour in their own phase"
                } else {
                    "7.32 a hex may attack the same stack again"
                };
                log.grant(right, scene, [orders::attack(names(&[ship]), hex, None)]);
            }
        }
    }
}
