//! What the moderator's `adjust` can set and take away.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    Ban, BanKind, Era, Holdings, Name, Nation, Pair, Points, ShipType, Treaty, Tribute, Turn, Year,
};

/// Values that replace the position's, under the position's own keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Overrides {
    /// The number of the present turn. Orders stay pending, and arrive with the next `end-turn`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
    /// The present year.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub year: Option<Year>,
    /// Wars to add.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wars: Vec<Pair>,
    /// Alliances to add.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alliances: Vec<Pair>,
    /// Pacts to add, or to give a new end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pacts: Vec<Treaty>,
    /// Enforced peaces to add, or to give a new end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub enforced_peace: Vec<Treaty>,
    /// Bars on allying to add, or to give a new end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alliance_bars: Vec<Treaty>,
    /// Tributes to add or replace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tributes: Vec<Tribute>,
    /// Bans to add or replace.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bans: Vec<Ban>,
    /// Each nation's values to replace. `pending` replaces all that it has on order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nations: BTreeMap<Nation, Holdings>,
    /// Ships to add or change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ships: BTreeMap<Name, ShipChange>,
    /// Forts to add or change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forts: BTreeMap<Name, FortChange>,
    /// Ports to add or change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ports: BTreeMap<Name, PortChange>,
    /// Territories to add or change.
    #[serde(default, skip_serializing_if = "is_default")]
    pub territories: BTreeMap<Name, TerritoryChange>,
}

/// The values of a ship that change. A new ship needs its nation and its type.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct ShipChange {
    /// Its owner. A ship that changes hands leaves its fleet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nation: Option<Nation>,
    /// Its row of the naval chart.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<ShipType>,
    /// The CH that it has lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
    /// Its fleet, whatever the limits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Name>,
    /// The sea zones that it has moved in this turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zones_moved: Option<u32>,
}

/// The values of a fort that change. A new fort needs its nation and its type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct FortChange {
    /// Its owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nation: Option<Nation>,
    /// Its row of the naval chart.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<Era>,
    /// Its CH when sound. Left out, it keeps its size, or takes the chart's if that is more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ch: Option<u32>,
    /// The CH that it has lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
}

/// The values of a port that change. A new port needs its nation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct PortChange {
    /// Its owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nation: Option<Nation>,
    /// The CH that it has lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damage: Option<u32>,
}

/// The values of a territory that change. A new one with no nation is held by nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct TerritoryChange {
    /// Its holder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nation: Option<Nation>,
    /// Whether it is a colony.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colony: Option<bool>,
    /// The spaces that it adds to its holder's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spaces: Option<u32>,
    /// The points that it adds to its holder's rate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Points>,
    /// Whether the game classes it as civilized.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub civilized: Option<bool>,
    /// Whether it is a protectorate that may become a colony.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eligible: Option<bool>,
    /// The nation that has laid claim to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claimed_by: Option<Nation>,
}

/// Things to take out of the position, at no cost in chips.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Removals {
    /// Wars.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wars: Vec<Pair>,
    /// Alliances.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alliances: Vec<Pair>,
    /// Pacts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pacts: Vec<Pair>,
    /// Enforced peaces.
    #[serde(default, skip_serializing_if = "is_default")]
    pub enforced_peace: Vec<Pair>,
    /// Bars on allying.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alliance_bars: Vec<Pair>,
    /// Tributes, each as its payer and then its payee.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tributes: Vec<Pair>,
    /// Each nation's bans.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bans: BTreeMap<Nation, Vec<BanKind>>,
    /// Pairs whose diplomatic acts of this turn are forgotten, so that they can be entered anew.
    #[serde(default, skip_serializing_if = "is_default")]
    pub this_turn: Vec<Pair>,
    /// Nations that may collect this turn's income again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub collected: Vec<Nation>,
    /// Ships.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ships: Vec<Name>,
    /// Forts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forts: Vec<Name>,
    /// Ports.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ports: Vec<Name>,
    /// Territories.
    #[serde(default, skip_serializing_if = "is_default")]
    pub territories: Vec<Name>,
    /// Territories that nobody holds any more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holders: Vec<Name>,
    /// Territories that nobody claims any more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claims: Vec<Name>,
}
