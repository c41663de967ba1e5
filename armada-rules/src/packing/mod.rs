//! Fitting ships into ports, exactly. Nothing here knows the game.
//!
//! Every search spends from a [`Budget`], and reports [`Bound`] where it would otherwise guess.

mod even;
mod fill;
mod relaxation;

use alloc::vec;
use alloc::vec::Vec;

pub(crate) use even::{evener, excesses};

/// For each ship, the port that takes it, if any.
pub(crate) type Plan = Vec<Option<usize>>;

/// The search reached its bound without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bound;

/// How deep a search may go: that many ports filled, or ships placed, one within another.
const MOST_DEPTH: usize = 250;

/// The work that a search may still do. A unit is about one pass of an inner loop.
pub(crate) struct Budget(u32);

impl Budget {
    const DEFAULT: u32 = 200_000_000;
    pub const MOST: u32 = 1_000_000_000;
    /// For a search that is one of many.
    pub const TRIAL: u32 = 200_000;

    pub fn new(limit: Option<u32>) -> Self {
        Self(limit.unwrap_or(Self::DEFAULT))
    }

    pub fn left(&self) -> u32 {
        self.0
    }

    fn spend(&mut self, work: usize) -> Result<(), Bound> {
        let left = u32::try_from(work)
            .ok()
            .and_then(|work| self.0.checked_sub(work));
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Bound)
    }
}

/// What a plan is to save as much of as it can.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Ships,
    Strength,
}

impl Aim {
    /// What saving ships of these weights is worth.
    pub fn worth(self, weights: impl IntoIterator<Item = u32>) -> u32 {
        weights
            .into_iter()
            .map(|weight| if self == Self::Ships { 1 } else { weight })
            .sum()
    }

    pub fn worth_of(self, weights: &[u32], plan: &Plan) -> u32 {
        self.worth(
            weights
                .iter()
                .zip(plan)
                .filter(|(_, port)| port.is_some())
                .map(|(&weight, _)| weight),
        )
    }
}

/// A plan that fits every ship, if there is one.
pub(crate) fn fit_all(
    weights: &[u32],
    rooms: &[u32],
    budget: &mut Budget,
) -> Result<Option<Plan>, Bound> {
    reach(weights, rooms, Aim::Ships, weights.len() as u32, budget)
}

/// A plan that is worth more than `floor`, if there is one. It is the best of all, unless the
/// budget runs out once a better one is in hand.
pub(crate) fn improve(
    weights: &[u32],
    rooms: &[u32],
    aim: Aim,
    floor: u32,
    budget: &mut Budget,
) -> Result<Option<Plan>, Bound> {
    let Some(mut best) = reach(weights, rooms, aim, floor + 1, budget)? else {
        return Ok(None);
    };
    let mut ceiling = aim.worth(weights.iter().copied());
    if aim == Aim::Strength {
        ceiling = ceiling.min(rooms.iter().sum());
    }
    // A target that is too high is mostly refuted at once, so the search comes down from the top.
    let mut stride = 0;
    loop {
        let worth = aim.worth_of(weights, &best);
        if worth >= ceiling {
            return Ok(Some(best));
        }
        let target = ceiling
            .saturating_sub(stride / 4)
            .max((worth + ceiling).div_ceil(2));
        match reach(weights, rooms, aim, target, budget) {
            Ok(Some(plan)) => best = plan,
            Ok(None) => (ceiling, stride) = (target - 1, stride.saturating_mul(2).max(1)),
            Err(Bound) => return Ok(Some(best)),
        }
    }
}

/// A plan that is worth `target` or more, if there is one.
fn reach(
    weights: &[u32],
    rooms: &[u32],
    aim: Aim,
    target: u32,
    budget: &mut Budget,
) -> Result<Option<Plan>, Bound> {
    if target > aim.worth(weights.iter().copied()) || (rooms.is_empty() && target > 0) {
        return Ok(None);
    }
    let mut ships: Vec<_> = weights.iter().copied().zip(0..).collect();
    ships.sort_unstable();
    let mut places = rooms.to_vec();
    match aim {
        // If any so many ships fit, the lightest so many do.
        Aim::Ships => ships.truncate(target as usize),
        // The ships that are lost go to one more port, with room for all that may be spared.
        Aim::Strength => places.push(weights.iter().sum::<u32>() - target),
    }
    let Some(berths) = fill::fill(&ships, &places, budget)? else {
        return Ok(None);
    };
    let mut plan = vec![None; weights.len()];
    for (ship, port) in berths {
        if let Some(cell) = plan.get_mut(ship) {
            *cell = (port < rooms.len()).then_some(port);
        }
    }
    Ok(Some(plan))
}

#[cfg(test)]
mod tests;
