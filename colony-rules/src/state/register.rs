//! Pieces of one kind, found by name.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::index::Index;
use crate::Name;

/// A piece's place in its register. A name keeps its place for good.
pub(crate) type Id = usize;

/// The names are shared between clones of a game; only the `Copy` state is copied.
#[derive(Clone, Debug)]
pub(crate) struct Register<T> {
    index: Arc<Index>,
    slots: Vec<Option<T>>,
    len: usize,
}

impl<T> Default for Register<T> {
    fn default() -> Self {
        Self {
            index: Arc::default(),
            slots: Vec::new(),
            len: 0,
        }
    }
}

impl<T: Copy> Register<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn id(&self, name: &Name) -> Option<Id> {
        self.index.find(name)
    }

    pub fn name(&self, id: Id) -> Option<&Name> {
        self.index.names().get(id)
    }

    pub fn at(&self, id: Id) -> Option<T> {
        *self.slots.get(id)?
    }

    pub fn at_mut(&mut self, id: Id) -> Option<&mut T> {
        self.slots.get_mut(id)?.as_mut()
    }

    pub fn get(&self, name: &Name) -> Option<T> {
        self.at(self.id(name)?)
    }

    pub fn update(&mut self, name: &Name, change: impl FnOnce(&mut T)) {
        if let Some(piece) = self.id(name).and_then(|id| self.at_mut(id)) {
            change(piece);
        }
    }

    pub fn insert(&mut self, name: &Name, piece: T) -> Id {
        let id = self.id(name).unwrap_or_else(|| {
            self.slots.push(None);
            Arc::make_mut(&mut self.index).insert(name.clone())
        });
        if self
            .slots
            .get_mut(id)
            .is_some_and(|slot| slot.replace(piece).is_none())
        {
            self.len += 1;
        }
        id
    }

    pub fn remove(&mut self, name: &Name) -> Option<Id> {
        let id = self.id(name)?;
        self.slots.get_mut(id)?.take()?;
        self.len -= 1;
        Some(id)
    }

    /// In no order that a ruling may depend on: it differs once a position is loaded again.
    pub fn iter(&self) -> impl Iterator<Item = (&Name, T)> {
        let slots = self.index.names().iter().zip(&self.slots);
        slots.filter_map(|(name, slot)| Some((name, (*slot)?)))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().flatten()
    }
}

impl<T: Copy + PartialEq> PartialEq for Register<T> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len
            && self
                .iter()
                .all(|(name, piece)| other.get(name) == Some(piece))
    }
}

impl<T: Copy + Eq> Eq for Register<T> {}

/// A sum over the pieces, so that the order in which they were added does not matter.
impl<T: Copy + Hash> Hash for Register<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let each = self.iter().map(|(name, piece)| {
            let mut mixer = Mixer(name.cached_hash());
            piece.hash(&mut mixer);
            mixer.finish()
        });
        state.write_u64(each.fold(0, u64::wrapping_add));
    }
}

/// FNV-1a, carried on from a name's hash.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// FNV alone is nearly linear, so changes to two pieces could cancel in the sum.
    fn finish(&self) -> u64 {
        (self.0 ^ (self.0 >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
