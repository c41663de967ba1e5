//! Why a step or a position was refused.

use alloc::vec::Vec;
use core::fmt;

use crate::sheet::clause::Cites;
use crate::{Clause, Fault, Need, SetupFault, Violation};

/// Why a step was not taken. `Invalid` outranks `Illegal`, which outranks `Undecided`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A clause is broken. Holds every breach, in the order of the clauses.
    #[error("illegal: {}", Joined(.0))]
    Illegal(Vec<Violation>),
    /// Nothing is known to be broken, but a clause needs a fact that was not given.
    #[error("undecided: {}", Joined(.0))]
    Undecided(Vec<Need>),
    /// The step makes no sense here, and no clause covers why.
    #[error("invalid: {}", Joined(.0))]
    Invalid(Vec<Fault>),
}

impl Refusal {
    /// The breaches of an illegal step; otherwise empty.
    pub fn violations(&self) -> &[Violation] {
        match self {
            Self::Illegal(violations) => violations,
            _ => &[],
        }
    }

    /// The facts that an undecided step asks for; otherwise empty.
    pub fn needs(&self) -> &[Need] {
        match self {
            Self::Undecided(needs) => needs,
            _ => &[],
        }
    }

    /// What is wrong with an invalid step; otherwise empty.
    pub fn faults(&self) -> &[Fault] {
        match self {
            Self::Invalid(faults) => faults,
            _ => &[],
        }
    }

    /// The clauses that the refusal rests on, each once.
    pub fn cites(&self) -> impl Iterator<Item = Clause> + use<> {
        let mut cites = Cites::default();
        for violation in self.violations() {
            cites.insert(violation.clause());
            violation
                .supporting()
                .for_each(|clause| cites.insert(clause));
        }
        for need in self.needs() {
            cites.insert(need.clause());
        }
        cites.iter()
    }
}

/// Why a position does not load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Joined(.0))]
pub struct SetupError(pub(crate) Vec<SetupFault>);

impl SetupError {
    /// Every fault found, never none.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

struct Joined<'a, T>(&'a [T]);

impl<T: fmt::Display> fmt::Display for Joined<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        self.0
            .iter()
            .try_for_each(|item| write!(f, "{}{item}", core::mem::replace(&mut separator, "; ")))
    }
}
