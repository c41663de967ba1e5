//! Making up the hand on leaving the Main (5.86).

use core::fmt;

use serde::Serialize;

use super::Answer;
use crate::ruling::text::count;
use crate::sheet::figures::FULL_HAND;
use crate::{Clause, RefillModifiers};

/// The refill of a player whose ship is about to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct CardsToDraw {
    /// How many cards to draw: the Functional Cards that the hand lacks.
    pub draw: u32,
    /// Whether each Modifier that turns up is followed by one more card.
    pub draws_on: bool,
    /// The Modifiers in hand, which are kept and not counted.
    pub not_counted: u32,
}

/// 5.86: the cards due in Part One of the turn of leaving, to a player who holds so many
/// `functional` cards and `modifier` cards.
#[inline]
pub fn cards_to_draw(
    functional: u32,
    modifier: u32,
    reading: RefillModifiers,
) -> Answer<CardsToDraw> {
    let draw = FULL_HAND.saturating_sub(functional);
    let draws_on = draw > 0 && reading == RefillModifiers::DrawOn;
    Answer::new(
        CardsToDraw {
            draw,
            draws_on,
            not_counted: modifier,
        },
        Clause::Cards,
    )
}

impl fmt::Display for CardsToDraw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.draw == 0 {
            return write!(
                f,
                "Draw nothing: the hand already has its {FULL_HAND} Functional Cards."
            );
        }
        let rest = match self.draws_on {
            true => "and one more for each Modifier that turns up",
            false => "and no more even if a Modifier turns up",
        };
        write!(f, "Draw {}, {rest}.", count(self.draw, "card"))?;
        if self.not_counted > 0 {
            write!(
                f,
                " Keep the {} in hand: only Functional Cards count towards the {FULL_HAND}.",
                count(self.not_counted, "Modifier")
            )?;
        }
        Ok(())
    }
}
