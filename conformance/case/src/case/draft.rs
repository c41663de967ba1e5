//! A case that is still being written: whatever can be read of it, and what is wrong with the rest.

use super::{Case, Step, in_step};
use crate::games::rules::Setup;
use crate::input::{Error, Problem};
use crate::{Play, Ruleset};

/// A case whose setup or steps may lack a value.
#[derive(Debug)]
pub struct Draft<R: Ruleset> {
    /// The case, with only the steps that can be read.
    pub case: Case,
    /// The number that each of those has in the file.
    pub numbers: Vec<usize>,
    /// Their actions.
    pub actions: Vec<R::Action>,
    /// The other steps, each with its number and what it lacks.
    pub unread: Vec<(usize, Step, Problem)>,
    /// The setup, or what it lacks.
    pub setup: Result<Setup<R>, Problem>,
}

impl<R: Ruleset> Draft<R> {
    /// Reads all that can be read.
    pub fn read(mut case: Case) -> Self {
        let steps = std::mem::take(&mut case.steps);
        let mut draft = Self {
            setup: case.setup.read(),
            case,
            numbers: Vec::new(),
            actions: Vec::new(),
            unread: Vec::new(),
        };
        for (step, number) in steps.into_iter().zip(1..) {
            match step.action() {
                Ok(action) => {
                    draft.case.steps.push(step);
                    draft.numbers.push(number);
                    draft.actions.push(action);
                }
                Err(problem) => draft.unread.push((number, step, in_step(problem, number))),
            }
        }
        draft
    }

    /// The setup with the steps that can be read.
    pub fn play(&self) -> Result<Play<R>, Error> {
        let setup = self.setup.clone();
        Ok(Play {
            setup: setup.map_err(|problem| self.case.source.error(problem))?,
            actions: self.actions.clone(),
        })
    }

    /// How many of the file's first `steps` steps can be read.
    pub fn read_within(&self, steps: usize) -> usize {
        self.numbers.partition_point(|number| *number <= steps)
    }
}
