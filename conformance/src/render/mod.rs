//! Answers as text, CSV and HTML. Users' text stays text in each.

pub mod edits;
pub mod explain;
pub mod html;
mod map;
pub mod page;
pub mod rulings;
pub mod scores;
pub mod shell;
pub mod table;
mod wording;
