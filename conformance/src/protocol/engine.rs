//! Runs scenarios against another program that speaks the protocol.
//!
//! The engine gets plain JSON with every value spelt out, and never replays a reading itself.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::process::{Breakdown, Process};
use crate::case::expect::{self, Observed, Outcome};
use crate::case::play::step_table;
use crate::case::replay::rivals;
use crate::case::report::{Difference, Report, Rival, StepReport};
use crate::case::{Expectation, FORMAT};
use crate::games::ruling::{self, LoadFault, Ruling};
use crate::input::{Error, Problem};
use crate::{Case, Play, Ruleset, with_ruleset};

/// After this many breakdowns in a row, the engine is not started again.
const PATIENCE: usize = 3;

/// A program under test. It is started again after a breakdown.
#[derive(Debug)]
pub struct Engine {
    program: String,
    arguments: Vec<String>,
    timeout: Duration,
    process: Option<Process>,
    breakdowns: usize,
}

/// A scenario as the engine is sent it.
struct Script {
    open: Map<String, Json>,
    steps: Vec<Json>,
    /// The rival readings that some step expects to turn on.
    rivals: Vec<(Rival, Json)>,
}

#[derive(Deserialize)]
struct Reply {
    ok: bool,
    #[serde(default)]
    error: String,
    #[serde(default)]
    faults: Vec<LoadFault>,
    ruling: Option<Ruling>,
    position: Option<Json>,
}

#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(transparent)]
    Breakdown(#[from] Breakdown),
    #[error("the engine refused `{0}`: {1}")]
    Refused(&'static str, String),
    #[error("the engine's reply to `{0}` has no `{1}`")]
    Lacks(&'static str, &'static str),
}

fn script<R: Ruleset>(case: &Case) -> Result<Script, Error> {
    let play = Play::<R>::read(case)?;
    let setup =
        R::open(play.setup.clone()).map_or_else(|_| play.setup.clone(), |game| R::save(&game));
    let mut open = ruling::object(&json!({ "op": "open", "format": FORMAT, "game": R::ID }));
    open.extend(ruling::object(&setup));
    let expected = case.steps.iter().flat_map(|step| &step.expected.turns_on);
    let expected: Vec<_> = expected
        .filter_map(|word| R::ID.catalogue().switch(&word.text).ok())
        .map(|switch| switch.id)
        .collect();
    let rivals = rivals::<R>(setup.readings)
        .into_iter()
        .filter(|(rival, _)| expected.contains(&rival.reading));
    Ok(Script {
        open,
        steps: play
            .actions
            .iter()
            .map(|action| step_table(action).into())
            .collect(),
        rivals: rivals
            .map(|(rival, readings)| (rival, ruling::json(&readings)))
            .collect(),
    })
}

impl Engine {
    /// An engine from a command line, which is split as a shell would split it and run without one.
    pub fn new(command: &str, timeout: Duration) -> Result<Self, Problem> {
        let mut words = shlex::split(command).unwrap_or_default().into_iter();
        let program = words
            .next()
            .ok_or_else(|| Problem::new(format!("`{command}` is not a command")))?;
        let mut engine = Self {
            program,
            arguments: words.collect(),
            timeout,
            process: None,
            breakdowns: 0,
        };
        engine.process = Some(engine.start()?);
        Ok(engine)
    }

    fn start(&self) -> Result<Process, Problem> {
        Process::start(&self.program, &self.arguments).map_err(|error| {
            Problem::new(format!(
                "cannot start the engine `{}`: {error}",
                self.program
            ))
        })
    }

    /// Whether it has broken down too often to go on.
    pub fn is_hopeless(&self) -> bool {
        self.breakdowns >= PATIENCE
    }

    /// Plays a scenario on the engine, and compares.
    pub fn test(&mut self, case: &Case) -> Result<Outcome, Error> {
        expect::validate(case)?;
        let ours = expect::observe(case)?;
        let script = with_ruleset!(case.game, R => script::<R>(case))?;
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let theirs = Sitting {
            process: &mut process,
            timeout: self.timeout,
        }
        .observe(case, &script);
        if matches!(theirs, Err(Stop::Breakdown(_))) {
            self.breakdowns += 1;
        } else {
            (self.process, self.breakdowns) = (Some(process), 0);
        }
        Ok(match theirs {
            Ok(theirs) => {
                let mut outcome = expect::compare(case, &theirs);
                outcome
                    .failures
                    .extend(stray_citations(case, &ours, &theirs));
                outcome
            }
            Err(stop) => Outcome {
                failures: vec![Problem::new(stop.to_string())],
                ..Outcome::default()
            },
        })
    }
}

struct Sitting<'a> {
    process: &'a mut Process,
    timeout: Duration,
}

