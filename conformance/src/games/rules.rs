//! The shape that the three rules crates share, as a trait. `bind!` implements it by name.

use std::fmt::{Debug, Display};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::catalogue::{ClauseInfo, SwitchInfo};
use crate::games::ruling::{LoadFault, Ruling, Verdict};

/// Plain data that a case file holds.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema> Data for T {}

/// What a game starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Setup<R: Rules> {
    /// The option chosen for each switch.
    #[serde(default)]
    pub readings: R::Readings,
    /// Facts from the base game.
    #[serde(default)]
    pub given: R::Given,
    /// The state before the first step.
    #[serde(default)]
    pub position: R::Position,
}

/// One thing that a side may do.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice<A> {
    /// An action that needs no die.
    Certain(A),
    /// Each outcome of a roll, with the numerator and denominator of its chance.
    Roll(Vec<(A, [u32; 2])>),
}

impl<A> Choice<A> {
    /// The action, or the action of each outcome.
    pub fn into_actions(self) -> Vec<A> {
        match self {
            Self::Certain(action) => vec![action],
            Self::Roll(branches) => branches.into_iter().map(|(action, _)| action).collect(),
        }
    }
}

/// What a rules crate answers for one step.
pub type Judgement<R> = Result<<R as Rules>::Outcome, <R as Rules>::Refusal>;

/// A rules crate. Each item stands for the crate's item of the same name.
#[allow(missing_docs)]
pub trait Rules: Clone + Debug + PartialEq + 'static {
    type Game: Clone + Debug + Eq;
    type Readings: Data + Copy + Default;
    type Given: Data + Default;
    type Position: Data + Default;
    type Action: Data;
    type Side: Data + Display;
    type Outcome: Debug + PartialEq;
    type Refusal: Debug + PartialEq;
    type Effect: Debug + PartialEq + Display + Serialize + JsonSchema;
    type Violation: JsonSchema;
    type Duty: Display + Serialize;

    fn clauses() -> Vec<ClauseInfo>;
    /// The id of each clause that an id may mean, with how a moved number leads there.
    fn resolve(id: &str) -> Vec<(&'static str, Option<&'static str>)>;
    fn switches() -> Vec<SwitchInfo>;
    fn option(readings: Self::Readings, switch: &str) -> Option<&'static str>;
    fn with(readings: Self::Readings, switch: &str, option: &str) -> Option<Self::Readings>;

    /// `Game::new`.
    fn open(setup: Setup<Self>) -> Result<Self::Game, Vec<LoadFault>>;
    /// The setup that opens this game as it stands.
    fn save(game: &Self::Game) -> Setup<Self>;
    fn position(game: &Self::Game) -> Self::Position;
    fn check(game: &Self::Game, action: &Self::Action) -> Judgement<Self>;
    fn check_under(
        game: &Self::Game,
        readings: Self::Readings,
        action: &Self::Action,
    ) -> Judgement<Self>;
    fn apply(game: &mut Self::Game, action: &Self::Action) -> Judgement<Self>;
    fn actions(game: &Self::Game, side: &Self::Side) -> Vec<Choice<Self::Action>>;
    fn duties(game: &Self::Game) -> Vec<Self::Duty>;

    fn effects(outcome: &Self::Outcome) -> impl Iterator<Item = Self::Effect>;
    fn verdict(judgement: &Judgement<Self>) -> Verdict;
    /// The judgement in the form that all games share.
    fn ruling(judgement: &Judgement<Self>) -> Ruling;
}

