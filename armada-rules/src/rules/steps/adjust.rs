//! Events of the rulebook, which the caller enters as facts.

use alloc::collections::{BTreeMap, BTreeSet};

use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge, Preview};
use crate::rules::transport::Stranded;
use crate::rules::{activation, combat, losses, money, sieges, stores, transport, treasure_fleet};
use crate::state::{Change, Event, Group, Holder, Id, Piece, Place, State, includes};
use crate::{
    Bond, Cause, Effect, Fault, Hex, Manner, Name, Omission, Purpose, Quantity, Side, Site, Stores,
    Unfitness,
};

pub(super) fn reason(j: &mut Judge, reason: &str) {
    if reason.trim().is_empty() {
        j.invalid(Fault::Empty {
            missing: Omission::Reason,
        });
    }
    j.say(Effect::Adjusted {
        reason: reason.into(),
    });
}

pub(super) fn units(
    j: &mut Judge,
    place: &BTreeMap<Name, Hex>,
    track: &BTreeMap<Name, Site>,
    damage: &[Name],
    eliminate: &[Name],
    remove: &[Name],
) -> Flow {
    let leaving = || track.keys().chain(eliminate).chain(remove);
    let (named, damaged) = (j.units(place.keys().chain(leaving())), j.tally(damage));
    let (named, damaged, leaving) = (named?, damaged?, j.units(leaving())?);
    if named.is_empty() && damaged.is_empty() {
        return Some(());
    }
    j.each(
        &damaged,
        |unit| !includes(&leaving, unit.id),
        Unfitness::DamagedAndLeaving,
    )?;
    let in_play =
        |unit: &Piece| unit.hex().is_some() || unit.slot().is_some() || includes(&named, unit.id);
    j.each(&damaged, in_play, Unfitness::NotInPlay)?;

    let mut holds = holds(
        j.state,
        place.keys().filter_map(|name| j.facts.counters.find(name)),
        &named,
    );
    for (name, &hex) in place {
        let unit = j.unit(name)?;
        set_down(j, unit, hex, &holds.remove(&unit.id).unwrap_or_default());
    }
    for (name, site) in track {
        let (unit, slot) = (j.unit(name)?, j.slot(site)?);
        if unit.is_ship() {
            activation::takes_ships(j, slot);
        }
        j.change([unit], Change::Built { slot, r#box: None });
    }
    losses::take_steps(j, &damaged, Cause::Adjustment)?;
    let (eliminated, removed) = (j.units(eliminate)?, j.units(remove)?);
    j.each(
        &eliminated,
        |unit| unit.place != Place::Eliminated,
        Unfitness::AlreadyEliminated,
    )?;
    j.each(
        &removed,
        |unit| unit.place != Place::OutOfPlay,
        Unfitness::NotInPlay,
    )?;
    losses::eliminate(j, eliminated, Cause::Adjustment);
    treasure_fleet::leaves_play(j, &removed);
    j.change(removed, Change::Removed);
    transport::keep_afloat(j, Stranded::Lost);
    settle(j, &named, place.values().copied().collect());
    Some(())
}

/// The troops aboard each ship in the hexes of these units, but for those that the step itself names.
fn holds<'a>(
    state: &'a State,
    units: impl Iterator<Item = Id>,
    named: &[&Piece],
) -> BTreeMap<Id, Group<'a>> {
    let hexes: BTreeSet<_> = units.filter_map(|id| state.piece(id).hex()).collect();
    let mut holds = BTreeMap::<_, Group>::new();
    for troops in hexes.into_iter().flat_map(|hex| state.at(hex)) {
        if let Some(ship) = troops.carrier.filter(|_| !includes(named, troops.id)) {
            holds.entry(ship).or_default().push(troops);
        }
    }
    holds
}

