//! Whether ports can take all of some ships: a search that fills one port at a time.
//!
//! Ships of one weight are alike, as are ports of one room, so a node is two lists of counts. A
//! quick search comes first. If it stalls, a second one is led and pruned by the linear relaxation.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::relaxation::{self, Relaxation};
use super::{Bound, Budget, MOST_DEPTH};

/// The work that the quick search may do.
const QUICK: u32 = 100_000;

/// The work that it takes to look a node up and remember it, beside that for each class.
const NODE_WORK: usize = 400;

/// So many ships of one weight, or ports of one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class {
    pub size: u32,
    pub count: u32,
}

/// How many ships of each class go to one port.
pub(super) type Load = Vec<u32>;

/// What is left to do.
#[derive(Clone)]
pub(super) struct Node {
    /// Heaviest first.
    pub ships: Vec<Class>,
    /// Smallest first.
    pub ports: Vec<Class>,
}

fn total(classes: &[Class]) -> u32 {
    classes.iter().map(|class| class.size * class.count).sum()
}

impl Node {
    /// The weight still to be placed.
    pub fn need(&self) -> u32 {
        total(&self.ships)
    }

    pub fn weigh(&self, load: &[u32]) -> u32 {
        self.ships
            .iter()
            .zip(load)
            .map(|(class, count)| class.size * count)
            .sum()
    }

    fn after(&self, port: usize, load: &[u32]) -> Self {
        let mut next = self.clone();

        next.ships
            .iter_mut()
            .zip(load)
            .for_each(|(class, count)| class.count -= count);
        next.ports
            .iter_mut()
            .skip(port)
            .take(1)
            .for_each(|class| class.count -= 1);
        next
    }

    fn key(&self) -> Vec<u16> {
        self.ships
            .iter()
            .chain(&self.ports)
            .map(|class| class.count as u16)
            .collect()
    }
}

/// Pairs of ship and port that place every ship. `ships` is (weight, ship), lightest first.
pub(super) fn fill(
    ships: &[(u32, usize)],
    rooms: &[u32],
    budget: &mut Budget,
) -> Result<Option<Vec<(usize, usize)>>, Bound> {
    let (weightless, ships) = ships.split_at(ships.partition_point(|&(weight, _)| weight == 0));
    let mut berths: Vec<_> = weightless.iter().map(|&(_, ship)| (ship, 0)).collect();
    if let Some(easy) = first_fit(ships, rooms) {
        berths.extend(easy);
        return Ok(Some(berths));
    }
    let mut ports: Vec<_> = rooms.iter().copied().zip(0..).collect();
    ports.sort_unstable();
    let mut ship_runs: Vec<_> = ships.chunk_by(|a, b| a.0 == b.0).rev().collect();
    let mut port_runs: Vec<_> = ports.chunk_by(|a, b| a.0 == b.0).collect();
    let root = Node {
        ships: classes(&ship_runs),
        ports: classes(&port_runs),
    };
    let Some(loads) = solve(&root, budget)? else {
        return Ok(None);
    };
    for (class, load) in loads {
        let Some(&(_, port)) = port_runs
            .get_mut(class)
            .and_then(|run| run.split_off_first())
        else {
            continue;
        };
        for (run, count) in ship_runs.iter_mut().zip(load) {
            berths.extend(
                run.split_off(..count as usize)
                    .into_iter()
                    .flatten()
                    .map(|&(_, ship)| (ship, port)),
            );
        }
    }
    Ok(Some(berths))
}

fn classes(runs: &[&[(u32, usize)]]) -> Vec<Class> {
    runs.iter()
        .filter_map(|run| {
            Some(Class {
                size: run.first()?.0,
                count: run.len() as u32,
            })
        })
        .collect()
}

/// Heaviest first, each in the first port with room. It may find a plan, but proves nothing.
fn first_fit(ships: &[(u32, usize)], rooms: &[u32]) -> Option<Vec<(usize, usize)>> {
    let mut rooms = rooms.to_vec();
    let berth = |&(weight, ship): &(u32, usize)| {
        let (port, room) = rooms
            .iter_mut()
            .enumerate()
            .find(|(_, room)| **room >= weight)?;
        *room -= weight;
        Some((ship, port))
    };
    ships.iter().rev().map(berth).collect()
}

type Loads = Vec<(usize, Load)>;

