//! A counter, and where it stands.

use alloc::vec::Vec;

use super::{Course, Hex, Kind, Nation, Sighting, Site, Steps, WindRoll};
use crate::Name;

table! {
    /// A counter. It is in one place: a `hex`, `aboard` a ship, on a `track`, or `eliminated`. With
    /// none of these it has yet to enter play. The fields from `landed` on record a turn in progress.
    pub struct Unit {
        /// Its nationality, which decides its side.
        pub nation: Nation,
        /// Troops, or the kind of ship.
        pub kind: Kind,
        /// The stripes on a ship's counter, which must agree with its kind (3.2).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub stripes: Option<u8>,
        /// Its Combat Strength at each step left.
        pub strength: Steps,
        /// A ship's Transport Capacity at each step left. One figure holds for every step.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub capacity: Option<Steps>,
        /// The steps that it has lost and that a repair would restore, full strength first.
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub lost: Vec<LostStep>,
        /// The ducats that it costs to maintain, in place of the rate for its kind.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub upkeep: Option<u16>,
        /// Whether this ship is the Spanish Treasure Fleet.
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub treasure_fleet: bool,
        /// Its hex. Troops aboard are in their ship's hex, and may leave this out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub hex: Option<Hex>,
        /// The ship that these troops travel with. The whole stack's capacity carries them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub aboard: Option<Name>,
        /// The city or area on whose Activation Track it is.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub track: Option<Site>,
        /// Its box on that track, if that matters: 1 to 4 for a port, otherwise 1.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub r#box: Option<u8>,
        /// Whether this ship went on the track in excess of the port's value (5.54).
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub excess: bool,
        /// Whether it has been eliminated. It would come back at full strength.
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub eliminated: bool,
        /// The Fleet or Armada of a ship on the map, which holds its stores.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub fleet: Option<Name>,
        /// The Victual Points of a ship in no fleet; unknown if left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub victuals: Option<u16>,
        /// The Munition Points of a ship in no fleet; unknown if left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub munitions: Option<u16>,
        /// Whether it is in a siege hex as relief, and so not besieged (10.41).
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub relieving: bool,
        /// Whether these troops came ashore in this turn (8.19).
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub landed: bool,
        /// Whether this ship de-activated in this phase (5.54).
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub just_deactivated: bool,
        /// The kind of move that this ship has begun in this phase (6.21).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub course: Option<Course>,
        /// This ship's roll on the With column in this phase (6.11).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub with_roll: Option<WindRoll>,
        /// This ship's roll on the Against column in this phase (6.11).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub against_roll: Option<WindRoll>,
        /// What the enemy knows of this ship, if it has moved in this phase (6.5).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub sighting: Option<Sighting>,
        /// The hex of the enemy that this ship has intercepted (6.54, 6.55).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub intercepting: Option<Hex>,
        /// Whether the attack that its interception calls for is over.
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub attack_made: bool,
        /// The neighbouring hex from which it has been attacked in this phase (7.0, 9.0).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub attacked_from: Option<Hex>,
        /// Whether it was the relief force in that hex that attacked it (10.41).
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub attacked_by_relief: bool,
        /// The siege out of which it has moved in this turn, having been besieged there (10.41).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub sallied_from: Option<Hex>,
        /// The turn in which it entered this hostile city, with no siege there (10.14).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub entered: Option<u32>,
        /// The neighbouring hex by which it did so (10.53).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub entered_from: Option<Hex>,
        /// Whether these troops besieged their hex ashore before they went aboard (10.53).
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub reembarked: bool,
        /// Whether it has been attacked in this phase from within its own hex (7.0, 9.0).
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub assaulted: bool,
        /// Whether this ship was screened in the last attack of this phase on its stack (7.31).
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub screened: bool,
        /// Whether this ship was spotted in its hex in an earlier phase (6.52).
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub was_spotted: bool,
    }
}

impl Unit {
    /// A counter that has yet to enter play.
    pub fn new(nation: Nation, kind: Kind, strength: impl Into<Steps>) -> Self {
        Self {
            nation,
            kind,
            stripes: None,
            strength: strength.into(),
            capacity: None,
            lost: Vec::new(),
            upkeep: None,
            treasure_fleet: false,
            hex: None,
            aboard: None,
            track: None,
            r#box: None,
            excess: false,
            eliminated: false,
            fleet: None,
            victuals: None,
            munitions: None,
            relieving: false,
            landed: false,
            just_deactivated: false,
            course: None,
            with_roll: None,
            against_roll: None,
            sighting: None,
            intercepting: None,
            attack_made: false,
            attacked_from: None,
            attacked_by_relief: false,
            sallied_from: None,
            entered: None,
            entered_from: None,
            reembarked: false,
            assaulted: false,
            screened: false,
            was_spotted: false,
        }
    }

    /// The same counter, in a hex.
    #[must_use]
    pub fn at(mut self, hex: Hex) -> Self {
        self.hex = Some(hex);
        self
    }

    /// The same ship, with a Transport Capacity.
    #[must_use]
    pub fn with_capacity(mut self, capacity: impl Into<Steps>) -> Self {
        self.capacity = Some(capacity.into());
        self
    }

    /// The same ship, with stores of its own.
    #[must_use]
    pub fn with_stores(mut self, victuals: u16, munitions: u16) -> Self {
        (self.victuals, self.munitions) = (Some(victuals), Some(munitions));
        self
    }

    /// The same ship, in a fleet.
    #[must_use]
    pub fn in_fleet(mut self, fleet: impl Into<Name>) -> Self {
        self.fleet = Some(fleet.into());
        self
    }

    /// The same troops, aboard a ship.
    #[must_use]
    pub fn aboard(mut self, ship: impl Into<Name>) -> Self {
        self.aboard = Some(ship.into());
        self
    }
}

table! {
    /// A step that a counter has lost.
    #[derive(Copy, Default)]
    pub struct LostStep {
        /// Its Combat Strength at that step.
        pub strength: u16,
        /// Its Transport Capacity at that step; the present one if left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub capacity: Option<u16>,
    }
}
