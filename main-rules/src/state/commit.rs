//! Carries out effects that the rules have already judged. Nothing here can refuse.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::sync::Arc;
use core::slice;

use super::State;
use super::index::Index;
use crate::{
    Arrival, Chest, Effect, Marker, Name, Party, Player, Redo, Ship, ThisTurn, Tile, TileState, Toc,
};

impl State {
    pub fn commit(&mut self, effects: &[Effect]) {
        let mut look_again = self.any_bad_use;
        for effect in effects {
            // The rules have found every piece that an effect names, so no look-up fails.
            self.commit_one(effect);
            look_again |= self.may_spoil(effect);
        }
        if look_again {
            // Chests go back only while there is a bad use.
            self.unload(effects);
            self.look_for_bad_uses();
        }
    }

    fn commit_one(&mut self, effect: &Effect) -> Option<()> {
        match effect {
            Effect::Interest {
                player,
                paid,
                silver,
                ..
            } => {
                let player = self.player_mut(player)?;
                player.interest += paid;
                player.silver = *silver;
            }
            Effect::Gift { from, to, silver } => {
                self.player_mut(from)?.silver -= silver;
                self.player_mut(to)?.silver += silver;
            }
            Effect::Explored {
                tile,
                treasure,
                fort,
            }
            | Effect::BlankFilled {
                tile,
                treasure,
                fort,
            } => {
                let tile = self.tile_mut(tile)?;
                (tile.state, tile.treasure, tile.fort) = (TileState::Explored, *treasure, *fort);
            }
            Effect::Blank { tile } => {
                let tile = self.tile_mut(tile)?;
                let original_edge = tile.original_edge;
                *tile = Tile {
                    state: TileState::Blank,
                    original_edge,
                    ..Tile::default()
                };
            }
            Effect::TileIllegal { tile } => self.tile_mut(tile)?.state = TileState::Illegal,
            Effect::TileCorrected { tile } => self.tile_mut(tile)?.state = TileState::Explored,
            Effect::Arrived { ship, tile, by } => {
                let ship = self.ship_mut(*ship)?;
                sail(ship, slice::from_ref(tile));
                ship.this_turn.arrived = Some(*by);
            }
            Effect::TurnOver { ship } => {
                let turn = &mut self.ship_mut(*ship)?.this_turn;
                note_move(turn);
                turn.arrived = Some(Arrival::LandHo);
            }
            Effect::Battle { ship, .. } => self.ship_mut(*ship)?.this_turn.battle = true,
            Effect::BattleOver { ship } => self.ship_mut(*ship)?.this_turn.battle = false,
            Effect::Sunk { ship } | Effect::Removed { ship } => {
                let ship = self.ships.get_mut(ship.slot()?)?.take()?;
                self.player_mut(&ship.player)?.part_one_over |= ship.this_turn.moved;
            }
            Effect::FortDestroyed { tile, .. } => {
                let tile = self.tile_mut(tile)?;
                (tile.fort, tile.fort_allegiance) = (None, None);
            }
            Effect::FortCaptured { tile, nation, .. } => {
                self.tile_mut(tile)?.fort_allegiance = Some(*nation)
            }
            Effect::Moved { ship, path, .. } => sail(self.ship_mut(*ship)?, path),
            Effect::MoveUndone {
                ship, tile, toc, ..
            } => {
                let start = tile.as_ref().and_then(|name| self.tile(name));
                let on_edge = start.is_some_and(|tile| tile.original_edge == Some(true));
                let ship = self.ship_mut(*ship)?;
                (ship.tile, ship.toc, ship.last_move) = (tile.clone(), *toc, None);
                let ThisTurn { moved, leaving, .. } = ship.this_turn;
                ship.this_turn = ThisTurn {
                    moved,
                    // A refill made before the move stands, and so does the departure that it was for.
                    leaving: leaving && moved && on_edge,
                    ..ThisTurn::default()
                };
            }
            Effect::TreasureReturned { ship, tile } => {
                self.ship_mut(*ship)?.treasure -= 1;
                let tile = self.tile_mut(tile)?;
                tile.treasure = tile.state != TileState::Blank;
            }
            Effect::Replay { ship } => self.ship_mut(*ship)?.this_turn.redo = Some(Redo::Owed),
            Effect::CaughtUp { ship } => {
                let turn = &mut self.ship_mut(*ship)?.this_turn;
                (turn.moved, turn.arrived, turn.redo) = (false, None, None);
            }
            Effect::Forfeit { ship } => {
                // A move lost from an earlier turn does not cost the ship this turn's as well.
                let turn = &mut self.ship_mut(*ship)?.this_turn;
                turn.redo = turn.moved.then_some(Redo::Forfeit);
                turn.leaving &= !turn.moved;
            }
            Effect::TreasureLoaded { ship, tile } => {
                self.tile_mut(tile)?.treasure = false;
                let ship = self.ship_mut(*ship)?;
                ship.treasure += 1;
                let anchorage = ship.tile.clone().filter(|at| at != tile);
                ship.chests.push(Chest {
                    anchorage,
                    ..Chest::new(tile.clone())
                });
            }
            Effect::CargoLoaded {
                ship,
                treasure,
                cannon,
            } => {
                let ship = self.ship_mut(*ship)?;
                ship.treasure += treasure;
                ship.cannon += cannon;
            }
            Effect::PartySent {
                ship, tile, player, ..
            } => {
                let party = Party::new(tile.clone(), self.latest_round_of(player)?);
                let ship = self.ship_mut(*ship)?;
                ship.party = Some(party);
                if let Some(record) = &mut ship.last_move {
                    record.party_sent = true;
                }
            }
            Effect::PartyReturned { ship, .. } | Effect::PartyRecalled { ship } => {
                self.ship_mut(*ship)?.party = None
            }
            Effect::Refilled {
                player,
                ship,
                cards,
                ..
            } => {
                let player = self.player_mut(player)?;
                (player.cards, player.refilled) = (*cards, true);
                self.ship_mut(*ship)?.this_turn.leaving = true;
            }
            Effect::SailedHome { ship, .. } => self.sail_home(*ship)?,
            Effect::Damaged { ship, damage } => self.ship_mut(*ship)?.damage += damage,
            Effect::TurnBegan { player, round } => self.begin_turn(player, *round)?,
            Effect::Seated { seats } => self.seat(seats),
            Effect::PlayerSet { player, now, .. } => *self.player_mut(player)? = *now,
            Effect::ShipSet { ship, now, .. } => {
                *self.ships.get_mut(ship.slot()?)? = Some(Arc::clone(now))
            }
            Effect::TileSet {
                tile,
                before: Some(_),
                now,
            } => *self.tile_mut(tile)? = *now,
            Effect::TileSet {
                tile,
                before: None,
                now,
            } => self.tiles.add(tile.clone(), *now),
            Effect::BacksShown { .. }
            | Effect::ActionCeases { .. }
            | Effect::ColoursKept { .. }
            | Effect::LeftToBaseRules { .. }
            | Effect::Adjusted { .. } => {}
        }
        Some(())
    }

