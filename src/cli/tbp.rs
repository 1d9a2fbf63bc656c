use std::{io, path::PathBuf};

use super::{game_options::mode, output::CliResult};
use crate::{
    store::Store,
    tbp::{check_mode, serve},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The most boards to judge in one search; it answers at once with what it has
    #[arg(long, value_name = "N", default_value_t = 3_000_000)]
    nodes: u64,
    /// The rules to play by, which the protocol does not tell [default: marathon, without half turns]
    #[arg(long, value_name = "NAME|FILE")]
    mode: Option<PathBuf>,
    /// Do not ask to see waiting garbage, which a bot of the standard protocol cannot
    #[arg(long)]
    plain: bool,
}

impl Options {
    pub(super) fn run(self, store: &Store) -> CliResult {
        let mode = self.mode.map(|wanted| mode(&wanted, store)).transpose()?;
        mode.iter().try_for_each(check_mode).map_err(|error| error.in_file("--mode"))?;
        let served =
            serve(mode, self.nodes, self.plain, io::BufReader::new(io::stdin()), io::stdout())?;
        Ok(served.map_err(|error| error.in_file("standard input"))?)
    }
}
