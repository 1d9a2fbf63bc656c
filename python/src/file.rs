//! Reads and writes files, with the same size limits as the program.

use std::{
    fs::File,
    io::{self, Read as _, Write as _},
    path::Path,
    str::FromStr,
};

use atomic_write_file::AtomicWriteFile;
use pyo3::{
    exceptions::{PyIsADirectoryError, PyOSError},
    prelude::*,
};

use crate::error::{Error, OrRaise as _};

/// For modes and weights.
pub const SMALL_MIB: u64 = 1;
/// For replays and piece files.
pub const LARGE_MIB: u64 = 128;

/// Passes the errno on, so that Python picks a subclass such as `FileNotFoundError`.
fn os_error(path: &Path) -> impl Fn(io::Error) -> PyErr {
    |error| {
        let name = path.display().to_string();
        let cause = error.to_string().split(" (os error").take(1).collect::<String>();
        PyOSError::new_err((error.raw_os_error(), cause, name))
    }
}

pub fn load<T: FromStr<Err = polyfall::Error>>(path: &Path, limit_mib: u64) -> PyResult<T> {
    load_with(path, limit_mib, str::parse)
}

pub fn load_with<T>(
    path: &Path,
    limit_mib: u64,
    parse: impl FnOnce(&str) -> Result<T, polyfall::Error>,
) -> PyResult<T> {
    let (mut bytes, limit) = (Vec::new(), limit_mib << 20);
    let file = File::open(path).map_err(os_error(path))?;
    file.take(limit + 1).read_to_end(&mut bytes).map_err(os_error(path))?;
    if bytes.len() as u64 > limit {
        let name = path.display();
        return Err(Error::new_err(format!(
            "{name}: the file is over the limit of {limit_mib} MiB"
        )));
    }
    let parsed = parse(&polyfall::text::decode(&bytes));
    parsed.map_err(|error| error.in_file(path.display())).or_raise()
}

/// As on the command line, a known name wins over a file that shares it.
pub fn by_name_or_file<T: FromStr<Err = polyfall::Error>>(
    wanted: &Path,
    named: impl FnOnce(&str) -> Result<T, polyfall::Error>,
) -> PyResult<T> {
    let is_path = || wanted.components().count() > 1 || wanted.extension().is_some();
    match named(&wanted.to_string_lossy()) {
        Err(_) if is_path() || wanted.is_file() => load(wanted, SMALL_MIB),
        found => found.or_raise(),
    }
}

/// Writes atomically: the old file stays intact until the new one is complete.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> PyResult<()> {
    // Checked first, because a later failure would leave the temporary file behind.
    if path.is_dir() {
        return Err(PyIsADirectoryError::new_err(format!("{} is a folder", path.display())));
    }
    let mut file = AtomicWriteFile::open(path).map_err(os_error(path))?;
    file.write_all(contents.as_ref()).and_then(|()| file.commit()).map_err(os_error(path))
}
