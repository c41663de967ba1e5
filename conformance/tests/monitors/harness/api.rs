//! The part of a rules crate's public API that the harness drives.

use std::fmt::Display;

use fastrand::Rng;
use referee_case::GameId;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Notes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Legal,
    Illegal,
    Undecided,
    Invalid,
}

/// A rules crate. [`api!`] implements it by name.
pub trait Api: Sized + 'static {
    const ID: GameId;
    type Game: Clone;
    type Setup: Clone + Serialize + DeserializeOwned;
    type Position: Clone;
    type Action: Clone + Serialize + DeserializeOwned;
    type Effect: Clone;
    type Refusal: Display;
    type Notes: Notes<Self>;

    fn open(setup: Self::Setup) -> Option<Self::Game>;
    fn save(game: &Self::Game) -> Self::Setup;
    fn position(game: &Self::Game) -> Self::Position;
    fn apply(
        game: &mut Self::Game,
        step: &Self::Action,
    ) -> Result<Vec<Self::Effect>, Self::Refusal>;
    fn refusal(game: &Self::Game, step: &Self::Action) -> Option<Self::Refusal>;
    fn verdict(game: &Self::Game, step: &Self::Action) -> Verdict;
    /// The ids of the clauses broken, or `None` if the step was invalid and so never judged.
    fn broken(refusal: &Self::Refusal) -> Option<Vec<&'static str>>;
    /// Sets about a third of the switches at random.
    fn vary_readings(setup: &mut Self::Setup, rng: &mut Rng);
}

/// `api!(Armada, armada_rules, Armada)` declares the type `Armada` over that crate and `GameId`.
/// A fourth argument names its [`Notes`].
macro_rules! api {
    ($name:ident, $rules:ident, $id:ident) => {
        $crate::monitors::harness::api!($name, $rules, $id, ());
    };
    ($name:ident, $rules:ident, $id:ident, $notes:ty) => {
        #[derive(Clone, Copy)]
        pub struct $name;

        impl $crate::monitors::harness::Api for $name {
            const ID: referee_case::GameId = referee_case::GameId::$id;
            type Game = $rules::Game;
            type Setup = $rules::Setup;
            type Position = $rules::Position;
            type Action = $rules::Action;
            type Effect = $rules::Effect;
            type Refusal = $rules::Refusal;
            type Notes = $notes;

            fn open(setup: Self::Setup) -> Option<Self::Game> {
                $rules::Game::new(setup).ok()
            }

            fn save(game: &Self::Game) -> Self::Setup {
                $rules::Setup {
                    readings: game.readings(),
                    given: game.given().clone(),
                    position: game.position(),
                }
            }

            fn position(game: &Self::Game) -> Self::Position {
                game.position()
            }

            fn apply(
                game: &mut Self::Game,
                step: &Self::Action,
            ) -> Result<Vec<Self::Effect>, Self::Refusal> {
                game.apply(step).map(|outcome| outcome.effects().collect())
            }

            fn refusal(game: &Self::Game, step: &Self::Action) -> Option<Self::Refusal> {
                game.check(step).err()
            }

            fn verdict(
                game: &Self::Game,
                step: &Self::Action,
            ) -> $crate::monitors::harness::Verdict {
                match game.check(step) {
                    Ok(_) => $crate::monitors::harness::Verdict::Legal,
                    Err($rules::Refusal::Illegal(_)) => $crate::monitors::harness::Verdict::Illegal,
                    Err($rules::Refusal::Undecided(_)) => {
                        $crate::monitors::harness::Verdict::Undecided
                    }
                    Err($rules::Refusal::Invalid(_)) => $crate::monitors::harness::Verdict::Invalid,
                }
            }

            fn broken(refusal: &Self::Refusal) -> Option<Vec<&'static str>> {
                let breaches = refusal.violations().iter();
                let clauses = breaches.map(|breach| breach.clause().id());
                refusal.faults().is_empty().then(|| clauses.collect())
            }

            fn vary_readings(setup: &mut Self::Setup, rng: &mut fastrand::Rng) {
                for &switch in $rules::Switch::ALL {
                    if rng.u8(..3) == 0 {
                        let option = rng.choice(switch.options()).unwrap();
                        setup.readings = setup.readings.with(switch, option.id).unwrap();
                    }
                }
            }
        }
    };
}
pub(crate) use api;

/// A step's verb, and its fields.
pub(super) fn parts(step: &impl Serialize) -> (String, Value) {
    match serde_json::to_value(step).unwrap() {
        Value::Object(variant) => variant.into_iter().next().unwrap(),
        verb => (verb.as_str().unwrap().to_owned(), Value::Null),
    }
}

/// A step's verb, as a case file spells it.
pub fn verb(step: &impl Serialize) -> String {
    parts(step).0
}
