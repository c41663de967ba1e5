//! Overfilling ports when there are too few: 5.54.

use alloc::vec;
use alloc::vec::Vec;

use super::berths::{Harbours, Port};
use super::findings::Report;
use super::judge::Judge;
use super::search::Search;
use super::{berths, deactivation};
use crate::packing::{Bound, Budget};
use crate::state::{Group, Piece};
use crate::{Basis, Berth, Clause, EvenSpread, List, Side, Site, Violation, packing};

/// Rules on a plan that overfills a port.
pub(crate) fn rule(j: &mut Judge, side: Side, harbours: &Harbours, best_plan: Option<bool>) {
    let search = search(j, &harbours.ports);
    let mut budget = search.budget(j.given);
    j.cite(Clause::TooFewPorts);
    let mut fits = room_for_all(j, harbours, |_| false, &mut budget);
    let is_recent = |ship: &Piece| ship.marks.just_deactivated;
    let mut berthed = harbours.ports.iter().flat_map(|port| &port.berthed);
    // Ports do not become too few because the phase's earlier ships were badly placed.
    let with_earlier = fits == Ok(None) && berthed.any(|ship| is_recent(ship));
    if with_earlier {
        fits = room_for_all(j, harbours, is_recent, &mut budget);
    }
    if let Ok(Some(plan)) = &fits {
        for port in harbours.ports.iter().filter(|port| port.is_overfilled()) {
            let breach = Violation::PortsSuffice {
                port: port.site.clone(),
                load: port.load(),
                value: port.value,
                with_barges: port.with_barges(),
                plan: plan.clone(),
                with_earlier,
            };
            j.illegal_by_each(
                breach,
                [
                    &|_| with_earlier.then_some(Basis::JudgedTogether {}),
                    &|j| {
                        plan.iter()
                            .find_map(|berth| only_occupied(j, side, &berth.port))
                    },
                    &|j| more_may_come(j, side, harbours),
                ],
            );
        }
        return;
    }
    if !harbours.unvalued.is_empty() {
        return harbours.ask_values(j, |_| true);
    }
    berths::no_other_ports(j, side);
    j.legal_by(|_| {
        let arriving: u32 = harbours
            .ports
            .iter()
            .map(|port| berths::weight(&port.arrivals))
            .sum();
        (arriving <= harbours.rooms().iter().sum()).then_some(Basis::NoArrangementFits {})
    });
    let even = match j.readings.even_spread {
        EvenSpread::Units => {
            by_units(j, side, &harbours.ports);
            Ok(())
        }
        EvenSpread::Points => by_points(j, &harbours.ports, &mut budget),
    };
    if fits.and(even).is_err() {
        deactivation::referee_finds(j, search, Clause::TooFewPorts, best_plan, |limit| {
            Violation::FoundUneven { limit }
        });
    }
    if harbours.any_shut {
        j.against_print(Clause::SiegeActivation);
    }
}

/// 5.54 speaks of the ports that a player owns.
fn only_occupied(j: &Judge, side: Side, port: &Site) -> Option<Basis> {
    let country = j.given.country(j.facts.slots.find(port.name())?);
    (country != Some(side)).then(|| Basis::OccupiedPortsCount { port: port.clone() })
}

/// Whether the ports would be too few for all of the side's ships.
fn more_may_come(j: &Judge, side: Side, harbours: &Harbours) -> Option<Basis> {
    let ships = j
        .state
        .pieces()
        .filter(|unit| unit.side() == side && unit.hex().is_some());
    let weight: u32 = ships.map(berths::track_weight).sum();
    (weight > harbours.rooms().iter().sum()).then_some(Basis::NoMoreShips {})
}

/// All that the searches of one ruling start from.
fn search(j: &Judge, ports: &[Port]) -> Search {
    let mut figures = vec![u32::from(j.readings.even_spread == EvenSpread::Points)];
    for port in ports {
        figures.extend([
            port.value.into(),
            port.berthed.len() as u32,
            port.arrivals.len() as u32,
        ]);
        for ship in port.berthed.iter().chain(&port.arrivals) {
            figures.extend([
                berths::track_weight(ship),
                ship.marks.just_deactivated.into(),
            ]);
        }
    }
    Search::of(figures)
}

