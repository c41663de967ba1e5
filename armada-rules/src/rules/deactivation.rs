//! De-activating: 5.32, 5.53 and 10.51. 5.54 is in `even_spread`, and 11.3 in `forced_deactivation`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::berths::{self, Harbours};
use super::transport::{self, Stranded};
use super::{activation, even_spread, forced_deactivation, owed_attack, stores, wind};
use crate::event::Change;
use crate::judge::{Flow, Group, Judge};
use crate::packing::Budget;
use crate::state::Piece;
use crate::table::Id;
use crate::{Clause, Effect, Fault, Name, Need, Side, Site, Violation};

/// The units that a step sends to each track.
pub(crate) type Orders<'a> = BTreeMap<Id, Group<'a>>;

pub(crate) fn deactivate(
    j: &mut Judge,
    ports: &BTreeMap<Site, Vec<Name>>,
    forced: bool,
    side: Option<Side>,
    best_plan: Option<bool>,
) -> Flow {
    let units = j.units(ports.values().flatten());
    let orders: Vec<_> = ports
        .iter()
        .map(|(site, names)| {
            Some((
                j.slot(site)?,
                j.tally(names.iter().filter(|_| units.is_some()))?,
            ))
        })
        .collect();
    let (units, mut orders) = (units?, orders.into_iter().collect::<Flow<Orders>>()?);
    orders.retain(|_, units| !units.is_empty());
    j.on_map(&units)?;
    let side = match side.filter(|_| forced || !units.is_empty()) {
        Some(side) => j.of_side(&units, side).map(|()| side)?,
        None if forced && units.is_empty() => return j.fail(Fault::Empty { what: "side" }),
        None => j.shared(&units, "side", Piece::side)?,
    };
    sieges(j, side, &units, &orders);
    wind::must_roll_first(j, &units);
    if forced {
        return forced_deactivation::rule(j, side, &units, &orders, best_plan);
    }
    owed_attack::stay_put(j, &units);
    for (&slot, units) in &orders {
        track_is_open(j, side, slot, units);
    }
    let harbours = Harbours::new(j, side, berths::is_open_port, &orders);
    harbours.ask_values(j, |slot| {
        orders
            .get(&slot)
            .is_some_and(|units| berths::weight(units) > 0)
    });
    if harbours.ports.iter().any(berths::Port::is_overfilled) {
        even_spread::rule(j, &harbours, best_plan);
    }
    lay_up(j, &orders, &harbours);
    stores::forfeit(j, &units, &units);
    transport::keep_afloat(j, Stranded::Refused);
    Some(())
}

/// 10.51: for the hexes where besieged units stand, and the cities where units go.
fn sieges(j: &mut Judge, side: Side, units: &[&Piece], orders: &Orders) {
    let besieged = units
        .iter()
        .filter(|unit| j.state.is_besieged(unit))
        .filter_map(|unit| unit.hex());
    let cities = orders
        .keys()
        .filter_map(|&slot| Some(j.world.slots.get(slot).city.as_ref()?.hex));
    for hex in besieged.chain(cities).collect::<BTreeSet<_>>() {
        activation::under_siege(j, side, hex);
    }
}

/// 5.53: ships need a friendly or occupied port.
fn track_is_open(j: &mut Judge, side: Side, slot: Id, units: &[&Piece]) {
    let site = j.world.site(slot);
    if !units.iter().any(|unit| unit.is_ship()) {
        if j.state.holder_of(slot) == Some(side.enemy()) {
            j.fault(Fault::EnemyCity {
                city: site,
                side: side.enemy(),
            });
        }
    } else if j.world.slots.get(slot).port().is_none() {
        j.breach(Violation::NotAPort { track: site });
    } else if berths::is_open_port(j, side, slot) {
        j.cite(Clause::DeactivationPorts);
    } else {
        j.breach(Violation::PortNotHeld { port: site, side });
    }
}

/// Moves the units to their tracks, and reports the ports' loads.
pub(crate) fn lay_up(j: &mut Judge, orders: &Orders, harbours: &Harbours) {
    let mut ports = harbours.ports.iter().peekable();
    for (&slot, units) in orders {
        while ports.next_if(|port| port.slot < slot).is_some() {}
        let port = ports.next_if(|port| port.slot == slot && !port.arrivals.is_empty());
        let surplus = port.map(|port| {
            port.arrivals
                .iter()
                .rev()
                .take(port.new_excess())
                .map(|ship| ship.id)
        });
        let surplus: BTreeSet<_> = surplus.into_iter().flatten().collect();
        for excess in [false, true] {
            let group = units
                .iter()
                .copied()
                .filter(|unit| surplus.contains(&unit.id) == excess);
            j.change(group, Change::Deactivated { slot, excess });
        }
        port.into_iter().for_each(|port| port.report(j));
    }
}

/// The work that one ruling may spend on searching.
pub(crate) fn budget(j: &Judge) -> Budget {
    Budget::new(j.world.given.search_limit)
}

/// The search reached its bound: the referee must find whether the plan is the best.
pub(crate) fn referee_finds(
    j: &mut Judge,
    clause: Clause,
    best_plan: Option<bool>,
    breach: fn(u32) -> Violation,
) {
    let limit = budget(j).left();
    match best_plan {
        Some(true) => j.say(Effect::PlanAccepted { limit }),
        Some(false) => j.breach(breach(limit)),
        None => j.need(Need::BestPlan { limit, clause }),
    }
}
