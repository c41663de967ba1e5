//! Whose order a step is.

use super::action::Action;
use super::{Money, Nation};

/// Who may give an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Actor {
    /// The moderator, who enters results, rates and the money of the rulebook.
    Moderator,
    /// The moderator, for a nation whose order holds a fact that it cannot vouch for.
    ModeratorFor(Nation),
    /// One nation.
    Nation(Nation),
    /// Either party to a joint act.
    Either([Nation; 2]),
}

impl Actor {
    /// Whether this nation may give the order itself.
    pub fn admits(self, nation: Nation) -> bool {
        match self {
            Self::Nation(own) => own == nation,
            Self::Either(parties) => parties.contains(&nation),
            Self::Moderator | Self::ModeratorFor(_) => false,
        }
    }

    /// Whether the order is this nation's, whoever enters it.
    pub fn is_for(self, nation: Nation) -> bool {
        self.admits(nation) || self == Self::ModeratorFor(nation)
    }
}

impl Action {
    /// Who may send this among a turn's orders, which have no dice and no battles.
    /// [`Game::actor`](crate::Game::actor) answers for a step in a position.
    pub fn actor(&self) -> Actor {
        match *self {
            Self::Build {
                nation,
                eligible: Some(_),
                ..
            } => Actor::ModeratorFor(nation),
            Self::DeclareWar { by: nation, .. }
            | Self::BreakAlliance { by: nation, .. }
            | Self::Intern { by: nation, .. }
            | Self::CollectIncome {
                nation,
                spaces: None,
                other: Money::ZERO,
            }
            | Self::Build { nation, .. }
            | Self::JoinFleet { nation, .. }
            | Self::LeaveFleet { nation, .. }
            | Self::MoveFleet { nation, .. } => Actor::Nation(nation),
            Self::FormAlliance { between }
            | Self::SignPact { between, .. }
            | Self::CancelPact { between }
            | Self::NegotiatePeace { between, .. } => Actor::Either(between),
            // The loser gives in, and each victor picks its own term.
            Self::Surrender { by, ref to, .. } => match &to[..] {
                [claim] if claim.term.is_some() => Actor::Nation(claim.victor),
                [claim] => Actor::Either([by, claim.victor]),
                claims if claims.iter().all(|claim| claim.term.is_none()) => Actor::Nation(by),
                _ => Actor::Moderator,
            },
            _ => Actor::Moderator,
        }
    }
}
