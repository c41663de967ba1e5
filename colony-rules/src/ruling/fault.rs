//! Why a step or a position makes no sense.

use alloc::string::String;

use crate::ruling::text::{Count, List};
use crate::{Clause, Item, LAST_TURN, MAX_PIECES, Name, Nation, Pair, PieceKind, Sea, Turn, Year};

/// Why a step is invalid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "each variant's comment and text cover its fields"
)]
pub enum Fault {
    /// One nation stands where different ones must.
    #[error("{nation} is named twice, and this takes different nations")]
    #[non_exhaustive]
    SameNation { nation: Nation },
    /// The two are at war.
    #[error("{} are at war", List(between))]
    #[non_exhaustive]
    AtWar { between: Pair },
    /// The two are not at war.
    #[error("{} are not at war", List(between))]
    #[non_exhaustive]
    NotAtWar { between: Pair },
    /// The two are allies.
    #[error("{} are allies already", List(between))]
    #[non_exhaustive]
    Allied { between: Pair },
    /// The two are not allies.
    #[error("{} are not allies", List(between))]
    #[non_exhaustive]
    NotAllied { between: Pair },
    /// The two have no pact.
    #[error("{} have no pact", List(between))]
    #[non_exhaustive]
    NoPact { between: Pair },
    /// A pact is entered twice in a turn with different lengths.
    #[error("{} signed for {} in this turn, not {turns}", List(between), Count(*signed, "turn"))]
    #[non_exhaustive]
    OtherLength {
        between: Pair,
        signed: u32,
        turns: u32,
    },
    /// A claim names things that its term does not take.
    #[error("{victor} names {what}, but has picked no term that takes them")]
    #[non_exhaustive]
    NotInTerm { victor: Nation, what: &'static str },
    /// There is no such piece.
    #[error("there is no {kind} named {name}")]
    #[non_exhaustive]
    NoSuch { kind: PieceKind, name: Name },
    /// There is no such ship and no such fort.
    #[error("there is no ship or fort named {name}")]
    #[non_exhaustive]
    NoSuchCombatant { name: Name },
    /// The nation has no such fleet.
    #[error("{nation} has no fleet named {fleet}")]
    #[non_exhaustive]
    NoSuchFleet { nation: Nation, fleet: Name },
    /// The ship is in no fleet.
    #[error("{ship} is in no fleet")]
    #[non_exhaustive]
    InNoFleet { ship: Name },
    /// The piece is another nation's.
    #[error("{name} belongs to {owner}, not {nation}")]
    #[non_exhaustive]
    NotOwner {
        name: Name,
        owner: Nation,
        nation: Nation,
    },
    /// A nation would attack or capture what is its own.
    #[error("{name} is {nation}'s own")]
    #[non_exhaustive]
    OwnPiece { name: Name, nation: Nation },
    /// One piece is listed twice.
    #[error("{name} is named twice")]
    #[non_exhaustive]
    NamedTwice { name: Name },
    /// A new piece has a name that is in use.
    #[error("the name {name} is taken")]
    #[non_exhaustive]
    NameTaken { name: Name },
    /// A nation lacks the units or supply points named.
    #[error("{nation} has {}, not {named}", Count(*held, item))]
    #[non_exhaustive]
    TooFew {
        nation: Nation,
        item: Item,
        held: u32,
        named: u32,
    },
    /// The chips for a piece are given to a nation that did not hit it.
    #[error("{nation} cannot be credited with {piece}, which it does not hit in this volley")]
    #[non_exhaustive]
    NoCredit { piece: Name, nation: Nation },
    /// A roll is not on its die.
    #[error("a roll of {roll} is not between 1 and {sides}")]
    #[non_exhaustive]
    NoSuchRoll { roll: u32, sides: u32 },
    /// A field is empty or absent, and the step needs it.
    #[error("`{what}` is missing or empty")]
    #[non_exhaustive]
    Empty { what: &'static str },
    /// A count is 0.
    #[error("`{field}` must be at least 1")]
    #[non_exhaustive]
    Zero { field: &'static str },
    /// A field has no meaning for this item.
    #[error("an order for {} takes no `{field}`", Count(*count, item))]
    #[non_exhaustive]
    NotForItem {
        item: Item,
        count: u32,
        field: &'static str,
    },
    /// An amount is below zero.
    #[error("`{field}` cannot be negative")]
    #[non_exhaustive]
    Negative { field: &'static str },
    /// A figure is beyond what a position can hold.
    #[error("{what} would be beyond what a position can hold")]
    #[non_exhaustive]
    TooLarge { what: &'static str },
    /// A turn is 0 or past the last.
    #[error("turn {turn} is not between 1 and {LAST_TURN}")]
    #[non_exhaustive]
    BadTurn { turn: u64 },
    /// The calendar would run backwards.
    #[error("it is {year}, so the next turn cannot be in {next}")]
    #[non_exhaustive]
    YearGoesBack { year: Year, next: Year },
    /// There would be too many pieces.
    #[error("a game holds at most {MAX_PIECES} ships, forts, ports and territories")]
    #[non_exhaustive]
    TooManyPieces,
    /// The floor holds back losses of a nation that has chips.
    #[error("{nation} has chips, so the floor cannot be holding back any of its losses")]
    #[non_exhaustive]
    AboveFloor { nation: Nation },
    /// A percentage is out of range.
    #[error("{percent}% is not between {least} and 100")]
    #[non_exhaustive]
    BadPercent { percent: u32, least: u32 },
    /// A clock ends before it starts.
    #[error("a clock cannot start in turn {from} and end in turn {until}")]
    #[non_exhaustive]
    EndsBeforeStart { from: Turn, until: Turn },
    /// Two clocks are on the same subject.
    #[error("{what} is listed twice")]
    #[non_exhaustive]
    ListedTwice { what: String },
    /// Something that is not there is to be removed.
    #[error("{what} is not in the position")]
    #[non_exhaustive]
    NothingToRemove { what: String },
    /// Two nations at war have a treaty that no war survives.
    #[error("{} cannot be at war and have {treaty}", List(between))]
    #[non_exhaustive]
    TreatyInWar { between: Pair, treaty: &'static str },
    /// Two nations are at war inside an enforced peace.
    #[error("{} cannot be at war inside an enforced peace", List(between))]
    #[non_exhaustive]
    WarInPeace { between: Pair },
    /// Two nations are allies inside the bar on allying.
    #[error(
        "{} cannot be allies while they are barred from allying",
        List(between)
    )]
    #[non_exhaustive]
    AlliesInBar { between: Pair },
    /// An act of this turn does not fit how the two nations now stand.
    #[error(
        "{} do not stand as this act of the turn would have left them",
        List(between)
    )]
    #[non_exhaustive]
    ActBelied { between: Pair },
    /// A chance is given for two blockades away from a port.
    #[error("as we read the chart there is no blockade {sea}, so it takes no chance")]
    #[non_exhaustive]
    NoBlockade { sea: Sea },
    /// A fort has fewer CH when sound than its type begins with.
    #[error("{name} has at least {least} CH when sound, not {ch}; CH lost go under `damage`")]
    #[non_exhaustive]
    FortTooSmall { name: Name, ch: u32, least: u32 },
    /// A piece in play has lost all its CH.
    #[error("{name} cannot be in play with {damage} of its {ch} CH lost")]
    #[non_exhaustive]
    NoChLeft { name: Name, damage: u32, ch: u32 },
}

/// One reason why a position does not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct SetupFault {
    pub(crate) key: String,
    pub(crate) fault: Fault,
}

impl SetupFault {
    /// The clause that the position breaks, if one covers the fault.
    pub fn clause(&self) -> Option<Clause> {
        match self.fault {
            Fault::WarInPeace { .. } => Some(Clause::EnforcedPeace),
            Fault::AlliesInBar { .. } => Some(Clause::BreakAllianceRefusedAid),
            Fault::NoChLeft { .. } => Some(Clause::CriticalHits),
            _ => None,
        }
    }

    /// The dotted key of the bad value.
    pub fn key(&self) -> String {
        self.key.clone()
    }
}
