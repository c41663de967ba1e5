//! Victuals and munitions: table 11.6, 12.12, 13.21, 13.22, 13.26 and 13.34.

use alloc::collections::BTreeSet;

use super::{money, owed_attack, winter};
use crate::event::{Change, Event};
use crate::judge::{Flow, Group, Judge, includes};
use crate::state::{Holder, Piece, State};
use crate::{Clause, Effect, Fault, Name, Need, Purpose, Side, Store, Terrain, Violation};

pub(crate) const STORES: [Store; 2] = [Store::Victuals, Store::Munitions];

/// A level of stores, which is asked for if it is unknown.
pub(crate) fn ask(j: &mut Judge, holder: Holder, store: Store, clause: Clause) -> Option<u16> {
    let world = j.world;
    j.ask(j.state.stores(holder).of(store), || match holder {
        Holder::Fleet(id) => Need::FleetStores {
            fleet: world.fleets.name(id),
            store,
            clause,
        },
        Holder::Ship(id) => Need::ShipStores {
            ship: world.counters.name(id),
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
    if let Some(id) = j.world.fleets.find(name) {
        return Some(Holder::Fleet(id));
    }
    match j
        .world
        .counters
        .find(name)
        .map(|id| state.piece(id))
        .filter(|unit| unit.is_ship())
    {
        Some(ship) if ship.fleet.is_some() => {
            j.unfit(ship, "is in a fleet, which holds its stores")
        }
        Some(ship) => Some(ship.holder()),
        None => j.fail(Fault::NoSuchFleet {
            fleet: name.clone(),
        }),
    }
}

/// A fleet that has ships on the map.
struct Fleet<'a> {
    holder: Holder,
    side: Side,
    ships: Group<'a>,
}

fn fleet<'a>(j: &mut Judge<'a>, name: &Name) -> Flow<Fleet<'a>> {
    let holder = holder(j, j.state, name)?;
    let ships = j.state.ships_of(holder);
    let side = ships.first().map(|ship| ship.side()).or_else(|| {
        j.fail(Fault::EmptyFleet {
            fleet: name.clone(),
        })
    })?;
    Some(Fleet {
        holder,
        side,
        ships,
    })
}

/// 12.12: the combined fleet has the lesser of each store.
pub(crate) fn combine(j: &mut Judge, name: &Name, into: &Name) -> Flow {
    let (joining, joined) = (fleet(j, name), fleet(j, into));
    let (joining, joined) = (joining?, joined?);
    let Holder::Fleet(id) = joined.holder else {
        return j.fail(Fault::NoSuchFleet {
            fleet: into.clone(),
        });
    };
    if joining.holder == joined.holder {
        return j.fail(Fault::SameFleet {
            fleet: name.clone(),
        });
    }
    j.of_side(&joining.ships, joined.side)?;
    let clause = Clause::CombiningFleets;
    j.cite(clause);
    j.emit(Event::Emptied(joining.holder));
    j.change(joining.ships.iter().copied(), Change::JoinedFleet(id));
    for store in STORES {
        let holders = [joining.holder, joined.holder];
        // Nothing is less than none, whatever the other fleet holds.
        let lesser = match holders
            .map(|holder| j.state.stores(holder).of(store))
            .contains(&Some(0))
        {
            true => Some(0),
            false => holders
                .map(|holder| ask(j, holder, store, clause))
                .into_iter()
                .min()
                .flatten(),
        };
        if (store, lesser) == (Store::Munitions, Some(0)) {
            let disarmed = joining.ships.iter().chain(&joined.ships).copied();
            owed_attack::must_attack_first(j, disarmed);
        }
        if let Some(points) = lesser {
            set(j, joined.holder, store, points, Purpose::Combining);
        }
    }
    Some(())
}

/// What sets the victuals that a fleet spends.
#[derive(Clone, Copy)]
enum Rate {
    AtSea,
    OnCoast,
    /// No clause speaks of a fleet with no deep-draft ship.
    Shallow,
}

pub(crate) fn victual(j: &mut Judge, name: &Name, offered: Option<u16>) -> Flow {
    let Fleet { holder, ships, .. } = fleet(j, name)?;
    let (rate, due) = victuals_due(j, &ships)?;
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
    if let Some(offered) = offered.filter(|&offered| offered != due) {
        let fleet = name.clone();
        match rate {
            Rate::AtSea => j.breach(Violation::WrongVictualsAtSea {
                fleet,
                due,
                offered,
            }),
            Rate::OnCoast => j.breach(Violation::WrongVictualsOnCoast {
                fleet,
                due,
                offered,
            }),
            Rate::Shallow => j.fault(Fault::WrongVictuals {
                fleet,
                due,
                offered,
            }),
        }
    }
    let held = ask(j, holder, Store::Victuals, clause)?;
    if let Some(left) = held.checked_sub(due) {
        set(j, holder, Store::Victuals, left, Purpose::Victualling);
    } else {
        let fleet = name.clone();
        match rate {
            Rate::AtSea => j.breach(Violation::NoVictualsAtSea { fleet, due, held }),
            Rate::OnCoast => j.breach(Violation::NoVictualsOnCoast { fleet, due, held }),
            Rate::Shallow => j.fault(Fault::NoVictuals { fleet, due, held }),
        }
    }
    Some(())
}