fn solve(root: &Node, budget: &mut Budget) -> Result<Option<Loads>, Bound> {
    let allowance = QUICK.min(budget.0);
    let mut search = Search::new(false, Budget(allowance));
    let mut found = search.visit(root, 0);
    search.budget.0 += budget.0 - allowance;
    if found.is_err() {
        search.relaxed = true;
        found = search.visit(root, 0);
    }
    *budget = search.budget;
    found
}

pub(super) struct Search {
    failed: BTreeSet<Vec<u16>>,
    relaxed: bool,
    budget: Budget,
}

impl Search {
    pub fn new(relaxed: bool, budget: Budget) -> Self {
        Self {
            failed: BTreeSet::new(),
            relaxed,
            budget,
        }
    }

    pub fn visit(&mut self, node: &Node, depth: usize) -> Result<Option<Loads>, Bound> {
        if node.need() == 0 {
            return Ok(Some(Loads::new()));
        }
        if total(&node.ports) < node.need() {
            return Ok(None);
        }
        self.budget
            .spend(NODE_WORK + 4 * (node.ships.len() + node.ports.len()))?;
        let key = node.key();
        if self.failed.contains(&key) {
            return Ok(None);
        }
        if depth > MOST_DEPTH {
            return Err(Bound);
        }
        let found = self.branch(node, depth)?;
        if found.is_none() {
            self.failed.insert(key);
        }
        Ok(found)
    }

    fn descend(
        &mut self,
        node: &Node,
        port: usize,
        load: &[u32],
        depth: usize,
    ) -> Result<Option<Loads>, Bound> {
        let mut found = self.visit(&node.after(port, load), depth + 1)?;
        found
            .iter_mut()
            .for_each(|loads| loads.push((port, load.to_vec())));
        Ok(found)
    }

    /// Tries the loads that the relaxation favours, then every load of one port that could matter.
    fn branch(&mut self, node: &Node, depth: usize) -> Result<Option<Loads>, Bound> {
        let relaxation = if self.relaxed {
            relaxation::relax(node, &mut self.budget)?
        } else {
            None
        };
        if relaxation.as_ref().is_some_and(Relaxation::is_hopeless) {
            return Ok(None);
        }
        for (port, load) in relaxation
            .iter()
            .flat_map(|relaxation| &relaxation.favoured)
        {
            if let Some(found) = self.descend(node, *port, load, depth)? {
                return Ok(Some(found));
            }
        }
        let Some((port, class)) = node
            .ports
            .iter()
            .enumerate()
            .find(|(_, class)| class.count > 0)
        else {
            return Ok(None);
        };
        let least = node.need().saturating_sub(total(&node.ports) - class.size);
        let mut load = vec![0; node.ships.len()];
        top_up(node, &mut load, 0, class.size);
        loop {
            self.budget.spend(8 + 4 * load.len())?;
            let weight = node.weigh(&load);
            let worthwhile = weight >= least
                && !is_dominated(node, &load, class.size - weight)
                && relaxation
                    .as_ref()
                    .is_none_or(|relaxation| relaxation.admits(port, &load));
            if worthwhile && let Some(found) = self.descend(node, port, &load, depth)? {
                return Ok(Some(found));
            }
            if !next_load(node, &mut load, class.size) {
                return Ok(None);
            }
        }
    }
}

/// Takes as many as fit of each class from `first` on, heaviest first.
fn top_up(node: &Node, load: &mut [u32], first: usize, mut room: u32) {
    for (class, count) in node.ships.iter().zip(load).skip(first) {
        *count = class.count.min(room / class.size);
        room -= *count * class.size;
    }
}

/// Steps to the next load, like an odometer that counts down. `false` after the last.
fn next_load(node: &Node, load: &mut [u32], room: u32) -> bool {
    // One ship fewer of the lightest class would leave room for that very ship.
    load.iter_mut().rev().take(1).for_each(|count| *count = 0);
    let Some((at, count)) = load.iter_mut().enumerate().rfind(|(_, count)| **count > 0) else {
        return false;
    };
    *count -= 1;
    let room = room - node.weigh(load);
    top_up(node, load, at + 1, room);
    true
}

/// Whether a ship left out could be added, or could replace a lighter one. That never does harm.
fn is_dominated(node: &Node, load: &[u32], room: u32) -> bool {
    let mut lighter = 0;
    node.ships.iter().zip(load).rev().any(|(class, &count)| {
        let better = count < class.count && class.size - lighter <= room;
        if count > 0 {
            lighter = class.size;
        }
        better
    })
}
