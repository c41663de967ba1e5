//! The game that a conversation has open, and the one table of what can be asked of it.

mod listing;
mod one_game;
mod position;
mod stepping;

use std::collections::VecDeque;
use std::marker::PhantomData;

use referee_case::Ruleset;
use referee_case::case::play;
use referee_case::games::ruling::raw;
use referee_case::input::{Node, Problem};
use referee_case::record::dice::Roller;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub(crate) use one_game::Served;

/// Each operation, and the key that its reply is under.
pub(super) fn operations<R: Served>() -> Vec<Row<R>> {
    let mut all = vec![
        row("check", "ruling", stepping::check),
        row("apply", "ruling", stepping::apply),
        row("undo", "undone", stepping::undo),
        row("actions", "actions", listing::actions),
        row("candidates", "candidates", listing::candidates),
        row("sample", "sample", listing::sample),
        row("view", "view", position::view),
        row("duties", "duties", position::duties),
        row("awaited", "awaited", position::awaited),
        row("warnings", "warnings", position::warnings),
        row("position", "position", position::position),
        row("setup", "setup", position::setup),
    ];
    all.extend(R::own_operations());
    all
}

type Answer<A> = Result<A, Problem>;
type Run<R> = dyn Fn(Call<'_, R>, &Node) -> Answer<Box<RawValue>>;

/// An operation, whatever its types.
pub(crate) struct Row<R: Ruleset> {
    pub name: &'static str,
    pub key: &'static str,
    pub request: fn(&mut SchemaGenerator) -> Schema,
    pub answer: fn(&mut SchemaGenerator) -> Schema,
    run: Box<Run<R>>,
}

fn row<R, Q, A>(
    name: &'static str,
    key: &'static str,
    run: fn(Call<'_, R>, Q) -> Answer<A>,
) -> Row<R>
where
    R: Ruleset,
    Q: DeserializeOwned + JsonSchema + 'static,
    A: Serialize + JsonSchema + 'static,
{
    Row {
        name,
        key,
        request: Q::json_schema,
        answer: SchemaGenerator::subschema_for::<A>,
        run: Box::new(move |call, request| Ok(raw(&run(call, request.read()?)?))),
    }
}

/// What an operation works on.
struct Call<'a, R: Ruleset> {
    game: &'a mut R::Game,
    /// Each legal step with the position before it, the latest last.
    past: &'a mut VecDeque<(R::Game, R::Action)>,
    /// The player who asks; none for the referee.
    player: Option<R::Side>,
    roller: Roller<'a>,
}

impl<R: Ruleset> Call<'_, R> {
    /// The side that a request is about. A player may name only themselves, and need not.
    fn side(&self, named: Option<&str>) -> Answer<R::Side> {
        let named = named.map(|typed| play::side::<R>(self.game, typed));
        match (named.transpose()?, self.player.clone()) {
            (Some(side), Some(player)) if side != player => {
                Err(Problem::new(format!("{player} may not ask this of {side}")))
            }
            (Some(side), _) | (_, Some(side)) => Ok(side),
            (None, None) => Err(serde::de::Error::missing_field("side")),
        }
    }
}

/// The refusal of an operation that would tell a player a secret, or let them play for another.
pub(super) fn referees_own(op: &str) -> Problem {
    Problem::new(format!("only the referee may ask for `{op}`"))
}

/// An open game of any kind.
pub(super) trait OpenGame {
    /// The key and the value of the reply to an operation, for the `player` who asks.
    fn answer(
        &mut self,
        op: &str,
        request: &Node,
        player: Option<&str>,
        roller: Roller<'_>,
    ) -> Answer<(&'static str, Box<RawValue>)>;

    /// The same position, with nothing to undo.
    fn copy(&self) -> Box<dyn OpenGame>;
}

struct Open<R: Ruleset> {
    game: R::Game,
    past: VecDeque<(R::Game, R::Action)>,
    rows: Vec<Row<R>>,
}

/// Opens a game to the operations.
pub(super) fn open<R: Served>(game: R::Game) -> Box<dyn OpenGame> {
    Box::new(Open::<R> {
        game,
        past: VecDeque::new(),
        rows: operations(),
    })
}

impl<R: Served> OpenGame for Open<R> {
    fn answer(
        &mut self,
        op: &str,
        request: &Node,
        player: Option<&str>,
        roller: Roller<'_>,
    ) -> Answer<(&'static str, Box<RawValue>)> {
        let Self { game, past, rows } = self;
        let unknown = || Problem::new(format!("{} has no `{op}`", R::NAME));
        let row = rows.iter().find(|row| row.name == op).ok_or_else(unknown)?;
        let player = player
            .map(|typed| play::side::<R>(game, typed))
            .transpose()?;
        Ok((
            row.key,
            (row.run)(
                Call {
                    game,
                    past,
                    player,
                    roller,
                },
                request,
            )?,
        ))
    }

    fn copy(&self) -> Box<dyn OpenGame> {
        open::<R>(self.game.clone())
    }
}

/// A value of a game's own, whose schema is that of `P`.
#[derive(Serialize, JsonSchema)]
#[serde(transparent, bound = "")]
#[schemars(inline, bound = "P: JsonSchema")]
struct Part<P> {
    #[schemars(with = "P")]
    json: Box<RawValue>,
    #[serde(skip)]
    part: PhantomData<P>,
}

fn part<P>(value: &impl Serialize) -> Part<P> {
    Part {
        json: raw(value),
        part: PhantomData,
    }
}

/// A request with no keys of its own.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Nothing {}

/// A request about one side.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OfSide {
    /// The side; by default the player who asks.
    #[schemars(with = "Option<referee_case::games::parts::Side>")]
    side: Option<String>,
}
