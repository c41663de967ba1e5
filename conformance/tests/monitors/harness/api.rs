//! The part of a rules crate's public API that the monitors see.

use referee_case::Ruleset;
use referee_case::games::rules::{Data, Setup};

use super::Notes;

/// A rules crate. [`api!`] implements it by name.
pub trait Api: Sized + 'static {
    type Rules: Ruleset<
            Game = Self::Game,
            Position = Self::Position,
            Action = Self::Action,
            Effect = Self::Effect,
            Refusal = Self::Refusal,
        >;
    type Game: Clone;
    type Setup;
    type Position: Data;
    type Action: Data;
    type Effect;
    type Refusal;
    type Notes: Notes<Self>;

    fn setup(setup: Self::Setup) -> Setup<Self::Rules>;
    /// The ids of the clauses broken, or `None` if the step was invalid and so never judged.
    fn broken(refusal: &Self::Refusal) -> Option<Vec<&'static str>>;
}

/// Each game's `Ruleset`, under the name of its `GameId`.
pub mod rulesets {
    pub use referee_case::games::{Armada, Colony, SpanishMain as Main};
}

/// `api!(Armada, armada_rules, Armada, Notes)` declares the type `Armada` over that crate, `GameId`
/// and [`Notes`].
macro_rules! api {
    ($name:ident, $rules:ident, $id:ident, $notes:ty) => {
        #[derive(Clone, Copy)]
        pub struct $name;

        impl $crate::monitors::harness::Api for $name {
            type Rules = $crate::monitors::harness::rulesets::$id;
            type Game = $rules::Game;
            type Setup = $rules::Setup;
            type Position = $rules::Position;
            type Action = $rules::Action;
            type Effect = $rules::Effect;
            type Refusal = $rules::Refusal;
            type Notes = $notes;

            fn setup(setup: Self::Setup) -> referee_case::games::rules::Setup<Self::Rules> {
                referee_case::games::rules::Setup {
                    readings: setup.readings,
                    given: setup.given,
                    position: setup.position,
                }
            }

            fn broken(refusal: &Self::Refusal) -> Option<Vec<&'static str>> {
                let breaches = refusal.violations().iter();
                let clauses = breaches.map(|breach| breach.clause().id());
                refusal.faults().is_empty().then(|| clauses.collect())
            }
        }
    };
}
pub(crate) use api;
