//! A second opinion: each sheet's bans, duties and rights, written again as monitors over a history.
//!
//! The monitors use the public API alone and take their figures from the sheets, never from the crates.

mod armada;
mod colony;
mod harness;
mod spanish_main;
