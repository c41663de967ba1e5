//! A game file, locked from the read to the write.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use referee_case::input::{Error, Problem, Source};

use super::{files, replace};

/// A game file that no other `referee` can change while this is held.
#[derive(Debug)]
pub struct GameFile {
    /// The text as it was read.
    pub source: Source,
    /// The file's real path and its lock; none on a dry run.
    held: Option<(PathBuf, File)>,
}

impl GameFile {
    /// Waits for the lock, then reads the file. A dry run only reads.
    pub fn open(path: &Path, dry_run: bool) -> Result<Self, Error> {
        if dry_run {
            return Ok(Self {
                source: files::read(path)?,
                held: None,
            });
        }
        if path == Path::new("-") {
            return Err(Problem::new("standard input cannot be saved to")
                .help("name a game file")
                .into());
        }
        // A link stays a link: the file that it leads to is the one replaced.
        let real = fs::canonicalize(path).map_err(|error| files::failed("read", path, &error))?;
        let lock = match real.is_file() {
            false => Err(io::Error::other("it is not a file")),
            true if cfg!(unix) => lock_itself(&real),
            true => lock_beside(&real),
        };
        let lock = lock.map_err(|error| files::failed("lock", path, &error))?;
        Ok(Self {
            source: files::read(path)?,
            held: Some((real, lock)),
        })
    }

    /// Replaces the file, in its own encoding, if there is new text and this is no dry run. Tells whether it did.
    pub fn save(self, text: Option<&str>) -> Result<bool, Error> {
        let Some((text, (path, _lock))) = text.zip(self.held) else {
            return Ok(false);
        };
        let saved = replace::write(&path, &self.source.encode(text));
        saved.map_err(|error| files::failed("save", self.source.name().as_ref(), &error))?;
        Ok(true)
    }
}

/// Locks the file itself. Whoever held it may have replaced it, and then the new one is locked.
fn lock_itself(path: &Path) -> io::Result<File> {
    loop {
        let file = File::options().read(true).write(true).open(path)?;
        file.lock()?;
        if replace::is_at(&file, path) {
            return Ok(file);
        }
    }
}

/// Locks a file beside it, for systems where a locked file can be neither read nor replaced. That
/// has a name of our own, and is never written to.
///
/// # Errors
/// The game cannot be written to, or the lock cannot be made.
pub fn lock_beside(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)?;
    let mut name = std::ffi::OsString::from(".");
    name.extend([
        path.file_name().unwrap_or_default(),
        ".referee-lock".as_ref(),
    ]);
    let file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path.with_file_name(name))?;
    file.lock()?;
    Ok(file)
}
