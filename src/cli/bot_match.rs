use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{
    game_options::{GameOptions, weights},
    output::{Outcome, Output, progress, remark},
};
use crate::{
    bot::{
        Bot as _, Choice, SearchBot, Strength, View, Weights,
        duel::{Contestant, Duel, duel},
    },
    game::{Game, Setup},
    store::Store,
    tbp::{self, Guest},
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// How many games. Each seed is played twice, with the sides swapped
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
    /// easy, normal, hard, best, or "tbp:PROGRAM ARGS"
    #[arg(value_name = "A")]
    first: String,
    /// Its opponent, named in the same way
    #[arg(value_name = "B")]
    second: String,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> Outcome {
        let (setup, weights) =
            (self.game.setup(store)?, self.weights.as_deref().map(weights).transpose()?);
        let (names, bar) = ([&self.first, &self.second], progress(self.games.into()));
        let mut totals = Totals::default();
        // One game at a time: an outside bot thinks on a core of its own while ours does.
        for number in 0..self.games {
            let setup = setup.clone().with_seed(setup.seed().wrapping_add((number / 2).into()));
            let (mut first, mut second) = (
                self.contestant(names[0], &setup, weights.as_ref())?,
                self.contestant(names[1], &setup, None)?,
            );
            let mut sides: [&mut dyn Contestant; 2] = [first.as_mut(), second.as_mut()];
            let swap = number as usize % 2;
            sides.rotate_left(swap);
            let played = duel(&setup, sides, self.max_pieces);
            if let (Some(winner), Some(reason)) = (played.winner, &played.forfeit) {
                let forfeit =
                    format!("game {}: {} {reason}", number + 1, ["A", "B"][(1 - winner) ^ swap]);
                bar.suspend(|| remark(&forfeit));
                totals.forfeits.push(forfeit);
            }
            totals.add(&played, swap);
            bar.set_message(format!("{} : {}", totals.wins[0], totals.wins[1]));
            bar.inc(1);
        }
        drop(bar);
        totals.report(names, output)
    }

    fn contestant(
        &self,
        name: &str,
        setup: &Setup,
        weights: Option<&Weights>,
    ) -> Result<Box<dyn Contestant>, Error> {
        let has_guest =
            [&self.first, &self.second].iter().any(|name| name.starts_with(tbp::PREFIX));
        let think = self.think_ms.or(has_guest.then_some(20)).map(Duration::from_millis);
        if let Some(command_line) = name.strip_prefix(tbp::PREFIX) {
            tbp::check_mode(setup.mode())?;
            let mut guest = Guest::new(command_line, think.unwrap_or_default());
            // Greeted now, so that its start-up is nobody's thinking time.
            return Ok(match View::of(&Game::start(setup)).map(|view| guest.greet(&view)) {
                Some(Err(reason)) => Box::new(Absent(reason)),
                _ => Box::new(guest),
            });
        }
        let strength = Strength::named(name)?;
        let bot = weights
            .into_iter()
            .fold(strength.bot(), |bot, weights| bot.with_weights(weights.clone()));
        Ok(Box::new(BuiltIn {
            strength,
            bot,
            think: think.filter(|_| strength.nodes.is_none()),
            nodes_a_second: 5e6,
            choice: None,
        }))
    }
}

/// An outside bot that never came to the board.
struct Absent(String);

impl Contestant for Absent {
    fn answer(&mut self, _view: &View) -> Result<Option<Choice>, String> {
        Err(self.0.clone())
    }
}

struct BuiltIn {
    strength: &'static Strength,
    bot: SearchBot,
    think: Option<Duration>,
    nodes_a_second: f64,
    choice: Option<Choice>,
}

impl Contestant for BuiltIn {
    fn ponder(&mut self, view: &View) {
        // Aiming a little short keeps nearly every move within its time.
        let nodes = self.think.map(|think| think.as_secs_f64() * 0.9 * self.nodes_a_second);
        nodes.iter().for_each(|&nodes| self.bot.set_nodes(nodes as u64));
        let started = Instant::now();
        self.choice = self
            .bot
            .choose(&self.strength.narrow(view))
            .map(|choice| self.strength.fumble(view, choice));
        if let Some(nodes) = nodes {
            // A search that ends early says little about the speed, so the guess rises only slowly.
            self.nodes_a_second = (nodes / started.elapsed().as_secs_f64())
                .clamp(1e3, 1e9)
                .min(self.nodes_a_second * 1.03);
        }
    }

    fn answer(&mut self, _view: &View) -> Result<Option<Choice>, String> {
        Ok(self.choice.take())
    }
}

#[derive(Default)]
struct Totals {
    wins: [u32; 2],
    draws: u32,
    pieces: [u64; 2],
    rows_sent: [u64; 2],
    forfeits: Vec<String>,
}

impl Totals {
    fn add(&mut self, played: &Duel, swap: usize) {
        match played.winner {
            Some(winner) => self.wins[winner ^ swap] += 1,
            None => self.draws += 1,
        }
        for side in 0..2 {
            self.pieces[side ^ swap] += played.pieces[side];
            self.rows_sent[side ^ swap] += played.rows_sent[side];
        }
    }

    fn report(&self, names: [&String; 2], output: Output) -> Outcome {
        let games = f64::from(self.wins[0] + self.wins[1] + self.draws);
        let share = (f64::from(self.wins[0]) + f64::from(self.draws) / 2.0) / games;
        // Wilson's interval, which stays within 0 and 1 for a lopsided result.
        let z = 1.96_f64;
        let (centre, spread) = (
            share + z * z / (2.0 * games),
            z * (share * (1.0 - share) / games + z * z / (4.0 * games * games)).sqrt(),
        );
        let interval = [centre - spread, centre + spread]
            .map(|end| (end / (1.0 + z * z / games)).clamp(0.0, 1.0));
        let rates =
            [0, 1].map(|side| self.rows_sent[side] as f64 / self.pieces[side].max(1) as f64);
        let line = |side: usize| {
            format!(
                "{}  {} wins, {:.3} rows a piece  ({})",
                ["A", "B"][side],
                self.wins[side],
                rates[side],
                names[side]
            )
        };
        let [low, high] = interval.map(|end| end * 100.0);
        let text = format!(
            "{}\n{}\n{} draws; A scores {:.1}% (95% interval {low:.1} to {high:.1})",
            line(0),
            line(1),
            self.draws,
            share * 100.0
        );
        let json = json!({
            "wins": self.wins, "draws": self.draws, "score": share, "interval95": interval,
            "pieces": self.pieces, "rows_per_piece": rates, "forfeits": self.forfeits,
        });
        output.print(&json, &text)
    }
}
