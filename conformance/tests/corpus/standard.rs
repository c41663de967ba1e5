//! What the corpus itself must satisfy.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use conformance::CORPUS;
use referee_case::case::Expectation;
use referee_case::case::expect::{self, Observed};
use referee_case::games::catalogue::ClauseInfo;
use referee_case::games::ruling::{BasisKind, Verdict};
use referee_case::input::{Error, Node, Value};
use referee_case::{Case, GameId};
use referee_commands::corpus::Scenario;

use crate::{Played, stem};

pub type Standard = fn(GameId, &[&Played]) -> Result<Vec<String>, Error>;

pub const STANDARDS: [(&str, Standard); 10] = [
    ("every-question-has-a-scenario", questions_are_covered),
    (
        "every-clause-has-two-scenarios-or-an-exemption",
        clauses_are_covered,
    ),
    (
        "every-clause-has-one-worked-dispute",
        worked_disputes_are_unique,
    ),
    ("every-option-decides-a-ruling", options_are_covered),
    (
        "every-disputed-step-states-its-outcome",
        outcomes_are_stated,
    ),
    ("every-refusal-states-its-reasons", refusals_are_exact),
    (
        "every-reading-decides-a-ruling-or-says-it-cannot",
        readings_are_reported,
    ),
    ("the-index-agrees-with-the-files", index_is_true),
    ("no-scenario-is-a-copy", scenarios_are_distinct),
    ("no-snapshot-is-left-over", snapshots_have_scenarios),
];

fn clauses_are_covered(game: GameId, _: &[&Played]) -> Result<Vec<String>, Error> {
    let fault = |row: referee_commands::corpus::Coverage| {
        let is_rule = game
            .catalogue()
            .clause(row.clause)
            .is_some_and(|clause| clause.kind == "rule");
        match (row.scenarios, row.exempt) {
            (..2, None) => Some(format!(
                "{} has neither two scenarios nor an exemption",
                row.clause
            )),
            (1.., Some(_)) => Some(format!(
                "{} has a scenario, so it needs no exemption",
                row.clause
            )),
            (_, Some(_)) if is_rule => {
                Some(format!("{} is a rule, and cannot be exempt", row.clause))
            }
            _ => None,
        }
    };
    Ok(CORPUS
        .coverage(game)?
        .into_iter()
        .filter_map(fault)
        .collect())
}

fn worked_disputes_are_unique(game: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let catalogue = game.catalogue();
    let mut faults = Vec::new();
    for clause in catalogue
        .clauses
        .iter()
        .filter(|clause| catalogue.exemption(clause.id).is_none())
    {
        let marked: Vec<_> = cases
            .iter()
            .map(|played| &played.case)
            .filter(|case| case.worked.iter().any(|word| word.text == clause.id))
            .collect();
        match marked[..] {
            [case] if expect::cited(case).contains(clause.id) && case.load.is_empty() => {}
            [case] => faults.push(format!(
                "no step of {} cites {}",
                case.source.name(),
                clause.id
            )),
            _ => faults.push(format!(
                "{} has {} worked disputes",
                clause.id,
                marked.len()
            )),
        }
    }
    Ok(faults)
}

fn options_are_covered(game: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let switches = game.catalogue().switches.iter();
    let mut missing: BTreeSet<_> = switches
        .flat_map(|switch| {
            switch
                .options
                .iter()
                .map(|(option, _)| (switch.id, *option))
        })
        .collect();
    for Played { case, observed } in cases {
        let Observed::Played { report, .. } = observed else {
            continue;
        };
        for (step, got) in case.steps.iter().zip(&report.steps) {
            for rival in got.turns_on.iter().map(|other| other.rival) {
                if step
                    .expected
                    .turns_on
                    .iter()
                    .any(|word| word.text == rival.reading)
                {
                    missing.remove(&(rival.reading, rival.chosen));
                }
            }
        }
    }
    Ok(missing
        .iter()
        .map(|(switch, option)| format!("no step under {switch} = {option} expects to turn on it"))
        .collect())
}

