//! The one table of each game's questions. `referee ask`, the protocol, the schemas, the docs and the
//! page's cards are made from it. The logic is in each rules crate's `questions`.

mod answered;
mod armada;
mod colony;
mod spanish_main;
mod table;

pub use answered::{Answered, OtherAnswer};

use std::fmt;
use std::sync::OnceLock;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use super::vocabulary::{self, Shape};
use super::{GameId, ruling};
use crate::Ruleset;
use crate::case::replay::rivals;
use crate::input::{Node, Problem, Source, key, order};

pub(super) fn of(game: GameId) -> Vec<Question> {
    match game {
        GameId::Armada => armada::all(),
        GameId::Colony => colony::all(),
        GameId::Main => spanish_main::all(),
    }
}

/// What a rules crate's question gives.
pub trait Figure: Serialize + JsonSchema + fmt::Display {}

impl<T: Serialize + JsonSchema + fmt::Display> Figure for T {}

/// What a rules crate's question returns.
pub trait Reply {
    /// Its value.
    type Figure: Figure;

    /// It in the form that all games share.
    fn answered(self) -> Answered;
}

type Answerer = dyn Fn(&Node, &Node) -> Result<Answered, Problem> + Send + Sync;

/// A question, whatever its types.
pub struct Question {
    /// The word for it.
    pub name: &'static str,
    /// It in words.
    pub about: &'static str,
    /// The clauses that answer it.
    pub clauses: &'static [&'static str],
    /// Some inputs, as `KEY=VALUE`.
    pub example: &'static str,
    /// The schema of its inputs.
    pub takes: fn(&mut SchemaGenerator) -> Schema,
    /// The schema of its figures.
    pub gives: fn(&mut SchemaGenerator) -> Schema,
    plainly: fn(&Node) -> Result<Json, Problem>,
    answer: Box<Answerer>,
    inputs: OnceLock<Vec<Input>>,
}

/// One input of a question.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Input {
    /// Its key. A field of a list's item is dotted, with `N` for the item's number.
    pub key: String,
    /// Its label.
    pub about: String,
    /// Whether every answer needs it.
    pub required: bool,
    /// The kind of value.
    #[serde(flatten)]
    pub shape: Shape,
}

impl Question {
    fn new<R: Ruleset, I, A>(
        name: &'static str,
        about: &'static str,
        clauses: &'static [&'static str],
        example: &'static str,
        answer: impl Fn(&I, R::Readings) -> A + Send + Sync + 'static,
    ) -> Self
    where
        I: Serialize + DeserializeOwned + JsonSchema,
        A: Reply,
    {
        let answer = move |values: &Node, readings: &Node| {
            let inputs = values.read()?;
            let readings = readings
                .read()
                .map_err(|problem| problem.under("readings"))?;
            let mut ours = answer(&inputs, readings).answered();
            for (rival, readings) in rivals::<R>(readings) {
                let theirs = answer(&inputs, readings).answered();
                ours.turns_on
                    .extend((theirs.answer != ours.answer).then(|| OtherAnswer {
                        reading: rival.reading.to_owned(),
                        chosen: rival.chosen.to_owned(),
                        option: rival.option.to_owned(),
                        answer: theirs.answer,
                        message: theirs.message,
                    }));
            }
            Ok(ours)
        };
        Self {
            name,
            about,
            clauses,
            example,
            takes: I::json_schema,
            gives: SchemaGenerator::subschema_for::<A::Figure>,
            plainly: |values| values.read::<I>().map(|inputs| ruling::json(&inputs)),
            answer: Box::new(answer),
            inputs: OnceLock::new(),
        }
    }

    /// Answers it, from a table of inputs and a table of switches.
    pub fn answer(&self, values: &Node, readings: &Node) -> Result<Answered, Problem> {
        let answered = (self.answer)(values, readings).or_else(|problem| {
            let is_missing = |input: &&Input| {
                input.required && !input.key.contains('.') && values.child(&input.key).is_none()
            };
            let missing = Vec::from_iter(self.inputs().iter().filter(is_missing));
            match problem.is_missing() && !missing.is_empty() {
                true => Ok(Answered::lacking(
                    missing
                        .iter()
                        .map(|input| (self.clause(), &*input.key, &*input.about)),
                )),
                false => Err(problem),
            }
        });
        // A question whose lists may each be left out has still been told nothing.
        let answered = answered.map(|answered| match self.inputs_if_blank(values) {
            [first, ..] if answered.needs.is_empty() => {
                Answered::lacking([(self.clause(), &*first.key, &*first.about)])
            }
            _ => answered,
        });
        answered.map(|answered| Answered {
            question: self.name.to_owned(),
            ..answered
        })
    }

    fn clause(&self) -> &'static str {
        self.clauses.first().copied().unwrap_or_default()
    }

    fn inputs_if_blank(&self, values: &Node) -> &[Input] {
        if values.entries().is_empty() {
            self.inputs()
        } else {
            &[]
        }
    }

    /// Inputs in the plain spelling, or as they were written while one is missing.
    pub fn plainly(&self, values: &Node) -> Json {
        (self.plainly)(values).unwrap_or_else(|_| values.to_json())
    }

    /// The inputs of its example.
    pub fn example_values(&self) -> Result<Node, Problem> {
        let mut values = Node::empty(0..0);
        for each in order::assignments(&Source::new("example", self.example), &mut Vec::new())? {
            key::assign(&mut values, &each.key, each.value)?;
        }
        Ok(values)
    }

    /// Its inputs.
    pub fn inputs(&self) -> &[Input] {
        self.inputs.get_or_init(|| {
            let mut generator = SchemaGenerator::default();
            let mut root = (self.takes)(&mut generator);
            root.insert("$defs".to_owned(), generator.take_definitions(true).into());
            let input = |field: vocabulary::Field| {
                let path = Vec::from_iter(field.key.split('.').map(str::to_owned));
                Input {
                    shape: vocabulary::shape(&root, None, &path).unwrap_or_default(),
                    key: field.key,
                    about: field.about,
                    required: field.required,
                }
            };
            let fields = vocabulary::fields(root.as_value(), root.as_value(), "");
            fields.into_iter().map(input).collect()
        })
    }
}

impl fmt::Debug for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let optional = if self.required { "" } else { " (optional)" };
        write!(f, "{}{optional}: {}", self.key, self.about)?;
        if !self.shape.words.is_empty() {
            write!(f, " One of: {}.", self.shape.words.join(", "))?;
        }
        Ok(())
    }
}
