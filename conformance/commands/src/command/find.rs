//! One search over every game, in players' words.

use referee_case::GameId;
use referee_case::input::Error;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::explain::CaseTitle;
use super::questions::QuestionEntry;
use crate::{Command, Context, search};

/// A question.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Find {
    /// Any words, or a clause's number.
    pub query: String,
    /// Only this game's clauses.
    pub game: Option<GameId>,
}

/// The clauses that answer a question.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Found {
    /// Whether a sheet seems to answer. If not, `found` holds only the nearest clauses.
    pub covered: bool,
    /// If it does not, what to say first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silent: Option<&'static str>,
    /// The questions that give the figure, best first.
    pub questions: Vec<QuestionEntry>,
    /// At most twelve, best first.
    pub found: Vec<Finding>,
}

/// One of them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Finding {
    /// Its game.
    pub game: GameId,
    /// Its id.
    pub clause: &'static str,
    /// Its topic.
    pub topic: &'static str,
    /// What is printed, in our words.
    pub summary: &'static str,
    /// Whether it has a worked dispute.
    pub dispute: bool,
    /// The scenarios that cite it, the nearest to the question first.
    pub cases: Vec<CaseTitle>,
}

/// Finds the clauses that answer a question.
impl Command for Find {
    type Answer = Found;

    fn run(&self, context: &mut Context<'_>) -> Result<Self::Answer, Error> {
        let corpus = context.corpus;
        let games = self.game.map_or(GameId::ALL.to_vec(), |game| vec![game]);
        let results = search::search(corpus, &games, &self.query);
        let finding = |answer: search::Answer| Finding {
            game: answer.game,
            clause: answer.clause.id,
            topic: answer.clause.topic,
            summary: answer.clause.summary,
            dispute: corpus.has_dispute(answer.game, answer.clause.id),
            cases: answer.cases.into_iter().map(CaseTitle::of).collect(),
        };
        Ok(Found {
            covered: results.covered,
            silent: (!results.covered).then_some(search::SILENT),
            questions: QuestionEntry::all(results.questions)?,
            found: results.clauses.into_iter().map(finding).collect(),
        })
    }
}
