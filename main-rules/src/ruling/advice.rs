//! What to do in place of an illegal step.

use alloc::vec::Vec;

use super::text::{count, list};
use super::told::told;
use crate::{Marker, Name};

told! {
    /// What a [`Remedy`](crate::Remedy) does differently.
    #[derive(Hash)]
    pub enum Advice: "advice" {
        /// Draw the cards that are due, and no others.
        Draw {
            /// How many in all. Any beyond those already drawn are taken to be Functional Cards.
            cards: u32,
        } => "draw {}", count(*cards, "card");
        /// Go to the original edge before leaving.
        SailToEdge { ship: Marker as Ship, tile: Name as Tile }
            => "sail ship {ship} to {tile} on the original edge, and leave from there in the next turn";
        /// Let the turn pass.
        Wait => "end the turn, and do it in a later one";
        /// Take a ship off the Main.
        Leave { ship: Marker as Ship } => "sail ship {ship} home now";
        /// Arrive on another tile.
        ArriveOn { tile: Name as Tile } => "arrive on {tile}";
        /// Reach the same tile over legal ones.
        GoRound { path: Vec<Name> as Tile } => "go {} {}", if path.len() == 1 { "straight to" } else { "by" }, list(path);
        /// End the move before the tile that bars it.
        StopAt { tile: Name as Tile } => "stop at {tile}";
        /// Turn a tile up.
        Explore { tile: Name as Tile } => "explore {tile} first";
        /// Take back a bad move, to replay it.
        Replay { ship: Marker as Ship } => "take back the move of ship {ship}, and replay it";
        /// Give up a bad move.
        Forfeit { ship: Marker as Ship } => "forfeit the move of ship {ship}, if it cannot be replayed";
        /// Take back a bad collection.
        GiveBack { ship: Marker as Ship } => "give back what ship {ship} collected by way of the illegal tile";
        /// Bring a shore party aboard.
        FetchParty { ship: Marker as Ship } => "bring back the party of ship {ship} first";
        /// Load a chest as the ship's own.
        LoadOwn { player: Name as Player } => "load the chest for {player}";
        /// Let a challenger that declined go.
        BreakOff { ship: Marker as Ship } => "end the action, with the colours of ship {ship} still flying";
        /// Make a gift in place of a loan.
        GiveOutright => "give the silver outright, with nothing to be repaid";
        /// Let the cards speak.
        ShowOnly => "show the backs, and claim no number";
    }
}
