//! The ruling on a legal step.

use smallvec::SmallVec;

use crate::sheet::clause::Cites;
use crate::{Clause, Effect};

/// Most steps have just one effect, and that costs no allocation.
pub(crate) type Effects = SmallVec<[Effect; 1]>;

/// What a legal step does, and the clauses that allowed or shaped it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) effects: Effects,
    pub(crate) cites: Cites,
}

impl Outcome {
    /// The effects, in the order in which they happen.
    pub fn effects(&self) -> impl Iterator<Item = Effect> + '_ {
        self.effects.iter().cloned()
    }

    /// The clauses that allowed or shaped the step, each once.
    pub fn cites(&self) -> impl Iterator<Item = Clause> + use<> {
        self.cites.iter()
    }

    /// The outcome of a step that is not taken.
    pub(crate) fn emptied(mut self) -> Self {
        self.effects.clear();
        self.cites = Cites::default();
        self
    }
}
