//! What a result takes off the table, or hands over.

use colony_rules::Action;

use super::{History, Monitor, Seen};
use crate::monitors::harness::{holds, verb};

pub const MONITORS: &[Monitor] = &[Monitor::new(
    "chips what has earned its chips is gone, or taken",
    50,
    is_carried_out,
)];

fn is_carried_out(history: &History) -> Seen {
    let step = history.last()?;
    let (before, after) = (step.before, step.after);
    let lost = |piece, by| {
        before.owner(piece).is_some_and(|owner| owner != by) && after.owner(piece).is_none()
    };
    let done = match step.action {
        Action::Sink { by, ships } => ships.iter().all(|ship| lost(ship, *by)),
        Action::DestroyFort { by, fort } => lost(fort, *by),
        Action::CaptureTerritory {
            by,
            territory: Some(name),
            ..
        } => {
            let holder = before
                .position
                .territories
                .get(name)
                .and_then(|held| held.nation);
            holder != Some(*by) && after.position.territories[name].nation == Some(*by)
        }
        _ => return None,
    };
    holds(
        done,
        &format!(
            "{} could earn them again, or from its own",
            verb(step.action)
        ),
    )
}
