//! 3.3 and 5.91.

use main_rules::Action;

use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::holds;

const MOST_INTEREST: u32 = 2;

pub const MONITORS: &[Monitor] = &[
    Monitor::ban("3.3 nobody lends", 50, lends),
    Monitor::new(
        "3.3 silver moves only by gift or interest",
        3000,
        silver_stays,
    ),
    Monitor::new("5.91 interest is paid up to two a turn", 200, interest),
];

fn lends(now: &Moment, step: &Action) -> bool {
    match step {
        Action::Lend { .. } => true,
        Action::Give { .. } => now.game.given().gifts == Some(false),
        _ => false,
    }
}

fn silver_stays(history: &History) -> Seen {
    let step = history.last()?;
    let due = |player| match step.action {
        Action::Give { from, silver, .. } if from == player => Some(-i64::from(*silver)),
        Action::Give { to, silver, .. } if to == player => Some(i64::from(*silver)),
        Action::EarnInterest { player: earner, .. } if earner == player => None,
        Action::Adjust { .. } => None,
        _ => Some(0),
    };
    let kept = step.before.position.players.iter().all(|(name, had)| {
        let has = || i64::from(step.after.position.players[name].silver);
        due(name).is_none_or(|due| has() == i64::from(had.silver) + due)
    });
    holds(kept, "a purse changed by the wrong sum")
}

fn interest(history: &History) -> Seen {
    let step = history.last()?;
    let Action::EarnInterest { player, silver } = step.action else {
        return None;
    };
    let earned = |moment: &Moment| moment.notes.players[player].interest;
    let due = earned(step.before)
        .saturating_add(*silver)
        .min(MOST_INTEREST);
    holds(earned(step.after) == due, "the wrong sum was paid")
}
