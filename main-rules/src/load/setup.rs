//! What a game starts from, and is saved as.

use serde::{Deserialize, Serialize};

use crate::{Given, Position, Readings};

/// All that a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The option chosen for each disputed reading.
    pub readings: Readings,
    /// Facts from the rulebook.
    pub given: Given,
    /// The state before the first step.
    pub position: Position,
}
