//! Compares one move with the bot's choice, in slices.

use super::{ReviewedMove, plans};
use crate::{
    bot::{Choice, Generator, Hands, MoveValue, SearchBot, Thought, View},
    game::Game,
    rules::Mode,
    study::reason::{is_one_column_off, place},
};

/// The node budget for ranking a piece's moves. The next constant is for evaluating one of them.
const RANKING_NODES: u64 = if cfg!(target_arch = "wasm32") { 8000 } else { 100_000 };
const WEIGHING_NODES: u64 = if cfg!(target_arch = "wasm32") { 2000 } else { 8000 };

/// A move that covers a hole is shown beside a plainer move than the bot's, if that loses at most
/// a share of what the played move loses. First comes the move one column over, which the player may
/// have meant, and then one that covers less. Each must be among so many best moves.
const MEANT: (usize, f64) = (4, 0.2);
const CLEANER: (usize, f64) = (12, 0.5);

pub(super) struct Judge {
    bot: SearchBot,
    pub hands: Option<Hands>,
    pub generator: Generator,
    /// `None` between moves.
    search: Option<Search>,
    verdict: Verdict,
    /// The plainer moves that are yet to be tried, last first, each with its share.
    plainer: Vec<(Choice, f64)>,
}

/// What the bot is computing.
#[derive(Clone, Copy)]
enum Search {
    Ranking,
    Played,
    Best,
    Plainer { best: MoveValue, choice: Choice, share: f64 },
}

/// What the bot's searches say of a move.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict {
    pub rank: usize,
    pub best: Option<Choice>,
    pub loss: f64,
    /// `None` if the bot cannot evaluate the move, such as a hold for an unseen piece.
    pub value: Option<MoveValue>,
}

impl Verdict {
    /// Takes the move to be close to the bot's, because it belongs to a sound plan.
    pub(super) fn excuse(&mut self) {
        self.loss = self.loss.min(ReviewedMove::CLOSE / 2.0);
    }
}

impl Judge {
    pub(super) fn new(mode: &Mode, hands: Option<Hands>) -> Self {
        let (bot, generator) = (SearchBot::new(), Generator::new(mode));
        Self {
            bot,
            hands,
            generator,
            search: None,
            verdict: Verdict::default(),
            plainer: Vec::new(),
        }
    }

    /// Does a slice of the work. Call it with the same move until it has the verdict.
    pub(super) fn advance(&mut self, game: &Game, played: Choice) -> Option<Verdict> {
        let Some(view) = View::of(game) else { return Some(Verdict::default()) };
        if self.search.is_some() && self.bot.think() == Thought::Unfinished {
            return None;
        }
        self.search = self.next_search(&view.for_player(self.hands), played);
        let mut verdict = self.search.is_none().then(|| std::mem::take(&mut self.verdict))?;
        if verdict.best.is_some_and(|best| plans::keeps_well(game, played, best)) {
            verdict.excuse();
        }
        Some(verdict)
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
                self.plainer = plainer_moves(view, &ranking, played);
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
                let (choice, share) =
                    self.plainer.pop().filter(|_| verdict.loss >= ReviewedMove::CLOSE)?;
                (Search::Plainer { best, choice, share }, choice)
            }
            Some(Search::Plainer { best, choice, share }) => {
                if loss(best, self.bot.take_value()?) <= share * verdict.loss {
                    verdict.best = Some(choice);
                    return None;
                }
                let (choice, share) = self.plainer.pop()?;
                (Search::Plainer { best, choice, share }, choice)
            }
        };
        self.bot.cap_nodes(WEIGHING_NODES);
        self.bot.begin_evaluating(view, choice);
        Some(search)
    }
}

fn plainer_moves(view: &View, ranking: &[Choice], played: Choice) -> Vec<(Choice, f64)> {
    let covers = |choice: &Choice| place(view.board().field(), &choice.placement).1.len();
    let is_meant = |choice: &Choice| is_one_column_off(&choice.placement, &played.placement);
    let fits = view.board().fits(&played.placement);
    let Some(best) = ranking.first().filter(|best| fits && !is_meant(best)) else {
        return Vec::new();
    };
    let holes = covers(&played);
    let cleaner = ranking.iter().take(CLEANER.0).filter(|at| covers(at) < holes);
    let meant = ranking.iter().take(MEANT.0).find(|at| holes > 0 && is_meant(at));
    let mut moves = Vec::from_iter(meant.map(|&choice| (choice, MEANT.1)));
    if covers(best) >= holes {
        moves.extend(cleaner.take(2).map(|&choice| (choice, CLEANER.1)));
    }
    moves.reverse();
    moves
}

fn loss(best: MoveValue, other: MoveValue) -> f64 {
    match best.depth.cmp(&other.depth) {
        std::cmp::Ordering::Greater => ReviewedMove::FATAL,
        std::cmp::Ordering::Less => 0.0,
        std::cmp::Ordering::Equal => (best.value - other.value).clamp(0.0, ReviewedMove::FATAL),
    }
}
