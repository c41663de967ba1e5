//! How far a nation is from victory.

use serde::Serialize;

use super::figures::figures;
use super::{Answer, Lacking};
use crate::ruling::phrases::Schedule;
use crate::ruling::text::either;
use crate::{ChipsAndPoints, Clause, Nation, Points, charts};

/// A nation's row of the victory chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Standing {
    /// The points that count: its rate, and its chips too where the reading counts those.
    pub points: Points,
    /// The points at which it is a victor.
    pub victory_level: Points,
    /// The points at which it ends the game.
    pub ending_level: Points,
}

impl Standing {
    /// How far it is ahead of its victory level, or if negative behind.
    pub fn schedule(self) -> Points {
        self.points - self.victory_level
    }

    /// Whether it is at its victory level or above.
    pub fn is_victor(self) -> bool {
        self.points >= self.victory_level
    }

    /// Whether it is at its ending level or above.
    pub fn ends_game(self) -> bool {
        self.points >= self.ending_level
    }
}

figures! {
    /// Where a nation stands against its two printed levels.
    pub struct Distance {
        /// The points that count.
        points: Points,
        /// How far it is ahead of its victory level, or if negative behind.
        schedule: Points,
        /// Whether it is a victor.
        victor: bool,
        /// The points that it lacks to be one.
        to_victory: Points,
        /// Whether it has ended the game.
        ends_game: bool,
        /// The points that it lacks to end it.
        to_end: Points,
    } => "On {points} it is {}, and {} a victor. {}", Schedule(*schedule), either(*victor, "is", "is not"),
        either(*ends_game, "The game is over.", format_args!("With {to_end} more it would end the game."));
}

/// `victory/level`, `victory/game-end` and `victory/schedule`: how far a nation is from each level
/// when it earns these `points` in a turn.
///
/// # Errors
/// Its `chips` are needed where the reading counts them.
pub fn victory(
    nation: Nation,
    points: Points,
    chips: Option<i32>,
    reading: ChipsAndPoints,
) -> Result<Answer<Distance>, Lacking> {
    let row = charts::nation(nation);
    let standing = Standing {
        points: counted(points, chips, reading).ok_or(Lacking {
            clause: Clause::VictoryLevel,
            key: "chips",
            what: "the nation's chips, which count under this reading",
        })?,
        victory_level: row.victory_level,
        ending_level: row.ending_level,
    };
    let lacks = |level: Points| (level - standing.points).max(Points::ZERO);
    let distance = Distance {
        points: standing.points,
        schedule: standing.schedule(),
        victor: standing.is_victor(),
        to_victory: lacks(row.victory_level),
        ends_game: standing.ends_game(),
        to_end: lacks(row.ending_level),
    };
    Ok(Answer::new(distance, Clause::VictoryLevel)
        .citing_if(true, Clause::GameEnd)
        .citing_if(true, Clause::Schedule))
}

/// The points that count, unless that takes chips which are not given.
#[inline]
pub(crate) fn counted(
    points: Points,
    chips: Option<i32>,
    reading: ChipsAndPoints,
) -> Option<Points> {
    match reading {
        ChipsAndPoints::Separate => Some(points),
        ChipsAndPoints::ChipsCount => Some(points + Points::whole(chips?)),
    }
}
