//! 10.13, 10.14, 10.42 and 10.53: how a siege ends.

use armada_rules::{
    Action, Arm, Course, Hex, Phase, Siege, SiegeClockGap, SiegeClockPhase, SiegeClockStart,
};

use super::borders;
use super::log::Log;
use super::orders;
use super::past::Past;
use super::scene::{ARMS, Role, Scene, movement_phase};
use super::step::Step;

/// The turn in which an unfortified port falls to both arms.
pub fn last_turn(scene: &Scene, siege: &Siege) -> Option<u32> {
    if scene.readings().siege_clock_gap == SiegeClockGap::RunsOn && siege.was_due.is_some() {
        return siege.was_due;
    }
    let ships = siege.ships_entered?;
    let start = match scene.readings().siege_clock_start {
        SiegeClockStart::ShipsEntry => ships,
        _ => ships.max(siege.troops_entered.unwrap_or(0)),
    };
    Some(start + 2)
}

pub fn clock(step: &Step<'_>, log: &mut Log) {
    let (Action::NextPhase { .. }, before) = (step.action, step.before) else {
        return;
    };
    let (now, next) = (before.table.turn, step.after.table.turn);
    for (&hex, siege) in &step.past.sieges {
        let garrison = step
            .pairs()
            .filter(|(was, _)| was.at == Some(hex) && was.role == Role::Besieged);
        let fates: Vec<_> = garrison.map(|(_, is)| is.eliminated).collect();
        let (fell, holds) = (!fates.contains(&false), !fates.contains(&true));
        let both_arms = ARMS.iter().all(|&arm| before.has(siege.besieger, arm, hex));
        if !both_arms || before.port(hex).is_none() || before.is_fortress_port(hex) {
            log.hold(
                "10.13 only an unfortified port falls, and to both arms",
                holds,
            );
            continue;
        }
        let friendly = match before.readings().siege_clock_phase {
            SiegeClockPhase::Besieger => siege.besieger,
            _ => siege.besieger.enemy(),
        };
        let last = last_turn(before, siege).unwrap_or(u32::MAX);
        let turn_ends = next > now || step.after.table.phase == Some(Phase::Maintenance);
        let on_time = now >= last && before.is_phase(Phase::LandCombat, friendly);
        let missed = last < next || step.after.table.phase == Some(Phase::Maintenance);
        let skipped = missed
            && (now..=next).contains(&last)
            && (now < last || before.table.phase != Some(Phase::Maintenance));
        if on_time || skipped {
            log.hold("10.14 the port falls two turns after the ships come", fell);
        } else if next < last || !turn_ends && !before.may_be_phase(Phase::LandCombat, friendly) {
            log.hold("10.14 the port does not fall early", holds);
        }
    }
}

pub fn relief(step: &Step<'_>, log: &mut Log) {
    let (before, after) = (step.before, step.after);
    for &hex in before
        .table
        .sieges
        .keys()
        .filter(|&&hex| before.is_relieved(hex))
    {
        if before.table.phase == Some(Phase::Maintenance) {
            let retreats = matches!(step.action, Action::LiftSiege { .. })
                || step.answers_attack()
                || !after.is_besieged(hex);
            log.hold("10.42 a relieved besieger retreats at once", retreats);
        }
        if matches!(step.action, Action::LiftSiege { hex: lifted, .. } if *lifted == hex) {
            retreat(step, hex, log);
        }
        if let Action::NextPhase { .. } = step.action {
            let outlasts = after.table.turn > before.table.turn && after.is_besieged(hex);
            log.hold(
                "10.42 a relieved siege does not outlast the turn",
                !outlasts,
            );
        }
    }
}

/// An arm is left behind, or lost, only if it has nowhere to go.
fn retreat(step: &Step<'_>, hex: Hex, log: &mut Log) {
    let scene = step.before;
    let besiegers = scene.all(|it| it.at == Some(hex) && it.role == Role::Besieger);
    for arm in ARMS {
        let party: Vec<_> = besiegers
            .iter()
            .filter(|it| it.serves_as(arm) || arm == Arm::Ships && it.is_cargo())
            .collect();
        let open = |&to: &Hex| {
            scene.admits(to, arm) == Some(true)
                && party.iter().all(|it| {
                    !scene.is_held_by(it.side.enemy(), to)
                        && borders::is_within_bounds(scene, it, [to; 2])
                })
        };
        if !party.is_empty() && scene.around(hex).iter().any(open) {
            let gone = party
                .iter()
                .all(|it| step.after.piece(&it.name).at.is_some_and(|at| at != hex));
            log.hold("10.42 every besieger that can retreat does so", gone);
        }
    }
}

/// Whether an arm is known to be able to go back to where the siege began.
fn way_is_open(scene: &Scene, siege: &Siege, arm: Arm) -> bool {
    scene.admits(siege.from, arm) == Some(true)
        && !scene.is_held_by(siege.besieger.enemy(), siege.from)
}

fn is_driven_off(scene: &Scene, hex: Hex) -> bool {
    scene.is_relieved(hex)
        && scene
            .table
            .phase
            .is_none_or(|phase| phase == Phase::Maintenance)
}

pub fn breaking_off(step: &Step<'_>, log: &mut Log) {
    let scene = step.before;
    if let Action::Deactivate { forced: false, .. } = step.action {
        for (was, _) in step
            .pairs()
            .filter(|(was, is)| was.role == Role::Besieger && is.at.is_none())
        {
            let hex = was.at.unwrap();
            log.hold(
                "10.53 a siege is not broken off by de-activating",
                step.after.is_besieged(hex) || scene.table.sieges[&hex].from == hex,
            );
        }
    }
    for it in step.moves().filter(|it| it.was.role == Role::Besieger) {
        let carried = it.was.is_cargo()
            && step
                .moves()
                .any(|ship| ship.was.is_ship() && ship.from == it.from);
        if carried || is_driven_off(scene, it.from) || matches!(step.action, Action::EnterSiege) {
            continue;
        }
        let (siege, arm) = (&step.past.sieges[&it.from], it.was.kind.arm());
        if siege.from == it.from {
            continue;
        }
        if it.to == siege.from || way_is_open(scene, siege, arm) {
            log.hold(
                "10.53 besiegers leave by the hex where they began",
                it.to == siege.from,
            );
        } else {
            let way_in = match arm {
                Arm::Ships => siege.ships_from,
                Arm::Troops if it.was.is_cargo() => siege.ships_from,
                Arm::Troops => siege.troops_from,
            };
            log.hold(
                "10.53 an arm that cannot do so goes back the way it came",
                way_in == Some(it.to) || way_in == Some(it.from),
            );
        }
    }
}

pub fn rights(scene: &Scene, past: &Past, log: &mut Log) {
    for (&hex, siege) in &past.sieges {
        let side = siege.besieger;
        let mut arms = ARMS.into_iter().filter(|&arm| scene.has(side, arm, hex));

        let hindered = scene.any(|it| {
            let coasting = past.phase.courses.get(&it.name) == Some(&Course::Coastal);
            let bound = !borders::is_within_bounds(scene, it, [hex, siege.from]);
            it.at == Some(hex)
                && it.side == side
                && (it.reembarked || bound || coasting || it.is_engaged())
        });
        if scene.is_quiet()
            && !hindered
            && arms
                .clone()
                .any(|arm| scene.is_phase(movement_phase(arm), side))
            && siege.from != hex
            && arms.all(|arm| way_is_open(scene, siege, arm))
        {
            let lift = orders::lift_siege(hex, siege.from, siege.from);
            log.grant("10.53 a besieger may break off", scene, [lift]);
        }
    }
}
