//! The position in the form that the rules read: indexed, and cheap to clone.

mod commit;
pub(crate) mod facts;
pub(crate) mod index;
pub(crate) mod outcome;
mod sailing;
mod save;
mod tiles;
pub(crate) mod usage;

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::{Marker, Name, Party, Player, Redo, Ship, Tile, Toc};
use index::Index;
use tiles::Tiles;

/// A position that has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub round: u32,
    /// The seat whose turn it is.
    pub turn: usize,
    pub seats: Arc<Index>,
    players: Vec<Player>,
    tiles: Tiles,
    /// In the order of `Marker::ALL`. Clones share a ship until one of them changes it.
    ships: [Option<Arc<Ship>>; Marker::ALL.len()],
    /// The ships that have used a tile that is not legal. Nearly every step asks, and there is rarely one.
    spoiled: BTreeSet<Marker>,
}

impl State {
    pub fn to_play(&self) -> Option<&Name> {
        self.seats.names().get(self.turn)
    }

    /// The round of a player's present or latest turn.
    pub fn latest_round_of(&self, player: &Name) -> Option<u32> {
        let yet_to_play = self.seats.find(player)? > self.turn;
        Some(self.round.saturating_sub(yet_to_play.into()))
    }

    /// A party that sets off now.
    pub fn party_from(&self, ship: &Ship, tile: &Name) -> Party {
        Party {
            from: ship.tile.clone(),
            during: self.to_play().filter(|name| **name != ship.player).cloned(),
            ..Party::new(tile.clone(), self.round)
        }
    }

    /// Whether a ship owes the replay of an earlier turn's move, though its player is to play again.
    pub fn is_catching_up(&self, ship: &Ship) -> bool {
        let turn = ship.this_turn;
        turn.redo == Some(Redo::Owed) && !turn.moved && self.to_play() == Some(&ship.player)
    }

    /// A ship acts in its player's turn, or in the turn in which it replays a move.
    pub fn has_turn(&self, ship: &Ship) -> bool {
        self.to_play() == Some(&ship.player)
            || matches!(ship.this_turn.redo, Some(Redo::Owed | Redo::Replayed))
    }

    pub fn player(&self, name: &Name) -> Option<&Player> {
        self.players.get(self.seats.find(name)?)
    }

    pub fn ship(&self, marker: Marker) -> Option<&Ship> {
        self.shared_ship(marker).map(Arc::as_ref)
    }

    pub fn shared_ship(&self, marker: Marker) -> Option<&Arc<Ship>> {
        self.ships.get(marker.slot()?)?.as_ref()
    }

    pub fn tile(&self, name: &Name) -> Option<&Tile> {
        self.tiles.get(name)
    }

    pub fn ships(&self) -> impl Iterator<Item = (Marker, &Ship)> {
        let slots = Marker::ALL.iter().zip(&self.ships);
        slots.filter_map(|(marker, ship)| Some((*marker, ship.as_deref()?)))
    }

    pub fn ships_on(&self, tile: &Name) -> impl Iterator<Item = (Marker, &Ship)> {
        self.ships()
            .filter(move |(_, ship)| ship.tile.as_ref() == Some(tile))
    }

    /// The ships whose parties are on a tile.
    pub fn parties_on(&self, tile: &Name) -> impl Iterator<Item = Marker> {
        let there = move |(marker, ship): (_, &Ship)| {
            (ship.party.as_ref()?.tile == *tile).then_some(marker)
        };
        self.ships().filter_map(there)
    }

    /// In name order.
    pub fn tiles(&self) -> impl Iterator<Item = (&Name, &Tile)> {
        self.tiles.iter()
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }
}

/// A ship that is said to be nowhere is on the ocean, one that has arrived has moved, and the
/// latest of its moves is its last.
pub(crate) fn placed(mut ship: Ship) -> Arc<Ship> {
    if ship.tile.is_none() {
        ship.toc.get_or_insert(Toc::Ocean);
    }
    ship.keep_moves(ship.moves().count());
    ship.this_turn.moved |= ship.this_turn.arrived.is_some();
    Arc::new(ship)
}
