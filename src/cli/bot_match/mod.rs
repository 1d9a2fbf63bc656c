mod timed;
mod totals;

use std::{path::PathBuf, time::Duration};

use timed::Timed;
use totals::{Totals, letter};

use super::{
    contestant::{Contestant, DEFAULT_THINK_MS, Seated},
    game_options::GameOptions,
    match_options::MatchOptions,
    output::{CliResult, Output, print_note, progress},
    overwrite::Overwrite,
    recording::Recordings,
};
use crate::{
    Match, MatchRules, Replay, bot::Bot, control::play_match, protocol::MAX_NAME, store::Store,
    text::Error,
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
    /// Other weights for A, if it is built in and names none
    #[arg(long, value_name = "NAME|FILE")]
    weights: Option<PathBuf>,
    /// Save each game's replay in this folder, or a single one as this file
    #[arg(long, value_name = "FOLDER|FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Two to eight of easy, normal, hard, best, one of those with weights as in best:NAME|FILE,
    /// or "tbp:PROGRAM ARGS". They are called A, B, …
    #[arg(value_name = "BOT", required = true)]
    bots: Vec<String>,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let setup = self.game.setup(store)?;
        let (count, rules) = (self.bots.len(), self.rules.for_players(self.bots.len())?);
        let weights = std::iter::once(self.weights.as_deref()).chain(std::iter::repeat(None));
        let named =
            self.bots.iter().zip(weights).map(|(name, weights)| Contestant::named(name, weights));
        let contestants = named.collect::<Result<Vec<_>, _>>()?;
        let has_guest = contestants.iter().any(|bot| matches!(bot, Contestant::Outside(_)));
        let think =
            self.think_ms.or(has_guest.then_some(DEFAULT_THINK_MS)).map(Duration::from_millis);
        let inputs =
            self.game.files().chain(contestants.iter().filter_map(Contestant::file)).collect();
        let names = (0..self.games as usize).map(|number| self.file_name(number));
        let record =
            self.record.as_deref().map(|path| Recordings::to(path, names, inputs, self.overwrite));
        let record = record.transpose()?;
        let (mut totals, bar) = (Totals::new(count), progress(self.games.into()));
        let (mut played_out, mut names) = (Totals::new(count), self.bots.clone());
        // Games run one at a time, so that an outside bot has a core of its own to think on.
        for number in 0..self.games as usize {
            let seating = Vec::from_iter((0..count).map(|seat| (seat + number) % count));
            let teams = Vec::from_iter(seating.iter().map(|&bot| rules.seating()[bot]));
            let setup =
                (setup.clone().with_seed(setup.seed().wrapping_add((number / count) as u64)))
                    .with_match_rules(MatchRules::teams(&teams)?.with_targeting(rules.targeting()));
            let seat = |&bot: &usize| {
                let seated = contestants[bot].seat(&setup, think.unwrap_or_default())?;
                if let Seated::Outside(guest) = &seated {
                    names[bot] = guest.name.clone().unwrap_or_else(|| self.bots[bot].clone());
                }
                Ok::<_, Error>(timed(seated, think))
            };
            let mut bots = seating.iter().map(seat).collect::<Result<Vec<_>, _>>()?;
            let mut bots = Vec::from_iter(bots.iter_mut().map(|bot| bot.as_mut() as &mut dyn Bot));
            let mut played = Match::new(&setup);
            let forfeits = play_match(&mut played, &mut bots, self.max_pieces);
            if forfeits.is_empty() {
                played_out.add(&played, &seating);
            }
            for forfeit in forfeits {
                let line = format!(
                    "game {}: {} {}",
                    number + 1,
                    letter(seating[forfeit.player]),
                    forfeit.reason
                );
                bar.suspend(|| print_note(&line));
                totals.forfeits.push(line);
            }
            if let Some(record) = &record {
                let seats = seating.iter().map(|&bot| name_in_replay(&names, bot)).collect();
                record.save(&self.file_name(number), &Replay::of(&played).with_names(seats))?;
            }
            totals.add(&played, &seating);
            bar.set_message(totals.score());
            bar.inc(1);
        }
        drop(bar);
        totals.report(&played_out, &names, output)
    }

    /// `number` counts from 0.
    fn file_name(&self, number: usize) -> String {
        format!("game-{:0digits$}", number + 1, digits = self.games.to_string().len())
    }
}

/// A bot's letter stands in for a command line or a path, and tells two of one name apart.
fn name_in_replay(names: &[String], bot: usize) -> String {
    let name = &names[bot];
    if name.contains(':') || name.chars().count() > MAX_NAME {
        letter(bot).to_string()
    } else if names.iter().filter(|other| *other == name).count() > 1 {
        format!("{name} ({})", letter(bot))
    } else {
        name.clone()
    }
}

fn timed(seated: Seated, think: Option<Duration>) -> Box<dyn Bot> {
    match (seated, think) {
        (Seated::BuiltIn(opponent), Some(think)) if opponent.strength.nodes.is_none() => {
            Box::new(Timed::new(*opponent, think))
        }
        (Seated::BuiltIn(opponent), _) => opponent,
        (Seated::Outside(guest), _) => guest,
    }
}
