//! Seeded random play, for any game.
//!
//! A walk starts part of the way through a corpus scenario, under random readings. Most steps are
//! listed actions or the scenario's own, so play stays legal and goes deep; the rest are mutated.

use std::cell::RefCell;
use std::collections::BTreeSet;

use conformance::CORPUS;
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use referee_case::case::play::step_table;
use referee_case::games::rules::{Choice, Judgement};
use referee_case::games::ruling::{Verdict, json};
use referee_case::{Play, Ruleset};

use crate::properties::mutate;

const STEPS: usize = 40;

/// One step of a walk.
pub struct Stride<'a, R: Ruleset> {
    /// Its index in its walk.
    pub index: usize,
    pub before: &'a R::Game,
    pub action: &'a R::Action,
    /// What `apply` answered.
    pub judgement: &'a Judgement<R>,
    pub after: &'a R::Game,
}

/// How far the walks got.
#[derive(Debug, Default)]
pub struct Reach {
    /// The legal steps of each walk.
    pub legal: Vec<usize>,
    /// The turns that passed in each walk.
    pub turns: Vec<u32>,
    /// The verbs that were legal somewhere.
    pub verbs: BTreeSet<String>,
    pub verdicts: BTreeSet<Verdict>,
}

/// Every corpus scenario that loads.
pub fn starts<R: Ruleset>() -> Vec<Play<R>> {
    let cases = CORPUS.cases(R::ID).unwrap();
    let plays = cases.iter().filter(|case| case.load.is_empty());
    plays.map(|case| Play::read(case).unwrap()).collect()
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

pub fn verb(action: &impl serde::Serialize) -> String {
    step_table(action)["do"].as_str().unwrap().to_owned()
}

/// Takes `walks` walks, and shows `visit` every step, legal or not. It asserts what it likes.
pub fn walk<R: Ruleset>(walks: u32, visit: impl FnMut(&Stride<'_, R>)) -> Reach {
    walk_from(&starts::<R>(), walks, visit)
}

/// As [`walk`], from these games.
pub fn walk_from<R: Ruleset>(
    starts: &[Play<R>],
    walks: u32,
    visit: impl FnMut(&Stride<'_, R>),
) -> Reach {
    let state = RefCell::new((visit, Reach::default()));
    let seeds = (
        0..starts.len(),
        any::<u64>(),
        prop::collection::vec(any::<u64>(), STEPS / 2..=STEPS),
    );
    let result = runner(walks).run(&seeds, |(start, seed, steps)| {
        let (visit, reach) = &mut *state.borrow_mut();
        let (mut game, mut script) = open(&starts[start], &mut Rng::with_seed(seed));
        let mut words = Vec::new();
        mutate::words(&json(&R::save(&game)), &mut words);
        let (first_turn, mut legal) = (R::turn(&game), 0);
        for (index, seed) in steps.into_iter().enumerate() {
            let rng = &mut Rng::with_seed(seed);
            let Some(action) = pick(&starts[start], &game, &mut script, &words, rng) else {
                continue;
            };
            let before = game.clone();
            let judgement = R::apply(&mut game, &action);
            visit(&Stride {
                index,
                before: &before,
                action: &action,
                judgement: &judgement,
                after: &game,
            });
            reach.verdicts.insert(R::verdict(&judgement));
            if judgement.is_ok() {
                legal += 1;
                reach.verbs.insert(verb(&action));
            }
        }
        reach.legal.push(legal);
        reach.turns.push(R::turn(&game).saturating_sub(first_turn));
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    state.into_inner().1
}

/// The game part of the way through a scenario, and the scenario's remaining steps.
fn open<'a, R: Ruleset>(
    play: &'a Play<R>,
    rng: &mut Rng,
) -> (R::Game, std::slice::Iter<'a, R::Action>) {
    let mut setup = play.setup.clone();
    for switch in &R::ID.catalogue().switches {
        if rng.u8(..3) == 0 {
            let (option, _) = rng.choice(&switch.options).unwrap();
            setup.readings = R::with(setup.readings, switch.id, option).unwrap();
        }
    }
    let game = R::open(setup)
        .or_else(|_| R::open(play.setup.clone()))
        .unwrap();
    let played = rng.usize(..play.actions.len().max(1));
    (play.after(game, played), play.actions[played..].iter())
}

/// A step to try: the script's next, a listed one, or a mutation.
pub fn pick<R: Ruleset>(
    play: &Play<R>,
    game: &R::Game,
    script: &mut std::slice::Iter<'_, R::Action>,
    words: &[String],
    rng: &mut Rng,
) -> Option<R::Action> {
    if rng.u8(..3) == 0
        && let Some(action) = script.next()
    {
        return Some(action.clone());
    }
    let own = rng.choice(&play.actions).cloned();
    let action = if rng.u8(..4) == 0 {
        own.or_else(|| listed::<R>(game, rng))
    } else {
        listed::<R>(game, rng).or(own)
    }?;
    Some(if rng.u8(..4) == 0 {
        mutate::mutated(&action, words, rng)
    } else {
        action
    })
}

/// A listed action. The verb is drawn first, so that rare verbs get their turn.
fn listed<R: Ruleset>(game: &R::Game, rng: &mut Rng) -> Option<R::Action> {
    let mut sides = R::sides(game);
    rng.shuffle(&mut sides);
    let choices = sides
        .iter()
        .map(|side| R::actions(game, side))
        .find(|choices| !choices.is_empty())?;
    let mut by_verb: Vec<Vec<R::Action>> = Vec::new();
    for action in choices.into_iter().flat_map(Choice::into_actions) {
        let same = |group: &&mut Vec<R::Action>| {
            std::mem::discriminant(&group[0]) == std::mem::discriminant(&action)
        };
        match by_verb.iter_mut().find(same) {
            Some(group) => group.push(action),
            None => by_verb.push(vec![action]),
        }
    }
    let group = rng.choice(by_verb)?;
    rng.choice(group)
}
