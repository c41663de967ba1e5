//! What a game tells of its position.

use alloc::vec::Vec;

use super::Game;
use crate::questions::{cards_to_draw, interest_paid};
use crate::rules::duties;
use crate::{Action, Duty, Marker, Name, Player, Ship, Tile};

impl Game {
    /// The player whose step this is. Results and corrections are the referee's, and have none.
    pub fn actor<'a>(&'a self, action: &'a Action) -> Option<&'a Name> {
        match action {
            Action::LandHo { ship, .. }
            | Action::Landfall { ship, .. }
            | Action::Move { ship, .. }
            | Action::Explore { ship, .. }
            | Action::LoadTreasure { ship, .. }
            | Action::Carry { ship, .. }
            | Action::SendParty { ship, .. }
            | Action::ReturnParty { ship, .. }
            | Action::Refill { ship, .. }
            | Action::SailHome { ship }
            | Action::ShipAhoy {
                challenger: ship, ..
            } => self.ship(*ship).map(|ship| &ship.player),
            Action::Lend { from: player, .. }
            | Action::Give { from: player, .. }
            | Action::EarnInterest { player, .. }
            | Action::ShowBacks { player, .. } => Some(player),
            Action::EndTurn | Action::FillBlank { .. } => self.to_play(),
            _ => None,
        }
    }

    /// What must still be done, and the shore parties that are away.
    pub fn duties(&self) -> Vec<Duty> {
        duties::duties(&self.state, self.readings)
    }

    /// The players, in order of play.
    pub fn seats(&self) -> &[Name] {
        self.state.seats.names()
    }

    /// The round being played.
    pub fn round(&self) -> u32 {
        self.state.round
    }

    /// Whose turn it is, unless nobody is seated.
    pub fn to_play(&self) -> Option<&Name> {
        self.state.to_play()
    }

    /// What a player holds.
    pub fn player(&self, name: &Name) -> Option<&Player> {
        self.state.player(name)
    }

    /// The ship with this letter.
    pub fn ship(&self, marker: Marker) -> Option<&Ship> {
        self.state.ship(marker)
    }

    /// The ships in play, in letter order.
    pub fn ships(&self) -> impl Iterator<Item = (Marker, &Ship)> {
        self.state.ships()
    }

    /// The tile with this name.
    pub fn tile(&self, name: &Name) -> Option<&Tile> {
        self.state.tile(name)
    }

    /// The tiles, in name order.
    pub fn tiles(&self) -> impl Iterator<Item = (&Name, &Tile)> {
        self.state.tiles()
    }

    /// 5.91: the silver that a player may still earn as interest before their next turn.
    pub fn interest_left(&self, player: &Name) -> Option<u32> {
        Some(interest_paid(0, self.player(player)?.interest).value.left)
    }

    /// 5.86: the Functional Cards that a player lacks of the three due on leaving the Main.
    pub fn cards_short(&self, player: &Name) -> Option<u32> {
        let cards = self.player(player)?.cards;
        Some(
            cards_to_draw(
                cards.functional,
                cards.modifier,
                self.readings.refill_modifiers,
            )
            .value
            .draw,
        )
    }
}
