//! Reading within a limit, and writing so that a crash leaves the old file or the new.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use super::Limit;
use crate::text::{Error, ErrorKind, decode};

/// The start of the name of a file that is still being written.
pub(super) const UNFINISHED: &str = ".polyfall-";

pub(crate) fn failure(action: &str, path: &Path, error: &io::Error) -> Error {
    ErrorKind::Io.because(format!("cannot {action} it: {error}")).in_file(path.display())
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

/// The real path, and a new file in its folder. Through a link, so that a file kept elsewhere stays linked.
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
    let folder = path.parent().unwrap_or(&path);
    file.write_all(bytes)?;
    if let Some(metadata) = existing {
        file.as_file().set_permissions(metadata.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // Makes the rename last through a power cut. Windows cannot open a folder, and needs no help.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
