//! The state of a game, as a case file holds it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{Arm, BySide, Hex, Phase, Side, Site, Store, Unit};
use crate::Name;

/// The last turn that a game can reach.
pub const LAST_TURN: u32 = 1_000_000;

table! {
    /// The whole state of a game. It can hold any moment of play, running clocks included.
    #[serde(default)]
    pub struct Position {
        /// The Game-Turn, counted from 1.
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub turn: u32,
        /// The present phase. If left out, no step is refused for its phase.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub phase: Option<Phase>,
        /// The side whose movement or combat phase it is. If left out, either may act.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub phasing: Option<Side>,
        /// Each side's ducats. A treasury that is left out stays unknown, and a payment asks for it.
        pub treasury: BySide,
        /// Whether the second-year revenue has arrived (4.2). If left out, it has from turn 9's
        /// maintenance on.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub revenue_paid: Option<bool>,
        /// Whether a Treasure Fleet has been in play and left it without being eliminated (11.14).
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub treasure_fleet_gone: bool,
        /// Who holds each city. If left out, it is the side whose troops stand there unopposed, or
        /// else the side whose country it is in.
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub control: BTreeMap<Site, Side>,
        /// The stores of each Fleet or Armada, by name. A fleet may have no ships.
        pub fleets: BTreeMap<Name, Stores>,
        /// Every counter, by name, those still to enter play included; at most 5,000.
        pub units: BTreeMap<Name, Unit>,
        /// The sieges, by hex.
        pub sieges: BTreeMap<Hex, Siege>,
        /// The hexes that besiegers and relief still share after the besieged are gone.
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub contested: Vec<Hex>,
        /// The attack that has been declared and awaits its result.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub combat: Option<Combat>,
    }
}

impl Default for Position {
    fn default() -> Self {
        Self {
            turn: 1,
            phase: None,
            phasing: None,
            treasury: BySide::default(),
            revenue_paid: None,
            treasure_fleet_gone: false,
            control: BTreeMap::new(),
            fleets: BTreeMap::new(),
            units: BTreeMap::new(),
            sieges: BTreeMap::new(),
            contested: Vec::new(),
            combat: None,
        }
    }
}

table! {
    /// The stores of a fleet. A figure that is left out is unknown, which is not zero.
    #[derive(Copy, Default)]
    #[serde(default)]
    pub struct Stores {
        /// Its Victual Points.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub victuals: Option<u16>,
        /// Its Munition Points.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub munitions: Option<u16>,
    }
}

impl Stores {
    pub(crate) const EMPTY: Self = Self::new(0, 0);

    /// Stores of which both figures are known.
    pub const fn new(victuals: u16, munitions: u16) -> Self {
        Self {
            victuals: Some(victuals),
            munitions: Some(munitions),
        }
    }

    pub(crate) fn of(self, store: Store) -> Option<u16> {
        match store {
            Store::Victuals => self.victuals,
            Store::Munitions => self.munitions,
        }
    }

    pub(crate) fn set(&mut self, store: Store, points: u16) {
        match store {
            Store::Victuals => self.victuals = Some(points),
            Store::Munitions => self.munitions = Some(points),
        }
    }
}

table! {
    /// A siege. The besieger's units in its hex are besieging, and the other side's are besieged
    /// unless they are `relieving`.
    #[derive(Copy)]
    pub struct Siege {
        /// The besieging side.
        pub besieger: Side,
        /// The neighbouring hex from which it began the siege (10.53), or the siege's own if it was
        /// there already.
        pub from: Hex,
        /// The turn since which it has had ships there (10.14). Asked for when it matters.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ships_entered: Option<u32>,
        /// The turn since which it has had troops ashore there. If left out, they came first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub troops_entered: Option<u32>,
        /// The hex by which its first ships came in, or the siege's own if they were there already.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ships_from: Option<Hex>,
        /// The same for its first troops, on foot or aboard.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub troops_from: Option<Hex>,
        /// The turn in which the port was first due to fall, if an arm has since been lost (10.14).
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub was_due: Option<u32>,
        /// Whether it began in this phase, so that neither side may attack yet (10.0).
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        pub just_begun: bool,
    }
}

impl Siege {
    /// A siege that began in an earlier phase.
    pub fn new(besieger: Side, from: Hex) -> Self {
        Self {
            besieger,
            from,
            ships_entered: None,
            troops_entered: None,
            ships_from: None,
            troops_from: None,
            was_due: None,
            just_begun: false,
        }
    }

    /// The way by which troops aboard the besieging ships came in.
    pub(crate) fn by_sea(self) -> Hex {
        self.ships_from.unwrap_or(self.from)
    }

    pub(crate) fn way_in(self, arm: Arm) -> Option<Hex> {
        match arm {
            Arm::Ships => self.ships_from,
            Arm::Troops => self.troops_from,
        }
    }

    /// Records when and by which hex an arm came in, or with `None` that it is gone.
    pub(crate) fn set_arm(&mut self, arm: Arm, turn: Option<u32>, from: Option<Hex>) {
        match arm {
            Arm::Ships => (self.ships_entered, self.ships_from) = (turn, from),
            Arm::Troops => (self.troops_entered, self.troops_from) = (turn, from),
        }
    }
}

table! {
    /// An attack that awaits `disengage`, `enter-siege` or `resolve`.
    pub struct Combat {
        /// The attackers.
        pub units: Vec<Name>,
        /// The hex attacked.
        pub hex: Hex,
        /// The arm attacked. If left out, it is the attackers' own where the hex has any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub against: Option<Arm>,
        /// Whether the stack attacked is a relief force.
        #[serde(default)]
        pub against_relief: bool,
        /// Whether the defender has rolled to disengage, and failed.
        #[serde(default)]
        pub disengage_failed: bool,
    }
}

impl Combat {
    /// An attack that has just been declared.
    pub fn new(units: Vec<Name>, hex: Hex) -> Self {
        Self {
            units,
            hex,
            against: None,
            against_relief: false,
            disengage_failed: false,
        }
    }
}
