//! Carries out effects that the rules have already judged. Nothing here can refuse.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use core::slice;

use super::State;
use super::index::Index;
use crate::model::Holding;
use crate::{Chest, Effect, Marker, Name, Player, Redo, Ship, ThisTurn, Tile, TileState};

impl State {
    pub fn commit(&mut self, effects: &[Effect]) {
        for effect in effects {
            // The rules have found every piece that an effect names, so no look-up fails.
            self.commit_one(effect);
            self.note_deed(effect);
            self.note_spoiled(effect);
        }
        if !self.spoiled.is_empty() {
            // Chests go back only while there is a bad use.
            self.unload(effects);
            self.forget_mended();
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
                player.set(Holding::Silver, *silver);
            }
            Effect::Gift { from, to, silver } => {
                let giver = self.player_mut(from)?;
                giver.set(Holding::Silver, giver.silver - silver);
                let receiver = self.player_mut(to)?;
                receiver.set(Holding::Silver, receiver.silver + silver);
            }
            Effect::Explored {
                tile,
                treasure,
                fort,
                ..
            }
            | Effect::BlankFilled {
                tile,
                treasure,
                fort,
            } => {
                let tile = self.tile_mut(tile)?;
                (tile.state, tile.treasure, tile.fort) = (TileState::Explored, *treasure, *fort);
            }
            Effect::Blank { tile, .. } => {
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
                self.sail(*ship, slice::from_ref(tile))?;
                self.ship_mut(*ship)?.this_turn.arrived = Some(*by);
            }
            Effect::TurnOver { ship } => self.end_turn_of(*ship)?,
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
            Effect::Moved { ship, path, .. } => self.sail(*ship, path)?,
            Effect::MoveUndone { ship, .. } => self.undo_move(*ship)?,
            Effect::TreasureReturned { ship, tile } => {
                self.ship_mut(*ship)?.treasure -= 1;
                let tile = self.tile_mut(tile)?;
                tile.treasure = tile.state != TileState::Blank;
            }
            Effect::Replay { ship } => self.ship_mut(*ship)?.this_turn.redo = Some(Redo::Owed),
            Effect::CaughtUp { ship } => self.catch_up(*ship)?,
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
            Effect::PartySent { ship, tile, .. } => {
                let party = self.party_from(self.ship(*ship)?, tile);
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
                player.set(Holding::Functional, cards.functional);
                if cards.modifier != player.cards.modifier {
                    player.set(Holding::Modifiers, cards.modifier);
                }
                player.refilled = true;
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
            Effect::ActionCeases { challenger, .. } => {
                self.ship_mut(*challenger)?.this_turn.declined = true
            }
            Effect::BacksShown { .. }
            | Effect::ColoursKept { .. }
            | Effect::LeftToBaseRules { .. }
            | Effect::Adjusted { .. } => {}
        }
        Some(())
    }

    /// Notes what a ship has done besides moving, for the readings that turn on it.
    fn note_deed(&mut self, effect: &Effect) -> Option<()> {
        let (marker, lasts) = match *effect {
            Effect::TreasureLoaded { ship, .. }
            | Effect::PartySent { ship, .. }
            | Effect::PartyReturned { ship, .. } => (ship, false),
            Effect::Explored { ship, .. } | Effect::Blank { ship, .. } => (ship?, true),
            Effect::BattleOver { ship }
            | Effect::CargoLoaded { ship, .. }
            | Effect::ActionCeases {
                challenger: ship, ..
            }
            | Effect::LeftToBaseRules {
                challenger: ship, ..
            } => (ship, true),
            _ => return None,
        };
        let ship = self.ship_mut(marker)?;
        ship.this_turn.acted = true;
        ship.last_move.as_mut()?.left_a_mark |= lasts;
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
            .map(|name| self.player(name).copied().unwrap_or_else(Player::unknown))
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

    pub(super) fn player_mut(&mut self, name: &Name) -> Option<&mut Player> {
        self.players.get_mut(self.seats.find(name)?)
    }

    pub(super) fn ship_mut(&mut self, marker: Marker) -> Option<&mut Ship> {
        self.ships
            .get_mut(marker.slot()?)?
            .as_mut()
            .map(Arc::make_mut)
    }

    fn tile_mut(&mut self, name: &Name) -> Option<&mut Tile> {
        self.tiles.get_mut(name)
    }
}
