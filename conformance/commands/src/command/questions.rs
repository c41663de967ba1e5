//! Lists a game's questions.

use referee_case::GameId;
use referee_case::games::questions::{Input, Question};
use referee_case::input::{Error, Problem};
use referee_case::text::Ink;
use referee_case::text::page::Page;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::question::example;
use crate::{Command, Context};

/// A request for a game's questions.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuestionsOf {
    /// The game.
    pub game: GameId,
}

/// A game's questions.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct QuestionList {
    /// Each, in the order of the sheet.
    pub questions: Vec<QuestionEntry>,
}

/// A question, with all that is needed to make a form of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct QuestionEntry {
    /// Its game.
    pub game: GameId,
    /// The word for it.
    pub name: &'static str,
    /// It in words.
    pub about: &'static str,
    /// The clauses that answer it.
    pub clauses: &'static [&'static str],
    /// Its inputs.
    pub inputs: &'static [Input],
    /// Some values for them.
    #[schemars(with = "Map<String, Json>")]
    pub example: Json,
}

impl QuestionEntry {
    pub(super) fn all(
        questions: impl IntoIterator<Item = (GameId, &'static Question)>,
    ) -> Result<Vec<Self>, Problem> {
        let all = questions.into_iter();
        all.map(|(game, question)| Self::of(game, question))
            .collect()
    }

    fn of(game: GameId, question: &'static Question) -> Result<Self, Problem> {
        Ok(Self {
            game,
            name: question.name,
            about: question.about,
            clauses: question.clauses,
            inputs: question.inputs(),
            example: question.plainly(&question.example_values()?),
        })
    }
}

impl Command for QuestionsOf {
    type Answer = QuestionList;

    fn run(&self, _: &mut Context<'_>) -> Result<QuestionList, Error> {
        let all = self.game.catalogue().questions.iter();
        let questions = QuestionEntry::all(all.map(|question| (self.game, question)))?;
        Ok(QuestionList { questions })
    }
}

/// Each question, with a command that asks it.
pub fn text(game: GameId, ink: Ink) -> String {
    let (catalogue, mut page) = (game.catalogue(), Page::new(None, ink));
    page.heading(&format!("{}: what you can ask", catalogue.name));
    for question in &catalogue.questions {
        page.line(2, question.about);
        page.line(4, &example(game, question));
    }
    page.gap();
    page.line(
        0,
        "In place of a question's name, give a clause's id or your own words.",
    );
    page.finish()
}
