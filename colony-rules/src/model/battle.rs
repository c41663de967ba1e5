//! A battle on land, entered whole.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{LandUnit, Name, Nation};

/// All that came of one battle on land. A side of natives alone is left out.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Battle {
    /// Where it was fought.
    pub territory: Name,
    /// The nations that won.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub winners: Vec<Nation>,
    /// The nations that lost.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub losers: Vec<Nation>,
    /// Whether neither side won, so that `winners` and `losers` only name the two sides.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub drawn: bool,
    /// The land units that each nation lost, as in `losses.france.regular=2`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub losses: BTreeMap<Nation, BTreeMap<LandUnit, u32>>,
    /// The supply points that each nation spent, as in `supply-points.france=1`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub supply_points: BTreeMap<Nation, u32>,
    /// The winner that captured the territory, if one did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub taken_by: Option<Nation>,
    /// Whether the game classes the territory as civilized, so that its capture earns no chip. Left
    /// out, it is as the position lists it, or else taken to be uncivilized.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub civilized: Option<bool>,
    /// The naval forts that were attacked and held.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub forts_held: Vec<Name>,
}

impl Battle {
    /// A battle with no losses, in which nothing was taken.
    pub fn new(territory: impl Into<Name>, winners: &[Nation], losers: &[Nation]) -> Self {
        Self {
            territory: territory.into(),
            winners: winners.into(),
            losers: losers.into(),
            drawn: false,
            losses: BTreeMap::new(),
            supply_points: BTreeMap::new(),
            taken_by: None,
            civilized: None,
            forts_held: Vec::new(),
        }
    }

    /// The nations whose losses or supplies it tells.
    pub(crate) fn depleted(&self) -> impl Iterator<Item = &Nation> {
        self.losses.keys().chain(self.supply_points.keys())
    }
}
