//! The position, and the facts given from the rulebook.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{
    Act, Ban, Fort, Item, LandUnit, Money, Name, Nation, Order, Pair, Points, Port, Sea, Ship,
    Territory, Treaty, Tribute, Turn, Year,
};

/// Facts from the rulebook, which the charts do not print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Given {
    /// How many national troops each nation may order in a turn, before any bonus. A nation that
    /// is left out has no such limit.
    pub troop_builds: BTreeMap<Nation, u32>,
    /// The CH of a sound port.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port_ch: Option<u32>,
    /// For each kind of water, the chance in 100 that two blockading fleets meet.
    pub two_blockades: BTreeMap<Sea, u32>,
    /// The group's own figures, in place of the charts'.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub house_rules: HouseRules,
}

/// A group's own figures. Whatever is left out is as the charts print it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct HouseRules {
    /// The price of one of an item.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub prices: BTreeMap<Item, Money>,
    /// The most troops of a kind that a nation may have at once.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub caps: BTreeMap<LandUnit, u32>,
    /// The first year in which an item can be ordered.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub first_years: BTreeMap<Item, Year>,
}

/// The whole state of a game. Whatever is left out comes from the opening charts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// The present turn.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub turn: Turn,
    /// The present year. The charts have no calendar, so a clause that needs the year asks for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub year: Option<Year>,
    /// The pairs of nations at war.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub wars: Vec<Pair>,
    /// The pairs of allies.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub alliances: Vec<Pair>,
    /// The non-aggression pacts.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub pacts: Vec<Treaty>,
    /// The peaces enforced after surrenders.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub enforced_peace: Vec<Treaty>,
    /// The bars on allying again.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub alliance_bars: Vec<Treaty>,
    /// The shares of income owed under term B.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub tributes: Vec<Tribute>,
    /// The bans under terms F, G and H.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub bans: Vec<Ban>,
    /// The diplomatic acts already entered in this turn.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub this_turn: Vec<Act>,
    /// What each nation has.
    pub nations: BTreeMap<Nation, Holdings>,
    /// Every ship afloat. Where present, even empty, it replaces the opening navies.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub ships: Option<BTreeMap<Name, Ship>>,
    /// The naval forts. A fort and a ship cannot share a name.
    pub forts: BTreeMap<Name, Fort>,
    /// The port facilities.
    pub ports: BTreeMap<Name, Port>,
    /// The territories that are known, held or not.
    pub territories: BTreeMap<Name, Territory>,
}

impl Default for Position {
    fn default() -> Self {
        Self {
            turn: 1,
            year: None,
            wars: Vec::new(),
            alliances: Vec::new(),
            pacts: Vec::new(),
            enforced_peace: Vec::new(),
            alliance_bars: Vec::new(),
            tributes: Vec::new(),
            bans: Vec::new(),
            this_turn: Vec::new(),
            nations: BTreeMap::new(),
            ships: None,
            forts: BTreeMap::new(),
            ports: BTreeMap::new(),
            territories: BTreeMap::new(),
        }
    }
}

/// What one nation has. A value that is left out is the opening charts', or else 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Holdings {
    /// Its balance of chips.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chips: Option<i32>,
    /// Where chips stop at zero: this turn's losses that the floor has held back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub below_floor: Option<u32>,
    /// Its money.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub treasury: Option<Money>,
    /// Its national income.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub income: Option<Money>,
    /// All that it has collected as this turn's income. Left out, it has yet to collect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub collected: Option<Money>,
    /// The spaces that count towards its territory bonus, besides those that its territories list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spaces: Option<u32>,
    /// Its points for each turn, besides those that its territories list. Left out, they are the
    /// opening chart's, or 0 if its territories list any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub points: Option<Points>,
    /// The rate at which it is a victor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub victory_level: Option<Points>,
    /// The rate at which it ends the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub ending_level: Option<Points>,
    /// Its battle supply points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub supply_points: Option<u32>,
    /// What it has on order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub pending: Option<Vec<Order>>,
    /// Its land units of each kind.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub land: BTreeMap<LandUnit, u32>,
    /// The GP that it holds against each other nation.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub gp: BTreeMap<Nation, u32>,
    /// Written when a game is saved: which of these values nobody has stated.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    pub unstated: Unstated,
}

/// A nation's values that go back to a key which was left out, each as it now stands. Rulings go on
/// naming such a value as an assumption, until the nation's own is changed to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub struct Unstated {
    /// Its chips, counted from none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<i32>,
    /// Its money, counted from none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub treasury: Option<Money>,
    /// Its points, as the opening chart has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Points>,
    /// Its spaces, which were never entered, or not since it gained or lost land.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spaces: Option<u32>,
    /// Whether it has gained land of unknown size since its spaces were entered.
    #[serde(skip_serializing_if = "is_default")]
    pub land_gained: bool,
    /// Whether it has lost land of unknown size since its spaces were entered.
    #[serde(skip_serializing_if = "is_default")]
    pub land_lost: bool,
}
