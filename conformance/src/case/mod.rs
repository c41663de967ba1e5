//! The case file: a corpus scenario, a disputed move or a saved game.

pub mod expect;
pub mod play;
pub mod replay;
pub mod report;

use crate::games::GameId;
use crate::games::ruling::Verdict;
use crate::input::{Entry, Error, MOST_SHOWN, Node, Problem, Source, Span, Value, limits, words};

/// The version of the case file, the JSON ruling and the protocol.
pub const FORMAT: u32 = 1;

const CASE_KEYS: [&str; 11] = [
    "format", "game", "title", "readings", "given", "position", "step", "expect", "cites",
    "worked", "$schema",
];

/// The keys of a step that say what it expects.
pub const EXPECTATION_KEYS: [&str; 9] = [
    "expect",
    "cites",
    "breaks",
    "needs",
    "effects",
    "not-effects",
    "turns-on",
    "after",
    "absent",
];

/// The keys of a step that are neither its verb nor the verb's fields.
pub(crate) fn own_keys<'a>() -> impl Iterator<Item = &'a str> {
    ["note", "was", "ruled"].into_iter().chain(EXPECTATION_KEYS)
}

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
    /// What is expected of a position that must fail to load.
    pub load: Expectation,
    /// The clauses whose worked dispute this is.
    pub worked: Vec<Word>,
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
    /// What it expects.
    pub expected: Expectation,
}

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
    /// Effects that must be there.
    pub effects: Vec<Word>,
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
        let lists = [
            &self.cites,
            &self.effects,
            &self.not_effects,
            &self.turns_on,
            &self.absent,
        ];
        lists.iter().all(|list| list.is_empty())
            && self.verdict.is_none()
            && self.breaks.is_none()
            && self.needs.is_none()
            && self
                .after
                .as_ref()
                .is_none_or(|after| after.entries().is_empty())
    }

    /// The clauses that it names.
    pub fn clauses(&self) -> impl Iterator<Item = &Word> {
        self.cites.iter().chain(self.breaks.iter().flatten())
    }

    fn set(&mut self, key: &str, node: Node) -> Result<(), Problem> {
        match key {
            "expect" => self.verdict = Some(node.read()?),
            "cites" => self.cites = list(&node)?,
            "breaks" => self.breaks = Some(list(&node)?),
            "needs" => self.needs = Some(list(&node)?),
            "effects" => self.effects = list(&node)?,
            "not-effects" => self.not_effects = list(&node)?,
            "turns-on" => self.turns_on = list(&node)?,
            "absent" => self.absent = list(&node)?,
            _ if matches!(node.value, Value::Table(_)) => self.after = Some(node),
            _ => return Err(node.mismatch("a table")),
        }
        Ok(())
    }
}

fn list(node: &Node) -> Result<Vec<Word>, Problem> {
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

/// Notes a key as seen, refusing a second spelling of it.
pub(crate) fn claim(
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

impl Step {
    /// Reads a `[[step]]` table or a parsed order line.
    pub fn read(node: Node) -> Result<Self, Problem> {
        let span = node.span.clone();
        let mut step = Self {
            action: Node::empty(span.clone()),
            note: None,
            was: Vec::new(),
            ruled: None,
            expected: Expectation::default(),
        };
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
            load: Expectation::default(),
            worked: Vec::new(),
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

    fn set(&mut self, key: &str, entry: Entry, problems: &mut Vec<Problem>) -> Result<(), Problem> {
        match key {
            "title" => self.title = entry.node.read()?,
            "worked" => self.worked = list(&entry.node)?,
            "expect" | "cites" => self.load.set(key, entry.node)?,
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
pub(crate) fn in_step(problem: Problem, number: usize) -> Problem {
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
