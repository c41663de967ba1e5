//! Listing and sampling. `listing.rs` proposes steps, and the rules alone say which stand.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::Game;
use super::ruling::Judged;
use crate::{Choice, Outcome, Refusal, Subject};

/// Something that a side might try, with the ruling on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// The step, or the roll.
    pub choice: Choice,
    /// What [`Game::check`] says. For a roll, the first refusal of any branch, or else the outcome
    /// of the first branch.
    pub ruling: Result<Outcome, Refusal>,
}

impl Serialize for Candidate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Form<'a> {
            choice: &'a Choice,
            ruling: Judged<'a>,
        }
        let form = Form {
            choice: &self.choice,
            ruling: self.ruling.as_ref().into(),
        };
        form.serialize(serializer)
    }
}

/// Each choice with its ruling, which is made only when the iterator reaches it.
pub(super) fn candidates(
    game: &Game,
    choices: impl Iterator<Item = Choice>,
) -> impl Iterator<Item = Candidate> {
    choices.filter_map(move |choice| {
        let rulings = choice.actions().map(|action| game.check(action));
        let ruling = rulings.reduce(|first, next| first.and_then(|first| next.and(Ok(first))))?;
        Some(Candidate { choice, ruling })
    })
}

/// Whether a choice names a piece or a place.
pub(super) fn concerns(choice: &Choice, subject: &Subject) -> bool {
    let mut actions = choice.actions();
    actions.any(|action| action.subjects().contains(subject))
}

/// The legal choices.
pub(super) fn actions(game: &Game, choices: impl Iterator<Item = Choice>) -> Vec<Choice> {
    // Choices are large, so growing the list would cost more than the room that goes unused.
    let mut legal = Vec::with_capacity(choices.size_hint().1.unwrap_or(0));
    legal.extend(choices.filter(|choice| is_legal(game, choice)));
    legal
}

/// One legal choice, each as likely: the first that stands, of the proposals in a random order.
/// A proposal is made into a choice, and judged, only if it is drawn.
pub(super) fn sample<P>(
    game: &Game,
    mut proposals: &mut [P],
    choice: impl Fn(&P) -> Option<Choice>,
    mut draw: impl FnMut(u32) -> u32,
) -> Option<Choice> {
    while let Ok(left @ 1..) = u32::try_from(proposals.len()) {
        proposals.swap(0, (draw(left) % left) as usize);
        let drawn = choice(proposals.split_off_first_mut()?);
        if drawn.as_ref().is_some_and(|drawn| is_legal(game, drawn)) {
            return drawn;
        }
    }
    None
}

#[inline]
fn is_legal(game: &Game, choice: &Choice) -> bool {
    match choice {
        Choice::Certain(action) => game.allows(action),
        Choice::Roll(branches) => {
            !branches.is_empty() && branches.iter().all(|branch| game.allows(&branch.action))
        }
    }
}
