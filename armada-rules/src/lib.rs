//! The errata for *Armada* (SPI) from *Strategy & Tactics* 73, as questions and as
//! validating state transitions.
//!
//! A game that keeps its own board asks the [`questions`], which take plain figures:
//!
//! ```
//! use armada_rules::{Side, questions};
//!
//! let roll = questions::disengage(Side::Spanish, Some(true), false, None)?;
//! assert_eq!(roll.value.least_roll, 5);
//! assert_eq!(roll.to_string(), "The stack disengages on 5 or more, a chance of 1/3.");
//! # Ok::<(), questions::Lacking>(())
//! ```
//!
//! A [`Game`] keeps the position, and rules on each step:
//!
//! ```
//! use armada_rules::{Action, Game, Kind, Nation, Setup, Unit};
//!
//! let mut setup = Setup::default();
//! let galleon = |nation, hex| Unit::new(nation, Kind::DeepDraft, [8, 4]).at(hex);
//! setup.position.units.insert("san-martin".into(), galleon(Nation::Spanish, "1013".parse()?));
//! setup.position.units.insert("revenge".into(), galleon(Nation::English, "1010".parse()?));
//! let mut game = Game::new(setup)?;
//!
//! game.apply(&Action::sail(["san-martin"], "1012".parse()?))?;
//! game.apply(&Action::spot("san-martin", 2))?; // A failed roll is a legal step.
//! let refusal = game.check(&Action::spot("san-martin", 6)).unwrap_err();
//! let violation = &refusal.violations()[0];
//! assert_eq!(violation.clause().id(), "6.51");
//! assert_eq!(violation.to_string(), "the one attempt to spot san-martin in 1012 has been made");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The errata amend a rulebook that this crate does not have, so it keeps three things apart: what
//! the sheet prints ([`Clause::summary`]), how we read it ([`Clause::reading`] and [`Readings`]),
//! and what the caller gives ([`Given`]). Where no clause speaks, it does not object. Where a clause
//! needs a fact that was not given, the step is [`Refusal::Undecided`] and names that fact.
//! [`Game::rule`] also says which reading or assumption decided a step, and [`Game::remedies`] gives
//! the nearest legal steps to an illegal one.
//!
//! Dice and the results of the rulebook's tables are inputs. The crate is `no_std` with `alloc`.
//! The `schemars` feature derives JSON Schemas for its serde types.

#![no_std]

extern crate alloc;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod game;
mod load;
mod model;
mod packing;
pub mod questions;
mod rules;
mod ruling;
mod sheet;
mod state;

pub use game::Game;
pub use game::remedy::Remedy;
pub use game::ruling::Ruling;
pub use game::search::Candidate;
pub use load::Setup;
pub use model::{
    Action, Area, Arm, BySide, Chance, City, Combat, Course, Date, DisengageRolls, Given, Heading,
    Hex, HexFacts, Kind, LAST_TURN, LostStep, Month, Name, Nation, ParseHexError, Phase, Position,
    Region, Season, Side, Siege, Sighting, Site, Steps, Store, Stores, StrandedTroops, Subject,
    Terrain, TrappedBesiegers, Unit, UnknownWord, UpkeepRates, VictualRates, WindColumn, WindRoll,
};
pub use ruling::advice::{Advice, Loss};
pub use ruling::awaited::Awaited;
pub use ruling::basis::Basis;
pub use ruling::choice::{Branch, Choice};
pub use ruling::duty::Duty;
pub use ruling::effect::{Cause, Effect, Manner, Purpose, SiegeEnd};
pub use ruling::fault::{Bond, Fault, Omission, Quantity};
pub use ruling::need::Need;
pub use ruling::refusal::{Refusal, SetupError, SetupFault};
pub use ruling::text::List;
pub use ruling::told::BasisKind;
pub use ruling::unfitness::Unfitness;
pub use ruling::violation::{Berth, Violation};
pub use sheet::clause::{Citation, ClauseKind};
pub use sheet::clauses::Clause;
pub use sheet::readings::{
    CombinedStores, EvenSpread, ForcedDeactivation, HexColumns, InterceptionAttacker, Readings,
    SiegeActivation, SiegeClockGap, SiegeClockPhase, SiegeClockStart, SpentInterceptor, Switch,
    ThirdFate, ThirdRounding, UnarmedShips,
};
pub use sheet::switch::SwitchOption;
pub use state::{MAX_PIECES, Outcome};
