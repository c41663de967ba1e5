//! What `referee` must know about a game beyond its rules. Everything else is written once.

use crate::games::GameId;
use crate::games::rules::Rules;
use crate::games::view::{HexMap, Table};

/// One game, as `referee` runs it.
pub trait Ruleset: Rules {
    /// The word that names it.
    const ID: GameId;
    /// Its published name.
    const NAME: &'static str;
    /// The published name of the sheet that is encoded.
    const SHEET: &'static str;
    /// The TOML that follows the pinned readings in `referee new`: a position that loads.
    const STARTER: &'static str;
    /// The editorial clauses and renumberings that no scenario can exercise, each with why.
    const EXEMPT: &'static [(&'static str, &'static str)];

    /// Everyone who plays.
    fn sides(game: &Self::Game) -> Vec<Self::Side>;

    /// The turn or round that the position is in.
    fn turn(game: &Self::Game) -> u32;

    /// One line that says when the position is: "Turn 9, the year 1895".
    fn moment(game: &Self::Game) -> String;

    /// Who may send this order under `--as`. Nobody may send the referee's own, such as `adjust`.
    fn actors(game: &Self::Game, action: &Self::Action) -> Vec<Self::Side>;

    /// Whether a step acts for every side at once, so that its clauses could tell one side's secrets
    /// to another. The referee's own steps do.
    fn acts_for_everyone(game: &Self::Game, action: &Self::Action) -> bool {
        Self::actors(game, action).is_empty()
    }

    /// Whether a legal order that is not `side`'s own may be shown in `side`'s account.
    fn sees_order(side: &Self::Side, action: &Self::Action) -> bool;

    /// Whether an effect may be shown in `side`'s account.
    fn sees_effect(game: &Self::Game, side: &Self::Side, effect: &Self::Effect) -> bool;

    /// The faces of the die that a field of a verb holds, for `roll=dice`. `field` is the last part
    /// of its key that is not a number.
    fn die(verb: &str, field: &str) -> Option<u32>;

    /// The position as tables, each within 72 columns where names are short. The first is the
    /// standings, which `--csv` prints. A `viewer` is shown nothing that is another's secret.
    /// Duties are listed after them, and empty tables are dropped.
    fn tables(game: &Self::Game, viewer: Option<&Self::Side>) -> Vec<Table>;

    /// The open duties and running clocks that a `viewer` may know of, in words.
    fn duties_for(game: &Self::Game, _viewer: Option<&Self::Side>) -> Vec<String> {
        Self::duties(game).iter().map(ToString::to_string).collect()
    }

    /// The ground around a step, drawn on the position before it.
    fn map(_game: &Self::Game, _action: &Self::Action) -> Option<HexMap> {
        None
    }
}
