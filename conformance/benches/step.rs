//! The instructions that a step, a listing and a sample take, over the recorded games.
//!
//! Callgrind counts a whole job, and `--nocapture` shows how many things were in it. A job with a
//! limit fails if it takes more than that for each.
#![allow(
    missing_docs,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod games;

use std::hint::black_box;

use fastrand::Rng;
use games::Recorded;
use gungraun::prelude::*;
use gungraun::{Callgrind, EventKind};
use referee_case::Ruleset;
use referee_case::games::ruling::Verdict;
use referee_case::games::{Armada, Colony, SpanishMain};

/// Work that is ready to be counted.
struct Job {
    things: usize,
    work: Box<dyn FnMut()>,
}

impl Job {
    fn over<T: 'static>(inputs: Vec<T>, mut each: impl FnMut(&T) + 'static) -> Self {
        assert!(!inputs.is_empty());
        Self {
            things: inputs.len(),
            work: Box::new(move || inputs.iter().for_each(|input| each(black_box(input)))),
        }
    }

    /// Gives the job back, so that dropping its inputs is not counted.
    fn run(mut self) -> Self {
        (self.work)();
        self
    }

    fn at_most(self, each: usize) -> LibraryBenchmarkConfig {
        let limit = (EventKind::Ir, (each * self.things) as u64);
        let mut config = LibraryBenchmarkConfig::default();
        config.tool(Callgrind::default().hard_limits([limit]));
        config
    }
}

fn report(job: Job) {
    println!("  divide by {}", job.things);
}

/// The calls of a search, as a game's own crate has them.
trait Search: Ruleset + 'static {
    fn list(game: &Self::Game, side: &Self::Side) -> usize;
    fn draw(game: &Self::Game, side: &Self::Side, rng: &mut Rng);
}

macro_rules! search {
    ($rules:ty, |$side:ident| $passed:expr) => {
        impl Search for $rules {
            fn list(game: &Self::Game, $side: &Self::Side) -> usize {
                black_box(game.actions($passed)).len()
            }

            fn draw(game: &Self::Game, $side: &Self::Side, rng: &mut Rng) {
                black_box(game.sample($passed, |n| rng.u32(..n)));
            }
        }
    };
}

search!(Armada, |side| *side);
search!(Colony, |side| *side);
search!(SpanishMain, |side| side);

fn play<R: Search>(recorded: Recorded<R>) -> Job {
    let mut game = recorded.start;
    Job::over(recorded.actions, move |action| {
        drop(black_box(R::apply(&mut game, action)))
    })
}

fn steps<R: Search>() -> Job {
    play(Recorded::<R>::load())
}

fn crowded_steps<R: Search>() -> Job {
    play(Recorded::<R>::load().tenfold())
}

/// The game's own steps, tried a little before their time, wherever that is illegal.
fn refusals<R: Search>() -> Job {
    let recorded = Recorded::<R>::load();
    let early = recorded
        .positions()
        .into_iter()
        .enumerate()
        .filter_map(|(index, game)| {
            let mut later = recorded.actions.iter().skip(index).take(30);
            let action =
                later.find(|action| R::verdict(&R::check(&game, action)) == Verdict::Illegal)?;
            Some((game, action.clone()))
        });
    Job::over(early.collect(), |(game, action)| {
        drop(black_box(R::check(game, action)))
    })
}

/// Every twentieth position, with each side that has an action there.
fn turns<R: Search>() -> Vec<(R::Game, R::Side)> {
    let games = Recorded::<R>::load().positions().into_iter().step_by(20);
    let sides = games.flat_map(|game| {
        R::sides(&game)
            .into_iter()
            .map(move |side| (game.clone(), side))
    });
    sides
        .filter(|(game, side)| R::list(game, side) > 0)
        .collect()
}

fn clones<R: Search>() -> Job {
    Job::over(turns::<R>(), |(game, _)| drop(black_box(game.clone())))
}

/// Counted for each action listed.
fn listings<R: Search>() -> Job {
    let turns = turns::<R>();
    Job {
        things: turns.iter().map(|(game, side)| R::list(game, side)).sum(),
        ..Job::over(turns, |(game, side)| _ = R::list(game, side))
    }
}

/// Ten from each position, since luck decides how many proposals are judged.
fn samples<R: Search>() -> Job {
    let turns = turns::<R>();
    let tenfold = turns.iter().cycle().take(turns.len() * 10).cloned();
    let mut rng = Rng::with_seed(1);
    Job::over(tenfold.collect(), move |(game, side)| {
        R::draw(game, side, &mut rng)
    })
}

#[library_benchmark(teardown = report)]
#[bench::armada(args = (steps::<Armada>()), config = steps::<Armada>().at_most(2_904))]
#[bench::colony(args = (steps::<Colony>()), config = steps::<Colony>().at_most(1_650))]
#[bench::main(args = (steps::<SpanishMain>()), config = steps::<SpanishMain>().at_most(1_810))]
fn step(job: Job) -> Job {
    job.run()
}

#[library_benchmark(teardown = report)]
#[bench::armada(args = (listings::<Armada>()), config = listings::<Armada>().at_most(5_468))]
#[bench::colony(args = (listings::<Colony>()), config = listings::<Colony>().at_most(3_034))]
#[bench::main(args = (listings::<SpanishMain>()), config = listings::<SpanishMain>().at_most(2_024))]
fn actions(job: Job) -> Job {
    job.run()
}

#[library_benchmark(teardown = report)]
#[bench::armada(args = (samples::<Armada>()), config = samples::<Armada>().at_most(44_048))]
#[bench::colony(args = (samples::<Colony>()), config = samples::<Colony>().at_most(5_758))]
#[bench::main(args = (samples::<SpanishMain>()), config = samples::<SpanishMain>().at_most(4_242))]
fn sample(job: Job) -> Job {
    job.run()
}

#[library_benchmark(teardown = report)]
#[bench::armada(crowded_steps::<Armada>())]
#[bench::colony(crowded_steps::<Colony>())]
#[bench::main(crowded_steps::<SpanishMain>())]
fn tenfold(job: Job) -> Job {
    job.run()
}

#[library_benchmark(teardown = report)]
#[bench::armada(refusals::<Armada>())]
#[bench::colony(refusals::<Colony>())]
#[bench::main(refusals::<SpanishMain>())]
fn refused(job: Job) -> Job {
    job.run()
}

#[library_benchmark(teardown = report)]
#[bench::armada(clones::<Armada>())]
#[bench::colony(clones::<Colony>())]
#[bench::main(clones::<SpanishMain>())]
fn clone(job: Job) -> Job {
    job.run()
}

library_benchmark_group!(
    name = recorded,
    benchmarks = [step, actions, sample, tenfold, refused, clone]
);

main!(
    config = LibraryBenchmarkConfig::default().tool(Callgrind::with_args(["--cache-sim=no"])),
    library_benchmark_groups = recorded
);
