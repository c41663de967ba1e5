//! Rulings for other programs: a JSON request a line, and a JSON reply a line.

mod fields;
pub mod schema;
pub mod script;
pub mod server;
mod table;
