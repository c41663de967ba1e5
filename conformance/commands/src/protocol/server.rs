//! Our side of the protocol.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use referee_case::case::FORMAT;
use referee_case::games::Colony;
use referee_case::games::ruling::{LoadFault, raw};
use referee_case::input::{Error, Node, Problem, Value, limits, words};
use referee_case::{GameId, Rules, text, with_ruleset};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::value::RawValue;

use super::operations::{self, OpenGame, operations};
use crate::Context;
use crate::command::COMMANDS;
use crate::corpus::Corpus;

/// The operations on an open game.
static ON_THE_GAME: LazyLock<Vec<&str>> =
    LazyLock::new(|| operations::<Colony>().iter().map(|row| row.name).collect());

/// Why a request was not served.
#[derive(Serialize, JsonSchema)]
pub(super) struct Failure {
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
    corpus: &'static Corpus,
    game: Option<Box<dyn OpenGame>>,
    roller: Box<dyn FnMut(u32) -> u32>,
}

impl Server {
    /// `roller` gives a number below its argument, each as likely.
    pub fn new(corpus: &'static Corpus, roller: impl FnMut(u32) -> u32 + 'static) -> Self {
        Self {
            corpus,
            game: None,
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

    fn perform(&mut self, mut request: Node) -> Result<(&'static str, Box<RawValue>), Failure> {
        let op: String = require(&mut request, "op")?.read()?;
        take(&mut request, "id");
        let mut known = [&["open"], &ON_THE_GAME[..]].concat();
        known.extend(
            COMMANDS
                .iter()
                .map(|row| row.name)
                .filter(|name| !ON_THE_GAME.contains(name)),
        );
        let op = words::choose("op", &op, &known)?;
        if op == "open" {
            return Ok(("game", raw(&self.open(request)?.word())));
        }
        // `check` and `undo` are commands too, when they are given a file.
        let is_command = !ON_THE_GAME.contains(&op) || request.child("source").is_some();
        let roller = &mut self.roller;
        if let Some(row) = COMMANDS.iter().find(|row| is_command && row.name == op) {
            let corpus = self.corpus;
            return Ok((
                "answer",
                (row.run)(&request, &mut Context { corpus, roller })?,
            ));
        }
        let closed = || Problem::new("no game is open").help("send `open` first");
        Ok(self
            .game
            .as_mut()
            .ok_or_else(closed)?
            .answer(op, &request, roller)?)
    }

    fn open(&mut self, mut request: Node) -> Result<GameId, Failure> {
        if let Some(format) = take(&mut request, "format")
            && format.read::<u32>()? != FORMAT
        {
            return Err(format.mismatch(&format!("format {FORMAT}")).into());
        }
        let game: GameId = require(&mut request, "game")?.read()?;
        let unloadable = |faults: Vec<LoadFault>| {
            let why: Vec<_> = faults.iter().map(ToString::to_string).collect();
            let problem = Problem::new(format!("the position does not load: {}", why.join("; ")));
            Failure {
                faults,
                ..problem.into()
            }
        };
        self.game = Some(with_ruleset!(game, R => {
            operations::open::<R>(R::open(request.read()?).map_err(unloadable)?)
        }));
        Ok(game)
    }
}

/// Takes a key out of a request.
fn take(request: &mut Node, key: &str) -> Option<Node> {
    let Value::Table(entries) = &mut request.value else {
        return None;
    };
    let at = entries
        .iter()
        .position(|entry| words::fold(&entry.key) == key)?;
    Some(entries.remove(at).node)
}

fn require(request: &mut Node, key: &'static str) -> Result<Node, Problem> {
    take(request, key).ok_or_else(|| match request.value {
        Value::Table(_) => serde::de::Error::missing_field(key),
        _ => request.mismatch("a table"),
    })
}

fn parse(line: &[u8]) -> Result<Node, Problem> {
    if line.len() > limits::BYTES {
        return Err(limits::too_large());
    }
    let text = std::str::from_utf8(line).map_err(|_| Problem::new("this line is not UTF-8"))?;
    Node::from_json(text.trim_start_matches('\u{feff}'))
}
