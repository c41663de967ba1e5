//! The shape that the three rules crates share, as a trait. `bind!` implements it.

use std::fmt::{Debug, Display};

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::catalogue::{ClauseInfo, SwitchInfo};
use crate::games::ruling::{Basis, LoadFault, Ruling, Verdict};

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
    /// Facts from the rulebook.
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

/// A judgement, with the readings and assumptions that decided it.
#[derive(Debug)]
pub struct Ruled<R: Rules> {
    /// The judgement.
    pub judgement: Judgement<R>,
    /// What it rests on.
    pub rests_on: Vec<R::Basis>,
}

impl<R: Rules> Ruled<R> {
    /// Both, in the form that all games share.
    pub fn ruling(&self) -> Ruling {
        Ruling {
            rests_on: Some(self.rests_on.iter().map(R::basis).collect()),
            ..R::ruling(&self.judgement)
        }
    }
}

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
    type Fault: JsonSchema;
    type Basis: Debug;
    type Duty: Display + Serialize + JsonSchema;
    type Awaited: Display + Serialize + JsonSchema;
    type Subject: Data;

    fn clauses() -> Vec<ClauseInfo>;
    /// The id of each clause that an id may mean, with how a moved number leads there.
    fn resolve(id: &str) -> Vec<(&'static str, Option<&'static str>)>;
    fn switches() -> Vec<SwitchInfo>;
    fn option(readings: Self::Readings, switch: &str) -> Option<&'static str>;
    fn with(readings: Self::Readings, switch: &str, option: &str) -> Option<Self::Readings>;

    /// `Game::new`.
    fn open(setup: Setup<Self>) -> Result<Self::Game, Vec<LoadFault>>;
    fn under(game: &Self::Game, readings: Self::Readings) -> Result<Self::Game, Vec<LoadFault>>;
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
    /// `Game::rule_under`, and then `Ruling::on` if the id of a clause is given.
    fn rule(
        game: &Self::Game,
        readings: Self::Readings,
        action: &Self::Action,
        only: Option<&str>,
    ) -> Ruled<Self>;
    /// `Game::candidates`, or `Game::candidates_for` if a subject is given.
    fn candidates(
        game: &Self::Game,
        side: &Self::Side,
        subject: Option<&Self::Subject>,
    ) -> Vec<(Choice<Self::Action>, Judgement<Self>)>;
    /// The upper size hint of `Game::candidates`, which judges none of them.
    fn most_candidates(game: &Self::Game, side: &Self::Side) -> usize;
    fn sample(
        game: &Self::Game,
        side: &Self::Side,
        draw: &mut dyn FnMut(u32) -> u32,
    ) -> Option<Choice<Self::Action>>;
    fn duties(game: &Self::Game) -> Vec<Self::Duty>;
    fn awaited(game: &Self::Game) -> Vec<Self::Awaited>;
    fn warnings(game: &Self::Game) -> Vec<LoadFault>;
    fn readings(game: &Self::Game) -> Self::Readings;

    fn effects(outcome: &Self::Outcome) -> impl Iterator<Item = Self::Effect>;
    fn verdict(judgement: &Judgement<Self>) -> Verdict;
    /// The pieces and places that its effects or its findings concern, each once.
    fn subjects(judgement: &Judgement<Self>) -> Vec<Self::Subject>;
    /// The pieces and places that an action names.
    fn named(action: &Self::Action) -> Vec<Self::Subject>;
    /// A basis in the form that all games share.
    fn basis(basis: &Self::Basis) -> Basis;
    /// The judgement in the form that all games share.
    fn ruling(judgement: &Judgement<Self>) -> Ruling;
}
