//! Compares one move with the bot's choice, in slices.

use super::ReviewedMove;
use crate::{
    bot::{Choice, Generator, MoveValue, SearchBot, Thought, View},
    game::Game,
    rules::Mode,
    study::reason::is_one_column_off,
};

/// The node budget for ranking a piece's moves. The next constant is for evaluating one of them.
const RANKING_NODES: u64 = if cfg!(target_arch = "wasm32") { 8000 } else { 100_000 };
const WEIGHING_NODES: u64 = if cfg!(target_arch = "wasm32") { 2000 } else { 8000 };

/// A move one column over is taken for what the player meant, if it is among this many best moves
/// and loses at most this share of what the played move loses.
const MEANT_RANK: usize = 4;
const MEANT_SHARE: f64 = 0.2;

pub(super) struct Judge {
    bot: SearchBot,
    pub generator: Generator,
    /// `None` between moves.
    search: Option<Search>,
    verdict: Verdict,
}

/// What the bot is computing.
#[derive(Clone, Copy)]
enum Search {
    Ranking,
    Played,
    Best,
    Meant { best: MoveValue },
}

/// What the bot's searches say of a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict {
    pub rank: usize,
    pub best: Option<Choice>,
    pub loss: f64,
    /// `None` if the bot cannot evaluate the move, such as a hold for an unseen piece.
    pub value: Option<MoveValue>,
    meant: Option<Choice>,
}

impl Judge {
    pub(super) fn new(mode: &Mode) -> Self {
        let (bot, generator) = (SearchBot::new(), Generator::new(mode));
        Self { bot, generator, search: None, verdict: Verdict::default() }
    }

    /// Does a slice of the work. Call it with the same move until it has the verdict.
    pub(super) fn advance(&mut self, game: &Game, played: Choice) -> Option<Verdict> {
        let Some(view) = View::of(game) else { return Some(Verdict::default()) };
        if self.search.is_some() && self.bot.think() == Thought::Unfinished {
            return None;
        }
        self.search = self.next_search(&view, played);
        self.search.is_none().then(|| std::mem::take(&mut self.verdict))
    }

    fn next_search(&mut self, view: &View, played: Choice) -> Option<Search> {
        let verdict = &mut self.verdict;
        let (search, choice) = match self.search {
            None => {
                self.bot.cap_nodes(RANKING_NODES);
                self.bot.begin_ranking(view);
                return Some(Search::Ranking);
            }
            Some(Search::Ranking) => {
                let ranking = Vec::from_iter(self.bot.take_ranking().iter().map(|at| at.choice));
                verdict.best = ranking.first().copied();
                let found =
                    ranking.iter().position(|at| at.placement.covers_same(&played.placement));
                // The same squares without the spin are another move.
                let lacks_spin =
                    verdict.best.is_some_and(|best| best.placement.spin > played.placement.spin);
                verdict.rank = found.map_or(ranking.len(), |at| at.max(lacks_spin.into())) + 1;
                let mut good = ranking.into_iter().take(MEANT_RANK);
                verdict.meant = good.find(|at| is_one_column_off(&at.placement, &played.placement));
                (Search::Played, played)
            }
            Some(Search::Played) => {
                verdict.value = self.bot.take_value();
                (
                    Search::Best,
                    verdict.best.filter(|_| verdict.value.is_some() && verdict.rank > 1)?,
                )
            }
            Some(Search::Best) => {
                let best = self.bot.take_value()?;
                verdict.loss = loss(best, verdict.value?);
                let is_other = verdict.meant != verdict.best && verdict.loss >= ReviewedMove::CLOSE;
                (Search::Meant { best }, verdict.meant.filter(|_| is_other)?)
            }
            Some(Search::Meant { best }) => {
                if loss(best, self.bot.take_value()?) <= MEANT_SHARE * verdict.loss {
                    verdict.best = verdict.meant;
                }
                return None;
            }
        };
        self.bot.cap_nodes(WEIGHING_NODES);
        self.bot.begin_evaluating(view, choice);
        Some(search)
    }
}

fn loss(best: MoveValue, other: MoveValue) -> f64 {
    match best.depth.cmp(&other.depth) {
        std::cmp::Ordering::Greater => ReviewedMove::FATAL,
        std::cmp::Ordering::Less => 0.0,
        std::cmp::Ordering::Equal => (best.value - other.value).clamp(0.0, ReviewedMove::FATAL),
    }
}
