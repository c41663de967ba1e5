//! Spreading excess points evenly: the least sum of the squares of the ports' excesses.
//!
//! A port's margin is its value less its load, and is negative once it is overfilled.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::{Bound, Budget, MOST_DEPTH};

fn cost(margin: i64) -> i64 {
    margin.min(0).pow(2)
}

fn total_cost(margins: &[i64]) -> i64 {
    margins.iter().copied().map(cost).sum()
}

fn load(margins: &mut [i64], port: usize, weight: i64) {
    if let Some(margin) = margins.get_mut(port) {
        *margin -= weight;
    }
}

fn margins_after(weights: &[u32], margins: &[i64], plan: &[usize]) -> Vec<i64> {
    let mut margins = margins.to_vec();
    weights
        .iter()
        .zip(plan)
        .for_each(|(&weight, &port)| load(&mut margins, port, weight.into()));
    margins
}

/// Each port's excess points under a plan that gives every ship a port.
pub(crate) fn excesses(weights: &[u32], margins: &[i64], plan: &[usize]) -> Vec<u32> {
    margins_after(weights, margins, plan)
        .iter()
        .map(|margin| u32::try_from(-margin).unwrap_or(0))
        .collect()
}

/// A plan that is more even than this one, if there is any.
pub(crate) fn evener(
    weights: &[u32],
    margins: &[i64],
    plan: &[usize],
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Bound> {
    let mut traded = plan.to_vec();
    while trade(weights, margins, &mut traded, budget)? {}
    if traded != plan {
        return Ok(Some(traded));
    }
    let mut ships: Vec<_> = weights
        .iter()
        .copied()
        .zip(0..)
        .filter(|&(weight, _)| weight > 0)
        .collect();
    ships.sort_unstable_by(|a, b| b.cmp(a));
    let beat = total_cost(&margins_after(weights, margins, plan));
    let mut search = Search {
        beat,
        margins: margins.to_vec(),
        plan: traded,
        failed: BTreeSet::new(),
        budget,
    };
    Ok(search.place(&ships, 0)?.then_some(search.plan))
}

/// Moves one ship, or exchanges two, if that evens the plan.
fn trade(
    weights: &[u32],
    margins: &[i64],
    plan: &mut [usize],
    budget: &mut Budget,
) -> Result<bool, Bound> {
    let margins = margins_after(weights, margins, plan);
    let evens = |from: usize, to: usize, weight: i64| match (margins.get(from), margins.get(to)) {
        (Some(&a), Some(&b)) => {
            from != to && cost(a + weight) + cost(b - weight) < cost(a) + cost(b)
        }
        _ => false,
    };
    let ships: Vec<_> = weights
        .iter()
        .map(|&weight| i64::from(weight))
        .zip(plan.iter().copied())
        .collect();
    for (ship, &(weight, from)) in ships.iter().enumerate() {
        budget.spend(2 * (ships.len() + margins.len()))?;
        if let (Some(to), Some(port)) = (
            (0..margins.len()).find(|&to| evens(from, to, weight)),
            plan.get_mut(ship),
        ) {
            *port = to;
            return Ok(true);
        }
        if let Some(other) = ships
            .iter()
            .position(|&(lighter, to)| evens(from, to, weight - lighter))
        {
            plan.swap(ship, other);
            return Ok(true);
        }
    }
    Ok(false)
}

struct Search<'b> {
    beat: i64,
    margins: Vec<i64>,
    plan: Vec<usize>,
    failed: BTreeSet<Vec<i32>>,
    budget: &'b mut Budget,
}

impl Search<'_> {
    /// Places the ships, heaviest first, so as to beat the plan in hand.
    fn place(&mut self, ships: &[(u32, usize)], depth: usize) -> Result<bool, Bound> {
        self.budget
            .spend(400 + 4 * ships.len() + 60 * self.margins.len())?;
        if least_cost(&self.margins, ships) >= self.beat {
            return Ok(false);
        }
        let Some((&(weight, ship), rest)) = ships.split_first() else {
            return Ok(true);
        };
        if depth > MOST_DEPTH {
            return Err(Bound);
        }
        let mut ports: Vec<_> = self.margins.iter().copied().zip(0..).collect();
        ports.sort_unstable_by(|a, b| b.cmp(a));
        if !self
            .failed
            .insert(ports.iter().map(|&(margin, _)| margin as i32).collect())
        {
            return Ok(false);
        }
        ports.dedup_by_key(|&mut (margin, _)| margin);
        for (_, port) in ports {
            load(&mut self.margins, port, weight.into());
            if self.place(rest, depth + 1)? {
                self.plan
                    .get_mut(ship)
                    .into_iter()
                    .for_each(|cell| *cell = port);
                return Ok(true);
            }
            load(&mut self.margins, port, -i64::from(weight));
        }
        Ok(false)
    }
}

/// The cost if the ships could be poured in like water, in drops of their greatest common divisor.
fn least_cost(margins: &[i64], ships: &[(u32, usize)]) -> i64 {
    let drop = i64::from(
        ships
            .iter()
            .fold(0, |divisor, &(weight, _)| gcd(divisor, weight))
            .max(1),
    );
    let drops = ships
        .iter()
        .map(|&(weight, _)| i64::from(weight))
        .sum::<i64>()
        / drop;
    let taken = |margin: i64, level: i64| (margin + level).max(0) / drop;
    let held = |level: i64| {
        margins
            .iter()
            .map(|&margin| taken(margin, level))
            .sum::<i64>()
    };
    if held(0) >= drops {
        return total_cost(margins);
    }
    // The highest level of excess that does not take all the drops.
    let (mut low, mut high) = (
        0,
        drops * drop - margins.iter().max().map_or(0, |&margin| margin.min(0)),
    );
    while high - low > 1 {
        let middle = low + (high - low) / 2;
        if held(middle) < drops {
            low = middle
        } else {
            high = middle
        }
    }
    let level: i64 = margins
        .iter()
        .map(|&margin| cost(margin - taken(margin, low) * drop))
        .sum();
    level + (drops - held(low)) * (cost(-high) - cost(drop - high))
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
