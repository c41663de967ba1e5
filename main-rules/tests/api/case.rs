//! Games and steps, written as JSON.
#![allow(clippy::unwrap_used, reason = "fixtures")]

use main_rules::{Action, Game};
use serde_json::Value;

pub fn game(setup: Value) -> Game {
    Game::new(serde_json::from_value(setup).unwrap()).unwrap()
}

pub fn step(step: Value) -> Action {
    serde_json::from_value(step).unwrap()
}
