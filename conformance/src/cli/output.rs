//! Where an answer goes: the terminal, or a file that is no case.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use referee_case::case::CASE_KEYS;
use referee_case::input::{Error, Problem, words};
use referee_case::text::{self, Ink, safe};
use referee_commands::Notices;
use referee_commands::render::rulings;
use serde::Serialize;

use super::{UNREADABLE, files, replace};

/// The flags of every command that reports something.
#[derive(Debug, clap::Args)]
pub struct Output {
    /// Print JSON, on one line
    #[arg(long)]
    pub json: bool,
    /// Write to this file instead of printing. It is never a case file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Output {
    /// For a command whose `--out` is no file.
    pub fn printed(json: bool) -> Self {
        Self { json, out: None }
    }

    /// Makes sure, before any work is done, that the answer will not replace a case or one of the `inputs`.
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
        print(&(text::json(&serde_json::json!({ "problems": problems })) + "\n"))?;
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
            None => print(&text)?,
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

/// A file that output may be written to.
#[derive(Debug)]
pub struct Target(PathBuf);

impl Target {
    fn new(path: &Path, inputs: &[&Path]) -> Result<Self, Error> {
        Self::checked(path, inputs)
            .map_err(|problem| problem.help("name another file for it").into())
    }

    fn checked(path: &Path, inputs: &[&Path]) -> Result<Self, Problem> {
        let is_input = |input: &&Path| {
            input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
        };
        let what = match path.is_file() {
            true if inputs.iter().any(is_input) => "which it is made from",
            true if is_case(path) => "which is a case file",
            true if ["eml", "emlx", "mbox", "msg"]
                .iter()
                .any(|ending| files::ends_in(path, ending)) =>
            {
                "which is a mail"
            }
            _ => return Ok(Self(path.to_owned())),
        };
        Err(Problem::new(format!(
            "the output would replace `{}`, {what}",
            path.display()
        )))
    }

    /// Writes it whole, or not at all.
    pub fn write(&self, text: &str) -> Result<(), Error> {
        let path = &self.0;
        let written = match fs::metadata(path) {
            // A device or a pipe cannot be replaced.
            Ok(kind) if !kind.is_file() => fs::write(path, text),
            // A file that is read-only stays as it is, and a link stays a link.
            Ok(_) => fs::File::options()
                .write(true)
                .open(path)
                .and_then(|_| fs::canonicalize(path))
                .and_then(|real| replace::write(&real, text.as_bytes())),
            Err(_) => replace::write(path, text.as_bytes()),
        };
        written.map_err(|error| files::failed("write", path, &error))
    }
}

/// A folder that several files of output are written to.
#[derive(Debug)]
pub struct Folder<'a>(pub &'a Path);

/// The file in such a folder that lists what was written there, each with its checksum.
const WRITTEN: &str = ".referee-written.txt";

fn entry(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {name}", crc32fast::hash(bytes))
}

impl Folder<'_> {
    /// Writes each text under its name, or none if one would replace a file that is not as it was written here.
    pub fn write(&self, texts: &[(String, &str)], inputs: &[&Path]) -> Result<(), Error> {
        let list = Target(self.0.join(WRITTEN));
        let listed = fs::read_to_string(&list.0).unwrap_or_default();
        let (mut entries, mut targets) = (
            BTreeSet::from_iter(listed.lines().map(str::to_owned)),
            Vec::new(),
        );
        for (name, text) in texts {
            let path = self.0.join(name);
            let old = path.is_file().then(|| fs::read(&path).unwrap_or_default());
            let is_input = inputs
                .iter()
                .any(|input| same_file::is_same_file(input, &path).unwrap_or(false));
            match old {
                Some(old) if old == text.as_bytes() => {}
                Some(old) if is_input || !entries.contains(&entry(name, &old)) => {
                    let what = match is_case(&path) {
                        true => "a case file",
                        false => "not as `referee` wrote it",
                    };
                    let problem = Problem::new(format!(
                        "the output would replace `{}`, which is {what}",
                        path.display()
                    ));
                    return Err(problem
                        .help("name another folder, or move that file")
                        .into());
                }
                _ => targets.push((Target(path), text)),
            }
            entries.insert(entry(name, text.as_bytes()));
        }
        fs::create_dir_all(self.0).map_err(|error| files::failed("make", self.0, &error))?;
        // The list comes first and keeps its old entries, so that a run that is cut short can be given again.
        list.write(&(Vec::from_iter(entries).join("\n") + "\n"))?;
        targets
            .iter()
            .try_for_each(|(target, text)| target.write(text))
    }
}

/// Whether a file is a case, or was one before a slip of the hand.
fn is_case(path: &Path) -> bool {
    if fs::metadata(path).is_ok_and(|file| file.len() == 0) {
        return false;
    }
    if files::ends_in(path, "toml") {
        return true;
    }
    let Ok(source) = files::read(path) else {
        return false;
    };
    let is_case_key = |key: &str| words::find(key, &CASE_KEYS).is_some();
    // Our own JSON has a `game` too, but no blank after a colon, and keys that no case has.
    let is_ours = |line: &str| {
        let keys = serde_json::from_str::<serde_json::Map<_, _>>(line)
            .ok()
            .filter(|keys| text::json(keys) == line);
        keys.is_some_and(|keys| {
            !keys.contains_key("step") && !keys.keys().all(|key| is_case_key(key))
        })
    };
    let names_game = |line: &str| {
        let key = line.split(['=', ':']).next().unwrap_or_default();
        key.len() < line.len()
            && key
                .trim_matches(|c: char| !c.is_alphanumeric())
                .eq_ignore_ascii_case("game")
    };
    match source.tree() {
        _ if source.text().lines().next().is_some_and(is_ours) => false,
        Ok(root) => root.child("game").is_some(),
        // It may be JSON on one line.
        Err(_) => source.text().split(['\n', ',']).take(1_000).any(names_game),
    }
}

/// Writes to standard output, in colour only on a terminal. A reader that has left is no error.
fn print(text: &str) -> Result<(), Error> {
    let mut out = anstream::stdout().lock();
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
