//! Each search against brute force, with the quick search both allowed and skipped; and its limits.

use alloc::vec;
use alloc::vec::Vec;

use super::relaxation::relax;
use super::{Aim, Bound, Budget, MOST_DEPTH, evener, excesses, fill, improve};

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

fn node(mut weights: Vec<u32>, mut rooms: Vec<u32>) -> fill::Node {
    weights.sort_unstable_by(|a, b| b.cmp(a));
    rooms.sort_unstable();
    let [ships, ports] = [weights, rooms].map(|sizes| {
        let class = |run: &[u32]| fill::Class {
            size: run[0],
            count: run.len() as u32,
        };
        sizes.chunk_by(|a, b| a == b).map(class).collect()
    });
    fill::Node { ships, ports }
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
        let (weights, mut rooms) = (dice.list(14, 2, 15), dice.list(4, 5, 30));
        // One more port makes the room only just enough.
        let room: u32 = rooms.iter().sum();
        rooms.push((weights.iter().sum::<u32>() + dice.roll(0, 3)).saturating_sub(room));
        let root = node(weights.clone(), rooms.clone());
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

#[test]
fn the_relaxation_sees_what_the_total_room_hides() {
    let is_hopeless = |weights| {
        let relaxed = relax(&node(weights, vec![10, 10]), &mut Budget::new(None));
        relaxed.unwrap().unwrap().is_hopeless()
    };
    assert!(is_hopeless(vec![6, 6, 6]));
    assert!(!is_hopeless(vec![6, 6, 4, 4]));
}

#[test]
fn the_relaxation_settles_tight_fits_that_the_plain_search_cannot() {
    let (mut dice, mut stalled) = (Dice(5), 0);
    for _ in 0..6 {
        let weights: Vec<_> = (0..45).map(|_| dice.roll(11, 24)).collect();
        let total: u32 = weights.iter().sum();
        let root = node(weights, (0..15).map(|port| (total + port) / 15).collect());
        let visit = |relaxed| fill::Search::new(relaxed, Budget(5_000_000)).visit(&root, 0);
        assert!(visit(true).is_ok());
        stalled += u32::from(visit(false).is_err());
    }
    assert!(stalled > 0);
}

#[test]
fn too_many_rows_or_too_many_cells_are_not_relaxed() {
    let rows = node((1..=200).collect(), vec![200]);
    let cells = node(vec![1; 50], vec![50_000]);
    for large in [rows, cells] {
        assert!(matches!(relax(&large, &mut Budget(0)), Ok(None)));
    }
}

#[test]
fn a_search_goes_as_deep_as_its_bound_and_no_deeper() {
    let last_port = node(vec![1], vec![1]);
    let visit = |depth| fill::Search::new(false, Budget::new(None)).visit(&last_port, depth);
    assert_eq!(visit(MOST_DEPTH), Ok(Some(vec![(0, vec![1])])));
    assert_eq!(visit(MOST_DEPTH + 1), Err(Bound));
}

/// Pruning changes no answer, so only the work shows whether it still prunes. The work also decides
/// whether a saved step reaches its bound. These figures were measured: change them only on purpose.
#[test]
fn the_work_of_each_search_stays_the_same() {
    let mut dice = Dice(4);
    let mut budgets = [(); 3].map(|()| Budget::new(None));
    let [quick, relaxed, even] = &mut budgets;
    for _ in 0..6 {
        let weights: Vec<_> = (0..30).map(|_| dice.roll(11, 24)).collect();
        let rooms: Vec<_> = (0..10).map(|_| dice.roll(30, 44)).collect();
        improve(&weights[..9], &rooms[..3], Aim::Strength, 0, quick).unwrap();
        improve(&weights, &rooms, Aim::Strength, 0, relaxed).unwrap();
        improve(&weights, &rooms, Aim::Ships, 0, relaxed).unwrap();
        let margins: Vec<_> = rooms[..3]
            .iter()
            .map(|&room| i64::from(room) - 20)
            .collect();
        let mut plan = vec![0; 8];
        while let Some(better) = evener(&weights[..8], &margins, &plan, even).unwrap() {
            plan = better;
        }
    }
    assert_eq!(
        budgets.map(|budget| Budget::DEFAULT - budget.left()),
        [48_756, 1_670_300, 1_027_450]
    );
}
