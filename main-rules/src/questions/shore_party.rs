//! Shore parties (5.84).

use core::fmt;

use serde::Serialize;

use super::Answer;
use crate::sheet::figures::PARTY_ROUNDS;
use crate::{Basis, Clause, FullRound};

/// When a shore party may come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PartyBack {
    /// The first round in which it may, in its own player's turn.
    pub round: u64,
}

/// 5.84: when a party is back that was `sent` in a round. It is `after_own_turn` if it set off in a
/// replay, once its player's turn of that round was over.
#[inline]
pub fn party_back(sent: u32, after_own_turn: bool, reading: FullRound) -> Answer<PartyBack> {
    let misses_a_turn = after_own_turn || reading == FullRound::WholeRound;
    let round = u64::from(sent) + PARTY_ROUNDS + u64::from(misses_a_turn);
    Answer::new(PartyBack { round }, Clause::ShoreParty)
        .resting_if(!after_own_turn, &Basis::RoundFromSettingOff)
        .resting_if(after_own_turn, &Basis::PartyFromRealTurn)
}

impl fmt::Display for PartyBack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "The party may come back in its player's turn of round {}.",
            self.round
        )
    }
}
