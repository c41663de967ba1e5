//! Compares rulings with what scenarios expect.

use std::collections::HashMap;

use referee_case::case::expect;
use referee_case::input::{Error, Problem, Source};
use referee_case::text::page::Page;
use referee_case::text::{Ink, counted, safe};
use referee_case::{Case, GameId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::corpus::{Corpus, Scenario};
use crate::{Command, Context};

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
impl Command for Test {
    type Answer = Scores;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let sources = (!self.sources.is_empty()).then(|| self.sources.iter().cloned().map(Ok));
        test_with(context.corpus, self, sources, None)
    }
}

/// Runs `sources` in place of the request's, read one at a time, with another engine if one is given.
pub fn test_with(
    corpus: &Corpus,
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
        .flat_map(|game| corpus.of(*game));
    let built_in: Vec<_> = built_in.map(Scenario::source).collect();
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

pub(super) fn games(only: Option<GameId>) -> Vec<GameId> {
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

/// Each failure, then the score of each clause if that is wanted, then the totals.
pub fn text(scores: &Scores, by_clause: bool, ink: Ink) -> String {
    let failures = scores.failures.iter();
    let failures = failures.map(|failure| {
        format!(
            "FAILED {}\n{}\n\n",
            safe(&failure.file),
            failure.problems.render(ink)
        )
    });
    let mut page = Page::new(None, ink);
    for ClauseScore {
        game,
        clause,
        passed,
        failed,
    } in scores.clauses.iter().filter(|_| by_clause)
    {
        let mark = if *failed == 0 { "pass" } else { "FAIL" };
        page.line(
            0,
            &format!("{mark}  {game} {clause}: {passed} of {}", passed + failed),
        );
    }
    page.gap();
    if scores.skipped > 0 {
        let skipped = counted(scores.skipped, "scenario");
        page.line(
            0,
            &format!("The engine kept breaking down, so {skipped} failed without being run."),
        );
    }
    let lost = (!scores.unreadable.is_empty())
        .then(|| format!(", {} unreadable", scores.unreadable.len()));
    page.line(
        0,
        &format!(
            "{} passed, {} failed{}",
            scores.passed,
            scores.failed,
            lost.unwrap_or_default()
        ),
    );
    failures.collect::<String>() + &page.finish()
}
