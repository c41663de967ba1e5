//! Building, advancing and activating: 5.1, 5.25, 5.29, 5.32 and 10.51.

use super::{berths, money, movement, treasure_fleet, winter};
use crate::event::Change;
use crate::judge::{Flow, Judge};
use crate::state::{Piece, Place};
use crate::table::Id;
use crate::{Clause, Fault, Hex, Name, Need, Purpose, Side, SiegeActivation, Site, Violation};

pub(crate) fn build(
    j: &mut Judge,
    names: &[Name],
    track: &Site,
    r#box: Option<u8>,
    cost: u32,
) -> Flow {
    let (units, slot) = (j.units(names), j.slot(track));
    let (units, slot) = (units?, slot?);
    let side = j.shared(&units, "side", Piece::side)?;
    j.each(
        &units,
        |unit| matches!(unit.place, Place::OutOfPlay | Place::Eliminated),
        "is already in play",
    )?;
    if j.state.holder_of(slot) == Some(side.enemy()) {
        j.fault(Fault::EnemyCity {
            city: track.clone(),
            side: side.enemy(),
        });
    }
    has_box(j, slot, r#box.unwrap_or(1));
    for unit in units.iter().filter(|unit| unit.place == Place::Eliminated) {
        raise_again(j, unit);
    }
    j.change(units.iter().copied(), Change::Built { slot, r#box });
    if units.iter().any(|unit| unit.is_ship()) {
        takes_ships(j, slot);
        treasure_fleet::never_built(j, &units, track);
        berths::within_value(
            j,
            slot,
            &units,
            units.iter().map(|unit| unit.track_weight()).sum(),
        );
        winter::start_ships(j, side, track);
    }
    money::pay(j, side, cost.into(), Purpose::Activation);
    Some(())
}

/// The track of an inland city is no place for ships.
pub(crate) fn takes_ships(j: &mut Judge, slot: Id) {
    let slot = j.world.slots.get(slot);
    if slot.city.is_some() && slot.port().is_none() {
        j.fault(Fault::InlandTrack {
            track: slot.site.clone(),
        });
    }
}

/// 5.25: Spain's own units come back, and its allies do not.
fn raise_again(j: &mut Judge, unit: &Piece) {
    j.cite_if(unit.side() == Side::Spanish, Clause::Reactivation);
    if unit.nation.is_lost_for_good() {
        j.breach(Violation::AllyRaisedAgain {
            unit: j.world.name(unit),
            nation: unit.nation,
        });
    }
}

/// 5.1: a port's slot has four boxes, and any other has one.
fn has_box(j: &mut Judge, slot: Id, r#box: u8) {
    let slot = j.world.slots.get(slot);
    j.cite(Clause::Tracks);
    if !(1..=slot.boxes()).contains(&r#box) {
        j.breach(Violation::NoSuchBox {
            track: slot.site.clone(),
            r#box,
            boxes: slot.boxes(),
        });
    }
}

/// The one track, and side, of units that are all on a track.
fn track_of(j: &mut Judge, units: &[&Piece]) -> Flow<(Id, Side)> {
    j.each(units, |unit| unit.slot().is_some(), "is not on a track")?;
    Some((
        j.shared(units, "track", Piece::slot)??,
        j.shared(units, "side", Piece::side)?,
    ))
}

pub(crate) fn advance(j: &mut Judge, names: &[Name], r#box: u8, cost: u32) -> Flow {
    let units = j.units(names)?;
    let (slot, side) = track_of(j, &units)?;
    let there =
        |unit: &Piece| matches!(unit.place, Place::Track { r#box: Some(at), .. } if at == r#box);
    j.each(&units, |unit| !there(unit), "is already in that box")?;
    has_box(j, slot, r#box);
    let besieged = j
        .world
        .slots
        .get(slot)
        .city
        .as_ref()
        .is_some_and(|city| j.state.besieger(city.hex).is_some());
    j.cite_if(besieged, Clause::SiegeActivation);
    winter::allows(j);
    j.change(units, Change::Advanced { slot, r#box });
    money::pay(j, side, cost.into(), Purpose::Activation);
    Some(())
}

pub(crate) fn activate(j: &mut Judge, names: &[Name], hex: Option<Hex>, cost: u32) -> Flow {
    let units = j.units(names)?;
    let (slot, side) = track_of(j, &units)?;
    winter::activate(j, &units);
    if let Some(hex) = activation_hex(j, slot, hex) {
        for unit in &units {
            movement::open_to(j, side, unit.kind.arm(), hex);
        }
        under_siege(j, side, hex);
        j.change(units, Change::Activated(hex));
    }
    money::pay(j, side, cost.into(), Purpose::Activation);
    Some(())
}

/// 5.29: a city's units appear in it, and an area's in any hex on its list.
fn activation_hex(j: &mut Judge, slot: Id, chosen: Option<Hex>) -> Option<Hex> {
    let (slot, clause) = (j.world.slots.get(slot), Clause::ActivationHexes);
    let area = || slot.site.clone();
    j.cite(clause);
    let hexes = j.ask(slot.hexes.as_deref(), || Need::AreaHexes {
        area: area(),
        clause,
    });
    let only = hexes
        .filter(|hexes| hexes.len() == 1)
        .and_then(|hexes| hexes.first().copied());
    let hex = j.ask(chosen.or(only), || Need::ActivationHex { area: area() })?;
    if let Some(hexes) = hexes.filter(|hexes| !hexes.contains(&hex)) {
        j.breach(Violation::WrongActivationHex {
            track: area(),
            hex,
            hexes: hexes.iter().copied().collect(),
        });
        return None;
    }
    Some(hex)
}

/// Whether 10.51, as it is read, shuts a side's units in this hex off from the tracks.
pub(crate) fn is_shut(j: &Judge, side: Side, hex: Hex) -> bool {
    j.readings.siege_activation == SiegeActivation::Forbidden
        && j.state.besieger(hex) == Some(side.enemy())
}

/// 10.51 for units that activate or de-activate in this hex.
pub(crate) fn under_siege(j: &mut Judge, side: Side, hex: Hex) {
    j.cite_if(
        j.state.besieger(hex) == Some(side.enemy()),
        Clause::SiegeActivation,
    );
    if is_shut(j, side, hex) {
        j.breach(Violation::ActivationUnderSiege {
            hex,
            against_print: true,
        });
    }
}
