//! Victuals and munitions: table 11.6, 12.12, 13.21, 13.22, 13.26 and 13.34.

use alloc::collections::BTreeSet;

use core::cell::LazyCell;

use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::questions;
use crate::sheet::figures;
use crate::state::{Event, Holder, Lookup, Piece, State, includes};
use crate::{
    Basis, Clause, CombinedStores, Effect, Fault, Name, Need, Purpose, Store, Stores, Terrain,
    Unfitness, Violation,
};

pub(crate) const STORES: [Store; 2] = [Store::Victuals, Store::Munitions];

/// A level of stores, which is asked for if it is unknown.
pub(crate) fn known(j: &mut Judge, holder: Holder, store: Store, clause: Clause) -> Option<u16> {
    let facts = j.facts;
    j.known(j.given.stores(holder, store, clause), || {
        facts.need_of_stores(holder, store, clause)
    })
}

/// A level of stores that a step only reports, or passes on.
pub(crate) fn level(given: Lookup, holder: Holder, store: Store) -> Option<u16> {
    given.stores(holder, store, Clause::FleetVictualsRow)
}

pub(crate) fn levels(given: Lookup, holder: Holder) -> Stores {
    let [victuals, munitions] = STORES.map(|store| level(given, holder, store));
    Stores {
        victuals,
        munitions,
    }
}

pub(crate) fn set(j: &mut Judge, holder: Holder, store: Store, to: u16, purpose: Purpose) {
    let from = level(j.given, holder, store);
    j.emit(Event::Stores {
        holder,
        store,
        from,
        to,
        purpose,
    });
}

/// The fleet of this name, or else the ship of this name if it is in no fleet.
pub(crate) fn holder(j: &mut Judge, state: &State, name: &Name) -> Flow<Holder> {
    if let Some(id) = j.facts.fleets.find(name) {
        return Some(Holder::Fleet(id));
    }
    match j
        .facts
        .counters
        .find(name)
        .map(|id| state.piece(id))
        .filter(|unit| unit.is_ship())
    {
        Some(ship) if ship.fleet.is_some() => j.unfit(ship, Unfitness::InFleet),
        Some(ship) => Some(ship.holder()),
        None => j.fail(Fault::NoSuchFleet {
            fleet: name.clone(),
        }),
    }
}

/// What sets the victuals that a fleet spends.
#[derive(Clone, Copy)]
enum Rate {
    AtSea,
    OnCoast,
    /// No clause speaks of a fleet with no deep-draft ship.
    Shallow,
}

/// 13.21 and 13.22: a fleet spends just the victuals that are due.
pub(crate) fn spend_victuals(
    j: &mut Judge,
    name: &Name,
    holder: Holder,
    ships: &[&Piece],
    offered: Option<u16>,
) -> Flow {
    let (rate, due) = victuals_due(j, ships)?;
    let clause = match rate {
        Rate::OnCoast => Clause::VictualsOnCoast,
        Rate::AtSea | Rate::Shallow => Clause::VictualsAtSea,
    };
    match rate {
        Rate::Shallow => j.say(Effect::GivenVictuals {
            fleet: name.clone(),
            points: due,
        }),
        Rate::AtSea | Rate::OnCoast => j.cite(clause),
    }
    let basis = |j: &Judge| match rate {
        Rate::AtSea => {
            let mut hexes = ships
                .iter()
                .filter(|ship| ship.is_deep())
                .filter_map(|ship| ship.hex());
            hexes
                .any(|hex| j.given.terrain(hex, clause) != Some(Terrain::Sea))
                .then(|| Basis::OneShipAtSea {
                    fleet: name.clone(),
                })
        }
        Rate::OnCoast => (due != figures::VICTUALS_AT_SEA).then_some(Basis::CoastHasItsOwnRate {}),
        Rate::Shallow => None,
    };
    j.legal_by(basis);
    if let Some(offered) = offered.filter(|&offered| offered != due) {
        let fleet = name.clone();
        match rate {
            Rate::AtSea => j.illegal_by(
                Violation::WrongVictualsAtSea {
                    fleet,
                    due,
                    offered,
                },
                basis,
            ),
            Rate::OnCoast => j.illegal_by(
                Violation::WrongVictualsOnCoast {
                    fleet,
                    due,
                    offered,
                },
                basis,
            ),
            Rate::Shallow => j.invalid(Fault::WrongVictuals {
                fleet,
                due,
                offered,
            }),
        }
    }
    let held = known(j, holder, Store::Victuals, clause)?;
    if let Some(left) = held.checked_sub(due) {
        set(j, holder, Store::Victuals, left, Purpose::Victualling);
    } else {
        let fleet = name.clone();
        match rate {
            Rate::AtSea => j.illegal_by(Violation::NoVictualsAtSea { fleet, due, held }, basis),
            Rate::OnCoast => j.illegal_by(Violation::NoVictualsOnCoast { fleet, due, held }, basis),
            Rate::Shallow => j.invalid(Fault::NoVictuals { fleet, due, held }),
        }
    }
    Some(())
}

