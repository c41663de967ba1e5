//! Answers for a user interface, from the same rules that judge steps.

use alloc::collections::BTreeMap;

use alloc::vec::Vec;

use crate::packing::Plan;
use crate::questions::ports;
use crate::rules::berths::Harbours;
use crate::rules::judge::Judge;
use crate::rules::{berths, deactivation, forced_deactivation, gathering, interception};
use crate::state::{Group, Holder, Piece, Stack};
use crate::{Action, Bond, Game, Hex, Name, Side, Unfitness};

pub(super) fn actor(game: &Game, action: &Action) -> Option<Side> {
    let state = &game.state;
    let owner = |name: &Name| game.piece(name).map(Piece::side);
    match action {
        Action::Sail { units, .. }
        | Action::Embark { units, .. }
        | Action::Disembark { units, .. }
        | Action::March { units, .. }
        | Action::Attack { units, .. }
        | Action::Build { units, .. }
        | Action::Advance { units, .. }
        | Action::Activate { units, .. }
        | Action::Repair { units, .. } => units.first().and_then(owner),
        Action::Intercept { cut_off, .. } if !cut_off.is_empty() => None,
        Action::Spot { target, .. } | Action::Intercept { target, .. } => {
            owner(target).map(Side::enemy)
        }
        Action::Disengage { .. } | Action::EnterSiege => {
            state.fight.map(|fight| fight.defender.side)
        }
        Action::LiftSiege { hex, .. } => state.besieger(*hex),
        Action::Deactivate {
            best_plan: Some(_), ..
        } => None,
        Action::Deactivate { ports, side, .. } => {
            side.or_else(|| ports.values().flatten().next().and_then(owner))
        }
        Action::Capture { side, .. }
        | Action::RemoveThird { side, .. }
        | Action::Maintain { side, .. } => Some(*side),
        Action::PlaceTreasureFleet { .. } => Some(Side::Spanish),
        Action::CombineFleets { fleet, .. }
        | Action::Victual { fleet, .. }
        | Action::Purchase { fleet, .. } => {
            let flagship = |id| Some(state.ships_of(Holder::Fleet(id)).first()?.side());
            game.facts
                .fleets
                .find(fleet)
                .and_then(flagship)
                .or_else(|| owner(fleet))
        }
        _ => None,
    }
}

pub(crate) fn interceptors(j: &mut Judge, target: &Name) -> Option<Vec<Name>> {
    let (_, stack) = j.ship(target)?;
    Some(
        j.facts
            .names(interception::summoned(j, stack, &[]))
            .to_vec(),
    )
}

/// The ships that must go if they gather in this hex.
pub(crate) fn interceptors_at<'a>(j: &mut Judge<'a>, target: Stack, at: Hex) -> Group<'a> {
    let summoned = interception::summoned(j, target, &[]);
    gathering::muster(j, target, summoned, &[], at)
}

pub(crate) fn interception_hexes(j: &mut Judge, target: &Name) -> Option<Vec<Hex>> {
    let (_, stack) = j.ship(target)?;
    let around = stack.hex.neighbours(j.readings.hex_columns);
    let serves = |&at: &Hex| {
        let ships = interceptors_at(j, stack, at);
        !j.would_refuse(|j| gathering::beside_target(j, stack, at))
            && gathering::can_go(j, &ships, at)
    };
    Some(around.filter(serves).collect())
}

pub(crate) fn deactivation_plan(j: &mut Judge, names: &[Name]) -> Option<Action> {
    let ships = j.units(names)?;
    j.each(&ships, Piece::is_ship, Unfitness::NotAShip)?;
    let side = j.shared(&ships, Bond::Side, Piece::side)?;
    let harbours = Harbours::new(j, side, berths::is_open_port, &BTreeMap::new());
    if let ([], [slot, ..]) = (&*harbours.ports, &*harbours.unvalued) {
        // No port's value is given, so any plan will be asked for one.
        let ports = [(j.facts.site(*slot), names.to_vec())].into();
        return Some(Action::Deactivate {
            ports,
            forced: false,
            side: None,
            best_plan: None,
        });
    }
    let (weights, mut budget) = (berths::weights(&ships), deactivation::budget(j));
    let plan = ports::spread_out(
        &weights,
        &harbours.figures(),
        j.readings.even_spread,
        &mut budget,
    )?;
    Some(order(
        j,
        &harbours,
        &ships,
        &plan.into_iter().map(Some).collect(),
        None,
    ))
}

pub(crate) fn forced_deactivation_plan(j: &Judge, side: Side) -> Option<Action> {
    let (ships, _) = forced_deactivation::ships(j, side);
    let harbours = Harbours::new(j, side, berths::is_home_port, &BTreeMap::new());
    let (weights, mut budget) = (berths::weights(&ships), deactivation::budget(j));
    let plan = ports::most_saved(
        &weights,
        &harbours.figures(),
        j.readings.forced_deactivation,
        &mut budget,
    )?;
    Some(order(j, &harbours, &ships, &plan, Some(side)))
}

fn order(
    j: &Judge,
    harbours: &Harbours,
    ships: &[&Piece],
    plan: &Plan,
    forced_on: Option<Side>,
) -> Action {
    let mut ports = BTreeMap::<_, Vec<_>>::new();
    for berth in harbours.berths(j, ships, plan).iter() {
        ports
            .entry(berth.port.clone())
            .or_default()
            .push(berth.ship.clone());
    }
    Action::Deactivate {
        ports,
        forced: forced_on.is_some(),
        side: forced_on,
        best_plan: None,
    }
}
