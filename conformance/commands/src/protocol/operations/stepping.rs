//! The operations that rule on a step, take it, and take it back.

use referee_case::Ruleset;
use referee_case::case::Step;
use referee_case::case::play::{remedied, step_table};
use referee_case::games::parts;
use referee_case::games::rules::{Judgement, Ruled};
use referee_case::games::ruling::{Ruling, Verdict, raw};
use referee_case::input::{Node, Problem, Value, Verbatim};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Answer, Call, Nothing, Part, part, referees_own};

/// How many steps `undo` reaches back. A conversation may run for ever, and must not grow.
const MOST_UNDONE: usize = 1_000;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Check {
    #[schemars(with = "parts::Sent")]
    step: Verbatim,
    /// Give only what this clause says.
    clause: Option<String>,
    /// Tell nothing of what lies face down.
    #[serde(default)]
    unseen: bool,
}

pub(super) fn check<R: Ruleset>(call: Call<'_, R>, request: Check) -> Answer<Ruling> {
    let (game, player, action) = (
        &*call.game,
        call.player.as_ref(),
        order(&call, &request.step)?,
    );
    if request.unseen
        && player.is_none()
        && let Some(unseen) = R::check_unseen(game, &action)
    {
        return Ok(match unseen {
            Ok(()) => Ruling::bare(Verdict::Legal),
            Err(refusal) => {
                let judgement = Err(refusal);
                concerning::<R>(R::ruling(&judgement), &judgement)
            }
        });
    }
    let clause = request.clause.map(|id| one_clause::<R>(&id)).transpose()?;
    let ruled = match player {
        Some(player) => R::rule_for(game, player, &action, clause),
        None => R::rule(game, R::readings(game), &action, clause),
    };
    Ok(told(&ruled, game, player, &action))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Apply {
    #[schemars(with = "parts::Sent")]
    step: Verbatim,
}

pub(super) fn apply<R: Ruleset>(call: Call<'_, R>, request: Apply) -> Answer<Ruling> {
    let (action, before) = (order(&call, &request.step)?, call.game.clone());
    let ruled = match &call.player {
        Some(player) => Ruled::<R> {
            judgement: R::apply_for(call.game, player, &action),
            ..R::rule_for(&before, player, &action, None)
        },
        None => Ruled {
            judgement: R::apply(call.game, &action),
            ..R::rule(&before, R::readings(&before), &action, None)
        },
    };
    let ruling = told(&ruled, &before, call.player.as_ref(), &action);
    if ruled.judgement.is_ok() {
        if call.past.len() == MOST_UNDONE {
            call.past.pop_front();
        }
        call.past.push_back((before, action));
    }
    Ok(ruling)
}

/// A player who could take a step back could first look at what it turns up.
pub(super) fn undo<R: Ruleset>(call: Call<'_, R>, _: Nothing) -> Answer<Part<parts::Step>> {
    if call.player.is_some() {
        return Err(referees_own("undo"));
    }
    let help = format!("`undo` reaches back to `open`, and at most {MOST_UNDONE} legal steps");
    let none = || Problem::new("there is no step to take back").help(help);
    let (game, action) = call.past.pop_back().ok_or_else(none)?;
    *call.game = game;
    Ok(part(&step_table(&action)))
}

/// A step that was sent, which must be the asker's to order.
fn order<R: Ruleset>(call: &Call<'_, R>, sent: &Verbatim) -> Answer<R::Action> {
    let action = action::<R>(sent)?;
    match &call.player {
        Some(player) if !R::may_order(call.game, player, &action) => Err(Problem::new(format!(
            "this order is not {player}'s to give"
        ))),
        _ => Ok(action),
    }
}

pub(super) fn action<R: Ruleset>(Verbatim(sent): &Verbatim) -> Answer<R::Action> {
    step(Node::of(sent)?)?
        .action()
        .map_err(|problem| problem.under("step"))
}

/// A step as a case file has it, or as a rules crate serializes it: a verb alone, or as the one key.
fn step(node: Node) -> Result<Step, Problem> {
    let is_fields = |node: &Node| matches!(node.value, Value::Table(_));
    match (&node.value, node.entries()) {
        (Value::Text(_), _) => Ok(Step::bare(node)),
        (_, [verb]) if is_fields(&verb.node) && node.child("do").is_none() => Ok(Step::bare(node)),
        _ => Step::read(node),
    }
}

fn one_clause<R: Ruleset>(id: &str) -> Result<&'static str, Problem> {
    match R::ID.catalogue().cited(id)?[..] {
        [clause] => Ok(clause),
        ref parts => Err(Problem::new(format!("`{id}` has parts"))
            .help(format!("name one of: {}", parts.join(", ")))),
    }
}

fn told<R: Ruleset>(
    ruled: &Ruled<R>,
    game: &R::Game,
    player: Option<&R::Side>,
    action: &R::Action,
) -> Ruling {
    concerning::<R>(
        remedied::<R>(ruled.ruling(), game, player, action),
        &ruled.judgement,
    )
}

/// A ruling, with the pieces and places that it concerns.
pub(super) fn concerning<R: Ruleset>(ruling: Ruling, judgement: &Judgement<R>) -> Ruling {
    Ruling {
        subjects: Some(raw(&R::subjects(judgement))),
        ..ruling
    }
}
