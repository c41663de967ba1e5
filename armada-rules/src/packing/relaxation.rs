//! The linear relaxation of a packing, in which a port may take fractions of several loads.
//!
//! It is solved by the simplex method, with a knapsack to find each new load. Floating point only
//! proposes prices for the ships. The bound that they give is worked out in whole numbers and holds
//! for any prices, so rounding can cost time but never change an answer.

use alloc::vec;
use alloc::vec::Vec;

use super::fill::{Class, Load, Node};
use super::{Bound, Budget};

const TINY: f64 = 1e-7;
/// The largest problem that is relaxed: rows of the tableau, and cells of the knapsack.
const MOST_ROWS: usize = 200;
const MOST_CELLS: usize = 1 << 21;
/// How many pivots are allowed for each row, since the simplex method can cycle.
const PIVOTS: usize = 40;

pub(super) struct Relaxation {
    /// The loads that the fractional plan uses most, each with its class of port.
    pub favoured: Vec<(usize, Load)>,
    prices: Prices,
}

/// What a set of prices proves: no plan places more than the ships' prices plus each port's best profit.
struct Prices {
    /// For each class of ship, its weight less its price.
    profits: Vec<i64>,
    /// For each class of port, the profit of its best load.
    best: Vec<i64>,
    /// By how much that bound passes the need.
    slack: i64,
}

impl Relaxation {
    pub fn is_hopeless(&self) -> bool {
        self.prices.slack < 0
    }

    /// Whether a plan could give a port this load and still meet the need.
    pub fn admits(&self, port: usize, load: &[u32]) -> bool {
        let Prices {
            profits,
            best,
            slack,
        } = &self.prices;
        let profit: i64 = profits
            .iter()
            .zip(load)
            .map(|(profit, &count)| profit * i64::from(count))
            .sum();
        best.get(port).is_none_or(|best| best - profit <= *slack)
    }
}

/// Relaxes a node, unless it is too large for that.
pub(super) fn relax(node: &Node, budget: &mut Budget) -> Result<Option<Relaxation>, Bound> {
    let rows = node.ships.len() + node.ports.len();
    let mut knapsack = Knapsack::new(node);
    if rows > MOST_ROWS || knapsack.cells() > MOST_CELLS {
        return Ok(None);
    }
    let mut tableau = Tableau::new(node);
    let mut tightest: Option<Prices> = None;
    for _ in 0..PIVOTS * rows {
        budget.spend(rows * rows / 2 + knapsack.cells() / 3 + 200)?;
        let prices = knapsack.price(node, &tableau.duals);
        let entering = tableau.entering(node, &prices, &knapsack);
        let hopeless = prices.slack < 0;
        if tightest
            .as_ref()
            .is_none_or(|tightest| prices.slack < tightest.slack)
        {
            tightest = Some(prices);
        }
        let enough = tableau.objective >= f64::from(node.need()) - TINY;
        if hopeless || enough || entering.and_then(|column| tableau.pivot(column)).is_none() {
            break;
        }
    }
    Ok(tightest.map(|prices| Relaxation {
        favoured: tableau.favoured(),
        prices,
    }))
}

/// Finds the most profitable load for every room at once.
struct Knapsack {
    /// One entry for each ship that could share a port: its class and weight.
    ships: Vec<(usize, usize)>,
    width: usize,
    /// Prices are in this fraction of a strength point, as fine as lets a load's profit fit in 32 bits.
    scale: i64,
    /// A row for none of the ships and one more for each: the best profit in every room.
    table: Vec<i32>,
}

impl Knapsack {
    fn new(node: &Node) -> Self {
        let room = node
            .ports
            .iter()
            .filter(|class| class.count > 0)
            .map(|class| class.size)
            .max()
            .unwrap_or(0);
        let copies = node.ships.iter().enumerate().flat_map(|(at, class)| {
            (0..class.count.min(room / class.size)).map(move |_| (at, class.size as usize))
        });
        Self {
            ships: copies.collect(),
            width: room as usize + 1,
            scale: (1 << 30) / (i64::from(room) + 1),
            table: Vec::new(),
        }
    }

    fn cells(&self) -> usize {
        self.ships.len() * self.width
    }

    fn price(&mut self, node: &Node, duals: &[f64]) -> Prices {
        let profit = |(class, dual): (&Class, &f64)| {
            let weight = i64::from(class.size) * self.scale;
            weight - ((dual * self.scale as f64) as i64).clamp(0, weight)
        };
        let profits: Vec<_> = node.ships.iter().zip(duals).map(profit).collect();
        self.table.resize(self.cells() + self.width, 0);
        let mut rows = self.table.chunks_mut(self.width);
        let mut by_room: &[i32] = rows.next().unwrap_or_default();
        for (&(class, weight), row) in self.ships.iter().zip(rows) {
            let profit = profits.get(class).map_or(0, |&profit| profit as i32);
            row.copy_from_slice(by_room);
            for (best, without) in row
                .get_mut(weight..)
                .unwrap_or_default()
                .iter_mut()
                .zip(by_room)
            {
                *best = (without + profit).max(*best);
            }
            by_room = row;
        }
        let best = |class: &Class| {
            by_room
                .get(class.size as usize)
                .map_or(0, |&best| i64::from(best))
        };
        let best: Vec<_> = node.ports.iter().map(best).collect();
        let ships = node.ships.iter().zip(&profits).map(|(class, profit)| {
            (i64::from(class.size) * self.scale - profit) * i64::from(class.count)
        });
        let ports = node
            .ports
            .iter()
            .zip(&best)
            .map(|(class, best)| best * i64::from(class.count));
        let slack = ships.chain(ports).sum::<i64>() - i64::from(node.need()) * self.scale;
        Prices {
            profits,
            best,
            slack,
        }
    }

