//! Format 1, as released. Never edit these files: a later release must still read them.

use std::path::Path;

use rstest::rstest;
use serde_json::Value;

use crate::cli::desk::Desk;

/// Whether `now` has all that `then` had. Keys may be added, messages reworded, and the notes
/// on a ruling changed.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, value)| {
            let is_note = ["message", "rests-on", "turns-on"].contains(&key.as_str());
            now.get(key).is_some_and(|now| is_note || keeps(value, now))
        }),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(a, b)| keeps(a, b))
        }
        _ => then == now,
    }
}

#[rstest]
fn a_saved_game_and_its_ruling_still_hold(#[values("armada", "colony", "main")] game: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
    let desk = Desk::with(std::fs::read(folder.join(format!("{game}.toml"))).unwrap());
    desk.run("test game.toml").exits(0);

    let then: Value =
        serde_json::from_slice(&std::fs::read(folder.join(format!("{game}.json"))).unwrap())
            .unwrap();
    let now = desk.report();
    assert!(keeps(&then, &now), "{now}");

    // The position that the ruling ends with is a format 1 case too.
    let mut case: Value = toml::from_str(&desk.game()).unwrap();
    (case["position"], case["step"]) = (then["position"].clone(), Value::Array(Vec::new()));
    assert!(keeps(
        &then["position"],
        &desk
            .pipe("check --json -", case.to_string())
            .exits(0)
            .json()["position"]
    ));
}
