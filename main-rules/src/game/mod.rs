//! A game in progress.

mod listing;
mod queries;
mod remedies;
pub(crate) mod remedy;
pub(crate) mod ruling;
pub(crate) mod search;
mod sides;
pub(crate) mod view;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use crate::rules::findings::{Depth, Findings, Report};
use crate::rules::judge::Judge;
use crate::state::State;
use crate::state::facts::Facts;
use crate::{
    Action, Given, Outcome, Position, Readings, Refusal, Setup, SetupError, SetupFault, load, rules,
};

/// A position, with the readings and facts under which steps are ruled on.
///
/// It is cheap to clone. Two games are equal when their positions are.
#[derive(Clone, Debug)]
pub struct Game {
    readings: Readings,
    facts: Arc<Facts>,
    state: State,
}

impl Game {
    /// Starts from any position.
    ///
    /// # Errors
    /// Every reason why the position is impossible, such as a ship marked F (3.7) or a fort 10 (3.10).
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let Setup {
            readings,
            given,
            position,
        } = setup;
        Ok(Self {
            readings,
            facts: Arc::new(Facts::new(given)),
            state: load::load(position)?,
        })
    }

    /// The same game under other readings. It is much cheaper than starting one from its setup.
    ///
    /// # Errors
    /// None today, as no switch of this game bears on which positions load.
    pub fn under(&self, readings: Readings) -> Result<Self, SetupError> {
        Ok(Self {
            readings,
            ..self.clone()
        })
    }

    /// Rules on a step without taking it.
    ///
    /// # Errors
    /// The step is illegal, needs a fact, or makes no sense here.
    pub fn check(&self, action: &Action) -> Result<Outcome, Refusal> {
        self.check_under(self.readings, action)
    }

    /// Rules on a step in this same position, under other readings.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn check_under(&self, readings: Readings, action: &Action) -> Result<Outcome, Refusal> {
        let (findings, outcome) = self.weigh(Depth::Reasons, readings, action);
        match findings.refusal() {
            None => Ok(outcome),
            Some(refusal) => Err(refusal),
        }
    }

    /// Rules on a step, and takes it if it is legal.
    ///
    /// # Errors
    /// As for [`check`](Self::check). A refused step changes nothing.
    pub fn apply(&mut self, action: &Action) -> Result<Outcome, Refusal> {
        let result = self.check(action);
        if let Ok(outcome) = &result {
            self.state.commit(&outcome.effects);
        }
        result
    }

    /// The whole state. A game started from it rules just as this one does.
    pub fn position(&self) -> Position {
        self.state.position()
    }

    /// The option chosen for each disputed reading.
    pub fn readings(&self) -> Readings {
        self.readings
    }

    /// The facts given from the rulebook.
    pub fn given(&self) -> &Given {
        &self.facts.given
    }

    /// All that is needed to save the game: [`Game::new`] makes an equal one of it.
    pub fn setup(&self) -> Setup {
        Setup {
            readings: self.readings,
            given: self.given().clone(),
            position: self.position(),
        }
    }

    /// What no play by the rules could have brought about in this position, though it loads.
    pub fn warnings(&self) -> Vec<SetupFault> {
        rules::warnings::warnings(&self.state, &self.facts)
    }

    #[inline]
    fn weigh(&self, depth: Depth, readings: Readings, action: &Action) -> (Findings, Outcome) {
        let mut judge = Judge::new(&self.state, &self.facts, readings, depth);
        rules::judge(&mut judge, action);
        judge.finish()
    }

    fn allows(&self, action: &Action) -> bool {
        let mut judge = Judge::new(&self.state, &self.facts, self.readings, Depth::Verdict);
        rules::judge(&mut judge, action);
        judge.findings().is_legal()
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
