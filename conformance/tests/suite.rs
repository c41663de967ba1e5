//! Every test but the corpus, as one program, so that a citation's results are not lost among empty ones.
#![allow(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod cli;
mod docs;
mod monitors;
mod properties;
mod shape;
mod walker;
