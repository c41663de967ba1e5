//! Writes a ship's moves into its record, and takes them out again.

use super::State;
use crate::ruling::told::drop_repeats;
use crate::{Arrival, Marker, Name, Redo, Ship, ThisTurn, Toc};

/// Up to this many tiles, a search of the record for each is cheaper than hashing it.
const SHORT_PATH: usize = 32;

impl State {
    /// Legs sailed in one turn join into one move.
    pub(super) fn sail(&mut self, marker: Marker, path: &[Name]) -> Option<()> {
        let round = self.round;
        let ship = self.ship_mut(marker)?;
        if !(ship.this_turn.moved && ship.tile.is_some() && has_move_to_extend(ship)) {
            ship.begin_move(round);
        }
        // Each tile is kept once, so that a ship that sails to and fro does not grow its record.
        let entered = &mut ship.last_move.as_mut()?.path;
        if path.len() > SHORT_PATH {
            entered.extend_from_slice(path);
            drop_repeats(entered);
        } else {
            for tile in path {
                if !entered.contains(tile) {
                    entered.push(tile.clone());
                }
            }
        }
        (ship.tile, ship.toc) = (path.last().cloned(), None);
        note_move(&mut ship.this_turn);
        Some(())
    }

    /// Land Ho! uses up the ship's move, even if its tile would not fit.
    pub(super) fn end_turn_of(&mut self, marker: Marker) -> Option<()> {
        let turn = &mut self.ship_mut(marker)?.this_turn;
        note_move(turn);
        turn.arrived = Some(Arrival::LandHo);
        Some(())
    }

    /// Leaving completes the move that brought the ship to the edge. With none, it is a move itself.
    pub(super) fn sail_home(&mut self, marker: Marker) -> Option<()> {
        let ship = self.ship(marker)?;
        let (player, in_this_turn) = (ship.player.clone(), !self.is_catching_up(ship));
        if !has_move_to_extend(ship) {
            self.sail(marker, &[])?;
        }
        let ship = self.ship_mut(marker)?;
        (ship.tile, ship.toc) = (None, Some(Toc::HomewardBound));
        let turn = &mut ship.this_turn;
        (turn.leaving, turn.refilled) = (false, turn.leaving || turn.refilled);
        self.player_mut(&player)?.part_one_over |= in_this_turn;
        Some(())
    }

    pub(super) fn undo_move(&mut self, marker: Marker) -> Option<()> {
        let ship = self.ship(marker)?;
        let (bad, turn, player) = (self.bad_move(ship)?, ship.this_turn, ship.player.clone());
        let (kept, moved) = (bad.earlier, bad.is_of_this_turn());
        let start = (bad.record.from.clone(), bad.record.from_toc);
        // This turn's move may go with an earlier one. That does not bring Part One back.
        self.player_mut(&player)?.part_one_over |= turn.moved && !moved;
        let ship = self.ship_mut(marker)?;
        ship.keep_moves(kept);
        (ship.tile, ship.toc) = start;
        ship.this_turn = ThisTurn {
            moved,
            acted: turn.acted,
            declined: turn.declined,
            refilled: turn.leaving || turn.refilled,
            ..ThisTurn::default()
        };
        self.bind_again(marker)
    }

    /// The replay of an earlier turn's move leaves this turn's unspent.
    pub(super) fn catch_up(&mut self, marker: Marker) -> Option<()> {
        let turn = &mut self.ship_mut(marker)?.this_turn;
        (turn.moved, turn.arrived, turn.redo) = (false, None, None);
        self.bind_again(marker)
    }

    /// A refill outlasts an undoing, so it binds its ship whenever that is back on the edge.
    fn bind_again(&mut self, marker: Marker) -> Option<()> {
        let ship = self.ship(marker)?;
        let inland = self.tile(ship.tile.as_ref()?)?.original_edge == Some(false);
        if ship.this_turn.refilled && !inland && self.to_play() == Some(&ship.player) {
            let turn = &mut self.ship_mut(marker)?.this_turn;
            (turn.leaving, turn.refilled) = (true, false);
        }
        Some(())
    }
}

/// A replay is a new move, and no part of the one before.
fn has_move_to_extend(ship: &Ship) -> bool {
    ship.last_move.is_some() && ship.this_turn.redo != Some(Redo::Owed)
}

fn note_move(turn: &mut ThisTurn) {
    turn.moved = true;
    if turn.redo == Some(Redo::Owed) {
        turn.redo = Some(Redo::Replayed);
    }
}
