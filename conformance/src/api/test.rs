//! Compares rulings with what scenarios expect.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::case::expect;
use crate::corpus::{self, Coverage};
use crate::input::{Error, Problem, Source};
use crate::{Case, GameId};

/// A request to run scenarios.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Test {
    /// The scenarios; with none, the built-in corpus.
    #[serde(default)]
    pub sources: Vec<Source>,
    /// Only this game's.
    pub game: Option<GameId>,
    /// Only those that cite this clause.
    pub cites: Option<String>,
}

/// How the scenarios fared.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Scores {
    /// How many passed.
    pub passed: usize,
    /// How many failed.
    pub failed: usize,
    /// How many of those were not run, because an engine kept breaking down.
    pub skipped: usize,
    /// Why each of the others failed.
    pub failures: Vec<Failure>,
    /// What is wrong with each that could not be read.
    pub unreadable: Vec<Error>,
    /// The score for each clause that a scenario cites.
    pub clauses: Vec<ClauseScore>,
}

/// A scenario that failed.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Failure {
    /// Its name.
    pub file: String,
    /// Each expectation that does not hold.
    pub problems: Error,
}

/// How the scenarios that cite one clause fared.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ClauseScore {
    /// The game.
    pub game: GameId,
    /// The clause.
    pub clause: &'static str,
    /// How many passed.
    pub passed: usize,
    /// How many failed.
    pub failed: usize,
}

/// Gives each expectation of a scenario that an engine fails, or none if it was not run.
pub type Examiner<'a> = &'a mut dyn FnMut(&Case) -> Result<Option<Vec<Problem>>, Error>;

/// Runs scenarios with our own rules.
pub fn test(request: &Test) -> Result<Scores, Error> {
    let sources = (!request.sources.is_empty()).then(|| request.sources.iter().cloned().map(Ok));
    test_with(request, sources, None)
}

/// Runs `sources` in place of the request's, read one at a time, with another engine if one is given.
pub fn test_with(
    request: &Test,
    sources: Option<impl Iterator<Item = Result<Source, Error>>>,
    mut examiner: Option<Examiner<'_>>,
) -> Result<Scores, Error> {
    let games = games(request.game);
    if let Some(id) = &request.cites {
        let known = games.iter().map(|game| game.catalogue().cited(id));
        known.reduce(Result::or).transpose()?;
    }
    let built_in = games
        .iter()
        .filter(|_| sources.is_none())
        .flat_map(|game| corpus::of(*game));
    let built_in: Vec<_> = built_in.map(corpus::Scenario::source).collect();
    let (mut scores, mut by_clause) = (Scores::default(), HashMap::<_, [usize; 2]>::new());
    for source in built_in.into_iter().chain(sources.into_iter().flatten()) {
        let case = source.and_then(|source| Case::read(&source));
        if case
            .as_ref()
            .is_ok_and(|case| !games.contains(&case.game) || !cites(case, request.cites.as_deref()))
        {
            continue;
        }
        let tested = case.and_then(|case| match &mut examiner {
            Some(examiner) => Ok((examiner(&case)?, case)),
            None => Ok((Some(expect::test(&case)?.failures), case)),
        });
        let Ok((failures, case)) = tested.map_err(|error| scores.unreadable.push(error)) else {
            continue;
        };
        let passed = failures.as_ref().is_some_and(Vec::is_empty);
        *(if passed {
            &mut scores.passed
        } else {
            &mut scores.failed
        }) += 1;
        for clause in expect::cited(&case) {
            let [good, bad] = by_clause.entry((case.game, clause)).or_default();
            *(if passed { good } else { bad }) += 1;
        }
        match failures {
            None => scores.skipped += 1,
            Some(_) if passed => {}
            Some(problems) => scores.failures.push(Failure {
                file: case.source.name().to_owned(),
                problems: Error::new(&case.source, problems),
            }),
        }
    }
    if scores.passed + scores.failed + scores.unreadable.len() == 0 {
        return Err(Problem::new("no scenario matches, so nothing was tested").into());
    }
    for game in games {
        for clause in game.catalogue().clauses.iter().map(|clause| clause.id) {
            let score = by_clause.get(&(game, clause));
            scores
                .clauses
                .extend(score.map(|&[passed, failed]| ClauseScore {
                    game,
                    clause,
                    passed,
                    failed,
                }));
        }
    }
    Ok(scores)
}

fn games(only: Option<GameId>) -> Vec<GameId> {
    only.map_or(GameId::ALL.to_vec(), |game| vec![game])
}

fn cites(case: &Case, id: Option<&str>) -> bool {
    id.is_none_or(|id| {
        let wanted = case.game.catalogue().cited(id).unwrap_or_default();
        expect::cited(case)
            .iter()
            .any(|clause| wanted.contains(clause))
    })
}

/// A request for the count of scenarios for each clause.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cover {
    /// Only this game's.
    pub game: Option<GameId>,
}

/// Runs the corpus, and counts its scenarios for each clause.
pub fn coverage(request: &Cover) -> Result<Vec<Coverage>, Error> {
    let rows = games(request.game).into_iter().map(corpus::coverage);
    Ok(rows.collect::<Result<Vec<_>, _>>()?.concat())
}
