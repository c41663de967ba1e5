//! What play waits for.

use super::told::told;
use crate::{Fault, Marker, Name, Need};

told! {
    /// Who must act now, or something that the caller must enter before play goes on.
    #[derive(Hash)]
    pub enum Awaited: "awaited" {
        /// A player is to play, and nothing holds them up.
        Turn { player: Name as Player } => "{player} is to play";
        /// The rulebook fights a battle, and `battle-result` enters how it ended.
        BattleResult { ship: Marker as Ship } => "the result of the battle that ship {ship} met on arriving";
        /// A ship's use of a bad tile must be taken back by `undo-move`.
        Undo { player: Name as Player, ship: Marker as Ship, tile: Name as Tile }
            => "{player} is to take back the use of {tile} by ship {ship}";
        /// A move must be replayed, or given up by `undo-move`.
        Replay { player: Name as Player, ship: Marker as Ship }
            => "{player} is to replay the move of ship {ship}, or forfeit it";
        /// No step is legal until a fact is given.
        Fact { need: Need } about(need.subjects()) => "a fact: {need}";
        /// The turn cannot pass without an `adjust`.
        Adjustment { fault: Fault } about(fault.subjects()) => "an adjustment, since {fault}";
    }
}
