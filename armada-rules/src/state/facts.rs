//! What no rule changes in a game: the counters, and where the cities are.

use alloc::vec::Vec;

use crate::state::{Holder, Id, Piece, Table};
use crate::{Clause, Hex, List, LostStep, Name, Need, Site, Store};

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub counters: Table<Counter>,
    pub fleets: Table<()>,
    pub slots: Table<Slot>,
    /// One entry for every hex.
    pub ground: Vec<Ground>,
    /// The Netherlands slots whose lists of hexes are not given.
    pub unlisted: Vec<Id>,
}

/// What is printed on a counter.
#[derive(Clone, Debug, Default)]
pub(crate) struct Counter {
    /// Every step, full strength first.
    pub steps: Vec<LostStep>,
    pub stripes: Option<u8>,
    pub upkeep: Option<u16>,
    pub treasure_fleet: bool,
}

/// A slot of the Activation Tracks.
#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub site: Site,
    /// Its hex, if it is a city.
    pub city: Option<Hex>,
    /// Where its units may appear, if that is given.
    pub hexes: Option<Vec<Hex>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ground {
    pub city: Option<Id>,
    /// Whether 9.12 depends on who holds it.
    pub guards_track: bool,
}

impl Default for Slot {
    fn default() -> Self {
        Self {
            site: Site::new(""),
            city: None,
            hexes: None,
        }
    }
}

impl Slot {
    pub fn is_netherlands(&self) -> bool {
        Site::NETHERLANDS.contains(&self.site.as_str())
    }
}

impl Facts {
    #[inline]
    pub fn ground(&self, hex: Hex) -> Ground {
        self.ground.get(hex.index()).copied().unwrap_or_default()
    }

    pub fn site(&self, slot: Id) -> Site {
        self.slots.get(slot).site.clone()
    }

    pub fn name(&self, piece: &Piece) -> Name {
        self.counters.name(piece.id)
    }

    pub fn names<'a>(&self, pieces: impl IntoIterator<Item = &'a Piece>) -> List<Name> {
        pieces.into_iter().map(|piece| self.name(piece)).collect()
    }

    /// A counter's figures when it has lost so many steps; `None` once it has none left.
    pub fn step(&self, unit: Id, lost: usize) -> Option<LostStep> {
        self.counters.get(unit).steps.get(lost).copied()
    }

    /// The names of some pieces, if there are any.
    pub fn any_names<'a>(&self, pieces: impl IntoIterator<Item = &'a Piece>) -> Option<List<Name>> {
        Some(self.names(pieces)).filter(|names| !names.is_empty())
    }

    /// A unit as it would be with no step lost.
    pub fn at_full_strength(&self, unit: &Piece) -> Piece {
        Piece {
            lost: 0,
            strength: self.step(unit.id, 0).unwrap_or_default().strength,
            ..*unit
        }
    }

    pub fn need_of_stores(&self, holder: Holder, store: Store, clause: Clause) -> Need {
        let name = self.holder_name(holder);
        match holder {
            Holder::Fleet(_) => Need::FleetStores {
                fleet: name,
                store,
                clause,
            },
            Holder::Ship(_) => Need::ShipStores {
                ship: name,
                store,
                clause,
            },
        }
    }

    pub fn holder_name(&self, holder: Holder) -> Name {
        match holder {
            Holder::Fleet(id) => self.fleets.name(id),
            Holder::Ship(id) => self.counters.name(id),
        }
    }
}
