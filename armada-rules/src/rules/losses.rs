//! Step losses and elimination.

use super::judge::{Flow, Judge};
use super::treasure_fleet;
use crate::state::{Change, Facts, Piece};
use crate::{Cause, Fault};

/// Each unit of a tally, with the number of times that it is named.
pub(crate) fn counted<'t, 'p>(
    tally: &'t [&'p Piece],
) -> impl Iterator<Item = (&'p Piece, usize)> + 't
where
    'p: 't,
{
    tally
        .chunk_by(|a, b| a.id == b.id)
        .filter_map(|run| Some((*run.first()?, run.len())))
}

pub(crate) fn steps_left(facts: &Facts, unit: &Piece) -> usize {
    facts
        .counters
        .get(unit.id)
        .steps
        .len()
        .saturating_sub(unit.lost.into())
}

/// Takes one step for each time that a unit is named.
pub(crate) fn take_steps(j: &mut Judge, tally: &[&Piece], cause: Cause) -> Flow {
    let mut flow = Some(());
    for (unit, steps) in counted(tally) {
        let (left, lost) = (steps_left(j.facts, unit), usize::from(unit.lost) + steps);
        if steps > left {
            flow = j.fail(Fault::TooManySteps {
                unit: j.facts.name(unit),
                steps: left as u32,
            });
        } else if let Some(step) = j.facts.step(unit.id, lost) {
            j.change(
                [unit],
                Change::Reduced {
                    lost: lost as u8,
                    left: (left - steps) as u8,
                    strength: step.strength,
                    cause,
                },
            );
        } else {
            eliminate(j, [unit], cause);
        }
    }
    flow
}

pub(crate) fn eliminate<'p>(
    j: &mut Judge,
    units: impl IntoIterator<Item = &'p Piece>,
    cause: Cause,
) {
    for unit in units {
        j.change([unit], Change::Eliminated(cause));
        if j.facts.counters.get(unit.id).treasure_fleet {
            treasure_fleet::lost(j, unit, cause);
        }
    }
}
