//! Where the nations stand on the victory chart.

use alloc::vec::Vec;

use serde::Serialize;

use crate::model::nations;
use crate::state::{Account, ByNation, Score, State};
use crate::{ChipsAndPoints, Effect, Nation, Points, Readings};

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

/// The whole victory chart.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub scores: &'a ByNation<Score>,
    pub accounts: &'a ByNation<Account>,
    pub readings: Readings,
}

impl<'a> Table<'a> {
    pub fn of(state: &'a State, readings: Readings) -> Self {
        Self {
            scores: &state.scores,
            accounts: &state.accounts,
            readings,
        }
    }

    pub fn standing(self, nation: Nation) -> Standing {
        let Score {
            points,
            victory_level,
            ending_level,
        } = self.scores[nation];
        let points = match self.readings.chips_and_points {
            ChipsAndPoints::Separate => points,
            ChipsAndPoints::ChipsCount => {
                points + Points::whole(self.accounts[nation].chips().shown())
            }
        };
        Standing {
            points,
            victory_level,
            ending_level,
        }
    }

    pub fn is_over(self) -> bool {
        nations().any(|nation| self.standing(nation).ends_game())
    }

    /// The effect that gives a nation a new rate of points.
    pub fn rate(self, nation: Nation, points: Points) -> Effect {
        let schedule = self.standing(nation).schedule() + points - self.scores[nation].points;
        Effect::Points {
            nation,
            points,
            schedule,
        }
    }

    pub fn those(self, test: fn(Standing) -> bool) -> Vec<Nation> {
        nations()
            .filter(|&nation| test(self.standing(nation)))
            .collect()
    }
}
