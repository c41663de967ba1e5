//! Spreads hexes over the board's chains.

/// The chain, of a power of two, for the hex with this code: its column in the high byte, its row in the low.
#[inline]
pub(super) fn chain_of(code: usize, chains: usize) -> usize {
    ((code * 40_503) >> 6) & (chains - 1)
}
