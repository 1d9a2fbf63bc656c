//! How well a set of weights plays.

use crate::{
    bot::{
        Bot as _, SearchBot, View, Weights,
        duel::duel,
        research::{Benchmark, Tally},
    },
    cli::batch::in_parallel,
    command::Command,
    game::{Game, Setup},
};

/// A self-play game is drawn after this many pieces each.
const DUEL_PIECES: u64 = 250;
/// A win is worth as much as sending this many rows.
const ROWS_FOR_A_WIN: f64 = 10.0;

pub(super) enum Contest {
    Survival,
    Research,
    /// Against these weights.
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
    /// Lines for each loss, or in self-play rows sent for each piece with wins and losses added in.
    pub(super) fn score(&self, weights: &Weights, seeds: &[u64]) -> f64 {
        let bot = |weights: &Weights| {
            SearchBot::new().with_weights(weights.clone()).with_nodes(self.nodes)
        };
        let tallies = match &self.contest {
            Contest::SelfPlay(opponent) => {
                let duels = in_parallel(seeds, usize::MAX, |seeds| {
                    let (mut ours, mut theirs) = (bot(weights), bot(opponent));
                    seeds
                        .iter()
                        .map(|&seed| {
                            duel(
                                &self.setup.clone().with_seed(seed),
                                [&mut ours, &mut theirs],
                                DUEL_PIECES,
                            )
                        })
                        .collect()
                });
                let result = |winner| {
                    [Some(1), None, Some(0)].iter().position(|other| *other == winner).unwrap_or(1)
                        as f64
                        - 1.0
                };
                let rows: f64 = duels
                    .iter()
                    .map(|duel| duel.rows_sent[0] as f64 + ROWS_FOR_A_WIN * result(duel.winner))
                    .sum();
                return rows / duels.iter().map(|duel| duel.pieces[0]).sum::<u64>().max(1) as f64;
            }
            Contest::Research => {
                let board = self.setup.mode().rules().board;
                let benchmark = Benchmark::new(weights, board.width, board.height, self.max_lines);
                in_parallel(seeds, usize::MAX, |seeds| benchmark.play(seeds))
            }
            Contest::Survival => in_parallel(seeds, usize::MAX, |seeds| {
                let mut bot = bot(weights);
                seeds.iter().map(|&seed| self.survive(&mut bot, seed)).collect()
            }),
        };
        let losses = tallies.iter().filter(|tally| !tally.capped).count() as f64;
        tallies.iter().map(|tally| tally.lines).sum::<u64>() as f64 / losses.max(0.5)
    }

    fn survive(&self, bot: &mut SearchBot, seed: u64) -> Tally {
        let mut game = Game::start(&self.setup.clone().with_seed(seed));
        while game.statistics().lines < self.max_lines
            && let Some(choice) =
                View::of(&game).and_then(|view| bot.choose(&view.with_previews(self.previews)))
        {
            if choice.hold {
                game.apply(Command::Hold);
            }
            game.lock_at(&choice.placement);
        }
        let statistics = game.statistics();
        let capped =
            statistics.lines >= self.max_lines || game.ending() == Some(crate::game::Ending::Goal);
        Tally { lines: statistics.lines, pieces: statistics.pieces, capped }
    }
}
