//! JSON into the tree. `serde_json` does the parsing; its raw values give the offsets.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Entry, Node, Problem, Span, Value, limits};

pub(super) fn parse(text: &str) -> Result<Node, Problem> {
    let root: &RawValue = serde_json::from_str(text).map_err(|error| explain(text, &error))?;
    Tree { text, values: 0 }.node(root, 0)
}

fn explain(text: &str, error: &serde_json::Error) -> Problem {
    let lines = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or_default();
    let problem = Problem::new(format!("this is not JSON: {cause}")).at(&(at..at + 1));
    let (before, after) = text.split_at_checked(at).unwrap_or_default();
    match after.chars().next() {
        Some('“' | '”' | '‘' | '’') => {
            problem.help("curly quotes are not quotes in JSON: use straight ones")
        }
        Some('/' | '#') => problem.help("JSON has no comments: use `note`, or TOML"),
        Some('}' | ']') if before.trim_end().ends_with(',') => {
            problem.help("JSON allows no comma after the last item")
        }
        _ => problem,
    }
}

struct Tree<'a> {
    text: &'a str,
    values: usize,
}

impl Tree<'_> {
    fn span(&self, raw: &RawValue) -> Span {
        let start = raw
            .get()
            .as_ptr()
            .addr()
            .saturating_sub(self.text.as_ptr().addr());
        start..start + raw.get().len()
    }

    fn part<'r, T: Deserialize<'r>>(&self, raw: &'r RawValue) -> Result<T, Problem> {
        let placed = |error| Problem::new(explain("", &error).message).at(&self.span(raw));
        serde_json::from_str(raw.get()).map_err(placed)
    }

    fn node(&mut self, raw: &RawValue, depth: usize) -> Result<Node, Problem> {
        let span = self.span(raw);
        self.values += 1;
        if depth > limits::NESTING {
            return Err(limits::too_deep().at(&span));
        }
        if self.values > limits::VALUES {
            return Err(limits::too_many("values", limits::VALUES).at(&span));
        }
        let value = match raw.get().bytes().next() {
            Some(b'{') => {
                let Members(members) = self.part(raw)?;
                let mut entries = Vec::with_capacity(members.len());
                for (key, value) in members {
                    let node = self.node(value, depth + 1)?;
                    entries.push(Entry {
                        key: self.part(key)?,
                        span: self.span(key),
                        node,
                    });
                }
                Value::Table(entries)
            }
            Some(b'[') => {
                let items: Vec<&RawValue> = self.part(raw)?;
                let mut nodes = Vec::with_capacity(items.len().min(limits::VALUES));
                for item in items {
                    nodes.push(self.node(item, depth + 1)?);
                }
                Value::List(nodes)
            }
            Some(b'"') => Value::Text(self.part(raw)?),
            Some(b't' | b'f') => Value::Bool(self.part(raw)?),
            Some(b'n') => Value::Null,
            _ => Value::Number(raw.get().to_owned()),
        };
        Ok(Node { value, span })
    }
}

/// An object's members in order, repeated keys kept so that they can be refused.
#[derive(Default)]
struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
