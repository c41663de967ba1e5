//! What a page shows beside the rulings: maps, and a player's view of the position.

use super::report::{Report, StepReport};
use crate::games::ruling::Verdict;
use crate::{Play, Ruleset};

/// Maps are drawn for the last disputed steps only, so that a long game's page can still be mailed.
const MOST_MAPS: usize = 20;

fn is_disputed(step: &StepReport) -> bool {
    step.ruling.verdict != Verdict::Legal || step.turns_on.iter().any(|other| !other.follows)
}

/// Adds them to a report on `play`, which starts from `game`.
pub fn add<R: Ruleset>(
    report: &mut Report,
    play: &Play<R>,
    mut game: R::Game,
    viewer: Option<&R::Side>,
) {
    let disputed = report.steps.iter().rev().filter(|step| is_disputed(step));
    let mut mapped: Vec<_> = disputed.take(MOST_MAPS).map(|step| step.index).collect();
    if mapped.is_empty() {
        mapped.extend(last_with_map(report, play, game.clone()));
    }
    let mut actions = play.actions.iter().enumerate();
    for step in &mut report.steps {
        for (index, action) in actions.by_ref() {
            if index == step.index && step.order.is_some() && mapped.contains(&index) {
                step.map = R::map(&game, action);
            }
            let _ = R::apply(&mut game, action);
            if index == step.index {
                break;
            }
        }
    }
    if viewer.is_some() {
        report.tables = R::tables(&game, viewer);
        report.duties = R::duties_in_words(&game, viewer);
    }
}

/// With nothing disputed, only the last step that has a map is given it.
fn last_with_map<R: Ruleset>(report: &Report, play: &Play<R>, mut game: R::Game) -> Option<usize> {
    let (mut steps, mut last) = (report.steps.iter().peekable(), None);
    for (index, action) in play.actions.iter().enumerate() {
        let step = steps.next_if(|step| step.index == index);
        if step.is_some_and(|step| step.order.is_some()) && R::has_map(&game, action) {
            last = Some(index);
        }
        let _ = R::apply(&mut game, action);
    }
    last
}
