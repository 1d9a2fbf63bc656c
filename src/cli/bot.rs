use std::path::PathBuf;

use serde_json::json;

use super::{
    batch::{Batch, summary},
    game_options::{GameOptions, weights},
    output::{Outcome, Output},
    recording::Recording,
};
use crate::{
    bot::{Bot, Choice, SearchBot, Tally, View},
    control::{BotAction, BotController, Pace},
    game::{Ending, Game},
    replay::Session,
    store::Store,
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    batch: Batch,
    /// Stop a game at this many lines; on the easier difficulties the bot may never lose
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_lines: u64,
    /// How many previews the bot may see [default: all that the mode shows]
    #[arg(long, value_name = "N")]
    previews: Option<usize>,
    /// How many boards to judge for each piece [default: to suit the pieces]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Built-in weights, or a weights file [default: to suit the pieces]
    #[arg(long, value_name = "NAME|FILE")]
    weights: Option<PathBuf>,
    /// Save the replay of a single game here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

/// Our bot, seeing at most so many previews.
struct ShortSighted(SearchBot, usize);

impl Bot for ShortSighted {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        self.0.choose(&view.with_previews(self.1))
    }
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> Outcome {
        if self.record.is_some() && self.batch.games > 1 {
            return Err(Error::new("--record saves one game, so --games must be 1").into());
        }
        let (setup, weights) =
            (self.game.setup(store)?, self.weights.as_deref().map(weights).transpose()?);
        let inputs = self.game.files().chain(self.weights.as_deref());
        let record = self.record.as_deref().map(|path| Recording::to(path, inputs)).transpose()?;
        let play = |&seed: &u64| {
            let mut bot = weights
                .iter()
                .fold(SearchBot::new(), |bot, weights| bot.with_weights(weights.clone()));
            self.nodes.into_iter().for_each(|nodes| bot.set_nodes(nodes));
            self.play(bot, Game::start(&setup.clone().with_seed(seed)), record.as_ref())
        };
        let (played, seconds) =
            self.batch.play(setup.seed(), 1, |seeds| seeds.iter().map(play).collect())?;
        let (tallies, ends): (Vec<Tally>, Vec<(bool, u64)>) =
            played.into_iter().collect::<Result<_, Error>>()?;
        let (finished, rows_sent) = (
            ends.iter().filter(|(finished, _)| *finished).count(),
            ends.iter().map(|(_, rows)| rows).sum::<u64>(),
        );
        let (mut json, mut text) = summary(&tallies, seconds);
        (json["finished"], json["rows_sent"]) = (json!(finished), json!(rows_sent));
        if setup.goal().is_some() {
            text += &format!("\ngoal     reached in {finished}");
        }
        output.print(&json, &text)
    }

    /// Also returns whether the goal was reached, and the rows sent.
    fn play(
        &self,
        bot: SearchBot,
        mut game: Game,
        record: Option<&Recording>,
    ) -> Result<(Tally, (bool, u64)), Error> {
        let mut recording = record.map(|_| Session::new(game.setup()));
        let mut bot = ShortSighted(bot, self.previews.unwrap_or(usize::MAX));
        let mut controller = BotController::new(Pace::RECORDED);
        while game.statistics().lines < self.max_lines
            && let BotAction::Step(step) = controller.poll(&mut bot, &game, &|| true)
        {
            game.step(step);
            recording.as_mut().map_or(Ok(()), |session| session.step_within_limits(step))?;
        }
        if let (Some(record), Some(session)) = (record, recording) {
            record.save(session.replay())?;
        }
        let statistics = game.statistics();
        let tally = Tally {
            lines: statistics.lines,
            pieces: statistics.pieces,
            capped: game.ending().is_none(),
        };
        Ok((tally, (game.ending() == Some(Ending::Goal), statistics.rows_sent)))
    }
}
