//! What the commands that change a game file share.

use schemars::JsonSchema;
use serde::Serialize;

use super::Notices;
use crate::case::saved::Dice;
use crate::case::{Step, replay};
use crate::games::ruling;
use crate::input::names::Names;
use crate::input::{Error, Problem, Source, Span, Value, limits, order};
use crate::record::Document;
use crate::record::dice::{self, Roller};
use crate::text::counted;
use crate::{Case, Play, Ruleset, with_ruleset};

/// A change to a game file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Edit<T> {
    /// What was done.
    #[serde(flatten)]
    pub done: T,
    /// What was noticed on opening the game.
    #[serde(flatten)]
    pub notices: Notices,
    /// The file's new text; none if there is nothing to save.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// The text to save. Never what could not be opened again, such as a game past a limit.
pub(super) fn to_save(source: &Source, document: &Document) -> Result<String, Error> {
    let text = within_limits(source, document)?;
    let written = Source::decode(source.name(), &source.encode(&text))?;
    let case = Case::read(&written).map_err(|error| match limits::passed(&error) {
        Some(limit) => too_large(source, limit),
        None => error,
    })?;
    with_ruleset!(case.game, R => {
    let play = Play::<R>::read(&case)?;
    play.open(&case)?;
    Ok(with_searches(&case, &play)?.unwrap_or(text))
    })
}

/// The text of a case with the searches that reach their bound, if it does not list them all yet.
/// Every later command replays the game under each reading, and would make them again.
pub(super) fn with_searches<R: Ruleset>(
    case: &Case,
    play: &Play<R>,
) -> Result<Option<String>, Error> {
    let ours = play.setup.readings;
    let rivals = replay::rivals::<R>(ours)
        .into_iter()
        .map(|(_, readings)| readings);
    let given = play.with_searches([ours].into_iter().chain(rivals)).given;
    if given == play.setup.given {
        return Ok(None);
    }
    let (mut document, key) = (
        Document::parse(&case.source)?,
        ["given", "searched"].map(String::from),
    );
    document.put(&key, ruling::json(&given).get("searched"))?;
    within_limits(&case.source, &document).map(Some)
}

/// The text of a document, unless it has grown too large to open.
pub(super) fn within_limits(source: &Source, document: &Document) -> Result<String, Error> {
    let text = document.to_string();
    if source.encode(&text).len() > limits::BYTES {
        return Err(too_large(source, &format!("{} MiB", limits::BYTES >> 20)));
    }
    Ok(text)
}

fn too_large(source: &Source, limit: &str) -> Error {
    let message = format!(
        "nothing was saved: the output is too large, as the file would pass the limit of {limit}"
    );
    let help = "go on in a new file, from `referee show FILE --toml --out NEW`";
    source.error(Problem::new(message).help(help))
}

/// The error for a step number that a case lacks.
pub(super) fn no_such_step(case: &Case, number: usize) -> Error {
    let steps = counted(case.steps.len(), "step");
    case.source.error(Problem::new(format!(
        "there is no step {number}: the game has {steps}"
    )))
}

/// Reads the orders of one text.
pub(super) struct OrderReader<'a> {
    pub source: &'a Source,
    pub roller: Roller<'a>,
    pub warnings: Vec<Problem>,
}

impl OrderReader<'_> {
    /// The order at `span`, with the names that it has in `game` and with its dice rolled.
    pub fn read<R: Ruleset>(
        &mut self,
        span: &Span,
        game: &R::Game,
        earlier: Option<(&R::Action, &Dice)>,
    ) -> Result<(Step, R::Action), Problem> {
        let mut step = Step::read(order::parse(self.source, span.clone(), &mut self.warnings)?)?;
        if !step.is_order() {
            return Err(Problem::new(
                "an order holds its verb's fields and a `note`, and no ruling",
            )
            .at(span));
        }
        let as_typed = dice::roll::<R>(&mut step, earlier, self.roller)?;
        // Gathering the names takes a look at every piece, and most orders are spelt right.
        let is_spelt = R::finds_every_name(&as_typed) && R::check(game, &as_typed).is_ok();
        if !is_spelt && let Value::Table(verbs) = &mut step.action.value {
            let names = Names::from_iter(R::names(game, Some(&as_typed)));
            verbs
                .iter_mut()
                .try_for_each(|verb| names.respell("", &mut verb.node))?;
        }
        let action = R::name_pieces(game, step.action()?);
        Ok((step, action.map_err(|why| Problem::new(why).at(span))?))
    }
}
