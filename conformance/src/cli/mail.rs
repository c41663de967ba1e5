//! The commands of a mailed turn: `submit`, `inbox`, `mend` and `run`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use referee_case::input::{Error, order};
use referee_case::text::page::Page;
use referee_case::text::{counted, listed};
use referee_commands::Edited;
use referee_commands::command::{inbox, mend, run, submit};
use referee_moderator::mail::envelope::MOST_BYTES;
use referee_moderator::mail::held::State;
use referee_moderator::mail::mend::Mending;
use referee_moderator::mail::submit::{Delivery, Submitted};

use super::edit::{DRY_RUN, finish, saved_in};
use super::game_file::GameFile;
use super::output::{Output, complain, notify, remark};
use super::{Arguments, answer, files};

#[derive(Debug, clap::Args)]
pub struct Submit {
    /// The game file
    file: PathBuf,
    /// Each mail, as text, HTML, `.eml` or an mbox; `-` is standard input
    #[arg(required = true, value_name = "MAIL")]
    mails: Vec<PathBuf>,
    /// The nation that sent it. Left out, the game's `addresses` say
    #[arg(long = "as", value_name = "NATION")]
    sender: Option<String>,
    /// Add to that nation's earlier orders, and do not replace them
    #[arg(long)]
    add: bool,
    /// Take a mail that is for another turn, is old, or replaces orders that have been run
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

        let mut held = 0;
        let mut give = || {
            let mut code = 0;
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
            Ok(code)
        };
        let code = give().and_then(|code| sink.close().map(|()| code));
        notify(&notices);
        // The replies are for mailing, so what is for the moderator goes beside them, written or not.
        let held = answers.iter().flatten();
        remark(&match self.dry_run {
            true => format!("{DRY_RUN}."),
            false => format!(
                "Held {} in {}.",
                counted(held.clone().count(), "mail"),
                self.file.display()
            ),
        });
        let waiting = BTreeSet::from_iter(
            held.clone()
                .filter(|done| done.read.waits)
                .map(|done| done.read.nation),
        );
        if !waiting.is_empty() && !self.dry_run {
            remark(&format!(
                "The mail of {} waits for your look: `mend --take` or `--wave` deals with it.",
                listed(waiting)
            ));
        }
        let is_later = |done: &&Submitted| {
            done.read
                .letters
                .iter()
                .any(|mail| mail.state == State::Later)
        };
        for nation in BTreeSet::from_iter(held.filter(is_later).map(|done| done.read.nation)) {
            remark(&format!(
                "{nation}'s earlier mail stands until you give `mend FILE {} --replace` or `--add`.",
                nation.id()
            ));
        }
        code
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
        let listed = answer(&inbox::Inbox {
            source: files::read(&self.file)?,
        })?;
        sink.give(&listed, |ink| {
            let mut page = Page::new(None, ink);
            inbox::text(&mut page, &listed.tray);
            page.finish()
        })?;
        notify(&listed.notices);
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
    #[arg(required_unless_present_any = ["take", "wave"])]
    nation: Option<String>,
    /// The number of the unread line, the order or the mail, as `inbox` lists it
    #[arg(value_name = "N", required_unless_present = "How")]
    number: Option<usize>,
    /// What the line means, as a player could write it. Left out, its suggestions are taken, or it is read by itself
    #[arg(conflicts_with = "How")]
    order: Vec<String>,
    #[command(flatten)]
    how: How,
    /// List the mail as it would be, and save nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Debug, clap::Args)]
#[group(multiple = false)]
struct How {
    /// Take the line's suggestions, or keep it for the map; with no number, all of that nation's; with no nation, everyone's
    #[arg(long)]
    take: bool,
    /// Wave the line away, or all of them likewise
    #[arg(long)]
    wave: bool,
    /// Take out order N
    #[arg(long)]
    drop: bool,
    /// What order N claims is so: aid was refused, the forces can be interned, or the territory is eligible
    #[arg(long)]
    yes: bool,
    /// It is not so
    #[arg(long)]
    no: bool,
    /// Let the later mail, or mail N, take the place of the nation's others
    #[arg(long)]
    replace: bool,
    /// Let it stand beside them
    #[arg(long)]
    add: bool,
    /// Bring back the mail that was last replaced, or mail N, in place of the others
    #[arg(long)]
    restore: bool,
    /// Put aside the latest mail, or mail N. It stays in the file
    #[arg(long)]
    discard: bool,
    /// Keep line N for the map, and tell its sender what became of it
    #[arg(long, value_name = "TEXT")]
    answer: Option<String>,
    /// Answer it with this turn's battle for a territory
    #[arg(long, value_name = "TERRITORY")]
    battle: Option<String>,
}

impl How {
    fn mending(&self) -> Mending {
        let flags = [
            (self.take, Mending::Take),
            (self.wave, Mending::Wave),
            (self.drop, Mending::Drop),
            (self.yes, Mending::Yes),
            (self.no, Mending::No),
            (self.replace, Mending::Replace),
            (self.add, Mending::Add),
            (self.restore, Mending::Restore),
            (self.discard, Mending::Discard),
            (self.answer.is_some(), Mending::Answer),
            (self.battle.is_some(), Mending::Battle),
        ];
        flags
            .into_iter()
            .find(|(given, _)| *given)
            .map_or(Mending::Order, |(_, how)| how)
    }
}

impl Arguments for Mend {
    fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let typed = order::from_arguments(&self.order);
        let said = self.how.answer.clone().or(self.how.battle.clone());
        let edit = answer(&mend::Mend {
            source: file.source.clone(),
            nation: self.nation.clone(),
            number: self.number,
            how: self.how.mending(),
            order: said.or_else(|| (!self.order.is_empty()).then(|| typed.text().to_owned())),
        })?;
        let status = saved_in(&self.file, self.dry_run);
        finish(
            file,
            sink,
            edit,
            |page, done, _| mend::text(page, done),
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
