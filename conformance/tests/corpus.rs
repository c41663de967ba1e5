//! The corpus as tests.
//!
//! - `GAME::CLAUSE::title` runs a scenario, once under each clause that it cites.
//! - `snapshot::GAME/TOPIC/FILE` compares its text ruling with the accepted one.
//! - `standard::GAME/…` holds the corpus itself to its standard.

#[path = "corpus/citation.rs"]
mod citation;
#[path = "corpus/standard.rs"]
mod standard;

use std::collections::{BTreeSet, HashMap};
use std::process::ExitCode;
use std::sync::{LazyLock, OnceLock};

use citation::Selection;
use conformance::CORPUS;
use libtest_mimic::{Arguments, Failed, Trial};
use referee_case::case::expect::{self, Observed};
use referee_case::input::{Error, Problem};
use referee_case::text::Ink;
use referee_case::{Case, GameId};
use referee_commands::Notices;
use referee_commands::corpus::Scenario;
use referee_commands::render::rulings;
use referee_commands::render::supply::Supply;

fn main() -> ExitCode {
    // A mutation run needs only the first snapshot that differs.
    if std::env::var_os("CORPUS_FAIL_FAST").is_some() {
        std::panic::set_hook(Box::new(|failure| {
            eprintln!("{failure}");
            std::process::exit(101);
        }));
    }
    let (mut arguments, mut trials) = (Arguments::from_args(), trials());
    let filter = arguments.filter.as_deref().filter(|_| !arguments.exact);
    match filter.and_then(|filter| citation::select(filter, &trials)) {
        None => {}
        Some(Ok(Selection::Tests(selected))) => {
            let mut selected = selected.into_iter();
            trials.retain(|_| selected.next() == Some(true));
            arguments.filter = None;
        }
        Some(Ok(Selection::Exempt(why))) => eprintln!("That clause needs no scenario: {why}"),
        Some(Err(error)) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for scenario in CORPUS.scenarios {
        trials.push(Trial::test(format!("snapshot::{}", stem(scenario)), || {
            snapshot(scenario)
        }));
    }
    for game in GameId::ALL {
        trials.extend(
            CORPUS
                .of(game)
                .flat_map(|scenario| by_clause(game, scenario)),
        );
        for (name, standard) in standard::STANDARDS {
            trials.push(Trial::test(format!("standard::{game}/{name}"), move || {
                let played: Result<Vec<_>, _> = CORPUS.of(game).map(played).collect();
                let faults = standard(game, &played?)?;
                if faults.is_empty() {
                    Ok(())
                } else {
                    Err(faults.join("\n").into())
                }
            }));
        }
    }
    trials.push(Trial::test("a-citation-selects-its-scenarios", || {
        citation::test(&self::trials())
    }));
    trials
}

/// A scenario, and what the rules made of it.
struct Played {
    case: Case,
    observed: Observed,
}

/// Plays a scenario once, however many tests look at it.
fn played(scenario: &Scenario) -> Result<&'static Played, Error> {
    static ALL: LazyLock<HashMap<&str, OnceLock<Result<Played, Error>>>> = LazyLock::new(|| {
        let paths = CORPUS.scenarios.iter().map(|scenario| scenario.path);
        paths.map(|path| (path, OnceLock::new())).collect()
    });
    let play = || {
        let case = scenario.case()?;
        expect::validate(&case)?;
        let observed = expect::observe(&case)?;
        Ok(Played { case, observed })
    };
    let once = ALL
        .get(scenario.path)
        .ok_or_else(|| Problem::new("no such scenario"))?;
    once.get_or_init(play).as_ref().map_err(Error::clone)
}

fn stem(scenario: &Scenario) -> &str {
    scenario
        .path
        .rsplit_once('.')
        .map_or(scenario.path, |(stem, _)| stem)
}

/// A test for each clause that the scenario cites.
fn by_clause(game: GameId, scenario: &'static Scenario) -> Vec<Trial> {
    let title = scenario.title.to_lowercase().replace('\'', "");
    let words: Vec<_> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let cited = scenario.cites.iter().map(|id| game.catalogue().cited(id));
    let mut clauses = BTreeSet::from_iter(cited.flatten().flatten());
    if clauses.is_empty() {
        clauses.insert("no-clause");
    }
    let trial = |clause| {
        let name = format!("{game}::{clause}::{}", words.join("-"));
        Trial::test(name, move || holds(scenario, clause))
    };
    clauses.into_iter().map(trial).collect()
}

/// A failure gives the clause, the file, what was expected, and the rulings that were made.
fn holds(scenario: &Scenario, clause: &str) -> Result<(), Failed> {
    let Played { case, observed } = played(scenario)?;
    let failures = expect::compare(case, observed).failures;
    if failures.is_empty() {
        return Ok(());
    }
    let catalogue = case.game.catalogue();
    let summary = catalogue.clause(clause).map_or("", |clause| clause.summary);
    Err(format!(
        "{} {clause}: {summary}\nconformance/scenarios/{}\n\n{}\n\nThe rulings now:\n{}",
        catalogue.name,
        scenario.path,
        Error::new(&case.source, failures),
        ruled(observed)
    )
    .into())
}

fn ruled(observed: &Observed) -> String {
    match observed {
        Observed::Played {
            report, warnings, ..
        } => {
            let notices = Notices {
                warnings: warnings.clone().unwrap_or_default(),
                ..Notices::default()
            };
            let hint = |need: &_, step| Supply::File("FILE").hint(need, step);
            rulings::report(report, &hint, Ink::Plain) + &rulings::notices(&notices, Ink::Plain)
        }
        Observed::Unloadable(faults) => faults
            .iter()
            .map(|fault| format!("Does not load, at {}: {fault}.\n", fault.key))
            .collect(),
    }
}

fn snapshot(scenario: &Scenario) -> Result<(), Failed> {
    let text = ruled(&played(scenario)?.observed);
    let (folder, name) = stem(scenario)
        .rsplit_once('/')
        .ok_or("a scenario belongs in GAME/TOPIC/")?;
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("snapshots/{folder}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
    Ok(())
}
