//! The trace that dice leave when their step is undone or amended.

use std::collections::HashSet;

use super::changes::Shift;
use super::{Document, dice};
use crate::case::account::Onlooker;
use crate::case::play::{order_line, side_word};
use crate::case::saved::TakenBack;
use crate::games::ruling::{self, Ruling};
use crate::input::Error;
use crate::{Case, Play, Ruleset};

/// Records in the document that the step at `index` gives way to `instead`, or to nothing, if it
/// had dice. `earlier` counts the entries that this same edit has added.
pub fn note<R: Ruleset>(
    case: &Case,
    play: &Play<R>,
    index: usize,
    instead: Option<&R::Action>,
    earlier: usize,
    document: &mut Document,
) -> Result<Option<TakenBack>, Error> {
    let Some((action, step)) = play.actions.get(index).zip(case.steps.get(index)) else {
        return Ok(None);
    };
    let dice = dice::of::<R>(action);
    if dice.is_empty() || instead == Some(action) {
        return Ok(None);
    }
    let start = play.open(case)?;
    let (game, end) = (
        play.after(start.clone(), index),
        play.after(start, usize::MAX),
    );
    // A refused step had no result, so mending it takes nothing back while its dice stand.
    let kept: HashSet<_> = instead.into_iter().flat_map(dice::of::<R>).collect();
    if R::check(&game, action).is_err() && dice.iter().all(|die| kept.contains(die)) {
        return Ok(None);
    }
    let sees = |side: &R::Side, action: &R::Action| {
        Onlooker::<R>::new(&game, side, action).sees_order(&R::check(&game, action))
    };
    let mut sides = R::sides(&game);
    sides.retain(|side| {
        sees(side, action) || instead.is_some_and(|new| !kept.is_empty() && sees(side, new))
    });
    let replacement = |new: &R::Action| match sides.iter().all(|side| sees(side, new)) {
        true => format!("{}. {}", order_line(new), told::<R>(&game, &sides, new)),
        false => "an order that not every player may see.".to_owned(),
    };
    let entry = TakenBack {
        step: Some(index + 1),
        turns: [R::turn(&game), R::turn(&end).max(R::turn(&game))],
        order: order_line(action),
        dice: step.dice.clone(),
        ruled: told::<R>(&game, &sides, action),
        instead: instead.map(replacement),
        known_to: sides.iter().map(side_word).collect(),
    };
    document.push(
        "taken-back",
        case.taken_back.len() + earlier,
        ruling::object(&entry),
    )?;
    Ok(Some(entry))
}

/// Keeps each earlier trace at its place among the steps, when one is put in or taken out at `at`.
pub fn renumber(case: &Case, at: usize, how: Shift, document: &mut Document) -> Result<(), Error> {
    for (entry, place) in case.taken_back.iter().zip(1_usize..) {
        let moved = entry.step.map(|number| how.moved(at, number));
        if moved != entry.step {
            let path = ["taken-back", &place.to_string(), "step"].map(str::to_owned);
            document.set(&path, &moved.into())?;
        }
    }
    Ok(())
}

/// The ruling on an action, as far as all these sides may know it.
fn told<R: Ruleset>(game: &R::Game, sides: &[R::Side], action: &R::Action) -> String {
    let mut judgement = R::check(game, action);
    for side in sides {
        judgement = judgement.map(|outcome| R::outcome_for(side, action, &outcome));
    }
    match judgement {
        Ok(_) => R::ruling(&judgement).paragraph(),
        Err(_) => Ruling::bare(R::verdict(&judgement)).paragraph(),
    }
}
