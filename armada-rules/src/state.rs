//! What changes in a game, in a form that is cheap to copy.

use alloc::collections::BTreeSet;

use alloc::vec::Vec;

use crate::board::{Board, InHex};
use crate::group::Group;
use crate::siege_map::SiegeMap;
use crate::table::{Id, NO_ID};
use crate::{
    Arm, BySide, Course, Hex, Kind, Nation, Phase, Side, Sighting, Stores, WindColumn, WindRoll,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub turn: u32,
    pub phase: Option<Phase>,
    pub phasing: Option<Side>,
    pub treasury: BySide,
    pub revenue_paid: bool,
    pub treasure_fleet_gone: bool,
    pub board: Board,
    pub fleets: Vec<Stores>,
    /// Who holds each slot's city.
    pub control: Vec<Option<Side>>,
    pub sieges: SiegeMap,
    pub contested: BTreeSet<Hex>,
    pub fight: Option<Fight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]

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
    /// The next piece of its chain on the board.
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
    pub attacked_from: Option<Hex>,
    pub attacking: bool,
}

/// A side's units in a hex. A relief force is a stack of its own (10.41).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Stack {
    pub hex: Hex,
    pub side: Side,
    pub relief: bool,
}

/// An attack that awaits its result. The attackers are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fight {
    pub attacker: Stack,
    pub arm: Arm,
    pub defender: Stack,
    pub against: Arm,
    pub disengage_failed: bool,
}

/// Who holds a level of stores: a fleet, or a ship in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Holder {
    Fleet(Id),
    Ship(Id),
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
        attacking: false,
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

    /// 5.32: what it weighs on a track. A barge counts as 4, and troops as nothing.
    pub fn track_weight(&self) -> u32 {
        match self.kind {
            Kind::Land => 0,
            Kind::Barge => 4,
            _ => self.strength.into(),
        }
    }
}

/// The total strength of some pieces.
pub(crate) fn strength<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> u32 {
    pieces
        .into_iter()
        .map(|piece| u32::from(piece.strength))
        .sum()
}

impl State {
    pub fn pieces(&self) -> core::slice::Iter<'_, Piece> {
        self.board.pieces().iter()
    }

    #[inline]
    pub fn piece(&self, id: Id) -> &Piece {
        self.board
            .pieces()
            .get(usize::from(id))
            .unwrap_or(&Piece::BLANK)
    }

    /// The pieces in a hex, in order of their names.
    #[inline]
    pub fn at(&self, hex: Hex) -> InHex<'_> {
        self.board.at(hex)
    }

    pub fn stack(&self, stack: Stack) -> impl Iterator<Item = &Piece> + Clone {
        self.at(stack.hex)
            .filter(move |piece| piece.side() == stack.side && piece.relieving == stack.relief)
    }

    /// A side's ships, or its troops ashore, in a hex.
    pub fn force(&self, hex: Hex, side: Side, arm: Arm) -> impl Iterator<Item = &Piece> + Clone {
        self.at(hex)
            .filter(move |piece| piece.side() == side && piece.serves_as(arm))
    }

    #[inline]
    pub fn has(&self, hex: Hex, side: Side, arm: Arm) -> bool {
        self.force(hex, side, arm).next().is_some()
    }

    /// The arm of which both sides have units in a hex.
    pub fn opposed(&self, hex: Hex) -> Option<Arm> {
        let both = |&arm: &Arm| Side::ALL.iter().all(|&side| self.has(hex, side, arm));
        [Arm::Troops, Arm::Ships].into_iter().find(both)
    }

    /// Whether a side's troops stand in a hex as its masters.
    pub fn occupies(&self, side: Side, hex: Hex) -> bool {
        let mut troops = self.force(hex, side, Arm::Troops);
        match self.sieges.get(&hex) {
            Some(_) => troops.any(|piece| self.is_besieged(piece)),
            None => troops.next().is_some() && !self.has(hex, side.enemy(), Arm::Troops),
        }
    }

    #[inline]
    pub fn besieger(&self, hex: Hex) -> Option<Side> {
        self.sieges.get(&hex).map(|siege| siege.besieger)
    }

    pub fn is_besieged(&self, piece: &Piece) -> bool {
        piece.stack().is_some_and(|stack| self.is_garrison(stack))
    }

    pub fn is_garrison(&self, stack: Stack) -> bool {
        !stack.relief && self.besieger(stack.hex) == Some(stack.side.enemy())
    }

    pub fn holder_of(&self, slot: Id) -> Option<Side> {
        self.control.get(usize::from(slot)).copied().flatten()
    }

    /// The ships on the map that draw on these stores.
    pub fn ships_of(&self, holder: Holder) -> Group<'_> {
        let mut ships = Group::new();
        match holder {
            Holder::Ship(id) => {
                ships.extend(Some(self.piece(id)).filter(|ship| ship.hex().is_some()))
            }
            Holder::Fleet(id) => {
                for ship in self.pieces() {
                    if matches!(ship.fleet, Some(fleet) if fleet == id) && ship.hex().is_some() {
                        ships.push(ship);
                    }
                }
            }
        }
        ships
    }

    pub fn stores(&self, holder: Holder) -> Stores {
        match holder {
            Holder::Fleet(id) => self
                .fleets
                .get(usize::from(id))
                .copied()
                .unwrap_or_default(),
            Holder::Ship(id) => self.piece(id).stores,
        }
    }
}
