//! The crate as a game program uses it. The rulings are tested by the scenarios of `conformance`.
#![allow(clippy::indexing_slicing, clippy::unwrap_used)]

mod constructors;
mod crowds;
mod game;
mod listing;
mod live;
mod questions;
mod remedies;
mod tables;
