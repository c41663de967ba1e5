//! What a side may do, for programs that search.

use alloc::vec::Vec;

use serde::Serialize;

use crate::{Action, Chance};

/// One thing that a side may do.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "nearly every choice is certain")]
pub enum Choice {
    /// An action that needs no die.
    Certain(Action),
    /// An action that needs a roll: one branch for each distinct outcome. The chances sum to 1.
    Roll(Vec<Branch>),
}

impl Choice {
    /// The action, or that of each branch.
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let (certain, branches) = match self {
            Self::Certain(action) => (Some(action), [].as_slice()),
            Self::Roll(branches) => (None, branches.as_slice()),
        };
        let rolled = branches.iter().map(|branch| &branch.action);
        certain.into_iter().chain(rolled)
    }
}

/// One outcome of a roll.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Branch {
    /// The action, with dice that give this outcome.
    pub action: Action,
    /// How likely this outcome is.
    pub chance: Chance,
}
