//! The position in the form that the rules read: indexed, and cheap to clone.

mod commit;
pub(crate) mod outcome;
mod roster;

use alloc::sync::Arc;
use alloc::vec::Vec;

use crate::{Given, Marker, Name, Player, Position, Redo, Ship, Tile, Toc};
pub(crate) use roster::Roster;

/// The facts of the base game, with the map indexed.
#[derive(Debug)]
pub(crate) struct Facts {
    pub given: Given,
    mapped: Roster,
    neighbours: Vec<Vec<Name>>,
}

impl Facts {
    pub fn new(given: Given) -> Self {
        let mapped = Roster::new(given.neighbours.keys().cloned().collect());
        let neighbours = given.neighbours.values().cloned().collect();
        Self {
            given,
            mapped,
            neighbours,
        }
    }

    /// Two tiles are neighbours if either lists the other, or if neither has a list.
    pub fn adjacent(&self, one: &Name, other: &Name) -> bool {
        let lists = |from, to| Some(self.neighbours.get(self.mapped.find(from)?)?.contains(to));
        one != other
            && match lists(one, other) {
                Some(listed) => listed || lists(other, one) == Some(true),
                None => lists(other, one) != Some(false),
            }
    }
}

/// A position that has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub round: u32,
    /// The seat whose turn it is.
    pub turn: usize,
    pub seats: Arc<Roster>,
    players: Vec<Player>,
    /// In name order, so that equal positions are equal states.
    places: Arc<Roster>,
    tiles: Vec<Tile>,
    /// In the order of `Marker::ALL`. Clones share a ship until one of them changes it.
    ships: [Option<Arc<Ship>>; 10],
}

impl State {
    pub fn new(position: Position) -> Self {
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
            .map(|name| players.get(name).copied().unwrap_or_default())
            .collect();
        let seats = Roster::new(seats);
        Self {
            round,
            turn: to_play.and_then(|name| seats.find(&name)).unwrap_or(0),
            seats: Arc::new(seats),
            players,
            places: Arc::new(Roster::new(tiles.keys().cloned().collect())),
            tiles: tiles.into_values().collect(),
            ships: Marker::ALL.map(|marker| ships.remove(&marker).map(placed)),
        }
    }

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

    pub fn to_play(&self) -> Option<&Name> {
        self.seats.names().get(self.turn)
    }

    /// The round of a player's latest turn, which is the one that a replay out of turn stands for.
    pub fn latest_round_of(&self, player: &Name) -> Option<u32> {
        let yet_to_play = self.seats.find(player)? > self.turn;
        Some(self.round.saturating_sub(yet_to_play.into()))
    }

    /// Whether a ship owes the replay of an earlier turn's move, though its player is to play again.
    pub fn is_catching_up(&self, ship: &Ship) -> bool {
        let turn = ship.this_turn;
        turn.redo == Some(Redo::Owed) && !turn.moved && self.to_play() == Some(&ship.player)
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
        self.tiles.get(self.places.find(name)?)
    }

    pub fn ships(&self) -> impl Iterator<Item = (Marker, &Ship)> {
        let slots = Marker::ALL.iter().zip(&self.ships);
        slots.filter_map(|(marker, ship)| Some((*marker, ship.as_deref()?)))
    }

    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (&Name, &Tile)> {
        self.places.names().iter().zip(&self.tiles)
    }
}

/// A ship that is said to be nowhere is on the ocean, and one that has arrived has moved.
pub(crate) fn placed(mut ship: Ship) -> Arc<Ship> {
    if ship.tile.is_none() {
        ship.toc.get_or_insert(Toc::Ocean);
    }
    ship.this_turn.moved |= ship.this_turn.arrived.is_some();
    Arc::new(ship)
}
