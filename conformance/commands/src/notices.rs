//! What every command that opens a game must say of it.

use referee_case::case::saved::Changed;
use referee_case::games::ruling::LoadFault;
use referee_case::input::Warnings;
use referee_case::{Case, Play, Played, Ruleset};
use referee_moderator::mail::post::Unfinished;
use schemars::JsonSchema;
use serde::Serialize;

/// What the referee should know, whatever was asked.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Notices {
    /// The saved steps whose ruling today is not the one that they record.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changed: Vec<Changed>,
    /// What is impossible in the starting position, though it loads.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<LoadFault>,
    /// What was left out of the orders or values that were sent.
    #[serde(skip_serializing_if = "Warnings::is_empty")]
    pub left_out: Warnings,
    /// What was left undone in a turn that these orders end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unfinished: Vec<Unfinished>,
    /// Whether they go with a player's account, which must not hold them.
    #[serde(skip)]
    pub withheld: bool,
}

impl Notices {
    /// Those of a game.
    pub(crate) fn of<R: Ruleset>(played: &Played<R>) -> Self {
        Self {
            warnings: R::warnings(&played.start),
            changed: played.changes(),
            ..Self::default()
        }
    }

    /// Those of a case that need not load. One that does not has none.
    pub(crate) fn if_it_loads<R: Ruleset>(case: &Case, play: &Play<R>) -> Self {
        Played::of(case, play.clone()).map_or_else(|_| Self::default(), |played| Self::of(&played))
    }

    pub(crate) fn are_withheld(&self) -> bool {
        self.withheld
    }
}
