//! A map, facts and readings that are entered once and carried to the next dispute.

use referee_case::games::ruling;
use referee_case::input::{Error, Problem, Source, key};
use referee_case::{Case, GameId, Rules, with_ruleset};
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

/// Each value that a case states under `given` or `readings`, with its key. The rest is not read.
pub fn facts(game: GameId, source: &Source) -> Result<Vec<(Vec<String>, Json)>, Error> {
    let case = Case::read(source)?;
    if case.game != game {
        let [theirs, ours] = [case.game, game].map(|game| game.catalogue().name);
        let message = format!("these are facts of {theirs}, not of {ours}");
        return Err(source.error(Problem::new(message)));
    }
    let sections = with_ruleset!(game, R => [
        section::<<R as Rules>::Readings>(&case, "readings"),
        section::<<R as Rules>::Given>(&case, "given"),
    ]);
    let facts: Result<Vec<_>, _> = sections.into_iter().collect();
    Ok(facts.map_err(|problem| source.error(problem))?.concat())
}

/// What is stated in one section, in the plain spelling. A default that is not stated is left out,
/// or it would overwrite what a worked dispute needs.
fn section<T: DeserializeOwned + serde::Serialize>(
    case: &Case,
    name: &str,
) -> Result<Vec<(Vec<String>, Json)>, Problem> {
    let Some(stated) = case.setup.child(name) else {
        return Ok(Vec::new());
    };
    let plain = ruling::json(&stated.read::<T>().map_err(|problem| problem.under(name))?);
    let stated = stated.to_json();
    let fact = |(path, as_typed): (Vec<String>, &Json)| {
        let value = key::lookup(&plain, &path).unwrap_or(as_typed).clone();
        ([vec![name.to_owned()], path].concat(), value)
    };
    let mut leaves = key::leaves(&stated);
    leaves.retain(|(path, value)| path.len() > 1 || !value.is_object());
    Ok(leaves.into_iter().map(fact).collect())
}
