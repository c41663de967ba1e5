//! Another program under test.

use std::time::Duration;

use referee_case::Case;
use referee_case::input::{Error, Problem};
use referee_commands::protocol::script;

use super::process::Process;

/// After this many breakdowns in a row, the engine is not started again.
const PATIENCE: usize = 3;

/// A program under test. It is started again after a breakdown.
#[derive(Debug)]
pub struct Engine {
    program: String,
    arguments: Vec<String>,
    timeout: Duration,
    process: Option<Process>,
    breakdowns: usize,
}

/// The words of a command line. A backslash is part of a path, unless on Unix it guards a space or a quote.
fn split(command: &str) -> Vec<String> {
    // No argument can hold a NUL, so it stands in for those backslashes while the rest is split.
    let mut chars = command.chars().peekable();
    let hidden = std::iter::from_fn(|| {
        let c = chars.next()?;
        let guards = cfg!(unix)
            && chars
                .peek()
                .is_some_and(|next| [' ', '"', '\''].contains(next));
        Some(if c == '\\' && !guards { '\0' } else { c })
    });
    let words = shlex::split(&hidden.collect::<String>()).unwrap_or_default();
    words.iter().map(|word| word.replace('\0', "\\")).collect()
}

impl Engine {
    /// An engine from a command line, which is run without a shell.
    pub fn new(command: &str, timeout: Duration) -> Result<Self, Problem> {
        let mut words = split(command).into_iter();
        let program = words
            .next()
            .ok_or_else(|| Problem::new(format!("`{command}` is not a command")))?;
        let mut engine = Self {
            program,
            arguments: words.collect(),
            timeout,
            process: None,
            breakdowns: 0,
        };
        engine.process = Some(engine.start()?);
        Ok(engine)
    }

    fn start(&self) -> Result<Process, Problem> {
        Process::start(&self.program, &self.arguments).map_err(|error| {
            Problem::new(format!(
                "cannot start the engine `{}`: {error}",
                self.program
            ))
        })
    }

    /// Each expectation of a scenario that the engine fails; none if it has broken down too often to go on.
    pub fn test(&mut self, case: &Case) -> Result<Option<Vec<Problem>>, Error> {
        if self.breakdowns >= PATIENCE {
            return Ok(None);
        }
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let trial = script::test(case, &mut |line| {
            process
                .ask(line, self.timeout)
                .map_err(|why| why.to_string())
        })?;
        if trial.broke_down {
            self.breakdowns += 1;
        } else {
            (self.process, self.breakdowns) = (Some(process), 0);
        }
        Ok(Some(trial.failures))
    }
}
