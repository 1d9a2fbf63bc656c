mod trial;

use std::{cell::RefCell, path::PathBuf};

use cmaes::{CMAESOptions, DVector};
use serde_json::json;
use trial::{Contest, Trial};

use super::{
    batch::{Threads, first_practice_seed, seeds},
    checkpoint::Checkpoint,
    game_options::{GameOptions, weights},
    output::{CliResult, Output, print_note, progress},
    overwrite::Overwrite,
};
use crate::{
    Session,
    bot::{Benchmark, Weights},
    store::{Store, disk},
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// Write the weights here after each generation. Run the same command again to resume
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The weights to start from, which also say which features to tune
    #[arg(long, value_name = "NAME|FILE")]
    from: Option<PathBuf>,
    /// Play the research benchmark, on the mode's board
    #[arg(long, conflicts_with = "versus")]
    research: bool,
    /// Play versus games against the starting weights
    #[arg(long)]
    versus: bool,
    /// Play on a board of this height; a low one makes games short
    #[arg(long, value_name = "ROWS")]
    height: Option<i32>,
    /// How many generations
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    generations: u32,
    /// How many candidates in a generation
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u32).range(4..=1000))]
    population: u32,
    /// How many games each candidate plays
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The size of the first steps, in hundredths of each feature's usual one
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1000))]
    step: u32,
    /// How many boards to judge for each piece; the least looks no further than that piece
    #[arg(long, value_name = "N", default_value_t = 1)]
    nodes: u64,
    /// How many previews the bot may see [default: all that the mode shows]
    #[arg(long, value_name = "N")]
    previews: Option<usize>,
    /// Stop a game at this many lines
    #[arg(long, value_name = "N", default_value_t = 5000)]
    max_lines: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let usual_start = if self.versus { "fighter-start" } else { "survivor-start" };
        let from = self.from.as_deref().unwrap_or(usual_start.as_ref());
        let start = weights(from)?;
        let trial = self.trial(store, &start)?;
        let description = format!(
            "{}{start}{:?}",
            Session::new(&trial.setup).replay().text_to_hash(),
            (
                self.research,
                self.versus,
                self.population,
                self.games,
                self.step,
                self.nodes,
                self.previews,
                self.max_lines
            )
        );
        let inputs = self.game.files().chain([from]);
        // The search is seeded, so feeding it the same scores brings it back to where it was.
        let checkpoint =
            Checkpoint::open(&self.out, inputs, self.overwrite, &description, Vec::<f64>::new())?;
        let done = checkpoint.progress.len() / self.population as usize;
        if done > self.generations as usize && !self.overwrite.force {
            let cause = format!(
                "it is from generation {done}; raise --generations, or go back to an earlier one with --force"
            );
            return Err(Error::new(cause).in_file(self.out.display()).into());
        }
        let checkpoint = RefCell::new(checkpoint);

        let (pool, bar) =
            (self.threads.pool()?, progress(u64::from(self.generations * self.population)));
        let mut tried = 0;
        let score =
            |offsets: &DVector<f64>| {
                let scores = &mut checkpoint.borrow_mut().progress;
                if tried == scores.len() {
                    // A generation shares its seeds, so that luck with the pieces cancels out.
                    let generation = tried as u64 / u64::from(self.population);
                    let first = first_practice_seed(trial.setup.seed())
                        .wrapping_add(generation * u64::from(self.games));
                    scores.push(pool.install(|| {
                        trial.score(&moved(&start, offsets), &seeds(first, self.games))
                    }));
                }
                bar.inc(1);
                tried += 1;
                scores[tried - 1]
            };
        let search =
            CMAESOptions::new(vec![0.0; start.entries().count()], f64::from(self.step) / 100.0)
                .mode(cmaes::Mode::Maximize)
                .population_size(self.population as usize)
                .seed(trial.setup.seed());
        let mut search = search
            .build(score)
            .map_err(|error| Error::new(format!("cannot tune these weights: {error:?}")))?;
        let mut mean_score = 0.0;
        for generation in 1..=self.generations as usize {
            // Scores are noisy, so the search's own reasons to stop are not to be trusted.
            _ = search.next();
            let checkpoint = checkpoint.borrow();
            let Some(scores) =
                checkpoint.progress.chunks(self.population as usize).nth(generation - 1)
            else {
                break;
            };
            mean_score = scores.iter().sum::<f64>() / scores.len() as f64;
            // While a resumed search catches up, the file already holds later weights than these.
            if generation < done.min(self.generations as usize) {
                continue;
            }
            checkpoint.save()?;
            disk::write(&self.out, moved(&start, search.mean()).to_string())?;
            bar.suspend(|| {
                print_note(format_args!("generation {generation}: mean score {mean_score:.3}"))
            });
        }
        checkpoint.borrow().finish();
        let text = format!(
            "wrote {}; the last generation's mean score was {mean_score:.3}",
            self.out.display()
        );
        output.print(&json!({ "generations": self.generations, "mean_score": mean_score }), &text)
    }

    fn trial(&self, store: &Store, start: &Weights) -> Result<Trial, Error> {
        let setup = self.game.setup_with(store, |mode| {
            let sized = mode.edit().size(mode.width(), self.height.unwrap_or(mode.height()));
            // `Game::lock_at` ends with a drop. Delays change nothing about where pieces can go.
            sized.allow(crate::Command::Drop, true).without_delays().build()
        })?;
        let contest = match (self.research, self.versus) {
            (true, _) => {
                let benchmark = Benchmark::new(setup.mode().width(), setup.mode().height())?;
                Contest::Research(benchmark.with_max_lines(self.max_lines))
            }
            (_, true) => Contest::SelfPlay(start.clone()),
            _ if setup.goal() == Some(crate::Goal::Garbage) => Contest::Dig,
            _ => Contest::Survival,
        };
        Ok(Trial {
            contest,
            setup,
            nodes: self.nodes,
            previews: self.previews.unwrap_or(usize::MAX),
            max_lines: self.max_lines,
        })
    }
}

/// Adds `offsets`, in units of each feature's step, to `start`, and rescales to the original
/// length.
fn moved(start: &Weights, offsets: &DVector<f64>) -> Weights {
    let length = |values: &mut dyn Iterator<Item = f64>| {
        values.map(|value| value * value).sum::<f64>().sqrt()
    };
    let values: Vec<f64> = start
        .entries()
        .zip(offsets)
        .map(|((feature, weight), offset)| weight + offset * feature.tuning_step())
        .collect();
    let scale = length(&mut start.entries().map(|(_, weight)| weight)).max(1.0)
        / length(&mut values.iter().copied()).max(1e-9);
    start.with_values(values.iter().map(|value| value * scale))
}
