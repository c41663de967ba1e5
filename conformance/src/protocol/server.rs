//! Our side of the protocol.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::fields::Fields;
use super::schema::commands;
use super::table::{Open, Table};
use crate::case::FORMAT;
use crate::games::ruling::{LoadFault, raw};
use crate::input::{Error, Node, Problem, limits, words};
use crate::{GameId, Rules, api, text, with_ruleset};

/// Each operation on the open game, and the keys that it takes besides `op` and `id`.
const ON_THE_GAME: [(&str, &[&str]); 13] = [
    ("open", &["format", "game", "readings", "given", "position"]),
    ("check", &["step", "clause", "unseen"]),
    ("apply", &["step"]),
    ("undo", &[]),
    ("actions", &["side"]),
    ("candidates", &["side", "subject"]),
    ("sample", &["side"]),
    ("view", &["side"]),
    ("duties", &[]),
    ("awaited", &[]),
    ("warnings", &[]),
    ("position", &[]),
    ("setup", &[]),
];

/// Why a request was not served.
#[derive(Serialize)]
struct Failure {
    error: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faults: Vec<LoadFault>,
    problems: Error,
}

impl From<Error> for Failure {
    fn from(problems: Error) -> Self {
        Self {
            error: problems.summary(),
            faults: Vec::new(),
            problems,
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Error::from(problem).into()
    }
}

#[derive(Serialize)]
struct Reply {
    /// As it was typed: `1.50` is neither `1.5` nor text.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Node>,
    ok: bool,
    #[serde(flatten)]
    rest: BTreeMap<&'static str, Box<RawValue>>,
    #[serde(flatten)]
    failure: Option<Failure>,
}

/// The state of one conversation: the game that is open, and the source of dice.
pub struct Server {
    table: Option<Box<dyn Table>>,
    roller: Box<dyn FnMut(u32) -> u32>,
}

impl Server {
    /// `roller` gives a number below its argument, each as likely.
    pub fn new(roller: impl FnMut(u32) -> u32 + 'static) -> Self {
        Self {
            table: None,
            roller: Box::new(roller),
        }
    }

    /// The reply to one line, as JSON. A request that fails changes nothing.
    pub fn answer(&mut self, line: &[u8]) -> String {
        let request = parse(line);
        let id = request
            .as_ref()
            .ok()
            .and_then(|request| request.child("id"))
            .cloned();
        let result = request
            .map_err(Failure::from)
            .and_then(|request| self.perform(request));
        let ok = result.is_ok();
        let (rest, failure) = match result {
            Ok(entry) => (BTreeMap::from([entry]), None),
            Err(failure) => (BTreeMap::new(), Some(failure)),
        };
        text::json(&Reply {
            id,
            ok,
            rest,
            failure,
        })
    }

    fn perform(&mut self, request: Node) -> Result<(&'static str, Box<RawValue>), Failure> {
        let mut fields = Fields(request.into_entries()?);
        let op: String = fields.require("op")?.read()?;
        fields.take("id");
        let mut known = ON_THE_GAME.map(|(op, _)| op).to_vec();
        known.extend(commands().filter(|op| ON_THE_GAME.iter().all(|(each, _)| each != op)));
        let op = words::choose("op", &op, &known)?;
        // `check` and `undo` are commands too, when they are given a file.
        let is_command = commands().any(|each| each == op) && fields.has("source");
        let Some((_, keys)) = ON_THE_GAME
            .iter()
            .find(|(each, _)| *each == op && !is_command)
        else {
            return Ok(("answer", self.command(op, fields)?));
        };
        fields.only(keys)?;
        if op == "open" {
            return Ok(("game", raw(&self.open(fields)?.word())));
        }
        let closed = || Problem::new("no game is open").help("send `open` first");
        let table = self.table.as_mut().ok_or_else(closed)?;
        let (key, value) = table.answer(op, fields, &mut self.roller)?;
        Ok((key, raw(&value)))
    }

    fn command(&mut self, op: &str, fields: Fields) -> Result<Box<RawValue>, Error> {
        let roller = &mut self.roller;
        Ok(match op {
            "check" => raw(&api::check(&fields.into_value()?)?),
            "ask" => raw(&api::ask(&fields.into_value()?)?),
            "new" => raw(&api::new(&fields.into_value()?)?),
            "set" => raw(&api::set(&fields.into_value()?)?),
            "do" => raw(&api::play(&fields.into_value()?, roller)?),
            "submit" => raw(&api::submit(&fields.into_value()?)?),
            "inbox" => raw(&api::inbox(&fields.into_value()?)?),
            "mend" => raw(&api::mend(&fields.into_value()?)?),
            "run" => raw(&api::run(&fields.into_value()?)?),
            "amend" => raw(&api::amend(&fields.into_value()?, roller)?),
            "undo" => raw(&api::undo(&fields.into_value()?)?),
            "accept" => raw(&api::accept(&fields.into_value()?)?),
            "battle" => raw(&api::battle(&fields.into_value()?, roller)?),
            "reports" => raw(&api::reports(&fields.into_value()?)?),
            "show" => raw(&api::show(&fields.into_value()?)?),
            "test" => raw(&api::test(&fields.into_value()?)?),
            "explain" => raw(&api::explain(&fields.into_value()?)),
            "coverage" => raw(&api::coverage(&fields.into_value()?)?),
            "draw" => raw(&api::draw(&fields.into_value()?)?),
            "edit" => raw(&api::revise(&fields.into_value()?, roller)?),
            "choices" => raw(&api::choices(&fields.into_value()?)?),
            "catalogue" => raw(&api::browse(&fields.into_value()?)),
            "scenario" => raw(&api::example(&fields.into_value()?)?),
            "find" => raw(&api::find(&fields.into_value()?)),
            "decode" => raw(&api::decode(&fields.into_value()?)?),
            "link" => raw(&api::link(&fields.into_value()?)?),
            "unlink" => raw(&api::unlink(&fields.into_value()?)?),
            _ => raw(&api::schema(&fields.into_value()?)),
        })
    }

    fn open(&mut self, mut fields: Fields) -> Result<GameId, Failure> {
        if let Some(format) = fields.take("format")
            && format.read::<u32>()? != FORMAT
        {
            return Err(format.mismatch(&format!("format {FORMAT}")).into());
        }
        let game: GameId = fields.require("game")?.read()?;
        let unloadable = |faults: Vec<LoadFault>| {
            let why: Vec<_> = faults.iter().map(ToString::to_string).collect();
            let problem = Problem::new(format!("the position does not load: {}", why.join("; ")));
            Failure {
                faults,
                ..problem.into()
            }
        };
        self.table = Some(with_ruleset!(game, R => {
            Box::new(Open::<R>::new(R::open(fields.into_value()?).map_err(unloadable)?))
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
