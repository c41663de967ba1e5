//! Runs scenarios against another program that speaks the protocol.
//!
//! The engine gets plain JSON with every value spelt out, and never replays a reading itself.

use std::collections::HashMap;

use referee_case::case::ask::Ask;
use referee_case::case::expect::{self, Observed};
use referee_case::case::play::step_table;
use referee_case::case::replay::rivals;
use referee_case::case::report::{Difference, Report, Rival, StepReport};
use referee_case::case::{Expectation, FORMAT};
use referee_case::games::questions::{Answered, OtherAnswer};
use referee_case::games::ruling::{self, LoadFault, Ruling};
use referee_case::input::{Error, Problem, words};
use referee_case::{Case, Play, Ruleset, text, with_ruleset};
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

/// Sends an engine a line and gives its reply, or else says how it broke down.
pub type Peer<'a> = &'a mut dyn FnMut(String) -> Result<Vec<u8>, String>;

/// How an engine fared with a scenario.
#[derive(Debug)]
pub struct Trial {
    /// Each expectation that does not hold.
    pub failures: Vec<Problem>,
    /// Whether it stopped keeping to the protocol, and must be started again.
    pub broke_down: bool,
}

/// Plays a scenario on an engine, and compares.
pub fn test(case: &Case, peer: Peer<'_>) -> Result<Trial, Error> {
    expect::validate(case)?;
    let ours = expect::observe(case)?;
    let script = with_ruleset!(case.game, R => script::<R>(case))?;
    Ok(match Sitting(peer).observe(case, &script) {
        Ok(theirs) => {
            let mut failures = expect::compare(case, &theirs).failures;
            failures.extend(stray_citations(case, &ours, &theirs));
            Trial {
                failures,
                broke_down: false,
            }
        }
        Err(stop) => Trial {
            failures: vec![Problem::new(stop.to_string())],
            broke_down: matches!(stop, Stop::Breakdown(_) | Stop::Babbled { .. }),
        },
    })
}

/// A scenario as the engine is sent it.
struct Script {
    open: Map<String, Json>,
    steps: Vec<Json>,
    /// The request for each question.
    asks: Vec<Map<String, Json>>,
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
    answer: Option<Answered>,
}

#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error("{0}")]
    Breakdown(String),
    #[error("the engine's reply is not the protocol ({why}): `{}`", words::clip(.line))]
    Babbled { why: String, line: String },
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
    let ask = |ask: &Ask| {
        let question = R::ID.catalogue().question(&ask.question)?;
        let values = question.plainly(&ask.values);
        let request = json!({ "game": R::ID, "question": question.name, "values": values, "readings": setup.readings });
        Ok::<_, Problem>(ruling::object(&request))
    };
    let asks = case.asks.iter().map(ask).collect::<Result<_, _>>()?;
    let expected = case
        .steps
        .iter()
        .map(|step| &step.expected)
        .chain(case.asks.iter().map(|ask| &ask.expected));
    let expected = expected.flat_map(|expected| &expected.turns_on);
    let expected: Vec<_> = expected
        .filter_map(|word| R::ID.catalogue().switch(&word.text).ok())
        .map(|switch| switch.id)
        .collect();
    let rivals = rivals::<R>(setup.readings)
        .into_iter()
        .filter(|(rival, _)| expected.contains(&rival.reading));
    Ok(Script {
        open,
        asks,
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

struct Sitting<'a>(Peer<'a>);

impl Sitting<'_> {
    fn ask(&mut self, request: &impl serde::Serialize) -> Result<Reply, Stop> {
        let line = (self.0)(text::json(request) + "\n").map_err(Stop::Breakdown)?;
        let babbled = |error: serde_json::Error| Stop::Babbled {
            why: error.to_string(),
            line: String::from_utf8_lossy(&line).into_owned(),
        };
        serde_json::from_slice(&line).map_err(babbled)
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

    fn question(
        &mut self,
        request: &Map<String, Json>,
        rivals: &[(Rival, Json)],
    ) -> Result<Answered, Stop> {
        let mut put = |request| {
            let answer = self.served("question", request)?.answer;
            answer.ok_or(Stop::Lacks("question", "answer"))
        };
        let mut answered = Answered {
            turns_on: Vec::new(),
            ..put(request.clone())?
        };
        for (rival, readings) in rivals {
            let mut request = request.clone();
            request.insert("readings".to_owned(), readings.clone());
            if put(request)?.answer != answered.answer {
                let reading = rival.reading.to_owned();
                answered.turns_on.push(OtherAnswer {
                    reading,
                    ..OtherAnswer::default()
                });
            }
        }
        Ok(answered)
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
            steps.push(StepReport::new(index, ruling));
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
        let mut report = Box::new(Report::new(case.game, steps));
        for request in &script.asks {
            report.answers.push(self.question(request, &script.rivals)?);
        }
        Ok(Observed::Played {
            report,
            positions,
            warnings: None,
            changed: Vec::new(),
        })
    }
}

/// The clauses that each ruling names: the load's, or else each step's and then each question's.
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
                .chain(
                    report
                        .answers
                        .iter()
                        .map(|answered| answered.cites.iter().map(String::as_str).collect()),
                )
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
            .chain(
                case.asks
                    .iter()
                    .map(|ask| (&ask.expected, ask.values.span.clone())),
            )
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
            words::clip(&cited.join(", "))
        );
        (!cited.is_empty()).then(|| Problem::new(message).at(&span))
    };
    places
        .into_iter()
        .zip(citations(ours).into_iter().zip(citations(theirs)))
        .filter_map(stray)
        .collect()
}
