//! The ruling on a legal step.

use alloc::vec::Vec;

use super::{ByNation, Unsaid};
use crate::sheet::clause::Cites;
use crate::{Clause, Effect};

/// What a legal step does, and the clauses that allowed or shaped it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) effects: Vec<Effect>,
    pub(crate) cites: Cites,
    /// What is still unstated once the step is taken.
    pub(crate) unsaid: ByNation<Unsaid>,
}

impl Outcome {
    /// The effects, in the order in which they happen.
    pub fn effects(&self) -> impl Iterator<Item = Effect> + '_ {
        self.effects.iter().cloned()
    }

    /// The clauses, each once, in the order of the charts.
    pub fn cites(&self) -> impl Iterator<Item = Clause> + use<> {
        self.cites.iter()
    }

    /// What is left of it when the step is refused.
    pub(crate) fn emptied(mut self) -> Self {
        self.effects.clear();
        Self {
            cites: Cites::default(),
            ..self
        }
    }
}
