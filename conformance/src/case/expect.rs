//! Compares rulings with what a scenario expects.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value as Json;

use crate::case::play::Play;
use crate::case::replay::{self, Scope};
use crate::case::report::Report;
use crate::case::{Case, Expectation, Word};
use crate::games::catalogue::Catalogue;
use crate::games::ruleset::Ruleset;
use crate::games::ruling::{self, LoadFault, Ruling, Verdict};
use crate::input::{Error, Node, Problem, Value, key, order, words};
use crate::render::text;
use crate::with_ruleset;

/// What an engine made of a case: ours, or another program's.
#[derive(Clone, Debug)]
pub enum Observed {
    /// The position did not load.
    Unloadable(Vec<LoadFault>),
    /// It loaded, and these are the rulings.
    Played {
        /// The rulings.
        report: Report,
        /// The position after each step that looks at it, by the step's index.
        positions: HashMap<usize, Json>,
    },
}

/// How a scenario fared.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Each expectation that does not hold, placed in the source.
    pub failures: Vec<Problem>,
    /// The clauses that it both expects and gets.
    pub exercised: BTreeSet<&'static str>,
}

impl Expectation {
    /// Whether it looks at the position after the step.
    pub fn reads_position(&self) -> bool {
        self.after.is_some() || !self.absent.is_empty()
    }
}

/// Plays a case with our own rules.
pub fn observe(case: &Case) -> Result<Observed, Error> {
    with_ruleset!(case.game, R => observe_as::<R>(case))
}

fn observe_as<R: Ruleset>(case: &Case) -> Result<Observed, Error> {
    let play = Play::<R>::read(case)?;
    if !case.load.is_empty()
        && let Err(faults) = R::open(play.setup.clone())
    {
        return Ok(Observed::Unloadable(faults));
    }
    let mut positions = HashMap::new();
    let mut watch = |index: usize, game: &R::Game| {
        if case
            .steps
            .get(index)
            .is_some_and(|step| step.expected.reads_position())
        {
            positions.insert(index, ruling::json(&R::position(game)));
        }
    };
    let report = replay::run(case, &play, &Scope::default(), &mut watch)?;
    Ok(Observed::Played { report, positions })
}

/// Refuses a scenario that names a clause, effect or switch that the game lacks.
pub fn validate(case: &Case) -> Result<(), Error> {
    let catalogue = case.game.catalogue();
    let effects: Vec<_> = catalogue
        .effects()
        .iter()
        .map(|effect| &*effect.name)
        .collect();
    let mut problems = Vec::new();
    let mut note = |word: &Word, result: Result<(), Problem>| {
        problems.extend(result.err().map(|problem| problem.at(&word.span)));
    };
    case.worked
        .iter()
        .for_each(|word| note(word, catalogue.cited(&word.text).map(drop)));
    for expected in expectations(case) {
        expected
            .clauses()
            .for_each(|word| note(word, catalogue.cited(&word.text).map(drop)));
        // A misspelt effect fails by itself under `effects`, but would pass for ever here.
        for word in &expected.not_effects {
            note(
                word,
                words::choose("effect", &word.text, &effects).map(drop),
            );
        }
        expected
            .turns_on
            .iter()
            .for_each(|word| note(word, catalogue.switch(&word.text).map(drop)));
        expected
            .absent
            .iter()
            .for_each(|word| note(word, key::split(&word.text).map(drop)));
    }
    if problems.is_empty() {
        Ok(())
    } else {
        Err(Error::new(&case.source, problems))
    }
}

fn expectations(case: &Case) -> impl Iterator<Item = &Expectation> {
    std::iter::once(&case.load).chain(case.steps.iter().map(|step| &step.expected))
}

/// The clauses that a scenario names, each by its full id.
pub fn cited(case: &Case) -> BTreeSet<&'static str> {
    let words = expectations(case).flat_map(Expectation::clauses);
    words
        .flat_map(|word| case.game.catalogue().cited(&word.text).unwrap_or_default())
        .collect()
}

/// Validates a scenario, plays it with our own rules, and compares.
pub fn test(case: &Case) -> Result<Outcome, Error> {
    validate(case)?;
    Ok(compare(case, &observe(case)?))
}

