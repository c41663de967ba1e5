//! The sieges, by hex. Every move asks about several hexes, and nearly none has a siege.

use alloc::collections::BTreeMap;
use alloc::collections::btree_map;

use crate::{Hex, Siege};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SiegeMap {
    sieges: BTreeMap<Hex, Siege>,
    /// The bit of each hex with a siege. A hex whose bit is clear needs no look-up.
    bits: u64,
}

fn bit(hex: Hex) -> u64 {
    1 << (((hex.code() * 40_503) >> 6) % 64)
}

impl SiegeMap {
    pub fn new(sieges: BTreeMap<Hex, Siege>) -> Self {
        let bits = sieges.keys().fold(0, |bits, &hex| bits | bit(hex));
        Self { sieges, bits }
    }

    #[inline]
    pub fn get(&self, hex: &Hex) -> Option<&Siege> {
        if self.bits & bit(*hex) == 0 {
            None
        } else {
            self.look_up(hex)
        }
    }

    #[inline(never)]
    fn look_up(&self, hex: &Hex) -> Option<&Siege> {
        self.sieges.get(hex)
    }

    #[inline]
    pub fn contains_key(&self, hex: &Hex) -> bool {
        self.get(hex).is_some()
    }

    pub fn insert(&mut self, hex: Hex, siege: Siege) {
        self.sieges.insert(hex, siege);
        self.bits |= bit(hex);
    }

    pub fn remove(&mut self, hex: &Hex) {
        self.sieges.remove(hex);
        *self = Self::new(core::mem::take(&mut self.sieges));
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Siege> {
        self.sieges.values_mut()
    }
}

impl core::ops::Deref for SiegeMap {
    type Target = BTreeMap<Hex, Siege>;

    fn deref(&self) -> &Self::Target {
        &self.sieges
    }
}

impl<'a> IntoIterator for &'a SiegeMap {
    type Item = (&'a Hex, &'a Siege);
    type IntoIter = btree_map::Iter<'a, Hex, Siege>;

    fn into_iter(self) -> Self::IntoIter {
        self.sieges.iter()
    }
}
