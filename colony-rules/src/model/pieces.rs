//! The things that have names.

use serde::{Deserialize, Serialize};

use crate::{Era, Name, Nation, ShipType};

/// A ship afloat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Ship {
    /// Its owner.
    pub nation: Nation,
    /// Its row of the naval chart.
    #[serde(rename = "type")]
    pub kind: ShipType,
    /// The CH that it has lost.
    #[serde(default)]
    pub damage: u32,
    /// Its fleet, if it is in one. Each nation names its own fleets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Name>,
    /// The sea zones that it has moved in this turn.
    #[serde(default)]
    pub zones_moved: u32,
}

impl Ship {
    /// A sound ship in no fleet.
    pub fn new(nation: Nation, kind: ShipType) -> Self {
        Self {
            nation,
            kind,
            damage: 0,
            fleet: None,
            zones_moved: 0,
        }
    }
}

/// A naval fort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Fort {
    /// Its owner.
    pub nation: Nation,
    /// Its row of the naval chart.
    #[serde(rename = "type")]
    pub kind: Era,
    /// Its CH when sound. Left out, it is the chart's: 4 for an old fort and 6 for a modern one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ch: Option<u32>,
    /// The CH that it has lost.
    #[serde(default)]
    pub damage: u32,
}

impl Fort {
    /// A sound fort of the chart's size.
    pub fn new(nation: Nation, kind: Era) -> Self {
        Self {
            nation,
            kind,
            ch: None,
            damage: 0,
        }
    }
}

/// A port facility.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Port {
    /// Its owner.
    pub nation: Nation,
    /// The CH that it has lost.
    #[serde(default)]
    pub damage: u32,
}

impl Port {
    /// A sound port.
    pub fn new(nation: Nation) -> Self {
        Self { nation, damage: 0 }
    }
}

/// A territory that a nation holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Territory {
    /// Its holder.
    pub nation: Nation,
    /// Whether it is a colony.
    #[serde(default)]
    pub colony: bool,
}

impl Territory {
    /// A territory that is no colony.
    pub fn new(nation: Nation) -> Self {
        Self {
            nation,
            colony: false,
        }
    }
}
