//! Spanish Main: the Rule Amendments and Explanations sheet.

mod arrival;
mod bad_moves;
mod components;
mod facts;
mod leaving;
mod log;
mod money;
mod ship_ahoy;
mod table;
mod tiles;
mod treasure;
mod walker;
mod way_on;

use fastrand::Rng;
use main_rules::{Action, Setup};

use crate::monitors::harness::{self, Watched};

harness::api!(Main, main_rules, Main, log::Log);

type History = harness::History<Main>;
type Moment = harness::Moment<Main>;
type Monitor = harness::Monitor<Main>;
type Seen = harness::Seen<Main>;

impl Watched for Main {
    const WALKS: u64 = 400;
    const TRIES: usize = 70;
    const VERBS: &'static [(&'static str, u32)] = &[
        ("adjust", 300),
        ("battle-result", 30),
        ("carry", 50),
        ("correct-tile", 100),
        ("earn-interest", 200),
        ("end-turn", 500),
        ("explore", 20),
        ("fill-blank", 10),
        ("give", 10),
        ("land-ho", 50),
        ("landfall", 100),
        ("load-treasure", 50),
        ("mark-illegal", 200),
        ("move", 300),
        ("refill", 20),
        ("return-party", 10),
        ("sail-home", 50),
        ("send-party", 50),
        ("ship-ahoy", 50),
        ("show-backs", 50),
        ("undo-move", 200),
    ];

    fn monitors() -> Vec<Monitor> {
        [
            components::MONITORS,
            money::MONITORS,
            arrival::MONITORS,
            ship_ahoy::MONITORS,
            tiles::MONITORS,
            bad_moves::MONITORS,
            treasure::MONITORS,
            leaving::MONITORS,
            facts::MONITORS,
            way_on::MONITORS,
        ]
        .concat()
    }

    fn start(rng: &mut Rng) -> Option<Setup> {
        (rng.u8(..4) > 0).then(|| walker::start(rng))
    }

    fn propose(history: &History, rng: &mut Rng) -> Option<Action> {
        walker::propose(history.now(), rng)
    }
}

#[test]
fn no_walk_breaks_a_monitor() {
    harness::watch::<Main>();
}
