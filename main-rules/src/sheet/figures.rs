//! The figures that the sheet prints. Its letters and numbers (3.7, 3.10) are in `model/numbering.rs`.

/// 5.84: the full rounds for which a shore party is away.
pub(crate) const PARTY_ROUNDS: u64 = 1;

/// 5.86: the Functional Cards that a leaving player is entitled to.
pub(crate) const FULL_HAND: u32 = 3;

/// 5.91: the most silver that a player earns as interest in a turn.
pub(crate) const INTEREST_CAP: u32 = 2;
