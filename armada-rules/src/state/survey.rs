//! The facts that the caller gave. The rules read them only through a `Lookup`.

use alloc::vec::Vec;

use crate::state::{Slot, Table};
use crate::{City, Given, Hex, Region, Terrain};

#[derive(Clone, Debug)]
pub(crate) struct Survey {
    pub given: Given,
    /// One entry for every hex.
    land: Vec<Land>,
    /// The city of each slot that has one.
    pub(super) cities: Vec<Option<City>>,
}

/// What is given of a hex, in any of the ways that there are to give it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Land {
    pub terrain: Option<Terrain>,
    pub region: Option<Region>,
}

impl Survey {
    pub fn new(given: Given, slots: &Table<Slot>) -> Self {
        let city = |slot: &Slot| {
            let city = given.cities.get(&slot.site)?;
            // 15.31 calls its four cities ports.
            let port = city.port || slot.site.is_winter_yard();
            Some(City { port, ..*city })
        };
        let cities: Vec<_> = slots.iter().map(|(_, slot)| city(slot)).collect();
        let other = Land {
            terrain: given.other_terrain,
            region: None,
        };
        // Unlike `vec!`, this is quick in a debug build too.
        let mut land = [other].repeat(Hex::COUNT);
        let rim = (0..100).flat_map(|at| [Hex::printed(0, at), Hex::printed(at, 0)]);
        let no_other = rim.filter(|&hex| is_on_rim(&given, hex));
        for hex in no_other.chain(cities.iter().flatten().map(|city| city.hex)) {
            if let Some(land) = land.get_mut(hex.index()) {
                land.terrain = None;
            }
        }
        for (hex, known) in &given.hexes {
            if let Some(land) = land.get_mut(hex.index()) {
                (land.terrain, land.region) = (known.terrain.or(land.terrain), known.region);
            }
        }
        for port in cities.iter().flatten().filter(|city| city.port) {
            if let Some(land) = land.get_mut(port.hex.index()) {
                land.terrain = Some(Terrain::Coastal);
            }
        }
        Self {
            given,
            land,
            cities,
        }
    }

    #[inline]
    pub(super) fn land(&self, hex: Hex) -> Land {
        self.land.get(hex.index()).copied().unwrap_or_default()
    }
}

/// Whether a hex comes before 0101, where a map's numbers begin.
pub(super) fn is_on_rim(given: &Given, hex: Hex) -> bool {
    hex.row() == 0 || (hex.column() == 0 && given.west_edge != Some(0))
}