fn readings_are_reported(game: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let (mut expected, mut reported) = (BTreeSet::new(), BTreeSet::new());
    for Played { case, observed } in cases {
        let Observed::Played { report, .. } = observed else {
            continue;
        };
        for (step, got) in case.steps.iter().zip(&report.steps) {
            let readings = got
                .ruling
                .rests_on
                .iter()
                .flatten()
                .filter(|basis| basis.kind == BasisKind::Reading);
            for basis in readings {
                expected.extend(
                    step.expected
                        .rests_on
                        .is_some()
                        .then(|| basis.clause.clone()),
                );
                reported.insert(basis.clause.clone());
            }
        }
    }
    let fault = |clause: &ClauseInfo| match clause.reading_decides {
        true if !expected.contains(clause.id) => Some(format!(
            "no step expects to rest on the reading of {}",
            clause.id
        )),
        false if reported.contains(clause.id) => Some(format!(
            "{} has no reading that decides, and a ruling rests on one",
            clause.id
        )),
        _ => None,
    };
    Ok(game.catalogue().clauses.iter().filter_map(fault).collect())
}

/// `build.rs` reads only the plain spelling.
fn index_is_true(game: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let agrees = |(scenario, case): &(&Scenario, &Case)| {
        let cited = scenario
            .cites
            .iter()
            .flat_map(|id| game.catalogue().cited(id).unwrap_or_default());
        let switches = case.steps.iter().flat_map(|step| &step.expected.turns_on);
        let verbs = case.steps.iter().flat_map(|step| step.action.entries());
        (Some(scenario.title), scenario.steps) == (case.title.as_deref(), case.steps.len())
            && cited.collect::<BTreeSet<_>>() == expect::cited(case)
            && BTreeSet::from_iter(case.worked.iter().map(|word| &*word.text))
                .iter()
                .eq(scenario.worked)
            && BTreeSet::from_iter(switches.map(|word| &*word.text))
                .iter()
                .eq(scenario.turns_on)
            && BTreeSet::from_iter(verbs.map(|verb| &*verb.key))
                .iter()
                .eq(scenario.verbs)
    };
    let wrong = CORPUS
        .of(game)
        .zip(cases.iter().map(|played| &played.case))
        .filter(|pair| !agrees(pair));
    Ok(wrong
        .map(|(scenario, _)| {
            format!(
                "{} must use the plain spelling, with clause ids in quotes",
                scenario.path
            )
        })
        .collect())
}

fn refusals_are_exact(game: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let mut faults = Vec::new();
    for Played { case, observed } in cases {
        let name = case.source.name();
        if case.game != game || case.title.is_none() {
            faults.push(format!("{name} needs a title, and the folder of its game"));
        }
        let Observed::Played {
            report, warnings, ..
        } = observed
        else {
            faults.extend(
                case.load
                    .faults
                    .is_none()
                    .then(|| format!("{name} does not load, and lacks `faults`")),
            );
            continue;
        };
        if case.warns.is_none()
            && warnings
                .as_ref()
                .is_some_and(|warnings| !warnings.is_empty())
        {
            faults.push(format!("{name} loads with a warning, and lacks `warns`"));
        }
        for (step, got) in case.steps.iter().zip(&report.steps) {
            let lacks = match got.ruling.verdict {
                Verdict::Legal => continue,
                _ if step.expected.verdict.is_none() => "expect",
                Verdict::Illegal if step.expected.breaks.is_none() => "breaks",
                Verdict::Undecided if step.expected.needs.is_none() => "needs",
                Verdict::Invalid if step.expected.faults.is_none() => "faults",
                _ => continue,
            };
            faults.push(format!(
                "{name}: step {} is {} and lacks `{lacks}`",
                got.number, got.ruling.verdict
            ));
        }
    }
    Ok(faults)
}

