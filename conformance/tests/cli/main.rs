//! The `referee` binary, used as people and programs use it.
#![allow(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod amend;
mod ask;
mod battle;
mod changed;
mod check;
mod desk;
mod dice;
mod drawing;
mod editing;
mod engine;
mod explain;
mod finding;
mod fixtures;
mod guide;
mod letters;
mod limits;
mod links;
mod mail;
mod names;
mod orders;
mod output;
mod reading;
mod record;
mod reports;
mod schema;
mod seeing;
mod serve;
mod submit;
mod testing;
mod windows;
