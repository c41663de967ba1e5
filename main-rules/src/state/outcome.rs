//! The ruling on a legal step.

use alloc::vec::Vec;

use crate::sheet::clause::Cites;
use crate::{Clause, Effect};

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
}

/// A list of effects. Most steps have just one, and that costs no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effects {
    first: Option<Effect>,
    rest: Vec<Effect>,
}

impl Effects {
    #[inline]
    pub fn push(&mut self, effect: Effect) {
        match self.first {
            None => self.first = Some(effect),
            Some(_) => self.rest.push(effect),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Effect> {
        self.first.iter().chain(&self.rest)
    }
}