impl Sitting<'_> {
    fn ask(&mut self, request: &impl serde::Serialize) -> Result<Reply, Stop> {
        let line = self
            .process
            .ask(crate::render::json::line(request), self.timeout)?;
        let babbled = |error: serde_json::Error| Breakdown::Babbled {
            why: error.to_string(),
            line: String::from_utf8_lossy(&line).into_owned(),
        };
        Ok(serde_json::from_slice(&line).map_err(babbled)?)
    }

    fn served(&mut self, op: &'static str, mut request: Map<String, Json>) -> Result<Reply, Stop> {
        request.shift_insert(0, "op".to_owned(), op.into());
        let reply = self.ask(&request)?;
        if reply.ok {
            Ok(reply)
        } else {
            Err(Stop::Refused(op, reply.error))
        }
    }

    fn apply(&mut self, step: &Json) -> Result<Ruling, Stop> {
        let reply = self.served("apply", Map::from_iter([("step".to_owned(), step.clone())]))?;
        reply.ruling.ok_or(Stop::Lacks("apply", "ruling"))
    }

    fn observe(&mut self, case: &Case, script: &Script) -> Result<Observed, Stop> {
        match self.ask(&script.open)? {
            Reply { ok: true, .. } => {}
            // Only `faults` says that the position was judged, and not merely unread.
            Reply { faults, .. } if !faults.is_empty() => return Ok(Observed::Unloadable(faults)),
            Reply { error, .. } => return Err(Stop::Refused("open", error)),
        }
        let (mut steps, mut positions) = (Vec::new(), HashMap::new());
        for (index, (step, written)) in script.steps.iter().zip(&case.steps).enumerate() {
            let ruling = self.apply(step)?;
            steps.push(StepReport {
                number: index + 1,
                turn: 0,
                order: None,
                note: None,
                was: Vec::new(),
                ruling,
                turns_on: Vec::new(),
            });
            if written.expected.reads_position() {
                let position = self.served("position", Map::new())?.position;
                positions.insert(index, position.ok_or(Stop::Lacks("position", "position"))?);
            }
        }
        for (rival, readings) in &script.rivals {
            let mut open = script.open.clone();
            open.insert("readings".to_owned(), readings.clone());
            if !self.ask(&open)?.ok {
                continue;
            }
            for (step, report) in script.steps.iter().zip(&mut steps) {
                let ruling = self.apply(step)?;
                if !ruling.agrees_with(&report.ruling) {
                    report.turns_on.push(Difference {
                        rival: *rival,
                        follows: false,
                        ruling,
                    });
                }
            }
        }
        let report = Report {
            game: case.game,
            title: None,
            viewer: None,
            steps,
            unloadable: Vec::new(),
            position: Json::Null,
        };
        Ok(Observed::Played { report, positions })
    }
}

/// The clauses that each ruling names: the load's, or else each step's.
fn citations(observed: &Observed) -> Vec<Vec<&str>> {
    match observed {
        Observed::Unloadable(faults) => vec![
            faults
                .iter()
                .filter_map(|fault| fault.clause.as_deref())
                .collect(),
        ],
        Observed::Played { report, .. } => {
            let rulings = report.steps.iter().map(|step| &step.ruling);
            rulings
                .map(|ruling| {
                    ruling
                        .cites
                        .iter()
                        .map(String::as_str)
                        .chain(ruling.breaks())
                        .collect()
                })
                .collect()
        }
    }
}

/// `cites` asks only that a clause be among those cited, which citing them all would satisfy. So an
/// engine may cite nothing that neither the scenario nor our own ruling names.
fn stray_citations(case: &Case, ours: &Observed, theirs: &Observed) -> Vec<Problem> {
    let places: Vec<(&Expectation, _)> = match (ours, theirs) {
        (Observed::Unloadable(_), Observed::Unloadable(_)) => vec![(&case.load, 0..0)],
        (Observed::Played { .. }, Observed::Played { .. }) => case
            .steps
            .iter()
            .map(|step| (&step.expected, step.action.span.clone()))
            .collect(),
        _ => Vec::new(),
    };
    let stray = |((expected, span), (mut allowed, mut cited)): (
        (&Expectation, _),
        (Vec<&str>, Vec<&str>),
    )| {
        allowed.extend(
            expected
                .clauses()
                .flat_map(|word| case.game.catalogue().cited(&word.text).unwrap_or_default()),
        );
        cited.retain(|clause| !allowed.contains(clause));
        cited.sort_unstable();
        cited.dedup();
        let message = format!(
            "the engine cites what has no bearing here: {}",
            crate::input::words::clip(&cited.join(", "))
        );
        (!cited.is_empty()).then(|| Problem::new(message).at(&span))
    };
    places
        .into_iter()
        .zip(citations(ours).into_iter().zip(citations(theirs)))
        .filter_map(stray)
        .collect()
}
