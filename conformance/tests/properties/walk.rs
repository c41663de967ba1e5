//! The walks of the properties. Most steps are listed actions or the scenario's own, so play stays
//! legal and goes deep; the rest are mutated.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;
use std::sync::Mutex;

use fastrand::Rng;
use referee_case::games::rules::{Choice, Judgement};
use referee_case::games::ruling::{Verdict, json};
use referee_case::{Play, Rules, Ruleset};

use crate::properties::mutate;
use crate::walker::{Guide, scenarios, wander};
pub use crate::walker::{runner, verb};

const STEPS: usize = 30;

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
    scenarios().iter().map(|(_, play)| play.clone()).collect()
}

/// Takes `walks` walks, and shows `visit` every step, legal or not. It asserts what it likes.
pub fn walk<R: Ruleset>(walks: u32, mut visit: impl FnMut(&Stride<'_, R>)) -> Reach {
    let starts = scenarios().iter().map(|(_, play)| play);
    Stroll::through(&Vec::from_iter(starts), walks, listed_once::<R>, &mut visit)
}

/// As [`walk`], from these games.
pub fn walk_from<R: Ruleset>(
    starts: &[Play<R>],
    walks: u32,
    mut visit: impl FnMut(&Stride<'_, R>),
) -> Reach {
    Stroll::through(&Vec::from_iter(starts), walks, listed::<R>, &mut visit)
}

struct Stroll<'a, R: Ruleset> {
    visit: &'a mut dyn FnMut(&Stride<'_, R>),
    listed: Listed<R>,
    reach: Reach,
    walk: Option<Walk<R>>,
}

/// The walk in hand.
struct Walk<R: Ruleset> {
    game: R::Game,
    script: Script<R>,
    /// The steps of the scenario that are still to be played before the walk proper.
    opening: usize,
    index: usize,
}

impl<'a, R: Ruleset> Stroll<'a, R> {
    fn through(
        starts: &[&Play<R>],
        walks: u32,
        listed: Listed<R>,
        visit: &'a mut dyn FnMut(&Stride<'_, R>),
    ) -> Reach {
        let (reach, walk) = (Reach::default(), None);
        let mut stroll = Self {
            visit,
            listed,
            reach,
            walk,
        };
        wander(&mut stroll, starts, walks, STEPS);
        stroll.reach
    }
}

impl<R: Ruleset> Guide<R> for Stroll<'_, R> {
    fn begin(&mut self, game: R::Game, script: &[R::Action], opening: usize) {
        self.reach.legal.push(0);
        self.reach.turns.push(0);
        self.walk = Some(Walk {
            script: Script {
                listed: self.listed,
                ..Script::new(&game, script, opening)
            },
            game,
            opening,
            index: 0,
        });
    }

    fn propose(&mut self, rng: &mut Rng) -> Option<R::Action> {
        let walk = self.walk.as_mut()?;
        walk.script.pick(&walk.game, rng)
    }

    fn take(&mut self, action: &R::Action) {
        let (walk, reach) = (self.walk.as_mut().unwrap(), &mut self.reach);
        if walk.opening > 0 {
            walk.opening -= 1;
            return drop(R::apply(&mut walk.game, action));
        }
        let before = walk.game.clone();
        let judgement = R::apply(&mut walk.game, action);
        (self.visit)(&Stride {
            index: walk.index,
            before: &before,
            action,
            judgement: &judgement,
            after: &walk.game,
        });
        walk.index += 1;
        reach.verdicts.insert(R::verdict(&judgement));
        if judgement.is_ok() {
            *reach.legal.last_mut().unwrap() += 1;
            let turns = reach.turns.last_mut().unwrap();
            *turns = turns.saturating_add(R::turn(&walk.game).saturating_sub(R::turn(&before)));
            reach.verbs.insert(verb(action));
        }
    }
}

/// A scenario's steps and names, from which a walk draws.
pub struct Script<R: Ruleset> {
    actions: Vec<R::Action>,
    next: usize,
    words: Vec<String>,
    listed: Listed<R>,
}

impl<R: Ruleset> Script<R> {
    pub fn new(game: &R::Game, actions: &[R::Action], next: usize) -> Self {
        let mut words = Vec::new();
        mutate::words(&json(&R::save(game)), &mut words);
        Self {
            actions: actions.to_vec(),
            next,
            words,
            listed: listed::<R>,
        }
    }

    /// A step to try: the script's next, a listed one, or a mutation.
    pub fn pick(&mut self, game: &R::Game, rng: &mut Rng) -> Option<R::Action> {
        if let Some(action) = self.actions.get(self.next).filter(|_| rng.u8(..3) == 0) {
            self.next += 1;
            return Some(action.clone());
        }
        let own = rng.choice(&self.actions).cloned();
        let action = if rng.u8(..4) == 0 {
            own.or_else(|| (self.listed)(game, rng.u64(..)))
        } else {
            (self.listed)(game, rng.u64(..)).or(own)
        }?;
        Some(if rng.u8(..4) == 0 {
            mutate::mutated(&action, &self.words, rng)
        } else {
            action
        })
    }
}

/// Draws a listed action, from a seed.
type Listed<R> = fn(&<R as Rules>::Game, u64) -> Option<<R as Rules>::Action>;

/// Listing is most of a walk's cost. Every [`walk`] takes the same walks, so a seed tells the game too.
fn listed_once<R: Ruleset>(game: &R::Game, seed: u64) -> Option<R::Action> {
    static DRAWN: Mutex<BTreeMap<(&str, u64), String>> = Mutex::new(BTreeMap::new());
    if let Some(drawn) = DRAWN.lock().unwrap().get(&(R::NAME, seed)) {
        return serde_json::from_str(drawn).unwrap();
    }
    let action = listed::<R>(game, seed);
    let drawn = serde_json::to_string(&action).unwrap();
    DRAWN.lock().unwrap().insert((R::NAME, seed), drawn);
    action
}

/// A listed action. The verb is drawn first, so that rare verbs get their turn.
fn listed<R: Ruleset>(game: &R::Game, seed: u64) -> Option<R::Action> {
    let (mut sides, mut rng) = (R::sides(game), Rng::with_seed(seed));
    rng.shuffle(&mut sides);
    let choices = sides
        .iter()
        .map(|side| R::actions(game, side))
        .find(|choices| !choices.is_empty())?;
    let mut by_verb: Vec<Vec<R::Action>> = Vec::new();
    for action in choices.into_iter().flat_map(Choice::into_actions) {
        let same = |group: &&mut Vec<R::Action>| discriminant(&group[0]) == discriminant(&action);
        match by_verb.iter_mut().find(same) {
            Some(group) => group.push(action),
            None => by_verb.push(vec![action]),
        }
    }
    let group = rng.choice(by_verb)?;
    rng.choice(group)
}
