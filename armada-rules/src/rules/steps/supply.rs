//! The steps that spend ducats and stores, and the Treasure Fleet's entry.

use alloc::collections::{BTreeMap, BTreeSet};

use crate::rules::findings::Report;
use crate::rules::judge::{Flow, Judge};
use crate::rules::transport::Stranded;
use crate::rules::{
    activation, bans, berths, losses, money, owed_attack, sieges, stores, transport,
    treasure_fleet, winter,
};
use crate::state::{Change, Event, Group, Holder, Piece, Place};
use crate::{
    Arm, Basis, Bond, Effect, Fault, Hex, Name, Omission, Purpose, Quantity, Side, Store, Unfitness,
};

pub(super) fn maintain(j: &mut Judge, side: Side, names: Option<&[Name]>) -> Flow {
    let units = match names {
        Some([]) => {
            return j.fail(Fault::Empty {
                missing: Omission::Unit,
            });
        }
        Some(names) => j.units(names)?,
        None => money::on_map(j, side).collect(),
    };
    j.each(
        &units,
        |unit| unit.hex().is_some() || unit.slot().is_some(),
        Unfitness::NotInPlay,
    )?;
    money::upkeep(j, side, &units, names.is_some());
    Some(())
}

pub(super) fn remove_third(j: &mut Judge, side: Side, names: &[Name]) -> Flow {
    let units = j.units(names)?;
    j.on_map(&units)?;
    j.of_side(&units, side)?;
    j.each(&units, |unit| !unit.is_ship(), Unfitness::NotALandUnit)?;
    money::remove_third(j, side, &units);
    Some(())
}

pub(super) fn place_treasure_fleet(j: &mut Judge, name: &Name, hex: Hex) -> Flow {
    let fleet = j.unit(name)?;
    if !treasure_fleet::is_marked(j, fleet) {
        return j.unfit(fleet, Unfitness::NotTreasureFleet);
    }
    j.each(
        &[fleet],
        |unit| matches!(unit.place, Place::OutOfPlay | Place::Eliminated),
        Unfitness::AlreadyInPlay,
    )?;
    bans::on_entry(j, Side::Spanish, Arm::Ships, hex);
    treasure_fleet::on_the_west_edge(j, hex);
    treasure_fleet::in_season(j, fleet);
    if fleet.place == Place::Eliminated && fleet.nation.is_ally() {
        activation::raise_again(j, fleet);
    }
    j.change([fleet], Change::Placed(hex));
    sieges::arrive(j, Side::Spanish, [fleet].into_iter(), hex);
    Some(())
}

/// A fleet that has ships on the map.
struct Fleet<'a> {
    holder: Holder,
    side: Side,
    ships: Group<'a>,
}

fn fleet<'a>(j: &mut Judge<'a>, name: &Name) -> Flow<Fleet<'a>> {
    let holder = stores::holder(j, j.state, name)?;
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

pub(super) fn combine(j: &mut Judge, name: &Name, into: &Name) -> Flow {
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
    j.legal_by(|_| {
        let hexes: BTreeSet<_> = joined.ships.iter().map(|ship| ship.hex()).collect();
        let meet = joining.ships.iter().any(|ship| hexes.contains(&ship.hex()));
        (!meet).then_some(Basis::CombinedFromAfar {})
    });
    j.emit(Event::Emptied(joining.holder));
    j.change(joining.ships.iter().copied(), Change::JoinedFleet(id));
    for store in stores::STORES {
        let Some(points) = stores::combined(j, [joining.holder, joined.holder], store) else {
            continue;
        };
        if (store, points) == (Store::Munitions, 0) {
            let disarmed = joining.ships.iter().chain(&joined.ships).copied();
            owed_attack::must_attack_first(j, disarmed);
        }
        stores::set(j, joined.holder, store, points, Purpose::Combining);
    }
    Some(())
}

pub(super) fn victual(j: &mut Judge, name: &Name, offered: Option<u16>) -> Flow {
    let Fleet { holder, ships, .. } = fleet(j, name)?;
    stores::spend_victuals(j, name, holder, &ships, offered)
}

pub(super) fn purchase(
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
            missing: if victuals == 0 {
                Omission::Stores
            } else {
                Omission::Munitions
            },
        });
    }
    winter::allows(j);
    let cost = u64::from(munitions_cost) + stores::price(j, &ships, victuals);
    for (store, bought) in stores::STORES
        .into_iter()
        .zip([victuals, munitions])
        .filter(|&(_, bought)| bought > 0)
    {
        let held = stores::level(j.given, holder, store);
        match held.map(|held| held.checked_add(bought)) {
            Some(Some(points)) => stores::set(j, holder, store, points, Purpose::Purchase),
            Some(None) => j.invalid(Fault::TooLarge {
                quantity: Quantity::Stores,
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

/// Restores steps. The stronger unit must still fit its track (5.32) or its ships (6.33).
pub(super) fn repair(j: &mut Judge, names: &[Name], cost: u32) -> Flow {
    let tally = j.tally(names)?;
    let tally = activation::not_lost_for_good(j, tally)?;
    let side = j.shared(&tally, Bond::Side, Piece::side)?;
    j.each(
        &tally,
        |unit| unit.hex().is_some() || unit.slot().is_some(),
        Unfitness::NotInPlay,
    )?;
    winter::allows(j);
    let mut added = BTreeMap::<_, u32>::new();
    for (unit, steps) in losses::counted(&tally) {
        let Some(lost) = u8::try_from(steps)
            .ok()
            .and_then(|steps| unit.lost.checked_sub(steps))
        else {
            return j.unfit(unit, Unfitness::TooFewStepsLost);
        };
        let strength = j
            .facts
            .step(unit.id, lost.into())
            .unwrap_or_default()
            .strength;
        j.change([unit], Change::Repaired { lost, strength });
        if let Some(slot) = unit.slot() {
            *added.entry(slot).or_default() += berths::track_weight(&Piece { strength, ..*unit })
                .saturating_sub(berths::track_weight(unit));
        }
    }
    for (slot, points) in added {
        berths::within_value(j, slot, &[], points);
    }
    transport::keep_afloat(j, Stranded::Refused);
    money::pay(j, side, cost.into(), Purpose::Repairs);
    Some(())
}
