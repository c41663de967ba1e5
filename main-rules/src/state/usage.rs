//! The tiles that each ship is known to have used, and which of them are not legal.

use super::State;
use crate::{Chest, Effect, LastMove, Name, Ship, TileState};

impl State {
    /// A ship's latest move, if it used a tile that is not legal, and the first such tile.
    #[inline]
    pub fn bad_move<'a>(&self, ship: &'a Ship) -> Option<(&'a LastMove, &'a Name)> {
        let record = ship.last_move.as_ref().filter(|_| self.any_bad_use)?;
        Some((record, record.route().find(|name| self.is_bad(name))?))
    }

    /// The first tile that is not legal among those that a ship has used.
    #[inline]
    pub fn bad_tile_used<'a>(&self, ship: &'a Ship) -> Option<&'a Name> {
        self.any_bad_use.then(|| self.find_bad_use(ship))?
    }

    pub fn is_bad(&self, name: &Name) -> bool {
        self.tile(name)
            .is_some_and(|tile| tile.state != TileState::Explored)
    }

    /// Whether an effect, once committed, may have made a bad use of a good one. The rules let no
    /// ship use a tile that is known to be bad, so only the referee's word can.
    pub(super) fn may_spoil(&self, effect: &Effect) -> bool {
        match effect {
            Effect::TileIllegal { .. } => true,
            Effect::TileSet {
                before: Some(_),
                now,
                ..
            } => now.state != TileState::Explored,
            Effect::ShipSet { now, .. } => self.find_bad_use(now).is_some(),
            _ => false,
        }
    }

    pub(super) fn look_for_bad_uses(&mut self) {
        let any = self
            .ships()
            .any(|(_, ship)| self.find_bad_use(ship).is_some());
        self.any_bad_use = any;
    }

    fn find_bad_use<'a>(&self, ship: &'a Ship) -> Option<&'a Name> {
        tiles_used(ship).find(|name| self.is_bad(name))
    }
}

/// The tiles of a ship's latest move, of its party, and of the collecting of its chests.
pub(crate) fn tiles_used(ship: &Ship) -> impl Iterator<Item = &Name> {
    let route = ship.last_move.iter().flat_map(LastMove::route);
    route
        .chain(ship.party.iter().map(|party| &party.tile))
        .chain(ship.chests.iter().flat_map(Chest::collected_by))
}
