//! Armada's monitors.
//!
//! Each topic's file holds functions that look at a step or at a position, and log every monitor
//! whose condition is met there. They are written from the sheet and the declared readings.

mod activation;
mod borders;
mod combat;
mod conquest;
mod floors;
mod interception;
mod log;
mod orders;
mod owed_attack;
mod past;
mod propose;
mod sailing;
mod scene;
mod siege_end;
mod sieges;
mod start;
mod step;
mod tracks;
mod transport;
mod treasury;
mod way_on;

use std::cell::OnceCell;

use armada_rules::{Action, Position, Setup};
use fastrand::Rng;

use self::log::{Entries, Log};
use self::past::Past;
use self::scene::Scene;
use self::step::Step;
use crate::monitors::harness::{self, History, Moment, Monitor, Watched, api, watch};

api!(Armada, armada_rules, Armada, OnceCell<Notes>);

/// The bans and duties, which bind every step but `adjust`.
const OF_STEPS: &[fn(&Step<'_>, &mut Log)] = &[
    borders::bans,
    combat::attacks,
    combat::disengaging,
    combat::losses,
    conquest::cities,
    conquest::tracks,
    interception::gathering,
    interception::spotting,
    owed_attack::bans,
    owed_attack::duties,
    sailing::coast,
    sailing::wind,
    siege_end::breaking_off,
    siege_end::clock,
    siege_end::relief,
    sieges::beginning,
    sieges::within,
    tracks::entering,
    tracks::forced,
    tracks::leaving,
    tracks::under_siege,
    transport::bans,
    treasury::maintenance,
    treasury::revenue,
    treasury::supplies,
    treasury::treasure_fleet,
    treasury::treasure_fleet_is_due,
];

/// The rights, and what must be true of every position.
const OF_POSITIONS: &[fn(&Scene, &Past, &mut Log)] = &[
    activation::rights,
    borders::rights,
    combat::right_to_attack,
    combat::rights,
    interception::rights,
    owed_attack::rights,
    sailing::rights,
    siege_end::rights,
    sieges::right_to_engage,
    sieges::right_to_enter,
    sieges::right_to_shelter,
    transport::right_to_choose_losses,
    transport::rights,
    way_on::exists,
];

/// All that the monitors make of one moment.
pub struct Notes {
    scene: Scene,
    past: Past,
    entries: Entries,
}

/// They are filled in when first read, since they take the game and the step's effects.
impl harness::Notes<Armada> for OnceCell<Notes> {
    fn open(_: &Position) -> Self {
        Self::new()
    }

    fn next(_: &Moment<Armada>, _: &Action, _: &Position) -> Self {
        Self::new()
    }
}

impl Notes {
    fn of(history: &History<Armada>) -> &Self {
        Self::at(history, history.steps().len(), history.now())
    }

    /// The notes on the moment that follows so many steps.
    fn at<'a>(history: &History<Armada>, steps: usize, moment: &'a Moment<Armada>) -> &'a Self {
        moment.notes.get_or_init(|| {
            let scene = Scene::of(&moment.game);
            let last = history.steps().take(steps).next_back();
            let mut log = Log::after(last.as_ref().map(|last| last.action));
            let past = match &last {
                Some(last) => {
                    let earlier = Self::at(history, last.index, last.before);
                    let step = Step {
                        past: &earlier.past,
                        before: &earlier.scene,
                        action: last.action,
                        effects: last.effects,
                        after: &scene,
                    };
                    transport::loads_fit(&step, &mut log);
                    if matches!(last.action, Action::Adjust { .. }) {
                        Past::stated(&scene)
                    } else {
                        OF_STEPS.iter().for_each(|look| look(&step, &mut log));
                        Past::after(&step)
                    }
                }
                None => Past::stated(&scene),
            };
            OF_POSITIONS
                .iter()
                .for_each(|look| look(&scene, &past, &mut log));
            let entries = log.entries;
            Self {
                scene,
                past,
                entries,
            }
        })
    }
}

impl Watched for Armada {
    const WALKS: u64 = 400;
    const TRIES: usize = 80;
    const VERBS: &'static [(&'static str, u32)] = floors::VERBS;

    fn monitors() -> Vec<Monitor<Self>> {
        floors::monitors()
    }

    fn start(rng: &mut Rng) -> Option<Setup> {
        (rng.u8(..4) > 0).then(|| start::crowded(rng))
    }

    fn propose(history: &History<Self>, rng: &mut Rng) -> Option<Action> {
        let notes = Notes::of(history);
        propose::step(&notes.scene, &notes.past, rng)
    }
}

#[test]
fn no_history_breaks_a_monitor() {
    watch::<Armada>();
}
