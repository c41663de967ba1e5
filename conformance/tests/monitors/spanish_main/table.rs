//! Plain questions about a moment of play.

use main_rules::{Action, Marker, Name, Redo, Ship, TileState};

use super::Moment;
use super::log::{ShipLog, ShipTurn};

/// The ship whose own act a step is.
pub fn actor(step: &Action) -> Option<Marker> {
    match *step {
        Action::LandHo { ship, .. }
        | Action::Landfall { ship, .. }
        | Action::Move { ship, .. }
        | Action::Explore { ship, .. }
        | Action::LoadTreasure { ship, .. }
        | Action::SendParty { ship, .. }
        | Action::ReturnParty { ship, .. }
        | Action::SailHome { ship }
        | Action::ShipAhoy {
            challenger: ship, ..
        } => Some(ship),
        _ => None,
    }
}

/// The ship that a step would move.
pub fn mover(step: &Action) -> Option<Marker> {
    match *step {
        Action::LandHo { ship, .. }
        | Action::Landfall { ship, .. }
        | Action::Move { ship, .. }
        | Action::SailHome { ship } => Some(ship),
        _ => None,
    }
}

impl Moment {
    pub(super) fn ship(&self, marker: Marker) -> &Ship {
        &self.position.ships[&marker]
    }

    pub(super) fn markers(&self) -> impl Iterator<Item = Marker> {
        self.position.ships.keys().copied()
    }

    pub(super) fn log(&self, marker: Marker) -> Option<&ShipLog> {
        self.notes.ships.get(&marker)
    }

    pub(super) fn turn_of(&self, marker: Marker) -> ShipTurn {
        self.log(marker).map(|log| log.turn).unwrap_or_default()
    }

    pub(super) fn owner(&self, marker: Marker) -> Option<&Name> {
        Some(&self.position.ships.get(&marker)?.player)
    }

    pub(super) fn berth(&self, marker: Marker) -> Option<&Name> {
        self.position.ships.get(&marker)?.tile.as_ref()
    }

    pub(super) fn is(&self, tile: &Name, state: TileState) -> bool {
        self.position
            .tiles
            .get(tile)
            .is_some_and(|tile| tile.state == state)
    }

    pub(super) fn tiles_that_are(&self, state: TileState) -> impl Iterator<Item = &Name> {
        let tiles = self.position.tiles.iter();
        tiles.filter_map(move |(name, tile)| (tile.state == state).then_some(name))
    }

    pub(super) fn has_chest(&self, tile: &Name) -> bool {
        self.position
            .tiles
            .get(tile)
            .is_some_and(|tile| tile.treasure)
    }

    pub(super) fn is_inland(&self, tile: &Name) -> bool {
        let tile = self.position.tiles.get(tile);
        tile.is_some_and(|tile| tile.original_edge == Some(false))
    }

    /// Whether two tiles touch, or nothing is given of either.
    pub(super) fn touch(&self, one: &Name, other: &Name) -> bool {
        let neighbours = &self.game.given().neighbours;
        let lists = |from, to| neighbours.get(from).map(|list| list.contains(to));
        let stated = lists(one, other).max(lists(other, one));
        one != other && stated.unwrap_or(true)
    }

    /// The tiles next to a ship that lie in this state.
    pub(super) fn beside(&self, ship: Marker, state: TileState) -> impl Iterator<Item = &Name> {
        let berth = self.berth(ship);
        self.tiles_that_are(state)
            .filter(move |tile| berth.is_some_and(|at| self.touch(at, tile)))
    }

    pub(super) fn is_to_play(&self, marker: Marker) -> bool {
        self.owner(marker) == self.position.to_play.as_ref()
    }

    /// Whether it is the ship's turn, or it has been given a move to replay.
    pub(super) fn may_act(&self, marker: Marker) -> bool {
        let redo = self.turn_of(marker).redo;
        self.is_to_play(marker) || matches!(redo, Some(Redo::Owed | Redo::Replayed))
    }

    /// The ships whose turn it is, but for those with something to undo.
    pub(super) fn free_ships(&self) -> impl Iterator<Item = Marker> {
        let free = |ship: &Marker| self.is_to_play(*ship) && !self.has_anything_to_undo(*ship);
        self.markers().filter(free)
    }

    pub(super) fn owes_an_earlier_move(&self, marker: Marker) -> bool {
        let turn = self.turn_of(marker);
        turn.redo == Some(Redo::Owed) && !turn.moved && self.is_to_play(marker)
    }

    /// The round of a player's present or latest turn.
    pub(super) fn latest_round(&self, player: &Name) -> u32 {
        let seat = |name| {
            self.position
                .seats
                .iter()
                .position(|seat| Some(seat) == name)
        };
        let yet_to_play = seat(Some(player)) > seat(self.position.to_play.as_ref());
        self.position.round - u32::from(yet_to_play)
    }
}
