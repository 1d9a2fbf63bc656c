use std::io;

use super::output::Outcome;
use crate::{bot::SearchBot, tbp::serve};

#[derive(clap::Args)]
pub(super) struct Options {
    /// How many boards to judge for each piece
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    nodes: u64,
}

impl Options {
    pub(super) fn run(self) -> Outcome {
        let served = serve(
            SearchBot::new().with_nodes(self.nodes),
            io::BufReader::new(io::stdin()),
            io::stdout(),
        )?;
        Ok(served.map_err(|error| error.in_file("standard input"))?)
    }
}
