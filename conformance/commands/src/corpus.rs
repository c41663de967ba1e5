//! The scenarios that come with the command.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use referee_case::case::Case;
use referee_case::case::expect;
use referee_case::games::GameId;
use referee_case::input::{Error, Problem, Source};
use schemars::JsonSchema;
use serde::Serialize;

use crate::search::Index;

/// One file of the corpus, with what was found in it at build time, so that a search need parse none.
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
    /// The questions that it asks.
    pub questions: &'static [&'static str],
    /// The file.
    pub bytes: &'static [u8],
}

/// Every scenario, with the indexes that are made when they are first wanted.
pub struct Corpus {
    /// The scenarios, in order of path.
    pub scenarios: &'static [Scenario],
    /// For each game, the clauses that each citation matches.
    cited: OnceLock<[BTreeMap<&'static str, Vec<&'static str>>; 3]>,
    pub(crate) indexes: [OnceLock<Index>; 3],
}

impl Scenario {
    /// Whether it has a position to open, and not only questions.
    pub fn is_dispute(&self) -> bool {
        self.steps > 0 || self.questions.is_empty()
    }

    /// Its text.
    pub fn source(&self) -> Result<Source, Error> {
        Source::decode(self.path, self.bytes)
    }

    /// Reads it.
    pub fn case(&self) -> Result<Case, Error> {
        Case::read(&self.source()?)
    }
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

impl Corpus {
    /// A corpus of these scenarios.
    pub const fn new(scenarios: &'static [Scenario]) -> Self {
        Self {
            scenarios,
            cited: OnceLock::new(),
            indexes: [const { OnceLock::new() }; 3],
        }
    }

    /// The scenarios of one game.
    pub fn of(&self, game: GameId) -> impl Iterator<Item = &'static Scenario> + use<> {
        self.scenarios
            .iter()
            .filter(move |scenario| scenario.path.split('/').next() == Some(game.word()))
    }

    /// The scenarios of one game, read.
    pub fn cases(&self, game: GameId) -> Result<Vec<Case>, Error> {
        self.of(game).map(Scenario::case).collect()
    }

    /// A test of whether any of some citations matches a clause: its own id, its number, or an old number.
    pub fn citing(&self, game: GameId, clause: &str) -> impl Fn(&[&str]) -> bool + use<> {
        let cited = self.cited.get_or_init(|| {
            GameId::ALL.map(|game| {
                let ids: BTreeSet<_> = self
                    .of(game)
                    .flat_map(|scenario| scenario.cites.iter().chain(scenario.worked))
                    .collect();
                ids.into_iter()
                    .map(|id| (*id, game.catalogue().cited(id).unwrap_or_default()))
                    .collect()
            })
        });
        let cited = cited.get(game as usize).into_iter().flatten();
        let ids: Vec<_> = cited
            .filter(|(_, clauses)| clauses.contains(&clause))
            .map(|(id, _)| *id)
            .collect();
        move |citations| citations.iter().any(|id| ids.contains(id))
    }

    /// Whether the clause with exactly this id has a worked dispute.
    pub fn has_dispute(&self, game: GameId, clause: &str) -> bool {
        let citing = self.citing(game, clause);
        self.of(game).any(|scenario| citing(scenario.worked))
    }

    /// The worked dispute of a clause, or of the first of its parts that has one.
    pub fn worked(&self, game: GameId, id: &str) -> Result<Worked, Error> {
        let catalogue = game.catalogue();
        let clauses = catalogue.cited(id)?;
        let names = |word: &referee_case::case::Word, clause| {
            catalogue
                .cited(&word.text)
                .is_ok_and(|ids| ids.contains(&clause))
        };
        for &clause in &clauses {
            let citing = self.citing(game, clause);
            if let Some(scenario) = self.of(game).find(|scenario| citing(scenario.worked)) {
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

    /// Runs a game's scenarios, and counts them for each clause.
    pub fn coverage(&self, game: GameId) -> Result<Vec<Coverage>, Error> {
        let mut counts = BTreeMap::new();
        for case in self.cases(game)? {
            for clause in expect::test(&case)?.exercised {
                *counts.entry(clause).or_default() += 1;
            }
        }
        let catalogue = game.catalogue();
        let row = |clause: &referee_case::games::catalogue::ClauseInfo| Coverage {
            game,
            clause: clause.id,
            scenarios: counts.get(clause.id).copied().unwrap_or(0),
            exempt: catalogue.exemption(clause.id),
        };
        Ok(catalogue.clauses.iter().map(row).collect())
    }
}
