//! Reading within a limit, and writing so that a crash leaves the old file or the new.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use super::Limit;
use crate::text::{Error, ErrorKind, decode};

/// The start of the name of a file that is still being written.
pub(super) const UNFINISHED: &str = ".polyfall-";

pub(crate) fn failure(action: &str, path: &Path, error: &io::Error) -> Error {
    ErrorKind::Io.because(format!("cannot {action} it: {error}")).in_file(path.display())
}

/// The files with one of these endings in a folder and the folders inside it, in order of name.
/// Hidden ones are left out.
pub(crate) fn files_in(folder: &Path, endings: &[&str]) -> Result<Vec<PathBuf>, Error> {
    const MOST: usize = 5000;
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in
        walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown)
    {
        let path = entry.map_err(|error| failure("read", folder, &error.into()))?.into_path();
        let ending = path.extension().unwrap_or_default();
        if endings.iter().any(|wanted| ending.eq_ignore_ascii_case(wanted)) && path.is_file() {
            files.push(path);
        }
        if files.len() > MOST {
            let cause = format!("it has over {MOST} replays");
            return Err(ErrorKind::OverLimit.because(cause).in_file(folder.display()));
        }
    }
    if files.is_empty() {
        let cause = format!("it has no .{} file", endings.join(" or ."));
        return Err(Error::new(cause).in_file(folder.display()));
    }
    Ok(files)
}

pub(crate) fn read(path: &Path, limit: Limit) -> Result<String, Error> {
    read_bytes(path, limit).map(|bytes| decode(&bytes))
}

pub(crate) fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(|error| failure("read", path, &error))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    limit
        .check(size)
        .and_then(|()| read_within(file, limit))
        .map_err(|error| error.in_file(path.display()))
}

pub(crate) fn read_stream(stream: impl Read, limit: Limit) -> Result<String, Error> {
    read_within(stream, limit).map(|bytes| decode(&bytes))
}

fn read_within(stream: impl Read, limit: Limit) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    stream
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| ErrorKind::Io.because(format!("cannot read it: {error}")))?;
    limit.check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Reads a file and parses it, naming it in any error.
pub(crate) fn load<T>(
    path: &Path,
    limit: Limit,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    parse(&read(path, limit)?).map_err(|error| error.in_file(path.display()))
}

pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    replace(path, contents.as_ref()).map_err(|error| failure("write", path, &error))
}

/// Fails now if [`write()`] would for want of a folder, or of the right to write there.
pub(crate) fn check_writable(path: &Path) -> Result<(), Error> {
    let tried = match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(metadata) if !metadata.is_file() => Ok(()),
        _ => begin_beside(path).map(drop),
    };
    tried.map_err(|error| failure("write", path, &error))
}

/// Resolves any symbolic link, so that the link survives, and creates a temporary file beside the
/// real one.
fn begin_beside(path: &Path) -> io::Result<(PathBuf, tempfile::NamedTempFile)> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let file = tempfile::Builder::new()
        .prefix(UNFINISHED)
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    Ok((path, file))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A pipe or a device is written to, not replaced.
        return fs::write(path, bytes);
    }
    let (path, mut file) = begin_beside(path)?;
    file.write_all(bytes)?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.as_file().sync_all()?;
    let mut written = file.into_temp_path();
    rename(&written, &path)?;
    written.disable_cleanup(true);
    Ok(())
}

/// Moves a file over any that is at `to`, so that the move lasts through a power cut.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // Windows refuses while a virus scanner, an indexer or a sync client has either file open.
    // The codes are access denied, sharing violation and lock violation.
    let is_held =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    retry(|| rename_once(from, to), is_held, std::thread::sleep)
}

#[cfg(windows)]
fn rename_once(from: &Path, to: &Path) -> io::Result<()> {
    atomicwrites::replace_atomic(from, to)
}

#[cfg(not(windows))]
fn rename_once(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    // Some file systems cannot sync a folder, and the file is in place either way.
    _ = File::open(to.parent().unwrap_or(to)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Tries again for about two seconds, with ever longer waits, for as long as the error may pass.
fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    may_pass: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<()> {
    for doublings in 0..=10 {
        match attempt() {
            Err(error) if may_pass(&error) => wait(Duration::from_millis(1 << doublings)),
            settled => return settled,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{ResourceBusy, StorageFull};

    use super::*;

    /// The outcome after these failures, and the milliseconds waited.
    fn after(failures: &[io::ErrorKind]) -> (Result<(), io::ErrorKind>, u128) {
        let (mut failures, mut waited) = (failures.iter(), 0);
        let outcome = retry(
            || failures.next().map_or(Ok(()), |&kind| Err(kind.into())),
            |error| error.kind() == ResourceBusy,
            |wait| waited += wait.as_millis(),
        );
        (outcome.map_err(|error| error.kind()), waited)
    }

    #[test]
    fn a_held_file_is_tried_again_but_not_for_ever_and_no_other_failure_is() {
        assert_eq!(after(&[ResourceBusy; 3]), (Ok(()), 7));
        assert_eq!(after(&[ResourceBusy; 100]), (Err(ResourceBusy), 2047));
        assert_eq!(after(&[StorageFull]), (Err(StorageFull), 0));
    }
}
