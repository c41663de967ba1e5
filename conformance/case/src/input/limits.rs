//! Bounds on input, set far above real games so that no input can exhaust the machine.

use super::{Error, Problem};

/// Bytes in a file or a request line.
pub const BYTES: usize = 16 << 20;
/// Bytes in the case that a link holds, once unpacked.
pub const LINK_BYTES: usize = 2 << 20;
/// Steps in a case.
pub const STEPS: usize = 100_000;
/// Questions in a file.
pub const QUESTIONS: usize = 1_000;
/// Levels of tables and lists, and parts of a dotted key.
pub const NESTING: usize = 32;
/// Tables in a file. The TOML parser spends about 1 KB on each, so they are counted first.
pub const TABLES: usize = 500_000;
/// Tokens in a TOML file.
pub const TOKENS: usize = 6_000_000;
/// Values in a JSON text or an order.
pub const VALUES: usize = 2_000_000;

/// A side's candidate steps, where they are listed or sampled. The rules crates stop here too.
pub const LISTED: usize = 50_000;
/// Armada's units in one hex, likewise. Each candidate is weighed against its whole stack.
pub const LISTED_IN_HEX: usize = 500;

const OVER: &str = "the input is over the limit of ";

/// The limit that an error says was passed, as in "100000 steps".
pub fn passed(error: &Error) -> Option<&str> {
    error
        .messages()
        .find_map(|message| message.strip_prefix(OVER))
}

/// The refusal of input that is too large.
pub fn too_large() -> Problem {
    Problem::new(format!("{OVER}{} MiB", BYTES >> 20))
}

pub(crate) fn too_deep() -> Problem {
    Problem::new(format!("the nesting is over the limit of {NESTING} levels"))
}

/// The refusal of too many of something.
pub fn too_many(what: &str, limit: usize) -> Problem {
    Problem::new(format!("{OVER}{limit} {what}"))
}
