//! Rows that are found by a private id or by name.

use alloc::vec;
use alloc::vec::Vec;

use crate::Name;

/// The most units, fleets or slots that a game holds.
pub const MAX_PIECES: usize = 5_000;

/// A row's number. Rows are in order of their names.
pub(crate) type Id = u16;

/// No row.
pub(crate) const NO_ID: Id = Id::MAX;

#[derive(Debug)]
pub(crate) struct Table<T> {
    rows: Vec<(Name, T)>,
    /// Open addressing on the names' hashes, at most half full.
    index: Vec<Id>,
    /// Stands in for a row that does not exist, so that no look-up can panic.
    blank: (Name, T),
}

impl<T: Default> Table<T> {
    pub fn new(rows: Vec<(Name, T)>) -> Self {
        let mut index = vec![NO_ID; (rows.len() * 2).next_power_of_two()];
        for (id, (name, _)) in (0..NO_ID).zip(&rows) {
            let free = probes(name, index.len()).find(|&at| index.get(at) == Some(&NO_ID));
            if let Some(cell) = free.and_then(|at| index.get_mut(at)) {
                *cell = id;
            }
        }
        Self {
            rows,
            index,
            blank: (Name::new(""), T::default()),
        }
    }
}

impl<T> Table<T> {
    #[inline]
    pub fn find(&self, name: &Name) -> Option<Id> {
        for at in probes(name, self.index.len()) {
            let id = *self.index.get(at)?;
            if same(&self.rows.get(usize::from(id))?.0, name) {
                return Some(id);
            }
        }
        None
    }

    pub fn name(&self, id: Id) -> Name {
        self.row(id).0.clone()
    }

    pub fn get(&self, id: Id) -> &T {
        &self.row(id).1
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        (0..NO_ID).zip(self.rows.iter().map(|(_, row)| row))
    }

    fn row(&self, id: Id) -> &(Name, T) {
        self.rows.get(usize::from(id)).unwrap_or(&self.blank)
    }
}

/// Compares names of up to 16 bytes by their two ends, which is quicker than a call to compare bytes.
#[inline]
fn same(a: &Name, b: &Name) -> bool {
    fn ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    if a.cached_hash() != b.cached_hash() {
        return false;
    }
    let (a, b) = (a.as_str().as_bytes(), b.as_str().as_bytes());
    a.len() == b.len()
        && match a.len() {
            4..8 => ends::<4>(a, b),
            8..=16 => ends::<8>(a, b),
            _ => a == b,
        }
}

fn probes(name: &Name, size: usize) -> impl Iterator<Item = usize> + use<> {
    let hash = name.cached_hash();
    let start = (hash ^ (hash >> 32)) as usize;
    (0..size).map(move |step| start.wrapping_add(step) & (size - 1))
}
