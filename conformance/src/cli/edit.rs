//! The commands that change a game file: `do`, `amend`, `set`, `undo` and `accept`.

use std::path::{Path, PathBuf};

use referee_case::input::{Error, order};
use referee_case::record::changes::Shift;
use referee_case::text::counted;
use referee_case::text::page::Page;
use referee_commands::Edited;
use referee_commands::command::r#do::Done;
use referee_commands::command::{accept, amend, r#do, set, undo};
use referee_commands::render::html;
use referee_commands::render::supply::Supply;
use serde::Serialize;

use super::game_file::GameFile;
use super::output::{Output, Sink, complain, notify, remark};
use super::{Arguments, answer, files};

pub(super) const DRY_RUN: &str = "Dry run: nothing was saved";
const REFUSED: &str = "Nothing was saved. `--record` saves a refused step.";

/// Saves an edit, and then reports it: as `render` words it, and last the `status`. The first is told whether it was saved.
pub(super) fn finish<T: Serialize>(
    file: GameFile,
    sink: Sink,
    mut edit: Edited<T>,
    render: impl FnOnce(&mut Page, &T, bool),
    status: Option<&str>,
) -> Result<(), Error> {
    // The new text is in the file, and a program that asked for JSON has no use for it again.
    let saved = file.save(edit.text.take().as_deref())?;
    let unseen = sink.is_unseen();
    let given = sink.give(&edit, |ink| {
        let mut page = Page::new(None, ink);
        render(&mut page, &edit.done, saved);
        if let Some(status) = status {
            page.gap();
            page.line(0, status);
        }
        page.finish()
    });
    notify(&edit.notices);
    // Nobody should give an order again because its ruling could not be written.
    if unseen || given.is_err() {
        status
            .or(saved.then_some("Saved."))
            .into_iter()
            .for_each(remark);
    }
    given
}

#[derive(Debug, clap::Args)]
pub struct Do {
    /// The game file
    file: PathBuf,
    /// The order: `verb key=value`. A die given as `dice` is rolled for you
    #[arg(required_unless_present = "orders", conflicts_with = "orders")]
    order: Vec<String>,
    /// A file of orders, one a line, such as a pasted email; `-` is standard input
    #[arg(long, value_name = "FILE")]
    orders: Option<PathBuf>,
    /// Refuse any order that is not this player's to give
    #[arg(long = "as", value_name = "NATION")]
    sender: Option<String>,
    /// Rule, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Save a refused step too
    #[arg(long)]
    record: bool,
    /// Save the good orders even if others fail
    #[arg(long)]
    keep_going: bool,
    /// Also write the rulings as a web page
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Do {
    fn run(&self) -> Result<u8, Error> {
        let inputs: Vec<&Path> = self
            .orders
            .iter()
            .chain([&self.file])
            .map(PathBuf::as_path)
            .collect();
        let page = self.output.page(self.html.as_deref(), &inputs)?;
        let sink = self.output.open(&inputs)?;
        // Orders come first, so that the game is not locked while someone types.
        let orders = match &self.orders {
            Some(path) => files::read(path)?,
            None => order::from_arguments(&self.order),
        };
        let file = GameFile::open(&self.file, self.dry_run)?;
        let request = r#do::Do {
            source: file.source.clone(),
            orders,
            sender: self.sender.clone(),
            record: self.record,
            keep_going: self.keep_going,
            illustrated: page.is_some(),
            folded: !self.output.json,
            single: self.orders.is_none(),
        };
        let mut edit = answer(&request)?;
        if let Some(page) = page {
            page.write(&html::page(&[html::section(
                &edit.done.report,
                &edit.notices,
            )])?)?;
            edit.done.report.drop_illustrations();
        }
        if !edit.done.unread.is_empty() {
            complain(&edit.done.unread);
        }
        let (worst, status, name) = (
            edit.done.worst(),
            self.status(&edit.done),
            self.file.to_string_lossy(),
        );
        let unkept = |need: &_, step| Supply::Unsaved(&name).hint(need, step);
        let kept = |need: &_, step| Supply::File(&name).hint(need, step);
        let render = |page: &mut Page, done: &Done, saved| {
            r#do::text(page, done, self.orders.is_some(), saved, [&unkept, &kept])
        };
        finish(file, sink, edit, render, Some(&status))?;
        Ok(worst.exit_code())
    }
}

impl Do {
    fn status(&self, done: &Done) -> String {
        let kept: Vec<_> = done.orders.iter().filter_map(|order| order.step).collect();
        let file = self.file.display();
        let mut status = match kept[..] {
            [] if self.orders.is_none() => REFUSED.to_owned(),
            [] if self.keep_going => "Nothing was saved.".to_owned(),
            [] => "Nothing was saved. `--keep-going` saves the good orders.".to_owned(),
            _ if self.dry_run => format!("{DRY_RUN}; {} would be.", counted(kept.len(), "order")),
            [step] => format!("Saved as step {step} of {file}."),
            [first, .., last] => format!("Saved as steps {first} to {last} of {file}."),
        };
        if self.dry_run {
            return status;
        }
        if !kept.is_empty() && (kept.len() < done.orders.len() || !done.unread.is_empty()) {
            status += " The other orders were not saved.";
        }
        let mut steps = done.orders.iter().zip(&done.report.steps);
        if steps.any(|(order, step)| order.step.is_none() && !step.dice.rolled.is_empty()) {
            status += " Dice were rolled for an order that was not saved: give it again with the numbers shown.";
        }
        status
    }
}

#[derive(Debug, clap::Args)]
pub struct Amend {
    /// The game file
    file: PathBuf,
    /// The number of the step to correct, from 1
    #[arg(value_name = "N")]
    number: usize,
    /// The order as it should have been. A die left out, or given as `dice`, stays as it was rolled
    #[arg(required_unless_present = "remove")]
    order: Vec<String>,
    /// Put the order in as a new step N, before the one that has that number
    #[arg(long)]
    insert: bool,
    /// Take step N out
    #[arg(long, conflicts_with_all = ["order", "insert", "record"])]
    remove: bool,
    /// List what would change, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Save the correction even if it is refused
    #[arg(long)]
    record: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Amend {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let request = amend::Amend {
            source: file.source.clone(),
            step: self.number,
            order: (!self.remove).then(|| order::from_arguments(&self.order)),
            how: match (self.insert, self.remove) {
                (true, _) => Shift::Insert,
                (_, true) => Shift::Remove,
                _ => Shift::Replace,
            },
            record: self.record,
        };
        let edit = answer(&request)?;
        let (kept, verdict) = (edit.text.is_some(), edit.done.ruling.verdict);
        let saved = if self.dry_run { DRY_RUN } else { "Saved" };
        let warning = match edit.done.broken.len() {
            0 => String::new(),
            1 => " WARNING: 1 later step is no longer legal.".to_owned(),
            count => format!(" WARNING: {count} later steps are no longer legal."),
        };
        let status = match kept {
            true => format!(
                "{saved}. Later rulings that change: {}.{warning}",
                edit.done.rulings.len()
            ),
            false => REFUSED.to_owned(),
        };
        finish(
            file,
            sink,
            edit,
            |page, done, _| amend::text(page, done, kept),
            Some(&status),
        )?;
        Ok(if self.remove { 0 } else { verdict.exit_code() })
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

pub(super) fn saved_in(file: &Path, dry_run: bool) -> String {
    match dry_run {
        true => format!("{DRY_RUN}."),
        false => format!("Saved in {}.", file.display()),
    }
}

#[derive(Debug, clap::Args)]
pub struct Set {
    /// The case or game file
    file: PathBuf,
    /// Dotted keys under `given`, `position`, `readings`, `moderator` or `step.N`, `title` or `addresses.NATION`
    #[arg(required_unless_present = "unset", value_name = "KEY=VALUE")]
    facts: Vec<String>,
    /// Take a key out of the file, before any is set
    #[arg(long, value_name = "KEY")]
    unset: Vec<String>,
    /// List what would change, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Set {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let edit = answer(&set::Set {
            source: file.source.clone(),
            values: self.facts.clone(),
            unset: self.unset.clone(),
        })?;
        let status = saved_in(&self.file, self.dry_run);
        finish(
            file,
            sink,
            edit,
            |page, done, _| set::text(page, done),
            Some(&status),
        )?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Undo {
    /// The game file
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Undo {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, false)?;
        let edit = answer(&undo::Undo {
            source: file.source.clone(),
        })?;
        finish(
            file,
            sink,
            edit,
            |page, done, _| undo::text(page, done),
            None,
        )?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Accept {
    /// The game file
    file: PathBuf,
    /// List the rulings that differ, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Accept {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let edit = answer(&accept::Accept {
            source: file.source.clone(),
        })?;
        let status = match edit.text {
            Some(_) => saved_in(&self.file, self.dry_run),
            None => "Every saved ruling still stands.".to_owned(),
        };
        finish(
            file,
            sink,
            edit,
            |page, done, _| accept::text(page, done),
            Some(&status),
        )?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}
