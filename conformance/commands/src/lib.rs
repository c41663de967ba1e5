//! The commands of `referee`, without files or a terminal: a typed request in, and an answer out.
//!
//! An edit takes a file's text and gives the new text. The scenarios and the dice come from the
//! caller, in a [`Context`]. This is a part of the `referee` command, and no interface.

pub mod command;
pub mod corpus;
mod dispute;
mod edited;
mod given;
mod notices;
pub mod protocol;
pub mod render;
mod search;
mod told;

pub use command::{Command, Context};
pub use edited::Edited;
pub use notices::Notices;
pub use search::SILENT;
