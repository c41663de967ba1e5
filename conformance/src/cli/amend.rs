//! `referee amend`.

use std::path::PathBuf;

use super::orders::read_step;
use super::print;
use crate::case::play::{order_line, step_table};
use crate::games::ruling::Verdict;
use crate::input::{Error, Problem, order};
use crate::record::changes::History;
use crate::record::{self, Document, GameFile, dice};
use crate::render::counted;
use crate::render::page::Page;
use crate::{Case, Play, Ruleset, with_ruleset};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game file
    file: PathBuf,
    /// The number of the step to correct, from 1
    #[arg(value_name = "N")]
    number: usize,
    /// The order as it should have been. A die left out, or given as `dice`, stays as it was rolled
    #[arg(required = true)]
    order: Vec<String>,
    /// List what would change, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Save the correction even if it is refused
    #[arg(long)]
    record: bool,
}

pub fn run(args: &Args) -> Result<u8, Error> {
    let file = GameFile::open(&args.file, args.dry_run)?;
    let case = Case::read(file.source())?;
    with_ruleset!(case.game, R => amend::<R>(args, file, &case))
}

/// The error for a step number that a case lacks.
pub(super) fn no_such_step(case: &Case, number: usize) -> Error {
    case.source.error(Problem::new(format!(
        "there is no step {number}: the game has {}",
        counted(case.steps.len(), "step")
    )))
}

fn amend<R: Ruleset>(args: &Args, file: GameFile, case: &Case) -> Result<u8, Error> {
    let mut play = Play::<R>::read(case)?;
    let old = History::of(case, &play)?;
    let missing = || no_such_step(case, args.number);
    let index = args.number.checked_sub(1).ok_or_else(missing)?;
    let (written, original) = case
        .steps
        .get(index)
        .zip(play.actions.get_mut(index))
        .ok_or_else(missing)?;

    let line = order::from_arguments(&args.order);
    let mut step = read_step(&line, 0..line.text().len()).map_err(|problem| line.error(problem))?;
    dice::roll::<R>(&mut step, Some(&step_table(original)));
    let action: R::Action = step.action().map_err(|problem| line.error(problem))?;
    let original = order_line(&std::mem::replace(original, action.clone()));
    let new = History::of(case, &play)?;
    let ruling = new.rulings.get(index).ok_or_else(missing)?;

    let mut page = Page::new(None);
    page.heading(&format!("Step {}: {}", args.number, order_line(&action)));
    page.line(2, &format!("Amended; it was: {original}"));
    page.ruling(ruling);
    let status = if ruling.verdict == Verdict::Legal || args.record {
        let mut document = Document::parse(&case.source)?;
        let was = [&written.was[..], &[original]].concat();
        let note = step.note.as_deref().or(written.note.as_deref());
        let fields = written
            .action
            .entries()
            .iter()
            .flat_map(|verb| verb.node.entries());
        let stale: Vec<_> = fields
            .map(|field| &*field.key)
            .chain(crate::case::own_keys())
            .collect();
        document.edit_step(
            args.number,
            &stale,
            &record::saved_step(&action, note, &was, ruling),
        )?;
        let changed = new.revise(&old, args.number, case, &mut document, &mut page)?;
        new.compare_positions(&old, &mut page);
        file.save(&document)?;
        let saved = if args.dry_run {
            "Dry run: nothing was saved"
        } else {
            "Saved"
        };
        format!("{saved}. Later rulings that change: {changed}.")
    } else {
        "Nothing was saved. `--record` saves a refused step.".to_owned()
    };
    page.gap();
    page.line(0, &status);
    print(&page.finish())?;
    Ok(ruling.verdict.exit_code())
}
