//! The keys of one request.

use serde::de::DeserializeOwned;

use crate::input::{Entry, Node, Problem, Value, words};

/// The keys of a request that are still to be read.
pub(super) struct Fields(pub Vec<Entry>);

impl Fields {
    pub fn take(&mut self, key: &str) -> Option<Node> {
        let at = self
            .0
            .iter()
            .position(|entry| words::fold(&entry.key) == key)?;
        Some(self.0.remove(at).node)
    }

    pub fn require(&mut self, key: &'static str) -> Result<Node, Problem> {
        self.take(key)
            .ok_or_else(|| serde::de::Error::missing_field(key))
    }

    /// The value of a key that may be left out.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Problem> {
        self.take(key).map_or(Ok(None), |node| {
            node.read().map_err(|problem| problem.under(key))
        })
    }

    /// All the rest, as one value.
    pub fn into_value<T: DeserializeOwned>(self) -> Result<T, Problem> {
        Node {
            value: Value::Table(self.0),
            span: 0..0,
        }
        .read()
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.iter().any(|entry| words::fold(&entry.key) == key)
    }

    pub fn only(&self, keys: &[&'static str]) -> Result<(), Problem> {
        let mut seen = Vec::new();
        self.0.iter().try_for_each(|entry| {
            crate::case::claim(&mut seen, words::choose("key", &entry.key, keys)?, entry)
        })
    }
}
