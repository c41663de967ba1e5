//! The size and cargo of a fleet, and the chance that two meet.

use super::figures::figures;
use super::{Answer, Lacking};
use crate::charts::{self, Cell, FLEET_CAPITAL_SHIPS, FLEET_SUPPORT_SHIPS, INTERCEPTION_DIE};
use crate::ruling::text::{Count, either, maybe};
use crate::{Basis, Class, Clause, Mode, Sea, ShipType};

figures! {
    /// What some ships come to.
    pub struct FleetSize {
        /// The fewest fleets that hold them.
        fleets: u32,
        /// The land units that they can carry.
        carries: u32,
    } => "{}, and can carry {}.",
        either(*fleets > 1, format_args!("They are too many for one fleet, so they need {fleets}"), "They fit in one fleet"),
        Count(*carries, "land unit");

    /// The chance that two fleets meet.
    pub struct Interception {
        /// The chance in 100, which is also the highest roll that meets. A blockade away from a
        /// port has none.
        percent: Option<u32>,
    } => "{}", either(
            percent.is_some(),
            maybe("The fleets meet with a chance of ", percent, " in 100."),
            "There is no roll, as a fleet can blockade only at a port.",
        );
}

/// `naval/fleet-limit` and `naval/transport`: how many fleets these ships need, and what they carry.
pub fn fleet(capital: u32, destroyers: u32, merchants: u32) -> Answer<FleetSize> {
    let [for_capital, for_support] = classes(capital, destroyers.saturating_add(merchants))
        .map(|(_, ships, limit)| ships.div_ceil(limit));
    let each = charts::ship(ShipType::Merchant).transport.unwrap_or(0);
    let size = FleetSize {
        fleets: for_capital.max(for_support),
        carries: merchants.saturating_mul(each),
    };
    Answer::new(size, Clause::FleetLimit).citing_if(true, Clause::Transport)
}

/// Each class that a fleet may hold only so many of: how many these are, and the limit.
pub(crate) fn classes(capital: u32, support: u32) -> [(Class, u32, u32); 2] {
    [
        (Class::Capital, capital, FLEET_CAPITAL_SHIPS),
        (Class::Support, support, FLEET_SUPPORT_SHIPS),
    ]
}

/// `interception`: the chance that two fleets meet, with their modes in either order.
///
/// # Errors
/// Two fleets that blockade a port need `two_blockades`, a chance in 100 that the chart lacks.
#[inline]
pub fn interception(
    sea: Sea,
    modes: [Mode; 2],
    two_blockades: Option<u32>,
) -> Result<Answer<Interception>, Lacking> {
    let clause = Clause::Interception;
    let no_column = Lacking {
        clause,
        key: "two-blockades",
        what: "the chance in 100 that two blockading fleets meet, for which the chart has no column",
    };
    let percent = match charts::interception(sea, modes) {
        Cell::Percent(percent) => Some(percent),
        Cell::NotPrinted if sea == Sea::Port => {
            Some(two_blockades.ok_or(no_column)?.min(INTERCEPTION_DIE))
        }
        Cell::Dash | Cell::NotPrinted => None,
    };
    Ok(Answer::new(Interception { percent }, clause)
        .resting_if(percent.is_none(), &Basis::BlockadeOnlyAtPort))
}
