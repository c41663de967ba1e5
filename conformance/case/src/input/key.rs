//! Dotted keys, such as `position.tiles."st. kitts".state`. Lists count from 1.

use super::{Entry, Node, Problem, Value, limits, quote, words};

/// Splits a dotted key into its parts. A part may be in double or single quotes.
pub fn split(key: &str) -> Result<Vec<String>, Problem> {
    let no_key = || Problem::new(format!("`{}` is not a key", words::clip(key)));
    let (mut parts, mut rest) = (Vec::new(), key);
    while parts.len() < limits::NESTING {
        let (part, after) = part(rest).ok_or_else(no_key)?;
        parts.push(part);
        match after.strip_prefix('.') {
            Some(after) => rest = after,
            None if after.is_empty() => return Ok(parts),
            None => return Err(no_key()),
        }
    }
    Err(limits::too_deep())
}

/// The first part of a key, and what follows it.
fn part(key: &str) -> Option<(String, &str)> {
    if let Some(quoted) = key
        .strip_prefix('\'')
        .and_then(|rest| quote::read(rest, &['\''], &['.']))
    {
        return Some(quoted);
    }
    let (mut part, mut rest) = (String::new(), key);
    loop {
        let (bare, after) = rest.split_at_checked(rest.find(['.', '"']).unwrap_or(rest.len()))?;
        part += bare;
        let Some(after) = after.strip_prefix('"') else {
            return (after.len() < key.len()).then_some((part, after));
        };
        let (quoted, after) = quote::read(after, &['"'], &[])?;
        part += &quoted;
        rest = after;
    }
}

/// Joins parts into a dotted key, quoting those that need it.
pub fn join(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    let part = |part: &str| {
        if !part.is_empty() && part.chars().all(plain) {
            part.to_owned()
        } else {
            quote::write(part)
        }
    };
    parts
        .into_iter()
        .map(|each| part(each.as_ref()))
        .collect::<Vec<_>>()
        .join(".")
}

/// Which of `keys` a part means: the same key, or else one that folds to the same word.
pub fn position<'a>(keys: impl Iterator<Item = &'a str> + Clone, part: &str) -> Option<usize> {
    // A hex is the same key with or without its leading zero.
    let fold = |key: &str| words::fold(key).trim_start_matches('0').to_owned();
    keys.clone().position(|key| key == part).or_else(|| {
        let part = fold(part);
        keys.into_iter().position(|key| fold(key) == part)
    })
}

/// The value that a key names in JSON.
pub fn lookup<'a>(json: &'a serde_json::Value, parts: &[String]) -> Option<&'a serde_json::Value> {
    parts.iter().try_fold(json, |json, part| match json {
        serde_json::Value::Array(items) => items.get(index(part)?),
        serde_json::Value::Object(map) => map.get(part).or_else(|| {
            map.values()
                .nth(position(map.keys().map(String::as_str), part)?)
        }),
        _ => None,
    })
}

/// The value that a key names in JSON, in the plain spelling.
pub fn lookup_mut<'a>(
    json: &'a mut serde_json::Value,
    parts: &[String],
) -> Option<&'a mut serde_json::Value> {
    parts.iter().try_fold(json, |json, part| match json {
        serde_json::Value::Array(items) => items.get_mut(index(part)?),
        _ => json.get_mut(part),
    })
}

/// Puts `new` at a key, making the tables that lead to it and replacing what was there.
pub fn assign(node: &mut Node, parts: &[String], new: Node) -> Result<(), Problem> {
    let Some((part, rest)) = parts.split_first() else {
        *node = new;
        return Ok(());
    };
    let child = match &mut node.value {
        Value::Table(entries) => {
            let found = position(entries.iter().map(|entry| &*entry.key), part);
            let at = found.unwrap_or_else(|| {
                let (span, node) = (new.span.clone(), Node::empty(new.span.clone()));
                entries.push(Entry {
                    key: part.clone(),
                    span,
                    node,
                });
                entries.len() - 1
            });
            entries.get_mut(at).map(|entry| &mut entry.node)
        }
        Value::List(items) => {
            let at = index(part);
            if at == Some(items.len()) {
                items.push(Node::empty(new.span.clone()));
            }
            at.and_then(|at| items.get_mut(at))
        }
        _ => None,
    };
    let child =
        child.ok_or_else(|| Problem::new(format!("there is no `{}` to set", words::clip(part))))?;
    assign(child, rest, new).map_err(|problem| problem.under(part))
}

/// Puts `new` before the item at `index` of the list under the key `list`.
pub fn insert(node: &mut Node, list: &str, index: usize, new: Node) -> Option<()> {
    let Value::Table(entries) = &mut node.value else {
        return None;
    };
    let at = position(entries.iter().map(|entry| &*entry.key), list)?;
    match &mut entries.get_mut(at)?.node.value {
        Value::List(items) if index < items.len() => items.insert(index, new),
        _ => return None,
    }
    Some(())
}

/// Takes out the value at a key.
pub fn remove(node: &mut Node, parts: &[String]) -> Option<Node> {
    let (part, rest) = parts.split_first()?;
    match &mut node.value {
        Value::Table(entries) => {
            let at = position(entries.iter().map(|entry| &*entry.key), part)?;
            if rest.is_empty() {
                Some(entries.remove(at).node)
            } else {
                remove(&mut entries.get_mut(at)?.node, rest)
            }
        }
        Value::List(items) => {
            let at = index(part).filter(|at| *at < items.len())?;
            if rest.is_empty() {
                Some(items.remove(at))
            } else {
                remove(items.get_mut(at)?, rest)
            }
        }
        _ => None,
    }
}

/// The index of the list item that a part numbers.
pub fn index(part: &str) -> Option<usize> {
    part.parse::<usize>().ok()?.checked_sub(1)
}

/// The dotted key and value of everything in `json` that is not a table with keys.
pub fn leaves(json: &serde_json::Value) -> Vec<(Vec<String>, &serde_json::Value)> {
    let Some(map) = json.as_object().filter(|map| !map.is_empty()) else {
        return vec![(Vec::new(), json)];
    };
    let mut all = Vec::new();
    for (part, inner) in map {
        for (mut parts, leaf) in leaves(inner) {
            parts.insert(0, part.clone());
            all.push((parts, leaf));
        }
    }
    all
}
