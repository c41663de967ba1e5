//! The whole judgement on a step.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use super::Game;
use crate::rules::findings::{Depth, Record};
use crate::{Action, Basis, BasisKind, Clause, Effect, Outcome, Readings, Refusal};

impl Game {
    /// Rules on a step as [`check`](Self::check) does, and also says what the ruling rests on.
    pub fn rule(&self, action: &Action) -> Ruling {
        self.rule_under(self.readings(), action)
    }

    /// The same in this position, under other readings.
    pub fn rule_under(&self, readings: Readings, action: &Action) -> Ruling {
        let (findings, outcome) = self.weigh(Depth::Everything, readings, action);
        let outcome = if findings.is_legal() {
            outcome
        } else {
            outcome.emptied()
        };
        Ruling::new(findings.into_record(), outcome)
    }
}

/// A verdict with its reasons, and the readings and assumptions that decided it.
///
/// It serializes as its [`Refusal`] does, or as its [`Outcome`] with the `verdict` `legal`. Each
/// entry of `rests-on` has a `clause`, a `kind` and a `message`, and an assumption has a `key`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    refusal: Option<Refusal>,
    /// Empty if any clause refuses the step.
    outcome: Outcome,
    rests_on: Vec<Basis>,
    record: Record,
}

impl Ruling {
    pub(super) fn new(record: Record, outcome: Outcome) -> Self {
        Self {
            refusal: record.clone().refusal(),
            outcome,
            rests_on: record.bases(),
            record,
        }
    }

    /// What the step does.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn result(&self) -> Result<&Outcome, &Refusal> {
        self.refusal.as_ref().map_or(Ok(&self.outcome), Err)
    }

    /// What [`Game::check`] would give.
    ///
    /// # Errors
    /// Why the step is refused.
    pub fn into_result(self) -> Result<Outcome, Refusal> {
        self.refusal.map_or(Ok(self.outcome), Err)
    }

    /// Each reading or assumption that decided this step. It is empty where the printed words and
    /// the stated facts settle it. A switch of [`Readings`] is not repeated here.
    pub fn rests_on(&self) -> &[Basis] {
        &self.rests_on
    }

    /// What one clause alone says: its breaches, or else its needs, or else no objection.
    ///
    /// No objection is `Ok`, with an empty outcome if another clause stops the step. An invalid
    /// step stays invalid.
    #[must_use]
    pub fn on(&self, clause: Clause) -> Self {
        let mut record = self.record.clone();
        record.narrow(clause);
        Self::new(record, self.outcome.clone())
    }
}

impl Serialize for Ruling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "kebab-case")]
        struct Form<'a> {
            #[serde(flatten)]
            result: Judged<'a>,
            rests_on: Vec<Said>,
        }
        #[derive(Serialize)]
        struct Said {
            clause: Clause,
            kind: BasisKind,
            message: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            key: Option<String>,
        }
        let said = |basis: &Basis| Said {
            clause: basis.clause(),
            kind: basis.kind(),
            message: basis.to_string(),
            key: basis.key(),
        };
        let form = Form {
            result: self.result().into(),
            rests_on: self.rests_on.iter().map(said).collect(),
        };
        form.serialize(serializer)
    }
}

/// A result as it is serialized.
#[derive(Serialize)]
#[serde(tag = "verdict", rename_all = "kebab-case")]
pub(super) enum Judged<'a> {
    Legal(&'a Outcome),
    #[serde(untagged)]
    Refused(&'a Refusal),
}

impl<'a> From<Result<&'a Outcome, &'a Refusal>> for Judged<'a> {
    fn from(result: Result<&'a Outcome, &'a Refusal>) -> Self {
        result.map_or_else(Self::Refused, Self::Legal)
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Form {
            effects: Vec<Effect>,
            cites: Vec<Clause>,
        }
        let form = Form {
            effects: self.effects().collect(),
            cites: self.cites().collect(),
        };
        form.serialize(serializer)
    }
}
