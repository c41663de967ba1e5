//! What a step or a finding is about.

use serde::{Deserialize, Serialize};

use super::{Fort, Marker};
use crate::Name;

/// A piece or a place, for an interface to point at.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Subject {
    /// A player.
    Player(Name),
    /// A ship.
    Ship(Marker),
    /// A place on the Main.
    Tile(Name),
    /// A fort.
    Fort(Fort),
}
