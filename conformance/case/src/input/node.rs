//! The tree that every kind of input becomes.

use std::ops::Range;

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::de::Reader;
use super::{Problem, words};

/// Byte offsets into a source.
pub type Span = Range<usize>;

/// A value and its place in the source.
#[derive(Clone, Debug)]
pub struct Node {
    /// What was written.
    pub value: Value,
    /// Where.
    pub span: Span,
}

/// What a node holds.
#[derive(Clone, Debug)]
pub enum Value {
    /// JSON's `null`.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// A number as typed, so that `3.10` is never 3.1.
    Number(String),
    /// A quoted string.
    Text(String),
    /// A value on an order line. The type that reads it decides what it is.
    Word(String),
    /// A list.
    List(Vec<Node>),
    /// Keys and values, in the order written.
    Table(Vec<Entry>),
}

/// JSON that is read as it was sent, where a table with numbers for keys is no list.
#[derive(Clone, Debug, serde::Deserialize, schemars::JsonSchema)]
#[schemars(inline)]
pub struct Verbatim(pub serde_json::Value);

/// One key of a table.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The key as typed.
    pub key: String,
    /// Where the key is.
    pub span: Span,
    /// Its value.
    pub node: Node,
}

impl Node {
    /// A table with no keys.
    pub fn empty(span: Span) -> Self {
        Self {
            value: Value::Table(Vec::new()),
            span,
        }
    }

    /// Parses one JSON text.
    pub fn from_json(text: &str) -> Result<Self, Problem> {
        super::json::parse(text)
    }

    /// The tree of a JSON value.
    pub fn of(json: &serde_json::Value) -> Result<Self, Problem> {
        Self::from_json(&json.to_string())
    }

    /// Reads the node as any serde type, forgiving what people vary.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        T::deserialize(Reader::new(self)).map_err(|problem| problem.at(&self.span))
    }

    /// The text of a scalar, as typed.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Number(text) | Value::Text(text) | Value::Word(text) => Some(text),
            Value::Bool(true) => Some("true"),
            Value::Bool(false) => Some("false"),
            Value::Null | Value::List(_) | Value::Table(_) => None,
        }
    }

    /// The keys of a table; none for anything else.
    pub fn entries(&self) -> &[Entry] {
        match &self.value {
            Value::Table(entries) => entries,
            _ => &[],
        }
    }

    /// The keys of a table, or the error for anything else.
    pub fn into_entries(self) -> Result<Vec<Entry>, Problem> {
        match self.value {
            Value::Table(entries) => Ok(entries),
            _ => Err(self.mismatch("a table")),
        }
    }

    /// The value under a key, or the item with that number, counted from 1.
    pub fn child(&self, part: &str) -> Option<&Node> {
        match &self.value {
            Value::List(items) => items.get(super::key::index(part)?),
            Value::Table(entries) => {
                let at = super::key::position(entries.iter().map(|entry| &*entry.key), part)?;
                entries.get(at).map(|entry| &entry.node)
            }
            _ => None,
        }
    }

    /// The place of a dotted key, or of as much of it as is written.
    pub fn locate(&self, parts: &[String]) -> Span {
        let inner = parts
            .split_first()
            .and_then(|(first, rest)| Some((self.child(first)?, rest)));
        inner.map_or_else(|| self.span.clone(), |(child, rest)| child.locate(rest))
    }

    /// The node as JSON, with no type to guide it: a word is a flag or a number if it can be.
    pub fn to_json(&self) -> serde_json::Value {
        use serde_json::Value as Json;
        match &self.value {
            Value::Null => Json::Null,
            Value::Bool(flag) => Json::Bool(*flag),
            Value::Text(text) => Json::String(text.clone()),
            Value::Number(text) | Value::Word(text) => {
                let plain = |json: &Json| super::order::scalar(json).as_ref() == Some(text);
                text.parse()
                    .ok()
                    .filter(plain)
                    .unwrap_or_else(|| Json::String(text.clone()))
            }
            Value::List(items) => items.iter().map(Self::to_json).collect(),
            Value::Table(entries) => entries
                .iter()
                .map(|entry| (entry.key.clone(), entry.node.to_json()))
                .collect(),
        }
    }

    /// The error for finding this node where something else belongs.
    pub fn mismatch(&self, expected: &str) -> Problem {
        let found = match (&self.value, self.text()) {
            (_, Some("")) | (Value::Null, _) => "nothing".to_owned(),
            (_, Some(text)) => format!("`{}`", words::clip(text)),
            (Value::List(_), _) => "a list".to_owned(),
            _ => "a table".to_owned(),
        };
        Problem::new(format!("expected {expected}, found {found}")).at(&self.span)
    }
}

/// Writes a tree that was read from JSON, its numbers as they were typed.
impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(flag) => serializer.serialize_bool(*flag),
            Value::Number(digits) => {
                let raw =
                    RawValue::from_string(digits.clone()).map_err(serde::ser::Error::custom)?;
                raw.serialize(serializer)
            }
            Value::Text(text) | Value::Word(text) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
            Value::Table(entries) => {
                serializer.collect_map(entries.iter().map(|entry| (&entry.key, &entry.node)))
            }
        }
    }
}
