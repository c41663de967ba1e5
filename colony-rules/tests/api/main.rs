//! The crate as a game program uses it. The rulings are tested by the scenarios of `conformance`.
#![allow(clippy::indexing_slicing, clippy::unwrap_used)]

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/colony_game.rs"]
mod bot;
mod charts;
mod game;
mod interface;
mod questions;
mod remedies;
mod resolve;
mod sides;
