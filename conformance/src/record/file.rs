//! A game file, locked from the read to the write and replaced in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Document;
use crate::input::{Error, Problem, Source};
use crate::{Case, Play, with_ruleset};

/// A game file that no other `referee` can change while this is held.
#[derive(Debug)]
pub struct GameFile {
    source: Source,
    /// The file's real path and its lock; none on a dry run.
    held: Option<(PathBuf, File)>,
}

impl GameFile {
    /// Waits for the lock, then reads the file. A dry run only reads.
    pub fn open(path: &Path, dry_run: bool) -> Result<Self, Error> {
        if dry_run {
            return Ok(Self {
                source: Source::open(path)?,
                held: None,
            });
        }
        if path == Path::new("-") {
            return Err(Problem::new("standard input cannot be saved to")
                .help("name a game file")
                .into());
        }
        // A link stays a link: the file that it leads to is the one replaced.
        let real = fs::canonicalize(path).map_err(|error| Error::io("read", path, &error))?;
        let lock = lock(&real).map_err(|error| Error::io("lock", path, &error))?;
        Ok(Self {
            source: Source::open(path)?,
            held: Some((real, lock)),
        })
    }

    /// The text as it was read.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Replaces the file, unless this is a dry run. Once this returns, the change is on the disk.
    pub fn save(self, document: &Document) -> Result<(), Error> {
        let bytes = self.source.encode(&document.to_string());
        // Never save what could not be opened again, such as a game past a limit.
        let case = Case::read(&Source::decode(self.source.name(), &bytes)?)?;
        with_ruleset!(case.game, R => Play::<R>::read(&case)?.open(&case).map(drop))?;
        let Some((path, _lock)) = self.held else {
            return Ok(());
        };
        replace(&path, &bytes)
            .map_err(|error| Error::io("save", self.source.name().as_ref(), &error))
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut new = tempfile::Builder::new()
        .prefix(".referee-")
        .tempfile_in(folder)?;
    new.write_all(bytes)?;
    new.as_file()
        .set_permissions(fs::metadata(path)?.permissions())?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    // The step is saved by now, and some systems cannot flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Locks the file itself. Whoever held it may have replaced it, and then the new one is locked.
#[cfg(unix)]
fn lock(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::MetadataExt;
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    loop {
        let file = File::options().write(true).open(path)?;
        file.lock()?;
        if file.metadata()?.ino() == fs::metadata(path)?.ino() {
            return Ok(file);
        }
    }
}

/// Locks a file beside it, since here a locked file can be neither read nor replaced.
#[cfg(not(unix))]
fn lock(path: &Path) -> io::Result<File> {
    let file = File::create(path.with_extension("lock"))?;
    file.lock()?;
    Ok(file)
}
