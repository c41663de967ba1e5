//! The facts that a ruling can lack.

use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::ruling::text::count;
use crate::{Clause, Marker, Name};

/// A fact that a clause needs and that was not given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// Whether outright gifts of money are allowed.
    #[non_exhaustive]
    Gifts,
    /// Whether a chest may be loaded in the turn of Landfall.
    #[non_exhaustive]
    ChestAtLandfall,
    /// Whether a ship whose Land Ho! tile will not fit may choose again.
    #[non_exhaustive]
    LandHoAgain,
    /// Who declined action at Ship Ahoy.
    #[non_exhaustive]
    DeclinedBy,
    /// How much damage a challenger is able to take.
    #[non_exhaustive]
    CanTake {
        /// The ship.
        ship: Marker,
    },
    /// Whether a bad move can be replayed.
    #[non_exhaustive]
    Replay {
        /// The ship.
        ship: Marker,
    },
    /// Whether a ship may sail while its party is away.
    #[non_exhaustive]
    SailWithoutParty {
        /// The ship.
        ship: Marker,
    },
    /// Whether two parties may seek one treasure.
    #[non_exhaustive]
    RivalParties {
        /// The tile.
        tile: Name,
    },
    /// Whether a tile is on the original edge.
    #[non_exhaustive]
    OriginalEdge {
        /// The tile.
        tile: Name,
    },
    /// The cards drawn in a refill.
    #[non_exhaustive]
    Draws {
        /// The player.
        player: Name,
        /// Functional Cards lacking.
        short: u32,
    },
}

impl Need {
    /// The clause that needs it.
    pub fn clause(&self) -> Clause {
        match self {
            Self::Gifts => Clause::Loans,
            Self::ChestAtLandfall | Self::LandHoAgain => Clause::Arrival,
            Self::DeclinedBy | Self::CanTake { .. } => Clause::ShipAhoy,
            Self::Replay { .. } => Clause::Tiles,
            Self::SailWithoutParty { .. } | Self::RivalParties { .. } => Clause::ShoreParty,
            Self::OriginalEdge { .. } => Clause::Route,
            Self::Draws { .. } => Clause::Cards,
        }
    }

    /// The dotted key of the case file that supplies it.
    pub fn key(&self) -> String {
        match self {
            Self::Gifts => "given.gifts".into(),
            Self::ChestAtLandfall => "given.chest-at-landfall".into(),
            Self::LandHoAgain => "given.land-ho-again".into(),
            Self::DeclinedBy => "step.declined-by".into(),
            Self::CanTake { .. } => "step.can-take".into(),
            Self::Replay { .. } => "step.replay".into(),
            Self::SailWithoutParty { .. } => "given.sail-without-party".into(),
            Self::RivalParties { .. } => "given.rival-parties".into(),
            Self::OriginalEdge { tile } => {
                format!("position.tiles.{}.original-edge", tile.as_key())
            }
            Self::Draws { .. } => "step.draws".into(),
        }
    }

    /// A sample value for that key, as written on an order line.
    pub fn example(&self) -> &str {
        match self {
            Self::DeclinedBy => "challenger",
            Self::CanTake { .. } => "1",
            Self::Draws { short: 1, .. } => "functional",
            Self::Draws { short: 2, .. } => "functional,functional",
            Self::Draws { .. } => "functional,functional,functional",
            _ => "true",
        }
    }
}

impl fmt::Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gifts => write!(
                f,
                "whether the base rules let one player give money to another, as the sheet bans only loans"
            ),
            Self::ChestAtLandfall => write!(
                f,
                "whether the base rules let a ship load a chest in the turn of its Landfall, as the sheet grants that at Land Ho! only"
            ),
            Self::LandHoAgain => write!(
                f,
                "whether a ship whose Land Ho! tile will not fit may choose another in the same turn"
            ),
            Self::DeclinedBy => write!(
                f,
                "who declined action: the challenger, the challenged or neither"
            ),
            Self::CanTake { ship } => write!(f, "how much damage ship {ship} is able to take"),
            Self::Replay { ship } => {
                write!(f, "whether the move of ship {ship} can still be replayed")
            }
            Self::SailWithoutParty { ship } => write!(
                f,
                "whether the base rules let ship {ship} sail while its party is away"
            ),
            Self::RivalParties { tile } => write!(
                f,
                "whether the base rules let a second party go for the treasure on {tile}"
            ),
            Self::OriginalEdge { tile } => {
                write!(f, "whether {tile} is on the original edge of the Main")
            }
            Self::Draws { player, short } => write!(
                f,
                "which kinds of card {player} draws, being {} short of 3",
                count(*short, "Functional Card")
            ),
        }
    }
}
