//! Answers one of a game's questions, from plain figures.

use referee_case::GameId;
use referee_case::games::questions::{Answered, Question};
use referee_case::input::{Error, Node, Problem, Verbatim, key, order};
use referee_case::text::page::Page;
use referee_case::text::{Ink, shell};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::{Command, Context};

/// A question, with its inputs.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Put {
    /// The game.
    pub game: GameId,
    /// The name of the question, as `questions` lists it.
    pub question: String,
    /// Its inputs.
    #[schemars(with = "Option<Map<String, Json>>")]
    pub values: Option<Verbatim>,
    /// The option of any switch that is not to have its default.
    #[schemars(with = "Option<std::collections::BTreeMap<String, String>>")]
    pub readings: Option<Verbatim>,
}

impl Command for Put {
    type Answer = Answered;

    fn run(&self, _: &mut Context<'_>) -> Result<Answered, Error> {
        let tree = |sent: &Option<Verbatim>| {
            sent.as_ref()
                .map_or(Ok(Node::empty(0..0)), |sent| Node::of(&sent.0))
        };
        let question = self.game.catalogue().question(&self.question)?;
        Ok(question.answer(&tree(&self.values)?, &tree(&self.readings)?)?)
    }
}

/// Answers a question from `KEY=VALUE` arguments, where a key is an input or a switch. The switches of
/// a `given` case are carried over.
pub fn typed(
    game: GameId,
    question: &Question,
    arguments: &[String],
    given: Option<&referee_case::input::Source>,
) -> Result<Answered, Error> {
    let (mut values, mut readings) = (Node::empty(0..0), Node::empty(0..0));
    let carried = given
        .map(|given| crate::given::facts(game, given))
        .transpose()?;
    for (path, option) in carried.into_iter().flatten() {
        if let Some((_, switch)) = path.split_first().filter(|(first, _)| *first == "readings") {
            key::assign(&mut readings, switch, Node::of(&option)?)?;
        }
    }
    let (line, mut left_out) = (order::from_assignments(arguments), Vec::new());
    let mut answer = || -> Result<_, Problem> {
        for each in order::assignments(&line, &mut left_out)? {
            let (table, path) = match &each.key[..] {
                [first, switch @ ..] if first == "readings" => (&mut readings, switch),
                [only]
                    if game.catalogue().switch(only).is_ok()
                        && question.inputs().iter().all(|input| input.key != *only) =>
                {
                    (&mut readings, &each.key[..])
                }
                path => (&mut values, path),
            };
            key::assign(table, path, each.value)?;
        }
        left_out
            .pop()
            .map_or_else(|| question.answer(&values, &readings), Err)
    };
    answer().map_err(|problem| line.error(problem))
}

/// The answer. While it lacks something, also what the question takes, and an example.
pub fn text(game: GameId, question: &Question, answered: &Answered, ink: Ink) -> String {
    let mut page = Page::new(None, ink);
    page.heading(&format!("{}: {}", game.catalogue().name, question.about));
    page.answer(answered);
    if !answered.needs.is_empty() {
        page.heading("It takes");
        question
            .inputs()
            .iter()
            .for_each(|input| page.line(2, &input.to_string()));
        page.heading(&format!("As in: {}", example(game, question)));
    }
    page.finish()
}

/// The command that asks a question's example.
pub fn example(game: GameId, question: &Question) -> String {
    format!(
        "referee ask {game} {}",
        shell::order(&format!("{} {}", question.name, question.example))
    )
}
