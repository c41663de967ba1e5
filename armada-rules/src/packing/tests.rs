//! Each search against brute force, with the quick search both allowed and skipped.

use alloc::vec;
use alloc::vec::Vec;

use super::{Aim, Budget, evener, excesses, fill, improve};

struct Dice(u64);

impl Dice {
    fn roll(&mut self, least: u32, most: u32) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        least + (self.0 >> 33) as u32 % (most - least + 1)
    }

    fn list(&mut self, most_items: u32, least: u32, most: u32) -> Vec<u32> {
        (0..self.roll(1, most_items))
            .map(|_| self.roll(least, most))
            .collect()
    }
}

/// Every way to give each ship one of so many places.
fn plans(ships: usize, places: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..places.pow(ships as u32)).map(move |code| {
        (0..ships)
            .map(|at| code / places.pow(at as u32) % places)
            .collect()
    })
}

fn fits(weights: &[u32], rooms: &[u32], plan: &super::Plan) -> bool {
    let mut loads = vec![0; rooms.len()];
    weights
        .iter()
        .zip(plan)
        .for_each(|(weight, port)| port.iter().for_each(|&port| loads[port] += weight));
    loads.iter().zip(rooms).all(|(load, room)| load <= room)
}

fn brute_force(weights: &[u32], rooms: &[u32], aim: Aim) -> u32 {
    let plans = plans(weights.len(), rooms.len() + 1)
        .map(|plan| plan.iter().map(|port| port.checked_sub(1)).collect());
    plans
        .filter(|plan| fits(weights, rooms, plan))
        .map(|plan| aim.worth_of(weights, &plan))
        .max()
        .unwrap()
}

#[test]
fn the_best_plan_is_that_of_brute_force() {
    let mut dice = Dice(1);
    for _ in 0..400 {
        let (weights, rooms) = (dice.list(7, 0, 9), dice.list(3, 0, 14));
        for aim in [Aim::Ships, Aim::Strength] {
            let plan = improve(&weights, &rooms, aim, 0, &mut Budget::new(None)).unwrap();
            assert!(plan.iter().all(|plan| fits(&weights, &rooms, plan)));
            let worth = plan.map_or(0, |plan| aim.worth_of(&weights, &plan));
            assert_eq!(
                worth,
                brute_force(&weights, &rooms, aim),
                "{weights:?} in {rooms:?}"
            );
        }
    }
}

#[test]
fn the_relaxation_changes_no_answer() {
    let (mut dice, mut fitted) = (Dice(2), 0);
    for _ in 0..1500 {
        let (mut weights, mut rooms) = (dice.list(14, 2, 15), dice.list(4, 5, 30));
        // One more port makes the room only just enough.
        let room: u32 = rooms.iter().sum();
        rooms.push((weights.iter().sum::<u32>() + dice.roll(0, 3)).saturating_sub(room));
        weights.sort_unstable_by(|a, b| b.cmp(a));
        rooms.sort_unstable();
        let classes = |sizes: &[u32]| -> Vec<_> {
            sizes
                .chunk_by(|a, b| a == b)
                .map(|run| fill::Class {
                    size: run[0],
                    count: run.len() as u32,
                })
                .collect()
        };
        let (ships, ports) = (classes(&weights), classes(&rooms));
        let root = fill::Node { ships, ports };
        let [plain, relaxed] = [false, true].map(|relaxed| {
            fill::Search::new(relaxed, Budget::new(None))
                .visit(&root, 0)
                .unwrap()
                .is_some()
        });
        assert_eq!(plain, relaxed, "{weights:?} in {rooms:?}");
        fitted += u32::from(plain);
    }
    assert!((150..1350).contains(&fitted), "{fitted} instances fit");
}

#[test]
fn an_evener_plan_is_found_just_when_brute_force_has_one() {
    let mut dice = Dice(3);
    for _ in 0..200 {
        let (weights, scale) = (dice.list(6, 0, 9), dice.roll(1, 2));
        let weights: Vec<_> = weights.iter().map(|weight| weight * scale).collect();
        let margins: Vec<_> = dice
            .list(3, 0, 12)
            .iter()
            .map(|&margin| i64::from(margin) - 5)
            .collect();
        let cost = |plan: &[usize]| {
            excesses(&weights, &margins, plan)
                .iter()
                .map(|excess| excess * excess)
                .sum::<u32>()
        };
        let least = plans(weights.len(), margins.len())
            .map(|plan| cost(&plan))
            .min()
            .unwrap();
        for plan in plans(weights.len(), margins.len()) {
            match evener(&weights, &margins, &plan, &mut Budget::new(None)).unwrap() {
                Some(better) => assert!(cost(&better) < cost(&plan)),
                None => assert_eq!(cost(&plan), least, "{weights:?} over {margins:?}"),
            }
        }
    }
}
