//! What a step costs, beside our nearest peer in the same run.
#![allow(
    missing_docs,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod games;

use std::hint::black_box;
use std::time::Duration;

use conformance::Ruleset;
use conformance::games::ruling::Verdict;
use conformance::games::{Armada, Colony, SpanishMain};
use criterion::measurement::WallTime;
use criterion::{
    BatchSize, BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main,
};
use diplomacy::geo;
use diplomacy::judge::{MappedMainOrder, OrderState, Rulebook, Submission};
use games::Recorded;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// A spring opening for all 22 units, with moves, bounces and a support.
const OPENING: [&str; 22] = [
    "AUS: A vie -> gal",
    "AUS: A bud -> ser",
    "AUS: F tri -> alb",
    "ENG: F lon -> eng",
    "ENG: F edi -> nth",
    "ENG: A lvp -> yor",
    "FRA: F bre -> eng",
    "FRA: A par -> bur",
    "FRA: A mar supports A par -> bur",
    "GER: F kie -> den",
    "GER: A ber -> kie",
    "GER: A mun -> bur",
    "ITA: A ven hold",
    "ITA: A rom -> apu",
    "ITA: F nap -> ion",
    "RUS: A war -> gal",
    "RUS: A mos -> ukr",
    "RUS: F sev -> bla",
    "RUS: F stp(sc) -> fin",
    "TUR: F ank -> bla",
    "TUR: A con -> bul",
    "TUR: A smy -> con",
];

fn peer(group: &mut Group<'_>) {
    let orders: Vec<MappedMainOrder> = OPENING.iter().map(|order| order.parse().unwrap()).collect();
    let units = orders.clone();
    let adjudicate = |orders| {
        let submission = Submission::new(geo::standard_map(), &units, orders);
        let outcome = submission.adjudicate(Rulebook::default());
        let states = outcome
            .all_orders_with_outcomes()
            .map(|(_, outcome)| OrderState::from(outcome));
        states
            .filter(|state| *state == OrderState::Succeeds)
            .count()
    };
    // Three pairs bounce, and Munich loses Burgundy.
    assert_eq!(adjudicate(orders.clone()), 15);
    group.throughput(Throughput::Elements(orders.len() as u64));
    group.bench_function("diplomacy", |b| {
        b.iter_batched(|| orders.clone(), adjudicate, BatchSize::SmallInput)
    });
}

fn play<R: Ruleset>(group: &mut Group<'_>, recorded: &Recorded<R>) {
    group.throughput(Throughput::Elements(recorded.actions.len() as u64));
    group.bench_function(R::ID.word(), |b| {
        let play = |game: &mut R::Game| {
            for action in &recorded.actions {
                let _ = black_box(R::apply(game, black_box(action)));
            }
        };
        b.iter_batched_ref(|| recorded.start.clone(), play, BatchSize::LargeInput);
    });
}

fn step<R: Ruleset>(group: &mut Group<'_>) {
    play(group, &Recorded::<R>::load());
}

fn tenfold<R: Ruleset>(group: &mut Group<'_>) {
    play(group, &Recorded::<R>::load().tenfold());
}

/// Times `each` over some inputs.
fn time<T>(group: &mut Group<'_>, id: &str, inputs: &[T], each: impl Fn(&T)) {
    assert!(!inputs.is_empty());
    group.throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function(id, |b| {
        b.iter(|| inputs.iter().for_each(|input| each(black_box(input))))
    });
}

/// The game's own steps, tried a little before their time, wherever that is illegal.
fn refused<R: Ruleset>(group: &mut Group<'_>) {
    let recorded = Recorded::<R>::load();
    let positions = recorded.positions();
    let early = positions.iter().enumerate().filter_map(|(index, game)| {
        let mut later = recorded.actions.iter().skip(index).take(30);
        Some((
            game,
            later.find(|action| R::verdict(&R::check(game, action)) == Verdict::Illegal)?,
        ))
    });
    time(
        group,
        R::ID.word(),
        &early.collect::<Vec<_>>(),
        |(game, action)| drop(black_box(R::check(game, action))),
    );
}

fn sample<R: Ruleset>() -> Vec<R::Game> {
    Recorded::<R>::load()
        .positions()
        .into_iter()
        .step_by(20)
        .collect()
}

fn clone<R: Ruleset>(group: &mut Group<'_>) {
    time(group, R::ID.word(), &sample::<R>(), |game| {
        drop(black_box(game.clone()))
    });
}

/// One side's actions, for each side that has any.
fn actions<R: Ruleset>(group: &mut Group<'_>) {
    let games = sample::<R>();
    let sides = games
        .iter()
        .flat_map(|game| R::sides(game).into_iter().map(move |side| (game, side)));
    let sides: Vec<_> = sides
        .filter(|(game, side)| !R::actions(game, side).is_empty())
        .collect();
    time(group, R::ID.word(), &sides, |(game, side)| {
        drop(black_box(R::actions(game, side)))
    });
}

fn all(criterion: &mut Criterion) {
    macro_rules! group {
        ($bench:ident $(, $also:ident)?) => {{
            let mut group = criterion.benchmark_group(stringify!($bench));
            $bench::<Armada>(&mut group);
            $bench::<Colony>(&mut group);
            $bench::<SpanishMain>(&mut group);
            $($also(&mut group);)?
            group.finish();
        }};
    }
    group!(step, peer);
    group!(tenfold);
    group!(refused);
    group!(clone);
    group!(actions);
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(3));
    targets = all
}
criterion_main!(benches);
