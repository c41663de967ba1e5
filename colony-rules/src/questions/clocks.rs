//! When a peace, a bar on allying or a pact runs out.

use super::Answer;
use super::figures::figures;
use crate::charts::{self, ALLIANCE_BAR_TURNS};
use crate::{Clause, SurrenderKind, Turn, TurnCount};

figures! {
    /// The peace that follows a surrender.
    pub struct WarAllowed {
        /// The last turn of the peace.
        until: Turn,
        /// The first turn in which either may declare war on the other.
        turn: Turn,
    } => "The peace holds to the end of turn {until}, and war is allowed from turn {turn}.";

    /// The bar that follows a break over refused aid.
    pub struct AllianceAllowed {
        /// The last turn of the bar.
        until: Turn,
        /// The first turn in which the two may ally again.
        turn: Turn,
    } => "The two may not ally to the end of turn {until}, and may from turn {turn}.";

    /// The end of a pact.
    pub struct PactEnds {
        /// The last turn in which it binds.
        until: Turn,
    } => "The pact holds to the end of turn {until}.";
}

/// `peace/enforced`: when war is allowed again after a surrender in this turn.
pub fn war_allowed(kind: SurrenderKind, turn: Turn, count: TurnCount) -> Answer<WarAllowed> {
    let (_, until) = span(count, turn, charts::enforced_peace(kind));
    let turn = until.saturating_add(1);
    Answer::new(WarAllowed { until, turn }, Clause::EnforcedPeace)
}

/// `chips/break-alliance-refused-aid`: when two nations may ally again after a break in this turn.
pub fn alliance_allowed(turn: Turn, count: TurnCount) -> Answer<AllianceAllowed> {
    let (_, until) = span(count, turn, ALLIANCE_BAR_TURNS);
    let turn = until.saturating_add(1);
    Answer::new(
        AllianceAllowed { until, turn },
        Clause::BreakAllianceRefusedAid,
    )
}

/// `chips/sign-pact`: when a pact of this many `turns` ends, if it is signed in this turn.
pub fn pact_ends(turn: Turn, turns: u32, count: TurnCount) -> Answer<PactEnds> {
    let (_, until) = span(count, turn, turns);
    Answer::new(PactEnds { until }, Clause::SignPact)
}

/// The first and last turn of a clock of this length that is set in turn `now`.
pub(crate) fn span(count: TurnCount, now: Turn, turns: u32) -> (Turn, Turn) {
    let first = match count {
        TurnCount::FromNext => now.saturating_add(1),
        TurnCount::FromThis => now,
    };
    (first, first.saturating_sub(1).saturating_add(turns))
}
