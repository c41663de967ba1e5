//! The Spanish Main (Hartland Trefoil, 1984) rule amendments as validating state transitions.
//!
//! ```
//! use main_rules::{Action, Clause, Game, Name, Setup};
//!
//! let (red, blue) = (Name::new("red"), Name::new("blue"));
//! let mut setup = Setup::default();
//! setup.position.seats = vec![red.clone(), blue.clone()];
//! let mut game = Game::new(setup)?;
//!
//! // The base rules would pay 3, but 5.91 caps a turn's interest.
//! game.apply(&Action::EarnInterest { player: red.clone(), silver: 3 })?;
//! assert_eq!(game.player(&red).map(|player| player.silver), Some(2));
//!
//! let refusal = game.check(&Action::Lend { from: red, to: blue, silver: 1 }).unwrap_err();
//! assert_eq!(refusal.violations()[0].clause(), Clause::Loans);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The sheet amends a rulebook that this crate does not hold. Where no [`Clause`] speaks, it does
//! not object; where one needs a fact of the base game, the caller puts it in [`Given`] or the
//! ruling asks for it. Events of the base game go in through [`Action::Adjust`], and disputed
//! points are the switches of [`Readings`].
//!
//! The crate is `no_std` and needs `alloc`. The `schemars` feature derives JSON Schemas.
#![no_std]

extern crate alloc;

mod action;
mod choice;
mod clause;
mod duty;
mod effect;
mod fault;
mod game;
mod listing;
mod model;
mod name;
mod need;
mod outcome;
mod readings;
mod refusal;
mod rules;
mod sheet;
mod state;
mod switch;
mod text;
mod violation;

pub use action::Action;
pub use choice::{Branch, Chance, Choice};
pub use clause::{Citation, ClauseKind};
pub use duty::Duty;
pub use effect::Effect;
pub use fault::{Fault, SetupFault};
pub use game::Game;
pub use model::{
    Arrival, Card, Cards, CardsChange, Chest, Decliner, Face, Fort, FortFate, Given, Hostility,
    LastMove, MAX_PIECES, Marker, Nation, Party, Player, PlayerChange, Position, Redo, Setup, Ship,
    ShipChange, ShipRecord, ThisTurn, Tile, TileChange, TileState, Toc,
};
pub use name::Name;
pub use need::Need;
pub use outcome::Outcome;
pub use readings::{ChestOrBattle, FortBattle, FullRound, Readings, RefillModifiers, Switch};
pub use refusal::{Refusal, SetupError};
pub use sheet::Clause;
pub use switch::SwitchOption;
pub use violation::Violation;
