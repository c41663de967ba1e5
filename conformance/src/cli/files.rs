//! Reading files and folders.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use referee_case::input::{Error, Problem, Source, limits};

/// The error for a file that could not be read or written.
pub fn failed(doing: &str, path: &Path, error: &io::Error) -> Error {
    Problem::new(format!("cannot {doing} `{}`: {error}", path.display())).into()
}

/// Reads a file, or standard input for `-`.
pub fn read(path: &Path) -> Result<Source, Error> {
    Source::decode(&path.to_string_lossy(), &bytes(path, limits::BYTES)?)
}

/// The same, not decoded. It stops one byte past `most`.
pub fn bytes(path: &Path, most: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut fill = |reader: &mut dyn Read| reader.take(most as u64 + 1).read_to_end(&mut bytes);
    let read = match path == Path::new("-") {
        true => fill(&mut io::stdin().lock()),
        false => std::fs::File::open(path).and_then(|mut file| fill(&mut file)),
    };
    read.map_err(|error| failed("read", path, &error))?;
    Ok(bytes)
}

/// Whether a file's name has this ending, in any case.
pub fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|each| each.eq_ignore_ascii_case(ending))
}

/// Adds a file, or the case files in and under a folder.
pub fn gather(path: &Path, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let entries = std::fs::read_dir(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| failed("read", path, &error))?;
    entries.sort_by_key(std::fs::DirEntry::path);
    for entry in entries
        .iter()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
    {
        let path = entry.path();
        let is_case = ends_in(&path, "toml") || ends_in(&path, "json");
        // A linked folder is not entered: it could lead back here.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) || (is_case && !path.is_dir()) {
            gather(&path, files)?;
        }
    }
    Ok(())
}