/// A plan that overfills no port, for the arrivals and those berthed ships that may be placed anew.
fn room_for_all(
    j: &Judge,
    harbours: &Harbours,
    anew: fn(&Piece) -> bool,
    budget: &mut Budget,
) -> Result<Option<List<Berth>>, Bound> {
    let (mut ships, mut rooms) = (Group::new(), Vec::new());
    for port in &harbours.ports {
        let (moved, fixed): (Group, Group) =
            port.berthed.iter().copied().partition(|ship| anew(ship));
        ships.extend(moved.iter().chain(&port.arrivals).copied());
        rooms.push(u32::from(port.value).saturating_sub(berths::weight(&fixed)));
    }
    let plan = packing::fit_all(&berths::weights(&ships), &rooms, budget)?;
    Ok(plan.map(|plan| harbours.berths(j, &ships, &plan)))
}

/// No port that gains an excess ship ends more than one above any other, and none gains one that
/// another port's room would spare it.
fn by_units(j: &mut Judge, side: Side, ports: &[Port]) {
    let room_left = |port: &Port| u32::from(port.value).saturating_sub(port.load());
    let (Some(roomiest), Some(least)) = (
        ports.iter().max_by_key(|port| room_left(port)),
        ports.iter().min_by_key(|port| port.excess()),
    ) else {
        return;
    };
    let (room, fewest) = (room_left(roomiest), least.excess());
    for port in ports.iter().filter(|port| port.is_overfilled()) {
        let site = port.site.clone();
        if let Some(ship) = needlessly_there(port, room) {
            let (ship, other) = (j.facts.name(ship), roomiest.site.clone());
            let breach = Violation::RoomElsewhere {
                port: site,
                load: port.load(),
                value: port.value,
                ship,
                other,
            };
            j.illegal_by_each(
                breach,
                [&|_| Some(Basis::RoomBeforeExcess {}), &|j| {
                    only_occupied(j, side, &roomiest.site)
                }],
            );
        } else if port.excess() > fewest + 1 {
            let (excess, other_excess) = (port.excess() as u32, fewest as u32);
            let breach = Violation::UnevenShips {
                port: site,
                excess,
                other: least.site.clone(),
                other_excess,
            };
            let even_by_itself = || {
                ports
                    .iter()
                    .all(|other| port.new_excess() <= other.new_excess() + 1)
            };
            j.illegal_by_each(
                breach,
                [
                    &|_| even_by_itself().then_some(Basis::EarlierExcessCounts {}),
                    &|j| only_occupied(j, side, &least.site),
                ],
            );
        }
    }
}

/// The largest arrival that fits in so much room elsewhere, if the port would have less excess without it.
fn needlessly_there<'a>(port: &Port<'a>, room: u32) -> Option<&'a Piece> {
    let ship = *port
        .arrivals
        .iter()
        .rfind(|ship| berths::track_weight(ship) <= room)?;
    let others = port
        .arrivals
        .iter()
        .copied()
        .filter(|other| other.id != ship.id);
    (berths::left_over(others, port.room()) < port.new_excess()).then_some(ship)
}

/// No other plan spreads the excess points more evenly.
fn by_points(j: &mut Judge, ports: &[Port], budget: &mut Budget) -> Result<(), Bound> {
    let placed = ports.iter().enumerate().flat_map(|(at, port)| {
        port.arrivals
            .iter()
            .map(move |ship| (berths::track_weight(ship), at))
    });
    let (weights, plan): (Vec<_>, Vec<_>) = placed.unzip();
    let margins = ports
        .iter()
        .map(|port| port.figures().margin())
        .collect::<Vec<_>>();
    if let Some(evener) = packing::evener(&weights, &margins, &plan, budget)? {
        let excess = |plan: &[usize]| {
            packing::excesses(&weights, &margins, plan)
                .into_iter()
                .collect()
        };
        let ports = ports.iter().map(|port| port.site.clone()).collect();
        let breach = Violation::UnevenPoints {
            excess: excess(&plan),
            possible: excess(&evener),
            ports,
        };
        j.illegal_by(breach, |_| Some(Basis::LeastSquares {}));
    }
    Ok(())
}

/// 5.32 holds in a port that the side may not use too, unless 5.54 would have excused the excess.
pub(crate) fn barred_ports(j: &mut Judge, harbours: &Harbours) {
    for port in harbours.barred.iter().filter(|port| port.is_overfilled()) {
        let mut rooms: Vec<_> = harbours
            .ports
            .iter()
            .map(|open| u32::from(open.value).saturating_sub(open.load()))
            .collect();
        rooms.push(port.room());
        let fit = packing::fit_all(
            &berths::weights(&port.arrivals),
            &rooms,
            &mut deactivation::budget(j),
        );
        j.forbid(matches!(fit, Ok(Some(_))), || port.over_value());
    }
}
