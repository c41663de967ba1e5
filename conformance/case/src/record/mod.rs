//! The game file as the record: edits that keep the user's comments, and what a saved step holds.

pub mod changes;
pub mod dice;
mod differences;
mod document;
mod folded;
pub mod orders;
pub mod saving;
pub mod taken_back;
mod toml;

use serde_json::{Map, Value};

pub use document::Document;

use crate::case::Step;
use crate::case::play::step_table;
use crate::games::ruling::{self, Ruling, Verdict};

/// The keys that record a ruling in a saved step, so that a later one that differs is noticed.
pub const RECORD_KEYS: [&str; 7] = [
    "expect", "breaks", "needs", "faults", "effects", "figures", "ruled",
];

/// The values of [`RECORD_KEYS`] that a ruling has.
pub fn record(ruling: &Ruling) -> Map<String, Value> {
    let (key, words) = match ruling.verdict {
        Verdict::Legal => ("effects", ruling.effect_names()),
        Verdict::Illegal => ("breaks", ruling.breaks()),
        Verdict::Undecided => ("needs", ruling.keys()),
        Verdict::Invalid => ("faults", ruling.faults()),
    };
    let mut record = Map::from_iter([
        ("expect".to_owned(), ruling.verdict.word().into()),
        (key.to_owned(), words.into()),
        ("ruled".to_owned(), ruling.paragraph().into()),
    ]);
    if ruling.verdict == Verdict::Legal {
        record.insert("figures".to_owned(), ruling::json(&ruling.effects));
    }
    record
}

/// A step as it is saved: the order, what `step` says of it, and its ruling.
pub fn saved_step(
    action: &impl serde::Serialize,
    step: &Step,
    ruling: &Ruling,
) -> Map<String, Value> {
    let mut saved = entered_step(action, step);
    saved.extend(record(ruling));
    saved
}

/// The same without a ruling.
pub fn entered_step(action: &impl serde::Serialize, step: &Step) -> Map<String, Value> {
    let mut saved = step_table(action);
    let mut keep = |key: &str, wanted: bool, value: Value| {
        saved.extend(wanted.then(|| (key.to_owned(), value)))
    };
    keep("note", step.note.is_some(), step.note.clone().into());
    keep("dice", !step.dice.is_empty(), ruling::json(&step.dice));
    keep("was", !step.was.is_empty(), step.was.clone().into());
    keep(
        "was-ruled",
        !step.was_ruled.is_empty(),
        step.was_ruled.clone().into(),
    );
    saved
}
