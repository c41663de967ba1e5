//! What a legal step does.

use alloc::string::String;

use crate::model::words;
use crate::ruling::text::{count, maybe, when};
use crate::ruling::told::told;
use crate::sheet::figures;
use crate::{Arm, Clause, Hex, List, Name, Phase, Season, Side, Site, Store, WindColumn};

words! {
    /// How units came to change hex.
    #[non_exhaustive]
    Manner {
        /// By ordinary naval movement.
        Sailed = "sailed",
        /// By coastal movement.
        Coasted = "sailed along the coast",
        /// By land movement.
        Marched = "marched",
        /// Aboard ships.
        Carried = "went by sea",
        /// To intercept.
        Gathered = "moved to intercept",
        /// To begin a siege.
        Besieged = "moved in to besiege",
        /// Out of a siege, or on disengaging.
        Withdrew = "withdrew",
        /// By order of the rulebook, as after a combat.
        Displaced = "moved as the rulebook orders",
    }
}

words! {
    /// Why units lost steps or were eliminated.
    #[non_exhaustive]
    Cause {
        /// The combat table.
        Combat = "in combat",
        /// The Wind Effects Table.
        Wind = "by the wind",
        /// Too little transport (6.33).
        Transport = "for want of transport",
        /// The fall of a port (10.14).
        Siege = "with the fall of the port",
        /// The loss of a track (9.12).
        Overrun = "with the loss of the track",
        /// No room in a home port (11.3).
        NoPort = "for want of a home port",
        /// The third of 11.3.
        Third = "as the third that leaves the map",
        /// An `adjust` step.
        Adjustment = "by adjustment",
        /// No hex to retreat to (10.42).
        NoRetreat = "for want of a retreat",
    }
}

words! {
    /// Why ducats or stores changed.
    #[non_exhaustive]
    Purpose {
        /// Building, advancing or activating.
        Activation = "for activation",
        /// Maintenance (11.24).
        Maintenance = "for maintenance",
        /// Repairs.
        Repairs = "for repairs",
        /// Buying stores.
        Purchase = "for the purchase",
        /// Victualling (13.22).
        Victualling = "for victualling",
        /// Combining fleets (12.12).
        Combining = "on combining",
        /// An `adjust` step.
        Adjustment = "by adjustment",
    }
}

words! {
    /// Why a siege ended.
    #[non_exhaustive]
    SiegeEnd {
        /// No besieged unit is left.
        NoGarrison = "no besieged unit is left",
        /// No besieging unit is left.
        NoBesieger = "no besieger is left in the hex",
        /// Relief broke it, though besiegers who could not retreat remain (10.42).
        Relieved = "it is relieved",
    }
}

