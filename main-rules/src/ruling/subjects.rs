//! The pieces and places that a step names.

use alloc::vec;
use alloc::vec::Vec;

use super::told::drop_repeats;
use crate::Subject::{Fort, Player, Ship, Tile};
use crate::{Action, Subject};

impl Action {
    /// The pieces and places that it names, each once.
    pub fn subjects(&self) -> Vec<Subject> {
        let mut subjects: Vec<_> = match self {
            Self::LandHo {
                ship,
                tile,
                reveals,
            }
            | Self::Explore {
                ship,
                tile,
                reveals,
            } => {
                let named = [Ship(*ship), Tile(tile.clone())].into_iter();
                named.chain(reveals.fort.map(Fort)).collect()
            }
            Self::Landfall { ship, tile } | Self::SendParty { ship, tile } => {
                vec![Ship(*ship), Tile(tile.clone())]
            }
            Self::BattleResult { ship, sunk, .. } => {
                [ship].into_iter().chain(sunk).copied().map(Ship).collect()
            }
            Self::Move { ship, path } => [Ship(*ship)]
                .into_iter()
                .chain(path.iter().cloned().map(Tile))
                .collect(),
            Self::FillBlank { tile, fort, .. } => [Tile(tile.clone())]
                .into_iter()
                .chain(fort.map(Fort))
                .collect(),
            Self::MarkIllegal { tile } | Self::CorrectTile { tile } => vec![Tile(tile.clone())],
            Self::UndoMove { ship, .. }
            | Self::ReturnParty { ship, .. }
            | Self::Refill { ship, .. }
            | Self::SailHome { ship } => vec![Ship(*ship)],
            Self::LoadTreasure { ship, owner } => [Ship(*ship)]
                .into_iter()
                .chain(owner.clone().map(Player))
                .collect(),
            Self::Carry { ship, owner, .. } => vec![Ship(*ship), Player(owner.clone())],
            Self::ShipAhoy {
                challenger,
                challenged,
                ..
            } => vec![Ship(*challenger), Ship(*challenged)],
            Self::Lend { from, to, .. } | Self::Give { from, to, .. } => {
                vec![Player(from.clone()), Player(to.clone())]
            }
            Self::ShowBacks { player, .. } | Self::EarnInterest { player, .. } => {
                vec![Player(player.clone())]
            }
            Self::EndTurn => Vec::new(),
            Self::Adjust {
                seats,
                to_play,
                players,
                ships,
                tiles,
                ..
            } => {
                let players = seats.iter().flatten().chain(to_play).chain(players.keys());
                let named = players
                    .cloned()
                    .map(Player)
                    .chain(ships.keys().copied().map(Ship));
                named.chain(tiles.keys().cloned().map(Tile)).collect()
            }
        };
        drop_repeats(&mut subjects);
        subjects
    }
}
