//! What is still open in a game.

use super::text::{after, maybe};
use super::told::told;
use crate::{Clock, Nation, Order, SurrenderKind, Turn};

told! {
    /// Something that is still to be done, or a clock that is running.
    pub enum Duty: "duty" {
        /// A running clock, with the turns that it has left. For a tribute inside an enforced peace,
        /// `peace_until` is the last turn of that peace.
        Clock { clock: Clock, peace_until: Option<Turn> } about(clock.key().subjects())
            => "{clock}{}", maybe("; war allowed from ", &peace_until.as_ref().map(after), "");
        /// A nation has yet to collect the income of this turn.
        Income { nation: Nation as Nation, turn: Turn }
            => "{nation} has yet to collect its income for turn {turn}";
        /// An order arrives as turn `due` begins.
        Delivery { nation: Nation as Nation, order: Order, due: Turn } about(order.subject())
            => "{nation} receives {order} in turn {due}";
    }
}

impl Duty {
    /// Whether a nation may be told of this without learning another's treasury or builds.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        match *self {
            Self::Clock { .. } => true,
            Self::Income { nation, .. } | Self::Delivery { nation, .. } => nation == viewer,
        }
    }
}

told! {
    /// Who is to act, or a result or fact of the rulebook that play waits for.
    pub enum Awaited: "awaited" {
        /// A nation's `collect-income`. If the turn ends first, that income is gone.
        Income { nation: Nation as Nation } => "{nation} has yet to collect its income";
        /// A victor's `surrender` with its term. If the turn ends first, it has picked none.
        Term { victor: Nation as Nation, loser: Nation as Nation, kind: SurrenderKind }
            => "{victor} may still pick a term for {loser}'s {kind} surrender";
        /// The nations' orders, which are simultaneous, and then `end-turn`.
        Orders { turn: Turn } => "every nation may give orders until turn {turn} is ended";
        /// The year, from `end-turn` or `adjust`.
        Year => "the year is not given, and forts and the later ships cannot be ordered without it";
        /// The moderator's `score`, which is how a game comes to its end.
        Rates => "the rulebook gives each nation's rate of points, and play goes on until one reaches its ending level";
    }
}

impl Awaited {
    /// Whether a nation may be told of this without learning of another's treasury.
    pub fn is_known_to(&self, viewer: Nation) -> bool {
        match *self {
            Self::Income { nation } => nation == viewer,
            Self::Term { .. } | Self::Orders { .. } | Self::Year | Self::Rates => true,
        }
    }
}