/// Puts a unit in a hex, with the troops aboard it.
fn set_down(j: &mut Judge, unit: &Piece, hex: Hex, cargo: &[&Piece]) {
    if unit.hex() == Some(hex) && !unit.is_cargo() {
        return j.invalid(Fault::Unfit {
            unit: j.facts.name(unit),
            why: Unfitness::AlreadyInHex,
        });
    }
    j.passable(hex, unit.kind.arm());
    j.change([unit], Change::Placed(hex));
    if unit.marks.sighting.is_some() {
        j.change([unit], Change::Sighting(None));
    }
    if let Some(from) = unit.hex() {
        j.change(
            cargo.iter().copied(),
            Change::Moved {
                from,
                to: hex,
                manner: Manner::Carried,
            },
        );
    }
    if unit.hex() != Some(hex) || unit.relieving {
        sieges::arrive(
            j,
            unit.side(),
            [unit].into_iter().chain(cargo.iter().copied()),
            hex,
        );
    }
}

/// Judged on the result, so that one unit may take the place of another that the step removes.
fn settle(j: &mut Judge, named: &[&Piece], hexes: BTreeSet<Hex>) {
    let mut preview = Preview::new(j);
    let now = preview.now(j);
    for hex in hexes {
        let arrivals: Group = now
            .at(hex)
            .filter(|unit| includes(named, unit.id))
            .collect();
        combat::join_stack(j, now, &arrivals, hex);

        if let Some(arm) = now.opposed(hex).filter(|_| !now.is_shared(hex)) {
            j.invalid(Fault::Occupied { hex, arm });
        }
    }
}

pub(super) fn fleets(
    j: &mut Judge,
    detach: &[Name],
    attach: &BTreeMap<Name, Name>,
    levels: &BTreeMap<Name, Stores>,
) -> Flow {
    if detach.len() + attach.len() + levels.len() == 0 {
        return Some(());
    }
    let mut preview = Preview::new(j);
    let now = preview.now(j);
    let ships = j.units(detach.iter().chain(attach.keys()))?;
    j.each(
        &ships,
        |ship| ship.is_ship() && now.piece(ship.id).hex().is_some(),
        Unfitness::NotAShipOnMap,
    )?;
    for ship in j.units(detach)? {
        j.each(&[ship], |ship| ship.fleet.is_some(), Unfitness::InNoFleet)?;
        j.change(
            [ship],
            Change::LeftFleet(stores::levels(j.given.in_state(now), ship.holder())),
        );
    }
    for (name, fleet) in attach {
        let ship = j.unit(name)?;
        let id = j.facts.fleets.find(fleet).or_else(|| {
            j.fail(Fault::NoSuchFleet {
                fleet: fleet.clone(),
            })
        })?;
        j.change([ship], Change::JoinedFleet(id));
    }
    let now = preview.now(j);
    let mut flagships = BTreeMap::new();
    for (fleet, ship) in now.pieces().filter_map(|ship| Some((ship.fleet?, ship))) {
        let flagship = *flagships.entry(fleet).or_insert(ship);
        j.shared(&[flagship, ship], Bond::Side, Piece::side)?;
    }
    for (name, level) in levels {
        let holder = stores::holder(j, now, name)?;
        restock(j, now, holder, *level);
    }
    Some(())
}

fn restock(j: &mut Judge, now: &State, holder: Holder, level: Stores) {
    for store in stores::STORES {
        if let Some(to) = level.of(store) {
            j.emit(Event::Stores {
                holder,
                store,
                from: stores::level(j.given.in_state(now), holder, store),
                to,
                purpose: Purpose::Adjustment,
            });
        }
    }
}

pub(super) fn ducats(j: &mut Judge, changes: &BTreeMap<Side, i64>) {
    for (&side, &change) in changes {
        if change < 0 {
            money::pay(j, side, change.unsigned_abs(), Purpose::Adjustment);
        } else if let Ok(ducats) = u32::try_from(change) {
            let treasury = money::receive(j, side, ducats);
            j.say(Effect::Received {
                side,
                ducats,
                treasury,
            });
        } else {
            j.invalid(Fault::TooLarge {
                quantity: Quantity::Treasury,
                most: u32::MAX,
            });
        }
    }
}

pub(super) fn control(j: &mut Judge, cities: &BTreeMap<Site, Side>) -> Flow {
    for (city, &side) in cities {
        let (slot, _) = j.city(city)?;
        j.emit(Event::Control(slot, side));
    }
    Some(())
}
