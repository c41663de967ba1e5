//! What is still open.

use core::fmt;

use serde::Serialize;

use crate::{Marker, Name};

/// Something that must still be done, or a clock that is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(
    tag = "duty",
    rename_all = "kebab-case",
    rename_all_fields = "kebab-case"
)]
#[non_exhaustive]
pub enum Duty {
    /// The battle of an arriving ship needs its result.
    #[non_exhaustive]
    Battle {
        /// The ship.
        ship: Marker,
    },
    /// A ship has moved or collected by a tile that is not legal, and that must be undone.
    #[non_exhaustive]
    BadMove {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
    },
    /// A move must be replayed before the turn passes.
    #[non_exhaustive]
    Replay {
        /// The ship.
        ship: Marker,
    },
    /// A shore party is away.
    #[non_exhaustive]
    Party {
        /// The ship.
        ship: Marker,
        /// The tile.
        tile: Name,
        /// The player.
        player: Name,
        /// The first round in which it may return, in its player's turn.
        back: u64,
    },
    /// A ship must leave the Main in this turn.
    #[non_exhaustive]
    Leave {
        /// The ship.
        ship: Marker,
    },
}

impl fmt::Display for Duty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Battle { ship } => write!(
                f,
                "the battle that ship {ship} met on arriving needs its result"
            ),
            Self::BadMove { ship, tile } => write!(
                f,
                "ship {ship} has used {tile}, which is not a legal tile, and that must be undone"
            ),
            Self::Replay { ship } => {
                write!(f, "ship {ship} must replay its move before the turn passes")
            }
            Self::Party {
                ship,
                tile,
                player,
                back,
            } => write!(
                f,
                "the party of ship {ship} is on {tile}, and may return from the turn of {player} in round {back}"
            ),
            Self::Leave { ship } => write!(
                f,
                "ship {ship} must leave the Main in this turn, as the hand was made up for it"
            ),
        }
    }
}
