//! The commands that follow a mailed turn's orders: `battle`, `reports` and `territories`.

use std::path::{Path, PathBuf};

use referee_case::input::Error;
use referee_commands::command::{battle, reports, territories};
use referee_moderator::turn::targets::Targets;

use super::edit::{DRY_RUN, finish, saved_in};
use super::game_file::GameFile;
use super::output::{Folder, Output, notify};
use super::{Arguments, answer, files};

#[derive(Debug, clap::Args)]
pub struct Battle {
    /// The game file
    file: PathBuf,
    /// One side, as `NATION:FLEET`, with `+` between several. A ship or fort can stand for a fleet,
    /// and a nation with one fleet needs only its name
    side: String,
    /// The other side
    enemy: String,
    /// Where it is fought, for the reports and for `mend --battle`
    #[arg(long, value_name = "PLACE")]
    at: Option<String>,
    /// Fight this many rounds, or until a side is gone; by default one, and none with `--won`
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// End the battle: a nation of the side that has won, or `nobody`. A fort that holds gains its chip
    #[arg(long, value_name = "NATION", conflicts_with = "dry_run")]
    won: Option<String>,
    /// How each side's shots are shared out
    #[arg(long, value_enum, default_value_t)]
    targets: Targets,
    /// Aim a ship, a fort or all of a nation's at one target
    #[arg(long, value_name = "FIRER=TARGET")]
    aim: Vec<String>,
    /// List who would fire at whom, and roll nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Battle {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let request = battle::Battle {
            source: file.source.clone(),
            sides: [self.side.clone(), self.enemy.clone()],
            rounds: if self.dry_run { Some(0) } else { self.rounds },
            at: self.at.clone(),
            won: self.won.clone(),
            targets: self.targets,
            aim: self.aim.clone(),
        };
        let edit = answer(&request)?;
        let name = self.file.to_string_lossy();
        let status = match &edit.done.rounds[..] {
            _ if self.won.is_some() => saved_in(&self.file, false),
            [] if self.dry_run => format!("{DRY_RUN}, and no die was rolled."),
            [] => "Nothing was saved, and no die was rolled.".to_owned(),
            [round] => format!("Saved as step {} of {name}.", round.step),
            [first, .., last] => {
                format!("Saved as steps {} to {} of {name}.", first.step, last.step)
            }
        };
        let refused = edit
            .done
            .refused
            .as_ref()
            .filter(|_| edit.done.rounds.is_empty());
        let code = refused.map_or(0, |ruling| ruling.verdict.exit_code());
        finish(
            file,
            sink,
            edit,
            |page, fought, _| battle::text(page, fought),
            Some(&status),
        )?;
        Ok(code)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Reports {
    /// The game file; `-` is standard input
    file: PathBuf,
    /// The folder to write them in, which is made if need be
    #[arg(long, value_name = "FOLDER", required_unless_present = "json")]
    out: Option<PathBuf>,
    /// The turn to report; by default the latest that was run or ended
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Also give each nation a case file of its own view, which opens as its order pad
    #[arg(long)]
    cases: bool,
    /// The address of the page, so that each statement links to its order pad
    #[arg(long, value_name = "URL")]
    page: Option<String>,
    /// Print the reports as JSON, on one line
    #[arg(long)]
    json: bool,
}

impl Arguments for Reports {
    fn run(&self) -> Result<u8, Error> {
        let request = reports::Reports {
            source: files::read(&self.file)?,
            turn: self.turn,
            cases: self.cases,
            page: self.page.clone(),
        };
        let done = answer(&request)?;
        let mut texts = vec![("send.html".to_owned(), &*done.send)];
        for report in &done.reports {
            let forms = [
                ("txt", Some(&report.text)),
                ("html", Some(&report.html)),
                ("eml", Some(&report.eml)),
                ("toml", report.case.as_ref()),
            ];
            texts.extend(forms.into_iter().filter_map(|(ending, text)| {
                Some((format!("{}.{ending}", report.name), &**text?))
            }));
        }
        if let Some(folder) = &self.out {
            Folder(folder).write(&texts, &[&self.file])?;
        }
        Output::printed(self.json).open(&[])?.give(&done, |_| {
            let folder = self.out.as_deref().unwrap_or(Path::new("")).display();
            let open = if done.open { "The turn has yet to be ended, and the gazette says so.\n" } else { "" };
            format!(
                "Wrote the gazette of turn {} and each nation's statement in {folder}.\n\
                 The gazette is for everyone, and a statement for its nation alone. Nothing was sent.\n{open}",
                done.turn
            )
        })?;
        notify(&done.notices);
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Territories {
    /// The game file
    file: PathBuf,
    /// A spreadsheet saved as CSV or pasted as text; `-` is standard input. Its headings are Territory,
    /// and any of Nation, Spaces, Points, Colony, Civilized, Eligible and Claimed by
    table: PathBuf,
    /// Print what would change, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Territories {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file, &self.table])?;
        let table = files::read(&self.table)?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let edit = answer(&territories::Territories {
            source: file.source.clone(),
            table,
        })?;
        let status = saved_in(&self.file, self.dry_run);
        finish(
            file,
            sink,
            edit,
            |page, listed, _| territories::text(page, listed),
            Some(&status),
        )?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}
