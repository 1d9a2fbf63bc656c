//! `polyfall manual`: man pages and shell completions, for a package to install.

use std::path::Path;

use clap::{CommandFactory as _, ValueEnum as _};
use clap_complete::Shell;

use super::{Arguments, output::CliResult};
use crate::store::disk;

pub(super) fn write(folder: &Path) -> CliResult {
    let write_all = || {
        std::fs::create_dir_all(folder)?;
        for &shell in Shell::value_variants() {
            clap_complete::generate_to(shell, &mut Arguments::command(), "polyfall", folder)?;
        }
        clap_mangen::generate_to(Arguments::command(), folder)
    };
    Ok(write_all().map_err(|error| disk::failure("write", folder, &error))?)
}
