//! What a question gives back.

use core::fmt;

use crate::sheet::clause::Cites;
use crate::{Basis, Clause};

/// The most readings and assumptions that one answer rests on.
const MOST_BASES: usize = 4;

/// A figure or a list, with the clauses that give it. It prints as its value does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer<T> {
    /// What was asked for.
    pub value: T,
    cites: Cites,
    bases: [Option<&'static Basis>; MOST_BASES],
}

impl<T> Answer<T> {
    /// The clauses that give it, in the order of the sheet.
    pub fn cites(&self) -> impl Iterator<Item = Clause> + use<T> {
        self.cites.iter()
    }

    /// Each reading or assumption that decided it. A switch is not repeated here.
    pub fn rests_on(&self) -> impl Iterator<Item = &'static Basis> + use<T> {
        self.bases.into_iter().flatten()
    }
}

#[allow(dead_code, reason = "no one game answers in every way")]
impl<T> Answer<T> {
    #[inline]
    pub(crate) fn new(value: T, clause: Clause) -> Self {
        Self {
            value,
            cites: [clause].into_iter().collect(),
            bases: [None; MOST_BASES],
        }
    }

    #[inline]
    pub(crate) fn citing_if(mut self, condition: bool, clause: Clause) -> Self {
        if condition {
            self.cites.insert(clause);
        }
        self
    }

    #[inline]
    pub(crate) fn resting_if(mut self, decided: bool, basis: &'static Basis) -> Self {
        if decided && let Some(free) = self.bases.iter_mut().find(|each| each.is_none()) {
            *free = Some(basis);
        }
        self
    }
}

impl<T: fmt::Display> fmt::Display for Answer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// A fact that was given as `None`, and on which this answer hangs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{clause} needs to know {what}")]
#[non_exhaustive]
pub struct Lacking {
    /// The clause that needs it.
    pub clause: Clause,
    /// The argument that supplies it, as `referee ask` spells it.
    pub key: &'static str,
    /// The fact in words.
    pub what: &'static str,
}
