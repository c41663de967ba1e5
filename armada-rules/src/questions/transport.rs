//! Troops aboard ships: 6.3 and 6.33.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::Answer;
use crate::ruling::text::count;
use crate::{Clause, List};

value! {
    /// How far troops are over a stack's capacity.
    #[derive(Copy)]
    pub struct TroopsToLose {
        /// The strength points that must go, at the least.
        pub points: u32,
        /// The Transport Points that the troops take up.
        pub load: u32,
        /// The capacity of all the stack's ships together.
        pub capacity: u32,
    }
}

/// 6.3 and 6.33: the points that troops of these strengths must lose, to fit a stack's capacity.
#[inline]
pub fn troops_to_lose(capacity: u32, troops: &[u16]) -> Answer<TroopsToLose> {
    let load = troops.iter().fold(0, |load: u32, &strength| {
        load.saturating_add(strength.into())
    });
    let lose = TroopsToLose {
        points: excess(load, capacity),
        load,
        capacity,
    };
    Answer::new(lose, Clause::TransportCapacity).citing_if(true, Clause::TransportCost)
}

/// 6.33: the points by which a load does not fit.
#[inline]
pub(crate) fn excess(load: u32, capacity: u32) -> u32 {
    load.saturating_sub(capacity)
}

impl fmt::Display for TroopsToLose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            points,
            load,
            capacity,
        } = self;
        write!(
            f,
            "The troops take up {} against a capacity of {capacity}, so ",
            count(load, "point")
        )?;
        match points {
            0 => f.write_str("they fit."),
            _ => write!(f, "they must lose at least {points}."),
        }
    }
}

value! {
    /// Losses that make troops fit.
    pub struct LeastLosses {
        /// The steps that each unit loses. One that loses all that it has is eliminated.
        pub steps: Vec<usize>,
        /// The strength points that go with them.
        pub points: u32,
        /// Whether no other losses cost fewer points. It is false only for an army of hundreds.
        pub least: bool,
    }
}

/// The sums that the search for the least losses may weigh.
const MOST_SUMS: usize = 200_000;

/// 6.33: the losses that make troops fit at the least cost in points, and then in steps. Each unit
/// is given by its strength at each step left, the present one first. The owner may pick others.
pub fn least_losses(capacity: u32, troops: &[impl AsRef<[u16]>]) -> Answer<LeastLosses> {
    let troops: Vec<_> = troops.iter().map(AsRef::as_ref).collect();
    let strengths: Vec<_> = troops
        .iter()
        .map(|unit| unit.first().copied().unwrap_or(0))
        .collect();
    let due = troops_to_lose(capacity, &strengths).value.points;
    let found = cheapest(&troops, due);
    let least = found.is_some();
    let steps = found.unwrap_or_else(|| in_order(&troops, due));
    let points = troops
        .iter()
        .zip(&steps)
        .map(|(unit, &steps)| shed(unit, steps))
        .fold(0, u32::saturating_add);
    Answer::new(
        LeastLosses {
            steps,
            points,
            least,
        },
        Clause::TransportCapacity,
    )
    .citing_if(true, Clause::TransportCost)
}

/// The points that a unit sheds by losing so many steps.
fn shed(unit: &[u16], steps: usize) -> u32 {
    let strength = |at| unit.get(at).copied().map_or(0, u32::from);
    strength(0).saturating_sub(strength(steps))
}

/// Finds the fewest steps for each sum of points, one unit at a time.
fn cheapest(troops: &[&[u16]], due: u32) -> Option<Vec<usize>> {
    // For each sum: the steps in all, and those of the latest unit.
    let mut layers = vec![BTreeMap::from([(0u32, (0usize, 0usize))])];
    let mut work = 0;
    for unit in troops {
        let mut next = BTreeMap::new();
        for (&sum, &(all, _)) in layers.last()? {
            let most = if sum < due { unit.len() } else { 0 };
            for steps in 0..=most {
                let way = (all + steps, steps);
                let best = next
                    .entry(sum.saturating_add(shed(unit, steps)))
                    .or_insert(way);
                *best = way.min(*best);
            }
            work += most + 1;
            if work > MOST_SUMS {
                return None;
            }
        }
        layers.push(next);
    }
    let (&(mut sum), _) = layers.last()?.range(due..).next()?;
    let mut losses = Vec::new();
    for (unit, layer) in troops.iter().rev().zip(layers.iter().rev()) {
        let &(_, steps) = layer.get(&sum)?;
        sum = sum.checked_sub(shed(unit, steps))?;
        losses.push(steps);
    }
    losses.reverse();
    Some(losses)
}

/// Takes steps from the first units until the rest fit.
fn in_order(troops: &[&[u16]], mut due: u32) -> Vec<usize> {
    let lose = |unit: &&[u16]| {
        let steps = (0..unit.len())
            .find(|&steps| shed(unit, steps) >= due)
            .unwrap_or(unit.len());
        due = due.saturating_sub(shed(unit, steps));
        steps
    };
    troops.iter().map(lose).collect()
}

impl fmt::Display for LeastLosses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hit = (1usize..).zip(&self.steps).filter(|&(_, &steps)| steps > 0);
        let losses: List<_> = hit
            .map(|(unit, &steps)| {
                alloc::format!("{} from unit {unit}", count(&(steps as u64), "step"))
            })
            .collect();
        if losses.is_empty() {
            return f.write_str("The troops fit, and lose nothing.");
        }
        let which = if self.least {
            "The least loss"
        } else {
            "One loss"
        };
        write!(
            f,
            "{which} that makes the troops fit is {}: {losses}.",
            count(&self.points, "point")
        )
    }
}
