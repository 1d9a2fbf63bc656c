//! Makes `polyfall:` links and saved replays open this program, for one user.
//!
//! The Debian package does this for every user. It is for a program that was only unpacked.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "freedesktop.rs")]
mod system;

use crate::text::{Error, ErrorKind};

/// macOS hands links and files to a program by events, which the window does not receive.
pub(crate) const IS_POSSIBLE: bool = !cfg!(target_os = "macos");

pub(crate) fn register() -> Result<(), Error> {
    check_possible()?;
    let program =
        std::env::current_exe().ok().and_then(|path| path.into_os_string().into_string().ok());
    system::register(
        &program.ok_or_else(|| ErrorKind::Io.because("cannot tell where this program is"))?,
    )
}

pub(crate) fn unregister() -> Result<(), Error> {
    check_possible().and_then(|()| system::unregister())
}

fn check_possible() -> Result<(), Error> {
    if IS_POSSIBLE {
        Ok(())
    } else {
        Err(Error::new("on macOS, paste a link into the game, or drop a file on it"))
    }
}
