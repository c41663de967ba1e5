//! Rulings for other programs: a JSON request a line, and a JSON reply a line.

mod operations;
pub(crate) mod schemas;
pub mod script;
pub mod server;
