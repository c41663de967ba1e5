//! Which of the tiles that a ship has used are not legal.

use alloc::vec::Vec;

use super::State;
use crate::{Chest, Effect, LastMove, Name, Party, Redo, Ship, Tile, TileState};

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
        (!self.spoiled.is_empty()).then(|| self.find_bad_use(ship))?
    }

    pub fn is_bad(&self, name: &Name) -> bool {
        self.tile(name)
            .is_some_and(|tile| tile.state != TileState::Explored)
    }

    /// Notes the ships that an effect, once committed, leaves with a bad use. The rules let no ship
    /// use a tile that is known to be bad, so only the referee's word can.
    pub(super) fn note_spoiled(&mut self, effect: &Effect) {
        match effect {
            Effect::TileIllegal { tile }
            | Effect::TileSet {
                tile,
                before:
                    Some(Tile {
                        state: TileState::Explored,
                        ..
                    }),
                ..
            } if self.is_bad(tile) => {
                self.spoil(|_, ship| ship.tiles_used().any(|used| used == tile))
            }
            // The referee can give a ship a last move or a party, but no earlier move or chest.
            Effect::ShipSet { ship, now, .. } => {
                let sailed = now.last_move.iter().flat_map(LastMove::route);
                let mut given = sailed.chain(now.party.iter().flat_map(Party::tiles));
                if given.any(|name| self.is_bad(name)) {
                    self.spoiled.insert(*ship);
                }
            }
            _ => {}
        }
    }

    pub(super) fn find_spoiled(&mut self) {
        self.spoil(|state, ship| state.find_bad_use(ship).is_some());
    }

    /// Forgets each ship that has been put right, or has gone.
    pub(super) fn forget_mended(&mut self) {
        let mut spoiled = core::mem::take(&mut self.spoiled);
        spoiled.retain(|marker| {
            self.ship(*marker)
                .and_then(|ship| self.find_bad_use(ship))
                .is_some()
        });
        self.spoiled = spoiled;
    }

    fn spoil(&mut self, is_spoiled: impl Fn(&Self, &Ship) -> bool) {
        let ships = self.ships().filter(|(_, ship)| is_spoiled(self, ship));
        self.spoiled
            .extend(Vec::from_iter(ships.map(|(marker, _)| marker)));
    }

    fn find_bad_use<'a>(&self, ship: &'a Ship) -> Option<&'a Name> {
        ship.tiles_used().find(|name| self.is_bad(name))
    }
}
