use std::{path::PathBuf, time::Duration};

use serde_json::json;

use super::{
    batch::{Batch, Cap, mean_and_interval, seeds, summary},
    contestant::{Contestant, DEFAULT_THINK_MS, Seated},
    game_options::GameOptions,
    output::{CliResult, Output},
    overwrite::Overwrite,
    recording::Recordings,
};
use crate::{
    Ending, Game, Session, Setup, Statistics,
    bot::{Bot, Choice, Hands, Tally, Thought, View},
    control::{BotAction, BotController, HandsController, Pace},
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
    /// Play with a person's hands, which tap this many times a second, from 1 to 60
    #[arg(long, value_name = "HZ")]
    taps: Option<f64>,
    /// How soon those hands react to what is new when a piece spawns, up to 5000. Needs --taps
    #[arg(long, value_name = "N", default_value_t = 300, requires = "taps")]
    reaction_ms: u32,
    /// Built-in weights, or a weights file [default: to suit the pieces]
    #[arg(long, value_name = "NAME|FILE")]
    weights: Option<PathBuf>,
    /// The time for each move of an outside bot
    #[arg(long, value_name = "N", default_value_t = DEFAULT_THINK_MS, value_parser = clap::value_parser!(u64).range(1..=60_000))]
    think_ms: u64,
    /// Save each game's replay in this folder, or a single one as this file
    #[arg(long, value_name = "FOLDER|FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// easy, normal, hard, best, or "tbp:PROGRAM ARGS"
    #[arg(value_name = "BOT", default_value = "best")]
    bot: String,
}

/// A bot that sees only this many previews.
struct LimitedPreviews<'a>(&'a mut dyn Bot, usize);

impl Bot for LimitedPreviews<'_> {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        self.0.choose(&view.with_previews(self.1))
    }

    fn begin_thinking(&mut self, view: &View) {
        self.0.begin_thinking(&view.with_previews(self.1));
    }

    fn keep_thinking(&mut self, view: &View, has_time: &dyn Fn() -> bool) -> Thought {
        self.0.keep_thinking(&view.with_previews(self.1), has_time)
    }
}

/// How one game went.
struct Played {
    seed: u64,
    statistics: Statistics,
    ending: Option<Ending>,
    grade: Option<String>,
    forfeit: Option<String>,
    /// How many boards the bot evaluated, if it is a built-in one.
    boards: Option<u64>,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let setup = self.game.setup(store)?;
        let bot = Contestant::named(&self.bot, self.weights.as_deref())?;
        if matches!(bot, Contestant::Outside(_)) && (self.nodes.is_some() || self.weights.is_some())
        {
            return Err(Error::new("an outside bot takes neither --nodes nor --weights").into());
        }
        let inputs = self.game.files().chain(bot.file()).collect();
        let names = seeds(setup.seed(), self.batch.games).into_iter().map(file_name);
        let record =
            self.record.as_deref().map(|path| Recordings::to(path, names, inputs, self.overwrite));
        let record = record.transpose()?;
        let play = |&seed: &u64| self.play(&bot, &setup.clone().with_seed(seed), record.as_ref());
        let (played, seconds) =
            self.batch.play(setup.seed(), 1, |seeds| seeds.iter().map(play).collect())?;
        let played: Vec<Played> = played.into_iter().collect::<Result<_, Error>>()?;

        let finished = played.iter().filter(|game| game.ending == Some(Ending::Goal)).count();
        let (mut json, mut text) =
            summary(&Vec::from_iter(played.iter().map(Played::tally)), seconds);
        json["finished"] = json!(finished);
        json["rows_sent"] = json!(played.iter().map(|game| game.statistics.rows_sent).sum::<u64>());
        json["results"] = played.iter().map(Played::to_json).collect();
        let (mean, interval) =
            mean_and_interval(played.iter().map(|game| game.statistics.score as f64));
        json["mean_score"] = json!(mean);
        text += &format!("\nscore    {mean:.0} ± {interval:.0} (95%)");
        if let Some(top) = setup.mode().top_grade() {
            let count = played.iter().filter(|game| game.grade.as_deref() == Some(top)).count();
            json["top_grade"] = json!(count);
            text += &format!("\ngrade    {top} in {count}");
        }
        if setup.goal().is_some() {
            text += &format!("\ngoal     reached in {finished}");
        }
        for Played { seed, forfeit, .. } in &played {
            text.extend(forfeit.iter().map(|reason| format!("\nseed {seed}: the bot {reason}")));
        }
        output.print(&json, &text)
    }

    fn play(
        &self,
        bot: &Contestant,
        setup: &Setup,
        record: Option<&Recordings>,
    ) -> Result<Played, Error> {
        let mut seated = bot.seat(setup, Duration::from_millis(self.think_ms))?;
        let bot: &mut dyn Bot = match &mut seated {
            Seated::BuiltIn(opponent) => {
                self.nodes.into_iter().for_each(|nodes| opponent.bot.set_nodes(nodes));
                opponent.as_mut()
            }
            Seated::Outside(guest) => guest.as_mut(),
        };
        let mut bot = LimitedPreviews(bot, self.previews.unwrap_or(usize::MAX));
        let (mut game, mut session) = (Game::start(setup), record.map(|_| Session::new(setup)));
        let (mut controller, mut forfeit) = (BotController::new(Pace::RECORDED), None);
        let hands = self.taps.map(|taps| Hands::new(taps, self.reaction_ms)).transpose()?;
        let mut hands = hands.map(HandsController::new);
        let mut cap = Cap::new(self.max_lines);
        while cap.allows(&game) && forfeit.is_none() {
            let action = match &mut hands {
                Some(hands) => hands.poll(&mut bot, &game),
                None => controller.poll(&mut bot, &game, &|| true),
            };
            match action {
                BotAction::Step(step) => {
                    game.step(step);
                    session.as_mut().map_or(Ok(()), |session| session.step_within_limits(step))?;
                }
                BotAction::Think => {}
                BotAction::Forfeit(reason) => forfeit = Some(reason),
                _ => break,
            }
        }
        if let (Some(record), Some(session)) = (record, session) {
            record.save(&file_name(setup.seed()), session.replay())?;
        }
        let boards =
            if let Seated::BuiltIn(opponent) = seated { Some(opponent.bot.boards()) } else { None };
        let (statistics, grade) = (*game.statistics(), game.grade().map(String::from));
        Ok(Played { seed: setup.seed(), statistics, ending: game.ending(), grade, forfeit, boards })
    }
}

fn file_name(seed: u64) -> String {
    format!("seed-{seed}")
}

impl Played {
    fn tally(&self) -> Tally {
        let capped = self.ending.is_none() && self.forfeit.is_none();
        Tally::new(self.statistics.lines, self.statistics.pieces, capped)
    }

    fn to_json(&self) -> serde_json::Value {
        let Statistics { lines, score, elapsed_ms, pieces, rows_sent, .. } = self.statistics;
        json!({
            "seed": self.seed, "lines": lines, "score": score, "elapsed_ms": elapsed_ms, "pieces": pieces,
            "rows_sent": rows_sent, "ending": self.ending, "forfeit": self.forfeit, "boards": self.boards,
            "grade": self.grade,
        })
    }
}
