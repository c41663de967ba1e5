//! Finds a clause from a question in players' words.

mod rank;
mod stems;

use std::collections::BTreeMap;

use referee_case::GameId;
use referee_case::games::catalogue::ClauseInfo;
use referee_case::games::questions::Question;
use serde::Deserialize;

use crate::corpus::{Corpus, Scenario};

pub(crate) use rank::Index;
use rank::{Entry, Hit};

/// The most answers that are worth reading, and the least share of the best score that one has.
const MOST: usize = 12;
const LEAST_SHARE: f32 = 0.3;
/// The same for the questions that give a figure.
const MOST_QUESTIONS: usize = 3;
const QUESTION_SHARE: f32 = 0.8;
/// The most clauses to give when none answers.
const MOST_NEAREST: usize = 3;
/// Set so that about one in thirty of the questions that a sheet does answer is turned away.
const COVERED: f32 = 0.69;
/// A clause with this share of a question speaks to all of it.
const WHOLE: f32 = 0.9;
/// A question is rarely longer, and the time taken grows with it.
const MOST_WORDS: usize = 60;

/// What each kind of line counts for.
const PHRASE: f32 = 1.0;
const SUMMARY: f32 = 1.5;
const TOPIC: f32 = 0.7;
const ASIDE: f32 = 0.3;
/// A scenario's title is shared among the clauses that it cites.
const TITLE: f32 = 0.4;

/// What is said first of a question that no clause answers.
pub const SILENT: &str = "The sheet seems to be silent on this, so the rulebook stands.";

/// What players say, for one game.
#[derive(Debug, Default, Deserialize)]
struct Glossary {
    /// Sets of words for the same thing.
    alike: Vec<String>,
    /// What is asked of each clause, between semicolons.
    clauses: BTreeMap<String, String>,
    /// The same for each part of the game that the sheet leaves to the rulebook.
    silent: BTreeMap<String, String>,
}

/// A clause that answers a question.
#[derive(Clone, Debug)]
pub struct Answer {
    pub game: GameId,
    pub clause: &'static ClauseInfo,
    /// The scenarios that cite it, the nearest to the question first.
    pub cases: Vec<&'static Scenario>,
}

/// What a search finds.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// Whether a sheet seems to answer. If not, the clauses are only the nearest.
    pub covered: bool,
    /// The questions that give the figure, best first.
    pub questions: Vec<(GameId, &'static Question)>,
    /// The clauses, best first. Those that it numbers lead.
    pub clauses: Vec<Answer>,
}

/// Searches some games' sheets.
pub fn search(corpus: &Corpus, games: &[GameId], question: &str) -> Results {
    let question = question.to_lowercase();
    let name = |game: &GameId| game.catalogue().name.to_lowercase();
    let named = games.iter().find(|game| question.contains(&name(game)));
    // An Armada is also a fleet, so its own search keeps the word.
    let (games, question) = match named.filter(|_| games.len() > 1) {
        Some(game) if question.trim() != name(game) => {
            (vec![*game], question.replace(&name(game), ""))
        }
        Some(game) => (vec![*game], question),
        None => (games.to_vec(), question),
    };
    let (mut hits, mut asked, mut silent) = (Vec::new(), Vec::new(), Vec::new());
    for game in games {
        let catalogue = game.catalogue();
        let mut clauses = self::hits(corpus, game, &question);
        let mut questions = clauses.split_off(catalogue.clauses.len());
        let left = questions.split_off(catalogue.questions.len());
        silent.extend(left.into_iter().map(|hit| (game, hit)));
        for (question, own) in catalogue.questions.iter().zip(questions) {
            let cited = clauses.iter().zip(&catalogue.clauses);
            let cited = cited.filter(|(_, clause)| question.clauses.contains(&clause.id));
            let score = cited.map(|(hit, _)| hit.score).fold(own.score, f32::max);
            asked.push((score, own.score, game, question));
        }
        hits.extend(
            clauses
                .into_iter()
                .filter(|hit| hit.score > 0.0)
                .map(|hit| (game, hit)),
        );
    }
    hits.sort_by(|(_, a), (_, b)| b.score.total_cmp(&a.score));
    let covered = hits.first().is_some_and(|(game, best)| {
        // What one sheet leaves to its rulebook, another may answer in so many words.
        let rivals = silent
            .iter()
            .filter(|(each, _)| each == game || best.share < WHOLE);
        is_covered(
            best,
            rivals
                .map(|(_, hit)| hit)
                .max_by(|a, b| a.score.total_cmp(&b.score)),
        )
    });
    let top = hits.first().map_or(0.0, |(_, hit)| hit.score);
    asked.retain(|(score, ..)| covered && *score >= top * QUESTION_SHARE);
    // Several questions can share a clause, and then their own words tell them apart.
    asked.sort_by(|a, b| {
        (b.0 + b.1)
            .total_cmp(&(a.0 + a.1))
            .then(b.1.total_cmp(&a.1))
    });
    let best = hits
        .iter()
        .map(|(_, hit)| hit.score)
        .find(|score| score.is_finite());
    hits.retain(|(_, hit)| hit.score >= best.unwrap_or(0.0) * LEAST_SHARE);
    hits.truncate(if covered { MOST } else { MOST_NEAREST });
    Results {
        covered,
        questions: Vec::from_iter(
            asked
                .into_iter()
                .take(MOST_QUESTIONS)
                .map(|(.., game, question)| (game, question)),
        ),
        clauses: hits
            .into_iter()
            .filter_map(|hit| answer(corpus, hit))
            .collect(),
    }
}

