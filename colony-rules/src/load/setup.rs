//! What a game starts from.

use serde::{Deserialize, Serialize};

use crate::{Given, Position, Readings};

/// Everything that `Game::new` needs. The default is the opening position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