    fn sail_home(&mut self, marker: Marker) -> Option<()> {
        let this_turn = !self.is_catching_up(self.ship(marker)?);
        let ship = self.ship_mut(marker)?;
        // The move that brought it here stays its latest. With none, the departure can itself be undone.
        if ship.last_move.is_none() {
            sail(ship, &[]);
        }
        (ship.tile, ship.toc) = (None, Some(Toc::HomewardBound));
        ship.this_turn.leaving = false;
        note_replay(&mut ship.this_turn);
        let player = ship.player.clone();
        self.player_mut(&player)?.part_one_over |= this_turn;
        Some(())
    }

    fn begin_turn(&mut self, player: &Name, round: u32) -> Option<()> {
        (self.turn, self.round) = (self.seats.find(player)?, round);
        for ship in self.ships.iter_mut().flatten() {
            if ship.this_turn != ThisTurn::default() {
                Arc::make_mut(ship).this_turn = ThisTurn::default();
            }
        }
        let player = self.players.get_mut(self.turn)?;
        (player.interest, player.refilled, player.part_one_over) = (0, false, false);
        Some(())
    }

    fn seat(&mut self, seats: &[Name]) {
        let index: Index = seats.iter().cloned().collect();
        self.turn = self
            .to_play()
            .and_then(|name| index.find(name))
            .unwrap_or(0);
        self.players = seats
            .iter()
            .map(|name| self.player(name).copied().unwrap_or_default())
            .collect();
        self.seats = Arc::new(index);
    }

    /// Takes the chests that go back off their ship in one pass: of each tile's, the latest.
    #[cold]
    fn unload(&mut self, effects: &[Effect]) -> Option<()> {
        let (mut marker, mut going) = (None, BTreeMap::<_, usize>::new());
        for effect in effects {
            if let Effect::TreasureReturned { ship, tile } = effect {
                marker = Some(*ship);
                *going.entry(tile).or_default() += 1;
            }
        }
        let chests = &mut self.ship_mut(marker?)?.chests;
        chests.reverse();
        chests.retain(|chest| match going.get_mut(&chest.from) {
            Some(left @ 1..) => {
                *left -= 1;
                false
            }
            _ => true,
        });
        chests.reverse();
        Some(())
    }

    fn player_mut(&mut self, name: &Name) -> Option<&mut Player> {
        self.players.get_mut(self.seats.find(name)?)
    }

    fn ship_mut(&mut self, marker: Marker) -> Option<&mut Ship> {
        self.ships
            .get_mut(marker.slot()?)?
            .as_mut()
            .map(Arc::make_mut)
    }

    fn tile_mut(&mut self, name: &Name) -> Option<&mut Tile> {
        self.tiles.get_mut(name)
    }
}

/// Up to this many tiles, scanning the record for each is quicker than indexing it.
const SHORT_PATH: usize = 16;

/// Moves a ship along a path. Legs sailed in one turn join into one recorded move.
fn sail(ship: &mut Ship, path: &[Name]) {
    let (from, from_toc) = (ship.tile.take(), ship.toc.take());
    let goes_on = ship.this_turn.moved && from.is_some() && ship.last_move.is_some();
    let record = ship.last_move.get_or_insert_default();
    if !goes_on {
        (record.from, record.from_toc, record.party_sent) = (from, from_toc, false);
        record.path.clear();
        ship.chests
            .iter_mut()
            .for_each(|chest| chest.since_move = false);
    }
    // Each tile is kept once, so that a ship that sails to and fro does not grow its record.
    if path.len() > SHORT_PATH {
        let mut seen: BTreeSet<_> = record.path.iter().cloned().collect();
        record.path.extend(
            path.iter()
                .filter(|&tile| seen.insert(tile.clone()))
                .cloned(),
        );
    } else {
        for tile in path {
            if !record.path.contains(tile) {
                record.path.push(tile.clone());
            }
        }
    }
    ship.tile = path.last().cloned();
    note_move(&mut ship.this_turn);
}

fn note_move(turn: &mut ThisTurn) {
    turn.moved = true;
    note_replay(turn);
}

fn note_replay(turn: &mut ThisTurn) {
    if turn.redo == Some(Redo::Owed) {
        turn.redo = Some(Redo::Replayed);
    }
}