/// Declares `$ruleset` and implements [`Rules`] for it over the crate `$rules`. `$listed` is the
/// argument of `Game::actions`, made from `$side: &$side_type`.
macro_rules! bind {
    ($(#[$doc:meta])* $ruleset:ident, $rules:ident, |$side:ident: &$side_type:ty| $listed:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $ruleset;

        const _: () = {
            use $crate::games::catalogue::{ClauseInfo, SwitchInfo};
            use $crate::games::rules::{Choice, Judgement, Rules, Setup};
            use $crate::games::ruling::{self, LoadFault, Reason, Ruling, Verdict};

            fn switch(id: &str) -> Option<$rules::Switch> {
                $rules::Switch::ALL.iter().copied().find(|switch| switch.id() == id)
            }

            impl Rules for $ruleset {
                type Game = $rules::Game;
                type Readings = $rules::Readings;
                type Given = $rules::Given;
                type Position = $rules::Position;
                type Action = $rules::Action;
                type Side = $side_type;
                type Outcome = $rules::Outcome;
                type Refusal = $rules::Refusal;
                type Effect = $rules::Effect;
                type Violation = $rules::Violation;
                type Duty = $rules::Duty;

                fn clauses() -> Vec<ClauseInfo> {
                    let info = |clause: &$rules::Clause| ClauseInfo {
                        id: clause.id(),
                        kind: match clause.kind() {
                            $rules::ClauseKind::Data => "data",
                            $rules::ClauseKind::Editorial => "editorial",
                            _ => "rule",
                        },
                        topic: clause.topic(),
                        summary: clause.summary(),
                        reading: clause.reading(),
                        given: clause.given(),
                    };
                    $rules::Clause::ALL.iter().map(info).collect()
                }

                fn resolve(id: &str) -> Vec<(&'static str, Option<&'static str>)> {
                    let found = $rules::Clause::resolve(id).into_iter();
                    found.map(|citation| (citation.clause.id(), citation.note)).collect()
                }

                fn switches() -> Vec<SwitchInfo> {
                    let info = |switch: &$rules::Switch| SwitchInfo {
                        id: switch.id(),
                        question: switch.question(),
                        clauses: switch.clauses().iter().map(|clause| clause.id()).collect(),
                        options: switch.options().iter().map(|o| (o.id, o.meaning)).collect(),
                    };
                    $rules::Switch::ALL.iter().map(info).collect()
                }

                fn option(readings: Self::Readings, id: &str) -> Option<&'static str> {
                    Some(readings.option(switch(id)?))
                }

                fn with(readings: Self::Readings, id: &str, option: &str) -> Option<Self::Readings> {
                    readings.with(switch(id)?, option)
                }

                fn open(setup: Setup<Self>) -> Result<Self::Game, Vec<LoadFault>> {
                    let Setup { readings, given, position } = setup;
                    let fault = |fault: &$rules::SetupFault| LoadFault {
                        clause: fault.clause().map(|clause| clause.id().to_owned()),
                        key: fault.key(),
                        message: fault.to_string(),
                    };
                    let game = $rules::Game::new($rules::Setup { readings, given, position });
                    game.map_err(|error| error.faults().iter().map(fault).collect())
                }

                fn save(game: &Self::Game) -> Setup<Self> {
                    let (readings, given) = (game.readings(), game.given().clone());
                    Setup { readings, given, position: game.position() }
                }

                fn position(game: &Self::Game) -> Self::Position {
                    game.position()
                }

                #[inline]
                fn check(game: &Self::Game, action: &Self::Action) -> Judgement<Self> {
                    game.check(action)
                }

                fn check_under(
                    game: &Self::Game,
                    readings: Self::Readings,
                    action: &Self::Action,
                ) -> Judgement<Self> {
                    game.check_under(readings, action)
                }

                #[inline]
                fn apply(game: &mut Self::Game, action: &Self::Action) -> Judgement<Self> {
                    game.apply(action)
                }

                fn actions(game: &Self::Game, $side: &$side_type) -> Vec<Choice<Self::Action>> {
                    let branch = |$rules::Branch { action, chance, .. }| {
                        (action, [chance.numerator(), chance.denominator()])
                    };
                    let choice = |choice| match choice {
                        $rules::Choice::Certain(action) => Choice::Certain(action),
                        $rules::Choice::Roll(branches) => {
                            Choice::Roll(branches.into_iter().map(branch).collect())
                        }
                    };
                    game.actions($listed).into_iter().map(choice).collect()
                }

                fn duties(game: &Self::Game) -> Vec<Self::Duty> {
                    game.duties()
                }

                fn effects(outcome: &Self::Outcome) -> impl Iterator<Item = Self::Effect> {
                    outcome.effects()
                }

                fn verdict(judgement: &Judgement<Self>) -> Verdict {
                    match judgement {
                        Ok(_) => Verdict::Legal,
                        Err($rules::Refusal::Illegal(_)) => Verdict::Illegal,
                        Err($rules::Refusal::Undecided(_)) => Verdict::Undecided,
                        Err($rules::Refusal::Invalid(_)) => Verdict::Invalid,
                    }
                }

                fn ruling(judgement: &Judgement<Self>) -> Ruling {
                    let mut ruling = Ruling::bare(Self::verdict(judgement));
                    let id = |clause: $rules::Clause| clause.id().to_owned();
                    match judgement {
                        Ok(outcome) => {
                            ruling.cites = outcome.cites().map(id).collect();
                            let effects = outcome.effects();
                            ruling.effects = effects.map(|e| ruling::Effect::new(&e)).collect();
                        }
                        Err(refusal) => {
                            ruling.cites = refusal.cites().map(id).collect();
                            let broken = refusal.violations().iter();
                            let broken = broken.map(|v| Reason::broken(v.clause().id(), v));
                            let faults = refusal.faults().iter().map(Reason::invalid);
                            ruling.reasons = broken.chain(faults).collect();
                            let need = |need: &$rules::Need| ruling::Need {
                                clause: id(need.clause()),
                                key: need.key(),
                                message: need.to_string(),
                                example: need.example().to_owned(),
                            };
                            ruling.needs = refusal.needs().iter().map(need).collect();
                        }
                    }
                    ruling
                }
            }
        };
    };
}
pub(crate) use bind;
