//! Whose turn it is, what keeps a ship from acting, and what keeps the turn from passing.

use alloc::vec::Vec;

use super::{Judge, movement, treasure};
use crate::state::State;
use crate::{Arrival, Duty, Effect, Fault, Marker, Readings, Redo, Ship, Violation};

/// The turn passes once no battle, replay or departure is owed.
pub(super) fn end(j: &mut Judge<'_>) -> Option<()> {
    let state = j.state;
    for (marker, ship) in state.ships() {
        if ship.this_turn.battle {
            j.illegal(Violation::BattleOpen { ship: marker });
        }
        if ship.this_turn.redo == Some(Redo::Owed) {
            j.illegal(Violation::ReplayOwed { ship: marker });
        }
        not_bound_to_leave(j, marker, ship);
    }
    let seats = state.seats.names();
    let (player, round) = match seats.get(state.turn + 1) {
        Some(next) => (next, state.round),
        None => (
            j.found(seats.first(), || Fault::NoSeats)?,
            j.add("round", state.round, 1)?,
        ),
    };
    j.effect(Effect::TurnBegan {
        player: player.clone(),
        round,
    });
    Some(())
}

/// A ship acts in its player's turn, or in the turn in which it replays a move (5.81).
pub(super) fn has_turn(state: &State, ship: &Ship) -> bool {
    state.to_play() == Some(&ship.player)
        || matches!(ship.this_turn.redo, Some(Redo::Owed | Redo::Replayed))
}

pub(super) fn in_turn(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if !has_turn(j.state, ship) {
        j.invalid(Fault::OutOfTurn {
            ship: marker,
            player: ship.player.clone(),
        });
    }
}

/// 5.61: Land Ho! ends the ship's turn, and a battle on arrival comes before all else.
pub(super) fn free_to_act(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if ship.this_turn.arrived == Some(Arrival::LandHo) {
        j.illegal(Violation::TurnOver { ship: marker });
    }
    no_battle_open(j, None);
}

pub(super) fn no_battle_open(j: &mut Judge<'_>, except: Option<Marker>) {
    for (marker, ship) in j.state.ships() {
        if ship.this_turn.battle && except != Some(marker) {
            j.illegal(Violation::BattleOpen { ship: marker });
        }
    }
}

/// 5.86: a ship for which the hand was made up must go.
pub(super) fn not_bound_to_leave(j: &mut Judge<'_>, marker: Marker, ship: &Ship) {
    if ship.this_turn.leaving {
        j.illegal(Violation::MustLeave { ship: marker });
    }
}

/// What is still open, ship by ship.
pub(crate) fn duties(state: &State, readings: Readings) -> Vec<Duty> {
    let mut duties = Vec::new();
    for (marker, ship) in state.ships() {
        let turn = ship.this_turn;
        duties.extend(turn.battle.then_some(Duty::Battle { ship: marker }));
        let used = movement::bad_tile_used(state, ship);
        duties.extend(used.map(|tile| Duty::BadMove {
            ship: marker,
            tile: tile.clone(),
        }));
        duties.extend((turn.redo == Some(Redo::Owed)).then_some(Duty::Replay { ship: marker }));
        duties.extend(ship.party.as_ref().map(|party| Duty::Party {
            ship: marker,
            tile: party.tile.clone(),
            player: ship.player.clone(),
            back: treasure::round_back(readings, party.round),
        }));
        duties.extend(turn.leaving.then_some(Duty::Leave { ship: marker }));
    }
    duties
}
