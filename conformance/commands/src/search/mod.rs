//! Finds a clause from a question in players' words.

mod rank;
mod stems;

use std::collections::BTreeMap;

use referee_case::GameId;
use referee_case::games::catalogue::ClauseInfo;
use serde::Deserialize;

use crate::corpus::{Corpus, Scenario};

pub(crate) use rank::Index;
use rank::{Entry, Hit};

/// The most answers that are worth reading, and the least share of the best score that one has.
const MOST: usize = 12;
const LEAST_SHARE: f32 = 0.3;
/// A question is rarely longer, and the time taken grows with it.
const MOST_WORDS: usize = 60;

/// What each kind of line counts for.
const PHRASE: f32 = 1.0;
const SUMMARY: f32 = 1.5;
const TOPIC: f32 = 0.7;
const ASIDE: f32 = 0.3;
/// A scenario's title is shared among the clauses that it cites.
const TITLE: f32 = 0.4;

/// What players say, for one game.
#[derive(Debug, Default, Deserialize)]
struct Glossary {
    /// Sets of words for the same thing.
    alike: Vec<String>,
    /// What is asked of each clause, between semicolons.
    clauses: BTreeMap<String, String>,
}

/// A clause that answers a question.
#[derive(Clone, Debug)]
pub struct Answer {
    pub game: GameId,
    pub clause: &'static ClauseInfo,
    /// The scenarios that cite it, the nearest to the question first.
    pub cases: Vec<&'static Scenario>,
}

/// The clauses of some games that answer a question, best first. Those that it numbers lead.
pub fn answers(corpus: &Corpus, games: &[GameId], question: &str) -> Vec<Answer> {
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
    let mut hits = Vec::new();
    for game in games {
        hits.extend(
            self::hits(corpus, game, &question)
                .into_iter()
                .map(|hit| (game, hit)),
        );
    }
    hits.sort_by(|(_, a), (_, b)| b.score.total_cmp(&a.score));
    let best = hits
        .iter()
        .map(|(_, hit)| hit.score)
        .find(|score| score.is_finite());
    hits.retain(|(_, hit)| hit.score >= best.unwrap_or(0.0) * LEAST_SHARE);
    hits.into_iter()
        .take(MOST)
        .filter_map(|hit| answer(corpus, hit))
        .collect()
}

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
    hits.retain(|hit| hit.score > 0.0);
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
    let entries: Vec<_> = catalogue.clauses.iter().map(entry).collect();
    Index::new(&entries, &glossary.alike)
}
