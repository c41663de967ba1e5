//! What makes a step, or a position, senseless.

use crate::model::words;
use crate::ruling::effect::SHALLOW_VICTUALS;
use crate::ruling::text::count;
use crate::ruling::told::told;
use crate::sheet::figures;
use crate::{Arm, Hex, Kind, Name, Phase, Side, Site, Terrain, Unfitness};

/// What a refusal adds if it rests on no clause, but on what we take the rulebook to say.
const SUPPOSED: &str = " (by a rule that we suppose the rulebook has)";

told! {
    /// Why a step or a position makes no sense.
    #[derive(Hash)]
    pub enum Fault: "fault" {
        /// No unit has this name.
        NoSuchUnit { unit: Name as Unit } => "there is no unit named {unit}";
        /// No fleet has this name, nor any ship in no fleet.
        NoSuchFleet { fleet: Name as Fleet } => "there is no fleet named {fleet}";
        /// No city or area has this name.
        NoSuchTrack { track: Site as Site } => "no city or area named {track} is given";
        /// No city has this name.
        NoSuchCity { city: Site as Site } => "no city named {city} is given";
        /// The step names nothing to act on.
        Empty {
            missing: Omission,
        } => "the step names no {missing}";
        /// A unit is named twice, or is added under a name that is taken.
        NamedTwice { unit: Name as Unit } => "{unit} is named twice";
        /// A unit is not what, or where, the step needs.
        Unfit {
            unit: Name as Unit,
            why: Unfitness,
        } => "{unit} {why}";
        /// Units that must act as one do not belong together.
        Apart {
            unit: Name as Unit,
            other: Name as Unit,
            bond: Bond,
        } => "{unit} and {other} are not of one {bond}";
        /// A unit belongs to the other side.
        WrongSide { unit: Name as Unit, side: Side } => "{unit} is not one of {side}'s units";
        /// The step belongs to another phase.
        WrongPhase { phase: Phase, needed: Phase } => "this is the {phase}, and the step belongs to the {needed}{SUPPOSED}";
        /// The side is not phasing.
        NotPhasing { side: Side } => "it is {}'s phase, not {side}'s{SUPPOSED}", side.enemy();
        /// The turn goes back.
        EarlierTurn { turn: u32, present: u32 } => "turn {turn} is before the present turn, {present}";
        /// No die shows this.
        NoSuchRoll { roll: u8 } => "a die shows 1 to {}, not {roll}", figures::DIE;
        /// Two hexes do not touch.
        NotAdjacent { from: Hex as Hex, to: Hex as Hex, range: u32 } => "{to} is not next to {from}: the range is {range}";
        /// Ships on land, or troops at sea.
        Impassable { hex: Hex as Hex, terrain: Terrain, arm: Arm } => "{hex} is an {terrain} hex, which {arm} cannot enter";
        /// Enemy units of the same arm are in the way.
        Occupied { hex: Hex as Hex, arm: Arm } => "{hex} holds enemy {arm}{SUPPOSED}";
        /// Nothing is there to attack.
        NoEnemy { hex: Hex as Hex } => "{hex} holds no enemy to attack";
        /// No attack awaits a result.
        NoCombat {} => "no attack has been declared";
        /// An attack awaits its result.
        CombatOpen { hex: Hex as Hex } => "the attack on {hex} awaits its result: resolve it first";
        /// The step is for a combat of ships against ships.
        NotNavalCombat { hex: Hex as Hex } => "the combat in {hex} is not between ships";
        /// A unit loses more steps than it has.
        TooManySteps { unit: Name as Unit, steps: u32 } => "{unit} has only {} to lose", count(steps, "step");
        /// No siege is there.
        NoSiege { hex: Hex as Hex } => "{hex} is not under siege";
        /// A siege cannot begin where both sides already are.
        AlreadyShared { hex: Hex as Hex } => "both sides are already in {hex}, so no siege can begin there";
        /// Ships go on the track of a city that is no port.
        InlandTrack { track: Site as Site } => "{track} is not a port, so its track takes no ships{SUPPOSED}";
        /// Units go on the track of a city that the enemy holds.
        EnemyCity { city: Site as Site, side: Side } => "{city} is held by {side}{SUPPOSED}";
        /// 9.12 as amended does not speak of this track.
        TrackNotCovered { track: Site as Site } => "the errata do not say when the track of {track} is lost: enter that with adjust";
        /// Nothing on the track could be lost.
        TrackEmpty { track: Site as Site } => "no unit on the track of {track} can be lost";
        /// A fleet has no ship on the map.
        EmptyFleet { fleet: Name as Fleet } => "{fleet} has no ship on the map";
        /// A fleet with no deep-draft ship spends another number of victuals than is given as due.
        WrongVictuals { fleet: Name as Fleet, due: u16, offered: u16 }
            => "{fleet} must spend {} of victuals{}, not {offered}", count(due, "point"), SHALLOW_VICTUALS;
        /// A fleet with no deep-draft ship cannot pay its victuals.
        NoVictuals { fleet: Name as Fleet, due: u16, held: u16 }
            => "{fleet} must spend {} of victuals{} and has {held}; what follows is for the rulebook", count(due, "point"), SHALLOW_VICTUALS;
        /// A fleet joins itself.
        SameFleet { fleet: Name as Fleet } => "{fleet} cannot be combined with itself";
        /// A side lacks the ducats.
        CannotAfford { side: Side, cost: u64, treasury: u32 } => "{side} has {} and cannot pay {cost}{SUPPOSED}", count(treasury, "ducat");
        /// A figure would outgrow what the library holds.
        TooLarge {
            most: u32,
            quantity: Quantity,
        } => "{quantity} would pass {most}, the most that can be held";

        /// A setup has more of something than the library holds.
        TooMany { quantity: Quantity, found: usize, most: usize } => "there are {found} {quantity}, and at most {most} can be held";
        /// A figure of a setup is out of its range.
        OutOfBounds { quantity: Quantity, found: u32, least: u32, most: u32 } => "{quantity} runs from {least} to {most}, so it cannot be {found}";
        /// An area's list is empty.
        AreaWithoutHexes { area: Site as Site } => "{area} lists no hex";
        /// An area is also given as a city.
        AreaAsCity { area: Site as Site } => "{area} is an activation area, and cannot also be a city";
        /// A port's hex is not coastal.
        PortNotCoastal { port: Site as Site } => "{port} is a port, so its hex must be coastal";
        /// A city's hex is all sea.
        CityAtSea { city: Site as Site } => "{city} is a city, so its hex cannot be all sea or off the map";
        /// Two cities have one hex.
        SharedHex { city: Site as Site, other: Site as Site, hex: Hex as Hex } => "{city} and {other} are both given the hex {hex}";
        /// A counter's stripes do not go with its kind.
        WrongStripes { unit: Name as Unit, kind: Kind, stripes: u8 } => "{unit} is given as {kind}, which a counter with {} is not", count(stripes, "stripe");
        /// The revenue is marked as paid before its turn.
        EarlyRevenue { turn: u32 } => "the second-year revenue comes in turn {}, so it cannot have been paid in turn {turn}", figures::REVENUE_TURN;
        /// The revenue is marked as unpaid after its turn.
        LateRevenue { turn: u32 } => "the second-year revenue comes in turn {}, so it cannot still be unpaid in turn {turn}", figures::REVENUE_TURN;
        /// Both sides have the same arm in a hex with no siege.
        Opposed { hex: Hex as Hex, arm: Arm } => "both sides have {arm} in {hex}, where there is no siege";
        /// A siege lacks the besiegers or the besieged.
        OneSidedSiege { hex: Hex as Hex } => "{hex} needs both besieging and besieged units to be under siege";
        /// A siege records the entry of an arm that is not there.
        ArmAbsent { hex: Hex as Hex, arm: Arm } => "{hex} is not besieged by that arm";
        /// A siege still stands after the turn in which its port fell.
        SiegeOverdue { hex: Hex as Hex, turn: u32 } => "{hex} is still under siege, though it was due to fall in turn {turn}";
        /// A hex is marked as contested, and is not.
        NotContested { hex: Hex as Hex } => "{hex} is contested only if both sides have troops, or both ships, there without a siege";
    }
}

