//! Our side of the protocol.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use referee_case::case::FORMAT;
use referee_case::games::ruling::{LoadFault, raw};
use referee_case::input::{Error, Node, Problem, Value, limits, words};
use referee_case::{GameId, Rules, with_ruleset};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::operations::{self, OpenGame, operations, referees_own};
use crate::Context;
use crate::command::COMMANDS;
use crate::corpus::Corpus;

/// The most copies of a game that are kept at once.
const MOST_COPIES: usize = 1_000;

/// The operations on an open game, of any kind.
static ON_THE_GAME: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let names = |game| with_ruleset!(game, R => Vec::from_iter(operations::<R>().iter().map(|row| row.name)));
    GameId::ALL.into_iter().flat_map(names).collect()
});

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
    /// The open game under 0, and each copy under its number.
    games: BTreeMap<u32, Box<dyn OpenGame>>,
    copied: u32,
    roller: Box<dyn FnMut(u32) -> u32>,
}

impl Server {
    /// `roller` gives a number below its argument, each as likely.
    pub fn new(corpus: &'static Corpus, roller: impl FnMut(u32) -> u32 + 'static) -> Self {
        Self {
            corpus,
            games: BTreeMap::new(),
            copied: 0,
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
        let reply = Reply {
            id,
            ok,
            rest,
            failure,
        };
        serde_json::to_string(&reply).unwrap_or_default()
    }

    fn perform(&mut self, mut request: Node) -> Result<(&'static str, Box<RawValue>), Failure> {
        let op: String = require(&mut request, "op")?.read()?;
        take(&mut request, "id");
        let mut known = vec!["open", "copy", "close"];
        known.extend(ON_THE_GAME.iter());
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
        let player: Option<String> = read(&mut request, "as")?;
        let on = read(&mut request, "on")?.unwrap_or(0);
        let game = self.games.get_mut(&on).ok_or_else(|| match on {
            0 => Problem::new("no game is open").help("send `open` first"),
            _ => Problem::new(format!("there is no copy {on}")),
        })?;
        if ON_THE_GAME.contains(op) {
            return Ok(game.answer(op, &request, player.as_deref(), roller)?);
        }
        // On a copy, a player could look at whatever a step turns up.
        if player.is_some() {
            return Err(referees_own(op).into());
        }
        if let Some(entry) = request.entries().first() {
            return Err(words::unknown("key", &entry.key, &["on"]).into());
        }
        if op == "close" && on == 0 {
            return Err(Problem::new("`close` drops only a copy")
                .help("name it with `on`")
                .into());
        } else if op == "close" {
            self.games.remove(&on);
            return Ok(("closed", raw(&on)));
        }
        let copy = game.copy();
        let number = self
            .copied
            .checked_add(1)
            .filter(|_| self.games.len() <= MOST_COPIES);
        self.copied = number
            .ok_or_else(|| limits::too_many("copies", MOST_COPIES).help("`close` one first"))?;
        self.games.insert(self.copied, copy);
        Ok(("copy", raw(&self.copied)))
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
        let opened = with_ruleset!(game, R => {
            operations::open::<R>(R::open(request.read()?).map_err(unloadable)?)
        });
        self.games = BTreeMap::from([(0, opened)]);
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

fn read<T: DeserializeOwned>(request: &mut Node, key: &str) -> Result<Option<T>, Problem> {
    let value = take(request, key).map_or(Ok(None), |node| node.read());
    value.map_err(|problem| problem.under(key))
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
