//! One step of a case, as far as all games agree.

use super::saved::Dice;
use super::{EXPECTATION_KEYS, Expectation, claim};
use crate::input::{Entry, Node, Problem, Value, words};

/// The keys of a step that are neither its verb nor the verb's fields.
pub fn own_keys<'a>() -> impl Iterator<Item = &'a str> {
    ["note", "was", "dice", "ruled", "figures", "was-ruled"]
        .into_iter()
        .chain(EXPECTATION_KEYS)
}

/// One step of a case.
#[derive(Clone, Debug)]
pub struct Step {
    /// The action, as a table whose one key is the verb.
    pub action: Node,
    /// The writer's remark.
    pub note: Option<String>,
    /// The orders that this one replaced, oldest first.
    pub was: Vec<String>,
    /// The ruling in words, if `referee` saved the step.
    pub ruled: Option<String>,
    /// The effects with their figures, likewise.
    pub figures: Option<Node>,
    /// The rulings that it recorded before a corrected one was accepted, oldest first.
    pub was_ruled: Vec<String>,
    /// Where its dice came from.
    pub dice: Dice,
    /// What it expects.
    pub expected: Expectation,
}

impl Step {
    /// A step of nothing but an action, as a rules crate serializes one.
    pub fn bare(action: Node) -> Self {
        Self {
            action,
            note: None,
            was: Vec::new(),
            ruled: None,
            figures: None,
            was_ruled: Vec::new(),
            dice: Dice::default(),
            expected: Expectation::default(),
        }
    }

    /// Whether `referee` recorded a ruling in it.
    pub fn is_saved(&self) -> bool {
        self.ruled.is_some() || self.figures.is_some()
    }

    /// Whether it holds only an action and a note, as an order must.
    pub fn is_order(&self) -> bool {
        let history = !self.was.is_empty() || !self.was_ruled.is_empty() || !self.dice.is_empty();
        self.expected.is_empty() && !self.is_saved() && !history
    }

    /// Reads a `[[step]]` table or a parsed order line.
    pub fn read(node: Node) -> Result<Self, Problem> {
        let span = node.span.clone();
        let mut step = Self::bare(Node::empty(span.clone()));
        let (mut verb, mut fields, mut seen) = (None, Vec::new(), Vec::new());
        for entry in node.into_entries()? {
            let folded = words::fold(&entry.key);
            let mut own = std::iter::once("do").chain(own_keys());
            let Some(key) = own.find(|key| *key == folded) else {
                fields.push(entry);
                continue;
            };
            claim(&mut seen, key, &entry)?;
            match key {
                "do" => verb = Some((entry.node.read()?, entry.node.span)),
                "note" => step.note = entry.node.read()?,
                "was" => step.was = entry.node.read()?,
                "ruled" => step.ruled = entry.node.read()?,
                "figures" => step.figures = Some(entry.node),
                "was-ruled" => step.was_ruled = entry.node.read()?,
                "dice" => step.dice = entry.node.read().map_err(|problem| problem.under(key))?,
                _ => step
                    .expected
                    .set(key, entry.node)
                    .map_err(|problem| problem.under(key))?,
            }
        }
        let missing = || {
            Problem::new("this step has no `do`")
                .help("`do` names the action")
                .at(&span)
        };
        let (key, verb_span) = verb.ok_or_else(missing)?;
        let node = Node {
            value: Value::Table(fields),
            span: span.clone(),
        };
        step.action.value = Value::Table(vec![Entry {
            key,
            span: verb_span,
            node,
        }]);
        Ok(step)
    }

    /// The action, read as a game's type.
    pub fn action<A: serde::de::DeserializeOwned>(&self) -> Result<A, Problem> {
        self.action.read().map_err(|problem| {
            // The action knows its own fields only, and a misspelt `expect` is as likely.
            let fields = self
                .action
                .entries()
                .iter()
                .flat_map(|verb| verb.node.entries());
            let mut keys = fields.filter(|field| Some(&field.span) == problem.span.as_ref());
            let own = Vec::from_iter(own_keys());
            let near = keys.next().and_then(|field| {
                let near = words::nearest(&field.key, &own)?;
                (strsim::damerau_levenshtein(&words::fold(&field.key), near) <= near.len() / 4)
                    .then_some(near)
            });
            match near {
                Some(key) if problem.message.starts_with("unknown key") => {
                    problem.help(format!("did you mean `{key}`?"))
                }
                _ => problem,
            }
        })
    }
}
