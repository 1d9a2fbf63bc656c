//! How well a set of weights plays.

use crate::{
    Command, Game, Match, Setup,
    bot::{Benchmark, Bot as _, SearchBot, Tally, View, Weights},
    cli::batch::{Cap, in_parallel},
    control::play_match,
};

/// A self-play game is drawn after this many pieces each.
const DUEL_PIECES: u64 = 250;
/// A win is worth as much as sending this many rows.
const ROWS_FOR_A_WIN: f64 = 10.0;

pub(super) enum Contest {
    Survival,
    /// Clear the mode's garbage with the fewest pieces.
    Dig,
    Research(Benchmark),
    /// Play versus games against these weights.
    SelfPlay(Weights),
}

pub(super) struct Trial {
    pub contest: Contest,
    pub setup: Setup,
    pub nodes: u64,
    pub previews: usize,
    pub max_lines: u64,
}

impl Trial {
    /// Higher is better. The score is lines per loss, or garbage rows per 100 pieces when digging.
    /// In self-play it is rows sent per piece, with a bonus for wins and a penalty for losses.
    pub(super) fn score(&self, weights: &Weights, seeds: &[u64]) -> f64 {
        let bot = |weights: &Weights| {
            SearchBot::new().with_weights(weights.clone()).with_nodes(self.nodes)
        };
        let tallies = match &self.contest {
            Contest::SelfPlay(opponent) => {
                let duels = in_parallel(seeds, usize::MAX, |seeds| {
                    let (mut ours, mut theirs) = (bot(weights), bot(opponent));
                    seeds.iter().map(|&seed| self.duel(&mut ours, &mut theirs, seed)).collect()
                });
                let rows: f64 = duels.iter().map(|(rows, _)| rows).sum();
                return rows / duels.iter().map(|(_, pieces)| pieces).sum::<u64>().max(1) as f64;
            }
            Contest::Dig => {
                let all = Game::start(&self.setup).garbage_left();
                let games = in_parallel(seeds, usize::MAX, |seeds| {
                    let mut bot = bot(weights);
                    let dug = |game: Game| (all - game.garbage_left(), game.statistics().locked);
                    seeds.iter().map(|&seed| dug(self.play(&mut bot, seed))).collect()
                });
                let rows: f64 = games.iter().map(|&(rows, _)| f64::from(rows)).sum();
                return 100.0 * rows
                    / games.iter().map(|(_, pieces)| pieces).sum::<u64>().max(1) as f64;
            }
            Contest::Research(benchmark) => {
                in_parallel(seeds, usize::MAX, |seeds| benchmark.play_weights(weights, seeds))
            }
            Contest::Survival => in_parallel(seeds, usize::MAX, |seeds| {
                let mut bot = bot(weights);
                seeds.iter().map(|&seed| self.survive(&mut bot, seed)).collect()
            }),
        };
        let losses = tallies.iter().filter(|tally| !tally.capped).count() as f64;
        tallies.iter().map(|tally| tally.lines).sum::<u64>() as f64 / losses.max(0.5)
    }

    /// Returns the rows that `ours` sent, adjusted for a win or loss, and the pieces that it
    /// placed.
    fn duel(&self, ours: &mut SearchBot, theirs: &mut SearchBot, seed: u64) -> (f64, u64) {
        let mut played = Match::new(&self.setup.clone().with_seed(seed).versus());
        play_match(&mut played, &mut [ours, theirs], DUEL_PIECES);
        let result = played.standings().winner().map_or(0.0, |winner| [1.0, -1.0][winner]);
        let statistics = played.games()[0].statistics();
        (statistics.rows_sent as f64 + ROWS_FOR_A_WIN * result, statistics.locked)
    }

    fn play(&self, bot: &mut SearchBot, seed: u64) -> Game {
        let mut game = Game::start(&self.setup.clone().with_seed(seed));
        let mut cap = Cap::new(self.max_lines);
        while cap.allows(&game)
            && let Some(choice) =
                View::of(&game).and_then(|view| bot.choose(&view.with_previews(self.previews)))
        {
            if choice.hold {
                game.apply(Command::Hold);
            }
            game.lock_at(&choice.placement);
        }
        game
    }

    fn survive(&self, bot: &mut SearchBot, seed: u64) -> Tally {
        let game = self.play(bot, seed);
        let statistics = game.statistics();
        let capped =
            statistics.lines >= self.max_lines || game.ending() == Some(crate::Ending::Goal);
        Tally::new(statistics.lines, statistics.pieces, capped)
    }
}