/// Compares what was observed with what the case expects.
pub fn compare(case: &Case, observed: &Observed) -> Outcome {
    let mut judge = Judge {
        catalogue: case.game.catalogue(),
        outcome: Outcome::default(),
    };
    let top = case.setup.locate(&["position".to_owned()]);
    if expectations(case).all(Expectation::is_empty) {
        let problem = Problem::new("this scenario expects nothing, so it cannot pass");
        judge
            .outcome
            .failures
            .push(problem.help("give a step `expect`, `cites`, `effects` or `after`"));
    }
    match observed {
        Observed::Unloadable(faults) => judge.load(&case.load, faults),
        Observed::Played { .. } if !case.load.is_empty() => {
            judge
                .outcome
                .failures
                .push(Problem::new("the position was expected not to load, and it loads").at(&top));
        }
        Observed::Played { report, positions } => {
            for (index, (step, got)) in case.steps.iter().zip(&report.steps).enumerate() {
                let readings: Vec<_> = got
                    .turns_on
                    .iter()
                    .map(|other| other.rival.reading)
                    .collect();
                let mut failures = judge.ruling(&step.expected, &got.ruling, &readings);
                if let Some(position) = positions.get(&index) {
                    failures.extend(position_failures(&step.expected, position));
                }
                let placed = |mut problem: Problem| {
                    problem.message = format!("step {}: {}", index + 1, problem.message);
                    problem.at(&step.action.span)
                };
                judge
                    .outcome
                    .failures
                    .extend(failures.into_iter().map(placed));
            }
        }
    }
    judge.outcome
}

struct Judge {
    catalogue: &'static Catalogue,
    outcome: Outcome,
}

fn listed(words: &[&str]) -> String {
    if words.is_empty() {
        "none".to_owned()
    } else {
        words.join(", ")
    }
}

impl Judge {
    /// The clauses among `got` that a citation matches. They count as exercised.
    fn matches(&mut self, word: &Word, got: &[&str]) -> Vec<&'static str> {
        let mut clauses = self.catalogue.cited(&word.text).unwrap_or_default();
        clauses.retain(|clause| got.contains(clause));
        self.outcome.exercised.extend(&clauses);
        clauses
    }

    fn cites(&mut self, expected: &Expectation, got: &[&str]) -> Vec<Problem> {
        let missing = expected
            .cites
            .iter()
            .filter(|word| self.matches(word, got).is_empty());
        let problem = |word: &Word| {
            Problem::new(format!(
                "expected {} to be cited; cited: {}",
                word.text,
                listed(got)
            ))
            .at(&word.span)
        };
        missing.map(problem).collect()
    }

    fn load(&mut self, expected: &Expectation, faults: &[LoadFault]) {
        let clauses: Vec<_> = faults
            .iter()
            .filter_map(|fault| fault.clause.as_deref())
            .collect();
        let mut failures = self.cites(expected, &clauses);
        let holds = match expected.verdict {
            None => !expected.is_empty(),
            Some(Verdict::Invalid) => true,
            Some(Verdict::Illegal) => !clauses.is_empty(),
            Some(Verdict::Legal | Verdict::Undecided) => false,
        };
        if !holds {
            let why: Vec<_> = faults.iter().map(ToString::to_string).collect();
            failures.push(Problem::new(format!(
                "the position is refused as invalid: {}",
                why.join("; ")
            )));
        }
        self.outcome.failures.extend(failures);
    }

    fn ruling(
        &mut self,
        expected: &Expectation,
        ruling: &Ruling,
        readings: &[&str],
    ) -> Vec<Problem> {
        if let Some(verdict) = expected
            .verdict
            .filter(|verdict| *verdict != ruling.verdict)
        {
            let problem = Problem::new(format!("expected {verdict}, and it is {}", ruling.verdict));
            return vec![problem.help(text::paragraph(&text::sentences(ruling)))];
        }
        let cites: Vec<_> = ruling.cites.iter().map(String::as_str).collect();
        let mut failures = self.cites(expected, &cites);
        let mut exactly = |what: &str, words: &[Word], holds: bool, got: &[&str]| {
            let wanted: Vec<_> = words.iter().map(|word| &*word.text).collect();
            let message = format!(
                "expected it to {what} exactly: {}; got: {}",
                listed(&wanted),
                listed(got)
            );
            failures.extend((!holds).then(|| Problem::new(message)));
        };
        if let Some(words) = &expected.breaks {
            let broken = ruling.breaks();
            let matched: Vec<_> = words
                .iter()
                .map(|word| self.matches(word, &broken))
                .collect();
            let explained = |clause: &&str| matched.iter().flatten().any(|each| each == clause);
            let holds = matched.iter().all(|each| !each.is_empty()) && broken.iter().all(explained);
            exactly("break", words, holds, &broken);
        }
        if let Some(words) = &expected.needs {
            let keys = ruling.keys();
            let wanted: BTreeSet<_> = words.iter().map(|word| words::fold(&word.text)).collect();
            exactly(
                "ask for",
                words,
                wanted == keys.iter().map(|key| words::fold(key)).collect(),
                &keys,
            );
        }
        let effects = ruling.effect_names();
        for (words, got, present, what) in [
            (&expected.effects, &effects[..], true, "the effect"),
            (&expected.not_effects, &effects[..], false, "no effect"),
            (&expected.turns_on, readings, true, "it to turn on"),
        ] {
            for word in words
                .iter()
                .filter(|word| words::find(&word.text, got).is_some() != present)
            {
                let message = format!("expected {what} `{}`; got: {}", word.text, listed(got));
                failures.push(Problem::new(message).at(&word.span));
            }
        }
        failures
    }
}

