//! Rule-cited scenarios for three games, their runner, and the `referee` command.
//!
//! The supported interfaces are the `referee` command, the case file and the protocol. This library
//! is their implementation, public only for the project's own tests, benchmarks and fuzz targets. A
//! game program links `armada-rules`, `colony-rules` or `main-rules` instead.

#[doc(hidden)]
pub mod case;
#[doc(hidden)]
pub mod catalogue;
#[doc(hidden)]
pub mod commands;
#[doc(hidden)]
pub mod corpus;
#[doc(hidden)]
pub mod expect;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod protocol;
mod record;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod ruleset;
#[doc(hidden)]
pub mod ruling;
#[doc(hidden)]
pub mod view;
#[doc(hidden)]
pub mod vocabulary;

#[doc(hidden)]
pub use {case::Case, games::GameId, play::Play, rules::Rules, ruleset::Ruleset};
