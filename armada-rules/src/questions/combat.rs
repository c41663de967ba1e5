//! Naval combat: 7.31, 7.43 and 7.44.

use core::fmt;

use super::{Answer, Lacking};
use crate::ruling::text::count;
use crate::sheet::figures;
use crate::{Chance, Clause, Side};

value! {
    /// How a defending stack's losses fall.
    #[derive(Copy)]
    pub struct ShipLosses {
        /// The steps that its deep-draft ships lose.
        pub deep_draft: u32,
        /// The steps that its shallow-draft ships lose.
        pub shallow_draft: u32,
    }
}

/// 7.31: how so many step losses fall on a stack whose two drafts have so many steps left.
#[inline]
pub fn ship_losses(
    losses: u32,
    deep_draft_steps: u32,
    shallow_draft_steps: u32,
) -> Answer<ShipLosses> {
    let deep_draft = losses.min(deep_draft_steps);
    let shallow_draft = (losses - deep_draft).min(shallow_draft_steps);
    Answer::new(
        ShipLosses {
            deep_draft,
            shallow_draft,
        },
        Clause::Screening,
    )
}

impl fmt::Display for ShipLosses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [deep, shallow] =
            [&self.deep_draft, &self.shallow_draft].map(|steps| count(steps, "step"));
        write!(
            f,
            "The deep-draft ships lose {deep}, and the shallow-draft ships {shallow}."
        )
    }
}

value! {
    /// The roll to disengage.
    #[derive(Copy)]
    pub struct Disengage {
        /// The least roll that succeeds; over 6 if none does.
        pub least_roll: u8,
        /// How likely that is.
        pub chance: Chance,
    }
}

/// 7.43 and 7.44: the roll on which a side's stack disengages. `deep_draft` says whether any of its
/// ships is, and `only_allies` whether all are allied. The errata print no roll for allies alone, or
/// for Spanish ships of shallow draft alone: `rulebook_roll` is the rulebook's for those.
///
/// # Errors
/// If the answer hangs on one of the two that may be unknown.
#[inline]
pub fn disengage(
    side: Side,
    deep_draft: Option<bool>,
    only_allies: bool,
    rulebook_roll: Option<u8>,
) -> Result<Answer<Disengage>, Lacking> {
    let clause = match side {
        Side::Spanish => Clause::SpanishDisengage,
        Side::English => Clause::EnglishDisengage,
    };
    let lacking = |key, what| Lacking { clause, key, what };
    let least_roll = match (side, deep_draft) {
        _ if only_allies => rulebook_roll.ok_or(lacking(
            "rulebook-roll",
            "the rulebook's roll for a stack of allied ships",
        ))?,
        (Side::English, _) => figures::ENGLISH_DISENGAGE,
        (Side::Spanish, Some(true)) => figures::SPANISH_DISENGAGE,
        (Side::Spanish, Some(false)) => rulebook_roll.ok_or(lacking(
            "rulebook-roll",
            "the rulebook's roll for a Spanish stack with no deep-draft ship",
        ))?,
        (Side::Spanish, None) => {
            return Err(lacking(
                "deep-draft",
                "whether the stack has a deep-draft ship",
            ));
        }
    };
    Ok(Answer::new(
        Disengage {
            least_roll,
            chance: chance_of(least_roll),
        },
        clause,
    ))
}

/// How likely a die is to show this or more.
pub(super) fn chance_of(least_roll: u8) -> Chance {
    let faces = figures::DIE.saturating_sub(least_roll.saturating_sub(1));
    Chance::new(faces.into(), figures::DIE.into())
}

impl fmt::Display for Disengage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.least_roll {
            roll if roll > figures::DIE => f.write_str("The stack cannot disengage."),
            roll => write!(
                f,
                "The stack disengages on {roll} or more, a chance of {}.",
                self.chance
            ),
        }
    }
}
