//! Answers as text, CSV and HTML. Users' text stays text in each.

pub mod battle;
pub mod edits;
pub mod explain;
pub mod html;
pub mod mail;
mod map;
pub mod orders;
pub mod page;
pub mod reports;
pub mod rulings;
pub mod scores;
pub mod shell;
pub mod supply;
pub mod table;
pub(crate) mod wording;
