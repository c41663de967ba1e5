//! A turn of Colony Quest once its orders are run: its battles, and what there is to report of it.

pub mod battle;
pub mod billing;
pub mod board;
pub mod chronicle;
pub mod fight;
pub mod forces;
pub mod targets;
pub mod territories;
pub mod toll_words;

use colony_rules::{Action, Game, Outcome};
use referee_case::Rules;
use referee_case::case::Step;
use referee_case::case::play::order_line;
use referee_case::case::replay::{agree, rivals};
use referee_case::case::report::{Difference, StepReport};
use referee_case::games::Colony;
use referee_case::input::{Node, Problem};
use referee_case::record::{self, Document, dice};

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

/// Plays a step that must be legal, and saves it after the `count` that there are. Any dice in it were rolled here.
fn enter(
    game: &mut Game,
    document: &mut Document,
    count: usize,
    action: &Action,
    note: Option<String>,
) -> Result<Outcome, Problem> {
    let ruling = Colony::rule(game, game.readings(), action, None).ruling();
    let outcome = game
        .apply(action)
        .map_err(|_| Problem::new(ruling.paragraph()))?;
    let step = Step {
        note,
        dice: dice::sources::<Colony>(action, None, |_, _| true),
        ..Step::bare(Node::empty(0..0))
    };
    document.push("step", count, record::saved_step(action, &step, &ruling))?;
    Ok(outcome)
}
