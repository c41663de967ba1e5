//! A turn of Colony Quest once its orders are run: its battles, and what there is to report of it.

pub mod battle;
pub mod chronicle;
pub mod fight;
pub mod forces;
pub mod targets;
pub mod toll_words;

use colony_rules::{Action, Game};
use referee_case::Rules;
use referee_case::case::play::order_line;
use referee_case::case::replay::{agree, rivals};
use referee_case::case::report::{Difference, StepReport};
use referee_case::games::Colony;

/// The ruling on a step as `do` gives it, with what it rests on and the switches that it turns on.
pub(crate) fn ruled(game: &Game, action: &Action, index: usize) -> StepReport {
    let ours = Colony::rule(game, game.readings(), action, None);
    let difference = |(rival, readings)| {
        let theirs = Colony::check_under(game, readings, action);
        (!agree::<Colony>(&ours.judgement, &theirs)).then(|| Difference {
            rival,
            follows: false,
            ruling: Colony::ruling(&theirs),
        })
    };
    StepReport {
        order: Some(order_line(action)),
        turns_on: rivals::<Colony>(game.readings())
            .into_iter()
            .filter_map(difference)
            .collect(),
        ..StepReport::new(index, ours.ruling())
    }
}