/// 13.22: the rate that a fleet's deep-draft ships set, and its points.
fn victuals_due(j: &mut Judge, ships: &[&Piece]) -> Option<(Rate, u16)> {
    let (given, clause) = (j.given, Clause::VictualsAtSea);
    let hexes = ships
        .iter()
        .filter(|ship| ship.is_deep())
        .filter_map(|ship| ship.hex());
    let deep_draft = hexes.clone().next().is_some();
    let at_sea = hexes
        .clone()
        .any(|hex| given.terrain(hex, clause) == Some(Terrain::Sea));
    let uncharted = hexes.filter(|&hex| !at_sea && given.terrain(hex, clause).is_none());
    let (rate, rulebook_points) = match (deep_draft, at_sea) {
        (false, _) => (Rate::Shallow, given.victuals().shallow),
        (true, false) => (Rate::OnCoast, given.victuals().coastal),
        (true, true) => (Rate::AtSea, None),
    };
    let at_sea = uncharted.clone().next().is_none().then_some(at_sea);
    match questions::victuals_due(deep_draft, at_sea, rulebook_points) {
        Ok(due) => return Some((rate, due.value.points)),
        Err(_) if at_sea.is_none() => {
            uncharted.for_each(|hex| j.ask(Need::Terrain { hex, clause }))
        }
        Err(_) if deep_draft => j.ask(Need::CoastalVictuals {}),
        Err(_) => j.ask(Need::ShallowVictuals {}),
    }
    None
}

/// 13.26 and 13.34: stores go with the ship that holds them, or with a fleet's last ship.
/// `gone` is all that the step takes from the map, by de-activation or otherwise.
pub(crate) fn forfeit(j: &mut Judge, units: &[&Piece], gone: &[&Piece]) {
    let state = j.state;
    let kept = LazyCell::new(|| {
        let left = state
            .pieces()
            .filter(|ship| ship.hex().is_some() && !includes(gone, ship.id));
        left.filter_map(|ship| ship.fleet).collect::<BTreeSet<_>>()
    });
    for holder in units
        .iter()
        .filter(|unit| unit.is_ship())
        .map(|ship| ship.holder())
        .collect::<BTreeSet<_>>()
    {
        let stays = matches!(holder, Holder::Fleet(fleet) if kept.contains(&fleet));
        for (store, clause) in STORES
            .into_iter()
            .zip([Clause::VictualsForfeit, Clause::MunitionsForfeit])
        {
            let Some(points @ 1..) = j.given.stores(holder, store, clause) else {
                continue;
            };
            j.cite(clause);
            j.legal_by(|j| {
                stays.then(|| Basis::FleetKeepsItsLevel {
                    fleet: j.facts.holder_name(holder),
                    clause,
                })
            });
            if !stays {
                j.say(Effect::Forfeited {
                    fleet: j.facts.holder_name(holder),
                    store,
                    points,
                });
            }
        }
        if !stays {
            j.emit(Event::Emptied(holder));
        }
    }
}

/// 12.12: one store of the combined fleet. Whatever it hangs on is asked for.
pub(crate) fn combined(j: &mut Judge, fleets: [Holder; 2], store: Store) -> Option<u16> {
    let (clause, reading) = (Clause::CombiningFleets, j.readings.combined_stores);
    j.cite(clause);
    let level = questions::stores::combined_level(
        store,
        fleets.map(|fleet| levels(j.given, fleet)),
        reading,
    );
    let weighed = STORES
        .into_iter()
        .filter(|&other| other == store || reading == CombinedStores::PoorerFleet);
    for fleet in fleets.into_iter().filter(|_| level.is_none()) {
        weighed
            .clone()
            .for_each(|store| _ = known(j, fleet, store, clause));
    }
    level
}

/// 11.6: victuals are priced by the fleet, and troops aboard add nothing.
pub(crate) fn price(j: &mut Judge, ships: &[&Piece], victuals: u16) -> u64 {
    if victuals == 0 {
        return 0;
    }
    j.cite(Clause::FleetVictualsRow);
    let laden = j
        .state
        .pieces()
        .any(|unit| unit.carrier.is_some_and(|ship| includes(ships, ship)));
    j.cite_if(laden, Clause::CarriedTroopsRow);
    j.legal_by(|_| laden.then_some(Basis::TroopsEatFree {}));
    let price = j.known(j.given.victuals().price, || Need::VictualPrice {});
    price.map_or(0, u64::from) * u64::from(victuals)
}
