//! What a legal step does. The position changes only by enacting these.

mod changes;
mod wording;

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::Serialize;

use crate::{Arrival, Cards, Fort, Marker, Name, Nation, Player, Ship, Tile, Toc};

/// One consequence of a legal step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    tag = "effect",
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
pub enum Effect {
    /// A player is paid interest.
    #[non_exhaustive]
    Interest {
        /// The player.
        player: Name,
        /// What the base rules would pay.
        due: u32,
        /// What the cap lets through.
        paid: u32,
        /// What the player now holds.
        silver: u32,
    },
    /// Money changes hands for good.
    #[non_exhaustive]
    Gift {
        /// The giver.
        from: Name,
        /// The receiver.
        to: Name,
        /// The sum.
        silver: u32,
    },
    /// A tile is turned face up.
    #[non_exhaustive]
    Explored {
        /// The tile.
        tile: Name,
        /// Whether it shows a chest.
        treasure: bool,
        /// The fort on it.
        #[serde(skip_serializing_if = "Option::is_none")]
        fort: Option<Fort>,
    },
    /// A tile will not fit, and leaves a blank space.
    #[non_exhaustive]
    Blank {
        /// The tile.
        tile: Name,
    },
    /// A tile is laid in a blank space.
    #[non_exhaustive]
    BlankFilled {
        /// The tile.
        tile: Name,
        /// Whether it shows a chest.
        treasure: bool,
        /// The fort on it.
        #[serde(skip_serializing_if = "Option::is_none")]
        fort: Option<Fort>,
    },
    /// A tile is found to be illegally laid.
    #[non_exhaustive]
    TileIllegal {
        /// The tile.
        tile: Name,
    },
    /// An illegally laid tile is put right.
    #[non_exhaustive]
    TileCorrected {
        /// The tile.
        tile: Name,
    },
    /// A ship comes on to the Main.
    #[non_exhaustive]
    Arrived {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// How it came.
        by: Arrival,
    },
    /// Land Ho! ends a ship's turn.
    #[non_exhaustive]
    TurnOver {
        /// The ship.
        ship: Marker,
    },
    /// An arriving ship must fight at once.
    #[non_exhaustive]
    Battle {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// The hostile ships there.
        ships: Vec<Marker>,
        /// The hostile fort there.
        #[serde(skip_serializing_if = "Option::is_none")]
        fort: Option<Fort>,
    },
    /// The battle of an arriving ship has its result.
    #[non_exhaustive]
    BattleOver {
        /// The ship.
        ship: Marker,
    },
    /// A ship is sunk, and leaves play with all aboard.
    #[non_exhaustive]
    Sunk {
        /// The ship.
        ship: Marker,
    },
    /// A fort is destroyed.
    #[non_exhaustive]
    FortDestroyed {
        /// The fort's number.
        fort: Fort,
        /// The tile.
        tile: Name,
    },
    /// A fort changes hands.
    #[non_exhaustive]
    FortCaptured {
        /// The fort's number.
        fort: Fort,
        /// The tile.
        tile: Name,
        /// The nation that now holds it.
        nation: Nation,
    },
    /// A ship moves on the Main.
    #[non_exhaustive]
    Moved {
        /// The ship.
        ship: Marker,
        /// The tile that it left.
        from: Name,
        /// The tiles that it entered, in order.
        path: Vec<Name>,
    },
    /// A ship goes back to where a bad move began.
    #[non_exhaustive]
    MoveUndone {
        /// The ship.
        ship: Marker,
        /// The first tile of the move that was not legal.
        used: Name,
        /// The tile that it goes back to.
        #[serde(skip_serializing_if = "Option::is_none")]
        tile: Option<Name>,
        /// The place on the TOC that it goes back to.
        #[serde(skip_serializing_if = "Option::is_none")]
        toc: Option<Toc>,
    },
    /// A chest goes back to its tile.
    #[non_exhaustive]
    TreasureReturned {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// The sending of a shore party is taken back.
    #[non_exhaustive]
    PartyRecalled {
        /// The ship.
        ship: Marker,
    },
    /// A move is to be replayed.
    #[non_exhaustive]
    Replay {
        /// The ship.
        ship: Marker,
    },
    /// The step replays the move of an earlier turn, and the ship still has this turn to play.
    #[non_exhaustive]
    CaughtUp {
        /// The ship.
        ship: Marker,
    },
    /// A move is lost.
    #[non_exhaustive]
    Forfeit {
        /// The ship.
        ship: Marker,
    },
    /// A chest goes from a tile into a ship.
    #[non_exhaustive]
    TreasureLoaded {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A ship takes aboard its own player's cargo.
    #[non_exhaustive]
    CargoLoaded {
        /// The ship.
        ship: Marker,
        /// Chests.
        treasure: u32,
        /// Cannon.
        cannon: u32,
    },
    /// A shore party sets off.
    #[non_exhaustive]
    PartySent {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// The player.
        player: Name,
        /// The first round in which it may return, in its player's turn.
        back: u64,
    },
    /// A shore party comes back.
    #[non_exhaustive]
    PartyReturned {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A hand is made up for leaving.
    #[non_exhaustive]
    Refilled {
        /// The player.
        player: Name,
        /// The ship.
        ship: Marker,
        /// Cards drawn.
        drawn: u32,
        /// The hand afterwards.
        cards: Cards,
    },
    /// The backs of a hand are shown.
    #[non_exhaustive]
    BacksShown {
        /// The player.
        player: Name,
        /// How many are Modifiers.
        modifiers: u32,
    },
    /// A ship leaves the Main.
    #[non_exhaustive]
    SailedHome {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A challenger takes damage.
    #[non_exhaustive]
    Damaged {
        /// The ship.
        ship: Marker,
        /// The damage taken.
        damage: u32,
    },
    /// A challenger declines, and the action is over.
    #[non_exhaustive]
    ActionCeases {
        /// The ship that challenged.
        challenger: Marker,
        /// The ship that was challenged.
        challenged: Marker,
    },
    /// A challenger that declined does not strike for the damage that it cannot take.
    #[non_exhaustive]
    ColoursKept {
        /// The ship.
        ship: Marker,
        /// The damage not taken.
        lapsed: u32,
    },
    /// The challenger did not decline, so the sheet does not settle the action.
    #[non_exhaustive]
    LeftToBaseRules {
        /// The ship that challenged.
        challenger: Marker,
        /// The ship that was challenged.
        challenged: Marker,
    },
    /// A turn begins. Every ship forgets the last one, and the player may earn interest and refill afresh.
    #[non_exhaustive]
    TurnBegan {
        /// The player.
        player: Name,
        /// The round.
        round: u32,
    },
    /// An event of the base game, or an override, is entered.
    #[non_exhaustive]
    Adjusted {
        /// Why.
        reason: String,
    },
    /// The order of play is set.
    #[non_exhaustive]
    Seated {
        /// The players, in order.
        seats: Vec<Name>,
    },
    /// A player's values are set.
    #[non_exhaustive]
    PlayerSet {
        /// The player.
        player: Name,
        /// The values before.
        before: Player,
        /// The values afterwards.
        now: Player,
    },
    /// A ship's values are set, or it comes into play.
    #[non_exhaustive]
    ShipSet {
        /// The ship.
        ship: Marker,
        /// The values before, unless it is new.
        #[serde(skip_serializing_if = "Option::is_none")]
        before: Option<Arc<Ship>>,
        /// The values afterwards.
        now: Arc<Ship>,
    },
    /// A ship is taken out of play.
    #[non_exhaustive]
    Removed {
        /// The ship.
        ship: Marker,
    },
    /// A tile's values are set, or it comes into play.
    #[non_exhaustive]
    TileSet {
        /// The tile.
        tile: Name,
        /// The values before, unless it is new.
        #[serde(skip_serializing_if = "Option::is_none")]
        before: Option<Tile>,
        /// The values afterwards.
        now: Tile,
    },
}
