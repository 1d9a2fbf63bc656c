use std::path::PathBuf;

use super::{
    batch::{Batch, summary},
    game_options::weights,
    output::{CliResult, Output},
};
use crate::bot::Benchmark;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Columns, from 4 to 32
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(i32).range(4..=32))]
    width: i32,
    /// Rows, from 4 to 40
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(i32).range(4..=40))]
    height: i32,
    #[command(flatten)]
    batch: Batch,
    /// The seed of the first game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop a game at this many lines
    #[arg(long, value_name = "N")]
    max_lines: Option<u64>,
    /// dellacherie, bcts, dt10, dt20, best, or a weights file
    #[arg(long, value_name = "NAME|FILE", default_value = "best")]
    weights: PathBuf,
}

impl Options {
    pub(super) fn run(self, output: Output) -> CliResult {
        let (weights, max_lines) = (weights(&self.weights)?, self.max_lines.unwrap_or(u64::MAX));
        let benchmark = Benchmark::new(self.width, self.height)?.with_max_lines(max_lines);
        let (tallies, seconds) =
            self.batch.play(self.seed, 1024, |seeds| benchmark.play_weights(&weights, seeds))?;
        let (json, text) = summary(&tallies, seconds);
        output.print(&json, &text)
    }
}
