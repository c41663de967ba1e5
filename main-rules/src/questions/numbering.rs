//! Ship letters (3.7) and fort numbers (3.10).

use core::fmt;

use serde::Serialize;

use super::Answer;
use crate::{Clause, Fort, Marker, Nation};

/// The nation of a ship's marker or of a fort, as long as it has not changed hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Whose {
    /// None if the game has no such piece.
    pub nation: Option<Nation>,
}

/// 3.7: whose ship bears this letter.
#[inline]
pub fn whose_marker(marker: Marker) -> Answer<Whose> {
    Answer::new(
        Whose {
            nation: marker.nation(),
        },
        Clause::ShipLetters,
    )
}

/// 3.10: whose fort bears this number.
#[inline]
pub fn whose_fort(fort: Fort) -> Answer<Whose> {
    Answer::new(
        Whose {
            nation: fort.nation(),
        },
        Clause::FortNumbers,
    )
}

impl fmt::Display for Whose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.nation {
            Some(nation) => write!(f, "It is {nation}."),
            None => f.write_str("It is neither nation's: the game has no such piece."),
        }
    }
}
