//! Between the state and the position as it is written.

use alloc::collections::BTreeSet;
use alloc::sync::Arc;

use super::index::Index;
use super::{State, placed};
use crate::{Marker, Name, Player, Position};

/// For a position that has been checked.
impl From<Position> for State {
    fn from(position: Position) -> Self {
        let Position {
            seats,
            round,
            to_play,
            players,
            mut ships,
            tiles,
        } = position;
        let players = seats
            .iter()
            .map(|name| {
                players
                    .get(name)
                    .copied()
                    .map_or_else(Player::unknown, Player::as_saved)
            })
            .collect();
        let seats: Index = seats.into_iter().collect();
        let mut state = Self {
            round,
            turn: to_play.and_then(|name| seats.find(&name)).unwrap_or(0),
            seats: Arc::new(seats),
            players,
            tiles: tiles.into_iter().collect(),
            ships: Marker::ALL.map(|marker| ships.remove(&marker).map(placed)),
            spoiled: BTreeSet::new(),
        };
        state.find_spoiled();
        state
    }
}

impl State {
    pub fn position(&self) -> Position {
        let seats = self.seats.names();
        Position {
            seats: seats.to_vec(),
            round: self.round,
            to_play: self.to_play().cloned(),
            players: seats
                .iter()
                .cloned()
                .zip(self.players.iter().copied())
                .collect(),
            ships: self
                .ships()
                .map(|(marker, ship)| (marker, ship.clone()))
                .collect(),
            tiles: self
                .tiles()
                .map(|(name, tile)| (name.clone(), *tile))
                .collect(),
        }
    }

    /// The same position with no faces, and with nothing in the other players' purses and hands.
    pub fn as_known_to(&self, viewer: &Name) -> Self {
        let mut state = self.without_faces();
        let seated = self.seats.names().iter().zip(&mut state.players);
        for (_, rival) in seated.filter(|(name, _)| *name != viewer) {
            let nation = core::mem::take(rival).nation;
            rival.nation = nation;
        }
        state
    }

    /// The same position with nothing on any tile that is face down.
    pub fn without_faces(&self) -> Self {
        let mut state = self.clone();
        for tile in state
            .tiles
            .values_mut()
            .filter(|tile| !tile.state.is_face_up())
        {
            (tile.treasure, tile.fort, tile.fort_allegiance) = (false, None, None);
        }
        state
    }
}
