//! The facts of the rulebook. A ruling asks for any that it needs and lacks.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::{City, Hex, Kind, Month, Region, Side, Site, Terrain};
use crate::Name;

table! {
    /// Facts from the rulebook: its map, calendar and tables. Give only what the case needs.
    #[derive(Default)]
    #[serde(default)]
    pub struct Given {
        /// The cities, by name.
        pub cities: BTreeMap<Site, City>,
        /// Whether those are all the cities that matter. If left out, they are taken to be.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub all_cities: Option<bool>,
        /// The activation hexes and areas that are no city, by name. `germany`, `lorraine`,
        /// `catholic-netherlands` and `protestant-netherlands` have a slot even if left out.
        pub areas: BTreeMap<Site, Area>,
        /// What is known of single hexes, by number.
        pub hexes: BTreeMap<Hex, HexFacts>,
        /// The terrain of every hex that has none of its own and holds no city. It does not reach
        /// column 00 or row 00, which are taken to be off the map.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub other_terrain: Option<Terrain>,
        /// The column of the map's west edge (11.13).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub west_edge: Option<u8>,
        /// The date of each turn, by its number.
        pub calendar: BTreeMap<u32, Date>,
        /// The rolls to disengage that the errata do not print.
        pub disengage: DisengageRolls,
        /// Each side's second-year revenue in ducats (4.2).
        pub revenue: BySide,
        /// The ducats that one unit of each kind costs to maintain (11.24).
        pub upkeep: UpkeepRates,
        /// What victuals cost, and what fleets spend where 13.22 is silent.
        pub victuals: VictualRates,
        /// The months of 1588 in which the rulebook lets a Treasure Fleet enter; may be empty.
        #[serde(rename = "treasure-months-1588", skip_serializing_if = "Option::is_none")]
        pub treasure_months_1588: Option<Vec<Month>>,
        /// What becomes of besiegers who must retreat and can enter no hex (10.42).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub trapped_besiegers: Option<TrappedBesiegers>,
        /// What becomes of troops who can neither go into a siege with the attacking ships nor stay
        /// with others (10.0).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub stranded_troops: Option<StrandedTroops>,
        /// The bound on the search for a better de-activation plan, in units of work. It is
        /// 200,000,000 if left out, and at most 1,000,000,000.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub search_limit: Option<u32>,
        /// The searches that have reached their bound: a fingerprint of each, with that bound. They
        /// are not made again unless the bound is raised. Taking a step adds to them.
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub searched: BTreeMap<String, u32>,
    }
}

table! {
    /// An activation hex or area that is no city.
    #[derive(Default)]
    #[serde(default)]
    pub struct Area {
        /// The hexes where its units may appear; never empty. Lorraine's is 2918 if left out.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub hexes: Option<Vec<Hex>>,
    }
}

table! {
    /// What is known of one hex.
    #[derive(Default)]
    #[serde(default)]
    pub struct HexFacts {
        /// Sea, coast or land, or off the map.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub terrain: Option<Terrain>,
        /// Its country (8.14 to 8.16).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub region: Option<Region>,
        /// Your name for its wind area (7.12).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub wind_area: Option<Name>,
        /// Whether troops may enter siege here (10.0). In a city they may, unless this is false.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub allows_siege: Option<bool>,
    }
}

table! {
    /// The date of a turn.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Date {
        /// April to October, or Winter.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub month: Option<Month>,
        /// The year, such as 1587.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub year: Option<u16>,
    }
}

table! {
    /// The least roll that disengages, from 1 (always) to 7 (never).
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct DisengageRolls {
        /// For a Spanish stack with no deep-draft ship.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub spanish_shallow: Option<u8>,
        /// For a stack that holds only ships of a side's allies.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub allies: Option<u8>,
    }
}

table! {
    /// A sum of ducats for each side. One that is left out is unknown, which is not zero.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct BySide {
        /// England's.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub english: Option<u32>,
        /// Spain's.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub spanish: Option<u32>,
    }
}

impl BySide {
    pub(crate) fn of(self, side: Side) -> Option<u32> {
        match side {
            Side::English => self.english,
            Side::Spanish => self.spanish,
        }
    }

    pub(crate) fn set(&mut self, side: Side, ducats: Option<u32>) {
        match side {
            Side::English => self.english = ducats,
            Side::Spanish => self.spanish = ducats,
        }
    }
}

table! {
    /// The ducats that one unit costs to maintain, unless it has an `upkeep` of its own.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct UpkeepRates {
        /// For a land unit.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub land: Option<u16>,
        /// For a deep-draft ship.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub deep_draft: Option<u16>,
        /// For a shallow-draft sailing ship.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub shallow_sail: Option<u16>,
        /// For an oared ship.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub oared: Option<u16>,
        /// For a barge.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub barge: Option<u16>,
    }
}

impl UpkeepRates {
    pub(crate) fn of(self, kind: Kind) -> Option<u16> {
        match kind {
            Kind::Land => self.land,
            Kind::DeepDraft => self.deep_draft,
            Kind::ShallowSail => self.shallow_sail,
            Kind::Oared => self.oared,
            Kind::Barge => self.barge,
        }
    }
}

table! {
    /// The rulebook's figures for victuals.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct VictualRates {
        /// The ducats that one point costs for a whole fleet (11.6).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub price: Option<u16>,
        /// The points that a fleet spends when its deep-draft ships are in coastal hexes (13.21).
        #[serde(skip_serializing_if = "Option::is_none")]
        pub coastal: Option<u16>,
        /// The points that a fleet with no deep-draft ship spends.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub shallow: Option<u16>,
    }
}

words! {
    /// What the rulebook, or the referee, makes of besiegers who cannot retreat.
    #[non_exhaustive]
    TrappedBesiegers {
        /// They are eliminated.
        Eliminated = "eliminated",
        /// They stay in the hex, though the siege is broken.
        Stay = "stay",
    }
}

words! {
    /// What the rulebook, or the referee, makes of troops aboard who can neither go nor stay.
    #[non_exhaustive]
    StrandedTroops {
        /// They are eliminated.
        Eliminated = "eliminated",
        /// They go in all the same, and so do all the ships of their stack.
        Carried = "carried",
    }
}
