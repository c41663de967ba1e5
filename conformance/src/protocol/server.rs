//! Our side of the protocol.

use std::io::{self, BufRead, Write};

use serde_json::{Map, Value as Json, json};

use super::read_line;
use crate::case::play::{self, step_table};
use crate::case::{FORMAT, Step};
use crate::games::rules::{Choice, Setup};
use crate::games::ruling::{self, LoadFault};
use crate::input::{Entry, Node, Problem, Value, limits, words};
use crate::{GameId, Ruleset, with_ruleset};

/// Each operation, and the keys that it takes besides `op` and `id`.
const OPERATIONS: [(&str, &[&str]); 6] = [
    ("open", &["format", "game", "readings", "given", "position"]),
    ("check", &["step"]),
    ("apply", &["step"]),
    ("actions", &["side"]),
    ("duties", &[]),
    ("position", &[]),
];

/// Why a request was not served.
struct Failure {
    error: String,
    faults: Vec<LoadFault>,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self {
            error: problem.to_string(),
            faults: Vec::new(),
        }
    }
}

/// An open game of any kind.
trait Table {
    fn rule(&mut self, step: &Step, commit: bool) -> Result<Json, Problem>;
    fn actions(&self, side: &str) -> Result<Json, Problem>;
    fn duties(&self) -> Json;
    fn position(&self) -> Json;
}

struct Open<R: Ruleset>(R::Game);

impl<R: Ruleset> Table for Open<R> {
    fn rule(&mut self, step: &Step, commit: bool) -> Result<Json, Problem> {
        let action = step.action().map_err(|problem| problem.under("step"))?;
        let judgement = if commit {
            R::apply(&mut self.0, &action)
        } else {
            R::check(&self.0, &action)
        };
        Ok(ruling::json(&R::ruling(&judgement)))
    }

    fn actions(&self, side: &str) -> Result<Json, Problem> {
        let outcome = |(action, chance): &(R::Action, [u32; 2])| json!({ "step": step_table(action), "chance": chance });
        let choice = |choice: &Choice<R::Action>| match choice {
            Choice::Certain(action) => json!({ "step": step_table(action) }),
            Choice::Roll(branches) => {
                json!({ "outcomes": branches.iter().map(outcome).collect::<Json>() })
            }
        };
        Ok(R::actions(&self.0, &play::side::<R>(&self.0, side)?)
            .iter()
            .map(choice)
            .collect())
    }

    fn duties(&self) -> Json {
        let duty = |duty: &R::Duty| {
            let mut fields = ruling::object(duty);
            fields.insert("message".to_owned(), duty.to_string().into());
            fields
        };
        R::duties(&self.0).iter().map(duty).collect()
    }

    fn position(&self) -> Json {
        ruling::json(&R::position(&self.0))
    }
}

/// The state of one conversation: the game that is open.
#[derive(Default)]
pub struct Server {
    table: Option<Box<dyn Table>>,
}

impl Server {
    /// Answers every line of `input`, until it ends.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = read_line(&mut input)? {
            output.write_all(crate::render::json::line(&self.answer(&line)).as_bytes())?;
            output.flush()?;
            if line.len() > limits::BYTES {
                input.skip_until(b'\n')?;
            }
        }
        Ok(())
    }

    /// The reply to one line. A request that fails changes nothing.
    pub fn answer(&mut self, line: &[u8]) -> Map<String, Json> {
        let request = parse(line);
        let id = request
            .as_ref()
            .ok()
            .and_then(|request| request.child("id"))
            .map(Node::to_json);
        let result = request
            .map_err(Failure::from)
            .and_then(|request| self.perform(request));
        let mut reply = Map::from_iter(id.map(|id| ("id".to_owned(), id)));
        reply.insert("ok".to_owned(), result.is_ok().into());
        match result {
            Ok((key, value)) => reply.extend([(key.to_owned(), value)]),
            Err(Failure { error, faults }) => {
                reply.insert("error".to_owned(), error.into());
                reply.extend(
                    (!faults.is_empty()).then(|| ("faults".to_owned(), ruling::json(&faults))),
                );
            }
        }
        reply
    }

    fn perform(&mut self, request: Node) -> Result<(&'static str, Json), Failure> {
        let mut fields = Fields(request.into_entries()?);
        let op: String = fields.require("op")?.read()?;
        fields.take("id");
        let op = words::choose("op", &op, &OPERATIONS.map(|(op, _)| op))?;
        let keys = OPERATIONS
            .iter()
            .find(|(each, _)| *each == op)
            .map_or(&[][..], |(_, keys)| keys);
        fields.only(keys)?;
        if op == "open" {
            let game = self.open(fields)?;
            return Ok(("game", game.word().into()));
        }
        let closed = || Problem::new("no game is open").help("send `open` first");
        let table = self.table.as_mut().ok_or_else(closed)?;
        Ok(match op {
            "check" | "apply" => (
                "ruling",
                table.rule(&Step::read(fields.require("step")?)?, op == "apply")?,
            ),
            "actions" => (
                "actions",
                table.actions(&fields.require("side")?.read::<String>()?)?,
            ),
            "duties" => ("duties", table.duties()),
            _ => ("position", table.position()),
        })
    }

    fn open(&mut self, mut fields: Fields) -> Result<GameId, Failure> {
        if let Some(format) = fields.take("format")
            && format.read::<u32>()? != FORMAT
        {
            return Err(format.mismatch(&format!("format {FORMAT}")).into());
        }
        let game: GameId = fields.require("game")?.read()?;
        let setup = Node {
            value: Value::Table(fields.0),
            span: 0..0,
        };
        let unloadable = |faults: Vec<LoadFault>| {
            let why: Vec<_> = faults.iter().map(ToString::to_string).collect();
            Failure {
                error: format!("the position does not load: {}", why.join("; ")),
                faults,
            }
        };
        self.table = Some(with_ruleset!(game, R => {
            Box::new(Open::<R>(<R as crate::Rules>::open(setup.read::<Setup<R>>()?).map_err(unloadable)?))
        }));
        Ok(game)
    }
}

fn parse(line: &[u8]) -> Result<Node, Problem> {
    if line.len() > limits::BYTES {
        return Err(limits::too_large());
    }
    let text = std::str::from_utf8(line).map_err(|_| Problem::new("this line is not UTF-8"))?;
    Node::from_json(text.trim_start_matches('\u{feff}'))
}

/// The keys of a request that are still to be read.
struct Fields(Vec<Entry>);

impl Fields {
    fn take(&mut self, key: &str) -> Option<Node> {
        let at = self
            .0
            .iter()
            .position(|entry| words::fold(&entry.key) == key)?;
        Some(self.0.remove(at).node)
    }

    fn require(&mut self, key: &'static str) -> Result<Node, Problem> {
        self.take(key)
            .ok_or_else(|| serde::de::Error::missing_field(key))
    }

    fn only(&self, keys: &[&'static str]) -> Result<(), Problem> {
        let mut seen = Vec::new();
        self.0.iter().try_for_each(|entry| {
            crate::case::claim(&mut seen, words::choose("key", &entry.key, keys)?, entry)
        })
    }
}
