//! How a step breaks a clause.

use alloc::collections::{BTreeMap, BTreeSet};

use super::effect;
use super::told::violations;
use crate::ruling::text::{Written, count, maybe, when};
use crate::sheet::figures;
use crate::{
    Arm, Clause, Course, Hex, List, Month, Name, Nation, Phase, Side, Site, Subject, Terrain,
    WindColumn,
};

violations! {
    /// One breach of one clause, with its figures. `against_print` marks a refusal that rests on
    /// reading 6.57 or 10.51 against its printed words.
    pub enum Violation {
        /// A payment counts on revenue that has not arrived.
        RevenueNotYet { side: Side, cost: u64, treasury: u32 } [Clause::Revenue]
            => "{side} has {} and cannot pay {cost}: its revenue comes only as turn {}'s Joint Activation Phase ends", count(treasury, "ducat"), figures::REVENUE_TURN;
        /// A slot has no such box.
        NoSuchBox { track: Site as Site, r#box: u8, boxes: u8 } [Clause::Tracks]
            => "the slot of {track} has {}, so there is no box {}", if *boxes == figures::OTHER_BOXES { "one box" } else { "four boxes" }, r#box;
        /// An eliminated ally of Spain is raised again.
        AllyRaisedAgain { unit: Name as Unit, nation: Nation } [Clause::Reactivation]
            => "{unit} is {nation}, and an eliminated ally of Spain may not be raised again";
        /// Units appear in a hex that is not their track's.
        WrongActivationHex { track: Site as Site, hex: Hex as Hex, hexes: List<Hex> as Hex } [Clause::ActivationHexes]
            => "units of {track} may not appear in {hex}: its track serves only {hexes}";
        /// A port's track would hold too much.
        OverValue { port: Site as Site, load: u32, value: u16, with_barges: bool } [Clause::ActivationCap, corrected([port])]
            => "{port} would hold {load} naval points{}, over its Activation Value of {value}", maybe(" (", &with_barges.then_some(figures::BARGE_WEIGHT), " for each barge)");
        /// A port is overfilled although the player has ports enough.
        PortsSuffice { port: Site as Site, load: u32, value: u16, with_barges: bool, plan: List<Berth>, with_earlier: bool } [Clause::ActivationCap, Clause::TooFewPorts, corrected([port])] about(berthed(plan))
            => "{port} would hold {load} naval points{}, over its Activation Value of {value}, though there is room for all: {}{}", maybe(" (", &with_barges.then_some(figures::BARGE_WEIGHT), " for each barge)"), by_port(plan),
                when(with_earlier, "; as we read it, one phase's de-activations are judged together");
        /// A port is overfilled by more ships than need be.
        RoomElsewhere { port: Site as Site, load: u32, value: u16, ship: Name as Unit, other: Site as Site } [Clause::ActivationCap, Clause::TooFewPorts, corrected([port])]
            => "{port} would hold {load} naval points, over its Activation Value of {value}, while {other} has room for {ship}; as we read it, room is used before any excess";
        /// A port is overfilled, and the referee finds that a better plan exists.
        FoundUneven { limit: u32 } [Clause::TooFewPorts, Clause::ActivationCap]
            => "the search stopped at its bound of {limit}, and the referee finds that a better plan exists";
        /// Ships de-activate where there is no port.
        NotAPort { track: Site as Site } [Clause::DeactivationPorts, Clause::Cities] => "{track} is not a port, so ships may not de-activate there";
        /// Ships de-activate in a port that is neither friendly nor occupied.
        PortNotHeld { port: Site as Site, side: Side } [Clause::DeactivationPorts]
            => "{port} is not a friendly port, and as we read it {side} occupies a port only while it has troops ashore there unopposed";
        /// The excess ships are not spread evenly.
        UnevenShips { port: Site as Site, excess: u32, other: Site as Site, other_excess: u32 } [Clause::TooFewPorts, Clause::ActivationCap]
            => "{port} would have {} and {other} {other_excess}, which is not as even as possible", count(excess, "excess ship");
        /// The excess points are not spread evenly.
        UnevenPoints { excess: List<u32>, possible: List<u32>, ports: List<Site> as Site } [Clause::TooFewPorts, Clause::ActivationCap]
            => "the excess points at {ports} would be {excess}, where {possible} is possible";

        /// A roll is made that is not owed.
        WindRollNotOwed { units: List<Name> as Unit, column: WindColumn } [Clause::WindRolls]
            => "no roll on the {column} column is owed by {units}";
        /// A phase ends with a roll unmade.
        WindRollUnmade { units: List<Name> as Unit, column: WindColumn } [Clause::WindRolls]
            => "{units} must still roll on the {column} column";
        /// Coastal movement touches a hex that is not coastal.
        NotCoastal { hex: Hex as Hex, terrain: Terrain, start: bool } [Clause::CoastalMovement]
            => "{hex} is an {terrain} hex, and coastal movement keeps to coastal hexes{}", when(start, ", as we read it from its very start");
        /// Coastal movement skips a hex.
        CoastSkipped { from: Hex as Hex, to: Hex as Hex, range: u32 } [Clause::CoastalMovement]
            => "{to} is {range} hexes from {from}, and coastal movement goes from one hex to the next";
        /// A move mixes coastal and other movement.
        MixedCourse { units: List<Name> as Unit, begun: Course } [Clause::CoastalMovement]
            => "{units} began this move by {begun}, and as we read it a move is coastal throughout or not at all";
        /// A stack would carry more than it can.
        Overloaded { hex: Hex as Hex, load: u32, capacity: u32 } [Clause::TransportCapacity, Clause::TransportCost]
            => "the ships in {hex} would carry {} of troops with a capacity of {capacity}", count(load, "point");
        /// Troops lose more steps than it takes to fit.
        NeedlessCargoLoss { hex: Hex as Hex, load: u32, capacity: u32 } [Clause::TransportCapacity, Clause::TransportCost]
            => "the troops aboard in {hex} would be cut to {load} against a capacity of {capacity}, and as we read it their losses stop once they fit";

        /// The ship has not moved into range in this phase.
        NotMoving { target: Name as Unit } [Clause::Spotting] => "{target} has not moved into range in this phase, and only a ship that does can be spotted";
        /// No lookout is within two hexes.
        OutOfSight { target: Name as Unit, hex: Hex as Hex, nearest: Option<Name> as Unit, range: Option<u32> } [Clause::Spotting]
            => "{target} in {hex} is not within {} hexes of a lookout{}{}", figures::SIGHT, maybe(": ", nearest, ""), maybe(" is ", range, " away");
        /// A second attempt in one hex.
        SecondAttempt { target: Name as Unit, hex: Hex as Hex } [Clause::OneAttempt] => "the one attempt to spot {target} in {hex} has been made";
        /// The ship has left the hex where it was spotted.
        NoLongerSpotted { target: Name as Unit, hex: Hex as Hex } [Clause::SpottingLapses, Clause::Interception]
            => "{target} has left the hex where it was spotted, and has not been spotted in {hex}";
        /// The ship is not spotted.
        NotSpotted { target: Name as Unit, hex: Hex as Hex } [Clause::Interception, Clause::Spotting, Clause::SpottingLapses]
            => "{target} is not spotted in {hex}, so it cannot be intercepted";
        /// Ships in range stay behind.
        LeftBehind { units: List<Name> as Unit, hex: Hex as Hex } [Clause::Interception] => "{units} must come too, being within {} hexes of {hex}", figures::SIGHT;
        /// Ships with no munitions stay behind.
        UnarmedLeftBehind { units: List<Name> as Unit, hex: Hex as Hex, against_print: bool } [Clause::Interception, Clause::UnarmedInterceptors]
            => "{units} must come too, being within {} hexes of {hex}; this reads against the printed words: {}", figures::SIGHT, effect::emendation(Clause::UnarmedInterceptors);
        /// A ship beyond two hexes joins.
        OutOfRange { unit: Name as Unit, hex: Hex as Hex, range: u32 } [Clause::Interception] => "{unit} is {range} hexes from {hex}, and only ships within {} intercept", figures::SIGHT;
        /// Troops ashore, besieged ships or ships with no sea route join.
        NotFreeToSail { units: List<Name> as Unit } [Clause::Interception] => "{units} cannot sail there, and as we read it only ships that are free to sail intercept";
        /// Ships are said to have no sea route, and plainly have one.
        NotCutOff { units: List<Name> as Unit, at: Hex as Hex } [Clause::Interception] => "{units} cannot lack a sea route to {at}, lying there already or with ships that sail there";
        /// No ship is there to intercept.
        NoInterceptor { hex: Hex as Hex } [Clause::Interception] => "no ship goes to intercept in {hex}";
        /// The interceptors gather in a hex that does not touch the target's.
        NotBeside { at: Hex as Hex, hex: Hex as Hex, range: u32 } [Clause::Interception]
            => "the interceptors must gather next to {hex}, and {at} is at range {range}";
        /// They gather on land, or among enemy ships.
        NoRoomToGather { at: Hex as Hex } [Clause::Interception]
            => "as we read it the interceptors need navigable water free of enemy ships, which {at} is not";
        /// Ships intercept twice in a phase.
        SecondInterception { units: List<Name> as Unit } [Clause::OneInterception] => "{units} already intercepted in this phase";
        /// A ship is intercepted again.
        AlreadyIntercepted { target: Name as Unit, hex: Hex as Hex } [Clause::OneInterception, Clause::Interception]
            => "{target} has been intercepted in {hex} by all the ships that could go, and none of them may intercept again";
        /// A ship that has intercepted is in range, and cannot come.
        BlockedBySpent { units: List<Name> as Unit, hex: Hex as Hex } [Clause::OneInterception, Clause::Interception]
            => "{units} already intercepted in this phase, and as we read it nobody may intercept in {hex} unless all in range can";
        /// The attack that an interception calls for is not made.
        AttackUnmade { units: List<Name> as Unit, hex: Hex as Hex } [Clause::OwedAttack] => "{units} must first attack the ships intercepted in {hex}";
        /// An intercepted ship moves on.
        Halted { units: List<Name> as Unit, hex: Hex as Hex } [Clause::Halt] => "{units} must stay in {hex}, having been intercepted there";
        /// Ships with no munitions attack in an interception.
        UnarmedAttack { units: List<Name> as Unit } [Clause::UnarmedInterceptors] => "{units} may not attack in an interception, having no munitions";
        /// Ships with no munitions join an interception, against 6.57 as printed.
        UnarmedJoins { units: List<Name> as Unit } [Clause::UnarmedInterceptors]
            => "{units} may not go along, having no munitions: as printed, such ships accompany only units that do not intercept";
        /// Ships with no munitions intercept with nobody who can attack.
        UnarmedAlone { units: List<Name> as Unit, against_print: bool } [Clause::UnarmedInterceptors]
            => "{units} may only go along with a ship that can attack, having no munitions, and there is none; this reads against the printed words: {}", effect::emendation(Clause::UnarmedInterceptors);
        /// Shallow-draft ships attack in an interception.
        ShallowAttack { units: List<Name> as Unit } [Clause::ShallowInterceptors] => "{units} may not attack in an interception, being of shallow draft";
        /// Shallow-draft ships intercept with nobody who can attack.
        ShallowAlone { units: List<Name> as Unit } [Clause::ShallowInterceptors]
            => "as we read it {units} may only go along with a ship that can attack, being of shallow draft, and there is none";

        /// A second roll to disengage from one attack.
        SecondDisengageRoll { hex: Hex as Hex } [Clause::DisengageRoll] => "the stack in {hex} has had its roll to disengage from this attack";
        /// Ships attack one stack from several hexes.
        SeveralNavalHexes { hex: Hex as Hex, from: List<Hex> as Hex } [Clause::OneNavalHex] => "the stack in {hex} would be attacked from {from} in one phase, and only one hex may attack it";
        /// A Wind Bonus is claimed for oared ships alone.
        OaredWindBonus { units: List<Name> as Unit } [Clause::WindBonus] => "{units} can have no Wind Bonus, being oared";
        /// Base case 7.12 is claimed within one wind area.
        SameWindArea { from: Hex as Hex, hex: Hex as Hex, merged: bool } [Clause::WindAreas, merged.then_some(Clause::SeaAreaMerge)]
            => "{from} and {hex} lie in the same wind area{}", when(merged, ", as the errata redraw it");
        /// A screened ship is attacked.
        ScreenedTarget { target: Name as Unit, screen: List<Name> as Unit } [Clause::Screening] => "{target} cannot be attacked while stacked with the deep-draft {screen}";
        /// A screened ship takes a loss.
        ScreenedLoss { units: List<Name> as Unit, screen: List<Name> as Unit } [Clause::Screening] => "{units} can lose no step while the deep-draft {screen} would stay afloat";
        /// Both drafts attack together.
        MixedDrafts { deep: List<Name> as Unit, shallow: List<Name> as Unit } [Clause::SeparateDrafts, Clause::Stripes]
            => "the deep-draft {deep} and the shallow-draft {shallow} must attack separately";
        /// The draft that did not attack takes the attacker's loss.
        LossOnOtherDraft { units: List<Name> as Unit } [Clause::SeparateDrafts] => "{units} did not attack, and as we read it the attacker's losses fall only on the draft that did";
        /// Part of a stack disengages.
        PartDisengages { left: List<Name> as Unit } [Clause::DisengageTogether] => "a stack disengages whole, so {left} must go too";
        /// Ships enter an enemy port that enemy ships hold.
        PortDefended { port: Site as Site, ships: List<Name> as Unit } [Clause::EnteringPorts] => "ships may not enter {port} while it is held by the enemy's {ships}";
        /// A port is claimed without troops that occupy it.
        PortNotOccupied { port: Site as Site, side: Side } [Clause::EnteringPorts] => "{side} has no troops ashore and unopposed in {port}, so the port is not captured";
        /// A city is claimed without troops that occupy it.
        CityNotOccupied { city: Site as Site, side: Side } [Clause::CapturingCities] => "only land units capture a city, and {side} has none that occupy {city}";

        /// Dutch troops go or attack beyond the Netherlands.
        DutchAbroad { units: List<Name> as Unit, hex: Hex as Hex } [Clause::Dutch] => "the Dutch {units} may neither move nor attack beyond the Netherlands, and {hex} lies outside them";
        /// Scots go or attack beyond Scotland and England.
        ScotsAbroad { units: List<Name> as Unit, hex: Hex as Hex } [Clause::Scots] => "the Scottish {units} may move and attack in Scotland and England alone, and {hex} is in neither";
        /// Dutch troops are shipped out of the Netherlands.
        DutchShipped { units: List<Name> as Unit, hex: Hex as Hex } [Clause::Dutch] => "as we read it the Dutch {units} may not leave the Netherlands even by sea, and {hex} lies outside them";
        /// Scots are shipped out of Scotland and England.
        ScotsShipped { units: List<Name> as Unit, hex: Hex as Hex } [Clause::Scots] => "as we read it the Scottish {units} may not leave Scotland and England even by sea, and {hex} is in neither";
        /// Troops attack one stack from several hexes.
        SeveralLandHexes { hex: Hex as Hex, from: List<Hex> as Hex } [Clause::OneLandHex] => "the stack in {hex} would be attacked from {from} in one phase, and only one hex may attack it";
        /// A track is claimed while some of its hexes are free.
        TrackNotOverrun { track: Site as Site, free: List<Hex> as Hex } [Clause::TracksOverrun] => "the units on the track of {track} survive while enemy {} do not occupy {free}", if track.as_str() == Site::LORRAINE { "units" } else { "troops" };

        /// Ships enter siege outside a fortress port.
        ShipsNeedFortress { hex: Hex as Hex } [Clause::EnteringSiege, Clause::Cities] => "ships may enter siege only in a fortress port, which {hex} is not";
        /// Troops enter siege in a hex that allows none.
        NoSiegeHere { hex: Hex as Hex } [Clause::EnteringSiege] => "as we read it troops need a place that can stand a siege, and {hex} is given as none";
        /// Combat with the besieged, in the phase when their siege began.
        SiegeJustBegun { hex: Hex as Hex } [Clause::EnteringSiege] => "the siege of {hex} began in this phase, and combat there waits for a later one";
        /// Besieging ships enter an unfortified port that enemy ships hold.
        HarbourHeld { port: Site as Site, ships: List<Name> as Unit } [Clause::SiegeClock, Clause::FortressHarbour]
            => "besieging ships may not enter the unfortified {port} while it holds the enemy's active {ships}";
        /// The besieged enter siege again.
        SecondSiege { hex: Hex as Hex } [Clause::Assault] => "the units in {hex} are already besieged, and must accept the attack";
        /// The besieged and their relief act as one stack.
        ReliefApart { hex: Hex as Hex } [Clause::Relief] => "the relief force in {hex} is not stacked with the besieged, so they cannot act or take losses together";
        /// Play goes on while a relieved siege stands.
        RetreatUnmade { hex: Hex as Hex, side: Side } [Clause::SiegeRelieved] => "{side} must first retreat from the relieved siege of {hex}, in the Maintenance Phase";
        /// Units activate or de-activate under siege.
        ActivationUnderSiege { hex: Hex as Hex, against_print: bool } [Clause::SiegeActivation]
            => "{hex} is under siege; this reads against the printed words: {}", effect::emendation(Clause::SiegeActivation);
        /// Besieged troops board ships.
        BesiegedEmbark { units: List<Name> as Unit, hex: Hex as Hex } [Clause::NoEscape]
            => "{units} may not embark to escape the siege of {hex}, and as we read it that bars all boarding";
        /// Besieged troops that were already aboard sail out.
        BesiegedSailOut { units: List<Name> as Unit, hex: Hex as Hex } [Clause::NoEscape] => "as we read it {units} may not leave the siege of {hex} by sea, though already aboard";
        /// Besiegers leave by another hex.
        WrongWayOut { arm: Arm, hex: Hex as Hex, to: Hex as Hex, way_back: Hex as Hex, way_in: Option<Hex> as Hex, partial: bool } [Clause::BreakingOff]
            => "{arm} that leave the siege of {hex} must go back to {way_back}{}, not to {to}{}", maybe(" or the way they came, by ", way_in, ""), when(partial, "; as we read it, that holds though others stay");

        /// The Treasure Fleet is placed in another phase.
        TreasureOutOfPhase { phase: Phase } [Clause::TreasurePlacement] => "the Treasure Fleet is placed in the Joint Activation Phase, and this is the {phase}";
        /// It is placed away from the west edge.
        NotWestEdge { hex: Hex as Hex, column: u8 } [Clause::TreasurePlacement] => "{hex} is not on the west edge, which is column {column}";
        /// It enters at another date.
        TreasureOutOfSeason { month: Option<Month>, year: Option<u16> } [Clause::TreasureMonths]
            => "the Treasure Fleet may not enter in{}{}: {}", maybe(" ", month, ""), maybe(" ", year, ""),
                TreasureSeason(*year);
        /// It enters a second time in 1587.
        TreasureEntersAgain { unit: Name as Unit } [Clause::TreasureMonths] => "the Treasure Fleet has entered already, and as we read it {unit} cannot do so again in {}", figures::FIRST_YEAR;
        /// It is started on a track.
        TreasureBuilt { unit: Name as Unit, track: Site as Site } [Clause::TreasurePlacement]
            => "{unit} is the Treasure Fleet, which enters on the west edge and not by the track of {track}";
        /// A side pays for a unit that is not its to maintain.
        NotMaintained { unit: Name as Unit, nation: Nation, side: Side } [Clause::Upkeep] => "{unit} is {nation}, and {side} pays no maintenance for it";
        /// Too many or too few land units are removed.
        NotAThird { side: Side, of: u32, due: u32, named: u32 } [Clause::ThirdRemoved]
            => "{side} has {} on the map and must remove {due}, not {named}", count(of, "land unit");
        /// A forced de-activation uses a port that is not a home port.
        NotAHomePort { port: Site as Site, side: Side } [Clause::ForcedDeactivation] => "as we read it a home port is one of {side}'s own that it still holds, which {port} is not";
        /// A forced de-activation overfills a port.
        HomePortOverfilled { port: Site as Site, load: u32, value: u16 } [Clause::ForcedDeactivation, Clause::TooFewPorts]
            => "ships that do not fit in {port} ({load} points against {value}) are eliminated; as we read it, a forced de-activation allows no excess";
        /// A forced de-activation saves fewer ships than it could.
        TooFewSaved { saved: u32, possible: u32, plan: List<Berth> } [Clause::ForcedDeactivation, Clause::ActivationCap, corrected(plan.iter().map(|berth| &berth.port))] about(berthed(plan))
            => "the plan saves {}, and {possible} can be saved: {}", count(saved, "ship"), by_port(plan);
        /// A forced de-activation saves less strength than it could.
        TooLittleSaved { saved: u32, possible: u32, plan: List<Berth> } [Clause::ForcedDeactivation, Clause::ActivationCap, corrected(plan.iter().map(|berth| &berth.port))] about(berthed(plan))
            => "the plan saves {}, and {possible} can be saved: {}", count(saved, "point"), by_port(plan);
        /// The referee finds that a forced de-activation could save more.
        FoundWasteful { limit: u32 } [Clause::ForcedDeactivation]
            => "the search stopped at its bound of {limit}, and the referee finds that more can be saved";

        /// A fleet spends another number of victuals than is due at sea, or has too few.
        WrongVictualsAtSea { fleet: Name as Fleet, due: u16, offered: u16 } [Clause::VictualsAtSea] => "{fleet} must spend {} of victuals, not {offered}", count(due, "point");
        /// A fleet at sea cannot pay its victuals.
        NoVictualsAtSea { fleet: Name as Fleet, due: u16, held: u16 } [Clause::VictualsAtSea]
            => "{fleet} must spend {} of victuals and has {held}; what follows is for the rulebook", count(due, "point");
        /// A fleet on the coast spends another number of victuals than is given as due.
        WrongVictualsOnCoast { fleet: Name as Fleet, due: u16, offered: u16 } [Clause::VictualsOnCoast]
            => "{fleet} must spend {} of victuals on the coast, not {offered}", count(due, "point");
        /// A fleet on the coast cannot pay its victuals.
        NoVictualsOnCoast { fleet: Name as Fleet, due: u16, held: u16 } [Clause::VictualsOnCoast]
            => "{fleet} must spend {} of victuals on the coast and has {held}; what follows is for the rulebook", count(due, "point");
        /// Ships are started in Winter outside the four yards.
        WinterBuilding { side: Side, track: Site as Site } [Clause::WinterShipyards]
            => "as we read it {side} may not start ships at {track} in Winter: the exception covers only Spain, at Malaga, Cartagena, Valencia and Barcelona";
        /// Ships activate in Winter.
        WinterActivation { units: List<Name> as Unit } [Clause::WinterTurns] => "as we read it only land units activate in Winter, so {units} must wait";

        /// The besieged and their relief both attack one stack of ships.
        SeveralNavalStacks { hex: Hex as Hex, from: Hex as Hex } [Clause::OneNavalHex, Clause::Relief]
            => "the other stack in {from} has attacked {hex} in this phase, and only one stack may";
        /// The besieged and their relief both attack one stack on land.
        SeveralLandStacks { hex: Hex as Hex, from: Hex as Hex } [Clause::OneLandHex, Clause::Relief]
            => "the other stack in {from} has attacked {hex} in this phase, and only one stack may";
        /// The last besiegers de-activate.
        BesiegersDeactivate { hex: Hex as Hex, way_back: Hex as Hex } [Clause::BreakingOff]
            => "the last besiegers of {hex} may not leave by de-activating, but must go back to {way_back}";
        /// Play passes the Treasure Fleet's last month without it.
        TreasureWithheld { unit: Name as Unit, turn: u32 } [Clause::TreasureMonths]
            => "the Treasure Fleet, {unit}, must enter in turn {turn} at the latest";
    }
}

/// One ship's place in a de-activation plan that a ruling offers.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize)]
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

/// A plan, port by port: "a, b and c at cadiz, and d at lisbon".
pub(crate) fn by_port(plan: &[Berth]) -> impl core::fmt::Display {
    let mut ports = BTreeMap::<_, BTreeSet<_>>::new();
    for berth in plan {
        ports.entry(&berth.port).or_default().insert(&berth.ship);
    }
    // A comma keeps the "and" between ports apart from one between ships.
    let and = if ports.len() < plan.len() {
        ", and "
    } else {
        " and "
    };
    Written(move |f: &mut core::fmt::Formatter<'_>| {
        ports
            .iter()
            .enumerate()
            .try_for_each(|(at, (port, ships))| {
                let before = match at {
                    0 => "",
                    _ if at + 1 == ports.len() => and,
                    _ => ", ",
                };
                write!(f, "{before}{} at {port}", List::from_iter(ships))
            })
    })
}

/// Why the Treasure Fleet has no sailing in a month of this year.
struct TreasureSeason(Option<u16>);

impl core::fmt::Display for TreasureSeason {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        if self.0 == Some(figures::SECOND_YEAR) {
            return f.write_str("the rulebook, as given, has no sailing then");
        }
        let [first, second, third] = figures::TREASURE_MONTHS;
        write!(
            f,
            "the errata give {first}, {second} or {third} {}",
            figures::FIRST_YEAR
        )
    }
}

/// The correction to the map, if it bears on any of these ports.
fn corrected<'s>(ports: impl IntoIterator<Item = &'s Site>) -> Option<Clause> {
    ports
        .into_iter()
        .any(Site::has_corrected_value)
        .then_some(Clause::CorunnaSantander)
}

fn berthed(plan: &[Berth]) -> impl Iterator<Item = Subject> {
    plan.iter().flat_map(|berth| {
        [
            Subject::Unit(berth.ship.clone()),
            Subject::Site(berth.port.clone()),
        ]
    })
}
