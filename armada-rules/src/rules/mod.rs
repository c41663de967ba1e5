//! The errata. `steps` has the verbs, and each other file the clauses of one topic.

pub(crate) mod activation;
pub(crate) mod aftermath;
pub(crate) mod bans;
pub(crate) mod berths;
pub(crate) mod breaking_off;
pub(crate) mod capture;
pub(crate) mod coasting;
pub(crate) mod combat;
pub(crate) mod counters;
pub(crate) mod deactivation;
pub(crate) mod disengagement;
pub(crate) mod duties;
pub(crate) mod even_spread;
pub(crate) mod findings;
pub(crate) mod forced_deactivation;
pub(crate) mod gathering;
pub(crate) mod impossible;
pub(crate) mod interception;
pub(crate) mod judge;
pub(crate) mod land;
pub(crate) mod losses;
pub(crate) mod money;
pub(crate) mod overrun;
pub(crate) mod owed_attack;
pub(crate) mod phase_names;
pub(crate) mod retreat;
pub(crate) mod search;
pub(crate) mod sense;
pub(crate) mod shift;
pub(crate) mod siege_clock;
pub(crate) mod sieges;
pub(crate) mod spotting;
mod steps;
pub(crate) mod stores;
pub(crate) mod stowage;
pub(crate) mod transport;
pub(crate) mod treasure_fleet;
pub(crate) mod wind;
pub(crate) mod winter;

use crate::rules::findings::{Report, Verdict};
use crate::rules::judge::Judge;
use crate::{Action, Fault};

pub(crate) use steps::reopen;

/// Judges a step: its own clauses, then what follows from it.
pub(crate) fn judge(j: &mut Judge, action: &Action) {
    if j.state.fight.is_none()
        && !matches!(action, Action::LiftSiege { .. } | Action::Adjust { .. })
    {
        retreat::comes_first(j);
    }
    steps::rule_on(j, action);
    if j.verdict() > Verdict::Undecided || j.go_on().is_none() {
        return;
    }
    match j.state.fight {
        Some(fight) if !may_come_during_combat(action) => j.invalid(Fault::CombatOpen {
            hex: fight.defender.hex,
        }),
        // A phase's own aftermath comes before the next one opens.
        _ if matches!(action, Action::NextPhase { .. }) => {}
        _ => aftermath::follow(j),
    }
    if matches!(action, Action::Adjust { .. }) {
        impossible::disclose(j);
    }
}

fn may_come_during_combat(action: &Action) -> bool {
    match action {
        Action::Disengage { .. } | Action::EnterSiege | Action::Resolve { .. } => true,
        Action::Adjust {
            place,
            track,
            damage,
            eliminate,
            remove,
            ..
        } => place.len() + track.len() + damage.len() + eliminate.len() + remove.len() == 0,
        _ => false,
    }
}
