//! The interception chart.

use super::findings::Report;
use super::judge::Judge;
use crate::charts::{self, Cell};
use crate::{Basis, Clause, Effect, Mode, Need, Sea, Violation};

/// `interception`.
pub(super) fn interception(j: &mut Judge, sea: Sea, modes: [Mode; 2], roll: u32) -> Option<()> {
    j.cite(Clause::Interception);
    let percent = match charts::interception(sea, modes) {
        Cell::Percent(percent) => percent,
        Cell::NotPrinted if sea == Sea::Port => j
            .known(j.given.two_blockades.get(&sea).copied(), || {
                Need::TwoBlockades { sea }
            })?,
        Cell::Dash | Cell::NotPrinted => {
            j.illegal_by(Violation::NoBlockadeHere { sea, modes }, |_| {
                Some(Basis::BlockadeOnlyAtPort)
            });
            return None;
        }
    };
    j.effect(if roll <= percent {
        Effect::Intercepted {
            sea,
            modes,
            roll,
            percent,
        }
    } else {
        Effect::NotIntercepted {
            sea,
            modes,
            roll,
            percent,
        }
    });
    Some(())
}
