//! What makes a step, or a position, senseless.

use alloc::string::String;
use core::fmt;

use crate::ruling::effect::SHALLOW_VICTUALS;
use crate::ruling::text::count;
use crate::ruling::told::told;
use crate::sheet::figures;
use crate::{Arm, Clause, Hex, Name, Phase, Side, Site, Terrain};

told! {
    /// Why a step makes no sense, where no clause covers it.
    pub enum Fault {
        /// No unit has this name.
        NoSuchUnit { unit: Name } => "there is no unit named {unit}";
        /// No fleet has this name, nor any ship in no fleet.
        NoSuchFleet { fleet: Name } => "there is no fleet named {fleet}";
        /// No city or area has this name.
        NoSuchTrack { track: Site } => "no city or area named {track} is given";
        /// No city has this name.
        NoSuchCity { city: Site } => "no city named {city} is given";
        /// The step names nothing to act on.
        Empty { what: &'static str } => "the step names no {what}";
        /// A unit is named twice.
        NamedTwice { unit: Name } => "{unit} is named twice";
        /// A unit is not what, or where, the step needs.
        Unfit { unit: Name, because: &'static str } => "{unit} {because}";
        /// Units that must act as one do not belong together.
        Apart { unit: Name, other: Name, what: &'static str } => "{unit} and {other} are not of one {what}";
        /// A unit belongs to the other side.
        WrongSide { unit: Name, side: Side } => "{unit} is not one of {side}'s units";
        /// The step belongs to another phase.
        WrongPhase { phase: Phase, needed: Phase } => "this is the {phase}, and the step belongs to the {needed}";
        /// The side is not phasing.
        NotPhasing { side: Side } => "it is {}'s phase, not {side}'s", side.enemy();
        /// The turn goes back.
        EarlierTurn { turn: u32, present: u32 } => "turn {turn} is before the present turn, {present}";
        /// No die shows this.
        NoSuchRoll { roll: u8 } => "a die shows 1 to {}, not {roll}", figures::DIE;
        /// Two hexes do not touch.
        NotAdjacent { from: Hex, to: Hex, range: u32 } => "{to} is not next to {from}: the range is {range}";
        /// Ships on land, or troops at sea.
        Impassable { hex: Hex, terrain: Terrain, arm: Arm } => "{hex} is an {terrain} hex, which {arm} cannot enter";
        /// Enemy units of the same arm are in the way.
        Occupied { hex: Hex, arm: Arm } => "{hex} holds enemy {arm}";
        /// Nothing is there to attack.
        NoEnemy { hex: Hex } => "{hex} holds no enemy to attack";
        /// No attack awaits a result.
        NoCombat {} => "no attack has been declared";
        /// An attack awaits its result.
        CombatOpen { hex: Hex } => "the attack on {hex} awaits its result: resolve it first";
        /// The step is for a combat of ships against ships.
        NotNavalCombat { hex: Hex } => "the combat in {hex} is not between ships";
        /// A unit loses more steps than it has.
        TooManySteps { unit: Name, steps: u32 } => "{unit} has only {} to lose", count(steps, "step");
        /// No siege is there.
        NoSiege { hex: Hex } => "{hex} is not under siege";
        /// A siege cannot begin where both sides already are.
        AlreadyShared { hex: Hex } => "both sides are already in {hex}, so no siege can begin there";
        /// Ships go on the track of a city that is no port.
        InlandTrack { track: Site } => "{track} is not a port, so its track takes no ships";
        /// Units go on the track of a city that the enemy holds.
        EnemyCity { city: Site, side: Side } => "{city} is held by {side}";
        /// 9.12 as amended does not speak of this track.
        TrackNotCovered { track: Site } => "the errata do not say when the track of {track} is lost: enter that with adjust";
        /// Nothing on the track could be lost.
        TrackEmpty { track: Site } => "no unit on the track of {track} can be lost";
        /// A fleet has no ship on the map.
        EmptyFleet { fleet: Name } => "{fleet} has no ship on the map";
        /// A fleet with no deep-draft ship spends another number of victuals than is given as due.
        WrongVictuals { fleet: Name, due: u16, offered: u16 }
            => "{fleet} must spend {} of victuals{}, not {offered}", count(due, "point"), SHALLOW_VICTUALS;
        /// A fleet with no deep-draft ship cannot pay its victuals.
        NoVictuals { fleet: Name, due: u16, held: u16 }
            => "{fleet} must spend {} of victuals{} and has {held}; what follows is a base rule", count(due, "point"), SHALLOW_VICTUALS;
        /// A fleet joins itself.
        SameFleet { fleet: Name } => "{fleet} cannot be combined with itself";
        /// A side lacks the ducats.
        CannotAfford { side: Side, cost: u64, treasury: u32 } => "{side} has {} and cannot pay {cost}", count(treasury, "ducat");
        /// A figure would outgrow what the library holds.
        TooLarge { what: &'static str, most: u32 } => "{what} would pass {most}, the most that can be held";
    }
}

/// One thing wrong with a setup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFault {
    pub(crate) key: String,
    pub(crate) clause: Option<Clause>,
    pub(crate) flaw: Flaw,
}

impl SetupFault {
    /// The clause that it breaks, if one covers it.
    pub fn clause(&self) -> Option<Clause> {
        self.clause
    }

    /// The dotted key of the bad value, from the root of the case file.
    pub fn key(&self) -> String {
        self.key.clone()
    }
}

impl fmt::Display for SetupFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.flaw.fmt(f)
    }
}

/// What is wrong with the value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("{0}")]
    Step(Fault),
    #[error("{0}")]
    Breach(crate::Violation),
    #[error("there are {found} {what}, and at most {most} can be held")]
    TooMany {
        what: &'static str,
        found: usize,
        most: usize,
    },
    #[error("{what} runs from {least} to {most}, so it cannot be {found}")]
    OutOfBounds {
        what: &'static str,
        found: u32,
        least: u32,
        most: u32,
    },
    #[error("{0} {1}")]
    Site(Site, &'static str),
    #[error("{0} {1}")]
    Hex(Hex, &'static str),
    #[error("{0} and {1} are both given the hex {2}")]
    SharedHex(Site, Site, Hex),
    #[error("{unit} is given as {kind}, which a counter with {} is not", count(.stripes, "stripe"))]
    Stripes {
        unit: Name,
        kind: crate::Kind,
        stripes: u8,
    },
    #[error("the second-year revenue comes in turn {turn}, so it cannot have been paid in turn {0}", turn = figures::REVENUE_TURN)]
    EarlyRevenue(u32),
    #[error("both sides have {1} in {0}, where there is no siege")]
    Opposed(Hex, Arm),
}
