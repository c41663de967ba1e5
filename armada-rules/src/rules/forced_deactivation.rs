//! The de-activation that 11.3 forces: as many ships as possible, and the rest are lost.

use super::berths::Harbours;
use super::deactivation::Orders;
use super::findings::Report;
use super::judge::{Flow, Judge};
use super::search::Search;
use super::transport::Stranded;
use super::{berths, deactivation, losses, owed_attack, stores, transport};
use crate::packing::Aim;
use crate::questions;
use crate::state::{Group, Piece, includes};
use crate::{Basis, Cause, Clause, Side, Unfitness, Violation, packing};

/// A side's ships on the map: those that may de-activate, and those that 10.51 shuts in.
pub(crate) fn ships<'a>(j: &Judge<'a>, side: Side) -> (Group<'a>, Group<'a>) {
    let ships = j
        .state
        .pieces()
        .filter(|unit| unit.is_ship() && unit.side() == side && unit.hex().is_some());
    ships.partition(|ship| {
        ship.relieving || !ship.hex().is_some_and(|hex| berths::is_shut(j, side, hex))
    })
}

pub(crate) fn rule<'a>(
    j: &mut Judge<'a>,
    side: Side,
    saved: &[&Piece],
    orders: &Orders<'a>,
    best_plan: Option<bool>,
) -> Flow {
    j.each(saved, Piece::is_ship, Unfitness::NotForcedToDeactivate)?;
    j.cite(Clause::ForcedDeactivation);
    for &slot in orders.keys() {
        if !berths::is_home_port(j, side, slot) {
            j.illegal_by(
                Violation::NotAHomePort {
                    port: j.facts.site(slot),
                    side,
                },
                |j| berths::is_open_port(j, side, slot).then_some(Basis::OwnPortsAreHome {}),
            );
        }
    }
    let harbours = Harbours::new(j, side, berths::is_home_port, orders);
    for port in harbours.ports.iter().filter(|port| port.is_overfilled()) {
        j.illegal(port.over_value());
        let breach = Violation::HomePortOverfilled {
            port: port.site.clone(),
            load: port.load(),
            value: port.value,
        };
        j.illegal_by(breach, |_| Some(Basis::NoExcessWhenForced {}));
    }
    for port in &harbours.barred {
        j.forbid(port.is_overfilled(), || port.over_value());
    }
    let (free, shut_in) = ships(j, side);
    let any_lost = free.len() > saved.len();
    harbours.ask_values(j, |slot| any_lost || orders.contains_key(&slot));
    if any_lost {
        berths::no_other_ports(j, side);
        saves_the_most(j, &harbours, &free, saved, best_plan);
    }
    j.legal_by(|_| (orders.len() > 1).then_some(Basis::OwnPortsAreHome {}));
    j.legal_by(|j| {
        j.state
            .pieces()
            .any(|unit| unit.side() == side && unit.is_cargo())
            .then_some(Basis::CargoGoesDown {})
    });
    let mut gone = [&*free, &shut_in].concat();
    gone.sort_unstable_by_key(|ship| ship.id);
    j.legal_by(|j| allied(j, &gone));
    owed_attack::stay_put(j, &gone);
    deactivation::lay_up(j, orders, &harbours);
    stores::forfeit(j, saved, &gone);
    let lost = gone.into_iter().filter(|ship| !includes(saved, ship.id));
    losses::eliminate(j, lost, Cause::NoPort);
    transport::keep_afloat(j, Stranded::Lost);
    if !shut_in.is_empty() || (any_lost && harbours.any_shut) {
        j.against_print(Clause::SiegeActivation);
    }
    Some(())
}

/// No other plan saves more.
fn saves_the_most(
    j: &mut Judge,
    harbours: &Harbours,
    ships: &[&Piece],
    saved: &[&Piece],
    best_plan: Option<bool>,
) {
    let (aim, weights) = (
        questions::ports::aim(j.readings.forced_deactivation),
        berths::weights(ships),
    );
    let saved = aim.worth(berths::weights(saved));
    let rooms = harbours.rooms();
    let goal = [saved, (aim == Aim::Ships).into(), rooms.len() as u32];
    let search = Search::of([&goal[..], &rooms, &weights].concat());
    let mut budget = search.budget(j.given);
    match packing::improve(&weights, &rooms, aim, saved, &mut budget) {
        Ok(None) => {}
        Ok(Some(plan)) => {
            let several_ports = plan.iter().flatten().min() != plan.iter().flatten().max();
            let (possible, plan) = (
                aim.worth_of(&weights, &plan),
                harbours.berths(j, ships, &plan),
            );
            let breach = match aim {
                Aim::Ships => Violation::TooFewSaved {
                    saved,
                    possible,
                    plan,
                },
                Aim::Strength => Violation::TooLittleSaved {
                    saved,
                    possible,
                    plan,
                },
            };
            j.illegal_by_each(
                breach,
                [
                    &|_| several_ports.then_some(Basis::OwnPortsAreHome {}),
                    &|j| allied(j, ships),
                ],
            );
        }
        Err(_) => {
            deactivation::referee_finds(j, search, Clause::ForcedDeactivation, best_plan, |limit| {
                Violation::FoundWasteful { limit }
            })
        }
    }
}

/// 11.24 has nobody pay for allies, so it is our reading that their ships share a player's fate.
fn allied(j: &Judge, ships: &[&Piece]) -> Option<Basis> {
    let allies = ships.iter().copied().filter(|ship| ship.nation.is_ally());
    Some(Basis::AlliedShipsCount {
        units: j.facts.any_names(allies)?,
    })
}
