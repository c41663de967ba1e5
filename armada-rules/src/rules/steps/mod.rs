//! The verbs. Each finds its pieces, calls the clauses in order, and emits what happens.

mod adjust;
mod combat;
mod land;
mod naval;
mod phases;
mod sieges;
mod supply;
mod tracks;

use crate::Action;
use crate::rules::judge::{Flow, Judge};

pub(crate) use combat::reopen;

pub(super) fn rule_on(j: &mut Judge, action: &Action) -> Flow {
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
        } => naval::sail(j, units, *to, *wind, *coastal),
        Action::RollWind {
            units,
            column,
            losses,
            cargo_losses,
        } => naval::roll_wind(j, units, *column, losses, cargo_losses),
        Action::Embark { units, ship } => land::embark(j, units, ship),
        Action::Disembark { units, to } => land::disembark(j, units, *to),
        Action::March { units, to } => land::march(j, units, *to),
        Action::Displace { units, to } => combat::displace(j, units, *to),
        Action::Spot { target, roll, by } => naval::spot(j, target, *roll, by.as_ref()),
        Action::Intercept {
            target,
            units,
            at,
            cut_off,
        } => naval::intercept(j, target, units.as_deref(), *at, cut_off),
        Action::Attack {
            units,
            hex,
            target,
            wind_bonus,
            split_wind,
        } => combat::attack(j, units, *hex, target.as_ref(), wind_bonus, *split_wind),
        Action::Disengage { roll, units, to } => combat::disengage(j, *roll, units.as_deref(), *to),
        Action::EnterSiege => sieges::enter(j),
        Action::Resolve {
            losses,
            cargo_losses,
        } => combat::resolve(j, losses, cargo_losses),
        Action::LiftSiege { hex, to, ships_to } => {
            sieges::lift(j, *hex, *to, ships_to.unwrap_or(*to))
        }
        Action::Capture { side, city } => land::capture(j, *side, city),
        Action::Build {
            units,
            track,
            r#box,
            cost,
        } => tracks::build(j, units, track, *r#box, *cost),
        Action::Advance { units, r#box, cost } => tracks::advance(j, units, *r#box, *cost),
        Action::Activate { units, hex, cost } => tracks::activate(j, units, *hex, *cost),
        Action::Deactivate {
            ports,
            forced,
            side,
            best_plan,
        } => tracks::deactivate(j, ports, *forced, *side, *best_plan),
        Action::Overrun { track } => tracks::overrun(j, track),
        Action::RemoveThird { side, units } => supply::remove_third(j, *side, units),
        Action::Maintain { side, units } => supply::maintain(j, *side, units.as_deref()),
        Action::PlaceTreasureFleet { unit, hex } => supply::place_treasure_fleet(j, unit, *hex),
        Action::CombineFleets { fleet, into } => supply::combine(j, fleet, into),
        Action::Victual { fleet, points } => supply::victual(j, fleet, *points),
        Action::Purchase {
            fleet,
            victuals,
            munitions,
            munitions_cost,
        } => supply::purchase(j, fleet, *victuals, *munitions, *munitions_cost),
        Action::Repair { units, cost } => supply::repair(j, units, *cost),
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
