//! The steps on the Activation Tracks.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::rules::berths::Harbours;
use crate::rules::deactivation::Orders;

use crate::rules::judge::{Flow, Judge};
use crate::rules::transport::Stranded;
use crate::rules::{
    activation, bans, berths, breaking_off, deactivation, even_spread, forced_deactivation, land,
    money, overrun, owed_attack, stores, transport, treasure_fleet, wind, winter,
};
use crate::ruling::told::drop_repeats;
use crate::state::{Change, Id, Piece, Place};
use crate::{Bond, Fault, Hex, Name, Omission, Purpose, Side, Site, Unfitness};

pub(super) fn build(
    j: &mut Judge,
    names: &[Name],
    track: &Site,
    r#box: Option<u8>,
    cost: u32,
) -> Flow {
    let (units, slot) = (j.units(names), j.slot(track));
    let (units, slot) = (units?, slot?);
    let side = j.shared(&units, Bond::Side, Piece::side)?;
    j.each(
        &units,
        |unit| matches!(unit.place, Place::OutOfPlay | Place::Eliminated),
        Unfitness::AlreadyInPlay,
    )?;
    j.not_the_enemys(slot, side);
    activation::has_box(j, slot, r#box.unwrap_or(1));
    activation::start_under_siege(j, side, slot);
    for unit in units.iter().filter(|unit| unit.place == Place::Eliminated) {
        activation::raise_again(j, unit);
    }
    j.change(units.iter().copied(), Change::Built { slot, r#box });
    if units.iter().any(|unit| unit.is_ship()) {
        activation::takes_ships(j, slot);
        treasure_fleet::never_built(j, &units, track);
        berths::within_value(j, slot, &units, berths::weight(&units));
        winter::start_ships(j, side, track);
    }
    money::pay(j, side, cost.into(), Purpose::Activation);
    Some(())
}

/// The one track, and side, of units that are all on a track.
fn track_of(j: &mut Judge, units: &[&Piece]) -> Flow<(Id, Side)> {
    j.each(units, |unit| unit.slot().is_some(), Unfitness::NotOnTrack)?;
    Some((
        j.shared(units, Bond::Track, Piece::slot)??,
        j.shared(units, Bond::Side, Piece::side)?,
    ))
}

pub(super) fn advance(j: &mut Judge, names: &[Name], r#box: u8, cost: u32) -> Flow {
    let units = j.units(names)?;
    let units = activation::not_lost_for_good(j, units)?;
    let (slot, side) = track_of(j, &units)?;
    let there =
        |unit: &Piece| matches!(unit.place, Place::Track { r#box: Some(at), .. } if at == r#box);
    j.each(&units, |unit| !there(unit), Unfitness::AlreadyInBox)?;
    activation::has_box(j, slot, r#box);
    activation::advance_under_siege(j, slot);
    winter::allows(j);
    j.change(units, Change::Advanced { slot, r#box });
    money::pay(j, side, cost.into(), Purpose::Activation);
    Some(())
}

pub(super) fn activate(j: &mut Judge, names: &[Name], hex: Option<Hex>, cost: u32) -> Flow {
    let units = j.units(names)?;
    let units = activation::not_lost_for_good(j, units)?;
    let (slot, side) = track_of(j, &units)?;
    winter::activate(j, &units);
    if let Some(hex) = activation::activation_hex(j, slot, side, hex) {
        let mut arms: Vec<_> = units.iter().map(|unit| unit.kind.arm()).collect();
        drop_repeats(&mut arms);
        for arm in arms {
            bans::on_entry(j, side, arm, hex);
        }
        land::activate(j, &units, slot, hex);
        activation::under_siege(j, side, hex);
        j.change(units, Change::Activated(hex));
    }
    money::pay(j, side, cost.into(), Purpose::Activation);
    Some(())
}

pub(super) fn deactivate(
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
        None if forced && units.is_empty() => {
            return j.fail(Fault::Empty {
                missing: Omission::Side,
            });
        }
        None => j.shared(&units, Bond::Side, Piece::side)?,
    };
    deactivation::not_besieged(j, side, &units, &orders);
    wind::must_roll_first(j, &units);
    if forced {
        return forced_deactivation::rule(j, side, &units, &orders, best_plan);
    }
    owed_attack::stay_put(j, &units);
    breaking_off::not_by_track(j, &units);
    deactivation::from_afar(j, &orders);
    for (&slot, units) in &orders {
        deactivation::track_is_open(j, side, slot, units);
    }
    let harbours = Harbours::new(j, side, berths::is_open_port, &orders);
    harbours.ask_values(j, |slot| {
        orders
            .get(&slot)
            .is_some_and(|units| berths::weight(units) > 0)
    });
    even_spread::barred_ports(j, &harbours);
    if harbours.ports.iter().any(berths::Port::is_overfilled) {
        even_spread::rule(j, side, &harbours, best_plan);
    }
    deactivation::lay_up(j, &orders, &harbours);
    stores::forfeit(j, &units, &units);
    transport::keep_afloat(j, Stranded::Refused);
    Some(())
}

pub(super) fn overrun(j: &mut Judge, track: &Site) -> Flow {
    let slot = j.slot(track)?;
    overrun::claim(j, slot)
}
