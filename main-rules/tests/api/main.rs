//! The crate as a game program uses it. The rulings are tested by the scenarios of `conformance`.
#![allow(clippy::indexing_slicing, clippy::unwrap_used)]

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/main_game.rs"]
mod bot;
mod case;
mod crowds;
mod game;
mod interface;
mod numbering;
mod questions;
mod remedies;
mod sides;
