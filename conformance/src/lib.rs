//! Rule-cited scenarios for three games, and the `referee` command.
//!
//! The supported interfaces are the `referee` command, the case file and the protocol. This library
//! is public only for the project's own tests, benchmarks and fuzz targets, and for the page's
//! engine. A game program links `armada-rules`, `colony-rules` or `main-rules` instead.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

use referee_case::input::Error;
use referee_commands::corpus::{Corpus, Scenario};
use referee_commands::{Command, Context};

/// Every file under `scenarios/`.
pub static CORPUS: Corpus = Corpus::new(include!(concat!(env!("OUT_DIR"), "/scenarios.rs")));

/// Runs a command with those scenarios. `roller` gives a number below its argument.
pub fn run<C: Command>(
    command: &C,
    mut roller: impl FnMut(u32) -> u32,
) -> Result<C::Answer, Error> {
    command.run(&mut Context {
        corpus: &CORPUS,
        roller: &mut roller,
    })
}

/// Compiles and runs the examples of the programmers' page.
#[cfg(doctest)]
#[doc = include_str!("../../docs/programmers.md")]
struct ProgrammersPage;
