//! The cities, the slots of the tracks, and the ground.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::Faults;
use crate::sheet::figures;
use crate::state::{Ground, Slot, Table};
use crate::{Arm, Clause, Fault, Given, Hex, Site, Terrain};

/// 5.1: a slot for each city and area. The areas that the errata name always have one.
pub(super) fn slots(faults: &mut Faults, given: &Given) -> Table<Slot> {
    let mut areas: BTreeMap<_, _> = Site::AREAS
        .iter()
        .map(|&area| (Site::new(area), None))
        .collect();
    for (site, area) in &given.areas {
        if area.hexes.as_ref().is_some_and(Vec::is_empty) {
            faults.add(
                format!("given.areas.{}.hexes", site.as_key()),
                Fault::AreaWithoutHexes { area: site.clone() },
            );
        }
        areas.insert(site.clone(), area.hexes.clone());
    }
    let mut slots = BTreeMap::new();
    for (site, mut hexes) in areas {
        for hexes in hexes.iter_mut() {
            hexes.sort_unstable();
            hexes.dedup();
        }
        slots.insert(
            site.name().clone(),
            Slot {
                site,
                city: None,
                hexes,
            },
        );
    }
    for (site, city) in &given.cities {
        let slot = Slot {
            site: site.clone(),
            city: Some(city.hex),
            hexes: Some(vec![city.hex]),
        };
        if slots.insert(site.name().clone(), slot).is_some() {
            let flaw = Fault::AreaAsCity { area: site.clone() };
            faults.add(format!("given.cities.{}", site.as_key()), flaw);
        }
    }
    Table::new(slots.into_iter().collect())
}

pub(super) fn ground(faults: &mut Faults, given: &Given, slots: &Table<Slot>) -> Vec<Ground> {
    // Unlike `vec!`, this is quick in a debug build too.
    let mut ground = [Ground::default()].repeat(Hex::COUNT);
    let mut update = |hex: Hex, change: &mut dyn FnMut(&mut Ground)| {
        ground.get_mut(hex.index()).map_or((), change)
    };

    update(figures::LORRAINE, &mut |ground| ground.guards_track = true);
    for (id, slot) in slots.iter() {
        for &hex in slot
            .hexes
            .iter()
            .flatten()
            .filter(|_| slot.is_netherlands())
        {
            update(hex, &mut |ground| ground.guards_track = true);
        }
        let Some(city) = given.cities.get(&slot.site) else {
            continue;
        };
        let key = || format!("given.cities.{}.hex", slot.site.as_key());
        let terrain = given.hexes.get(&city.hex).and_then(|known| known.terrain);
        let port = city.port || slot.site.is_winter_yard();
        if port && terrain.is_some_and(|terrain| terrain != Terrain::Coastal) {
            faults.cite(
                key(),
                Clause::Cities,
                Fault::PortNotCoastal {
                    port: slot.site.clone(),
                },
            );
        } else if terrain.is_some_and(|terrain| !terrain.admits(Arm::Troops)) {
            faults.add(
                key(),
                Fault::CityAtSea {
                    city: slot.site.clone(),
                },
            );
        }
        update(city.hex, &mut |ground| {
            if let Some(other) = ground.city.replace(id) {
                faults.add(
                    key(),
                    Fault::SharedHex {
                        city: slots.get(other).site.clone(),
                        other: slot.site.clone(),
                        hex: city.hex,
                    },
                );
            }
        });
    }
    ground
}
