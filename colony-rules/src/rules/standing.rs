//! Where the nations stand on the victory chart.

use alloc::vec::Vec;

use crate::model::nations;
use crate::questions::victory::counted;
use crate::state::{Account, ByNation, Score, State};
use crate::{Effect, Nation, Points, Readings, Standing};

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
        let chips = Some(self.accounts[nation].chips().shown());
        let points = counted(points, chips, self.readings.chips_and_points).unwrap_or(points);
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
