//! The rulings on a whole case, with what other readings would give.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::FORMAT;
use super::saved::{Dice, TakenBack};
use crate::games::questions::Answered;
use crate::games::ruling::{Effect, LoadFault, Ruling, Verdict};
use crate::games::view::{HexMap, Table};
use crate::games::{GameId, parts};

/// The rulings on a case. It serializes as the JSON ruling.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Report {
    #[schemars(extend("const" = FORMAT))]
    format: u32,
    /// The game.
    #[schemars(with = "parts::ThisGame")]
    pub game: GameId,
    /// The case's title.
    #[serde(skip)]
    pub title: Option<String>,
    /// The player whose account this is; none for the referee's.
    #[serde(skip)]
    pub viewer: Option<String>,
    /// The steps that were asked for.
    pub steps: Vec<StepReport>,
    /// The answer to each of the case's questions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answered>,
    /// The position after the last step; null in a player's account, which must not hold it.
    #[schemars(with = "Option<parts::Position>")]
    pub position: serde_json::Value,
    /// The other options under which the position does not load.
    #[serde(rename = "does-not-load", skip_serializing_if = "Vec::is_empty")]
    pub unloadable: Vec<Unloadable>,
    /// The steps with dice that were undone or amended.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub taken_back: Vec<TakenBack>,
    /// For a player's page, the position as they may see it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tables: Vec<Table>,
    /// For a player's page, the open duties and running clocks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub duties: Vec<String>,
}

/// An option under which a position does not load.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Unloadable {
    /// The option.
    #[serde(flatten)]
    pub rival: Rival,
    /// Why not.
    pub faults: Vec<LoadFault>,
}

impl Report {
    /// A report of these steps and nothing else.
    pub fn new(game: GameId, steps: Vec<StepReport>) -> Self {
        Self {
            format: FORMAT,
            game,
            title: None,
            viewer: None,
            steps,
            answers: Vec::new(),
            position: serde_json::Value::Null,
            unloadable: Vec::new(),
            taken_back: Vec::new(),
            tables: Vec::new(),
            duties: Vec::new(),
        }
    }

    /// Takes out what only a page shows.
    pub fn drop_illustrations(&mut self) {
        self.steps.iter_mut().for_each(|step| step.map = None);
        (self.tables, self.duties) = (Vec::new(), Vec::new());
    }

    /// The verdict that outranks the others.
    pub fn worst(&self) -> Verdict {
        self.steps
            .iter()
            .map(|step| step.ruling.verdict)
            .chain(self.answers.iter().map(Answered::verdict))
            .max()
            .unwrap_or(Verdict::Legal)
    }
}

/// The ruling on one step.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct StepReport {
    /// Its place among the steps of the case, from 0.
    #[serde(skip)]
    pub index: usize,
    /// Its number, from 1. A player's account counts only its own steps, or a gap would tell of others.
    #[serde(skip)]
    pub number: usize,
    /// The turn that it was taken in.
    #[serde(skip)]
    pub turn: u32,
    /// Its order line; none where the viewer may not see it.
    #[serde(skip)]
    pub order: Option<String>,
    /// The writer's remark.
    #[serde(skip)]
    pub note: Option<String>,
    /// The orders that it replaced.
    #[serde(skip)]
    pub was: Vec<String>,
    /// The ruling under the readings chosen.
    #[serde(flatten)]
    pub ruling: Ruling,
    /// Each other option under which it gets another verdict or other effects.
    #[schemars(with = "Vec<Otherwise>")]
    pub turns_on: Vec<Difference>,
    /// Where its dice came from.
    #[serde(skip_serializing_if = "Dice::is_empty")]
    pub dice: Dice,
    /// For a page, the ground around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "HexMap")]
    pub map: Option<HexMap>,
}

impl StepReport {
    /// The step at this place, with nothing but its ruling.
    pub fn new(index: usize, ruling: Ruling) -> Self {
        Self {
            index,
            number: index + 1,
            turn: 0,
            order: None,
            note: None,
            was: Vec::new(),
            ruling,
            turns_on: Vec::new(),
            dice: Dice::default(),
            map: None,
        }
    }
}

/// One switch set to an option other than the one chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Rival {
    /// The switch.
    pub reading: &'static str,
    /// The option that the ruling used.
    #[serde(skip)]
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

/// What a step would get under another option of a switch.
#[derive(Serialize, JsonSchema)]
pub struct Otherwise<'a> {
    #[serde(flatten)]
    rival: Rival,
    verdict: Verdict,
    #[schemars(with = "Vec<parts::Effect>")]
    effects: &'a [Effect],
}

impl Serialize for Difference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Ruling {
            verdict, effects, ..
        } = &self.ruling;
        Otherwise {
            rival: self.rival,
            verdict: *verdict,
            effects,
        }
        .serialize(serializer)
    }
}
