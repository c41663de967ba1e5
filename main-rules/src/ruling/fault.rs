//! Steps and positions that make no sense.

use alloc::format;
use alloc::string::String;

use core::fmt;

use serde::Serialize;

use super::told::told;
use crate::{Arrival, Fort, MAX_PIECES, Marker, Name, TileState};

told! {
    /// Why a step is invalid, or a position impossible, where no clause covers it.
    #[derive(Hash)]
    pub enum Fault: "fault" {
        /// A name is not among the seats.
        NoSuchPlayer { player: Name as Player } => "`{player}` is not among the seats";
        /// A ship is not in play.
        NoSuchShip { ship: Marker as Ship } => "ship {ship} is not in play";
        /// A name is not among the tiles.
        NoSuchTile { tile: Name as Tile } => "there is no tile named `{tile}`";
        /// A turn is to begin, and nobody is seated.
        NoSeats => "nobody is seated";
        /// A player has two seats.
        SeatedTwice { player: Name as Player } => "{player} has two seats";
        /// A ship acts in another player's turn.
        OutOfTurn { ship: Marker as Ship, player: Name as Player }
            => "ship {ship} belongs to {player}, who is not to play, and we suppose that the rulebook has a ship act in its own player's turn";
        /// A ship is not on the Main.
        NotOnMain { ship: Marker as Ship } => "ship {ship} is not on the Main";
        /// A ship is not at the place on the TOC that its arrival starts from.
        NotArriving {
            ship: Marker as Ship,
            /// The arrival claimed.
            by: Arrival,
        } => "ship {ship} is not at {by} on the TOC";
        /// A ship is both on a tile and on the TOC.
        TwoPlaces { ship: Marker as Ship } => "ship {ship} cannot be both on a tile and on the TOC";
        /// Two tiles are not next to each other.
        NotAdjacent {
            /// The tile that the ship is on.
            from: Name as Tile,
            /// The other tile.
            to: Name as Tile,
        } => "{}", apart(from, to);
        /// A tile does not lie as the step supposes.
        WrongState {
            tile: Name as Tile,
            /// How the tile lies.
            state: TileState,
            /// How it would have to lie.
            wanted: TileState,
        } => "{tile} is {state}, not {wanted}";
        /// A blank space holds a chest or a fort.
        NotEmpty { tile: Name as Tile } => "{tile} is a blank space, and can hold no chest or fort";
        /// A tile has no chest.
        NoTreasure { tile: Name as Tile } => "there is no treasure on {tile}";
        /// A tile has no fort.
        NoFort { tile: Name as Tile } => "there is no fort on {tile}";
        /// A tile turns up with another fort than the position gives it.
        OtherFort {
            tile: Name as Tile,
            /// The fort that the position gives it.
            fort: Fort as Fort,
        } => "the position has fort {fort} on {tile}, so it cannot show another";
        /// A ship has no battle to settle.
        NoBattle { ship: Marker as Ship } => "ship {ship} has no battle to settle";
        /// A ship is sunk in a battle that it is not at, or sunk twice.
        NotInBattle { ship: Marker as Ship } => "ship {ship} is not there to be sunk in this battle";
        /// A ship has no shore party away.
        NoParty { ship: Marker as Ship } => "ship {ship} has no party away";
        /// A ship's shore party is already away.
        PartyAway { ship: Marker as Ship } => "the party of ship {ship} is already away, and we suppose that the rulebook allows a ship only one";
        /// A shore party set off in a round that has not come.
        PartyFromFuture { ship: Marker as Ship, round: u32 }
            => "the party of ship {ship} cannot have set off in round {round}, which is still to come";
        /// A ship has used no illegal tile.
        NothingToUndo { ship: Marker as Ship }
            => "neither a move of ship {ship}, its party nor a chest aboard is known to have used an illegal tile";
        /// A recorded move has no one place to start from.
        NoStart { ship: Marker as Ship } => "a move of ship {ship} needs either `from` or `from-toc`";
        /// A ship lies on no tile of its recorded move.
        MoveEndsElsewhere {
            ship: Marker as Ship,
            /// The tile that it is on.
            tile: Name as Tile,
        } => "ship {ship} is on {tile}, which its last move does not reach";
        /// More chests are traced than are aboard.
        TooManyChests { ship: Marker as Ship } => "ship {ship} lists more `chests` than it has `treasure`";
        /// A new ship has no player.
        NoPlayer { ship: Marker as Ship } => "ship {ship} is new, and needs a `player`";
        /// A player deals with themselves.
        SamePlayer { player: Name as Player } => "{player} is on both sides of the deal";
        /// A ship challenges itself.
        SameShip { ship: Marker as Ship } => "ship {ship} cannot challenge itself";
        /// A player pays more than they hold.
        CannotAfford {
            player: Name as Player,
            /// What the player holds.
            silver: u32,
            /// What is to be paid.
            cost: u32,
        } => "{player} has {silver} silver, and cannot pay {cost}: we suppose that the rulebook allows no debt";
        /// A field that must hold something is empty or zero.
        Empty {
            field: Field,
        } => "the step gives no {field}";
        /// A figure would pass the largest that can be kept.
        TooLarge {
            figure: Figure,
        } => "the {figure} would be too large to keep";
        /// There would be more than [`MAX_PIECES`] pieces.
        TooManyPieces {
            /// How many there would be.
            pieces: usize,
        } => "{pieces} players, ships and tiles are more than the limit of {MAX_PIECES}";
        /// A shore party set off in this round, and its player has yet to play in it.
        PartyBeforeTurn { ship: Marker as Ship, player: Name as Player, round: u32 }
            => "the party of ship {ship} cannot have set off in round {round}, in which {player} has yet to play";
        /// A ship is sunk in a battle in which it is on neither side.
        Onlooker { ship: Marker as Ship } => "ship {ship} is no enemy of the ship that arrived, and was not in its battle";
        /// A fort falls in a battle in which it had no part.
        FortNotInBattle { fort: Fort as Fort } => "fort {fort} had no part in this battle";
        /// A recorded move starts from a tile that the one before did not reach.
        MovesApart {
            ship: Marker as Ship,
            /// The tile that it starts from.
            tile: Name as Tile,
        } => "a move of ship {ship} starts from {tile}, which the one before does not reach";
        /// A player orders a step that is another's, or the referee's.
        NotTheirOrder { player: Name as Player } => "this step is not for {player} to order";
        /// A player's step is refused for a reason that they may not be told.
        AgainstASecret => "the step does not agree with something that is hidden, so it is for the referee to enter";
    }
}

fn apart(from: &Name, to: &Name) -> String {
    if from == to {
        format!("the ship is already on {to}")
    } else {
        format!("{to} is not next to {from}")
    }
}

/// A part of a step that cannot be empty or zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Field {
    /// The tiles of a move.
    Path,
    /// The sum of a loan or a gift.
    Silver,
    /// The treasure and cannon taken aboard, of which there must be some.
    Cargo,
    /// The reason for an adjustment.
    Reason,
}

/// A count that a position keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Figure {
    /// A player's silver.
    Silver,
    /// The Modifiers in a hand.
    Modifiers,
    /// The chests aboard a ship.
    Treasure,
    /// The cannon aboard a ship.
    Cannon,
    /// The damage that a ship has taken.
    Damage,
    /// The number of the round.
    Round,
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Path => "path",
            Self::Silver => "silver",
            Self::Cargo => "treasure or cannon",
            Self::Reason => "reason",
        })
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Silver => "silver",
            Self::Modifiers => "number of Modifiers",
            Self::Treasure => "treasure",
            Self::Cannon => "number of cannon",
            Self::Damage => "damage",
            Self::Round => "round",
        })
    }
}
