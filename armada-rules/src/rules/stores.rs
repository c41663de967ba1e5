//! Victuals and munitions: table 11.6, 12.12, 13.21, 13.22, 13.26 and 13.34.

use alloc::collections::BTreeSet;
use alloc::vec;
use core::cell::LazyCell;

use super::findings::Report;
use super::judge::{Flow, Judge};
use crate::sheet::figures;
use crate::state::{Event, Holder, Piece, State, includes};
use crate::{
    Basis, Clause, CombinedStores, Effect, Fault, Name, Need, Purpose, Store, Terrain, Unfitness,
    Violation,
};

pub(crate) const STORES: [Store; 2] = [Store::Victuals, Store::Munitions];

/// A level of stores, which is asked for if it is unknown.
pub(crate) fn known(j: &mut Judge, holder: Holder, store: Store, clause: Clause) -> Option<u16> {
    let facts = j.facts;
    j.known(j.state.stores(holder).of(store), || match holder {
        Holder::Fleet(id) => Need::FleetStores {
            fleet: facts.fleets.name(id),
            store,
            clause,
        },
        Holder::Ship(id) => Need::ShipStores {
            ship: facts.counters.name(id),
            store,
            clause,
        },
    })
}

pub(crate) fn set(j: &mut Judge, holder: Holder, store: Store, to: u16, purpose: Purpose) {
    let from = j.state.stores(holder).of(store);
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
                .any(|hex| j.facts.ground(hex).terrain != Some(Terrain::Sea))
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

/// 13.22: one point for the whole fleet if a deep-draft ship is at sea. Other cases are the base game's.
fn victuals_due(j: &mut Judge, ships: &[&Piece]) -> Option<(Rate, u16)> {
    let (facts, clause) = (j.facts, Clause::VictualsAtSea);
    let hexes = || {
        ships
            .iter()
            .filter(|ship| ship.is_deep())
            .filter_map(|ship| ship.hex())
    };
    if hexes().next().is_none() {
        return Some((
            Rate::Shallow,
            j.known(facts.given.victuals.shallow, || Need::ShallowVictuals {})?,
        ));
    }
    if hexes().any(|hex| facts.ground(hex).terrain == Some(Terrain::Sea)) {
        return Some((Rate::AtSea, figures::VICTUALS_AT_SEA));
    }
    let unknown = hexes().filter(|&hex| {
        j.known(facts.ground(hex).terrain, || Need::Terrain { hex, clause })
            .is_none()
    });
    if unknown.count() > 0 {
        return None;
    }
    Some((
        Rate::OnCoast,
        j.known(facts.given.victuals.coastal, || Need::CoastalVictuals {})?,
    ))
}

/// 13.26 and 13.34: stores go with the ship that holds them, or with a fleet's last ship.
/// `gone` is all that the step takes from the map, by de-activation or otherwise.
pub(crate) fn forfeit(j: &mut Judge, units: &[&Piece], gone: &[&Piece]) {
    let state = j.state;
    let kept = LazyCell::new(|| {
        let left = state
            .pieces()
            .filter(|ship| ship.hex().is_some() && !includes(gone, ship.id));
        let mut kept = vec![false; state.fleets.len()];
        for fleet in left.filter_map(|ship| ship.fleet) {
            if let Some(kept) = kept.get_mut(usize::from(fleet)) {
                *kept = true;
            }
        }
        kept
    });
    for holder in units
        .iter()
        .filter(|unit| unit.is_ship())
        .map(|ship| ship.holder())
        .collect::<BTreeSet<_>>()
    {
        let stays =
            matches!(holder, Holder::Fleet(fleet) if kept.get(usize::from(fleet)) == Some(&true));
        for (store, clause) in STORES
            .into_iter()
            .zip([Clause::VictualsForfeit, Clause::MunitionsForfeit])
        {
            let Some(points @ 1..) = state.stores(holder).of(store) else {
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

/// 12.12: the combined fleet has the lesser of each store, or those of the poorer fleet.
pub(crate) fn combined(j: &mut Judge, fleets: [Holder; 2], store: Store) -> Option<u16> {
    let clause = Clause::CombiningFleets;
    j.cite(clause);
    if j.readings.combined_stores == CombinedStores::PoorerFleet {
        let levels =
            fleets.map(|fleet| STORES.map(|store| known(j, fleet, store, clause).map(u32::from)));
        let [
            [Some(victuals), Some(munitions)],
            [Some(other_victuals), Some(other_munitions)],
        ] = levels
        else {
            return None;
        };
        let first_is_poorer =
            (victuals + munitions, victuals) <= (other_victuals + other_munitions, other_victuals);
        let [first, second] = fleets;
        return j
            .state
            .stores(if first_is_poorer { first } else { second })
            .of(store);
    }
    // Nothing is less than none, whatever the other fleet holds.
    if fleets
        .iter()
        .any(|&fleet| j.state.stores(fleet).of(store) == Some(0))
    {
        return Some(0);
    }
    fleets
        .map(|fleet| known(j, fleet, store, clause))
        .into_iter()
        .min()?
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
    let price = j.known(j.facts.given.victuals.price, || Need::VictualPrice {});
    price.map_or(0, u64::from) * u64::from(victuals)
}
