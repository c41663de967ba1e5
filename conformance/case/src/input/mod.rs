//! Reading what people write.
//!
//! TOML, JSON and order lines all become one tree of [`Node`]s with source offsets, and one
//! deserializer reads that tree. All forgiveness is here, so the rules crates keep plain derives.

mod de;
mod encoding;
mod error;
mod forgive;
mod json;
pub mod key;
pub mod limits;
pub mod mail;
pub mod names;
mod node;
pub mod order;
mod quote;
pub mod quoted;
mod source;
mod toml;
pub mod words;

pub use encoding::to_text;
pub use error::{Error, MOST_SHOWN, Placed, Problem, Warnings};
pub use node::{Entry, Node, Span, Value, Verbatim};
pub use source::{Source, Syntax};
