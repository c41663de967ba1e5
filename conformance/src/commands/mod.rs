//! The `referee` command: one file for each subcommand.

mod check;
mod coverage;
mod explain;
mod test;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::input::Error;

/// The exit code for input that cannot be read.
const UNREADABLE: u8 = 2;

/// Rules on moves in Armada, Colony Quest and Spanish Main, citing the published corrections.
#[derive(Debug, Parser)]
#[command(
    name = "referee",
    version,
    after_help = "Exit codes: 0 legal, 1 illegal, 2 invalid or unreadable, 3 undecided."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Rule on every step of each case file
    Check(check::Args),
    /// Compare rulings with what scenarios expect
    Test(test::Args),
    /// A clause, switch, verb or topic, in our words
    Explain(explain::Args),
    /// For each clause, the scenarios that exercise it
    Coverage(coverage::Args),
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Check(args) => check::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Coverage(args) => coverage::run(&args),
    };
    ExitCode::from(result.unwrap_or_else(|error| complain(&error)))
}

/// Writes to standard output, in colour only on a terminal. A reader that has left is no error.
fn print(text: &str) -> Result<(), Error> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error::io("write to", "standard output".as_ref(), &error))
        }
        _ => Ok(()),
    }
}

/// Reports unreadable input, and gives its exit code.
fn complain(error: &Error) -> u8 {
    // With standard error gone too, the exit code is all that is left.
    let _ = writeln!(anstream::stderr(), "{}", error.styled());
    UNREADABLE
}
