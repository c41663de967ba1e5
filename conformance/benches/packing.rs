//! Armada's de-activation rulings for 60 ships over 15 ports, each of which should take under 100 ms.
//!
//! An iteration is one ruling on the slowest of a family's instances, so the figure is a worst case.

#![allow(missing_docs, clippy::expect_used, clippy::indexing_slicing)]

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use armada_rules::{
    Action, City, ForcedDeactivation, Game, Hex, Kind, Name, Nation, Refusal, Setup, Side, Site,
    Unit,
};
use criterion::{Criterion, criterion_group, criterion_main};
use fastrand::Rng;

const SHIPS: usize = 60;
const PORTS: usize = 15;
const INSTANCES: u64 = 20;

struct Instance {
    ships: Vec<u16>,
    values: Vec<u16>,
}

/// Ports that the ships fill to the last point, four to each.
fn exact(rng: &mut Rng, least: u16, most: u16) -> Instance {
    let ships: Vec<_> = (0..SHIPS).map(|_| rng.u16(least..=most)).collect();
    Instance {
        values: ships
            .chunks(SHIPS / PORTS)
            .map(|four| four.iter().sum())
            .collect(),
        ships,
    }
}

/// Equal ports, with just the total room: whether the ships fit is a matter of luck.
fn tight(rng: &mut Rng, least: u16, most: u16) -> Instance {
    let Instance { ships, .. } = exact(rng, least, most);
    let total = usize::from(ships.iter().sum::<u16>());
    Instance {
        ships,
        values: (0..PORTS)
            .map(|port| ((total + port) / PORTS) as u16)
            .collect(),
    }
}

/// Room enough in total, but more ports of odd value than odd ships to fill them.
fn parity(rng: &mut Rng) -> Instance {
    let Instance {
        mut ships,
        mut values,
    } = exact(rng, 1, 10);
    ships
        .iter_mut()
        .chain(&mut values)
        .for_each(|figure| *figure *= 2);
    for pair in values.chunks_exact_mut(2) {
        (pair[0], pair[1]) = (pair[0] + 1, pair[1] - 1);
    }
    for pair in ships.chunks_exact_mut(2).take(6) {
        (pair[0], pair[1]) = (pair[0] + 1, pair[1] - 1);
    }
    Instance { ships, values }
}

/// Figures that are nearly all multiples of one number, so that a few remainders decide.
fn remainders(rng: &mut Rng) -> Instance {
    let (unit, most) = (rng.u16(2..=5), rng.u16(3..=9));
    let Instance {
        mut ships,
        mut values,
    } = exact(rng, 2, most);
    for figures in [&mut ships, &mut values] {
        figures.iter_mut().for_each(|figure| *figure *= unit);
        rng.shuffle(figures);
        for pair in figures.chunks_exact_mut(2).take(rng.usize(1..=7)) {
            (pair[0], pair[1]) = (pair[0] + 1, pair[1] - 1);
        }
    }
    Instance { ships, values }
}

/// Far more ships than room, each over a quarter of a port.
fn crowded(rng: &mut Rng) -> Instance {
    Instance {
        ships: (0..SHIPS).map(|_| rng.u16(11..=24)).collect(),
        values: (0..PORTS).map(|_| rng.u16(30..=44)).collect(),
    }
}

fn ship(at: usize) -> Name {
    Name::new(&format!("ship-{at}"))
}

fn port(at: usize) -> Site {
    Site::new(&format!("port-{at}"))
}

fn game(instance: &Instance, aim: ForcedDeactivation) -> Game {
    let hex = |column, row: usize| Hex::new(column, row as u8).expect("a hex");
    let mut setup = Setup::default();
    setup.readings.forced_deactivation = aim;
    for (at, &value) in instance.values.iter().enumerate() {
        let mut city = City::new(hex(1, at));
        (city.side, city.port, city.activation_value) = (Some(Side::Spanish), true, Some(value));
        setup.given.cities.insert(port(at), city);
    }
    for (at, &strength) in instance.ships.iter().enumerate() {
        setup.position.units.insert(
            ship(at),
            Unit::new(Nation::Spanish, Kind::DeepDraft, strength).at(hex(9, 9)),
        );
    }
    Game::new(setup).expect("the setup loads")
}

/// The rulings that search hardest: whether ports are too few, and what the best forced plan saves.
fn rulings(instance: &Instance) -> [(Game, Action); 3] {
    let order = |ports, forced| Action::Deactivate {
        ports,
        forced,
        side: Some(Side::Spanish),
        best_plan: None,
    };
    let all_in_one = BTreeMap::from([(port(0), (0..SHIPS).map(ship).collect())]);
    [
        (
            game(instance, ForcedDeactivation::MostShips),
            order(all_in_one, false),
        ),
        (
            game(instance, ForcedDeactivation::MostShips),
            order(BTreeMap::new(), true),
        ),
        (
            game(instance, ForcedDeactivation::MostStrength),
            order(BTreeMap::new(), true),
        ),
    ]
}

fn time((game, action): &(Game, Action)) -> Duration {
    let start = Instant::now();
    assert!(matches!(game.check(action), Err(Refusal::Illegal(_))));
    start.elapsed()
}

type Family = (&'static str, fn(&mut Rng) -> Instance);

const FAMILIES: [Family; 9] = [
    ("exact-1-12", |rng| exact(rng, 1, 12)),
    ("exact-10-40", |rng| exact(rng, 10, 40)),
    ("exact-25-99", |rng| exact(rng, 25, 99)),
    ("tight-4-12", |rng| tight(rng, 4, 12)),
    ("tight-10-30", |rng| tight(rng, 10, 30)),
    ("tight-20-60", |rng| tight(rng, 20, 60)),
    ("parity", parity),
    ("remainders", remainders),
    ("crowded", crowded),
];

fn packing(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("packing");
    group
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    for (family, make) in FAMILIES {
        let instances: Vec<_> = (0..INSTANCES)
            .map(|seed| make(&mut Rng::with_seed(seed)))
            .collect();
        for instance in &instances {
            // A best plan is ruled legal only when the search has proved it, within its bound.
            for aim in [
                ForcedDeactivation::MostShips,
                ForcedDeactivation::MostStrength,
            ] {
                assert!(
                    game(instance, aim)
                        .forced_deactivation_plan(Side::Spanish)
                        .is_some()
                );
            }
        }
        let (game, action) = instances
            .iter()
            .flat_map(rulings)
            .max_by_key(time)
            .expect("an instance");
        group.bench_function(family, |bencher| {
            bencher.iter(|| black_box(&game).check(&action))
        });
    }
    group.finish();
}

criterion_group!(benches, packing);
criterion_main!(benches);
