//! Where an answer goes: the terminal, or a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use referee_case::input::{Error, Problem};
use referee_case::text::{self, Ink, safe};
use referee_commands::Notices;
use referee_commands::render::rulings;
use serde::Serialize;

pub use super::target::Folder;
use super::target::Target;
use super::{UNREADABLE, files};

/// The flags of every command that reports something.
#[derive(Debug, clap::Args)]
pub struct Output {
    /// Print JSON, on one line
    #[arg(long)]
    pub json: bool,
    /// Write to this file instead of printing. It replaces only one that `referee` wrote
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Output {
    /// For a command whose `--out` is no file.
    pub fn printed(json: bool) -> Self {
        Self { json, out: None }
    }

    /// Makes sure, before any work is done, that the answer will not replace a file that is not ours to replace.
    pub fn open(&self, inputs: &[&Path]) -> Result<Sink, Error> {
        let file = self.out.as_deref().filter(|path| *path != Path::new("-"));
        Ok(Sink {
            json: self.json,
            file: file.map(|path| Target::new(path, inputs)).transpose()?,
            text: String::new(),
        })
    }

    /// The same for a web page, written as well.
    pub fn page(&self, path: Option<&Path>, inputs: &[&Path]) -> Result<Option<Target>, Error> {
        let whole = |path: &Path| {
            fs::canonicalize(path)
                .or_else(|_| std::path::absolute(path))
                .ok()
        };
        if path
            .zip(self.out.as_deref())
            .is_some_and(|(page, out)| whole(page) == whole(out))
        {
            return Err(Problem::new("`--html` and `--out` name the same file").into());
        }
        path.map(|path| Target::new(path, inputs)).transpose()
    }
}

/// Passes a result on, after printing its error as JSON if that is wanted.
pub fn or_error(json: bool, result: Result<u8, Error>) -> Result<u8, Error> {
    if let (true, Err(problems)) = (json, &result) {
        print(
            io::stdout(),
            &(text::json(&serde_json::json!({ "problems": problems })) + "\n"),
        )?;
    }
    result
}

/// An answer on its way out.
#[derive(Debug)]
pub struct Sink {
    json: bool,
    file: Option<Target>,
    text: String,
}

impl Sink {
    /// Whether it goes to a file.
    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    /// Whether the person at the terminal gets no words from it.
    pub fn is_unseen(&self) -> bool {
        self.json || self.is_file()
    }

    /// Adds an answer: as JSON, or else in the words that `render` gives.
    pub fn put(
        &mut self,
        answer: &impl Serialize,
        render: impl FnOnce(Ink) -> String,
    ) -> Result<(), Error> {
        let ink = if self.is_file() {
            Ink::Plain
        } else {
            Ink::Styled
        };
        let text = if self.json {
            text::json(answer) + "\n"
        } else {
            render(ink)
        };
        match self.file {
            Some(_) => self.text += &text,
            None if self.json => print(io::stdout(), &text)?,
            // This keeps the colour only on a terminal.
            None => print(anstream::stdout(), &text)?,
        }
        Ok(())
    }

    /// Writes the file, unless there was no answer to put in it.
    pub fn close(self) -> Result<(), Error> {
        self.file
            .filter(|_| !self.text.is_empty())
            .map_or(Ok(()), |file| file.write(&self.text))
    }

    /// Gives the one answer of a command.
    pub fn give(
        mut self,
        answer: &impl Serialize,
        render: impl FnOnce(Ink) -> String,
    ) -> Result<(), Error> {
        self.put(answer, render)?;
        self.close()
    }
}

/// Writes to standard output. A reader that has left is no error.
fn print(mut out: impl Write, text: &str) -> Result<(), Error> {
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(files::failed(
            "write to",
            "standard output".as_ref(),
            &error,
        )),
        _ => Ok(()),
    }
}

/// Reports unreadable input, and gives its exit code.
pub fn complain(error: &Error) -> u8 {
    // With standard error gone too, the exit code is all that is left.
    let _ = writeln!(anstream::stderr(), "{}", error.render(Ink::Styled));
    UNREADABLE
}

/// Says something beside the answer.
pub fn remark(line: &str) {
    let _ = writeln!(anstream::stderr(), "{}", safe(line));
}

/// Tells the referee what was noticed. It goes beside the answer, which may be mailed to a player.
pub fn notify(notices: &Notices) {
    let _ = write!(
        anstream::stderr(),
        "{}",
        rulings::notices(notices, Ink::Styled)
    );
}
