//! What a judgement decides, and how that is committed. A commit cannot fail.

use alloc::boxed::Box;

use crate::board::Board;
use crate::state::{Fight, Holder, Marks, Piece, Place, State};
use crate::table::Id;
use crate::world::World;
use crate::{
    Cause, Course, Effect, Hex, Kind, Manner, Phase, Purpose, Season, Side, Siege, Sighting, Store,
    Stores, WindColumn, WindRoll,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Something befalls units. A run of the same makes one effect.
    Units(Ids, Change),
    /// An effect that is ready to print, and changes nothing itself.
    Say(Box<Effect>),
    Phase {
        turn: u32,
        phase: Phase,
        phasing: Option<Side>,
    },
    InterceptionsOver(Side),
    RevenueDue,
    Control(Id, Side),
    Contested(Hex, bool),
    Stores {
        holder: Holder,
        store: Store,
        from: Option<u16>,
        to: u16,
        purpose: Purpose,
    },
    CombatEnded(Fight),
    // The rest print nothing: an effect beside them tells the change.
    Fight(Fight),
    Siege(Hex, Option<Box<Siege>>),
    Treasury(Side, Option<u32>),
    Emptied(Holder),
    TreasureFleetGone,
    /// A ship that has moved other than by `sail` may be sought.
    Underway(Id),
}

/// A few units, held without an allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ids {
    ids: [Id; 7],
    count: u16,
}

impl Ids {
    pub fn one(id: Id) -> Self {
        Self {
            ids: [id; 7],
            count: 1,
        }
    }

    /// Adds as many more units as it has room for, and says whether it is full.
    #[inline]
    pub fn fill(&mut self, more: impl Iterator<Item = Id>) -> bool {
        let [_, rest @ ..] = &mut self.ids;
        let mut count = 1;
        for (cell, id) in rest.iter_mut().zip(more) {
            *cell = id;
            count += 1;
        }
        self.count = count;
        usize::from(self.count) == self.ids.len()
    }

