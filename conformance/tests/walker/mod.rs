//! Seeded random play for any game, which the properties and the monitors share.
//!
//! A walk starts from a made-up position or part of the way through a scenario, under random
//! readings. If it fails, proptest shrinks the game that was played, and that is printed as a case file.

mod cases;
mod shrink;

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use fastrand::Rng;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use referee_case::games::rules::Setup;
use referee_case::{Play, Ruleset};

pub use cases::{case_file, scenarios, verb};
pub use shrink::simplest;

/// Chooses the steps of a walk, and watches them. It panics at whatever it finds wrong.
pub trait Guide<R: Ruleset> {
    /// A made-up start, or `None` to start part of the way through a scenario.
    fn made_up(_rng: &mut Rng) -> Option<Setup<R>> {
        None
    }

    /// Begins a walk. `script` is its scenario's steps, the first `opening` of which come next.
    fn begin(&mut self, game: R::Game, script: &[R::Action], opening: usize);

    /// A step to try, which need not be legal.
    fn propose(&mut self, rng: &mut Rng) -> Option<R::Action>;

    fn take(&mut self, action: &R::Action);
}

/// A runner with a fixed seed. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` search further.
pub fn runner(cases: u32) -> TestRunner {
    let mut config = Config {
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if std::env::var_os("PROPTEST_RNG_SEED").is_none() {
        config.rng_seed = RngSeed::Fixed(1588);
    }
    TestRunner::new(config)
}

/// Takes `walks` walks, each of which tries `tries` steps.
pub fn wander<R: Ruleset, G: Guide<R>>(
    guide: &mut G,
    starts: &[&Play<R>],
    walks: u32,
    tries: usize,
) {
    let mut runner = runner(walks);
    let plans = (0..starts.len(), any::<u64>());
    for _ in 0..runner.config().cases {
        let (start, seed) = plans.new_tree(&mut runner).unwrap().current();
        let rng = &mut Rng::with_seed(seed);
        let (setup, script) = match G::made_up(rng) {
            Some(setup) => (setup, &[][..]),
            None => (starts[start].setup.clone(), &starts[start].actions[..]),
        };
        let (setup, game) = under_any_readings(setup, rng);
        let (opening, mut actions) = (rng.usize(..=script.len()), Vec::new());
        let walked = catch_unwind(AssertUnwindSafe(|| {
            guide.begin(game, script, opening);
            for index in 0..opening + tries {
                let scripted = script[..opening].get(index).cloned();
                if let Some(action) = scripted.or_else(|| guide.propose(rng)) {
                    actions.push(action);
                    guide.take(&actions[actions.len() - 1]);
                }
            }
        }));
        if let Err(panic) = walked {
            fail(guide, Play { setup, actions });
            resume_unwind(panic);
        }
    }
}

/// Sets about a third of the switches at random, if the position loads so.
fn under_any_readings<R: Ruleset>(setup: Setup<R>, rng: &mut Rng) -> (Setup<R>, R::Game) {
    let mut varied = setup.clone();
    for switch in &R::ID.catalogue().switches {
        if rng.u8(..3) == 0 {
            let (option, _) = rng.choice(&switch.options).unwrap();
            varied.readings = R::with(varied.readings, switch.id, option).unwrap();
        }
    }
    let open = |setup: Setup<R>| Some((setup.clone(), R::open(setup).ok()?));
    let opened = open(varied).or_else(|| open(setup));
    opened.expect("a walk's start loads")
}

/// Shows a guide a game that is already chosen.
fn replay<R: Ruleset>(guide: &mut impl Guide<R>, play: &Play<R>) {
    if let Ok(game) = R::open(play.setup.clone()) {
        guide.begin(game, &[], 0);
        play.actions.iter().for_each(|action| guide.take(action));
    }
}

/// Prints the simplest game that still makes the guide panic, and plays it to give its own message.
fn fail<R: Ruleset>(guide: &mut impl Guide<R>, play: Play<R>) {
    let guide = RefCell::new(guide);
    let play = simplest(play, |play| replay(*guide.borrow_mut(), play));
    println!("{}", case_file("A walk that fails", &play));
    replay(guide.into_inner(), &play);
}
