//! How a step breaks a clause.

use super::effect;
use crate::ruling::text::{count, maybe, when};
use crate::ruling::told::told;
use crate::sheet::figures;
use crate::{
    Arm, Clause, Course, Hex, List, Month, Name, Nation, Phase, Side, Site, Terrain, WindColumn,
};

/// Declares `Violation`. After each variant comes its clause, then any that support it.
macro_rules! violations {
    ($($(#[$doc:meta])* $variant:ident { $($field:ident: $type:ty),* } [$clause:ident $(, $support:ident)*]
        => $text:literal $(, $arg:expr)*;)+) => {
        told! {
            /// One breach of one clause, with its figures. `against_print` marks a refusal that
            /// rests on reading 6.57 or 10.51 against its printed words.
            #[derive(serde::Serialize)]
            #[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
            #[serde(tag = "violation", rename_all = "kebab-case", rename_all_fields = "kebab-case")]
            pub enum Violation {
                $($(#[$doc])* $variant { $($field: $type),* } => $text $(, $arg)*;)+
            }
        }

        impl Violation {
            /// The clause broken.
            pub fn clause(&self) -> Clause {
                match self { $(Self::$variant { .. } => Clause::$clause,)+ }
            }

            fn always_supporting(&self) -> &'static [Clause] {
                match self { $(Self::$variant { .. } => &[$(Clause::$support),*],)+ }
            }
        }
    };
}

violations! {
    /// A payment counts on revenue that has not arrived.
    RevenueNotYet { side: Side, cost: u64, treasury: u32 } [Revenue]
        => "{side} has {} and cannot pay {cost}: its revenue comes only as turn {}'s Joint Activation Phase ends", count(treasury, "ducat"), figures::REVENUE_TURN;
    /// A slot has no such box.
    NoSuchBox { track: Site, r#box: u8, boxes: u8 } [Tracks]
        => "the slot of {track} has {}, so there is no box {}", if *boxes == figures::OTHER_BOXES { "one box" } else { "four boxes" }, r#box;
    /// An eliminated ally of Spain is raised again.
    AllyRaisedAgain { unit: Name, nation: Nation } [Reactivation]
        => "{unit} is {nation}, and an eliminated ally of Spain may not be raised again";
    /// Units appear in a hex that is not their track's.
    WrongActivationHex { track: Site, hex: Hex, hexes: List<Hex> } [ActivationHexes]
        => "units of {track} may not appear in {hex}: its track serves only {hexes}";
    /// A port's track would hold too much.
    OverValue { port: Site, load: u32, value: u16, with_barges: bool } [ActivationCap]
        => "{port} would hold {load} naval points{}, over its Activation Value of {value}", maybe(" (", &with_barges.then_some(figures::BARGE_WEIGHT), " for each barge)");
    /// A port is overfilled although the player has ports enough.
    PortsSuffice { port: Site, load: u32, value: u16, with_barges: bool, plan: List<Berth>, with_earlier: bool } [ActivationCap, TooFewPorts]
        => "{port} would hold {load} naval points{}, over its Activation Value of {value}, though there is room for all: {plan}{}", maybe(" (", &with_barges.then_some(figures::BARGE_WEIGHT), " for each barge)"),
            when(with_earlier, "; as we read it, one phase's de-activations are judged together");
    /// A port is overfilled by more ships than need be.
    RoomElsewhere { port: Site, load: u32, value: u16, ship: Name, other: Site } [ActivationCap, TooFewPorts]
        => "{port} would hold {load} naval points, over its Activation Value of {value}, while {other} has room for {ship}; as we read it, room is used before any excess";
    /// A port is overfilled, and the referee finds that a better plan exists.
    FoundUneven { limit: u32 } [TooFewPorts, ActivationCap]
        => "the search stopped at its bound of {limit}, and the referee finds that a better plan exists";
    /// Ships de-activate where there is no port.
    NotAPort { track: Site } [DeactivationPorts, Cities] => "{track} is not a port, so ships may not de-activate there";
    /// Ships de-activate in a port that is neither friendly nor occupied.
    PortNotHeld { port: Site, side: Side } [DeactivationPorts]
        => "{port} is not a friendly port, and as we read it {side} occupies a port only while it has troops ashore there unopposed";
    /// The excess ships are not spread evenly.
    UnevenShips { port: Site, excess: u32, other: Site, other_excess: u32 } [TooFewPorts, ActivationCap]
        => "{port} would have {} and {other} {other_excess}, which is not as even as possible", count(excess, "excess ship");
    /// The excess points are not spread evenly.
    UnevenPoints { excess: List<u32>, possible: List<u32>, ports: List<Site> } [TooFewPorts, ActivationCap]
        => "the excess points at {ports} would be {excess}, where {possible} is possible";

    /// A roll is made that is not owed.
    WindRollNotOwed { units: List<Name>, column: WindColumn } [WindRolls]
        => "no roll on the {column} column is owed by {units}";
    /// A phase ends with a roll unmade.
    WindRollUnmade { units: List<Name>, column: WindColumn } [WindRolls]
        => "{units} must still roll on the {column} column";
    /// Coastal movement touches a hex that is not coastal.
    NotCoastal { hex: Hex, terrain: Terrain, start: bool } [CoastalMovement]
        => "{hex} is an {terrain} hex, and coastal movement keeps to coastal hexes{}", when(start, ", as we read it from its very start");
    /// Coastal movement skips a hex.
    CoastSkipped { from: Hex, to: Hex, range: u32 } [CoastalMovement]
        => "{to} is {range} hexes from {from}, and coastal movement goes from one hex to the next";
    /// A move mixes coastal and other movement.
    MixedCourse { units: List<Name>, begun: Course } [CoastalMovement]
        => "{units} began this move by {begun}, and as we read it a move is coastal throughout or not at all";
    /// A stack would carry more than it can.
    Overloaded { hex: Hex, load: u32, capacity: u32 } [TransportCapacity, TransportCost]
        => "the ships in {hex} would carry {} of troops with a capacity of {capacity}", count(load, "point");
    /// Troops lose more steps than it takes to fit.
    NeedlessCargoLoss { hex: Hex, load: u32, capacity: u32 } [TransportCapacity, TransportCost]
        => "the troops aboard in {hex} would be cut to {load} against a capacity of {capacity}, and as we read it their losses stop once they fit";

    /// The ship has not moved into range in this phase.
    NotMoving { target: Name } [Spotting] => "{target} has not moved into range in this phase, and only a ship that does can be spotted";
    /// No lookout is within two hexes.
    OutOfSight { target: Name, hex: Hex, nearest: Option<Name>, range: Option<u32> } [Spotting]
        => "{target} in {hex} is not within {} hexes of a lookout{}{}", figures::SIGHT, maybe(": ", nearest, ""), maybe(" is ", range, " away");
    /// A second attempt in one hex.
    SecondAttempt { target: Name, hex: Hex } [OneAttempt] => "the one attempt to spot {target} in {hex} has been made";
    /// The ship has left the hex where it was spotted.
    NoLongerSpotted { target: Name, hex: Hex } [SpottingLapses, Interception]
        => "{target} has left the hex where it was spotted, and has not been spotted in {hex}";
    /// The ship is not spotted.
    NotSpotted { target: Name, hex: Hex } [Interception, Spotting, SpottingLapses]
        => "{target} is not spotted in {hex}, so it cannot be intercepted";
    /// Ships in range stay behind.
    LeftBehind { units: List<Name>, hex: Hex } [Interception] => "{units} must come too, being within {} hexes of {hex}", figures::SIGHT;
    /// Ships with no munitions stay behind.
    UnarmedLeftBehind { units: List<Name>, hex: Hex, against_print: bool } [Interception, UnarmedInterceptors]
        => "{units} must come too, being within {} hexes of {hex}; this reads against the printed words: {}", figures::SIGHT, effect::emendation(Clause::UnarmedInterceptors);
    /// A ship beyond two hexes joins.
    OutOfRange { unit: Name, hex: Hex, range: u32 } [Interception] => "{unit} is {range} hexes from {hex}, and only ships within {} intercept", figures::SIGHT;
    /// Troops ashore, besieged ships or ships with no sea route join.
    NotFreeToSail { units: List<Name> } [Interception] => "{units} cannot sail there, and as we read it only ships that are free to sail intercept";
    /// Ships are said to have no sea route, and plainly have one.
    NotCutOff { units: List<Name>, at: Hex } [Interception] => "{units} cannot lack a sea route to {at}, lying there already or with ships that sail there";
    /// No ship is there to intercept.
    NoInterceptor { hex: Hex } [Interception] => "no ship goes to intercept in {hex}";
    /// The interceptors gather in a hex that does not touch the target's.
    NotBeside { at: Hex, hex: Hex, range: u32 } [Interception]
        => "the interceptors must gather next to {hex}, and {at} is at range {range}";
    /// They gather on land, or among enemy ships.
    NoRoomToGather { at: Hex } [Interception]
        => "as we read it the interceptors need navigable water free of enemy ships, which {at} is not";
    /// Ships intercept twice in a phase.
    SecondInterception { units: List<Name> } [OneInterception] => "{units} already intercepted in this phase";
    /// A ship is intercepted again.
    AlreadyIntercepted { target: Name, hex: Hex } [OneInterception, Interception]
        => "{target} has been intercepted in {hex} by all the ships that could go, and none of them may intercept again";
    /// A ship that has intercepted is in range, and cannot come.
    BlockedBySpent { units: List<Name>, hex: Hex } [OneInterception, Interception]
        => "{units} already intercepted in this phase, and as we read it nobody may intercept in {hex} unless all in range can";
    /// The attack that an interception calls for is not made.
    AttackUnmade { units: List<Name>, hex: Hex } [OwedAttack] => "{units} must first attack the ships intercepted in {hex}";
    /// An intercepted ship moves on.
    Halted { units: List<Name>, hex: Hex } [Halt] => "{units} must stay in {hex}, having been intercepted there";
    /// Ships with no munitions attack in an interception.
    UnarmedAttack { units: List<Name> } [UnarmedInterceptors] => "{units} may not attack in an interception, having no munitions";
    /// Ships with no munitions join an interception, against 6.57 as printed.
    UnarmedJoins { units: List<Name> } [UnarmedInterceptors]
        => "{units} may not go along, having no munitions: as printed, such ships accompany only units that do not intercept";
    /// Ships with no munitions intercept with nobody who can attack.
    UnarmedAlone { units: List<Name>, against_print: bool } [UnarmedInterceptors]
        => "{units} may only go along with a ship that can attack, having no munitions, and there is none; this reads against the printed words: {}", effect::emendation(Clause::UnarmedInterceptors);
    /// Shallow-draft ships attack in an interception.
    ShallowAttack { units: List<Name> } [ShallowInterceptors] => "{units} may not attack in an interception, being of shallow draft";
    /// Shallow-draft ships intercept with nobody who can attack.
    ShallowAlone { units: List<Name> } [ShallowInterceptors]
        => "as we read it {units} may only go along with a ship that can attack, being of shallow draft, and there is none";

    /// A second roll to disengage from one attack.
    SecondDisengageRoll { hex: Hex } [DisengageRoll] => "the stack in {hex} has had its roll to disengage from this attack";
    /// Ships attack one stack from several hexes.
    SeveralNavalHexes { hex: Hex, from: List<Hex> } [OneNavalHex] => "the stack in {hex} would be attacked from {from} in one phase, and only one hex may attack it";
    /// A Wind Bonus is claimed for oared ships alone.
    OaredWindBonus { units: List<Name> } [WindBonus] => "{units} can have no Wind Bonus, being oared";
    /// Base case 7.12 is claimed within one wind area.
    SameWindArea { from: Hex, hex: Hex, merged: bool } [WindAreas]
        => "{from} and {hex} lie in the same wind area{}", when(merged, ", as the errata redraw it");
    /// A screened ship is attacked.
    ScreenedTarget { target: Name, screen: List<Name> } [Screening] => "{target} cannot be attacked while stacked with the deep-draft {screen}";
    /// A screened ship takes a loss.
    ScreenedLoss { units: List<Name>, screen: List<Name> } [Screening] => "{units} can lose no step while the deep-draft {screen} would stay afloat";
    /// Both drafts attack together.
    MixedDrafts { deep: List<Name>, shallow: List<Name> } [SeparateDrafts, Stripes]
        => "the deep-draft {deep} and the shallow-draft {shallow} must attack separately";
    /// The draft that did not attack takes the attacker's loss.
    LossOnOtherDraft { units: List<Name> } [SeparateDrafts] => "{units} did not attack, and as we read it the attacker's losses fall only on the draft that did";
    /// Part of a stack disengages.
    PartDisengages { left: List<Name> } [DisengageTogether] => "a stack disengages whole, so {left} must go too";
    /// Ships enter an enemy port that enemy ships hold.
    PortDefended { port: Site, ships: List<Name> } [EnteringPorts] => "ships may not enter {port} while it is held by the enemy's {ships}";
    /// A port is claimed without troops that occupy it.
    PortNotOccupied { port: Site, side: Side } [EnteringPorts] => "{side} has no troops ashore and unopposed in {port}, so the port is not captured";
    /// A city is claimed without troops that occupy it.
    CityNotOccupied { city: Site, side: Side } [CapturingCities] => "only land units capture a city, and {side} has none that occupy {city}";

    /// Dutch troops go or attack beyond the Netherlands.
    DutchAbroad { units: List<Name>, hex: Hex } [Dutch] => "the Dutch {units} may neither move nor attack beyond the Netherlands, and {hex} lies outside them";
    /// Scots go or attack beyond Scotland and England.
    ScotsAbroad { units: List<Name>, hex: Hex } [Scots] => "the Scottish {units} may move and attack in Scotland and England alone, and {hex} is in neither";
    /// Dutch troops are shipped out of the Netherlands.
    DutchShipped { units: List<Name>, hex: Hex } [Dutch] => "as we read it the Dutch {units} may not leave the Netherlands even by sea, and {hex} lies outside them";
    /// Scots are shipped out of Scotland and England.
    ScotsShipped { units: List<Name>, hex: Hex } [Scots] => "as we read it the Scottish {units} may not leave Scotland and England even by sea, and {hex} is in neither";
    /// Troops attack one stack from several hexes.
    SeveralLandHexes { hex: Hex, from: List<Hex> } [OneLandHex] => "the stack in {hex} would be attacked from {from} in one phase, and only one hex may attack it";
    /// A track is claimed while some of its hexes are free.
    TrackNotOverrun { track: Site, free: List<Hex> } [TracksOverrun] => "the units on the track of {track} survive while enemy {} do not occupy {free}", if track.as_str() == Site::LORRAINE { "units" } else { "troops" };

    /// Ships enter siege outside a fortress port.
    ShipsNeedFortress { hex: Hex } [EnteringSiege, Cities] => "ships may enter siege only in a fortress port, which {hex} is not";
    /// Troops enter siege in a hex that allows none.
    NoSiegeHere { hex: Hex } [EnteringSiege] => "as we read it troops need a place that can stand a siege, and {hex} is given as none";
    /// Combat within a siege, in the phase when it began.
    SiegeJustBegun { hex: Hex } [EnteringSiege] => "the siege of {hex} began in this phase, and combat there waits for a later one";
    /// Besieging ships enter an unfortified port that enemy ships hold.
    HarbourHeld { port: Site, ships: List<Name> } [SiegeClock, FortressHarbour]
        => "besieging ships may not enter the unfortified {port} while it holds the enemy's active {ships}";
    /// The besieged enter siege again.
    SecondSiege { hex: Hex } [Assault] => "the units in {hex} are already besieged, and must accept the attack";
    /// The besieged and their relief act as one stack.
    ReliefApart { hex: Hex } [Relief] => "the relief force in {hex} is not stacked with the besieged, so they cannot act or take losses together";
    /// Play goes on while a relieved siege stands.
    RetreatUnmade { hex: Hex, side: Side } [SiegeRelieved] => "{side} must first retreat from the relieved siege of {hex}, in the Maintenance Phase";
    /// Units activate or de-activate under siege.
    ActivationUnderSiege { hex: Hex, against_print: bool } [SiegeActivation]
        => "{hex} is under siege; this reads against the printed words: {}", effect::emendation(Clause::SiegeActivation);
    /// Besieged troops board ships.
    BesiegedEmbark { units: List<Name>, hex: Hex } [NoEscape]
        => "{units} may not embark to escape the siege of {hex}, and as we read it that bars all boarding";
    /// Besieged troops that were already aboard sail out.
    BesiegedSailOut { units: List<Name>, hex: Hex } [NoEscape] => "as we read it {units} may not leave the siege of {hex} by sea, though already aboard";
    /// Besiegers leave by another hex.
    WrongWayOut { arm: Arm, hex: Hex, to: Hex, way_back: Hex, way_in: Option<Hex>, partial: bool } [BreakingOff]
        => "{arm} that leave the siege of {hex} must go back to {way_back}{}, not to {to}{}", maybe(" or the way they came, by ", way_in, ""), when(partial, "; as we read it, that holds though others stay");

    /// The Treasure Fleet is placed in another phase.
    TreasureOutOfPhase { phase: Phase } [TreasurePlacement] => "the Treasure Fleet is placed in the Joint Activation Phase, and this is the {phase}";
    /// It is placed away from the west edge.
    NotWestEdge { hex: Hex, column: u8 } [TreasurePlacement] => "{hex} is not on the west edge, which is column {column}";
    /// It enters at another date.
    TreasureOutOfSeason { month: Option<Month>, year: Option<u16> } [TreasureMonths]
        => "the Treasure Fleet may not enter in{}{}: {}", maybe(" ", month, ""), maybe(" ", year, ""),
            TreasureSeason(*year);
    /// It enters a second time in 1587.
    TreasureEntersAgain { unit: Name } [TreasureMonths] => "the Treasure Fleet has entered already, and as we read it {unit} cannot do so again in {}", figures::FIRST_YEAR;
    /// It is started on a track.
    TreasureBuilt { unit: Name, track: Site } [TreasurePlacement]
        => "{unit} is the Treasure Fleet, which enters on the west edge and not by the track of {track}";
    /// A side pays for a unit that is not its to maintain.
    NotMaintained { unit: Name, nation: Nation, side: Side } [Upkeep] => "{unit} is {nation}, and {side} pays no maintenance for it";
    /// Too many or too few land units are removed.
    NotAThird { side: Side, of: u32, due: u32, named: u32 } [ThirdRemoved]
        => "{side} has {} on the map and must remove {due}, not {named}", count(of, "land unit");
    /// A forced de-activation uses a port that is not a home port.
    NotAHomePort { port: Site, side: Side } [ForcedDeactivation] => "as we read it a home port is one of {side}'s own that it still holds, which {port} is not";
    /// A forced de-activation overfills a port.
    HomePortOverfilled { port: Site, load: u32, value: u16 } [ForcedDeactivation, TooFewPorts]
        => "ships that do not fit in {port} ({load} points against {value}) are eliminated; as we read it, a forced de-activation allows no excess";
    /// A forced de-activation saves fewer ships than it could.
    TooFewSaved { saved: u32, possible: u32, plan: List<Berth> } [ForcedDeactivation, ActivationCap]
        => "the plan saves {}, and {possible} can be saved: {plan}", count(saved, "ship");
    /// A forced de-activation saves less strength than it could.
    TooLittleSaved { saved: u32, possible: u32, plan: List<Berth> } [ForcedDeactivation, ActivationCap]
        => "the plan saves {}, and {possible} can be saved: {plan}", count(saved, "point");
    /// The referee finds that a forced de-activation could save more.
    FoundWasteful { limit: u32 } [ForcedDeactivation]
        => "the search stopped at its bound of {limit}, and the referee finds that more can be saved";

    /// A fleet spends another number of victuals than is due at sea, or has too few.
    WrongVictualsAtSea { fleet: Name, due: u16, offered: u16 } [VictualsAtSea] => "{fleet} must spend {} of victuals, not {offered}", count(due, "point");
    /// A fleet at sea cannot pay its victuals.
    NoVictualsAtSea { fleet: Name, due: u16, held: u16 } [VictualsAtSea]
        => "{fleet} must spend {} of victuals and has {held}; what follows is a base rule", count(due, "point");
    /// A fleet on the coast spends another number of victuals than is given as due.
    WrongVictualsOnCoast { fleet: Name, due: u16, offered: u16 } [VictualsOnCoast]
        => "{fleet} must spend {} of victuals on the coast, not {offered}", count(due, "point");
    /// A fleet on the coast cannot pay its victuals.
    NoVictualsOnCoast { fleet: Name, due: u16, held: u16 } [VictualsOnCoast]
        => "{fleet} must spend {} of victuals on the coast and has {held}; what follows is a base rule", count(due, "point");
    /// Ships are started in Winter outside the four yards.
    WinterBuilding { side: Side, track: Site } [WinterShipyards]
        => "as we read it {side} may not start ships at {track} in Winter: the exception covers only Spain, at Malaga, Cartagena, Valencia and Barcelona";
    /// Ships activate in Winter.
    WinterActivation { units: List<Name> } [WinterTurns] => "as we read it only land units activate in Winter, so {units} must wait";
}

impl Violation {
    /// The clauses that the breach also rests on.
    pub(crate) fn supporting(&self) -> impl Iterator<Item = Clause> {
        let by_figures = match self {
            Self::SameWindArea { merged: true, .. } => Some(Clause::SeaAreaMerge),
            Self::OverValue { port, .. }
            | Self::PortsSuffice { port, .. }
            | Self::RoomElsewhere { port, .. } => port
                .has_corrected_value()
                .then_some(Clause::CorunnaSantander),
            Self::TooFewSaved { plan, .. } | Self::TooLittleSaved { plan, .. } => plan
                .iter()
                .any(|berth| berth.port.has_corrected_value())
                .then_some(Clause::CorunnaSantander),
            _ => None,
        };
        self.always_supporting().iter().copied().chain(by_figures)
    }
}

/// One ship's place in a de-activation plan that a ruling offers.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Berth {
    /// The ship.
    pub ship: Name,
    /// The port that takes it.
    pub port: Site,
}

impl core::fmt::Display for Berth {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{} at {}", self.ship, self.port)
    }
}

/// Why the Treasure Fleet has no sailing in a month of this year.
struct TreasureSeason(Option<u16>);

impl core::fmt::Display for TreasureSeason {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        if self.0 == Some(figures::SECOND_YEAR) {
            return f.write_str("the base game, as given, has no sailing then");
        }
        let [first, second, third] = figures::TREASURE_MONTHS;
        write!(
            f,
            "the errata give {first}, {second} or {third} {}",
            figures::FIRST_YEAR
        )
    }
}