    /// The best load for a room, at the last prices.
    fn load(&self, classes: usize, room: u32) -> Load {
        let (mut load, mut room) = (vec![0; classes], room as usize);
        let rows = self.table.chunks(self.width);
        for (&(class, weight), (without, with)) in
            self.ships.iter().zip(rows.clone().zip(rows.skip(1))).rev()
        {
            if let Some(count) = load
                .get_mut(class)
                .filter(|_| with.get(room) > without.get(room))
            {
                *count += 1;
                room -= weight;
            }
        }
        load
    }
}

/// A row for each class of ship, then one for each class of port.
struct Tableau {
    rows: Vec<Row>,
    duals: Vec<f64>,
    objective: f64,
}

struct Row {
    /// Its row of the inverse of the basis.
    inverse: Vec<f64>,
    /// How much of its load the plan uses.
    amount: f64,
    /// Its class of port and its load; `None` for a slack.
    load: Option<(usize, Load)>,
}

struct Column {
    entries: Vec<(usize, f64)>,
    gain: f64,
    load: Option<(usize, Load)>,
}

impl Tableau {
    fn new(node: &Node) -> Self {
        let size = node.ships.len() + node.ports.len();
        let row = |(at, class): (usize, &Class)| Row {
            inverse: (0..size).map(|column| f64::from(column == at)).collect(),
            amount: class.count.into(),
            load: None,
        };
        let rows = node
            .ships
            .iter()
            .chain(&node.ports)
            .enumerate()
            .map(row)
            .collect();
        Self {
            rows,
            duals: vec![0.0; size],
            objective: 0.0,
        }
    }

    /// A column that would improve the plan: a slack whose price is negative, or else the best load.
    fn entering(&self, node: &Node, prices: &Prices, knapsack: &Knapsack) -> Option<Column> {
        let (row, &dual) = self
            .duals
            .iter()
            .enumerate()
            .min_by(|a, b| a.1.total_cmp(b.1))?;
        if dual < -TINY {
            return Some(Column {
                entries: vec![(row, 1.0)],
                gain: -dual,
                load: None,
            });
        }
        let classes = node.ships.len();
        let ports = node
            .ports
            .iter()
            .zip(&prices.best)
            .zip(self.duals.iter().skip(classes))
            .enumerate();
        let gains = ports.filter(|(_, ((class, _), _))| class.count > 0);
        let gains = gains.map(|(port, ((class, &best), dual))| {
            (best as f64 / knapsack.scale as f64 - dual, port, class.size)
        });
        let (_, port, room) = gains.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let load = knapsack.load(classes, room);
        let used = load
            .iter()
            .enumerate()
            .filter(|&(_, &count)| count > 0)
            .map(|(row, &count)| (row, f64::from(count)));
        let entries: Vec<_> = used.chain([(classes + port, 1.0)]).collect();
        let gain = f64::from(node.weigh(&load)) - dot(&self.duals, &entries);
        (gain > TINY).then_some(Column {
            entries,
            gain,
            load: Some((port, load)),
        })
    }

    fn pivot(&mut self, column: Column) -> Option<()> {
        let rates: Vec<_> = self
            .rows
            .iter()
            .map(|row| dot(&row.inverse, &column.entries))
            .collect();
        let limits = self
            .rows
            .iter()
            .zip(&rates)
            .enumerate()
            .filter(|&(_, (_, &rate))| rate > TINY);
        // Among equal limits, the largest rate is the steadiest pivot.
        let limits = limits
            .map(|(at, (row, &rate))| ((row.amount.max(0.0) + TINY / 100.0) / rate, at, rate));
        let (_, leaving, rate) = limits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let old = self.rows.get(leaving)?;
        let inverse: Vec<_> = old.inverse.iter().map(|entry| entry / rate).collect();
        let amount = old.amount.max(0.0) / rate;
        for (row, &rate) in self
            .rows
            .iter_mut()
            .zip(&rates)
            .filter(|&(_, &rate)| rate != 0.0)
        {
            row.inverse
                .iter_mut()
                .zip(&inverse)
                .for_each(|(entry, pivot)| *entry -= rate * pivot);
            row.amount -= rate * amount;
        }
        self.duals
            .iter_mut()
            .zip(&inverse)
            .for_each(|(dual, pivot)| *dual += column.gain * pivot);
        self.objective += column.gain * amount;
        *self.rows.get_mut(leaving)? = Row {
            inverse,
            amount,
            load: column.load,
        };
        Some(())
    }

    fn favoured(mut self) -> Vec<(usize, Load)> {
        self.rows.retain(|row| row.amount > TINY);
        self.rows.sort_by(|a, b| b.amount.total_cmp(&a.amount));
        self.rows
            .into_iter()
            .filter_map(|row| row.load)
            .take(3)
            .collect()
    }
}

fn dot(dense: &[f64], sparse: &[(usize, f64)]) -> f64 {
    sparse
        .iter()
        .map(|&(at, entry)| dense.get(at).map_or(0.0, |value| value * entry))
        .sum()
}
