//! What `referee` must know about a game beyond its rules. Everything else is written once.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::games::GameId;
use crate::games::rules::{Choice, Judgement, Ruled, Rules, Setup};
use crate::games::view::{HexMap, Table};
use crate::input::Problem;

/// One game, as `referee` runs it.
pub trait Ruleset: Rules {
    /// What one side may know of a position.
    type View: Serialize + JsonSchema;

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

    /// Whether these readings would have the game over in this position. Only a game whose end can
    /// turn on a reading tells.
    fn has_ended(_game: &Self::Game, _readings: Self::Readings) -> bool {
        false
    }

    /// Whether `side` may give this order. Nobody may give the referee's own, such as `adjust`.
    fn may_order(game: &Self::Game, side: &Self::Side, action: &Self::Action) -> bool;

    /// Whether the order is `side`'s, even if only the referee may enter it.
    fn is_own(game: &Self::Game, side: &Self::Side, action: &Self::Action) -> bool {
        Self::may_order(game, side, action)
    }

    /// Whether a legal order that is not `side`'s own may be shown in `side`'s account.
    fn sees_order(side: &Self::Side, action: &Self::Action) -> bool;

    /// Whether `side` may be told why an order of its own was refused.
    fn sees_refusal(_side: &Self::Side, _action: &Self::Action) -> bool {
        true
    }

    /// Whether `side` may be told what the ruling on an order rests on. `own` tells whether it is theirs.
    fn sees_basis(side: &Self::Side, basis: &Self::Basis, own: bool) -> bool;

    /// The outcome of a legal step, with nothing that is kept from `side`.
    fn outcome_for(
        side: &Self::Side,
        action: &Self::Action,
        outcome: &Self::Outcome,
    ) -> Self::Outcome;

    /// What `side` may know of the position.
    fn view(game: &Self::Game, side: &Self::Side) -> Self::View;

    /// Why a step would be refused whatever lies face down; `Ok` if it would not. None for a game
    /// that has nothing face down.
    fn check_unseen(
        _game: &Self::Game,
        _action: &Self::Action,
    ) -> Option<Result<(), Self::Refusal>> {
        None
    }

    /// Each remedy for a step, in words and as an action. Those for a `player` tell no secret.
    fn remedies(
        game: &Self::Game,
        player: Option<&Self::Side>,
        action: &Self::Action,
    ) -> Vec<(String, Self::Action)>;

    /// The ruling on `side`'s own order, with nothing that is kept from it.
    fn rule_for(
        game: &Self::Game,
        side: &Self::Side,
        action: &Self::Action,
        only: Option<&str>,
    ) -> Ruled<Self>;

    /// Takes `side`'s own order, and tells likewise.
    fn apply_for(
        game: &mut Self::Game,
        side: &Self::Side,
        action: &Self::Action,
    ) -> Judgement<Self>;

    /// A game with nothing that is kept from `side`, if there can be one.
    fn setup_for(game: &Self::Game, side: &Self::Side) -> Option<Setup<Self>>;

    /// The candidates of a side that name what it may not see, and so are listed only to the referee.
    /// It refuses to list too many.
    fn referees_candidates(
        _game: &Self::Game,
        _side: &Self::Side,
        _subject: Option<&Self::Subject>,
    ) -> Result<Candidates<Self>, Problem> {
        Ok(Vec::new())
    }

    /// Whether `side` may know that play waits for this.
    fn sees_awaited(_side: &Self::Side, _awaited: &Self::Awaited) -> bool {
        true
    }

    /// The names in play that an order may mean; with no order, every one.
    fn names(game: &Self::Game, action: Option<&Self::Action>) -> Vec<String>;

    /// Whether such an order, if it is legal as typed, has every name as it is in play. One that may
    /// bring in a new name does not.
    fn finds_every_name(_action: &Self::Action) -> bool {
        false
    }

    /// Whether a step shows that other readings cannot be the right ones, so that neither it nor any
    /// later step turns on them.
    fn rules_out(_game: &Self::Game, _action: &Self::Action, _rival: Self::Readings) -> bool {
        false
    }

    /// Whether ruling on a step may take a search that has a bound. A game notes each search that
    /// reaches it under `given.searched`.
    fn may_search(_action: &Self::Action) -> bool {
        false
    }

    /// Why the pieces are too crowded for their steps to be listed, if they are.
    fn crowding(_game: &Self::Game) -> Option<Problem> {
        None
    }

    /// An order with names in place of any pieces that it only counts, or why there are too few.
    fn name_pieces(_game: &Self::Game, action: Self::Action) -> Result<Self::Action, String> {
        Ok(action)
    }

    /// Some text about pieces, with their names as a player may be told them.
    fn for_player(text: &str) -> String {
        text.to_owned()
    }

    /// The faces of the die that a field of a verb holds, for `roll=dice`. `field` is the last part
    /// of its key that is not a number.
    fn die(verb: &str, field: &str) -> Option<u32>;

    /// The position as tables, each within 72 columns where names are short. The first is the
    /// standings, which `--csv` prints. A `viewer` is shown nothing that is another's secret.
    /// Duties are listed after them, and empty tables are dropped.
    fn tables(game: &Self::Game, viewer: Option<&Self::Side>) -> Vec<Table>;

    /// The open duties and running clocks that a `viewer` may know of.
    fn duties_for(game: &Self::Game, _viewer: Option<&Self::Side>) -> Vec<Self::Duty> {
        Self::duties(game)
    }

    /// The same in words.
    fn duties_in_words(game: &Self::Game, viewer: Option<&Self::Side>) -> Vec<String> {
        let duties = Self::duties_for(game, viewer);
        let told = |text: String| viewer.map(|_| Self::for_player(&text)).unwrap_or(text);
        duties.iter().map(|duty| told(duty.to_string())).collect()
    }

    /// The side of each nation, where a side is more than one.
    fn allegiances() -> BTreeMap<String, String> {
        BTreeMap::new()
    }

    /// The nation of each ship's letter, where ships have letters.
    fn letters() -> BTreeMap<String, String> {
        BTreeMap::new()
    }

    /// For each peace term that takes pieces, the field of a claim that names them.
    fn takes() -> BTreeMap<String, &'static str> {
        BTreeMap::new()
    }

    /// The printed charts, as tables.
    fn charts() -> Vec<Table> {
        Vec::new()
    }

    /// Whether a step has a [`map`](Self::map), without drawing it.
    fn has_map(_game: &Self::Game, _action: &Self::Action) -> bool {
        false
    }

    /// The ground around a step, drawn on the position before it.
    fn map(_game: &Self::Game, _action: &Self::Action) -> Option<HexMap> {
        None
    }
}

/// Candidates, each with its ruling.
pub type Candidates<R> = Vec<(Choice<<R as Rules>::Action>, Judgement<R>)>;
