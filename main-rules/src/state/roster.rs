//! Finds a name's place in a list without comparing text.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::Name;

/// A list of names with a hash index.
#[derive(Clone, Debug)]
pub(crate) struct Roster {
    names: Vec<Name>,
    /// Open addressing, at most a quarter full. A slot holds a place in `names`, or `EMPTY`.
    slots: Vec<u32>,
}

const EMPTY: u32 = u32::MAX;

impl Roster {
    pub fn new(names: Vec<Name>) -> Self {
        let mut slots = vec![EMPTY; (names.len() * 4).next_power_of_two()];
        for (place, name) in (0..).zip(&names) {
            let free = probes(name, slots.len()).find(|&slot| slots.get(slot) == Some(&EMPTY));
            if let Some(slot) = free.and_then(|slot| slots.get_mut(slot)) {
                *slot = place;
            }
        }
        Self { names, slots }
    }

    /// Adds a name to a sorted roster, and gives its place.
    pub fn insert_in_order(&mut self, name: &Name) -> usize {
        let mut names = core::mem::take(&mut self.names);
        let place = names.partition_point(|other| other < name);
        names.insert(place, name.clone());
        *self = Self::new(names);
        place
    }

    #[inline]
    pub fn find(&self, name: &Name) -> Option<usize> {
        for slot in probes(name, self.slots.len()) {
            let place = *self.slots.get(slot)? as usize;
            if self.names.get(place)? == name {
                return Some(place);
            }
        }
        None
    }

    pub fn names(&self) -> &[Name] {
        &self.names
    }
}

fn probes(name: &Name, size: usize) -> impl Iterator<Item = usize> + use<> {
    let hash = name.cached_hash();
    let start = (hash ^ (hash >> 32)) as usize;
    (0..size).map(move |step| start.wrapping_add(step) & (size - 1))
}

impl PartialEq for Roster {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
    }
}

impl Eq for Roster {}

impl Hash for Roster {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Games that are compared nearly always share their names, so the count is enough.
        self.names.len().hash(state);
    }
}
