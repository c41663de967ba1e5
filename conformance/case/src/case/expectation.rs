//! What a scenario says that a ruling must be.

use crate::games::ruling::Verdict;
use crate::input::{Node, Problem, Span, Value};

/// The keys of a step that say what it expects.
pub const EXPECTATION_KEYS: [&str; 12] = [
    "expect",
    "cites",
    "breaks",
    "needs",
    "faults",
    "rests-on",
    "assumes",
    "effects",
    "not-effects",
    "turns-on",
    "after",
    "absent",
];

/// A clause id, effect name, switch or key, and where it is written.
#[derive(Clone, Debug)]
pub struct Word {
    /// As typed.
    pub text: String,
    /// Where.
    pub span: Span,
}

/// What a step says that its ruling must be.
#[derive(Clone, Debug, Default)]
pub struct Expectation {
    /// The verdict.
    pub verdict: Option<Verdict>,
    /// Clauses that must be among those cited.
    pub cites: Vec<Word>,
    /// Exactly the clauses broken.
    pub breaks: Option<Vec<Word>>,
    /// Exactly the keys asked for.
    pub needs: Option<Vec<Word>>,
    /// Exactly the faults, by name, of an invalid step or of a position that does not load.
    pub faults: Option<Vec<Word>>,
    /// Exactly the clauses whose reading, or an assumption under which, decides it.
    pub rests_on: Option<Vec<Word>>,
    /// Exactly the keys that are assumed.
    pub assumes: Option<Vec<Word>>,
    /// Effects that must be there.
    pub effects: Option<Vec<Word>>,
    /// Effects that must not.
    pub not_effects: Vec<Word>,
    /// Switches that it must turn on.
    pub turns_on: Vec<Word>,
    /// Values that the position must then have.
    pub after: Option<Node>,
    /// Dotted keys that the position must then lack.
    pub absent: Vec<Word>,
}

impl Expectation {
    /// Whether nothing is expected.
    pub fn is_empty(&self) -> bool {
        let lists = [&self.cites, &self.not_effects, &self.turns_on, &self.absent];
        lists.iter().all(|list| list.is_empty())
            && self.verdict.is_none()
            && self.breaks.is_none()
            && self.needs.is_none()
            && self.faults.is_none()
            && self.rests_on.is_none()
            && self.assumes.is_none()
            && self.effects.as_ref().is_none_or(Vec::is_empty)
            && self
                .after
                .as_ref()
                .is_none_or(|after| after.entries().is_empty())
    }

    /// The clauses that it names.
    pub fn clauses(&self) -> impl Iterator<Item = &Word> {
        self.cites.iter().chain(self.breaks.iter().flatten())
    }

    /// Whether it looks at the position after the step.
    pub fn reads_position(&self) -> bool {
        self.after.is_some() || !self.absent.is_empty()
    }

    pub(super) fn set(&mut self, key: &str, node: Node) -> Result<(), Problem> {
        match key {
            "expect" => self.verdict = Some(node.read()?),
            "cites" => self.cites = list(&node)?,
            "breaks" => self.breaks = Some(list(&node)?),
            "needs" => self.needs = Some(list(&node)?),
            "faults" => self.faults = Some(list(&node)?),
            "rests-on" => self.rests_on = Some(list(&node)?),
            "assumes" => self.assumes = Some(list(&node)?),
            "effects" => self.effects = Some(list(&node)?),
            "not-effects" => self.not_effects = list(&node)?,
            "turns-on" => self.turns_on = list(&node)?,
            "absent" => self.absent = list(&node)?,
            _ if matches!(node.value, Value::Table(_)) => self.after = Some(node),
            _ => return Err(node.mismatch("a table")),
        }
        Ok(())
    }
}

pub(super) fn list(node: &Node) -> Result<Vec<Word>, Problem> {
    let texts: Vec<String> = node.read()?;
    let span = |index: usize| match &node.value {
        Value::List(items) => items.get(index).unwrap_or(node).span.clone(),
        _ => node.span.clone(),
    };
    Ok(texts
        .into_iter()
        .enumerate()
        .map(|(index, text)| Word {
            text,
            span: span(index),
        })
        .collect())
}
