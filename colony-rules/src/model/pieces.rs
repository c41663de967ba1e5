//! The things that have names.

use serde::{Deserialize, Serialize};

use crate::{Era, Name, Nation, Points, ShipType};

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
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub damage: u32,
    /// Its fleet, if it is in one. Each nation names its own fleets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub fleet: Option<Name>,
    /// The sea zones that it has moved in this turn.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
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
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub ch: Option<u32>,
    /// The CH that it has lost.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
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
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub damage: u32,
}

impl Port {
    /// A sound port.
    pub fn new(nation: Nation) -> Self {
        Self { nation, damage: 0 }
    }
}

/// A territory, with whatever the moderator's map says of it. The default is held by nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Territory {
    /// Its holder, once a nation has taken it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub nation: Option<Nation>,
    /// Whether it is a colony.
    #[serde(default)]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub colony: bool,
    /// The spaces that it adds to its holder's. Left out, they are among the holder's own `spaces`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub spaces: Option<u32>,
    /// The points that it adds to its holder's rate. Left out, they are among the holder's own `points`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub points: Option<Points>,
    /// Whether the game classes it as civilized, so that its capture earns no chip.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub civilized: Option<bool>,
    /// Whether it is a protectorate that may become a colony.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub eligible: Option<bool>,
    /// The nation that has laid claim to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub claimed_by: Option<Nation>,
}

impl Territory {
    /// A nation's territory that is no colony, and of which nothing more is known.
    pub fn new(nation: Nation) -> Self {
        Self {
            nation: Some(nation),
            ..Self::default()
        }
    }
}
