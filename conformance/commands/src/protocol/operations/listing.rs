//! The operations that list what a side may do.

use fastrand::Rng;
use referee_case::Ruleset;
use referee_case::case::play::{self, step_table};
use referee_case::games::rules::{Choice, Judgement};
use referee_case::games::ruling::Ruling;
use referee_case::games::{parts, ruleset};
use referee_case::input::{Node, Problem, Verbatim};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use super::stepping::concerning;
use super::{Answer, Call, OfSide, referees_own};

/// A step that a side may take, or a roll that it may make.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Listed {
    Step(#[schemars(with = "parts::Step")] Map<String, Json>),
    Outcomes(Vec<Rolled>),
}

/// One outcome of a roll.
#[derive(Serialize, JsonSchema)]
pub(super) struct Rolled {
    #[schemars(with = "parts::Step")]
    step: Map<String, Json>,
    /// The numerator and denominator of its chance.
    chance: [u32; 2],
}

fn listed<A: Serialize>(choice: &Choice<A>) -> Listed {
    let rolled = |(action, chance): &(A, [u32; 2])| Rolled {
        step: step_table(action),
        chance: *chance,
    };
    match choice {
        Choice::Certain(action) => Listed::Step(step_table(action)),
        Choice::Roll(branches) => Listed::Outcomes(branches.iter().map(rolled).collect()),
    }
}

/// The side whose steps are to be listed, if they are not too many.
fn listable<R: Ruleset>(call: &Call<'_, R>, named: Option<String>) -> Answer<R::Side> {
    let side = call.side(named.as_deref())?;
    play::listable::<R>(call.game, &side).map(|()| side)
}

pub(super) fn actions<R: Ruleset>(call: Call<'_, R>, request: OfSide) -> Answer<Vec<Listed>> {
    let side = listable(&call, request.side)?;
    Ok(R::actions(call.game, &side).iter().map(listed).collect())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Sample {
    /// The side; by default the player who asks.
    #[schemars(with = "Option<parts::Side>")]
    side: Option<String>,
    /// The same seed draws the same step in the same position.
    seed: Option<u64>,
}

pub(super) fn sample<R: Ruleset>(call: Call<'_, R>, request: Sample) -> Answer<Option<Listed>> {
    let side = listable(&call, request.side)?;
    let drawn = match request.seed.map(Rng::with_seed) {
        Some(mut seeded) => R::sample(call.game, &side, &mut |below| seeded.u32(..below.max(1))),
        None => R::sample(call.game, &side, call.roller),
    };
    Ok(drawn.as_ref().map(listed))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Candidates {
    /// The side; by default the player who asks.
    #[schemars(with = "Option<parts::Side>")]
    side: Option<String>,
    /// Only those of this piece or place.
    #[schemars(with = "Option<parts::SentSubject>")]
    subject: Option<Verbatim>,
}

/// A step that a side might try, with the ruling on it.
#[derive(Serialize, JsonSchema)]
pub(super) struct Candidate {
    #[serde(flatten)]
    choice: Listed,
    ruling: Ruling,
}

pub(super) fn candidates<R: Ruleset>(
    call: Call<'_, R>,
    request: Candidates,
) -> Answer<Vec<Candidate>> {
    ruled(&call, request, |game, side, subject| {
        Ok(R::candidates(game, side, subject))
    })
}

pub(super) fn referees_candidates<R: Ruleset>(
    call: Call<'_, R>,
    request: Candidates,
) -> Answer<Vec<Candidate>> {
    match call.player {
        Some(_) => Err(referees_own("shots")),
        None => ruled(&call, request, R::referees_candidates),
    }
}

fn ruled<R: Ruleset>(
    call: &Call<'_, R>,
    request: Candidates,
    list: impl Fn(&R::Game, &R::Side, Option<&R::Subject>) -> Result<ruleset::Candidates<R>, Problem>,
) -> Answer<Vec<Candidate>> {
    let side = listable(call, request.side)?;
    let subject = request.subject.map(|subject| Node::of(&subject.0)?.read());
    let subject = subject
        .transpose()
        .map_err(|problem| problem.under("subject"))?;
    let candidate = |(choice, judgement): &(Choice<R::Action>, Judgement<R>)| Candidate {
        choice: listed(choice),
        ruling: concerning::<R>(R::ruling(judgement), judgement),
    };
    Ok(list(call.game, &side, subject.as_ref())?
        .iter()
        .map(candidate)
        .collect())
}