/// Whether the best clause answers, and does not merely share a word. The less of the question it
/// speaks to, the further it must lead the best of what the sheet leaves to the rulebook.
fn is_covered(clause: &Hit, silent: Option<&Hit>) -> bool {
    let lead = (clause.score + 1.0) / (silent.map_or(0.0, |hit| hit.score) + 1.0);
    lead.ln() + clause.share >= COVERED
}

/// A hit for each clause, then for each question, then for each thing that the sheet is silent on.
fn hits(corpus: &Corpus, game: GameId, question: &str) -> Vec<Hit> {
    let catalogue = game.catalogue();
    let tokens = question.split_whitespace();
    let tokens = tokens.map(|token| token.trim_matches(|c: char| !c.is_alphanumeric()));
    let is_id = |token: &&str| {
        let is_number = token.starts_with(|c: char| c.is_ascii_digit()) && token.contains('.');
        is_number || token.contains('/') && !catalogue.resolve(token).is_empty()
    };
    let (ids, words): (Vec<_>, Vec<_>) = tokens.take(MOST_WORDS).partition(is_id);
    let cited: Vec<_> = ids.iter().flat_map(|id| catalogue.resolve(id)).collect();

    let index = corpus.indexes.get(game as usize);
    let index = index.map(|each| each.get_or_init(|| self::index(corpus, game)));
    let mut hits = index.map_or_else(Vec::new, |index| index.search(&words.join(" ")));
    for (hit, clause) in hits.iter_mut().zip(&catalogue.clauses) {
        if cited.iter().any(|(id, _)| *id == clause.id) {
            hit.score = f32::INFINITY;
        }
    }
    hits
}

fn answer(corpus: &Corpus, (game, hit): (GameId, Hit)) -> Option<Answer> {
    let clause = game.catalogue().clauses.get(hit.entry)?;
    // An entry's first lines are its scenarios' titles.
    let mut cases: Vec<_> = cases(corpus, game, clause).zip(hit.lines).collect();
    cases.sort_by(|(a, x), (b, y)| y.total_cmp(x).then(a.steps.cmp(&b.steps)));
    Some(Answer {
        game,
        clause,
        cases: cases.into_iter().map(|(case, _)| case).collect(),
    })
}

fn cases(
    corpus: &Corpus,
    game: GameId,
    clause: &ClauseInfo,
) -> impl Iterator<Item = &'static Scenario> + use<> {
    let citing = corpus.citing(game, clause.id);
    corpus
        .of(game)
        .filter(move |scenario| scenario.is_dispute() && citing(scenario.cites))
}

fn index(corpus: &Corpus, game: GameId) -> Index {
    let text = match game {
        GameId::Armada => include_str!("../../glossary/armada.toml"),
        GameId::Colony => include_str!("../../glossary/colony.toml"),
        GameId::Main => include_str!("../../glossary/main.toml"),
    };
    // The tests read each glossary strictly.
    let glossary: Glossary = toml::from_str(text).unwrap_or_default();
    let catalogue = game.catalogue();
    let entry = |clause: &ClauseInfo| {
        let titles =
            cases(corpus, game, clause).map(|case| (case.title, TITLE / case.cites.len() as f32));
        let mut lines: Entry<'_> = titles.collect();
        lines.extend([(clause.summary, SUMMARY), (clause.topic, TOPIC)]);
        let name = clause.id.split_once('/').map(|(_, name)| name);
        lines.extend(name.map(|name| (name, PHRASE)));
        let switches = catalogue.switches_on(clause.id).map(|each| each.question);
        let asides = switches.chain(clause.reading).chain(clause.given);
        lines.extend(asides.map(|text| (text, ASIDE)));
        let phrases = glossary.clauses.get(clause.id).into_iter();
        lines.extend(phrases.flat_map(|all| all.split(';').map(|text| (text, PHRASE))));
        lines
    };
    let mut entries: Vec<_> = catalogue.clauses.iter().map(entry).collect();
    entries.extend(
        catalogue
            .questions
            .iter()
            .map(|each| vec![(each.about, SUMMARY), (each.name, PHRASE)]),
    );
    let phrases = glossary.silent.values().map(|all| all.split(';'));
    entries.extend(phrases.map(|all| Vec::from_iter(all.map(|text| (text, PHRASE)))));
    Index::new(&entries, &glossary.alike)
}
