//! Which players may be told of a step. No match has a wildcard, so a new variant must be placed.
//!
//! Purses and hands are private: 5.86 lets a player show the backs of cards, and makes nobody. The
//! face of a face-down tile is known to no player.

use alloc::sync::Arc;

use crate::{Action, Basis, Clause, Effect, Name, Ship, ShipChange, Tile, TileChange, TileState};

impl Action {
    /// Whether a player may read this order, once it has been found legal. Of any other, they are
    /// told only the effects that they may know. A refill does not name its player, so it is known
    /// to none but whoever gave it.
    pub fn is_known_to(&self, viewer: &Name) -> bool {
        match self {
            Self::Refill { .. } => false,
            Self::EarnInterest { player, .. } => player == viewer,
            Self::Give { from, to, .. } => from == viewer || to == viewer,
            Self::Adjust {
                players,
                ships,
                tiles,
                ..
            } => {
                // A tile whose state is left as it was may be face down.
                let is_face_up = |tile: &TileChange| {
                    tile.state
                        .is_some_and(|state| state != TileState::Unexplored)
                };
                let is_leaving = |ship: &ShipChange| {
                    ship.this_turn
                        .is_some_and(|turn| turn.leaving || turn.refilled)
                };
                players.keys().all(|player| player == viewer)
                    && tiles.values().all(is_face_up)
                    && !ships.values().any(is_leaving)
            }
            Self::LandHo { .. }
            | Self::Landfall { .. }
            | Self::BattleResult { .. }
            | Self::Move { .. }
            | Self::Explore { .. }
            | Self::FillBlank { .. }
            | Self::MarkIllegal { .. }
            | Self::CorrectTile { .. }
            | Self::UndoMove { .. }
            | Self::LoadTreasure { .. }
            | Self::Carry { .. }
            | Self::SendParty { .. }
            | Self::ReturnParty { .. }
            | Self::ShowBacks { .. }
            | Self::SailHome { .. }
            | Self::ShipAhoy { .. }
            | Self::Lend { .. }
            | Self::EndTurn => true,
        }
    }
}

impl Effect {
    /// Whether a player may be told all of this. The reason for an adjustment may tell anything,
    /// so it goes with its order; [`Outcome::known_to`](crate::Outcome::known_to) sees to that.
    pub fn is_known_to(&self, viewer: &Name) -> bool {
        self.known_part(viewer).is_some_and(|part| part == *self)
    }

    /// This effect without what is kept from a player, if anything is left.
    pub(crate) fn known_part(&self, viewer: &Name) -> Option<Self> {
        let is_known = match self {
            Self::Interest { player, .. }
            | Self::Refilled { player, .. }
            | Self::PlayerSet { player, .. } => player == viewer,
            Self::Gift { from, to, .. } => from == viewer || to == viewer,
            Self::Adjusted { .. } => false,
            Self::TileSet { tile, before, now } => {
                let (is_hidden, before, now) = (
                    now.state == TileState::Unexplored,
                    before.map(seen),
                    seen(*now),
                );
                let tile = tile.clone();
                return (!is_hidden || before != Some(now)).then_some(Self::TileSet {
                    tile,
                    before,
                    now,
                });
            }
            Self::ShipSet { ship, before, now } => {
                let seen = |ship: &Arc<Ship>| {
                    let mut ship = Ship::clone(ship);
                    ship.this_turn.leaving &= ship.player == *viewer;
                    ship.this_turn.refilled &= ship.player == *viewer;
                    Arc::new(ship)
                };
                return Some(Self::ShipSet {
                    ship: *ship,
                    before: before.as_ref().map(seen),
                    now: seen(now),
                });
            }
            Self::Explored { .. }
            | Self::Blank { .. }
            | Self::BlankFilled { .. }
            | Self::TileIllegal { .. }
            | Self::TileCorrected { .. }
            | Self::Arrived { .. }
            | Self::TurnOver { .. }
            | Self::Battle { .. }
            | Self::BattleOver { .. }
            | Self::Sunk { .. }
            | Self::FortDestroyed { .. }
            | Self::FortCaptured { .. }
            | Self::Moved { .. }
            | Self::MoveUndone { .. }
            | Self::TreasureReturned { .. }
            | Self::PartyRecalled { .. }
            | Self::Replay { .. }
            | Self::CaughtUp { .. }
            | Self::Forfeit { .. }
            | Self::TreasureLoaded { .. }
            | Self::CargoLoaded { .. }
            | Self::PartySent { .. }
            | Self::PartyReturned { .. }
            | Self::BacksShown { .. }
            | Self::SailedHome { .. }
            | Self::Damaged { .. }
            | Self::ActionCeases { .. }
            | Self::ColoursKept { .. }
            | Self::LeftToBaseRules { .. }
            | Self::TurnBegan { .. }
            | Self::Seated { .. }
            | Self::Removed { .. } => true,
        };
        is_known.then(|| self.clone())
    }
}

/// A tile as it is seen on the table.
fn seen(tile: Tile) -> Tile {
    match tile.state == TileState::Unexplored {
        true => Tile {
            treasure: false,
            fort: None,
            fort_allegiance: None,
            ..tile
        },
        false => tile,
    }
}

impl Basis {
    /// Whether a player may be told of it. `own` says whether the step was theirs.
    pub fn is_known_to(&self, viewer: &Name, own: bool) -> bool {
        match self {
            Self::NoSilver { player, .. }
            | Self::NoFunctionalCards { player }
            | Self::NoModifiers { player } => player == viewer,
            _ => own || !self.is_private(),
        }
    }

    /// Whether it can tell of a purse or a hand, and so is for the player who took the step alone.
    pub fn is_private(&self) -> bool {
        if matches!(self, Self::NoPlayLeadsHere { .. }) {
            return true;
        }
        match self.clause() {
            Clause::Loans | Clause::Cards | Clause::Interest => true,
            Clause::Sea
            | Clause::ShipLetters
            | Clause::Tabs
            | Clause::FortNumbers
            | Clause::Arrival
            | Clause::ShipAhoy
            | Clause::Tiles
            | Clause::Carrying
            | Clause::ShoreParty
            | Clause::Route => false,
        }
    }
}
