//! The pieces and places that a step or a finding concerns.

use serde::{Deserialize, Serialize};

use super::{Hex, Name, Site};

/// A piece or a place, for an interface to highlight.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Subject {
    /// A counter.
    Unit(Name),
    /// A Fleet or Armada, or a ship in none where it stands for its own stores.
    Fleet(Name),
    /// A hex.
    Hex(Hex),
    /// A city or an area, and so its slot on the tracks.
    Site(Site),
}
