//! Colony Quest: the charts.

mod chips;
mod expenses;
mod fleets;
mod gunnery;
mod income;
mod land;
mod minutes;
mod navy;
mod results;
mod start;
mod table;
mod terms;
mod treaties;
mod victory;
mod walker;

use colony_rules::{Action, Setup};
use fastrand::Rng;

use crate::monitors::harness::{self, Watched, only_bans_object};

harness::api!(Colony, colony_rules, Colony, minutes::Minutes);

type History = harness::History<Colony>;
type Moment = harness::Moment<Colony>;
type Monitor = harness::Monitor<Colony>;
type Seen = harness::Seen<Colony>;
type Step<'a> = harness::Step<'a, Colony>;

impl Watched for Colony {
    const WALKS: u64 = 150;
    const TRIES: usize = 100;
    const VERBS: &'static [(&'static str, u32)] = &[
        ("adjust", 5),
        ("break-alliance", 50),
        ("build", 200),
        ("cancel-pact", 5),
        ("capture-territory", 20),
        ("collect-income", 300),
        ("damage-port", 10),
        ("declare-war", 100),
        ("defend-against-non-belligerent", 30),
        ("defend-fort", 10),
        ("destroy-fort", 10),
        ("end-turn", 300),
        ("fire", 50),
        ("form-alliance", 100),
        ("host-ally-attack", 5),
        ("intercept", 50),
        ("intern", 10),
        ("join-fleet", 50),
        ("land-battle", 10),
        ("land-modifiers", 30),
        ("leave-fleet", 30),
        ("lose-units", 10),
        ("move-fleet", 50),
        ("naval-battle", 10),
        ("negotiate-peace", 20),
        ("score", 20),
        ("sign-pact", 100),
        ("sink", 10),
        ("surrender", 100),
        ("violate-claim", 10),
        ("volley", 20),
    ];

    fn monitors() -> Vec<Monitor> {
        [
            chips::MONITORS,
            results::MONITORS,
            treaties::MONITORS,
            terms::MONITORS,
            income::MONITORS,
            expenses::MONITORS,
            fleets::MONITORS,
            gunnery::MONITORS,
            land::MONITORS,
            victory::MONITORS,
            &[Monitor::of_refusals(
                "no step is illegal but by a ban",
                500,
                only_bans_object,
            )],
        ]
        .concat()
    }

    fn start(rng: &mut Rng) -> Option<Setup> {
        (rng.u8(..6) > 0).then(|| start::start(rng))
    }

    fn propose(history: &History, rng: &mut Rng) -> Option<Action> {
        walker::propose(history.now(), rng)
    }
}

#[test]
fn no_walk_breaks_a_monitor() {
    harness::watch::<Colony>();
}
