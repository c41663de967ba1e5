//! Compares a position with what a step's `after` and `absent` say of it.

use serde_json::Value as Json;

use super::Expectation;
use crate::input::{Node, Problem, Value, key, order, words};

/// Each statement about the position that does not hold.
pub(super) fn failures(expected: &Expectation, position: &Json) -> Vec<Problem> {
    let mut failures = Vec::new();
    if let Some(after) = &expected.after {
        differences(after, Some(position), &mut Vec::new(), &mut failures);
    }
    for word in &expected.absent {
        let parts = key::split(&word.text).unwrap_or_default();
        // A misspelt key is absent too, and would pass for ever.
        let parent = parts.split_last().map_or(&[][..], |(_, parent)| parent);
        let message = match (key::lookup(position, &parts), key::lookup(position, parent)) {
            (Some(value), _) if !value.is_null() => {
                format!("expected no `{}`, and it is {value}", word.text)
            }
            (_, None) => format!("the position has no `{}` to look in", key::join(parent)),
            _ => continue,
        };
        failures.push(Problem::new(message).at(&word.span));
    }
    failures
}

/// Collects where `got` lacks what `wanted` states. Tables may hold more; lists are in any order.
fn differences(
    wanted: &Node,
    got: Option<&Json>,
    path: &mut Vec<String>,
    failures: &mut Vec<Problem>,
) {
    let holds = match (&wanted.value, got) {
        (Value::Table(entries), Some(table @ Json::Object(map))) => {
            for entry in entries {
                path.push(entry.key.clone());
                differences(
                    &entry.node,
                    key::lookup(table, std::slice::from_ref(&entry.key)),
                    path,
                    failures,
                );
                path.pop();
            }
            !entries.is_empty() || map.is_empty()
        }
        (Value::List(items), Some(Json::Array(values))) => {
            let mut unmatched: Vec<_> = values.iter().collect();
            let mut claim = |item: &Node| {
                let at = unmatched.iter().position(|value| {
                    let mut found = Vec::new();
                    differences(item, Some(value), &mut Vec::new(), &mut found);
                    found.is_empty()
                });
                at.map(|at| unmatched.remove(at)).is_some()
            };
            items.len() == values.len() && items.iter().all(&mut claim)
        }
        (Value::Null, None | Some(Json::Null)) => true,
        (_, Some(value)) => wanted
            .text()
            .zip(order::scalar(value))
            .is_some_and(|(a, b)| words::same_value(a, &b)),
        (_, None) => false,
    };
    if !holds {
        let found = got.map_or_else(|| "absent".to_owned(), Json::to_string);
        let stated = wanted
            .text()
            .map_or_else(|| "as stated".to_owned(), str::to_owned);
        let message = format!(
            "expected `{}` to be {stated}, and it is {found}",
            key::join(path.iter())
        );
        failures.push(Problem::new(message).at(&wanted.span));
    }
}
