//! The answer to a question, in the form that all three games share.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::games::ruling::{Basis, Need, Ruling, Verdict};
use crate::text::{and_list, capital};

/// The answer to a question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub struct Answered {
    /// The name of the question.
    pub question: String,
    /// The figures; null while `needs` has an entry.
    pub answer: Json,
    /// The same in words.
    pub message: String,
    /// The clauses that give it.
    pub cites: Vec<String>,
    /// The inputs that it lacks.
    pub needs: Vec<Need>,
    /// The readings and assumptions that decided it.
    pub rests_on: Vec<Basis>,
    /// Each other option of a switch under which the figures differ.
    pub turns_on: Vec<OtherAnswer>,
}

/// What a question would get under another option of a switch.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct OtherAnswer {
    /// The switch.
    pub reading: String,
    /// The option that the answer used.
    pub chosen: String,
    /// The other option.
    pub option: String,
    /// The other figures.
    pub answer: Json,
    /// The same in words.
    pub message: String,
}

impl Answered {
    /// No answer, for want of these: each a clause, a key, and the fact in words.
    pub fn lacking<'a>(facts: impl IntoIterator<Item = (&'a str, &'a str, &'a str)>) -> Self {
        let need = |(clause, key, what): (&str, &str, &str)| Need {
            clause: clause.to_owned(),
            key: key.to_owned(),
            message: what.trim_end_matches('.').to_owned(),
            example: String::new(),
        };
        let needs = Vec::from_iter(facts.into_iter().map(need));
        let mut cites = Vec::from_iter(needs.iter().map(|need| need.clause.clone()));
        cites.dedup();
        let keys = Vec::from_iter(needs.iter().map(|need| format!("`{}`", need.key)));
        Self {
            message: format!("The answer needs {}.", and_list(&keys)),
            cites,
            needs,
            ..Self::default()
        }
    }

    /// It as a ruling with no effects, so that a scenario holds it to the same keys.
    pub fn as_ruling(&self) -> Ruling {
        Ruling {
            cites: self.cites.clone(),
            needs: self.needs.clone(),
            rests_on: Some(self.rests_on.clone()),
            ..Ruling::bare(self.verdict())
        }
    }

    /// Undecided while it lacks something, and otherwise legal.
    pub fn verdict(&self) -> Verdict {
        match self.needs.is_empty() {
            true => Verdict::Legal,
            false => Verdict::Undecided,
        }
    }

    /// The answer with its clauses, or each thing that it lacks.
    pub fn sentences(&self) -> Vec<String> {
        match self.needs.is_empty() {
            true => vec![format!(
                "{} (Under {}.)",
                capital(&self.message),
                and_list(&self.cites)
            )],
            false => Vec::from_iter(self.needs.iter().map(
                |Need {
                     clause,
                     key,
                     message,
                     ..
                 }| {
                    format!("To answer under {clause}, give `{key}`: {message}.")
                },
            )),
        }
    }
}

impl OtherAnswer {
    /// It as a sentence.
    pub fn sentence(&self) -> String {
        let Self {
            reading,
            chosen,
            option,
            message,
            ..
        } = self;
        format!("This turns on the switch {reading}, taken as {chosen}. With {option}: {message}")
    }
}
