//! The built-in scenarios.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::Serialize;

use crate::case::Case;
use crate::case::expect;
use crate::games::GameId;
use crate::input::{Error, Problem, Source};

/// One file of the corpus, with what `build.rs` found in it, so that a search need parse none.
#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    /// Its path under `scenarios/`, which starts with its game.
    pub path: &'static str,
    /// Its title.
    pub title: &'static str,
    /// The number of its steps.
    pub steps: usize,
    /// The clauses that it expects to be cited or broken, as it writes them.
    pub cites: &'static [&'static str],
    /// The clauses whose worked dispute it is.
    pub worked: &'static [&'static str],
    /// The switches that it expects to turn on.
    pub turns_on: &'static [&'static str],
    /// The verbs of its steps.
    pub verbs: &'static [&'static str],
    /// The verbs of the steps that it does not expect to be refused.
    pub legal_verbs: &'static [&'static str],
    bytes: &'static [u8],
}

/// Every scenario, in order of path.
pub static SCENARIOS: &[Scenario] = include!(concat!(env!("OUT_DIR"), "/scenarios.rs"));

impl Scenario {
    /// Its text.
    pub fn source(&self) -> Result<Source, Error> {
        Source::decode(self.path, self.bytes)
    }

    /// Reads it.
    pub fn case(&self) -> Result<Case, Error> {
        Case::read(&self.source()?)
    }
}

/// The scenarios of one game.
pub fn of(game: GameId) -> impl Iterator<Item = &'static Scenario> {
    SCENARIOS
        .iter()
        .filter(move |scenario| scenario.path.split('/').next() == Some(game.word()))
}

/// The scenarios of one game, read.
pub fn cases(game: GameId) -> Result<Vec<Case>, Error> {
    of(game).map(Scenario::case).collect()
}

/// The worked dispute of a clause.
#[derive(Clone, Debug)]
pub struct Worked {
    /// The clause's full id.
    pub clause: &'static str,
    /// The scenario.
    pub case: Case,
    /// The number of steps up to and with the disputed one, which is the last to cite the clause.
    pub steps: usize,
    /// The other parts of the clause that was asked for.
    pub other_parts: Vec<&'static str>,
}

/// A test of whether any of some citations matches a clause: its own id, its number, or an old number.
pub fn citing(game: GameId, clause: &str) -> impl Fn(&[&str]) -> bool + use<> {
    static CITED: LazyLock<[BTreeMap<&str, Vec<&str>>; 3]> = LazyLock::new(|| {
        GameId::ALL.map(|game| {
            let ids: BTreeSet<_> = of(game)
                .flat_map(|scenario| scenario.cites.iter().chain(scenario.worked))
                .collect();
            ids.into_iter()
                .map(|id| (*id, game.catalogue().cited(id).unwrap_or_default()))
                .collect()
        })
    });
    let cited = CITED.get(game as usize).into_iter().flatten();
    let ids: Vec<_> = cited
        .filter(|(_, clauses)| clauses.contains(&clause))
        .map(|(id, _)| *id)
        .collect();
    move |citations| citations.iter().any(|id| ids.contains(id))
}

/// Whether the clause with exactly this id has a worked dispute.
pub fn has_dispute(game: GameId, clause: &str) -> bool {
    let citing = citing(game, clause);
    of(game).any(|scenario| citing(scenario.worked))
}

/// The worked dispute of a clause, or of the first of its parts that has one.
pub fn worked(game: GameId, id: &str) -> Result<Worked, Error> {
    let catalogue = game.catalogue();
    let clauses = catalogue.cited(id)?;
    let names = |word: &crate::case::Word, clause| {
        catalogue
            .cited(&word.text)
            .is_ok_and(|ids| ids.contains(&clause))
    };
    for &clause in &clauses {
        let citing = citing(game, clause);
        if let Some(scenario) = of(game).find(|scenario| citing(scenario.worked)) {
            let case = scenario.case()?;
            let last = case
                .steps
                .iter()
                .rposition(|step| step.expected.clauses().any(|word| names(word, clause)));
            return Ok(Worked {
                clause,
                case,
                steps: last.map_or(0, |index| index + 1),
                other_parts: clauses
                    .iter()
                    .copied()
                    .filter(|other| *other != clause)
                    .collect(),
            });
        }
    }
    let why = clauses
        .iter()
        .find_map(|clause| catalogue.exemption(clause));
    let problem = Problem::new(format!("{id} has no worked dispute"));
    Err(why.into_iter().fold(problem, Problem::help).into())
}

/// How well the corpus exercises one clause.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Coverage {
    /// The game.
    pub game: GameId,
    /// The clause.
    pub clause: &'static str,
    /// The files that both expect the clause and get it in a ruling.
    pub scenarios: usize,
    /// Why it needs none.
    pub exempt: Option<&'static str>,
}

/// Runs a game's scenarios, and counts them for each clause.
pub fn coverage(game: GameId) -> Result<Vec<Coverage>, Error> {
    let mut counts = BTreeMap::new();
    for case in cases(game)? {
        for clause in expect::test(&case)?.exercised {
            *counts.entry(clause).or_default() += 1;
        }
    }
    let catalogue = game.catalogue();
    let row = |clause: &crate::games::catalogue::ClauseInfo| Coverage {
        game,
        clause: clause.id,
        scenarios: counts.get(clause.id).copied().unwrap_or(0),
        exempt: catalogue.exemption(clause.id),
    };
    Ok(catalogue.clauses.iter().map(row).collect())
}
