//! Knowing a search for a packing again, so that one which reached its bound is made only once.

use alloc::format;
use alloc::string::String;

use crate::Given;
use crate::packing::Budget;

/// A fingerprint of all the figures that a search starts from. Game files keep it.
#[derive(Clone, Copy)]
pub(crate) struct Search(u64);

impl Search {
    /// FNV-1a, which is the same on every machine.
    pub fn of(figures: impl IntoIterator<Item = u32>) -> Self {
        let bytes = figures.into_iter().flat_map(u32::to_le_bytes);
        Self(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }

    /// The work that it may do: none, if as much has failed before.
    pub fn budget(self, given: &Given) -> Budget {
        match given.searched.get(&self.key()) {
            Some(&spent) if spent >= limit(given) => Budget::new(Some(0)),
            _ => Budget::new(given.search_limit),
        }
    }

    /// Notes that it reached its bound.
    pub fn remember(self, given: &mut Given) {
        let limit = limit(given);
        let spent = given.searched.entry(self.key()).or_default();
        *spent = limit.max(*spent);
    }

    fn key(self) -> String {
        format!("{:016x}", self.0)
    }
}

/// The work that one ruling may spend on searching.
pub(crate) fn limit(given: &Given) -> u32 {
    Budget::new(given.search_limit).left()
}
