//! Knowing a search for a packing again, so that one which reached its bound is made only once.

use alloc::format;
use alloc::string::String;

use crate::Given;
use crate::packing::Budget;
use crate::state::Lookup;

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
    pub fn budget(self, given: Lookup) -> Budget {
        let limit = given.search_limit();
        let failed = given
            .searched(&self.key())
            .is_some_and(|spent| spent >= limit);
        Budget::new(Some(if failed { 0 } else { limit }))
    }

    /// Notes that it reached its bound.
    pub fn remember(self, given: &mut Given) {
        let limit = Budget::new(given.search_limit).left();
        let spent = given.searched.entry(self.key()).or_default();
        *spent = limit.max(*spent);
    }

    fn key(self) -> String {
        format!("{:016x}", self.0)
    }
}
