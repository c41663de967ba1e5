//! The commands of a mailed turn: `submit`, `inbox`, `mend` and `run`.

use std::path::{Path, PathBuf};

use super::edit::{DRY_RUN, finish, saved_in};
use super::files;
use super::game_file::GameFile;
use super::output::{Output, complain, notify, remark};
use crate::api::{self, Edit, Mending, Notices, Submitted};
use crate::input::{Error, Source, order};
use crate::mail::envelope::MOST_BYTES;
use crate::mail::post::Post;
use crate::render::mail;
use crate::render::page::Page;
use crate::text::counted;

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
    pub output: Output,
}

impl Submit {
    pub fn run(&self) -> Result<u8, Error> {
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
                .map(|path| (path, files::bytes(path, MOST_BYTES))),
        );
        let file = GameFile::open(&self.file, self.dry_run)?;
        Post::open(&file.source)?;
        let (mut text, mut notices, mut answers) = (None::<String>, Notices::default(), Vec::new());
        for (path, bytes) in mails {
            let source = text
                .as_ref()
                .map(|text| Source::new(file.source.name(), text));
            let edit = self.submit(source.unwrap_or_else(|| file.source.clone()), path, bytes);
            answers.push(edit.map(|edit| {
                (text, notices) = (edit.text, edit.notices);
                edit.done
            }));
        }
        file.save(text.as_deref())?;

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

    fn submit(
        &self,
        source: Source,
        path: &Path,
        bytes: Result<Vec<u8>, Error>,
    ) -> Result<Edit<Submitted>, Error> {
        api::submit(&api::Submit {
            source,
            mail: api::Mail::Bytes(bytes?),
            name: (path != Path::new("-")).then(|| path.to_string_lossy().into_owned()),
            sender: self.sender.clone(),
            add: self.add,
            force: self.force,
        })
    }
}

#[derive(Debug, clap::Args)]
pub struct Inbox {
    /// The game file; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    pub output: Output,
}

impl Inbox {
    pub fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let tray = api::inbox(&api::Inbox {
            source: files::read(&self.file)?,
        })?;
        sink.give(&tray, |ink| {
            let mut page = Page::new(None, ink);
            mail::tray(&mut page, &tray);
            page.finish()
        })?;
        Ok(0)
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
    pub output: Output,
}

impl Mend {
    pub fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let typed = order::from_arguments(&self.order);
        let edit = api::mend(&api::Mend {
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
            |page, tray, _| mail::tray(page, tray),
            Some(&status),
        )?;
        Ok(0)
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
    pub output: Output,
}

impl Run {
    pub fn run(&self) -> Result<u8, Error> {
        let sink = self.output.open(&[&self.file])?;
        let file = GameFile::open(&self.file, self.dry_run)?;
        let edit = api::run(&api::Run {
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
            |page, ran, _| mail::ran(page, ran),
            Some(&status),
        )?;
        Ok(0)
    }
}
