//! `referee undo`.

use std::path::PathBuf;

use super::print;
use crate::Case;
use crate::case::play;
use crate::input::{Error, Problem, order};
use crate::record::{Document, GameFile};
use crate::render::safe;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game file
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let file = GameFile::open(&args.file, false)?;
    let case = Case::read(file.source())?;
    let none = || {
        case.source
            .error(Problem::new("there is no step to take back"))
    };
    // The step as written, so that one with a misspelt field can be taken back too.
    let last = order::write(&play::step_table(
        &case.steps.last().ok_or_else(none)?.action.to_json(),
    ));
    let mut document = Document::parse(&case.source)?;
    document.remove_step(case.steps.len());
    file.save(&document)?;
    print(&format!(
        "Took back step {}: {}\n",
        case.steps.len(),
        safe(&last)
    ))?;
    Ok(0)
}
