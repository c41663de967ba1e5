//! The errata, one topic to a file.

pub(crate) mod activation;
pub(crate) mod adjust;
pub(crate) mod aftermath;
pub(crate) mod berths;
pub(crate) mod capture;
pub(crate) mod combat;
pub(crate) mod deactivation;
pub(crate) mod disengagement;
pub(crate) mod even_spread;
pub(crate) mod forced_deactivation;
pub(crate) mod interception;
pub(crate) mod land;
pub(crate) mod losses;
pub(crate) mod money;
pub(crate) mod movement;
pub(crate) mod overrun;
pub(crate) mod owed_attack;
pub(crate) mod phases;
pub(crate) mod siege_clock;
pub(crate) mod sieges;
pub(crate) mod spotting;
pub(crate) mod stores;
pub(crate) mod transport;
pub(crate) mod treasure_fleet;
pub(crate) mod wind;
pub(crate) mod winter;

use crate::judge::{Flow, Judge};
use crate::{Action, Fault, Phase};

/// Judges a step: its own clauses, then what follows from it.
pub(crate) fn judge(j: &mut Judge, action: &Action) {
    if !matches!(action, Action::LiftSiege { .. } | Action::Adjust { .. }) {
        sieges::retreat_comes_first(j);
    }
    rule_on(j, action);
    if j.is_refused() {
        return;
    }
    match j.state.fight {
        Some(fight) if !may_come_during_combat(action) => j.fault(Fault::CombatOpen {
            hex: fight.defender.hex,
        }),
        // A phase's own aftermath comes before the next one opens.
        _ if matches!(action, Action::NextPhase { .. }) => {}
        _ => {
            if may_bring_lookouts(j, action) {
                spotting::lookouts_arrive(j);
            }
            aftermath::follow(j);
        }
    }
}

/// Spares most steps a search: only the phasing side's ships are sought, in its own Naval Movement Phase.
fn may_bring_lookouts(j: &Judge, action: &Action) -> bool {
    match action {
        Action::Spot { .. } | Action::RollWind { .. } => false,
        Action::Sail { .. } => j.state.phasing.is_none(),
        _ => j
            .state
            .phase
            .is_none_or(|phase| phase == Phase::NavalMovement),
    }
}

fn may_come_during_combat(action: &Action) -> bool {
    match action {
        Action::Disengage { .. } | Action::EnterSiege | Action::Resolve { .. } => true,
        Action::Adjust {
            place,
            track,
            damage,
            eliminate,
            remove,
            ..
        } => place.len() + track.len() + damage.len() + eliminate.len() + remove.len() == 0,
        _ => false,
    }
}

fn rule_on(j: &mut Judge, action: &Action) -> Flow {
    match action {
        Action::NextPhase {
            phase,
            turn,
            phasing,
        } => phases::next_phase(j, *phase, *turn, *phasing),
        Action::Sail {
            units,
            to,
            wind,
            coastal,
        } => movement::sail(j, units, *to, *wind, *coastal),
        Action::RollWind {
            units,
            column,
            losses,
            cargo_losses,
        } => wind::roll(j, units, *column, losses, cargo_losses),
        Action::Embark { units, ship } => transport::embark(j, units, ship),
        Action::Disembark { units, to } => transport::disembark(j, units, *to),
        Action::March { units, to } => land::march(j, units, *to),
        Action::Spot { target, roll, by } => spotting::spot(j, target, *roll, by.as_ref()),
        Action::Intercept {
            target,
            units,
            at,
            cut_off,
        } => interception::intercept(j, target, units.as_deref(), *at, cut_off),
        Action::Attack {
            units,
            hex,
            target,
            wind_bonus,
            split_wind,
        } => {
            let (fight, attackers) = combat::attack(j, units, *hex, target.as_ref())?;
            wind::in_combat(j, fight, &attackers, wind_bonus, *split_wind)
        }
        Action::Disengage { roll, units, to } => {
            disengagement::disengage(j, *roll, units.as_deref(), *to)
        }
        Action::EnterSiege => sieges::enter(j),
        Action::Resolve {
            losses,
            cargo_losses,
        } => losses::resolve(j, losses, cargo_losses),
        Action::LiftSiege { hex, to, ships_to } => {
            sieges::lift(j, *hex, *to, ships_to.unwrap_or(*to))
        }
        Action::Capture { side, city } => capture::claim(j, *side, city),
        Action::Build {
            units,
            track,
            r#box,
            cost,
        } => activation::build(j, units, track, *r#box, *cost),
        Action::Advance { units, r#box, cost } => activation::advance(j, units, *r#box, *cost),
        Action::Activate { units, hex, cost } => activation::activate(j, units, *hex, *cost),
        Action::Deactivate {
            ports,
            forced,
            side,
            best_plan,
        } => deactivation::deactivate(j, ports, *forced, *side, *best_plan),
        Action::Overrun { track } => overrun::claim(j, track),
        Action::RemoveThird { side, units } => money::remove_third(j, *side, units),
        Action::Maintain { side, units } => money::maintain(j, *side, units.as_deref()),
        Action::PlaceTreasureFleet { unit, hex } => treasure_fleet::place(j, unit, *hex),
        Action::CombineFleets { fleet, into } => stores::combine(j, fleet, into),
        Action::Victual { fleet, points } => stores::victual(j, fleet, *points),
        Action::Purchase {
            fleet,
            victuals,
            munitions,
            munitions_cost,
        } => stores::purchase(j, fleet, *victuals, *munitions, *munitions_cost),
        Action::Repair { units, cost } => winter::repair(j, units, *cost),
        Action::Adjust {
            reason,
            place,
            track,
            damage,
            eliminate,
            remove,
            detach,
            attach,
            stores,
            ducats,
            control,
        } => {
            adjust::reason(j, reason);
            adjust::units(j, place, track, damage, eliminate, remove)?;
            adjust::fleets(j, detach, attach, stores)?;
            adjust::ducats(j, ducats);
            adjust::control(j, control)
        }
    }
}
