//! A question in a case file, with the answer that it expects.

use super::{Case, Expectation, claim};
use crate::games::questions::Answered;
use crate::input::{Error, Node, Problem, Value, words};

/// The keys of an `[[ask]]` that are not inputs of its question.
const OWN_KEYS: [&str; 8] = [
    "question", "note", "answer", "cites", "needs", "rests-on", "assumes", "turns-on",
];

/// One question of a case.
#[derive(Clone, Debug)]
pub struct Ask {
    /// The name of the question.
    pub question: String,
    /// A table of its inputs.
    pub values: Node,
    /// What it expects. `after` holds the figures of its `answer`.
    pub expected: Expectation,
}

impl Ask {
    /// Reads an `[[ask]]` table.
    pub(super) fn read(node: Node) -> Result<Self, Problem> {
        let span = node.span.clone();
        let (mut question, mut expected) = (None, Expectation::default());
        let (mut inputs, mut seen) = (Vec::new(), Vec::new());
        for entry in node.into_entries()? {
            let Some(key) = words::find(&entry.key, &OWN_KEYS) else {
                inputs.push(entry);
                continue;
            };
            claim(&mut seen, key, &entry)?;
            match key {
                "question" => question = Some(entry.node.read()?),
                "note" => {}
                _ => expected
                    .set(key, entry.node)
                    .map_err(|problem| problem.under(key))?,
            }
        }
        let missing = || Problem::new("this `ask` has no `question`").at(&span);
        Ok(Self {
            question: question.ok_or_else(missing)?,
            values: Node {
                value: Value::Table(inputs),
                span,
            },
            expected,
        })
    }
}

/// Answers each question of a case, under these readings.
pub fn answers(case: &Case, readings: &Node) -> Result<Vec<Answered>, Error> {
    let answer = |(ask, number): (&Ask, usize)| {
        let question = case.game.catalogue().question(&ask.question);
        let answered = question.and_then(|question| question.answer(&ask.values, readings));
        answered.map_err(|problem| {
            let problem = problem.at(&ask.values.span).under(&number.to_string());
            case.source.error(problem.under("ask"))
        })
    };
    case.asks.iter().zip(1..).map(answer).collect()
}
