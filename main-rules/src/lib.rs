//! The Spanish Main (Hartland Trefoil, 1984) rule amendments as validating state transitions.
//!
//! A game that keeps its own board asks the [`questions`]:
//!
//! ```
//! use main_rules::{FullRound, questions};
//!
//! let back = questions::party_back(4, false, FullRound::default());
//! assert_eq!(back.to_string(), "The party may come back in its player's turn of round 5.");
//! ```
//!
//! A [`Game`] keeps the position too, and rules on each step:
//!
//! ```
//! use main_rules::{Action, Clause, Game, Name, Setup};
//!
//! let (red, blue) = (Name::new("red"), Name::new("blue"));
//! let mut setup = Setup::default();
//! setup.position.seats = vec![red.clone(), blue.clone()];
//! let mut game = Game::new(setup)?;
//!
//! // The rulebook would pay 3, but 5.91 caps a turn's interest.
//! game.apply(&Action::EarnInterest { player: red.clone(), silver: 3 })?;
//! assert_eq!(game.player(&red).map(|player| player.silver), Some(2));
//!
//! let refusal = game.check(&Action::Lend { from: red, to: blue, silver: 1 }).unwrap_err();
//! assert_eq!(refusal.violations()[0].clause(), Clause::Loans);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The sheet amends a rulebook that this crate does not hold. Where no [`Clause`] speaks, it does
//! not object; where one needs a fact of the rulebook, the caller puts it in [`Given`] or the
//! ruling asks for it. Events of the rulebook go in through [`Action::Adjust`], and disputed
//! points are the switches of [`Readings`].
//!
//! The crate is `no_std` and needs `alloc`. The `schemars` feature derives JSON Schemas.
#![no_std]

extern crate alloc;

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
pub use game::ruling::Ruling;
pub use game::search::Candidate;
pub use game::view::{PlayerView, ShipView, TileView, View};
pub use load::setup::Setup;
pub use model::action::Action;
pub use model::chance::Chance;
pub use model::name::Name;
pub use model::word::UnknownWord;
pub use model::{
    Arrival, Card, Cards, CardsChange, Chest, Decliner, Face, Fort, FortFate, Given, Hostility,
    LastMove, MAX_PIECES, Marker, Nation, Party, Player, PlayerChange, Position, Redo, Ship,
    ShipChange, ShipRecord, Subject, ThisTurn, Tile, TileChange, TileState, Toc,
};
pub use ruling::advice::Advice;
pub use ruling::awaited::Awaited;
pub use ruling::basis::Basis;
pub use ruling::choice::{Branch, Choice};
pub use ruling::duty::Duty;
pub use ruling::effect::Effect;
pub use ruling::fault::{Fault, Field, Figure};
pub use ruling::need::Need;
pub use ruling::refusal::{Refusal, SetupError, SetupFault};
pub use ruling::told::BasisKind;
pub use ruling::violation::Violation;
pub use sheet::clause::{Citation, ClauseKind};
pub use sheet::clauses::Clause;
pub use sheet::readings::{
    ChestOrBattle, FortBattle, FullRound, Readings, RefillModifiers, Switch,
};
pub use sheet::switch::SwitchOption;
pub use state::outcome::Outcome;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
