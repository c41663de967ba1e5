//! The text of an edited game, which must open again.

use super::Document;
use crate::case::replay;
use crate::games::ruling;
use crate::input::{Error, Problem, Source, limits};
use crate::{Case, Play, Ruleset, with_ruleset};

/// The text to save. Never what could not be opened again, such as a game past a limit.
pub fn to_save(source: &Source, document: Document) -> Result<String, Error> {
    let text = within_limits(source, &document)?;
    // Its memory serves the reading below.
    drop(document);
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
pub fn with_searches<R: Ruleset>(case: &Case, play: &Play<R>) -> Result<Option<String>, Error> {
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
pub fn within_limits(source: &Source, document: &Document) -> Result<String, Error> {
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
