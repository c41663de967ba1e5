//! A game in progress.

mod counted;
mod listing;
mod own;
mod queries;
mod remedies;
pub(crate) mod remedy;
pub(crate) mod resolve;
pub(crate) mod ruling;
pub(crate) mod search;
mod sides;
pub(crate) mod view;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::rules::audit;
use crate::rules::findings::{Depth, Findings, Report};
use crate::rules::judge::Judge;
use crate::state::State;
use crate::{
    Action, Given, Outcome, Position, Readings, Refusal, Setup, SetupError, SetupFault, load, rules,
};

/// A valid position, with the readings and the given facts that it is judged under.
///
/// Two games are equal, and hash alike, when their positions are.
#[derive(Clone, Debug)]
pub struct Game {
    readings: Readings,
    given: Arc<Given>,
    state: State,
}

impl Game {
    /// Starts a game.
    ///
    /// # Errors
    /// Every fault of a position that cannot be.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            readings,
            given,
            position,
        } = setup;
        let state = load::load(readings, &given, position)?;
        Ok(Self {
            readings,
            given: Arc::new(given),
            state,
        })
    }

    /// The same game under other readings. It is much cheaper than starting one from its setup.
    ///
    /// # Errors
    /// Every fault that the position has under them.
    pub fn under(&self, readings: Readings) -> Result<Self, SetupError> {
        // No other switch bears on loading.
        if readings.chip_floor != self.readings.chip_floor {
            return Self::new(Setup {
                readings,
                ..self.setup()
            });
        }
        Ok(Self {
            readings,
            ..self.clone()
        })
    }

    /// Rules on a step, and changes nothing.
    ///
    /// # Errors
    /// Why the step is invalid, illegal or undecided.
    pub fn check(&self, action: &Action) -> Result<Outcome, Refusal> {
        self.check_under(self.readings, action)
    }

    /// Rules on a step in this position under other readings.
    ///
    /// # Errors
    /// Why the step would be invalid, illegal or undecided.
    pub fn check_under(&self, readings: Readings, action: &Action) -> Result<Outcome, Refusal> {
        let (findings, outcome) = self.weigh(Depth::Reasons, readings, action);
        findings.refusal().map_or(Ok(outcome), Err)
    }

    /// Rules on a step, and takes it if it is legal.
    ///
    /// # Errors
    /// Why the step is invalid, illegal or undecided. The game is then unchanged.
    pub fn apply(&mut self, action: &Action) -> Result<Outcome, Refusal> {
        let outcome = self.check(action)?;
        self.state.enact(&outcome);
        Ok(outcome)
    }

    /// The whole state, with every value filled in. It always loads again.
    pub fn position(&self) -> Position {
        self.state.position()
    }

    /// The readings in force.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// The facts given from the rulebook.
    pub fn given(&self) -> &Given {
        &self.given
    }

    /// All that is needed to save the game, and to start it again from here.
    pub fn setup(&self) -> Setup {
        Setup {
            readings: self.readings,
            given: self.given().clone(),
            position: self.position(),
        }
    }

    /// What the charts could not have brought about in this position, though it loads. A key
    /// numbers a list as [`position`](Self::position) orders it.
    pub fn warnings(&self) -> Vec<SetupFault> {
        let found = audit::warnings(&self.state, self.state.year, &self.given, self.readings);
        found
            .into_iter()
            .map(|(key, fault)| fault.at(key))
            .collect()
    }

    #[inline]
    fn weigh(&self, depth: Depth, readings: Readings, action: &Action) -> (Findings, Outcome) {
        let mut j = Judge::new(&self.state, &self.given, readings, depth);
        rules::judge(&mut j, action);
        j.finish()
    }

    /// Whether a step is legal, and nothing more.
    fn allows(&self, action: &Action) -> bool {
        let mut j = Judge::new(&self.state, &self.given, self.readings, Depth::Verdict);
        rules::judge(&mut j, action);
        j.findings().is_legal()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.state.hash(state);
    }
}
