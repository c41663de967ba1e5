//! The facts of the rulebook, with the map indexed.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::index::Index;
use crate::{Given, Name};

#[derive(Debug)]
pub(crate) struct Facts {
    pub given: Given,
    /// The tiles that have a list of neighbours.
    mapped: Index,
    /// For each of them, in name order, the tiles that it lists or that list it.
    around: Vec<Index>,
}

impl Facts {
    pub fn new(given: Given) -> Self {
        let lists = &given.neighbours;
        let mut around: BTreeMap<_, BTreeSet<_>> = lists
            .iter()
            .map(|(tile, listed)| (tile, listed.iter().collect()))
            .collect();
        for (tile, listed) in lists {
            for other in listed {
                around
                    .entry(other)
                    .and_modify(|around| _ = around.insert(tile));
            }
        }
        let others = |(tile, around): (_, BTreeSet<_>)| {
            around
                .into_iter()
                .filter(|other| *other != tile)
                .cloned()
                .collect()
        };
        Self {
            mapped: lists.keys().cloned().collect(),
            around: around.into_iter().map(others).collect(),
            given,
        }
    }

    /// A tile's neighbours, if it has a list.
    pub fn around(&self, tile: &Name) -> Option<&[Name]> {
        self.listed(tile).map(Index::names)
    }

    fn listed(&self, tile: &Name) -> Option<&Index> {
        self.around.get(self.mapped.find(tile)?)
    }

    /// Two tiles are neighbours if either lists the other, or if neither has a list.
    pub fn adjacent(&self, one: &Name, other: &Name) -> bool {
        match self.listed(one) {
            Some(around) => around.find(other).is_some(),
            None => {
                one != other
                    && self
                        .listed(other)
                        .is_none_or(|around| around.find(one).is_some())
            }
        }
    }
}
