//! Rulings for other programs: a JSON request a line, and a JSON reply a line.

pub mod engine;
mod process;
pub mod schema;
pub mod server;

use std::io::{self, BufRead, Read};

use crate::input::limits;

/// Reads one line, or none at the end of the input. A line over the limit comes back cut to just
/// over it, with no line end, and the rest is left unread.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input
        .take(limits::BYTES as u64 + 1)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    line.pop_if(|last| *last == b'\n');
    Ok(Some(line))
}
