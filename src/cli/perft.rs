use std::{path::PathBuf, time::Instant};

use serde_json::json;

use super::{
    game_options,
    output::{CliResult, Output},
};
use crate::{
    Tetromino,
    bot::{perft, perft_in},
    store::Store,
    text::{Error, quoted},
};

/// Ten pieces already take days.
const LONGEST_QUEUE: usize = 10;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Up to ten letters of IOTSZJL
    #[arg(long, value_name = "LETTERS")]
    queue: String,
    /// Turn as this mode does, flips included [default: SRS quarter turns]
    #[arg(long, value_name = "NAME|FILE")]
    mode: Option<PathBuf>,
    /// Leave AVX-512 unused, to measure AVX2
    #[cfg(target_arch = "x86_64")]
    #[arg(long)]
    avx2: bool,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let queue: Option<Vec<_>> = self
            .queue
            .chars()
            .map(|letter| Some(Tetromino::from_letter(letter)?.shape()))
            .collect();
        let queue = queue.filter(|queue| (1..=LONGEST_QUEUE).contains(&queue.len()));
        let queue = queue.ok_or_else(|| {
            Error::new(format!(
                "the queue {} must be 1 to {LONGEST_QUEUE} letters of IOTSZJL",
                quoted(&self.queue)
            ))
        })?;
        let mode = self.mode.map(|wanted| game_options::mode(&wanted, store)).transpose()?;
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            crate::bot::avoid_avx512();
        }
        let started = Instant::now();
        let nodes = mode.map_or_else(|| perft(&queue), |mode| perft_in(&mode, &queue));
        let seconds = started.elapsed().as_secs_f64();
        let text = format!(
            "{nodes} sequences in {seconds:.3} s, {:.0} million a second",
            nodes as f64 / seconds / 1e6
        );
        output.print(&json!({ "nodes": nodes, "seconds": seconds }), &text)
    }
}
