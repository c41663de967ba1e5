//! Rows that are found by a private id or by name.

use alloc::vec::Vec;

use crate::Name;
use crate::state::Index;

/// The most units, fleets or slots that a game holds.
pub const MAX_PIECES: usize = 5_000;

/// A row's number. Rows are in order of their names.
pub(crate) type Id = u16;

/// No row.
pub(crate) const NO_ID: Id = Id::MAX;

#[derive(Clone, Debug)]
pub(crate) struct Table<T> {
    index: Index,
    rows: Vec<T>,
    /// Stands in for a row that does not exist, so that no look-up can panic.
    blank: T,
}

impl<T: Default> Table<T> {
    pub fn new(rows: Vec<(Name, T)>) -> Self {
        let (names, rows): (Vec<_>, _) = rows.into_iter().unzip();
        Self {
            index: names.into_iter().collect(),
            rows,
            blank: T::default(),
        }
    }
}

impl<T> Table<T> {
    #[inline]
    pub fn find(&self, name: &Name) -> Option<Id> {
        self.index.find(name).map(|place| place as Id)
    }

    #[inline]
    pub fn name(&self, id: Id) -> Name {
        self.index
            .names()
            .get(usize::from(id))
            .map_or_else(|| Name::new(""), Name::clone)
    }

    #[inline]
    pub fn get(&self, id: Id) -> &T {
        self.rows.get(usize::from(id)).unwrap_or(&self.blank)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        (0..NO_ID).zip(&self.rows)
    }
}
