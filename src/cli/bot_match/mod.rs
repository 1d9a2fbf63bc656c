mod timed;
mod totals;

use std::{path::PathBuf, time::Duration};

use timed::Timed;
use totals::{Totals, letter};

use super::{
    game_options::{GameOptions, weights},
    match_options::MatchOptions,
    output::{Outcome, Output, progress, remark},
    recording::Recording,
};
use crate::{
    bot::{Bot, Opponent, View, Weights},
    control::play_match,
    game::{Game, Setup},
    replay::Replay,
    rules::MatchRules,
    store::Store,
    tbp::{self, Guest},
    text::{Error, quoted},
    versus::Match,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    rules: MatchOptions,
    /// How many games. Each seed is played once for each bot, with the seats moved round
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The time for each move of `best` and of outside bots [default: 20 for outside bots and
    /// their opponents, or else a fixed effort, so that the result repeats]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=60_000))]
    think_ms: Option<u64>,
    /// A game is drawn after this many pieces each
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    max_pieces: u64,
    /// Other weights for A, if it is built in
    #[arg(long, value_name = "NAME|FILE")]
    weights: Option<PathBuf>,
    /// Save the replay of a single game here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Two to eight of easy, normal, hard, best, or "tbp:PROGRAM ARGS". They are called A, B, …
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<String>,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> Outcome {
        if self.record.is_some() && self.games > 1 {
            return Err(Error::new("--record saves one game, so --games must be 1").into());
        }
        let (setup, weights) =
            (self.game.setup(store)?, self.weights.as_deref().map(weights).transpose()?);
        let (count, rules) = (self.bots.len(), self.rules.for_players(self.bots.len())?);
        let inputs = self.game.files().chain(self.weights.as_deref());
        let record = self.record.as_deref().map(|path| Recording::to(path, inputs)).transpose()?;
        let (mut totals, bar) = (Totals::new(count), progress(self.games.into()));
        // One game at a time: an outside bot thinks on a core of its own while ours does.
        for number in 0..self.games as usize {
            let seating = Vec::from_iter((0..count).map(|seat| (seat + number) % count));
            let teams = Vec::from_iter(seating.iter().map(|&bot| rules.seating()[bot]));
            let setup =
                (setup.clone().with_seed(setup.seed().wrapping_add((number / count) as u64)))
                    .with_match_rules(MatchRules::teams(&teams)?.with_targeting(rules.targeting()));
            let seat = |&bot: &usize| {
                self.bot(&self.bots[bot], &setup, weights.as_ref().filter(|_| bot == 0))
            };
            let mut bots = seating.iter().map(seat).collect::<Result<Vec<_>, _>>()?;
            let mut bots = Vec::from_iter(bots.iter_mut().map(|bot| bot.as_mut() as &mut dyn Bot));
            let mut played = Match::new(&setup);
            for forfeit in play_match(&mut played, &mut bots, self.max_pieces) {
                let line = format!(
                    "game {}: {} {}",
                    number + 1,
                    letter(seating[forfeit.player]),
                    forfeit.reason
                );
                bar.suspend(|| remark(&line));
                totals.forfeits.push(line);
            }
            if let Some(record) = &record {
                record.save(&Replay::of(&played))?;
            }
            totals.add(&played, &seating);
            bar.set_message(totals.score());
            bar.inc(1);
        }
        drop(bar);
        totals.report(&self.bots, output)
    }

    fn bot(
        &self,
        name: &str,
        setup: &Setup,
        weights: Option<&Weights>,
    ) -> Result<Box<dyn Bot>, Error> {
        let has_guest = self.bots.iter().any(|name| name.starts_with(tbp::PREFIX));
        let think = self.think_ms.or(has_guest.then_some(20)).map(Duration::from_millis);
        if let Some(command_line) = name.strip_prefix(tbp::PREFIX) {
            tbp::check_mode(setup.mode())?;
            let mut guest = Guest::new(command_line, think.unwrap_or_default());
            let started = View::of(&Game::start(setup)).map_or(Ok(()), |view| guest.start(&view));
            started.map_err(|cause| Error::new(format!("the bot {} {cause}", quoted(name))))?;
            return Ok(Box::new(guest));
        }
        let opponent =
            weights.cloned().into_iter().fold(Opponent::named(name)?, Opponent::with_weights);
        Ok(match think.filter(|_| opponent.strength.nodes.is_none()) {
            Some(think) => Box::new(Timed::new(opponent, think)),
            None => Box::new(opponent),
        })
    }
}
