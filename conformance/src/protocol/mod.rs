//! Rulings for other programs: a JSON request a line, and a JSON reply a line.

mod fields;
pub(crate) mod parts;
pub mod schema;
pub mod script;
pub mod server;
mod table;
