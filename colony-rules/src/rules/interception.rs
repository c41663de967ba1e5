//! The interception chart.

use super::Ruling;
use crate::charts::{self, Cell, INTERCEPTION_DIE};
use crate::{Clause, Effect, Mode, Need, Sea, Violation};

pub(super) fn intercept(r: &mut Ruling, sea: Sea, mut modes: [Mode; 2], roll: u32) -> Option<()> {
    r.die(roll, INTERCEPTION_DIE)?;
    r.cite(Clause::Interception);
    modes.sort();
    match (
        charts::interception(sea, modes),
        r.given.two_blockades.get(&sea).copied(),
    ) {
        (Cell::Dash, _) => r.illegal(Violation::NoBlockadeHere { sea, modes }),
        (Cell::NotPrinted, _) if sea != Sea::Port => {
            r.illegal(Violation::NoBlockadeHere { sea, modes })
        }
        (Cell::NotPrinted, None) => r.ask(Need::TwoBlockades { sea }),
        (Cell::Percent(percent), _) | (Cell::NotPrinted, Some(percent)) => {
            r.effect(if roll <= percent {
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
            })
        }
    }
    Some(())
}
