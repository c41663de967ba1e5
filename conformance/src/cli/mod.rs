//! The `referee` command: one file for each subcommand.

mod amend;
mod ask;
mod check;
mod coverage;
mod explain;
mod new;
mod orders;
mod serve;
mod set;
mod show;
mod test;
mod undo;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::input::{Error, Problem};
use crate::render::{html, safe};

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
    /// Rule on a clause's worked dispute with your values; no file needed
    Ask(ask::Args),
    /// Print a starting file, or a clause's worked dispute to edit
    New(new::Args),
    /// Give a file a fact, a reading or a starting value
    Set(set::Args),
    /// Rule on an order and, if it is legal, add it to a game
    Do(orders::Args),
    /// Correct an earlier step, and list what changes after it
    Amend(amend::Args),
    /// Take back the last step
    Undo(undo::Args),
    /// Print a position as tables
    Show(show::Args),
    /// Compare rulings with what scenarios expect
    Test(test::Args),
    /// A clause, switch, verb or topic, in our words
    Explain(explain::Args),
    /// For each clause, the scenarios that exercise it
    Coverage(coverage::Args),
    /// Print the JSON Schema of a game's case files, requests and rulings
    Schema(serve::SchemaArgs),
    /// Answer JSON requests, a line each, over standard input and output
    Serve,
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Check(args) => check::run(&args),
        Command::Ask(args) => ask::run(&args),
        Command::New(args) => new::run(&args),
        Command::Set(args) => set::run(&args),
        Command::Do(args) => orders::run(&args),
        Command::Amend(args) => amend::run(&args),
        Command::Undo(args) => undo::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Schema(args) => serve::schema(&args),
        Command::Serve => serve::serve(),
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

/// Says something beside output that a program reads.
fn remark(line: &str) {
    let _ = writeln!(anstream::stderr(), "{}", safe(line));
}

/// Writes a web page, but never over one of the files that it was made from.
fn write_page(path: &Path, sections: &[html::Section], inputs: &[&Path]) -> Result<(), Error> {
    let real = path.canonicalize().ok();
    if real.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == real) {
        return Err(Problem::new(format!(
            "the page would replace `{}`, which it is made from",
            path.display()
        ))
        .into());
    }
    std::fs::write(path, html::page(sections)?).map_err(|error| Error::io("write", path, &error))
}
