//! Writes a file whole or not at all, through a draft beside it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;
use tempfile::NamedTempFile;

const PREFIX: &str = ".referee-";
const SUFFIX: &str = ".tmp";
const RANDOM: usize = 6;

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
    draft.as_file().sync_all()?;
    match old {
        Some(_) => draft.persist(path)?,
        None => draft.persist_noclobber(path)?,
    };
    // The file is saved by now, and some systems cannot flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Whether a file is still the one at `path`.
pub fn is_at(file: &File, path: &Path) -> bool {
    let held = file.try_clone().and_then(Handle::from_file);
    held.is_ok_and(|held| Handle::from_path(path).is_ok_and(|there| held == there))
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
        let rest = name.strip_prefix(PREFIX).unwrap_or_default();
        let random = rest.strip_suffix(SUFFIX).unwrap_or(rest);
        // Some drafts have no suffix. A plain word, as in `.referee-backup`, is someone's own file.
        let is_word = random == rest && random.bytes().all(|byte| byte.is_ascii_lowercase());
        random.len() == RANDOM
            && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !is_word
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
