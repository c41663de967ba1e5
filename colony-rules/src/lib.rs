//! The charts of Colony Quest (GRIDCO, 2002) as validating state transitions.
//!
//! [`questions`] gives a figure from plain figures, with no game:
//!
//! ```
//! use colony_rules::{PactBreach, questions};
//!
//! // War on a nation that is both an ally and a pact partner.
//! let cost = questions::war_cost(true, true, PactBreach::BothCosts);
//! assert_eq!(cost.to_string(), "The declarer loses 12 chips.");
//! ```
//!
//! A [`Game`] remembers treaties, tribute, bans, orders and damage from turn to turn. It rules on
//! each [`Action`], citing the rows of the charts, and asks for any fact that only the rulebook
//! has. Dice are inputs.
//!
//! ```
//! use colony_rules::{Action, Claim, Clause, Game, Nation::*, Setup, SurrenderKind, Term};
//!
//! let mut game = Game::new(Setup::default())?;
//! game.apply(&Action::DeclareWar { by: France, on: Spain })?;
//! game.apply(&Action::Surrender {
//!     by: Spain,
//!     kind: SurrenderKind::Conditional,
//!     to: vec![Claim::new(France, Some(Term::B))],
//! })?;
//! assert_eq!(game.chips(France), -5 + 7);
//! assert_eq!(
//!     game.duties()[1].to_string(),
//!     "25% tribute: Spain pays France in turns 2 and 3; war allowed from 5",
//! );
//!
//! let refusal = game.check(&Action::DeclareWar { by: Spain, on: France }).unwrap_err();
//! assert_eq!(refusal.violations()[0].clause(), Clause::EnforcedPeace);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The figures alone are in [`charts`]. Where players would read a chart differently, the choice
//! is one of the [`Readings`]. The `schemars` feature derives JSON Schemas for the serde types.
#![no_std]

extern crate alloc;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub mod charts;
mod game;
mod load;
mod model;
pub mod questions;
mod rules;
mod ruling;
mod sheet;
mod state;

pub use game::Game;
pub use game::remedy::Remedy;
pub use game::resolve::Resolution;
pub use game::ruling::Ruling;
pub use game::search::Candidate;
pub use game::view::{NationView, View};
pub use load::Setup;
pub use model::action::Action;
pub use model::actor::Actor;
pub use model::chance::Chance;
pub use model::name::Name;
pub use model::word::UnknownWord;
pub use model::{
    Act, Ban, BanKind, Battle, Claim, Class, Clock, ClockKey, Era, Exit, Figure, Fort, FortChange,
    Given, Holdings, HouseRules, Item, LAST_TURN, LandUnit, MAX_PIECES, Mode, Money, Nation,
    NavalUnit, Order, Overrides, Pair, PieceKind, Points, Port, PortChange, Position, Removals,
    Sea, Ship, ShipChange, ShipType, Shot, Stage, Subject, SurrenderKind, Term, Territory,
    TerritoryChange, Tie, Treaty, Tribute, Turn, Unstated, Year,
};
pub use questions::victory::Standing;
pub use ruling::advice::Advice;
pub use ruling::basis::Basis;
pub use ruling::choice::{Branch, Choice};
pub use ruling::duty::{Awaited, Duty};
pub use ruling::effect::Effect;
pub use ruling::fate::{Fate, Question};
pub use ruling::fault::Fault;
pub use ruling::need::Need;
pub use ruling::refusal::{Refusal, SetupError, SetupFault};
pub use ruling::told::BasisKind;
pub use ruling::violation::Violation;
pub use sheet::clause::{Citation, ClauseKind};
pub use sheet::clauses::Clause;
pub use sheet::readings::{
    Belligerence, BonusTiers, ChipFloor, ChipsAndPoints, FortsCripple, HalvedGunnery, PactBreach,
    PlainBreak, Readings, SeveralVictors, SolidHitColumn, Switch, TributeBase, TributeRounding,
    TurnCount, Year1895,
};
pub use sheet::switch::SwitchOption;
pub use state::outcome::Outcome;