/// 13.22: one point for the whole fleet if a deep-draft ship is at sea. Other cases are the base game's.
fn victuals_due(j: &mut Judge, ships: &[&Piece]) -> Option<(Rate, u16)> {
    let (world, clause) = (j.world, Clause::VictualsAtSea);
    let hexes = || {
        ships
            .iter()
            .filter(|ship| ship.is_deep())
            .filter_map(|ship| ship.hex())
    };
    if hexes().next().is_none() {
        return Some((
            Rate::Shallow,
            j.ask(world.given.victuals.shallow, || Need::ShallowVictuals {})?,
        ));
    }
    if hexes().any(|hex| world.ground(hex).terrain == Some(Terrain::Sea)) {
        return Some((Rate::AtSea, 1));
    }
    let unknown = hexes().filter(|&hex| {
        j.ask(world.ground(hex).terrain, || Need::Terrain { hex, clause })
            .is_none()
    });
    if unknown.count() > 0 {
        return None;
    }
    Some((
        Rate::OnCoast,
        j.ask(world.given.victuals.coastal, || Need::CoastalVictuals {})?,
    ))
}

/// 11.6: victuals are priced by the fleet, and troops aboard add nothing.
pub(crate) fn purchase(
    j: &mut Judge,
    name: &Name,
    victuals: u16,
    munitions: u16,
    munitions_cost: u32,
) -> Flow {
    let Fleet {
        holder,
        side,
        ships,
    } = fleet(j, name)?;
    if munitions == 0 && (victuals == 0 || munitions_cost > 0) {
        return j.fail(Fault::Empty {
            what: if victuals == 0 {
                "stores to buy"
            } else {
                "munitions for that cost"
            },
        });
    }
    winter::allows(j);
    let mut cost = u64::from(munitions_cost);
    if victuals > 0 {
        j.cite(Clause::FleetVictualsRow);
        let laden = j
            .state
            .pieces()
            .any(|unit| unit.carrier.is_some_and(|ship| includes(&ships, ship)));
        j.cite_if(laden, Clause::CarriedTroopsRow);
        let price = j.ask(j.world.given.victuals.price, || Need::VictualPrice {});
        cost += price.map_or(0, u64::from) * u64::from(victuals);
    }
    for (store, bought) in STORES
        .into_iter()
        .zip([victuals, munitions])
        .filter(|&(_, bought)| bought > 0)
    {
        let held = j.state.stores(holder).of(store);
        match held.map(|held| held.checked_add(bought)) {
            Some(Some(points)) => set(j, holder, store, points, Purpose::Purchase),
            Some(None) => j.fault(Fault::TooLarge {
                what: "the stores",
                most: u16::MAX.into(),
            }),
            None => j.say(Effect::Bought {
                fleet: name.clone(),
                store,
                points: bought,
            }),
        }
    }
    money::pay(j, side, cost, Purpose::Purchase);
    Some(())
}

/// 13.26 and 13.34: stores go with the ship that holds them, or with a fleet's last ship.
/// `gone` is all that the step takes from the map, by de-activation or otherwise.
pub(crate) fn forfeit(j: &mut Judge, units: &[&Piece], gone: &[&Piece]) {
    let state = j.state;
    let kept: BTreeSet<_> = state
        .pieces()
        .filter(|ship| !includes(gone, ship.id))
        .filter_map(|ship| ship.fleet)
        .collect();
    for holder in units
        .iter()
        .filter(|unit| unit.is_ship())
        .map(|ship| ship.holder())
        .collect::<BTreeSet<_>>()
    {
        let stays = matches!(holder, Holder::Fleet(id) if kept.contains(&id));
        for (store, clause) in STORES
            .into_iter()
            .zip([Clause::VictualsForfeit, Clause::MunitionsForfeit])
        {
            let Some(points @ 1..) = state.stores(holder).of(store) else {
                continue;
            };
            j.cite(clause);
            if !stays {
                j.say(Effect::Forfeited {
                    fleet: j.world.holder_name(holder),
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
