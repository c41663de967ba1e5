//! How the events of a legal step change the state. A commit cannot fail.

use crate::state::{Board, Change, Event, Facts, Holder, Id, Marks, Piece, Place, State};
use crate::{Course, Hex, Kind, Manner, Phase, Side, Sighting, Stores, WindRoll};

impl Event {
    #[inline]
    pub fn commit(&self, facts: &Facts, state: &mut State) {
        match *self {
            Self::Units(ref ids, Change::Moved { to, manner, .. }) => {
                move_units(&mut state.board, ids, to, manner)
            }
            Self::Units(ref ids, change) => change.commit(facts, &mut state.board, ids),
            _ => self.commit_to_game(state),
        }
    }

    fn commit_to_game(&self, state: &mut State) {
        match *self {
            Self::Units(..) | Self::Say(_) => {}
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
                        ship.marks.lose_sight();
                    }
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
            Self::Siege(hex, Some(ref siege)) => _ = state.sieges.insert(hex, **siege),
            Self::Siege(hex, None) => {
                state.sieges.remove(&hex);
                state.board.update_hex(hex, |piece| piece.relieving = false);
            }
            Self::SiegesOver(ref hexes) => {
                let is_over = |hex: Hex| hexes.binary_search(&hex).is_ok();
                for piece in state.board.pieces_mut() {
                    piece.marks.reembarked &= !piece.hex().is_some_and(is_over);
                    let marks = &mut piece.marks;
                    marks.sallied_from.take_if(|from| is_over(*from));
                    // The relief force is now the only stack of its side there.
                    if let Some(origin) = marks
                        .attacked_from
                        .as_mut()
                        .filter(|origin| is_over(origin.hex))
                    {
                        origin.relief = false;
                    }
                }
            }
            Self::Treasury(side, ducats) => state.treasury.set(side, ducats),
        }
    }
}

impl Change {
    fn commit(self, facts: &Facts, board: &mut Board, ids: &[Id]) {
        if let Some(place) = self.place() {
            place_units(facts, board, ids, place);
        }
        for &id in ids {
            if let Some(piece) = board.piece_mut(id) {
                self.mark(piece);
            }
        }
    }

    #[inline]
    fn mark(self, piece: &mut Piece) {
        let marks = &mut piece.marks;
        match self {
            Self::Deactivated { .. } => marks.just_deactivated = piece.kind != Kind::Land,
            Self::Placed(_) => (piece.carrier, marks.reembarked) = (None, false),
            Self::Sighting(sighting) => marks.sighting = sighting,
            Self::AttackedFrom(from) => marks.attacked_from = from,
            Self::Disembarked(_) => {
                (piece.carrier, marks.landed, marks.reembarked) = (None, true, false)
            }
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
            Self::Sallied(hex) => marks.sallied_from = Some(hex),
            Self::Entered { turn, from } => {
                (marks.entered, marks.entered_from) = (Some(turn), from)
            }
            Self::Reembarked => marks.reembarked = true,
            Self::AttackMade => marks.attack_made = true,
            Self::Attacks { .. } => marks.attacking = true,
            Self::Defends { from, .. } | Self::Screened { from } => {
                marks.attacked_from = from.or(marks.attacked_from);
                marks.assaulted |= from.is_none();
                marks.screened = matches!(self, Self::Screened { .. });
            }
            Self::JoinedFleet(fleet) => {
                (piece.fleet, piece.stores) = (Some(fleet), Stores::default())
            }
            Self::LeftFleet(stores) => (piece.fleet, piece.stores) = (None, stores),
            _ => {}
        }
    }
}

/// Out of line, as most changes only mark a piece.
#[inline(never)]
fn place_units(facts: &Facts, board: &mut Board, ids: &[Id], place: Place) {
    for &id in ids {
        if let Some((piece, from)) = board.relocate(id, place) {
            if from != piece.hex() {
                piece.marks.leave_hex();
            }
            arrive(facts, piece, from.is_some());
        }
    }
}

/// A piece that changes place is no longer relief. One that leaves the map forgets all that it did
/// and held there.
fn arrive(facts: &Facts, piece: &mut Piece, was_on_map: bool) {
    (piece.relieving, piece.marks.just_deactivated) = (false, false);
    if was_on_map && piece.hex().is_none() {
        (piece.carrier, piece.fleet, piece.marks) = (None, None, Marks::NONE);
        if piece.is_ship() {
            piece.stores = Stores::EMPTY;
        }
    }
    if piece.place == Place::Eliminated {
        piece.lost = 0;
        piece.strength = facts.step(piece.id, 0).unwrap_or_default().strength;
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

/// Only an interception outlives its phase, and a landing or a sally lasts for its turn.
fn open_phase(state: &mut State, turn: u32, phase: Phase, phasing: Option<Side>) {
    let same_turn = turn == state.turn;
    let goes_on = same_turn && state.phase == Some(phase) && !phase.is_one_sided();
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
        if !same_turn {
            (marks.landed, marks.sallied_from) = (false, None);
        }
        marks.just_deactivated &= goes_on;
        (marks.assaulted, marks.screened) = (false, false);
        if !marks.is_halted() {
            marks.lose_sight();
        }
    }
}

/// A move is most of any game, so it has a loop of its own.
fn move_units(board: &mut Board, ids: &[Id], to: Hex, manner: Manner) {
    let course = match manner {
        Manner::Sailed => Some(Course::Ordinary),
        Manner::Coasted => Some(Course::Coastal),
        _ => None,
    };
    for &id in ids {
        if let Some((piece, _)) = board.relocate(id, Place::Map(to)) {
            (piece.relieving, piece.marks.course) = (false, course.or(piece.marks.course));
            piece.marks.leave_hex();
        }
    }
}
