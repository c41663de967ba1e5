//! Interest (5.91).

use core::fmt;

use serde::Serialize;

use super::Answer;
use crate::Clause;
use crate::sheet::figures::INTEREST_CAP;

/// What the cap makes of a payment of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct InterestPaid {
    /// The silver paid.
    pub paid: u32,
    /// The silver that the cap holds back.
    pub lost: u32,
    /// The silver that the player may still earn in this turn.
    pub left: u32,
}

/// 5.91: how much is paid of the interest `due` by the rulebook, to a player who has already
/// `earned` some in this turn.
#[inline]
pub fn interest_paid(due: u32, earned: u32) -> Answer<InterestPaid> {
    let room = INTEREST_CAP.saturating_sub(earned);
    let paid = due.min(room);
    Answer::new(
        InterestPaid {
            paid,
            lost: due - paid,
            left: room - paid,
        },
        Clause::Interest,
    )
}

impl fmt::Display for InterestPaid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The player is paid {} silver", self.paid)?;
        if self.lost > 0 {
            write!(
                f,
                " and loses the other {}, as {INTEREST_CAP} is the most in one turn",
                self.lost
            )?;
        } else if self.left > 0 {
            write!(f, ", and may earn {} more in this turn", self.left)?;
        }
        f.write_str(".")
    }
}
