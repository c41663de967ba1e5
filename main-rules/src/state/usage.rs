//! Which of the tiles that a ship has used are not legal.

use super::State;
use crate::{Chest, Effect, LastMove, Name, Party, Redo, Ship, TileState};

/// The first of a ship's moves that used a tile that is not legal. Undoing goes back to its start.
#[derive(Clone, Copy)]
pub(crate) struct BadMove<'a> {
    ship: &'a Ship,
    /// How many good moves came before it.
    pub earlier: usize,
    pub record: &'a LastMove,
    /// The first such tile.
    pub used: &'a Name,
}

impl<'a> BadMove<'a> {
    /// This move, and those made since.
    pub fn and_later(self) -> impl Iterator<Item = &'a LastMove> {
        self.ship.moves().skip(self.earlier)
    }

    pub fn is_latest(self) -> bool {
        self.and_later().count() == 1
    }

    /// Whether it was made in the turn being played.
    pub fn is_of_this_turn(self) -> bool {
        let turn = self.ship.this_turn;
        turn.moved && self.is_latest() && !matches!(turn.redo, Some(Redo::Owed | Redo::Forfeit))
    }

    /// Whether a chest was loaded since it began.
    pub fn gained(self, chest: &Chest) -> bool {
        chest.since_move
            || chest
                .after_move
                .is_some_and(|number| number.get() > self.earlier)
    }
}

impl State {
    pub fn bad_move<'a>(&self, ship: &'a Ship) -> Option<BadMove<'a>> {
        self.bad_tile_used(ship)?;
        ship.moves().enumerate().find_map(|(earlier, record)| {
            let used = record.route().find(|name| self.is_bad(name))?;
            Some(BadMove {
                ship,
                earlier,
                record,
                used,
            })
        })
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
                before: Some(before),
                now,
                ..
            } => before.state == TileState::Explored && now.state != TileState::Explored,
            // The referee can give a ship a last move or a party, but no earlier move or chest.
            Effect::ShipSet { now, .. } => {
                let sailed = now.last_move.iter().flat_map(LastMove::route);
                let mut given = sailed.chain(now.party.iter().flat_map(Party::tiles));
                given.any(|name| self.is_bad(name))
            }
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
        ship.tiles_used().find(|name| self.is_bad(name))
    }
}
