//! The lists, counts and optional phrases that rulings are worded with.

use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use serde::Serialize;

use crate::ruling::told::Values;

/// The names or hexes that a ruling lists. It prints as "a, b and c".
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct List<T>(Vec<T>);

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'a, T> IntoIterator for &'a List<T> {
    type Item = &'a T;
    type IntoIter = core::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<T> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T: fmt::Display> fmt::Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(index, item)| match index {
                0 => write!(f, "{item}"),
                _ if index + 1 == self.len() => write!(f, " and {item}"),
                _ => write!(f, ", {item}"),
            })
    }
}

/// A value between two texts, or nothing.
pub(crate) fn maybe<'a, T: fmt::Display>(
    before: &'a str,
    value: &'a Option<T>,
    after: &'a str,
) -> impl fmt::Display + 'a {
    Written(move |f: &mut fmt::Formatter<'_>| match value {
        Some(value) => write!(f, "{before}{value}{after}"),
        None => Ok(()),
    })
}

/// A text that holds only on a condition.
pub(crate) fn when(condition: &bool, text: &'static str) -> &'static str {
    if *condition { text } else { "" }
}

/// A number with its noun: "1 ship", "2 ships".
pub(crate) fn count(number: &(impl Into<u64> + Copy), noun: &'static str) -> impl fmt::Display {
    let number: u64 = (*number).into();
    let plural = if number == 1 { "" } else { "s" };
    Written(move |f: &mut fmt::Formatter<'_>| write!(f, "{number} {noun}{plural}"))
}

/// A text that a closure writes.
pub(crate) struct Written<F>(pub F);

impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> fmt::Display for Written<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0)(f)
    }
}

impl<T> Values<T> for List<T> {
    fn values(&self) -> &[T] {
        self
    }
}

/// Items of a list by their places in it, counted from 1: "ship 2", "ships 1 and 3", "no ship".
pub(crate) fn numbered(
    noun: &'static str,
    places: impl IntoIterator<Item = usize>,
) -> impl fmt::Display {
    let numbers: List<_> = places.into_iter().map(|at| at.saturating_add(1)).collect();
    Written(move |f: &mut fmt::Formatter<'_>| match numbers.len() {
        0 => write!(f, "no {noun}"),
        1 => write!(f, "{noun} {numbers}"),
        _ => write!(f, "{noun}s {numbers}"),
    })
}
