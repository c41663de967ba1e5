//! The tiles of the Main, found by name and listed in name order.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::index::Index;
use crate::{Name, Tile};

/// Tiles keep the places in which they were added, so that a new one moves no other.
#[derive(Clone, Debug, Default)]
pub(super) struct Tiles {
    /// Clones share the names.
    names: Arc<Names>,
    tiles: Vec<Tile>,
}

#[derive(Clone, Debug, Default)]
struct Names {
    index: Index,
    /// Each name with its place, in name order.
    sorted: Vec<(Name, usize)>,
}

impl Tiles {
    #[inline]
    pub fn get(&self, name: &Name) -> Option<&Tile> {
        self.tiles.get(self.names.index.find(name)?)
    }

    pub fn get_mut(&mut self, name: &Name) -> Option<&mut Tile> {
        self.tiles.get_mut(self.names.index.find(name)?)
    }

    /// Adds a tile whose name is new.
    pub fn add(&mut self, name: Name, tile: Tile) {
        let Names { index, sorted } = Arc::make_mut(&mut self.names);
        let rank = sorted.partition_point(|(other, _)| *other < name);
        sorted.insert(rank, (name.clone(), index.insert(name)));
        self.tiles.push(tile);
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Tile)> {
        let sorted = self.names.sorted.iter();
        sorted.filter_map(|(name, place)| Some((name, self.tiles.get(*place)?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        self.tiles.iter_mut()
    }
}

impl FromIterator<(Name, Tile)> for Tiles {
    fn from_iter<I: IntoIterator<Item = (Name, Tile)>>(named: I) -> Self {
        let mut tiles = Self::default();
        named
            .into_iter()
            .for_each(|(name, tile)| tiles.add(name, tile));
        tiles
    }
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Tiles {}

impl Hash for Tiles {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|(_, tile)| tile.hash(state));
    }
}
