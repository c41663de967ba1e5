//! Rule-cited scenarios for three games, their runner, and the `referee` command.
//!
//! The supported interfaces are the `referee` command, the case file and the protocol. This library
//! is their implementation, public only for the project's own tests, benchmarks and fuzz targets. A
//! game program links `armada-rules`, `colony-rules` or `main-rules` instead.

#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod case;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod corpus;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod mail;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod render;
mod search;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod turn;

#[doc(hidden)]
pub use {
    case::Case, case::play::Play, games::GameId, games::rules::Rules, games::ruleset::Ruleset,
};

/// Compiles and runs the examples of the programmers' page.
#[cfg(doctest)]
#[doc = include_str!("../../docs/programmers.md")]
struct ProgrammersPage;