words! {
    /// What a step fails to name.
    #[non_exhaustive]
    Omission {
        /// Any unit.
        Unit = "unit",
        /// Any ship.
        Ship = "ship",
        /// Any side.
        Side = "side",
        /// Any reason.
        Reason = "reason",
        /// Any stores to buy.
        Stores = "stores to buy",
        /// Any munitions for that cost.
        Munitions = "munitions for that cost",
    }
}

words! {
    /// What units must share to act together.
    #[non_exhaustive]
    Bond {
        /// Their side.
        Side = "side",
        /// Their stack.
        Stack = "stack",
        /// Their arm.
        Arm = "arm",
        /// Their track.
        Track = "track",
    }
}

words! {
    /// A figure that has bounds.
    #[non_exhaustive]
    Quantity {
        /// The turn.
        Turn = "the turn",
        /// The treasury.
        Treasury = "the treasury",
        /// The stores.
        Stores = "the stores",
        /// The least roll to disengage.
        DisengageRoll = "the least roll to disengage",
        /// A column.
        Column = "a column",
        /// The search limit.
        SearchLimit = "the search limit",
        /// A turn.
        TurnNumber = "a turn",
        /// The turn of entry.
        TurnOfEntry = "the turn of entry",
        /// The number of cities.
        Cities = "cities",
        /// The number of areas.
        Areas = "areas",
        /// The number of fleets.
        Fleets = "fleets",
        /// The number of units.
        Units = "units",
        /// The number of steps.
        Steps = "steps",
    }
}
