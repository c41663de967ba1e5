//! De-activating: 5.32, 5.53 and 10.51. 5.54 is in `even_spread`, and 11.3 in `forced_deactivation`.

use alloc::collections::{BTreeMap, BTreeSet};

use super::berths::Harbours;
use super::findings::Report;
use super::judge::Judge;
use super::search::Search;
use super::{activation, berths};
use crate::packing::Budget;
use crate::state::{Change, Group, Id, Piece};
use crate::{Basis, Clause, Effect, Need, Side, Violation};

/// 10.51: for the hexes where besieged units stand, and the cities where units go.
pub(crate) fn not_besieged(j: &mut Judge, side: Side, units: &[&Piece], orders: &Orders) {
    let besieged = units
        .iter()
        .filter(|unit| j.state.is_besieged(unit))
        .filter_map(|unit| unit.hex());
    let cities = orders
        .keys()
        .filter_map(|&slot| j.facts.slots.get(slot).city);
    for hex in besieged.chain(cities).collect::<BTreeSet<_>>() {
        activation::under_siege(j, side, hex);
    }
}

/// 5.53: ships need a friendly or occupied port.
pub(crate) fn track_is_open(j: &mut Judge, side: Side, slot: Id, units: &[&Piece]) {
    if !units.iter().any(|unit| unit.is_ship()) {
        return j.not_the_enemys(slot, side);
    }
    let port = j.facts.site(slot);
    let Some(hex) = j.given.port_hex(slot) else {
        return j.illegal(Violation::NotAPort { track: port });
    };
    if berths::is_open_port(j, side, slot) {
        j.cite(Clause::DeactivationPorts);
    } else {
        j.illegal_by(
            Violation::PortNotHeld {
                port: port.clone(),
                side,
            },
            |j| {
                let present = j.given.holder(slot) == Some(side)
                    || j.state.at(hex).any(|unit| unit.side() == side);
                present.then_some(Basis::OnlyTroopsOccupy { port })
            },
        );
    }
}

/// 5.53 as amended does not say where ships must be.
pub(crate) fn from_afar(j: &mut Judge, orders: &Orders) {
    j.legal_by(|j| {
        let afar = orders.iter().flat_map(|(&slot, units)| {
            let hex = j.facts.slots.get(slot).city;
            units
                .iter()
                .copied()
                .filter(move |unit| unit.is_ship() && unit.hex() != hex)
        });
        Some(Basis::ReachUnchecked {
            units: j.facts.any_names(afar)?,
        })
    });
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
    Budget::new(Some(j.given.search_limit()))
}

/// The search reached its bound: the referee must find whether the plan is the best.
pub(crate) fn referee_finds(
    j: &mut Judge,
    search: Search,
    clause: Clause,
    best_plan: Option<bool>,
    breach: fn(u32) -> Violation,
) {
    // A breach that the search found on its way would be lost if it were not made again.
    j.at_bound = (!j.is_refused()).then_some(search);
    let limit = j.given.search_limit();
    match best_plan {
        Some(true) => j.say(Effect::PlanAccepted { limit }),
        Some(false) => j.illegal(breach(limit)),
        None => j.ask(Need::BestPlan { limit, clause }),
    }
}

/// The units that a step sends to each track.
pub(crate) type Orders<'a> = BTreeMap<Id, Group<'a>>;
