//! A mailed turn of Colony Quest: reading what players write, and holding it until the turn is run.
//!
//! A mail passes through `envelope`, `layout` and `sentence`, which calls `grammar` and `aside`.
//! `headings` and `doubt` then hold orders back, and `reading` joins them all.

mod aside;
mod cues;
mod doubt;
pub mod envelope;
mod formal;
mod grammar;
mod headings;
pub mod held;
mod layout;
pub mod mend;
pub(crate) mod plain_words;
pub mod post;
pub mod reading;
pub mod reply;
mod resolve;
pub mod run;
mod sentence;
pub mod submit;
mod token;
pub mod tray;
