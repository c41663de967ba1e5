//! What every command that opens a game must say of it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::case::saved::{self, Changed};
use crate::games::ruling::LoadFault;
use crate::input::Warnings;
use crate::mail::post::Unfinished;
use crate::{Case, Play, Ruleset};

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
    /// Those of a case, under its own readings. One that does not load has none.
    pub(super) fn of<R: Ruleset>(case: &Case, play: &Play<R>) -> Self {
        let Ok(game) = play.open(case) else {
            return Self::default();
        };
        Self {
            warnings: R::warnings(&game),
            changed: saved::changes(case, play, game)
                .into_iter()
                .map(|(changed, _)| changed)
                .collect(),
            ..Self::default()
        }
    }

    pub(super) fn are_withheld(&self) -> bool {
        self.withheld
    }
}
