//! The interception chart.

use super::findings::Report;
use super::judge::Judge;
use crate::{Clause, Effect, Mode, Need, Sea, Violation, questions};

/// `interception`.
pub(super) fn interception(j: &mut Judge, sea: Sea, modes: [Mode; 2], roll: u32) -> Option<()> {
    j.cite(Clause::Interception);
    let answer = questions::interception(sea, modes, j.given.two_blockades.get(&sea).copied());
    let answer = j.known(answer.ok(), || Need::TwoBlockades { sea })?;
    let Some(percent) = answer.value.percent else {
        j.illegal_by(Violation::NoBlockadeHere { sea, modes }, |_| {
            answer.rests_on().next().cloned()
        });
        return None;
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
