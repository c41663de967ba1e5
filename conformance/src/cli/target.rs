//! The files that output goes to. One is replaced only if it is still as `referee` wrote it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use referee_case::input::{Error, Problem};

use super::{files, replace};

/// The file in a folder that lists what was written there, each with its checksum.
const WRITTEN: &str = ".referee-written.txt";

/// A file that output may be written to.
#[derive(Debug)]
pub struct Target(PathBuf);

impl Target {
    /// Refuses one of the `inputs`, and a file that someone else wrote or edited.
    pub fn new(path: &Path, inputs: &[&Path]) -> Result<Self, Error> {
        let target = Self(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()));
        let is_input = |input: &&Path| same_file::is_same_file(input, path).unwrap_or(false);
        let is_ours = |old: Vec<u8>| old.is_empty() || target.lists(&old);
        let what = match path.is_file() {
            true if inputs.iter().any(is_input) => "which it is made from",
            true if !fs::read(path).is_ok_and(is_ours) => "which is not as `referee` wrote it",
            _ => return Ok(target),
        };
        let message = format!("the output would replace `{}`, {what}", path.display());
        Err(Problem::new(message)
            .help("name another place for it, or move that file")
            .into())
    }

    /// Writes it whole, or not at all.
    pub fn write(&self, text: &str) -> Result<(), Error> {
        let (path, bytes) = (&self.0, text.as_bytes());
        let write = || {
            match fs::metadata(path) {
                // A device or a pipe cannot be replaced.
                Ok(kind) if !kind.is_file() => return fs::write(path, bytes),
                // A file that is read-only stays as it is.
                Ok(_) => drop(fs::File::options().write(true).open(path)?),
                Err(_) => {}
            }
            // The list comes first and keeps its old entries, so that a run that is cut short can be given again.
            self.list(bytes)?;
            replace::write(path, bytes)
        };
        write().map_err(|error| files::failed("write", path, &error))
    }

    fn entry(&self, bytes: &[u8]) -> String {
        let name = self.0.file_name().unwrap_or_default().to_string_lossy();
        format!("{:08x} {}", crc32fast::hash(bytes), name.escape_debug())
    }

    fn lists(&self, bytes: &[u8]) -> bool {
        let (listed, entry) = (
            fs::read_to_string(self.0.with_file_name(WRITTEN)),
            self.entry(bytes),
        );
        listed.is_ok_and(|listed| listed.lines().any(|line| line == entry))
    }

    fn list(&self, bytes: &[u8]) -> io::Result<()> {
        if self.lists(bytes) {
            return Ok(());
        }
        let list = self.0.with_file_name(WRITTEN);
        let mut list = fs::File::options().append(true).create(true).open(list)?;
        list.write_all((self.entry(bytes) + "\n").as_bytes())
    }
}

/// A folder that several files of output are written to.
#[derive(Debug)]
pub struct Folder<'a>(pub &'a Path);

impl Folder<'_> {
    /// Writes each text under its name, or none if one of them may not be written.
    pub fn write(&self, texts: &[(String, &str)], inputs: &[&Path]) -> Result<(), Error> {
        let mut targets = Vec::new();
        for (name, text) in texts {
            let path = self.0.join(name);
            if !(path.is_file() && fs::read(&path).is_ok_and(|old| old == text.as_bytes())) {
                targets.push((Target::new(&path, inputs)?, text));
            }
        }
        fs::create_dir_all(self.0).map_err(|error| files::failed("make", self.0, &error))?;
        targets
            .iter()
            .try_for_each(|(target, text)| target.write(text))
    }
}