told! {
    /// One thing that a legal step does or finds.
    pub enum Effect: "effect" {
        /// A phase opened. What lasts only for a phase, or a turn, is forgotten.
        PhaseOpened { turn: u32, phase: Phase, phasing: Option<Side> }
            => "turn {turn}: {}{phase} opens", Owner(*phase, *phasing);
        /// The ruling rests on a reading that goes against the printed words of 6.57 or 10.51.
        AgainstPrint { clause: Clause }
            => "this reads against the printed words: {}", emendation(*clause);
        /// An event of the rulebook was entered.
        Adjusted { reason: String } => "adjusted: {}", OneLine(reason);
        /// An adjustment leaves something that no play under the errata could bring about.
        Impossible { clause: Option<Clause>, warning: String }
            => "no play could lead here{}: {warning}", maybe(" under ", clause, "");

        /// Units changed hex.
        Moved { units: List<Name> as Unit, from: Hex as Hex, to: Hex as Hex, manner: Manner }
            => "{units} {manner} from {from} to {to}";
        /// Units were set down on the map.
        Placed { units: List<Name> as Unit, hex: Hex as Hex } => "{units} placed in {hex}";
        /// Units left play without being eliminated.
        Removed { units: List<Name> as Unit } => "{units} left play";
        /// Troops now travel with this ship.
        Embarked { units: List<Name> as Unit, ship: Name as Unit } => "{units} went aboard {ship}";
        /// What a stack carries. `at_least` says that some ship's capacity is not given.
        Load { hex: Hex as Hex, load: u32, capacity: u32, at_least: bool }
            => "the stack in {hex} carries {} against a capacity of {}{capacity}", count(load, "point"), when(at_least, "at least ");
        /// Troops came ashore.
        Disembarked { units: List<Name> as Unit, hex: Hex as Hex } => "{units} came ashore in {hex}";
        /// Dutch or Scottish troops come back from a hex that is beyond their limits.
        AlreadyAbroad { units: List<Name> as Unit, hex: Hex as Hex } => "{hex} is already out of bounds for {units}";
        /// Ships owe a roll on the Wind Effects Table.
        WindRollOwed { units: List<Name> as Unit, column: WindColumn, season: Option<Season> }
            => "{units} must roll on the {column} column{}", maybe(" for ", season, "");
        /// Ships made a roll that they owed.
        WindRolled { units: List<Name> as Unit, column: WindColumn, season: Season }
            => "{units} rolled on the {column} column for {season}";

        /// The roll to spot succeeded.
        Spotted { units: List<Name> as Unit, hex: Hex as Hex, roll: u8 }
            => "a roll of {roll} spots {units} in {hex} ({} or more needed)", figures::TO_SPOT;
        /// The roll to spot failed.
        NotSpotted { units: List<Name> as Unit, hex: Hex as Hex, roll: u8 }
            => "a roll of {roll} fails to spot {units} in {hex} ({} or more needed)", figures::TO_SPOT;
        /// Lookouts came within range of ships that had moved out of sight.
        NoRollToSpot { units: List<Name> as Unit } => "there is no roll to spot {units}";
        /// Ships in range are excused from an interception, on the referee's finding.
        CutOff { units: List<Name> as Unit } => "{units} given as having no sea route";
        /// Ships were intercepted.
        Intercepted { units: List<Name> as Unit, hex: Hex as Hex } => "{units} intercepted in {hex}, and must stop there";
        /// Interceptors that can attack must do so. One whose munitions are unknown is among them.
        AttackOwed { units: List<Name> as Unit, hex: Hex as Hex } => "{units} must attack {hex} in the mover's Naval Combat Phase";
        /// Interceptors that cannot attack.
        Accompanying { units: List<Name> as Unit, hex: Hex as Hex } => "{units} took part, but may not attack {hex}";
        /// Interceptors owe no further attack.
        AttackMade { units: List<Name> as Unit } => "no further attack is owed by {units}";
        /// A side's interceptors, and the ships that they halted, are free again.
        InterceptionsOver { side: Side } => "{side}'s interceptions are over";

        /// An attack was declared. The strength is that of the counters, before any base modifier.
        Attack { units: List<Name> as Unit, hex: Hex as Hex, strength: u32 } => "attack on {hex} by {units}, at strength {strength}";
        /// The units attacked. The strength is that of the counters, before any base modifier.
        Defence { units: List<Name> as Unit, strength: u32 } => "defence by {units}, at strength {strength}";
        /// Shallow-draft ships that deep-draft ships screen.
        Screened { units: List<Name> as Unit } => "{units} screened by deep-draft ships";
        /// Both drafts attack together within a siege.
        DraftsCombined { hex: Hex as Hex } => "under the exception to 7.32, both drafts attack together within the siege of {hex}";
        /// Besieging ships fight at their plain strength.
        PlainStrength { strength: u32 } => "the besieging ships count {strength}, neither doubled nor halved";
        /// Ships that may take the Wind Bonus.
        WindBonus { units: List<Name> as Unit } => "{units} may take the Wind Bonus";
        /// Oared ships and barges, which may not.
        NoWindBonus { units: List<Name> as Unit } => "no Wind Bonus for {units}, being oared";
        /// The two stacks are in different wind areas, so base case 7.12 can apply.
        SplitWind { from: Hex as Hex, hex: Hex as Hex } => "{from} and {hex} lie in different wind areas";
        /// The roll to disengage succeeded.
        Disengaged { units: List<Name> as Unit, roll: u8, needed: u8 }
            => "a roll of {roll} disengages {units} ({needed} or more needed)";
        /// The roll to disengage failed.
        NotDisengaged { units: List<Name> as Unit, roll: u8, needed: u8 }
            => "a roll of {roll} fails to disengage {units} ({needed} or more needed)";
        /// The combat is over.
        CombatEnded { hex: Hex as Hex } => "the combat in {hex} is over";
        /// Units lost steps and survive.
        Reduced { units: List<Name> as Unit, strength: u16, steps_left: u8, cause: Cause }
            => "{units} reduced to strength {strength} {cause}, with {} left", count(steps_left, "step");
        /// Units were eliminated.
        Eliminated { units: List<Name> as Unit, cause: Cause } => "{units} eliminated {cause}";
        /// Units regained steps.
        Repaired { units: List<Name> as Unit, strength: u16 } => "{units} repaired to strength {strength}";
        /// A city changed hands.
        Captured { city: Site as Site, side: Side } => "{side} takes {city}";
        /// A city stays with the side that claims it.
        Held { city: Site as Site, side: Side } => "{side} holds {city}";

        /// A siege began.
        SiegeBegun { hex: Hex as Hex, besieger: Side, from: Hex as Hex } => "{besieger} lays siege to {hex}{}, with no losses", maybe(" from ", &Some(from).filter(|&from| from != hex), "");
        /// The besieger has troops, or ships, in the hex from this turn on.
        ArmJoined { hex: Hex as Hex, arm: Arm, turn: u32 } => "{arm} besiege {hex} from turn {turn}";
        /// The besieger no longer has troops, or ships, in the hex.
        ArmLeft { hex: Hex as Hex, arm: Arm } => "no {arm} besiege {hex} any longer";
        /// The two turns of 10.14 are running.
        PortWillFall { hex: Hex as Hex, turn: u32, phasing: Side }
            => "{hex} will fall as {phasing}'s Land Combat Phase of turn {turn} ends";
        /// A port besieged by one arm holds out.
        PortHolds { hex: Hex as Hex, arm: Arm } => "{hex} holds out against {arm} alone";
        /// A fortress port is besieged by both arms, for which the errata set no date.
        FallUndated { hex: Hex as Hex } => "the errata set no date for the fall of the fortress port in {hex}: the rulebook decides";
        /// Units entered a siege hex as relief.
        Relieving { units: List<Name> as Unit, hex: Hex as Hex } => "{units} came to the relief of {hex}, as a separate stack";
        /// The besieger must leave at once.
        RetreatOwed { hex: Hex as Hex, side: Side } => "{side} must retreat at once from the relieved siege of {hex}";
        /// A siege ended. Any relief force is an ordinary stack again.
        SiegeEnded { hex: Hex as Hex, why: SiegeEnd } => "the siege of {hex} is over: {why}";
        /// Both sides share a hex after its siege.
        Contested { hex: Hex as Hex } => "both sides remain in {hex}";
        /// They no longer do.
        Uncontested { hex: Hex as Hex } => "{hex} is no longer contested";

        /// Units started on a track.
        Built { units: List<Name> as Unit, track: Site as Site, r#box: Option<u8> }
            => "{units} put on the track of {track}{}", maybe(", in box ", r#box, "");
        /// Units moved along a track.
        Advanced { units: List<Name> as Unit, track: Site as Site, r#box: u8 } => "{units} advanced to box {} at {track}", r#box;
        /// Units came from a track to the map.
        Activated { units: List<Name> as Unit, hex: Hex as Hex } => "{units} activated in {hex}";
        /// Units went from the map to a track. Ships leave their fleet and keep no stores.
        Deactivated { units: List<Name> as Unit, track: Site as Site, excess: bool }
            => "{units} de-activated at {track}{}", when(excess, ", in excess of its value");
        /// The naval strength on a port's track.
        TrackLoad { port: Site as Site, load: u32, value: u16 }
            => "{port} holds {} against an Activation Value of {value}", count(load, "naval point");
        /// The search reached its bound, and the plan stands on the referee's finding.
        PlanAccepted { limit: u32 } => "the search stopped at its bound of {limit}, so the plan stands on the referee's finding";
        /// How many land units 11.3 takes.
        Third { side: Side, of: u32, due: u32 } => "a third of {side}'s {} comes to {due}", count(of, "land unit");

        /// A side paid ducats.
        Paid { side: Side, ducats: u32, purpose: Purpose, treasury: Option<u32> }
            => "{side} pays {} {purpose}{}", count(ducats, "ducat"), maybe(", leaving ", treasury, "");
        /// A side gained ducats by adjustment.
        Received { side: Side, ducats: u32, treasury: Option<u32> }
            => "{side} receives {}{}", count(ducats, "ducat"), maybe(", making ", treasury, "");
        /// The moment for the second-year revenue came.
        RevenueDue {} => "the second-year revenue falls due";
        /// A side received its second-year revenue.
        Revenue { side: Side, ducats: u32, treasury: Option<u32> }
            => "{side} receives {} of revenue{}", count(ducats, "ducat"), maybe(", making ", treasury, "");
        /// England received the award for the Treasure Fleet.
        Award { ducats: u32, treasury: Option<u32> }
            => "England receives {ducats} ducats for the Treasure Fleet{}", maybe(", making ", treasury, "");
        /// The Treasure Fleet was lost to the wind, or in the year given, and earns nothing.
        NoAward { year: Option<u16> }
            => "England receives nothing for a Treasure Fleet lost {}{}", when(&year.is_none(), "to the wind"), maybe("in ", year, "");
        /// Allies on the map, for whom nobody pays.
        NotCharged { units: List<Name> as Unit } => "no maintenance is due for {units}";
        /// The stores of a fleet, or of a ship in none, changed.
        Stores { fleet: Name as Fleet, store: Store, from: Option<u16>, to: u16, purpose: Purpose }
            => "the {store} of {fleet} {}{} {to} {purpose}", maybe("go from ", &from.filter(|from| from != to), " "),
                match from { Some(from) if from == to => "stay at", Some(_) => "to", None => "go to" };
        /// A fleet of which the errata say nothing spends the victuals that are given.
        GivenVictuals { fleet: Name as Fleet, points: u16 } => "{fleet} spends {} of victuals{}", count(points, "point"), SHALLOW_VICTUALS;
        /// Stores were bought for a fleet whose level is unknown, and stays so.
        Bought { fleet: Name as Fleet, store: Store, points: u16 } => "{fleet} takes on {} of {store}", count(points, "point");
        /// Stores were lost on de-activating.
        Forfeited { fleet: Name as Fleet, store: Store, points: u16 } => "{fleet} forfeits {} of {store}", count(points, "point");
        /// Ships joined a fleet.
        JoinedFleet { units: List<Name> as Unit, fleet: Name as Fleet } => "{units} joined {fleet}";
        /// Ships left their fleet, keeping its level of stores.
        LeftFleet { units: List<Name> as Unit } => "{units} left the fleet";
    }
}

/// Whence the figure for a shallow-draft fleet comes.
pub(crate) const SHALLOW_VICTUALS: &str =
    " (as given: 13.22 is silent on a fleet with no deep-draft ship)";

/// How we emend a clause.
pub(crate) fn emendation(clause: Clause) -> &'static str {
    match clause {
        Clause::UnarmedInterceptors => {
            "we drop a \"not\", so that ships with no munitions go along with the interceptors"
        }
        _ => "we supply a \"not\", so that nothing activates or de-activates under siege",
    }
}

/// "Spain's " or "the ", before a phase.
struct Owner(Phase, Option<Side>);

impl core::fmt::Display for Owner {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match self.1.filter(|_| self.0.is_one_sided()) {
            Some(side) => write!(f, "{side}'s "),
            None => f.write_str("the "),
        }
    }
}

/// A caller's text, with each run of white space as one space.
struct OneLine<'a>(&'a str);

impl core::fmt::Display for OneLine<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut space = "";
        let mut words = self.0.split_whitespace();
        words.try_for_each(|word| write!(f, "{}{word}", core::mem::replace(&mut space, " ")))
    }
}
