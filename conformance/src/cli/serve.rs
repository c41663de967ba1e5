//! `referee serve`.

use std::io::{self, BufRead, Read, Write};

use referee_case::input::{Error, limits};
use referee_case::text::safe_json;
use referee_commands::protocol::server::Server;

use super::{Arguments, files};

#[derive(Debug, clap::Args)]
pub struct Serve;

impl Arguments for Serve {
    fn run(&self) -> Result<u8, Error> {
        match converse(io::stdin().lock(), io::stdout().lock()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(files::failed("serve", "-".as_ref(), &error))
            }
            _ => Ok(0),
        }
    }
}

/// Answers every line of `input`, until it ends.
fn converse(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut server = Server::new(&crate::CORPUS, super::roll);
    while let Some(line) = read_line(&mut input)? {
        output.write_all((safe_json(server.answer(&line)) + "\n").as_bytes())?;
        output.flush()?;
        if line.len() > limits::BYTES {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}

/// Reads one line, or none at the end of the input. A line over the limit comes back cut to just
/// over it, with no line end, and the rest is left unread.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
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
