//! The built-in scenarios.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::case::Case;
use crate::case::expect;
use crate::games::GameId;
use crate::input::{Error, Problem, Source};
use crate::render::and_list;

/// One file of the corpus.
#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    /// Its path under `scenarios/`, which starts with its game.
    pub path: &'static str,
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

impl Worked {
    /// A sentence that names the other parts, if there are any.
    pub fn see_also(&self) -> Option<String> {
        (!self.other_parts.is_empty()).then(|| {
            format!(
                "This is {}. The same number also has {}.",
                self.clause,
                and_list(&self.other_parts)
            )
        })
    }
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
    // Most files are no clause's worked dispute, and need not be parsed.
    let marked =
        of(game).filter(|scenario| scenario.bytes.windows(6).any(|word| word == b"worked"));
    let cases: Vec<_> = marked.map(Scenario::case).collect::<Result<_, _>>()?;
    for &clause in &clauses {
        if let Some(case) = cases
            .iter()
            .find(|case| case.worked.iter().any(|word| names(word, clause)))
        {
            let last = case
                .steps
                .iter()
                .rposition(|step| step.expected.clauses().any(|word| names(word, clause)));
            return Ok(Worked {
                clause,
                case: case.clone(),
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
#[derive(Clone, Debug, Serialize)]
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