    pub fn as_slice(&self) -> &[Id] {
        self.ids.get(..usize::from(self.count)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Moved {
        from: Hex,
        to: Hex,
        manner: Manner,
    },
    Placed(Hex),
    Activated(Hex),
    Disembarked(Hex),
    Embarked {
        ship: Id,
        hex: Hex,
        relief: bool,
    },
    Relieving(Hex),
    Removed,
    Eliminated(Cause),
    Built {
        slot: Id,
        r#box: Option<u8>,
    },
    Advanced {
        slot: Id,
        r#box: u8,
    },
    Deactivated {
        slot: Id,
        excess: bool,
    },
    Reduced {
        lost: u8,
        strength: u16,
        cause: Cause,
    },
    Repaired {
        lost: u8,
        strength: u16,
    },
    WindRollOwed(WindColumn, Option<Season>),
    WindRolled(WindColumn, Season),
    Sought {
        hex: Hex,
        roll: u8,
        spotted: bool,
    },
    Unsighted,
    Intercepted(Hex),
    Intercepting {
        hex: Hex,
        attacks: bool,
    },
    AttackMade,
    Attacks {
        hex: Hex,
        strength: u32,
    },
    Defends {
        from: Option<Hex>,
        strength: u32,
    },
    Screened {
        from: Option<Hex>,
    },
    RolledToDisengage {
        roll: u8,
        needed: u8,
    },
    JoinedFleet(Id),
    LeftFleet(Stores),
}

impl Change {
    /// Where it puts the unit, if it changes its place.
    pub fn place(self) -> Option<Place> {
        Some(match self {
            Self::Moved { to: hex, .. }
            | Self::Placed(hex)
            | Self::Activated(hex)
            | Self::Disembarked(hex)
            | Self::Embarked { hex, .. } => Place::Map(hex),
            Self::Removed => Place::OutOfPlay,
            Self::Eliminated(_) => Place::Eliminated,
            Self::Built { slot, r#box } => Place::Track {
                slot,
                r#box,
                excess: false,
            },
            Self::Deactivated { slot, excess } => Place::Track {
                slot,
                r#box: None,
                excess,
            },
            _ => return None,
        })
    }

    fn commit(self, world: &World, board: &mut Board, ids: &[Id]) {
        // A move is most of any game, so it has a loop of its own.
        if let Self::Moved { to, manner, .. } = self {
            for &id in ids {
                if let Some((piece, _)) = board.relocate(id, Place::Map(to)) {
                    piece.relieving = false;
                    moved(&mut piece.marks, manner);
                    if piece.marks.attacked_from.is_some() {
                        join_stack(board, id, to);
                    }
                }
            }
            return;
        }
        let place = self.place();
        for &id in ids {
            let piece = match place {
                Some(place) => board
                    .relocate(id, place)
                    .map(|(piece, from)| arrive(world, piece, from.is_some())),
                None => board.piece_mut(id),
            };
            if let Some(piece) = piece {
                self.mark(piece);
                if let (Self::Placed(hex), Some(_)) = (self, piece.marks.attacked_from) {
                    join_stack(board, id, hex);
                }
            }
        }
    }

    #[inline]
    fn mark(self, piece: &mut Piece) {
        let marks = &mut piece.marks;
        match self {
            Self::Deactivated { .. } => marks.just_deactivated = piece.kind != Kind::Land,
            Self::Placed(_) => (piece.carrier, marks.sighting) = (None, None),
            Self::Disembarked(_) => (piece.carrier, marks.landed) = (None, true),
            Self::Embarked { ship, relief, .. } => {
                (piece.carrier, piece.relieving) = (Some(ship), relief)
            }
            Self::Relieving(_) => piece.relieving = true,
            Self::Advanced { r#box: reached, .. } => {
                if let Place::Track { r#box, .. } = &mut piece.place {
                    *r#box = Some(reached);
                }
            }
            Self::Reduced { lost, strength, .. } | Self::Repaired { lost, strength } => {
                (piece.lost, piece.strength) = (lost, strength);
            }
            Self::WindRollOwed(column, _) => marks.set_roll(column, WindRoll::Owed),
            Self::WindRolled(column, _) => marks.set_roll(column, WindRoll::Made),
            Self::Sought { spotted: true, .. } => marks.sighting = Some(Sighting::Spotted),
            Self::Sought { spotted: false, .. } => marks.sighting = Some(Sighting::Missed),
            Self::Unsighted => marks.sighting = None,
            Self::Intercepted(_) => marks.sighting = Some(Sighting::Intercepted),
            Self::Intercepting { hex, .. } => marks.intercepting = Some(hex),
            Self::AttackMade => marks.attack_made = true,
            Self::Attacks { .. } => marks.attacking = true,
            Self::Defends { from, .. } | Self::Screened { from } => {
                marks.attacked_from = from.or(marks.attacked_from);
            }
            Self::JoinedFleet(fleet) => {
                (piece.fleet, piece.stores) = (Some(fleet), Stores::default())
            }
            Self::LeftFleet(stores) => (piece.fleet, piece.stores) = (None, stores),
            _ => {}
        }
    }
}

/// A piece that changes place is no longer relief. One that leaves the map forgets all that it did
/// and held there.
fn arrive<'p>(world: &World, piece: &'p mut Piece, was_on_map: bool) -> &'p mut Piece {
    (piece.relieving, piece.marks.just_deactivated) = (false, false);
    if was_on_map && piece.hex().is_none() {
        (piece.carrier, piece.fleet, piece.marks) = (None, None, Marks::NONE);
        if piece.is_ship() {
            piece.stores = Stores::EMPTY;
        }
    }
    if piece.place == Place::Eliminated {
        piece.lost = 0;
        piece.strength = world.step(piece.id, 0).unwrap_or_default().strength;
    }
    piece
}

/// 7.0 and 9.0: a unit that has been attacked takes on the record of any stack that it joins.
#[cold]
fn join_stack(board: &mut Board, id: Id, hex: Hex) -> Option<()> {
    let unit = *board.piece_mut(id)?;
    let is_host = |other: &&Piece| {
        other.id != id && other.side() == unit.side() && other.serves_as(unit.kind.arm())
    };
    let attacked_from = board.at(hex).find(is_host)?.marks.attacked_from;
    board.piece_mut(id)?.marks.attacked_from = attacked_from;
    Some(())
}

