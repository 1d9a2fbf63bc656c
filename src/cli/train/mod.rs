mod learner;

use std::path::PathBuf;

use learner::GAMES;
use serde_json::json;

use super::{
    batch::{Threads, first_practice_seed},
    checkpoint::Checkpoint,
    game_options::{GameOptions, weights},
    output::{CliResult, Output, print_note, progress},
    overwrite::Overwrite,
};
use crate::{
    Command, Mode, Random, Session, Shape,
    bot::network::{Network, TrainingTask},
    store::{Store, disk},
    text::Error,
};

pub(super) use learner::Learner;

/// The rate rises over this many steps, while the sizes of the gradients are still unknown.
const WARM_UP: f32 = 300.0;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// Write the weights here after each round. Run the same command again to resume
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The features that shortlist placements, and the network to go on from if it has one
    #[arg(long, value_name = "NAME|FILE")]
    from: PathBuf,
    /// How many rounds
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    rounds: u32,
    /// How many steps in a round; each plays a turn in 512 games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    steps: u32,
    /// How many pieces are dealt and planned together in a turn
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=4))]
    turn: u8,
    /// The first learning rate, in millionths; it falls evenly to none
    #[arg(long, value_name = "N", default_value_t = 3000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    rate: u32,
    /// Play for points, at every speed of hands: what clearing 1, 2, … rows is worth, from 0 to 20 rows each
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    rewards: Vec<f32>,
    /// Play for attack, with a hold and a bag, under a strong opponent's garbage
    #[arg(long, conflicts_with = "rewards")]
    attack: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Options {
    fn check_aim(&self, mode: &Mode) -> Result<(), Error> {
        let (rewards, range) = (&self.rewards, Network::REWARD_RANGE);
        let mistake = if self.attack && !mode.allows(Command::Hold) {
            "--attack needs a mode with a hold, such as marathon".into()
        } else if rewards.len() > Shape::MAX_SQUARES {
            format!(
                "--rewards has {} values, but takes at most {}",
                rewards.len(),
                Shape::MAX_SQUARES
            )
        } else if let Some(reward) = rewards.iter().find(|reward| !range.contains(*reward)) {
            let (least, most) = range.into_inner();
            format!("--rewards has {reward}, but each value must be from {least} to {most}")
        } else if !rewards.is_empty() && rewards.iter().all(|&reward| reward == 0.0) {
            "--rewards needs a value above 0, or there is nothing to learn".into()
        } else {
            return Ok(());
        };
        Err(Error::new(mistake))
    }

    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        if self.game.pieces.is_some() || self.game.board.is_some() {
            return Err(Error::new("training deals random pieces on an empty board").into());
        }
        let (setup, start) = (self.game.setup(store)?, weights(&self.from)?);
        self.check_aim(setup.mode())?;
        let (width, first_seed) = (setup.mode().width(), first_practice_seed(setup.seed()));
        let mut network = match start.network() {
            Some(network) => network.completed(width),
            None => Network::untrained(width, &mut Random::new(first_seed)),
        };
        let settings = (self.rounds, self.steps, self.turn, self.rate);
        let mut description =
            format!("{}{start}{settings:?}", Session::new(&setup).replay().text_to_hash());
        if self.attack || !self.rewards.is_empty() {
            description += &format!("{:?}", self.rewards);
            (network.rewards, network.attacks) = (self.rewards.clone(), self.attack);
        }
        let course = TrainingTask::new(&setup, &start.with_network(&network)?, self.turn.into());
        let (inputs, learner) = (self.game.files().chain([&*self.from]), Learner::new(network));
        let mut checkpoint =
            Checkpoint::open(&self.out, inputs, self.overwrite, &description, learner)?;
        if !checkpoint.progress.is_whole() {
            return Err(checkpoint.damaged().into());
        }

        let (steps, all_steps) =
            (u64::from(self.steps), u64::from(self.rounds) * u64::from(self.steps));
        let (pool, bar) = (self.threads.pool()?, progress(all_steps));
        loop {
            let learner = &mut checkpoint.progress;
            disk::write(&self.out, start.with_network(&learner.network)?.to_string())?;
            if learner.steps >= all_steps {
                break;
            }
            let rate = |step: u64| {
                bar.set_position(step);
                let share_left = 1.0 - step as f32 / all_steps as f32;
                self.rate as f32 * 1e-6 * share_left * (step as f32 / WARM_UP).min(1.0)
            };
            pool.install(|| learner.learn(&course, first_seed, steps, rate));
            let (round, lines) = (learner.steps / steps, learner.mean_lines);
            checkpoint.save()?;
            bar.suspend(|| print_note(format_args!("round {round}: {lines:.1} lines a game")));
        }
        checkpoint.finish();
        let (turns, lines) = (all_steps * GAMES as u64, checkpoint.progress.mean_lines);
        let text = format!(
            "wrote {} after {turns} turns; the last round's games made {lines:.1} lines",
            self.out.display()
        );
        output.print(&json!({ "turns": turns, "mean_lines": lines }), &text)
    }
}
