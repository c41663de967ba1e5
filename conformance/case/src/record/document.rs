//! A case file being edited, in either syntax.

use std::fmt;

use serde_json::{Map, Value as Json};
use toml_edit::DocumentMut;

use super::{folded, toml};
use crate::input::{Error, Node, Problem, Source, Syntax, key};

/// A case file that keeps all that an edit does not touch.
#[derive(Debug)]
pub enum Document {
    /// TOML, with its comments and layout.
    Toml(DocumentMut),
    /// JSON, with its numbers as typed.
    Json(Node),
}

fn path(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|part| (*part).to_owned()).collect()
}

impl Document {
    /// Parses a source that is known to be a case.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        match source.syntax() {
            Syntax::Json => source.tree().map(Self::Json),
            Syntax::Toml => {
                let unreadable =
                    |error: toml_edit::TomlError| source.error(Problem::new(error.message()));
                folded::parse(source.text())
                    .map(Self::Toml)
                    .map_err(unreadable)
            }
        }
    }

    /// A new TOML file of these keys.
    pub fn new(keys: &Map<String, Json>) -> Self {
        Self::Toml(toml::document(keys))
    }

    /// Puts a value at a dotted key.
    pub fn set(&mut self, parts: &[String], value: &Json) -> Result<(), Problem> {
        let done = match self {
            Self::Toml(document) => toml::set(document, parts, value),
            Self::Json(root) => key::assign(root, parts, Node::of(value)?).ok(),
        };
        done.ok_or_else(|| {
            Problem::new(format!("`{}` cannot be set in this file", key::join(parts)))
        })
    }

    /// Puts any value at a key, or takes it out if there is none. A table replaces what was there,
    /// key by key, so that the file keeps its layout.
    pub fn put(&mut self, parts: &[String], value: Option<&Json>) -> Result<(), Problem> {
        match (&mut *self, value) {
            (_, None | Some(Json::Null)) => {
                self.remove(parts);
                Ok(())
            }
            (Self::Toml(document), Some(Json::Object(map)))
                if !map.is_empty() && parts.len() <= toml::HEADED_DEPTH =>
            {
                let at = |key: &str| [parts, &[key.to_owned()]].concat();
                for key in toml::keys(document, parts) {
                    if key::position(map.keys().map(String::as_str), &key).is_none() {
                        self.remove(&at(&key));
                    }
                }
                map.iter()
                    .try_for_each(|(key, value)| self.put(&at(key), Some(value)))
            }
            (_, Some(value)) => self.set(parts, value),
        }
    }

    /// Takes out a dotted key, or a numbered step, if it is there. Comments stay.
    pub fn remove(&mut self, parts: &[String]) {
        match self {
            Self::Toml(document) => drop(toml::remove(document, parts)),
            Self::Json(root) => drop(key::remove(root, parts)),
        }
    }

    /// Takes these keys out of a step, counted from 1, and puts `fields` in.
    pub fn edit_step(
        &mut self,
        number: usize,
        drop: &[&str],
        fields: &Map<String, Json>,
    ) -> Result<(), Problem> {
        let at = |field: &str| path(&["step", &number.to_string(), field]);
        drop.iter().for_each(|field| self.remove(&at(field)));
        fields
            .iter()
            .try_for_each(|(field, value)| self.set(&at(field), value))
    }

    /// Adds a table to a list at the top of the file, such as `step`, after the `count` that it has.
    pub fn push(
        &mut self,
        list: &str,
        count: usize,
        table: Map<String, Json>,
    ) -> Result<(), Problem> {
        match self {
            Self::Toml(document) => toml::push(document, list, &table)
                .ok_or_else(|| Problem::new(format!("`{list}` is not a list in this file"))),
            Self::Json(_) if count == 0 => {
                self.set(&path(&[list]), &Json::Array(vec![table.into()]))
            }
            Self::Json(_) => self.set(&path(&[list, &(count + 1).to_string()]), &table.into()),
        }
    }

    /// Gives a line of its own to each item of the lists in a table.
    pub fn spread(&mut self, parts: &[String]) {
        if let Self::Toml(document) = self {
            toml::spread(document, parts);
        }
    }

    /// Adds a step that is to have this number, among the `count` that there are.
    pub fn insert_step(
        &mut self,
        number: usize,
        count: usize,
        table: Map<String, Json>,
    ) -> Result<(), Problem> {
        if number > count {
            return self.push("step", count, table);
        }
        let index = number.saturating_sub(1);
        let done = match self {
            Self::Toml(document) => toml::insert(document, "step", index, &table),
            Self::Json(root) => key::insert(root, "step", index, Node::of(&table.into())?),
        };
        done.ok_or_else(|| Problem::new("`step` is not a list in this file"))
    }

    /// Takes out a step, counted from 1.
    pub fn remove_step(&mut self, number: usize) {
        self.remove(&path(&["step", &number.to_string()]));
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Toml(document) => document.fmt(f),
            Self::Json(root) => writeln!(
                f,
                "{}",
                serde_json::to_string_pretty(root).unwrap_or_default()
            ),
        }
    }
}