/// 6.51 and 6.52: each hex sailed is a new chance to spot, and the old sighting lapses.
fn moved(marks: &mut Marks, manner: Manner) {
    let course = match manner {
        Manner::Sailed => Course::Ordinary,
        Manner::Coasted => Course::Coastal,
        _ => return marks.sighting = None,
    };
    marks.course = Some(course);
    marks.sighting = Some(match marks.sighting {
        Some(Sighting::Spotted | Sighting::Slipped) => Sighting::Slipped,
        _ => Sighting::Untried,
    });
}

impl Event {
    pub fn units(&self) -> &[Id] {
        match self {
            Self::Units(ids, _) => ids.as_slice(),
            _ => &[],
        }
    }

    pub fn commit(&self, world: &World, state: &mut State) {
        match *self {
            Self::Units(ref ids, change) => change.commit(world, &mut state.board, ids.as_slice()),
            Self::Say(_) => {}
            Self::Phase {
                turn,
                phase,
                phasing,
            } => open_phase(state, turn, phase, phasing),
            Self::InterceptionsOver(interceptor) => {
                for ship in state.board.pieces_mut() {
                    if ship.side() == interceptor {
                        (ship.marks.intercepting, ship.marks.attack_made) = (None, false);
                    } else {
                        ship.marks.sighting = None;
                    }
                }
            }
            Self::Underway(id) => {
                if let Some(ship) = state.board.piece_mut(id) {
                    ship.marks.sighting = Some(Sighting::Untried);
                }
            }
            Self::RevenueDue => state.revenue_paid = true,
            Self::TreasureFleetGone => state.treasure_fleet_gone = true,
            Self::Control(slot, side) => {
                if let Some(holder) = state.control.get_mut(usize::from(slot)) {
                    *holder = Some(side);
                }
            }
            Self::Contested(hex, true) => _ = state.contested.insert(hex),
            Self::Contested(hex, false) => _ = state.contested.remove(&hex),
            Self::Stores {
                holder, store, to, ..
            } => restock(state, holder, |stores| stores.set(store, to)),
            Self::Emptied(holder) => restock(state, holder, |stores| *stores = Stores::EMPTY),
            Self::Fight(fight) => state.fight = Some(fight),
            Self::CombatEnded(fight) => {
                state.fight = None;
                for hex in [fight.attacker.hex, fight.defender.hex] {
                    state
                        .board
                        .update_hex(hex, |piece| piece.marks.attacking = false);
                }
            }
            Self::Siege(hex, Some(ref siege)) => state.sieges.insert(hex, **siege),
            Self::Siege(hex, None) => {
                state.sieges.remove(&hex);
                state.board.update_hex(hex, |piece| piece.relieving = false);
            }
            Self::Treasury(side, ducats) => state.treasury.set(side, ducats),
        }
    }
}

fn restock(state: &mut State, holder: Holder, change: impl FnOnce(&mut Stores)) {
    let stores = match holder {
        Holder::Fleet(id) => state.fleets.get_mut(usize::from(id)),
        Holder::Ship(id) => state.board.piece_mut(id).map(|ship| &mut ship.stores),
    };
    if let Some(stores) = stores {
        change(stores);
    }
}

/// Only an interception outlives its phase, and a landing lasts for its turn.
fn open_phase(state: &mut State, turn: u32, phase: Phase, phasing: Option<Side>) {
    let same_turn = turn == state.turn;
    (state.turn, state.phase, state.phasing) = (turn, Some(phase), phasing);
    state
        .sieges
        .values_mut()
        .for_each(|siege| siege.just_begun = false);
    for Piece { marks, .. } in state.board.pieces_mut() {
        (
            marks.course,
            marks.with_roll,
            marks.against_roll,
            marks.attacked_from,
        ) = (None, None, None, None);
        marks.landed &= same_turn;
        marks.just_deactivated = false;
        if !marks.is_halted() {
            marks.sighting = None;
        }
    }
}
