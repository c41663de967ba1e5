//! The case file: a corpus scenario, a disputed move or a saved game.

pub mod account;
mod after;
pub mod ask;
pub mod draft;
pub mod expect;
mod expectation;
pub mod illustrate;
pub mod play;
pub mod played;
pub mod replay;
pub mod report;
pub mod saved;
mod step;

use expectation::list;

use crate::text::counted;

pub use expectation::{EXPECTATION_KEYS, Expectation, Word};
use saved::TakenBack;
pub use step::Step;
pub use step::own_keys;

use crate::games::GameId;
use crate::input::{Entry, Error, MOST_SHOWN, Node, Problem, Source, Value, limits, words};

/// The version of the case file, the JSON ruling and the protocol.
pub const FORMAT: u32 = 1;

/// The keys of a case file.
pub const CASE_KEYS: [&str; 18] = [
    "format",
    "game",
    "title",
    "readings",
    "given",
    "position",
    "step",
    "ask",
    "expect",
    "cites",
    "faults",
    "warns",
    "worked",
    "taken-back",
    "addresses",
    "mail",
    "moderator",
    "$schema",
];

/// A case, read as far as all games agree. [`Play`](crate::Play) reads the rest.
#[derive(Clone, Debug)]
pub struct Case {
    /// The text that it came from.
    pub source: Source,
    /// Its game.
    pub game: GameId,
    /// A line that says what it shows.
    pub title: Option<String>,
    /// A table of `readings`, `given` and `position`.
    pub setup: Node,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The questions, in order.
    pub asks: Vec<ask::Ask>,
    /// What is expected of a position that must fail to load.
    pub load: Expectation,
    /// Exactly the warnings, by name, with which the position loads.
    pub warns: Option<Vec<Word>>,
    /// The steps with dice that were undone or amended.
    pub taken_back: Vec<TakenBack>,
    /// The clauses whose worked dispute this is.
    pub worked: Vec<Word>,
    /// In Colony Quest, the addresses that each nation writes from. Only the moderator reads them.
    pub addresses: Option<Node>,
    /// In Colony Quest, what each nation has sent for each turn. Likewise.
    pub mail: Option<Node>,
    /// In Colony Quest, how the game is run. Likewise.
    pub moderator: Option<Node>,
}

/// Notes a key as seen, refusing a second spelling of it.
pub fn claim(
    seen: &mut Vec<&'static str>,
    key: &'static str,
    entry: &Entry,
) -> Result<(), Problem> {
    if seen.contains(&key) {
        return Err(Problem::new(format!("the key `{key}` is given twice")).at(&entry.span));
    }
    seen.push(key);
    Ok(())
}

impl Case {
    /// Reads a case from its text.
    pub fn read(source: &Source) -> Result<Self, Error> {
        Self::from_tree(source, source.tree()?)
    }

    /// Reads a case from a tree whose spans point into `source`.
    pub fn from_tree(source: &Source, root: Node) -> Result<Self, Error> {
        let game = header(&root).map_err(|problem| source.error(problem))?;
        let mut case = Self {
            source: source.clone(),
            game,
            title: None,
            setup: Node::empty(0..0),
            steps: Vec::new(),
            asks: Vec::new(),
            load: Expectation::default(),
            warns: None,
            taken_back: Vec::new(),
            worked: Vec::new(),
            addresses: None,
            mail: None,
            moderator: None,
        };
        let (mut problems, mut seen) = (Vec::new(), Vec::new());
        for entry in root
            .into_entries()
            .map_err(|problem| source.error(problem))?
        {
            let key = words::choose("key", &entry.key, &CASE_KEYS)
                .map_err(|problem| problem.at(&entry.span));
            let key = key.and_then(|key| claim(&mut seen, key, &entry).map(|()| key));
            if let Err(problem) = key.and_then(|key| case.set(key, entry, &mut problems)) {
                problems.push(problem);
            }
            if problems.len() > MOST_SHOWN {
                break;
            }
        }
        if problems.is_empty() {
            Ok(case)
        } else {
            Err(Error::new(source, problems))
        }
    }

