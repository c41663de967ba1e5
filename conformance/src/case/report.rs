//! The rulings on a whole case, with what other readings would give.

use crate::games::GameId;
use crate::games::ruling::{LoadFault, Ruling, Verdict};

/// The rulings on a case.
#[derive(Clone, Debug)]
pub struct Report {
    /// The game.
    pub game: GameId,
    /// The case's title.
    pub title: Option<String>,
    /// The player whose account this is; none for the referee's.
    pub viewer: Option<String>,
    /// The steps that were asked for.
    pub steps: Vec<StepReport>,
    /// The other options under which the position does not load.
    pub unloadable: Vec<(Rival, Vec<LoadFault>)>,
    /// The position after the last step; null in a player's account, which must not hold it.
    pub position: serde_json::Value,
}

impl Report {
    /// The verdict that outranks the others.
    pub fn worst(&self) -> Verdict {
        self.steps
            .iter()
            .map(|step| step.ruling.verdict)
            .max()
            .unwrap_or(Verdict::Legal)
    }
}

/// The ruling on one step.
#[derive(Clone, Debug)]
pub struct StepReport {
    /// Its number, from 1.
    pub number: usize,
    /// The turn that it was taken in.
    pub turn: u32,
    /// Its order line; none where the viewer may not see it.
    pub order: Option<String>,
    /// The writer's remark.
    pub note: Option<String>,
    /// The orders that it replaced.
    pub was: Vec<String>,
    /// The ruling under the readings chosen.
    pub ruling: Ruling,
    /// Each other option under which it gets another verdict or other effects.
    pub turns_on: Vec<Difference>,
}

/// One switch set to an option other than the one chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    /// The switch.
    pub reading: &'static str,
    /// The option that the ruling used.
    pub chosen: &'static str,
    /// The other option.
    pub option: &'static str,
}

/// What a step would get under a rival reading.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The reading.
    pub rival: Rival,
    /// Whether it differs only because an earlier step did. Text folds these into one line.
    pub follows: bool,
    /// The other ruling.
    pub ruling: Ruling,
}
