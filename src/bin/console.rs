//! `polyfall.com`, which Windows runs in preference to `polyfall.exe` when `polyfall` is typed.
//!
//! A shell does not wait for a program that has no console of its own. It waits for this one, which
//! waits for the game.

use std::{env, io, process};

fn main() -> io::Result<()> {
    let game = env::current_exe()?.with_file_name("polyfall.exe");
    let status = process::Command::new(game).args(env::args_os().skip(1)).status()?;
    process::exit(status.code().unwrap_or(1))
}
