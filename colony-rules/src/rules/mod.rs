//! The charts as rules. Each topic has a short function for each clause, and `steps` has the verbs.

pub(crate) mod audit;
mod bans;
mod chips;
pub(crate) mod combatant;
pub(crate) mod duties;
pub(crate) mod edit;
mod expenses;
pub(crate) mod findings;
mod gp;
pub(crate) mod gunnery;
mod house;
pub(crate) mod income;
mod interception;
pub(crate) mod judge;
mod modifiers;
mod orders;
mod peace;
mod results;
mod sailing;
pub(crate) mod standing;
mod steps;
mod terms;
mod territories;
mod treaties;
mod tribute;
mod victory;
mod years;

use findings::Report;
use judge::Judge;

use crate::Action;

/// Rules on one step. It changes nothing.
#[inline]
pub(crate) fn judge(j: &mut Judge, action: &Action) {
    if !matches!(action, Action::Adjust { .. } | Action::News { .. }) {
        victory::game_goes_on(j);
    }
    steps::dispatch(j, action);
    if j.land_passed {
        territories::recount(j);
    }
    if j.rescored && j.explains() {
        victory::review(j);
    }
}
