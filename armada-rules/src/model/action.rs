//! The steps that can be ruled on.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Heading, Hex, Name, Phase, Side, Site, Stores, WindColumn};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One step of a game. Dice and the results of the rulebook's tables are inputs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case",
    deny_unknown_fields
)]
#[non_exhaustive]
pub enum Action {
    /// Closes the present phase, with its end-of-phase clauses, and opens the one named.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    NextPhase {
        /// The phase to open. Any may follow any.
        phase: Phase,
        /// The turn, if it changes. It never goes back.
        #[serde(default, skip_serializing_if = "is_default")]
        turn: Option<u32>,
        /// The phasing side, if it changes.
        #[serde(default, skip_serializing_if = "is_default")]
        phasing: Option<Side>,
    },
    /// Moves ships of one stack by one hex. Troops go with the ship that they are aboard.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Sail {
        /// The ships, and any troops aboard other ships of the stack that change over to go along.
        units: Vec<Name>,
        /// The neighbouring hex.
        to: Hex,
        /// How this hex of the move lies to the wind. If left out, it calls for no roll (6.11).
        #[serde(default, skip_serializing_if = "is_default")]
        wind: Option<Heading>,
        /// Whether this is coastal movement (6.21).
        #[serde(default, skip_serializing_if = "is_default")]
        coastal: bool,
    },
    /// Enters the result of a roll on the Wind Effects Table that ships owe (6.11).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    RollWind {
        /// The ships that the roll is for.
        units: Vec<Name>,
        /// The column rolled on.
        column: WindColumn,
        /// One name for each step that the table takes from those ships.
        #[serde(default, skip_serializing_if = "is_default")]
        losses: Vec<Name>,
        /// One name for each step that troops aboard lose so as to fit again (6.33).
        #[serde(default, skip_serializing_if = "is_default")]
        cargo_losses: Vec<Name>,
    },
    /// Puts troops aboard, or moves them to another ship.
    Embark {
        /// The troops, all of one stack.
        units: Vec<Name>,
        /// The ship that they will travel with, in their hex or the next. Its stack pools capacity.
        ship: Name,
    },
    /// Puts troops ashore.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Disembark {
        /// The troops, all aboard one stack.
        units: Vec<Name>,
        /// A neighbouring hex, if they do not land in the ships' own.
        #[serde(default, skip_serializing_if = "is_default")]
        to: Option<Hex>,
    },
    /// Moves troops of one stack by one hex. Entering a siege, they join it or relieve it.
    March {
        /// The troops.
        units: Vec<Name>,
        /// The neighbouring hex.
        to: Hex,
    },
    /// Tries to spot ships in the hex that they have just entered (6.5).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Spot {
        /// One of the moving ships. The attempt covers all that moved into its hex.
        target: Name,
        /// The die, 1 to 6.
        roll: u8,
        /// The lookout. If left out, any ship in range serves.
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<Name>,
    },
    /// Intercepts spotted ships, and halts them (6.53).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Intercept {
        /// One of the spotted ships.
        target: Name,
        /// The ships that go. If left out, they are all that must.
        #[serde(default, skip_serializing_if = "is_default")]
        units: Option<Vec<Name>>,
        /// The hex beside the target where they gather.
        at: Hex,
        /// The ships in range that the referee finds to have no sea route there, and so stay.
        #[serde(default, skip_serializing_if = "is_default")]
        cut_off: Vec<Name>,
    },
    /// Declares an attack and reports both strengths. `disengage`, `enter-siege` or `resolve` ends it.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Attack {
        /// The attackers: ships, or troops ashore.
        units: Vec<Name>,
        /// The hex attacked: a neighbour, or their own for an assault or a sortie.
        hex: Hex,
        /// A unit aimed at, to pick the stack. If left out, the target is the attackers' own arm
        /// where the hex has any: the ships that they halted, or else the besieged before their relief.
        #[serde(default, skip_serializing_if = "is_default")]
        target: Option<Name>,
        /// The sides that claim a Wind Bonus under the rulebook (7.11).
        #[serde(default, skip_serializing_if = "is_default")]
        wind_bonus: Vec<Side>,
        /// Whether a player claims the situation of base case 7.12.
        #[serde(default, skip_serializing_if = "is_default")]
        split_wind: bool,
    },
    /// Rolls for the ships under attack to disengage (7.4).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Disengage {
        /// The die, 1 to 6.
        roll: u8,
        /// The ships that try. If left out, they are the whole stack, as they must be.
        #[serde(default, skip_serializing_if = "is_default")]
        units: Option<Vec<Name>>,
        /// The neighbouring hex that they reach on success, if the rulebook moves them.
        #[serde(default, skip_serializing_if = "is_default")]
        to: Option<Hex>,
    },
    /// The units under attack enter siege instead of fighting (10.0).
    EnterSiege,
    /// Enters the result of the rulebook's combat table, and ends the combat.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Resolve {
        /// One name for each step lost, by either side.
        #[serde(default, skip_serializing_if = "is_default")]
        losses: Vec<Name>,
        /// One name for each step that troops aboard lose so as to fit again (6.33). Those left
        /// with no ship are lost without being named.
        #[serde(default, skip_serializing_if = "is_default")]
        cargo_losses: Vec<Name>,
    },
    /// Takes all the besiegers out of a siege: the retreat of 10.42, or breaking off under 10.53.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    LiftSiege {
        /// The hex of the siege.
        hex: Hex,
        /// The neighbouring hex that they go to.
        to: Hex,
        /// The hex that the ships go to, if it is another.
        #[serde(default, skip_serializing_if = "is_default")]
        ships_to: Option<Hex>,
    },
    /// Rules on a claim to have taken a city (7.51, 7.55). Troops that enter one take it unasked.
    Capture {
        /// The side that claims it.
        side: Side,
        /// The city.
        city: Site,
    },
    /// Starts units on an Activation Track: new ones, or eliminated ones raised again (5.25).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Build {
        /// The units, all of one side.
        units: Vec<Name>,
        /// The city or area.
        track: Site,
        /// The box that they start in, if that matters (5.1).
        #[serde(default, skip_serializing_if = "is_default")]
        r#box: Option<u8>,
        /// The ducats that the rulebook charges for them all.
        #[serde(default, skip_serializing_if = "is_default")]
        cost: u32,
    },
    /// Moves units to another box of their Activation Track.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Advance {
        /// The units, all on one track.
        units: Vec<Name>,
        /// The box that they reach (5.1).
        r#box: u8,
        /// The ducats that the rulebook charges for them all.
        #[serde(default, skip_serializing_if = "is_default")]
        cost: u32,
    },
    /// Brings units from their Activation Track to the map (5.29).
    Activate {
        /// The units, all on one track.
        units: Vec<Name>,
        /// Where they appear. It may be left out where the track has only one hex.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        hex: Option<Hex>,
        /// The ducats that the rulebook charges for them all.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        cost: u32,
    },
    /// Takes units from the map to Activation Tracks (5.53, 5.54, 11.3).
    Deactivate {
        /// The units that go to each port. Troops may go to any track.
        #[serde(default)]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        ports: BTreeMap<Site, Vec<Name>>,
        /// Whether 11.3 forces it. Every ship of the side that is not placed is then eliminated.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        forced: bool,
        /// The side. It may be left out where a unit is named.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        side: Option<Side>,
        /// The referee's finding that no better plan exists. It is asked for, and heeded, only when
        /// the search reaches its bound.
        #[serde(default, skip_serializing_if = "is_default")]
        best_plan: Option<bool>,
    },
    /// Rules on a claim that the units on a Netherlands or Lorraine track are lost (9.12). The move
    /// that meets the condition destroys them unasked.
    Overrun {
        /// `catholic-netherlands`, `protestant-netherlands` or `lorraine`.
        track: Site,
    },
    /// Removes the third of a side's land units that 11.3 takes from the map.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    RemoveThird {
        /// The side.
        side: Side,
        /// The units that its player picks.
        #[serde(default, skip_serializing_if = "is_default")]
        units: Vec<Name>,
    },
    /// Pays maintenance (11.24).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Maintain {
        /// The side that pays.
        side: Side,
        /// The units paid for. If left out, they are all on the map that the side must pay for.
        #[serde(default, skip_serializing_if = "is_default")]
        units: Option<Vec<Name>>,
    },
    /// Sets the Treasure Fleet down on the west edge (11.13, 11.14).
    PlaceTreasureFleet {
        /// The ship that is marked `treasure-fleet`.
        unit: Name,
        /// The hex.
        hex: Hex,
    },
    /// Joins one fleet to another, which then has the lesser of each store (12.12).
    CombineFleets {
        /// The fleet that joins and is left empty, or a ship in no fleet.
        fleet: Name,
        /// The fleet that it joins.
        into: Name,
    },
    /// Spends the victuals of a fleet that the rulebook says must be victualled (13.22).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Victual {
        /// The fleet, or a ship in no fleet.
        fleet: Name,
        /// The points that a player says are due. If left out, the ruling says.
        #[serde(default, skip_serializing_if = "is_default")]
        points: Option<u16>,
    },
    /// Buys stores (11.6, 15.33).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Purchase {
        /// The fleet, or a ship in no fleet.
        fleet: Name,
        /// The Victual Points bought, each at `given.victuals.price`.
        #[serde(default, skip_serializing_if = "is_default")]
        victuals: u16,
        /// The Munition Points bought.
        #[serde(default, skip_serializing_if = "is_default")]
        munitions: u16,
        /// The ducats that the rulebook charges for all those munitions.
        #[serde(default, skip_serializing_if = "is_default")]
        munitions_cost: u32,
    },
    /// Restores lost steps (15.33).
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Repair {
        /// One name for each step restored, all of one side.
        units: Vec<Name>,
        /// The ducats that the rulebook charges for them all.
        #[serde(default, skip_serializing_if = "is_default")]
        cost: u32,
    },
    /// Enters an event of the rulebook. No clause but 6.33 forbids it, though the result must make
    /// sense, and the ruling says if no play could reach it. Sieges, captures and 9.12 follow from it
    /// as from any step. Its parts apply in the order of these fields.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Adjust {
        /// What happened. The ruling shows it.
        reason: String,
        /// The hex to put each unit in, from wherever it is. Troops aboard go with their ship.
        #[serde(default, skip_serializing_if = "is_default")]
        place: BTreeMap<Name, Hex>,
        /// The track to put each unit on.
        #[serde(default, skip_serializing_if = "is_default")]
        track: BTreeMap<Name, Site>,
        /// One name for each step lost.
        #[serde(default, skip_serializing_if = "is_default")]
        damage: Vec<Name>,
        /// The units eliminated. No award is paid for a Treasure Fleet.
        #[serde(default, skip_serializing_if = "is_default")]
        eliminate: Vec<Name>,
        /// The units that leave play without being eliminated.
        #[serde(default, skip_serializing_if = "is_default")]
        remove: Vec<Name>,
        /// The ships that leave their fleet, each keeping its level of stores.
        #[serde(default, skip_serializing_if = "is_default")]
        detach: Vec<Name>,
        /// The fleet that each ship joins, taking that fleet's stores for its own.
        #[serde(default, skip_serializing_if = "is_default")]
        attach: BTreeMap<Name, Name>,
        /// The new stores of each fleet, or ship in no fleet. A figure left out stays.
        #[serde(default, skip_serializing_if = "is_default")]
        stores: BTreeMap<Name, Stores>,
        /// The ducats that each side gains, or with a minus loses.
        #[serde(default, skip_serializing_if = "is_default")]
        ducats: BTreeMap<Side, i64>,
        /// The side that now holds each city.
        #[serde(default, skip_serializing_if = "is_default")]
        control: BTreeMap<Site, Side>,
    },
    /// Moves units of one stack by one hex because the rulebook orders it, as in a retreat or an
    /// advance after combat. It may come in any phase, and the errata's limits on a move still hold.
    Displace {
        /// The ships, or the troops ashore.
        units: Vec<Name>,
        /// The neighbouring hex.
        to: Hex,
    },
}