fn position_failures(expected: &Expectation, position: &Json) -> Vec<Problem> {
    let mut failures = Vec::new();
    if let Some(after) = &expected.after {
        differences(after, Some(position), &mut Vec::new(), &mut failures);
    }
    for word in &expected.absent {
        let parts = key::split(&word.text).unwrap_or_default();
        // A misspelt key is absent too, and would pass for ever.
        let parent = parts.split_last().map_or(&[][..], |(_, parent)| parent);
        let message = match (key::lookup(position, &parts), key::lookup(position, parent)) {
            (Some(value), _) if !value.is_null() => {
                format!("expected no `{}`, and it is {value}", word.text)
            }
            (_, None) => format!("the position has no `{}` to look in", key::join(parent)),
            _ => continue,
        };
        failures.push(Problem::new(message).at(&word.span));
    }
    failures
}

/// Collects where `got` lacks what `wanted` states. Tables may hold more; lists are in any order.
fn differences(
    wanted: &Node,
    got: Option<&Json>,
    path: &mut Vec<String>,
    failures: &mut Vec<Problem>,
) {
    let holds = match (&wanted.value, got) {
        (Value::Table(entries), Some(table @ Json::Object(map))) => {
            for entry in entries {
                path.push(entry.key.clone());
                differences(
                    &entry.node,
                    key::lookup(table, std::slice::from_ref(&entry.key)),
                    path,
                    failures,
                );
                path.pop();
            }
            !entries.is_empty() || map.is_empty()
        }
        (Value::List(items), Some(Json::Array(values))) => {
            let mut unmatched: Vec<_> = values.iter().collect();
            let mut claim = |item: &Node| {
                let at = unmatched.iter().position(|value| {
                    let mut found = Vec::new();
                    differences(item, Some(value), &mut Vec::new(), &mut found);
                    found.is_empty()
                });
                at.map(|at| unmatched.remove(at)).is_some()
            };
            items.len() == values.len() && items.iter().all(&mut claim)
        }
        (Value::Null, None | Some(Json::Null)) => true,
        (_, Some(value)) => wanted
            .text()
            .zip(order::scalar(value))
            .is_some_and(|(a, b)| words::same_value(a, &b)),
        (_, None) => false,
    };
    if !holds {
        let found = got.map_or_else(|| "absent".to_owned(), Json::to_string);
        let stated = wanted
            .text()
            .map_or_else(|| "as stated".to_owned(), str::to_owned);
        let message = format!(
            "expected `{}` to be {stated}, and it is {found}",
            key::join(path.iter())
        );
        failures.push(Problem::new(message).at(&wanted.span));
    }
}
