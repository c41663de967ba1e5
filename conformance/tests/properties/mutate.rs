//! Small changes to any serde value, so that no game needs a generator of its own.

use fastrand::Rng;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Every key and string in `value`: the names, hexes and words that a step could use.
pub fn words(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::String(text) => found.push(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| words(item, found)),
        Value::Object(map) => {
            found.extend(map.keys().cloned());
            map.values().for_each(|inner| words(inner, found));
        }
        _ => {}
    }
}

/// `value` with one part changed, if a few tries find a change that its type admits.
pub fn mutated<T: Serialize + DeserializeOwned + Clone>(
    value: &T,
    words: &[String],
    rng: &mut Rng,
) -> T {
    let original = serde_json::to_value(value).unwrap();
    let attempt = |_| {
        let mut changed = original.clone();
        change(&mut changed, words, rng);
        serde_json::from_value(changed).ok()
    };
    (0..6).find_map(attempt).unwrap_or_else(|| value.clone())
}

fn change(value: &mut Value, words: &[String], rng: &mut Rng) {
    match value {
        Value::Null => {}
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) => {
            let near = number.as_i64().unwrap_or(0);
            let small = [
                near.saturating_add(1),
                near.saturating_sub(1),
                0,
                1,
                rng.i64(1..=12),
            ];
            let extreme = [
                -1,
                255,
                65_535,
                i32::MAX.into(),
                i32::MIN.into(),
                u32::MAX.into(),
                i64::from(u32::MAX) - 1,
                i64::MAX,
            ];
            *value = json!(if rng.bool() {
                rng.choice(small)
            } else {
                rng.choice(extreme)
            });
        }
        Value::String(text) => *text = rng.choice(words).cloned().unwrap_or_default(),
        Value::Array(items) if !items.is_empty() => {
            let at = rng.usize(..items.len());
            match rng.u8(..4) {
                0 => drop(items.remove(at)),
                1 => items.push(items[at].clone()),
                _ => change(&mut items[at], words, rng),
            }
        }
        Value::Array(items) => items.extend(rng.choice(words).map(|word| json!(word))),
        Value::Object(map) => {
            let Some(key) = rng.choice(map.keys()).cloned() else {
                return;
            };
            if map.len() > 1 && rng.u8(..8) == 0 {
                map.remove(&key);
            } else {
                change(&mut map[&key], words, rng);
            }
        }
    }
}
