//! A mailed turn of Colony Quest: reading what players write, and holding it until the turn is run.
//!
//! A mail passes through `envelope`, `own_words` and `layout`. `reading` then holds what fits the
//! `grammar` whole, and leaves the rest to the moderator with what `suggest` makes of it.

pub mod envelope;
mod formal;
mod grammar;
pub mod held;
mod html;
mod layout;
pub mod links;
pub mod mend;
pub(crate) mod own_words;
pub mod pad;
pub(crate) mod plain_words;
pub mod post;
pub mod reading;
pub mod reply;
mod resolve;
mod rewrite;
pub mod run;
pub mod submit;
mod suggest;
mod table;
mod token;
pub mod tray;