    /// The error for a step number that it lacks.
    pub fn no_such_step(&self, number: usize) -> Error {
        let steps = counted(self.steps.len(), "step");
        self.source.error(Problem::new(format!(
            "there is no step {number}: the game has {steps}"
        )))
    }

    fn set(&mut self, key: &str, entry: Entry, problems: &mut Vec<Problem>) -> Result<(), Problem> {
        match key {
            "title" => self.title = entry.node.read()?,
            "worked" => self.worked = list(&entry.node)?,
            "warns" => self.warns = Some(list(&entry.node)?),
            "taken-back" => {
                self.taken_back = entry.node.read().map_err(|problem| problem.under(key))?
            }
            "addresses" | "mail" | "moderator" if self.game != GameId::Colony => {
                return Err(Problem::new(format!("only Colony Quest has `{key}`")).at(&entry.span));
            }
            "addresses" => self.addresses = Some(entry.node),
            "mail" => self.mail = Some(entry.node),
            "moderator" => self.moderator = Some(entry.node),
            "expect" | "cites" | "faults" => self.load.set(key, entry.node)?,
            "ask" => {
                let Value::List(asks) = entry.node.value else {
                    let problem = entry.node.mismatch("a list of questions");
                    return Err(problem.help("start each with `[[ask]]`"));
                };
                if let Some(ask) = asks.get(limits::QUESTIONS) {
                    return Err(limits::too_many("questions", limits::QUESTIONS).at(&ask.span));
                }
                self.asks = asks
                    .into_iter()
                    .map(ask::Ask::read)
                    .collect::<Result<_, _>>()?;
            }
            "step" => {
                let Value::List(steps) = entry.node.value else {
                    return Err(entry
                        .node
                        .mismatch("a list of steps")
                        .help("start each step with `[[step]]`"));
                };
                if let Some(step) = steps.get(limits::STEPS) {
                    return Err(limits::too_many("steps", limits::STEPS).at(&step.span));
                }
                for (step, number) in steps.into_iter().zip(1..) {
                    match Step::read(step) {
                        Ok(step) => self.steps.push(step),
                        Err(problem) => problems.push(in_step(problem, number)),
                    }
                }
            }
            "readings" | "given" | "position" => {
                if let Value::Table(entries) = &mut self.setup.value {
                    entries.push(entry);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Notes which step a problem is in.
pub fn in_step(problem: Problem, number: usize) -> Problem {
    problem.under(&number.to_string()).under("step")
}

/// Checks `format` before anything else, since a later format may have other keys.
fn header(root: &Node) -> Result<GameId, Problem> {
    if let Some(node) = root.child("format") {
        let format: u32 = node.read().map_err(|problem| problem.under("format"))?;
        if format != FORMAT {
            let problem = Problem::new(format!(
                "this file is format {format}, and this referee reads format {FORMAT}"
            ));
            return Err(problem
                .help("a later format needs a later release of referee")
                .at(&node.span));
        }
    }
    let help = "start it with `game = \"armada\"`, `\"colony\"` or `\"main\"`; `referee new GAME` prints a starting file";
    match (root.child("game"), root.entries()) {
        (Some(game), _) => game.read().map_err(|problem| problem.under("game")),
        (None, []) => Err(Problem::new("the file is empty").help(help).at(&(0..0))),
        (None, entries) => {
            let misspelt = entries
                .iter()
                .find(|entry| words::nearest(&entry.key, &CASE_KEYS) == Some("game"));
            Err(match misspelt {
                Some(entry) => words::unknown("key", &entry.key, &CASE_KEYS).at(&entry.span),
                None => Problem::new("the key `game` is missing")
                    .help(help)
                    .at(&(0..0)),
            })
        }
    }
}
