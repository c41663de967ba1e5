//! One counter in play, and the stack that it is in.

use smallvec::SmallVec;

use crate::state::{Id, NO_ID};
use crate::{Arm, Course, Hex, Kind, Nation, Side, Sighting, Stores, WindColumn, WindRoll};

/// Some pieces. Most groups are short, and cost no allocation.
pub(crate) type Group<'a> = SmallVec<[&'a Piece; 8]>;

/// Whether a group that is in order of id, as a step's units are, has this unit.
pub(crate) fn includes(group: &[&Piece], id: Id) -> bool {
    group.binary_search_by_key(&id, |piece| piece.id).is_ok()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Place {
    OutOfPlay,
    Map(Hex),
    Track {
        slot: Id,
        r#box: Option<u8>,
        excess: bool,
    },
    Eliminated,
}

/// One counter's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub id: Id,
    pub nation: Nation,
    pub kind: Kind,
    pub place: Place,
    pub lost: u8,
    pub strength: u16,
    pub carrier: Option<Id>,
    pub fleet: Option<Id>,
    /// Its own stores, while it is in no fleet.
    pub stores: Stores,
    pub relieving: bool,
    pub marks: Marks,
    /// Its neighbours in its chain on the board.
    pub previous: Id,
    pub next: Id,
}

/// What a piece has done in this phase or turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marks {
    pub landed: bool,
    pub just_deactivated: bool,
    pub course: Option<Course>,
    pub with_roll: Option<WindRoll>,
    pub against_roll: Option<WindRoll>,
    pub sighting: Option<Sighting>,
    pub intercepting: Option<Hex>,
    pub attack_made: bool,
    pub attacked_from: Option<Origin>,
    pub sallied_from: Option<Hex>,
    pub attacking: bool,
    pub entered: Option<u32>,
    pub entered_from: Option<Hex>,
    pub reembarked: bool,
    pub assaulted: bool,
    pub screened: bool,
    pub was_spotted: bool,
}

/// A side's units in a hex. A relief force is a stack of its own (10.41).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Stack {
    pub hex: Hex,
    pub side: Side,
    pub relief: bool,
}

/// Who holds a level of stores: a fleet, or a ship in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    Fleet(Id),
    Ship(Id),
}

/// The enemy stack that an attack came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin {
    pub hex: Hex,
    pub relief: bool,
}

impl From<Stack> for Origin {
    fn from(Stack { hex, relief, .. }: Stack) -> Self {
        Self { hex, relief }
    }
}

impl Marks {
    pub const NONE: Self = Self {
        landed: false,
        just_deactivated: false,
        course: None,
        with_roll: None,
        against_roll: None,
        sighting: None,
        intercepting: None,
        attack_made: false,
        attacked_from: None,
        sallied_from: None,
        attacking: false,
        entered: None,
        entered_from: None,
        reembarked: false,
        assaulted: false,
        screened: false,
        was_spotted: false,
    };

    pub fn roll(self, column: WindColumn) -> Option<WindRoll> {
        match column {
            WindColumn::With => self.with_roll,
            WindColumn::Against => self.against_roll,
        }
    }

    pub fn set_roll(&mut self, column: WindColumn, roll: WindRoll) {
        match column {
            WindColumn::With => self.with_roll = Some(roll),
            WindColumn::Against => self.against_roll = Some(roll),
        }
    }

    /// Forgets what holds only while a piece stays in its hex.
    #[inline]
    pub fn leave_hex(&mut self) {
        (self.entered, self.entered_from) = (None, None);
        (self.reembarked, self.was_spotted) = (false, false);
    }

    /// Forgets a sighting as its phase ends.
    pub fn lose_sight(&mut self) {
        self.was_spotted |= self.sighting.take() == Some(Sighting::Spotted);
    }

    pub fn is_halted(self) -> bool {
        matches!(self.sighting, Some(Sighting::Intercepted))
    }
}

impl Piece {
    /// Stands in for a piece that does not exist, so that no look-up can panic.
    pub const BLANK: Self = Self {
        id: NO_ID,
        nation: Nation::English,
        kind: Kind::Land,
        place: Place::OutOfPlay,
        lost: 0,
        strength: 0,
        carrier: None,
        fleet: None,
        stores: Stores::EMPTY,
        relieving: false,
        marks: Marks::NONE,
        previous: NO_ID,
        next: NO_ID,
    };

    pub fn side(&self) -> Side {
        self.nation.side()
    }

    pub fn hex(&self) -> Option<Hex> {
        match self.place {
            Place::Map(hex) => Some(hex),
            _ => None,
        }
    }

    pub fn slot(&self) -> Option<Id> {
        match self.place {
            Place::Track { slot, .. } => Some(slot),
            _ => None,
        }
    }

    pub fn stack(&self) -> Option<Stack> {
        self.hex().map(|hex| Stack {
            hex,
            side: self.side(),
            relief: self.relieving,
        })
    }

    pub fn is_in(&self, stack: Stack) -> bool {
        self.hex() == Some(stack.hex) && self.side() == stack.side && self.relieving == stack.relief
    }

    pub fn is_ship(&self) -> bool {
        self.kind != Kind::Land
    }

    pub fn is_deep(&self) -> bool {
        self.kind == Kind::DeepDraft
    }

    /// Whether it has moved in this phase and has not been halted.
    pub fn is_sought(&self) -> bool {
        self.marks.sighting.is_some() && !self.marks.is_halted()
    }

    pub fn is_cargo(&self) -> bool {
        self.carrier.is_some()
    }

    /// Whether it fights as this arm. Troops aboard fight as neither.
    pub fn serves_as(&self, arm: Arm) -> bool {
        self.kind.arm() == arm && !self.is_cargo()
    }

    pub fn holder(&self) -> Holder {
        self.fleet.map_or(Holder::Ship(self.id), Holder::Fleet)
    }
}

/// The total strength of some pieces.
pub(crate) fn strength<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> u32 {
    pieces
        .into_iter()
        .map(|piece| u32::from(piece.strength))
        .sum()
}
