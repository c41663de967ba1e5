//! What is still open in a position.

use alloc::vec::Vec;

use super::shore_party;
use crate::state::State;
use crate::{Duty, Readings, Redo};

/// Ship by ship.
pub(crate) fn duties(state: &State, readings: Readings) -> Vec<Duty> {
    let mut duties = Vec::new();
    for (marker, ship) in state.ships() {
        let turn = ship.this_turn;
        duties.extend(turn.battle.then_some(Duty::Battle { ship: marker }));
        let used = state.bad_tile_used(ship);
        duties.extend(used.map(|tile| Duty::BadMove {
            ship: marker,
            tile: tile.clone(),
        }));
        duties.extend((turn.redo == Some(Redo::Owed)).then_some(Duty::Replay { ship: marker }));
        duties.extend(ship.party.as_ref().map(|party| Duty::Party {
            ship: marker,
            tile: party.tile.clone(),
            player: ship.player.clone(),
            back: shore_party::round_back(state, readings, ship, party),
        }));
        duties.extend(turn.leaving.then_some(Duty::Leave { ship: marker }));
    }
    duties
}
