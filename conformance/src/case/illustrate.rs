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
    let mapped: Vec<_> = disputed.take(MOST_MAPS).map(|step| step.index).collect();
    let mut actions = play.actions.iter().enumerate();
    let mut last = None;
    for step in &mut report.steps {
        for (index, action) in actions.by_ref() {
            let wanted = index == step.index
                && step.order.is_some()
                && (mapped.is_empty() || mapped.contains(&index));
            let map = wanted.then(|| R::map(&game, action)).flatten();
            let _ = R::apply(&mut game, action);
            if index == step.index {
                match map {
                    // With nothing disputed, only the last step that has a map keeps it.
                    Some(map) if mapped.is_empty() => last = Some((index, map)),
                    map => step.map = map,
                }
                break;
            }
        }
    }
    if let Some((index, map)) = last
        && let Some(step) = report.steps.iter_mut().rfind(|step| step.index == index)
    {
        step.map = Some(map);
    }
    if viewer.is_some() {
        report.tables = R::tables(&game, viewer);
        report.duties = R::duties_for(&game, viewer);
    }
}
