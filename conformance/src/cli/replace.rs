//! Writes a file whole or not at all, through a draft beside it.
//!
//! `atomic-write-file` would not do: it gives up on a refused sync or rename, and drops access lists.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use same_file::Handle;
use tempfile::NamedTempFile;

const PREFIX: &str = ".referee-";
const SUFFIX: &str = ".tmp";
const RANDOM: usize = 6;
/// The milliseconds to wait before each new try at a file that is in use.
const PAUSES: [u64; 6] = [10, 40, 150, 300, 500, 1000];

/// Puts `bytes` at `path`, which is no link. Once this returns, they are on the disk.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    sweep(folder);
    let mut draft = draft(folder, !path.exists())?;
    draft.write_all(bytes)?;
    let old = fs::metadata(path).ok();
    if let Some(old) = &old {
        #[cfg(unix)]
        keep_access(path, old, draft.as_file());
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    sync(draft.as_file())?;
    persist(draft, path, old.is_some())?;
    // The file is saved by now, and some systems cannot flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Whether a file is still the one at `path`.
pub fn is_at(file: &File, path: &Path) -> bool {
    let held = file.try_clone().and_then(Handle::from_file);
    held.is_ok_and(|held| Handle::from_path(path).is_ok_and(|there| held == there))
}

/// Flushes a file as far as its disk allows. A disk that tries and fails is an error.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // A share on macOS refuses the full sync, but takes the plain one.
    #[cfg(unix)]
    let synced = synced.or_else(|error| match is_refusal(&error) {
        true => Ok(rustix::fs::fsync(file)?),
        false => Err(error),
    });
    synced.or_else(|error| is_refusal(&error).then_some(()).ok_or(error))
}

/// Whether a disk has no such operation.
fn is_refusal(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [
            Errno::NOTSUP,
            Errno::OPNOTSUPP,
            Errno::NOTTY,
            Errno::INVAL,
            Errno::NOSYS,
        ]
        .map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code))
}

/// Gives the draft its name, waiting out a virus scanner that has either file open.
fn persist(mut draft: NamedTempFile, path: &Path, replaces: bool) -> io::Result<()> {
    let mut pauses = PAUSES.into_iter();
    loop {
        let persisted = match replaces {
            true => draft.persist(path),
            false => draft.persist_noclobber(path),
        };
        let Err(failure) = persisted else {
            return Ok(());
        };
        match pauses.next().filter(|_| is_in_use(&failure.error)) {
            Some(pause) => std::thread::sleep(Duration::from_millis(pause)),
            None => return Err(failure.error),
        }
        draft = failure.file;
    }
}

fn is_in_use(error: &io::Error) -> bool {
    use io::ErrorKind::{PermissionDenied, ResourceBusy};
    // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION have no kind.
    matches!(error.kind(), PermissionDenied | ResourceBusy)
        || cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
}

/// A new draft, locked so that no sweep takes it. One that is to replace a file starts private.
fn draft(
    folder: &Path,
    #[cfg_attr(not(unix), allow(unused_variables))] is_new: bool,
) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM).suffix(SUFFIX);
    #[cfg(unix)]
    if is_new {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    loop {
        let draft = builder.tempfile_in(folder)?;
        // Where nothing can be locked, nothing is swept either.
        if draft.as_file().lock().is_err() || draft.path().exists() {
            return Ok(draft);
        }
    }
}

/// Removes the drafts of commands that were killed. Nobody holds their locks.
fn sweep(folder: &Path) {
    let is_draft = |name: &str| {
        let random = name
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.strip_suffix(SUFFIX));
        random.is_some_and(|random| random.len() == RANDOM)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives the draft the old file's owner, group and access list, as far as the system allows.
#[cfg(unix)]
fn keep_access(path: &Path, old: &fs::Metadata, draft: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    for name in xattr::list(path).into_iter().flatten() {
        if let Ok(Some(value)) = xattr::get(path, &name) {
            let _ = draft.set_xattr(&name, &value);
        }
    }
    // Only root may give a file away, but a member may keep its group.
    let _ = fchown(draft, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(draft, None, Some(old.gid())));
}
