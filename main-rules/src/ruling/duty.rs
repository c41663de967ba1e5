//! What is still open.

use super::told::told;
use crate::{Marker, Name};

told! {
    /// Something that must still be done, or a clock that is running.
    pub enum Duty: "duty" {
        /// The battle of an arriving ship needs its result.
        Battle { ship: Marker as Ship } => "the battle that ship {ship} met on arriving needs its result";
        /// A ship has moved or collected by a tile that is not legal, and that must be undone.
        BadMove { ship: Marker as Ship, tile: Name as Tile }
            => "ship {ship} has used {tile}, which is not a legal tile, and that must be undone";
        /// A move must be replayed before the turn passes.
        Replay { ship: Marker as Ship } => "ship {ship} must replay its move before the turn passes";
        /// A shore party is away.
        Party {
            ship: Marker as Ship,
            tile: Name as Tile,
            player: Name as Player,
            /// The first round in which it may return, in its player's turn.
            back: u64,
        } => "the party of ship {ship} is on {tile}, and may return from the turn of {player} in round {back}";
        /// A ship must leave the Main in this turn.
        Leave { ship: Marker as Ship }
            => "ship {ship} must leave the Main in this turn, as the hand was made up for it";
    }
}
