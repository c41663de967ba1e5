//! Property tests: those that hold for every game, then each game's own.
#![allow(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod armada;
mod colony;
mod colony_chances;
mod colony_listing;
mod colony_reports;
mod mutate;
mod secrets;
mod shared;
mod spanish_main;
mod walk;
