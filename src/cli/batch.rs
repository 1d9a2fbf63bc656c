//! Plays many games in parallel, and summarises the results.

use std::time::Instant;

use serde_json::json;

use super::output::progress;
use crate::{Game, Statistics, Step, bot::Tally, text::Error};

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads to use, which changes no result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }

    pub(super) fn pool(&self) -> Result<rayon_core::ThreadPool, Error> {
        let builder =
            rayon_core::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        builder.build().map_err(|error| Error::new(format!("cannot start the threads: {error}")))
    }
}

#[derive(clap::Args)]
pub(super) struct Batch {
    /// How many games, on the seeds from --seed up
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    #[command(flatten)]
    threads: Threads,
}

/// Stops a bot's game at `--max-lines`, or once it clearly will never get there.
pub(super) struct Cap {
    max_lines: u64,
    /// The statistics at the last line clear.
    cleared: Statistics,
}

impl Cap {
    pub(super) fn new(max_lines: u64) -> Self {
        Self { max_lines, cleared: Statistics::default() }
    }

    /// Whether the game may continue. It is stuck if it locks more pieces without a clear than the
    /// board has squares. The time limit catches a game in which no piece ever locks.
    pub(super) fn allows(&mut self, game: &Game) -> bool {
        let (now, board) = (game.statistics(), game.board());
        if now.lines != self.cleared.lines {
            self.cleared = *now;
        }
        now.lines < self.max_lines
            && now.locked - self.cleared.locked
                <= (board.width() * (board.height() + board.hidden_rows())) as u64
            && now.elapsed_ms - self.cleared.elapsed_ms < Step::LONGEST_GAME
    }
}

/// The first seed for tuning and training. It is far from the seeds that bots are evaluated on.
pub(super) fn first_practice_seed(seed: u64) -> u64 {
    (seed << 40).wrapping_add(1 << 62)
}

pub(super) fn seeds(first: u64, games: u32) -> Vec<u64> {
    (0..games).map(|game| first.wrapping_add(game.into())).collect()
}

/// Plays the seeds in a few chunks for each thread of the current pool, and returns the results in
/// order.
pub(super) fn in_parallel<T: Send>(
    seeds: &[u64],
    max_share: usize,
    play: impl Fn(&[u64]) -> Vec<T> + Send + Sync,
) -> Vec<T> {
    let threads = rayon_core::current_num_threads();
    let share = (seeds.len() / if threads == 1 { 1 } else { 4 * threads }).clamp(1, max_share);
    map_in_parallel(seeds.chunks(share), play).into_iter().flatten().collect()
}

/// Runs `work` on each item as a task of the current pool, and returns the results in order.
pub(super) fn map_in_parallel<I: Send, T: Send>(
    items: impl ExactSizeIterator<Item = I>,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let (mut results, work) = (Vec::from_iter((0..items.len()).map(|_| None)), &work);
    rayon_core::in_place_scope(|scope| {
        for (item, result) in items.zip(&mut results) {
            scope.spawn(move |_| *result = Some(work(item)));
        }
    });
    results.into_iter().flatten().collect()
}

impl Batch {
    /// Plays all games, showing progress. Returns their results and the seconds taken.
    pub(super) fn play<T: Send>(
        &self,
        first_seed: u64,
        max_share: usize,
        play: impl Fn(&[u64]) -> Vec<T> + Sync,
    ) -> Result<(Vec<T>, f64), Error> {
        let (pool, bar, started) =
            (self.threads.pool()?, progress(self.games.into()), Instant::now());
        bar.tick();
        let play_and_count = |seeds: &[u64]| {
            let results = play(seeds);
            bar.inc(seeds.len() as u64);
            results
        };
        let results =
            pool.install(|| in_parallel(&seeds(first_seed, self.games), max_share, play_and_count));
        Ok((results, started.elapsed().as_secs_f64()))
    }
}

/// The mean, and half the width of its 95% interval by the normal approximation.
pub(super) fn mean_and_interval(values: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

pub(super) fn summary(tallies: &[Tally], seconds: f64) -> (serde_json::Value, String) {
    let lines: Vec<u64> = tallies.iter().map(|tally| tally.lines).collect();
    let (mean, interval) = mean_and_interval(lines.iter().map(|&lines| lines as f64));
    let capped = tallies.iter().filter(|tally| tally.capped).count();
    let (games, pieces) = (tallies.len(), tallies.iter().map(|tally| tally.pieces).sum::<u64>());
    let text = format!(
        "games    {games}, of which {capped} were stopped before their end\nlines    {mean:.1} ± {interval:.1} (95%)\npieces   {pieces} in {seconds:.2} s, {:.0} a second",
        pieces as f64 / seconds
    );
    let json = json!({
        "games": games, "mean_lines": mean, "ci95": interval, "lines": lines,
        "capped": capped, "pieces": pieces, "seconds": seconds,
    });
    (json, text)
}
