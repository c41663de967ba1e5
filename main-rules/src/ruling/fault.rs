//! Steps and positions that make no sense.

use alloc::string::String;
use core::fmt;

use crate::{Arrival, Clause, Fort, MAX_PIECES, Marker, Name, TileState, Violation};

/// Why a step is invalid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// A name is not among the seats.
    #[non_exhaustive]
    NoSuchPlayer {
        /// The player.
        player: Name,
    },
    /// A ship is not in play.
    #[non_exhaustive]
    NoSuchShip {
        /// The ship.
        ship: Marker,
    },
    /// A name is not among the tiles.
    #[non_exhaustive]
    NoSuchTile {
        /// The tile.
        tile: Name,
    },
    /// A turn is to begin, and nobody is seated.
    #[non_exhaustive]
    NoSeats,
    /// A player has two seats.
    #[non_exhaustive]
    SeatedTwice {
        /// The player.
        player: Name,
    },
    /// A ship acts in another player's turn.
    #[non_exhaustive]
    OutOfTurn {
        /// The ship.
        ship: Marker,
        /// The player.
        player: Name,
    },
    /// A ship is not on the Main.
    #[non_exhaustive]
    NotOnMain {
        /// The ship.
        ship: Marker,
    },
    /// A ship is not at the place on the TOC that its arrival starts from.
    #[non_exhaustive]
    NotArriving {
        /// The ship.
        ship: Marker,
        /// The arrival claimed.
        by: Arrival,
    },
    /// A ship is both on a tile and on the TOC.
    #[non_exhaustive]
    TwoPlaces {
        /// The ship.
        ship: Marker,
    },
    /// Two tiles are not next to each other.
    #[non_exhaustive]
    NotAdjacent {
        /// The tile that the ship is on.
        from: Name,
        /// The other tile.
        to: Name,
    },
    /// A tile does not lie as the step supposes.
    #[non_exhaustive]
    WrongState {
        /// The tile.
        tile: Name,
        /// How the tile lies.
        state: TileState,
        /// How it would have to lie.
        wanted: TileState,
    },
    /// A blank space holds a chest or a fort.
    #[non_exhaustive]
    NotEmpty {
        /// The tile.
        tile: Name,
    },
    /// A tile has no chest.
    #[non_exhaustive]
    NoTreasure {
        /// The tile.
        tile: Name,
    },
    /// A tile has no fort.
    #[non_exhaustive]
    NoFort {
        /// The tile.
        tile: Name,
    },
    /// A tile turns up with another fort than the position gives it.
    #[non_exhaustive]
    OtherFort {
        /// The tile.
        tile: Name,
        /// The fort that the position gives it.
        fort: Fort,
    },
    /// A ship has no battle to settle.
    #[non_exhaustive]
    NoBattle {
        /// The ship.
        ship: Marker,
    },
    /// A ship is sunk in a battle that it is not at, or sunk twice.
    #[non_exhaustive]
    NotInBattle {
        /// The ship.
        ship: Marker,
    },
    /// A ship has no shore party away.
    #[non_exhaustive]
    NoParty {
        /// The ship.
        ship: Marker,
    },
    /// A ship's shore party is already away.
    #[non_exhaustive]
    PartyAway {
        /// The ship.
        ship: Marker,
    },
    /// A shore party set off in a round that has not come.
    #[non_exhaustive]
    PartyFromFuture {
        /// The ship.
        ship: Marker,
        /// The round.
        round: u32,
    },
    /// A ship has used no illegal tile.
    #[non_exhaustive]
    NothingToUndo {
        /// The ship.
        ship: Marker,
    },
    /// A recorded move has no one place to start from.
    #[non_exhaustive]
    NoStart {
        /// The ship.
        ship: Marker,
    },
    /// A ship lies on no tile of its recorded move.
    #[non_exhaustive]
    MoveEndsElsewhere {
        /// The ship.
        ship: Marker,
        /// The tile that it is on.
        tile: Name,
    },
    /// More chests are traced than are aboard.
    #[non_exhaustive]
    TooManyChests {
        /// The ship.
        ship: Marker,
    },
    /// A new ship has no player.
    #[non_exhaustive]
    NoPlayer {
        /// The ship.
        ship: Marker,
    },
    /// A player deals with themselves.
    #[non_exhaustive]
    SamePlayer {
        /// The player.
        player: Name,
    },
    /// A ship challenges itself.
    #[non_exhaustive]
    SameShip {
        /// The ship.
        ship: Marker,
    },
    /// A player pays more than they hold.
    #[non_exhaustive]
    CannotAfford {
        /// The player.
        player: Name,
        /// What the player holds.
        silver: u32,
        /// What is to be paid.
        cost: u32,
    },
    /// A field that must hold something is empty or zero.
    #[non_exhaustive]
    Empty {
        /// The field.
        what: &'static str,
    },
    /// A figure would pass the largest that can be kept.
    #[non_exhaustive]
    TooLarge {
        /// The figure.
        what: &'static str,
    },
    /// There would be more than [`MAX_PIECES`] pieces.
    #[non_exhaustive]
    TooManyPieces {
        /// How many there would be.
        pieces: usize,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchPlayer { player } => write!(f, "`{player}` is not among the seats"),
            Self::NoSuchShip { ship } => write!(f, "ship {ship} is not in play"),
            Self::NoSuchTile { tile } => write!(f, "there is no tile named `{tile}`"),
            Self::NoSeats => write!(f, "nobody is seated"),
            Self::SeatedTwice { player } => write!(f, "{player} has two seats"),
            Self::OutOfTurn { ship, player } => {
                write!(f, "ship {ship} belongs to {player}, who is not to play")
            }
            Self::NotOnMain { ship } => write!(f, "ship {ship} is not on the Main"),
            Self::NotArriving { ship, by } => write!(f, "ship {ship} is not at {by} on the TOC"),
            Self::TwoPlaces { ship } => {
                write!(f, "ship {ship} cannot be both on a tile and on the TOC")
            }
            Self::NotAdjacent { from, to } if from == to => {
                write!(f, "the ship is already on {to}")
            }
            Self::NotAdjacent { from, to } => write!(f, "{to} is not next to {from}"),
            Self::WrongState {
                tile,
                state,
                wanted,
            } => write!(f, "{tile} is {state}, not {wanted}"),
            Self::NotEmpty { tile } => {
                write!(f, "{tile} is a blank space, and can hold no chest or fort")
            }
            Self::NoTreasure { tile } => write!(f, "there is no treasure on {tile}"),
            Self::NoFort { tile } => write!(f, "there is no fort on {tile}"),
            Self::OtherFort { tile, fort } => write!(
                f,
                "the position has fort {fort} on {tile}, so it cannot show another"
            ),
            Self::NoBattle { ship } => write!(f, "ship {ship} has no battle to settle"),
            Self::NotInBattle { ship } => {
                write!(f, "ship {ship} is not there to be sunk in this battle")
            }
            Self::NoParty { ship } => write!(f, "ship {ship} has no party away"),
            Self::PartyAway { ship } => write!(f, "the party of ship {ship} is already away"),
            Self::PartyFromFuture { ship, round } => write!(
                f,
                "the party of ship {ship} cannot have set off in round {round}, which is still to come"
            ),
            Self::NothingToUndo { ship } => write!(
                f,
                "neither the last move of ship {ship}, its party nor a chest aboard is known to have used an illegal tile"
            ),
            Self::NoStart { ship } => write!(
                f,
                "the last move of ship {ship} needs either `from` or `from-toc`"
            ),
            Self::MoveEndsElsewhere { ship, tile } => write!(
                f,
                "ship {ship} is on {tile}, which its last move does not reach"
            ),
            Self::TooManyChests { ship } => {
                write!(f, "ship {ship} lists more `chests` than it has `treasure`")
            }
            Self::NoPlayer { ship } => write!(f, "ship {ship} is new, and needs a `player`"),
            Self::SamePlayer { player } => write!(f, "{player} is on both sides of the deal"),
            Self::SameShip { ship } => write!(f, "ship {ship} cannot challenge itself"),
            Self::CannotAfford {
                player,
                silver,
                cost,
            } => write!(f, "{player} has {silver} silver, and cannot pay {cost}"),
            Self::Empty { what } => write!(f, "the step gives no {what}"),
            Self::TooLarge { what } => write!(f, "the {what} would be too large to keep"),
            Self::TooManyPieces { pieces } => write!(
                f,
                "{pieces} players, ships and tiles are more than the limit of {MAX_PIECES}"
            ),
        }
    }
}

/// One reason why a position does not load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFault {
    pub(crate) key: String,
    pub(crate) flaw: Flaw,
}

/// What is wrong with a value: a clause forbids it, or it makes no sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Illegal(Violation),
    Invalid(Fault),
}

impl From<Violation> for Flaw {
    fn from(violation: Violation) -> Self {
        Self::Illegal(violation)
    }
}

impl From<Fault> for Flaw {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault)
    }
}

impl SetupFault {
    /// The clause that the position breaks, if one covers the fault.
    pub fn clause(&self) -> Option<Clause> {
        match &self.flaw {
            Flaw::Illegal(violation) => Some(violation.clause()),
            Flaw::Invalid(_) => None,
        }
    }

    /// The dotted key of the bad value.
    pub fn key(&self) -> String {
        self.key.clone()
    }
}

impl fmt::Display for SetupFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.flaw {
            Flaw::Illegal(violation) => violation.fmt(f),
            Flaw::Invalid(fault) => fault.fmt(f),
        }
    }
}
