//! What can be done.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::model::{is_default, is_one, one};
use crate::{
    Battle, Claim, Item, LandUnit, Mode, Money, Name, Nation, Overrides, Pair, Points, Removals,
    Sea, Shot, SurrenderKind, Term, Year,
};

/// One step of a game: a nation's order, or something that the moderator enters.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case",
    deny_unknown_fields
)]
#[non_exhaustive]
pub enum Action {
    /// Declare war, breaking any alliance or pact with that nation.
    DeclareWar {
        /// The nation that declares.
        by: Nation,
        /// The nation that it declares on.
        on: Nation,
    },
    /// Form an alliance.
    FormAlliance {
        /// The two allies.
        between: Pair,
    },
    /// End an alliance.
    BreakAlliance {
        /// The nation that ends it.
        by: Nation,
        /// Its ally.
        with: Nation,
        /// Whether it ends the alliance because that ally refused it aid.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        refused_aid: bool,
    },
    /// Sign a non-aggression pact, or replace a running one.
    SignPact {
        /// The two signers.
        between: Pair,
        /// Its length in turns.
        turns: u32,
    },
    /// Agree that a pact ends with this turn.
    CancelPact {
        /// The two signers.
        between: Pair,
    },
    /// End a war by negotiation.
    NegotiatePeace {
        /// The two nations at war.
        between: Pair,
        /// A term that one of them claims, which the charts refuse.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        term: Option<Term>,
    },
    /// Surrender to one victor or several.
    Surrender {
        /// The loser.
        by: Nation,
        /// Conditional or unconditional.
        kind: SurrenderKind,
        /// Each victor, with its term and whatever that term names.
        to: Vec<Claim>,
    },
    /// Enter the capture of a territory.
    CaptureTerritory {
        /// The nation that takes it.
        by: Nation,
        /// Its name, if the position is to remember who holds it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        territory: Option<Name>,
        /// Whether the game classes it as civilized, so that it earns no chip. Left out, it is as
        /// the position lists it, or else taken to be uncivilized.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        civilized: Option<bool>,
    },
    /// Enter the result of a land battle. A side of natives alone is left out.
    LandBattle {
        /// The nations that won.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        winners: Vec<Nation>,
        /// The nations that lost.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        losers: Vec<Nation>,
    },
    /// Enter a whole battle on land: the place, the result, the losses and what was taken.
    BattleFor(Box<Battle>),
    /// Enter the result of a naval battle.
    NavalBattle {
        /// The nations that won.
        winners: Vec<Nation>,
        /// The nations that lost.
        losers: Vec<Nation>,
    },
    /// Enter ships sunk in naval combat whose shots were not entered.
    Sink {
        /// The nation credited with them.
        by: Nation,
        /// The ships.
        ships: Vec<Name>,
    },
    /// Enter a fort destroyed by an attack whose shots were not entered.
    DestroyFort {
        /// The nation credited with it.
        by: Nation,
        /// The fort.
        fort: Name,
    },
    /// Enter an attack on a fort that was beaten off.
    DefendFort {
        /// The fort.
        fort: Name,
        /// The nation that attacked it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Nation>,
    },
    /// Enter damage done to a port.
    DamagePort {
        /// The port.
        port: Name,
        /// The CH that it loses.
        ch: u32,
        /// The nation that attacked it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        by: Option<Nation>,
    },
    /// Enter land units lost and supply points spent.
    LoseUnits {
        /// Their owner.
        nation: Nation,
        /// How many units of each kind, as in `units.regular=2`.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        units: BTreeMap<LandUnit, u32>,
        /// How many supply points.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        supply_points: u32,
    },
    /// Enter the violation of a claim.
    ViolateClaim {
        /// The violator.
        by: Nation,
        /// The nation whose claim it was.
        against: Nation,
    },
    /// Enter a defence against a nation that the defender is not at war with.
    DefendAgainstNonBelligerent {
        /// The defender.
        by: Nation,
        /// The nation that met the defence.
        against: Nation,
    },
    /// Enter an attack on a non-belligerent that a nation let its ally make from its land.
    HostAllyAttack {
        /// The host.
        by: Nation,
        /// The ally that attacked.
        ally: Nation,
        /// The nation attacked.
        against: Nation,
    },
    /// Enter the internment of another nation's forces.
    Intern {
        /// The nation that interns them.
        by: Nation,
        /// Their owner.
        owner: Nation,
    },
    /// Collect this turn's income and territory bonus, and pay any tribute out of them.
    CollectIncome {
        /// The nation that collects.
        nation: Nation,
        /// All the spaces that it now holds, if they have changed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        spaces: Option<u32>,
        /// Any further income that the rulebook gives it.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        other: Money,
    },
    /// Pay for something on the expense chart, which arrives as the next turn begins.
    Build {
        /// The nation that pays.
        nation: Nation,
        /// What it buys.
        item: Item,
        /// How many; 1 if left out.
        #[serde(default = "one", skip_serializing_if = "is_one")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        count: u32,
        /// The fort, port or territory that the work is for, or a name for one new piece.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        name: Option<Name>,
        /// For a colony upgrade, whether the territory is an eligible protectorate. Left out, it
        /// is as the position lists it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        eligible: Option<bool>,
    },
    /// Put ships in a fleet, new or old, taking them out of any other.
    JoinFleet {
        /// Their owner.
        nation: Nation,
        /// The fleet.
        fleet: Name,
        /// The ships.
        ships: Vec<Name>,
    },
    /// Take ships out of their fleets.
    LeaveFleet {
        /// Their owner.
        nation: Nation,
        /// The ships.
        ships: Vec<Name>,
    },
    /// Move a fleet. The map and a sound fleet's speed belong to the rulebook.
    MoveFleet {
        /// Its owner.
        nation: Nation,
        /// The fleet, or a ship that is in none.
        fleet: Name,
        /// The sea zones that it moves.
        zones: u32,
        /// The land units that it carries.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        troops: u32,
    },
    /// Roll for whether two fleets meet.
    Intercept {
        /// The water that they are in.
        sea: Sea,
        /// Their two modes, in either order.
        modes: [Mode; 2],
        /// The roll, from 1 to 100.
        roll: u32,
    },
    /// Fire one shot, judged on the position as it stands.
    Fire {
        /// The ship or fort that fires.
        by: Name,
        /// The ship or fort that it fires at.
        at: Name,
        /// The roll to hit, from 1 to 10.
        roll: u32,
        /// The roll for a solid hit, from 1 to 10. Only a hit that might leave its target standing needs it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        solid_roll: Option<u32>,
    },
    /// Fire both sides' shots at once, all judged on the position before any lands.
    Volley {
        /// The shots, in any order.
        shots: Vec<Shot>,
        /// For a capital ship or fort that several nations finish together, who earns the chips.
        #[serde(default, skip_serializing_if = "is_default")]
        credit: BTreeMap<Name, Nation>,
    },
    /// Work out one nation's quality dice and modifiers in a land battle. It changes nothing.
    LandModifiers {
        /// The nation.
        nation: Nation,
        /// Its units of each kind in the battle, as in `units.artillery=2`.
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        units: BTreeMap<LandUnit, u32>,
        /// The other side's artillery brigades. Left out, it is taken to have none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        enemy_artillery: Option<u32>,
        /// The casualties that it has inflicted.
        #[serde(default, skip_serializing_if = "is_default")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        casualties: u32,
        /// Whether it faces natives alone. Left out, it is taken not to.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        natives_only: Option<bool>,
    },
    /// Enter nations' rates of points, all at once.
    Score {
        /// Each nation's new rate for each turn, as in `points.spain=4.5`.
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        points: BTreeMap<Nation, Points>,
    },
    /// Close the turn and open the next: orders arrive and clocks run out.
    EndTurn {
        /// The year of the new turn. Left out, the year stays.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
        year: Option<Year>,
    },
    /// Tell every nation something. It changes nothing.
    News {
        /// What they are told.
        text: String,
    },
    /// Enter money or an event from the rulebook, or override anything. No clause objects.
    #[cfg_attr(feature = "schemars", schemars(extend("x-event" = true)))]
    Adjust {
        /// Why. Only the nations that the adjustment concerns are told it.
        reason: String,
        /// The nation that `money`, `chips`, `points` and `spaces` are for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        nation: Option<Nation>,
        /// Money to add to its treasury, or if negative to take.
        #[serde(default, skip_serializing_if = "is_default")]
        money: Money,
        /// Chips to add, or if negative to take.
        #[serde(default, skip_serializing_if = "is_default")]
        chips: i32,
        /// Its new rate of points.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        points: Option<Points>,
        /// Its new number of spaces.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        spaces: Option<u32>,
        /// Things to take out of the position. This is done first.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        remove: Option<Box<Removals>>,
        /// Values to put in the position, under its own keys. This is done second.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        set: Option<Box<Overrides>>,
    },
}