/// A scenario is about its last step, and about the last legal one that cites a clause.
fn outcomes_are_stated(_: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let mut faults = Vec::new();
    for Played { case, .. } in cases {
        let steps = Vec::from_iter(case.steps.iter().map(|step| &step.expected).zip(1..));
        let is_legal = |step: &Expectation| step.verdict.is_none_or(|it| it == Verdict::Legal);
        let last = steps.last().filter(|(step, _)| is_legal(step));
        let citing = steps
            .iter()
            .rfind(|(step, _)| is_legal(step) && !step.cites.is_empty());
        for (step, number) in last.into_iter().chain(citing) {
            let has_effects = step.effects.iter().flatten().next().is_some();
            let has_values = step.after.iter().flat_map(Node::entries).next().is_some();
            if !has_effects && !has_values && step.absent.is_empty() {
                let name = case.source.name();
                faults.push(format!("{name}: step {number} lacks `effects` or `after`"));
            }
        }
    }
    faults.dedup();
    Ok(faults)
}

fn questions_are_covered(game: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let asks = cases.iter().flat_map(|played| &played.case.asks);
    let stated = asks.filter(|ask| ask.expected.after.is_some() && !ask.expected.cites.is_empty());
    let asked = BTreeSet::from_iter(stated.map(|ask| &*ask.question));
    let names = game
        .catalogue()
        .questions
        .iter()
        .map(|question| question.name);
    let fault = |name| format!("no `[[ask]]` of {name} states `answer` and `cites`");
    Ok(names
        .filter(|name| !asked.contains(name))
        .map(fault)
        .collect())
}

/// A tree with its numbers left out.
fn shape(node: &Node) -> String {
    match &node.value {
        Value::Number(_) => "#".to_owned(),
        Value::List(items) => format!(
            "[{}]",
            items.iter().map(shape).collect::<Vec<_>>().join(",")
        ),
        Value::Table(entries) => entries
            .iter()
            .map(|entry| format!("{}=({})", entry.key, shape(&entry.node)))
            .collect(),
        _ => node.text().unwrap_or_default().to_owned(),
    }
}

fn scenarios_are_distinct(_: GameId, cases: &[&Played]) -> Result<Vec<String>, Error> {
    let (mut seen, mut faults) = (BTreeMap::new(), Vec::new());
    for Played { case, .. } in cases {
        let steps = case.steps.iter().map(|step| {
            let effects: Vec<_> = step
                .expected
                .effects
                .iter()
                .flatten()
                .chain(&step.expected.cites)
                .map(|word| &word.text)
                .collect();
            format!(
                "{}{:?}{effects:?}",
                shape(&step.action),
                step.expected.verdict
            )
        });
        let body = format!(
            "{}{:?}{:?}{}",
            shape(&case.setup),
            Vec::from_iter(
                case.asks
                    .iter()
                    .map(|ask| (&ask.question, shape(&ask.values)))
            ),
            case.load.verdict,
            steps.collect::<String>()
        );
        for (what, key) in [
            ("title", case.title.clone().unwrap_or_default()),
            ("dispute, numbers aside,", body),
        ] {
            if let Some(other) = seen.insert(key, case.source.name()) {
                faults.push(format!(
                    "{} has the same {what} as {other}",
                    case.source.name()
                ));
            }
        }
    }
    Ok(faults)
}

fn snapshots_have_scenarios(game: GameId, _: &[&Played]) -> Result<Vec<String>, Error> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let wanted: BTreeSet<_> = CORPUS
        .of(game)
        .map(|scenario| root.join(format!("{}.snap", stem(scenario))))
        .collect();
    let entries = |folder: &Path| {
        std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
    };
    let snapshots = entries(&root.join(game.word())).flat_map(|topic| entries(&topic));
    let left = snapshots
        .filter(|path| path.extension().is_some_and(|e| e == "snap") && !wanted.contains(path));
    Ok(left
        .map(|path| format!("{} has no scenario", path.display()))
        .collect())
}
