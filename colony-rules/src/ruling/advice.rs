//! What to do in place of an illegal step.

use alloc::vec::Vec;

use super::phrases::Claimed;
use super::text::{Count, List, when};
use super::told::told;
use crate::{Claim, Item, Name, Nation, Term, Year};

told! {
    /// How a [`Remedy`](crate::Remedy) differs from the step that was refused.
    pub enum Advice: "advice" {
        /// Order as many as the money, the cap, the allowance and the work to do allow.
        OrderFewer { item: Item, count: u32 } => "order only {}", Count(*count, item);
        /// Collect the income that would pay for the order.
        CollectFirst { nation: Nation as Nation } => "collect {nation}'s income first, and then order it";
        /// Order the dearest ship of the same class that can be had.
        OrderInstead { item: Item, count: u32 } => "order {} instead", Count(*count, item);
        /// Join a fleet with only the ships that fit.
        LeaveOut { ships: Vec<Name> as Combatant } => "leave out {}", List(ships);
        /// Put the ships in a fleet of their own.
        NewFleet { fleet: Name as Fleet } => "make them a new fleet, {fleet}";
        /// Take out of a fleet the ships that keep it from moving so.
        Detach { ships: Vec<Name> as Combatant } => "take {} out of the fleet first", List(ships);
        /// Move no faster than a cripple, and with no more than the merchants carry.
        MoveLess { zones: u32, troops: Option<u32> } => "move {}{}", Count(*zones, "sea zone"),
            when(troops.is_some(), format_args!(" with {}", Count(troops.unwrap_or(0), "land unit")));
        /// Name these territories, ships or units, so that each victor has just what its term takes.
        Take { loser: Nation as Nation, claims: Vec<Claim> } about(claims.iter().flat_map(Claim::subjects))
            => "{}", Claimed(*loser, claims);
        /// Make a peace without its term.
        DropTerm { term: Term } => "make the peace without {term}";
        /// Patrol where a fleet cannot blockade.
        Patrol => "patrol instead of blockading";
        /// Begin the calendar no earlier than what is afloat.
        BeginIn { year: Year } => "begin the next turn in {year}";
    }
}
