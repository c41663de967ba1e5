//! The position as the rules read it. It is cheap to copy, and no clause is decided here.

mod board;
mod commit;
mod doubts;
mod event;
mod facts;
pub(crate) mod index;
mod lookup;
mod outcome;
mod piece;
mod save;
mod scatter;
mod survey;
mod table;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

pub(crate) use board::{Board, InHex};
pub(crate) use doubts::{Doubts, Gap};
pub(crate) use event::{Change, Event, Opening};
pub(crate) use facts::{Counter, Facts, Ground, Slot};
pub(crate) use index::Index;
pub(crate) use lookup::Lookup;
pub use outcome::Outcome;
pub(crate) use piece::{Group, Holder, Marks, Origin, Piece, Place, Stack, includes, strength};
pub(crate) use save::{position, unit};
pub(crate) use survey::Survey;
pub use table::MAX_PIECES;
pub(crate) use table::{Id, NO_ID, Table};

use crate::{Arm, BySide, Hex, Phase, Position, Side, Siege, Stores};

/// What may be unknown is private, and is read through a [`Lookup`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub turn: u32,
    phase: Option<Phase>,
    phasing: Option<Side>,
    treasury: BySide,
    pub revenue_paid: bool,
    pub treasure_fleet_gone: bool,
    pub board: Board,
    fleets: Vec<Stores>,
    /// Who holds each slot's city.
    control: Vec<Option<Side>>,
    pub sieges: BTreeMap<Hex, Siege>,
    pub contested: BTreeSet<Hex>,
    pub fight: Option<Fight>,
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

impl State {
    /// A position with no city held and no combat open.
    pub fn new(
        position: &Position,
        phase: Option<Phase>,
        revenue_paid: bool,
        board: Board,
    ) -> Self {
        Self {
            turn: position.turn,
            phase,
            phasing: position.phasing,
            treasury: position.treasury,
            revenue_paid,
            treasure_fleet_gone: position.treasure_fleet_gone,
            board,
            fleets: position.fleets.values().copied().collect(),
            control: Vec::new(),
            sieges: position.sieges.clone(),
            contested: position.contested.iter().copied().collect(),
            fight: None,
        }
    }

    pub fn set_control(&mut self, holders: Vec<Option<Side>>) {
        self.control = holders;
    }

    /// Whether it is this phase, or the phase is not known.
    pub fn may_be(&self, phase: Phase) -> bool {
        self.phase.is_none_or(|present| present == phase)
    }

    /// Whether the phase is not known to be the enemy's alone.
    pub fn may_act(&self, side: Side) -> bool {
        self.phasing != Some(side.enemy()) || self.phase.is_some_and(|phase| !phase.is_one_sided())
    }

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

    /// The units on a track, in order of their names.
    pub fn on_track(&self, slot: Id) -> impl Iterator<Item = &Piece> + Clone {
        self.board.on_track(slot)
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

    /// Whether enemy units of this arm keep a side out of a hex. Sieges let both sides in, and a
    /// contested hex admits the arm that contests it.
    pub fn is_blocked(&self, side: Side, arm: Arm, hex: Hex) -> bool {
        self.has(hex, side.enemy(), arm)
            && self.besieger(hex).is_none()
            && !self.has(hex, side, arm)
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

    /// Whether both sides are in a hex, under a siege or after one.
    #[inline]
    pub fn is_shared(&self, hex: Hex) -> bool {
        self.sieges.contains_key(&hex) || self.contested.contains(&hex)
    }

    pub fn has_shared_hex(&self) -> bool {
        !self.sieges.is_empty() || !self.contested.is_empty()
    }

    pub fn is_besieged(&self, piece: &Piece) -> bool {
        piece.stack().is_some_and(|stack| self.is_garrison(stack))
    }

    pub fn is_garrison(&self, stack: Stack) -> bool {
        !stack.relief && self.besieger(stack.hex) == Some(stack.side.enemy())
    }

    pub fn has_just_taken_siege(&self, stack: Stack) -> bool {
        self.is_garrison(stack)
            && self
                .sieges
                .get(&stack.hex)
                .is_some_and(|siege| siege.just_begun)
    }

    fn holder_of(&self, slot: Id) -> Option<Side> {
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

    fn stores(&self, holder: Holder) -> Stores {
        match holder {
            Holder::Fleet(id) => self
                .fleets
                .get(usize::from(id))
                .copied()
                .unwrap_or_default(),
            Holder::Ship(id) => self.piece(id).stores,
        }
    }

    pub fn attackers(&self, fight: Fight) -> impl Iterator<Item = &Piece> + Clone {
        self.stack(fight.attacker)
            .filter(|unit| unit.marks.attacking)
    }

    /// Everything of the arm attacked in the defending stack.
    pub fn defenders(&self, fight: Fight) -> impl Iterator<Item = &Piece> + Clone {
        self.stack(fight.defender)
            .filter(move |unit| unit.serves_as(fight.against))
    }

    /// Whether both sides of a combat are in one siege hex.
    pub fn is_within(&self, fight: Fight) -> bool {
        fight.attacker.hex == fight.defender.hex && self.besieger(fight.defender.hex).is_some()
    }

    pub fn is_relieved(&self, hex: Hex) -> bool {
        self.at(hex).any(|unit| unit.relieving)
    }
}
