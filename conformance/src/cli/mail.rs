//! The commands of a mailed turn: `submit`, `inbox`, `mend` and `run`.

use std::path::{Path, PathBuf};

use referee_case::input::{Error, order};
use referee_case::text::counted;
use referee_case::text::page::Page;
use referee_commands::Edited;
use referee_commands::command::{inbox, mend, run, submit};
use referee_moderator::mail::envelope::MOST_BYTES;
use referee_moderator::mail::mend::Mending;
use referee_moderator::mail::submit::Delivery;

use super::edit::{DRY_RUN, finish, saved_in};
use super::game_file::GameFile;
use super::output::{Output, complain, notify, remark};
use super::{Arguments, answer, files};

#[derive(Debug, clap::Args)]
pub struct Submit {
    /// The game file
    file: PathBuf,
    /// Each mail, as text, HTML or `.eml`; `-` is standard input
    #[arg(required = true, value_name = "MAIL")]
    mails: Vec<PathBuf>,
    /// The nation that sent it. Left out, the game's `addresses` say
    #[arg(long = "as", value_name = "NATION")]
    sender: Option<String>,
    /// Add to that nation's earlier orders, and do not replace them
    #[arg(long)]
    add: bool,
    /// Take a mail that names another turn, or is older than the one held
    #[arg(long)]
    force: bool,
    /// Print the reply, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Submit {
    fn run(&self) -> Result<u8, Error> {
        let inputs: Vec<&Path> = self
            .mails
            .iter()
            .chain([&self.file])
            .map(PathBuf::as_path)
            .collect();
        let mut sink = self.output.open(&inputs)?;
        // Mails come first, so that the game is not locked while someone pastes.
        let mails = Vec::from_iter(
            self.mails
                .iter()
                .map(|path| (path.to_string_lossy(), files::bytes(path, MOST_BYTES))),
        );
        let file = GameFile::open(&self.file, self.dry_run)?;
        let deliveries = mails.iter().map(|(name, bytes)| {
            Ok(Delivery {
                bytes: bytes.as_ref().map_err(Error::clone)?,
                name: (name != "-").then_some(name),
                sender: self.sender.as_deref(),
                add: self.add,
                force: self.force,
            })
        });
        let Edited {
            done: answers,
            notices,
            text,
        } = submit::several(&file.source, deliveries)?;
        file.save(
            text.as_deref()
                .filter(|_| answers.iter().any(Result::is_ok)),
        )?;

        let (mut code, mut held) = (0, 0);
        for answer in &answers {
            match answer {
                Ok(done) => {
                    let rule = if held > 0 { "\n\n" } else { "" };
                    sink.put(done, |_| format!("{rule}{}", done.reply))?;
                    held += 1;
                }
                Err(problems) => {
                    code = complain(problems);
                    sink.put(&serde_json::json!({ "problems": problems }), |_| {
                        String::new()
                    })?;
                }
            }
        }
        sink.close()?;
        notify(&notices);
        // The replies are for mailing, so what is for the moderator goes beside them.
        remark(&match self.dry_run {
            true => format!("{DRY_RUN}."),
            false => format!("Held {} in {}.", counted(held, "mail"), self.file.display()),
        });
        Ok(code)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Inbox {
    /// The game file; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Inbox {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let tray = answer(&inbox::Inbox {
            source: files::read(&self.file)?,
        })?;
        sink.give(&tray, |ink| {
            let mut page = Page::new(None, ink);
            inbox::text(&mut page, &tray);
            page.finish()
        })?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Mend {
    /// The game file
    file: PathBuf,
    /// Whose mail
    #[arg(required_unless_present = "wave")]
    nation: Option<String>,
    /// The number of the unread line, as `inbox` lists it
    #[arg(value_name = "N", required_unless_present = "wave")]
    number: Option<usize>,
    /// What the line means, as a player could write it. Left out, the line is read by itself
    #[arg(conflicts_with_all = ["wave", "drop"])]
    order: Vec<String>,
    /// Wave the line away; with no number, all of that nation's; with no nation, everyone's
    #[arg(long, conflicts_with = "drop")]
    wave: bool,
    /// Take out the order with this number
    #[arg(long)]
    drop: bool,
    /// List the mail as it would be, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Mend {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let typed = order::from_arguments(&self.order);
        let edit = answer(&mend::Mend {
            source: file.source.clone(),
            nation: self.nation.clone(),
            number: self.number,
            how: match (self.wave, self.drop) {
                (true, _) => Mending::Wave,
                (_, true) => Mending::Drop,
                _ => Mending::Order,
            },
            order: (!self.order.is_empty()).then(|| typed.text().to_owned()),
        })?;
        let status = saved_in(&self.file, self.dry_run);
        finish(
            file,
            sink,
            edit,
            |page, tray, _| inbox::text(page, tray),
            Some(&status),
        )?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}

#[derive(Debug, clap::Args)]
pub struct Run {
    /// The game file
    file: PathBuf,
    /// Print what would happen, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

impl Arguments for Run {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let edit = answer(&run::Run {
            source: file.source.clone(),
        })?;
        let status = match edit.text {
            Some(_) => saved_in(&self.file, self.dry_run),
            None => "There was nothing new to run.".to_owned(),
        };
        finish(
            file,
            sink,
            edit,
            |page, ran, _| run::text(page, ran),
            Some(&status),
        )?;
        Ok(0)
    }

    fn fails_in_json(&self) -> bool {
        self.output.json
    }
}
