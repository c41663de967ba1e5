//! The `referee` command. It alone touches arguments, files, locks, processes, the terminal and dice.

mod edit;
mod engine;
mod files;
mod game_file;
mod look_up;
mod mail;
mod output;
mod process;
mod replace;
mod rule;
mod serve;
mod target;
mod test;
mod turn;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub use game_file::lock_beside;

use referee_case::input::Error;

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

/// Declares the commands. Each row is a type of [`Arguments`].
macro_rules! commands {
    ($($(#[$help:meta])* $name:ident($arguments:ty),)+) => {
        #[derive(Debug, Subcommand)]
        enum Command {
            $($(#[$help])* $name($arguments),)+
        }

        impl Command {
            fn run(&self) -> Result<u8, Error> {
                match self {
                    $(Self::$name(arguments) => output::or_error(arguments.fails_in_json(), arguments.run()),)+
                }
            }
        }
    };
}

commands! {
    /// Rule on every step of each case file
    Check(rule::Check),
    /// Answer a question from your figures, or rule on a clause's worked dispute; no file needed
    Ask(rule::Ask),
    /// Print a starting file, or a clause's worked dispute to edit
    New(look_up::New),
    /// Give a file a fact, a reading or a starting value
    Set(edit::Set),
    /// Rule on an order and, if it is legal, add it to a game
    Do(edit::Do),
    /// Enter the territories of a Colony Quest map from a spreadsheet
    Territories(turn::Territories),
    /// Read players' mails, hold their orders, and print the replies
    Submit(mail::Submit),
    /// List the mail of the open turn, and who has yet to send
    Inbox(mail::Inbox),
    /// Turn an unread line of a mail into an order, wave it away, or answer an order for the map
    Mend(mail::Mend),
    /// Collect every income, and resolve all held orders together
    Run(mail::Run),
    /// Fight a round between two fleets of Colony Quest, and save it
    Battle(turn::Battle),
    /// Write a turn's gazette, and each nation's statement
    Reports(turn::Reports),
    /// Correct, insert or remove an earlier step, and list what changes after it
    Amend(edit::Amend),
    /// Take back the last step
    Undo(edit::Undo),
    /// Record the present rulings in a game whose saved ones differ
    Accept(edit::Accept),
    /// Print a position as tables
    Show(rule::Show),
    /// Compare rulings with what scenarios expect
    Test(test::Test),
    /// A clause, switch, verb or topic, in our words
    Explain(look_up::Explain),
    /// For each clause, the scenarios that exercise it
    Coverage(test::Coverage),
    /// Print the JSON Schema of a game's case files, requests and rulings
    Schema(look_up::Schema),
    /// Answer JSON requests, a line each, over standard input and output
    Serve(serve::Serve),
}

/// The arguments of one command.
trait Arguments {
    /// Does it, and gives the exit code.
    fn run(&self) -> Result<u8, Error>;

    /// Whether an error is also printed as JSON. Programs expect nothing but an answer from some commands.
    fn fails_in_json(&self) -> bool {
        false
    }
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let result = Cli::parse().command.run();
    ExitCode::from(result.unwrap_or_else(|error: Error| output::complain(&error)))
}

/// A number below `faces`, each as likely.
fn roll(faces: u32) -> u32 {
    fastrand::u32(..faces.max(1))
}

/// Runs a command with real dice.
fn answer<C: referee_commands::Command>(command: &C) -> Result<C::Answer, Error> {
    crate::run(command, roll)
}
