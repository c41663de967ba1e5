//! The parts of a game, as a proptest strategy that shrinks by leaving parts out.

use proptest::prelude::*;
use proptest::test_runner::{Config, TestError, TestRunner};
use referee_case::games::ruling::json;
use referee_case::{Play, Ruleset};
use serde::Deserialize;
use serde_json::Value;

/// The simplest part of a game on which `test` still panics; the whole, if it does not panic on that.
pub fn simplest<R: Ruleset>(mut play: Play<R>, test: impl Fn(&Play<R>)) -> Play<R> {
    // A piece can go only once the steps that name it have gone, and so on, so go round again.
    loop {
        let mut runner = TestRunner::new(Config {
            cases: 1,
            failure_persistence: None,
            max_shrink_iters: 100_000,
            ..Config::default()
        });
        let result = runner.run(&parts(play.clone()), |part| {
            part.iter().for_each(&test);
            Ok(())
        });
        match result {
            Err(TestError::Fail(_, Some(part)))
                if part.setup != play.setup || part.actions != play.actions =>
            {
                play = part;
            }
            _ => return play,
        }
    }
}

/// Starts as the whole game. It shrinks by dropping steps, and keys of the setup.
fn parts<R: Ruleset>(play: Play<R>) -> impl Strategy<Value = Option<Play<R>>> {
    let kept = |count| prop::collection::vec(prop::bool::weighted(1.0), count);
    let (setup, mut keys) = (json(&play.setup), Vec::new());
    list_keys(&setup, "", &mut keys);
    (kept(play.actions.len()), kept(keys.len())).prop_map(move |(steps, stated)| {
        let mut setup = setup.clone();
        for ((table, key), _) in keys.iter().zip(stated).filter(|(_, is)| !is) {
            if let Some(Value::Object(table)) = setup.pointer_mut(table) {
                table.shift_remove(key);
            }
        }
        let steps = play.actions.iter().zip(steps).filter(|(_, is)| *is);
        Some(Play {
            setup: Deserialize::deserialize(setup).ok()?,
            actions: steps.map(|(action, _)| action.clone()).collect(),
        })
    })
}

/// Each key with the JSON pointer of its table, tables before what they hold.
fn list_keys(value: &Value, pointer: &str, keys: &mut Vec<(String, String)>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        keys.push((pointer.to_owned(), key.clone()));
        list_keys(inner, &format!("{pointer}/{key}"), keys);
    }
}
