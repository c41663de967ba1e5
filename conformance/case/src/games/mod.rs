//! The three games behind one set of traits.

mod armada;
mod bind;
pub mod catalogue;
mod colony;
mod colony_charts;
mod id;
pub mod parts;
pub mod questions;
pub mod rules;
pub mod ruleset;
pub mod ruling;
pub mod sentences;
mod spanish_main;
pub mod view;
pub mod vocabulary;

pub use armada::Armada;
pub use colony::Colony;
pub use id::GameId;
pub use spanish_main::SpanishMain;
