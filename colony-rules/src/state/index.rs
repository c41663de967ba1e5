//! Finds a name's place in a list without comparing it with every other.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use hashbrown::HashTable;

use crate::Name;

/// Different names, in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    names: Vec<Name>,
    places: HashTable<usize>,
}

impl Index {
    /// The place of a name, which is added at the end if it is new.
    pub fn insert(&mut self, name: Name) -> usize {
        self.find(&name).unwrap_or_else(|| {
            let (hash, place) = (name.cached_hash(), self.names.len());
            self.names.push(name);
            let rehash = |&at: &usize| self.names.get(at).map_or(0, Name::cached_hash);
            self.places.insert_unique(hash, place, rehash);
            place
        })
    }

    #[inline]
    pub fn find(&self, name: &Name) -> Option<usize> {
        let is_it = |&at: &usize| self.names.get(at) == Some(name);
        self.places.find(name.cached_hash(), is_it).copied()
    }

    #[inline]
    pub fn names(&self) -> &[Name] {
        &self.names
    }
}

impl FromIterator<Name> for Index {
    fn from_iter<I: IntoIterator<Item = Name>>(names: I) -> Self {
        let mut index = Self::default();
        for name in names {
            index.insert(name);
        }
        index
    }
}

impl PartialEq for Index {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for Index {}

impl Hash for Index {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Games that are compared nearly always share their names, so the count is enough.
        self.names.len().hash(state);
    }
}
