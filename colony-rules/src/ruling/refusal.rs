//! Why a step or a position was refused.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;
use core::fmt;

use serde::{Serialize, Serializer};

use crate::sheet::clause::Cites;
use crate::{Clause, Fault, Need, Violation};

/// Why a step was not taken. `Invalid` outranks `Illegal`, which outranks `Undecided`.
///
/// It serializes as its `verdict`, beside its `violations`, `needs` or `faults`.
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
        let broken = self.violations().iter().flat_map(Violation::cites);
        let asking = self.needs().iter().map(Need::clause);
        broken.chain(asking).collect::<Cites>().iter()
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(tag = "verdict", rename_all = "kebab-case")]
        enum Form<'a> {
            Illegal { violations: &'a [Violation] },
            Undecided { needs: &'a [Need] },
            Invalid { faults: &'a [Fault] },
        }
        match self {
            Self::Illegal(violations) => Form::Illegal { violations },
            Self::Undecided(needs) => Form::Undecided { needs },
            Self::Invalid(faults) => Form::Invalid { faults },
        }
        .serialize(serializer)
    }
}

impl Error for Violation {}
impl Error for Need {}
impl Error for Fault {}

/// Why a position does not load. It serializes as the list of its faults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}", Joined(.0))]
pub struct SetupError(pub(crate) Vec<SetupFault>);

impl SetupError {
    /// Every fault found, never none.
    pub fn faults(&self) -> &[SetupFault] {
        &self.0
    }
}

/// One thing that is wrong with a position.
///
/// It serializes as a [`Fault`] or a [`Violation`] does, with its `key`, `clause` and `message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{flaw}")]
pub struct SetupFault {
    pub(crate) key: String,
    pub(crate) clause: Option<Clause>,
    pub(crate) flaw: Flaw,
}

impl SetupFault {
    pub(crate) fn new(key: impl Into<String>, flaw: impl Into<Flaw>) -> Self {
        let (key, flaw) = (key.into(), flaw.into());
        let clause = match &flaw {
            Flaw::Illegal(violation) => Some(violation.clause()),
            Flaw::Invalid(_) => None,
        };
        Self { key, clause, flaw }
    }

    /// The clause that the position breaks, if one covers the fault.
    pub fn clause(&self) -> Option<Clause> {
        self.clause
    }

    /// The dotted key of the bad value, from the root of the case file.
    pub fn key(&self) -> String {
        self.key.clone()
    }
}

impl Serialize for SetupFault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Form<'a> {
            key: &'a str,
            clause: Option<Clause>,
            message: String,
            #[serde(flatten)]
            flaw: &'a Flaw,
        }
        let form = Form {
            key: &self.key,
            clause: self.clause,
            message: self.to_string(),
            flaw: &self.flaw,
        };
        form.serialize(serializer)
    }
}

/// What is wrong with a value: a clause forbids it, or it makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(untagged)]
pub(crate) enum Flaw {
    #[error(transparent)]
    Illegal(#[from] Violation),
    #[error(transparent)]
    Invalid(#[from] Fault),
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
