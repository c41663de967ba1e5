//! The game file as the record: edits that keep the user's comments, and writes that lose nothing.

pub mod changes;
pub mod dice;
mod document;
mod file;
mod toml;

use serde_json::{Map, Value};

pub use document::Document;
pub use file::GameFile;

use crate::games::ruling::{Ruling, Verdict};
use crate::render::text;

/// The keys that record a ruling in a saved step. `referee test` checks them, so a later release
/// that rules otherwise is noticed.
pub const RECORD_KEYS: [&str; 5] = ["expect", "breaks", "needs", "effects", "ruled"];

/// The values of [`RECORD_KEYS`] that a ruling has.
pub fn record(ruling: &Ruling) -> Map<String, Value> {
    let detail = match ruling.verdict {
        Verdict::Legal => Some(("effects", ruling.effect_names())),
        Verdict::Illegal => Some(("breaks", ruling.breaks())),
        Verdict::Undecided => Some(("needs", ruling.keys())),
        Verdict::Invalid => None,
    };
    let mut record = Map::from_iter([("expect".to_owned(), ruling.verdict.word().into())]);
    record.extend(detail.map(|(key, words)| (key.to_owned(), words.into())));
    record.insert(
        "ruled".to_owned(),
        text::paragraph(&text::sentences(ruling)).into(),
    );
    record
}

/// A step as it is saved: the order, its note, the orders that it replaced, and its ruling.
pub fn saved_step(
    action: &impl serde::Serialize,
    note: Option<&str>,
    was: &[String],
    ruling: &Ruling,
) -> Map<String, Value> {
    let mut step = crate::case::play::step_table(action);
    step.extend(note.map(|note| ("note".to_owned(), note.into())));
    step.extend((!was.is_empty()).then(|| ("was".to_owned(), was.into())));
    step.extend(record(ruling));
    step
}
