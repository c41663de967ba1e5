//! Compares rulings with what a scenario expects.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value as Json;

use super::play::Play;
use super::replay::{self, Scope};
use super::report::Report;
use super::saved::Changed;
use super::{Case, Expectation, Word, after};
use crate::games::catalogue::Catalogue;
use crate::games::ruling::{self, LoadFault, Ruling, Verdict};
use crate::input::{Error, Problem, key, words};
use crate::{Played, Ruleset, with_ruleset};

/// What an engine made of a case: ours, or another program's.
#[derive(Clone, Debug)]
pub enum Observed {
    /// The position did not load.
    Unloadable(Vec<LoadFault>),
    /// It loaded, and these are the rulings.
    Played {
        /// The rulings.
        report: Box<Report>,
        /// The position after each step that looks at it, by the step's index. One that is known
        /// to be as expected is not kept.
        positions: HashMap<usize, Json>,
        /// What is impossible in the position, if the engine tells.
        warnings: Option<Vec<LoadFault>>,
        /// The saved steps whose rulings have changed. Only our own engine's figures are compared.
        changed: Vec<Changed>,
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
        let expected = case.steps.get(index).map(|step| &step.expected);
        if let Some(expected) = expected.filter(|expected| expected.reads_position()) {
            let position = ruling::json(&R::position(game));
            if !after::failures(expected, &position).is_empty() {
                positions.insert(index, position);
            }
        }
    };
    let report = replay::run(case, &play, &Scope::default(), &mut watch)?.into();
    let played = Played::of(case, play)?;
    let (warnings, changed) = (Some(R::warnings(&played.start)), played.changes());
    Ok(Observed::Played {
        report,
        positions,
        warnings,
        changed,
    })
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
            .chain(expected.rests_on.iter().flatten())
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
    let steps = case.steps.iter().map(|step| &step.expected);
    let asks = case.asks.iter().map(|ask| &ask.expected);
    std::iter::once(&case.load).chain(steps).chain(asks)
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
    if expectations(case).all(Expectation::is_empty) && case.warns.is_none() {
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
        Observed::Played {
            report,
            positions,
            warnings,
            changed,
        } => {
            if let Some((words, warnings)) = case.warns.as_ref().zip(warnings.as_ref()) {
                let failure = exactly_named("warn of", words, &ruling::names(warnings));
                judge
                    .outcome
                    .failures
                    .extend(failure.map(|problem| problem.at(&top)));
            }
            for ((ask, got), number) in case.asks.iter().zip(&report.answers).zip(1..) {
                let readings = Vec::from_iter(got.turns_on.iter().map(|other| &*other.reading));
                let mut failures = judge.ruling(&ask.expected, &got.as_ruling(), &readings);
                failures.extend(after::failures(&ask.expected, &got.answer));
                for mut problem in failures {
                    problem.message = format!("question {number}: {}", problem.message);
                    judge.outcome.failures.push(problem.at(&ask.values.span));
                }
            }
            let mut changed = changed.iter().peekable();
            for (index, (step, got)) in case.steps.iter().zip(&report.steps).enumerate() {
                let readings: Vec<_> = got
                    .turns_on
                    .iter()
                    .map(|other| other.rival.reading)
                    .collect();
                let mut failures = judge.ruling(&step.expected, &got.ruling, &readings);
                if let Some(position) = positions.get(&index) {
                    failures.extend(after::failures(&step.expected, position));
                }
                if let Some(Changed { was, now, .. }) =
                    changed.next_if(|changed| changed.step == index + 1)
                {
                    let problem = Problem::new(format!(
                        "the ruling has changed. It was: {was} It is now: {now}"
                    ));
                    failures =
                        vec![problem.help("`referee accept FILE` records the present rulings")];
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

fn exactly(what: &str, words: &[Word], holds: bool, got: &[&str]) -> Option<Problem> {
    let wanted: Vec<_> = words.iter().map(|word| &*word.text).collect();
    let message = || {
        format!(
            "expected it to {what} exactly: {}; got: {}",
            listed(&wanted),
            listed(got)
        )
    };
    (!holds).then(|| Problem::new(message()))
}

fn exactly_named(what: &str, words: &[Word], got: &[&str]) -> Option<Problem> {
    let wanted: BTreeSet<_> = words.iter().map(|word| words::fold(&word.text)).collect();
    exactly(
        what,
        words,
        wanted == got.iter().map(|name| words::fold(name)).collect(),
        got,
    )
}

/// An engine that gives its faults no names is not held to them.
fn faults(expected: &Expectation, count: usize, names: &[&str]) -> Option<Problem> {
    let words = expected
        .faults
        .as_ref()
        .filter(|_| count == 0 || !names.is_empty())?;
    exactly_named("have the faults", words, names)
}

impl Judge {
    fn exactly_cited(&mut self, what: &str, words: &[Word], got: &[&str]) -> Option<Problem> {
        let matched: Vec<_> = words.iter().map(|word| self.matches(word, got)).collect();
        let explained = |clause: &&str| matched.iter().flatten().any(|each| each == clause);
        let holds = matched.iter().all(|each| !each.is_empty()) && got.iter().all(explained);
        exactly(what, words, holds, got)
    }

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
        failures.extend(self::faults(expected, faults.len(), &ruling::names(faults)));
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
            return vec![problem.help(ruling.paragraph())];
        }
        let cites: Vec<_> = ruling.cites.iter().map(String::as_str).collect();
        let mut failures = self.cites(expected, &cites);
        if let Some(words) = &expected.breaks {
            failures.extend(self.exactly_cited("break", words, &ruling.breaks()));
        }
        if let Some(words) = &expected.needs {
            failures.extend(exactly_named("ask for", words, &ruling.keys()));
        }
        let count = usize::from(ruling.verdict == Verdict::Invalid);
        failures.extend(faults(expected, count, &ruling.faults()));
        if let Some((words, bases)) = expected.rests_on.as_ref().zip(ruling.rests_on.as_ref()) {
            let clauses: Vec<_> = bases.iter().map(|basis| &*basis.clause).collect();
            // A reading that decides a step does not show that the clause holds.
            let exercised = self.outcome.exercised.clone();
            failures.extend(self.exactly_cited("rest on", words, &clauses));
            self.outcome.exercised = exercised;
        }
        if let (Some(words), Some(_)) = (&expected.assumes, &ruling.rests_on) {
            failures.extend(exactly_named("assume", words, &ruling.assumed()));
        }
        let effects = ruling.effect_names();
        for (words, got, present, what) in [
            (
                expected.effects.as_deref().unwrap_or_default(),
                &effects[..],
                true,
                "the effect",
            ),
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
