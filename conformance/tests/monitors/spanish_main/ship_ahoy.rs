//! 5.62.

use main_rules::{Action, Decliner, Effect};

use super::{History, Moment, Monitor, Seen};
use crate::monitors::harness::{granted, holds};

pub const MONITORS: &[Monitor] = &[
    Monitor::ban(
        "5.62 a challenger that declines neither fights on nor strikes",
        30,
        goes_on,
    ),
    Monitor::new(
        "5.62 the action ceases, with what damage can be taken",
        50,
        ceases,
    ),
    Monitor::new(
        "5.62 a challenger may decline, whatever the damage",
        2000,
        may_decline,
    ),
];

fn goes_on(_: &Moment, step: &Action) -> bool {
    matches!(
        step,
        Action::ShipAhoy { declined_by: Some(Decliner::Challenger), strikes, fights_on, .. }
            if *strikes || *fights_on
    )
}

fn ceases(history: &History) -> Seen {
    let step = history.last()?;
    let &Action::ShipAhoy {
        challenger,
        declined_by: Some(Decliner::Challenger),
        damage,
        can_take,
        ..
    } = step.action
    else {
        return None;
    };
    let (was, is) = (step.before.ship(challenger), step.after.ship(challenger));
    let ceased = step
        .effects
        .iter()
        .any(|effect| matches!(effect, Effect::ActionCeases { .. }));
    let taken = damage.min(can_take.unwrap_or(damage));
    holds(
        ceased && is.player == was.player && is.damage == was.damage + taken,
        "it goes on, or with the wrong damage",
    )
}

fn may_decline(history: &History) -> Seen {
    let now = history.now();
    let challenger = now.free_ships().next()?;
    let challenged = now.markers().find(|&other| !now.is_to_play(other))?;
    // Damage is counted up to a limit, far above any real ship's.
    now.ship(challenger).damage.checked_add(3)?;
    granted(
        history,
        [Action::ShipAhoy {
            challenger,
            challenged,
            declined_by: Some(Decliner::Challenger),
            damage: 3,
            can_take: Some(1),
            strikes: false,
            fights_on: false,
        }],
    )
}
