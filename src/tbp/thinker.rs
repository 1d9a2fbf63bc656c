//! A search that can be asked for its answer at any moment.
//!
//! A beam search has no result until it ends, so several run in turn: a quick one, one sized to the
//! time that the last move had, and then ever wider ones.

use super::messages::Move;
use crate::{
    Game,
    bot::{SearchBot, Thought, View},
};

/// This takes about a tenth of a millisecond.
const QUICK_NODES: u64 = 2000;

pub(super) struct Thinker {
    bot: SearchBot,
    max_nodes: u64,
    /// The game being searched, or `None` once there is nothing more to find.
    game: Option<Game>,
    /// The effort of the running search, and of the last that ended.
    nodes: u64,
    finished_nodes: u64,
    /// The bot's count of boards when the position came, and when the running search began.
    boards_at_position: u64,
    boards_at_search: u64,
    /// How many boards there is usually time for.
    usual_boards: u64,
    moves: Vec<Move>,
}

impl Thinker {
    pub(super) fn new(max_nodes: u64) -> Self {
        Self {
            bot: SearchBot::new(),
            max_nodes,
            game: None,
            nodes: 0,
            finished_nodes: 0,
            boards_at_position: 0,
            boards_at_search: 0,
            usual_boards: 0,
            moves: Vec::new(),
        }
    }

    pub(super) fn consider(&mut self, game: Option<Game>) {
        (self.game, self.finished_nodes, self.boards_at_position) = (game, 0, self.bot.boards());
        self.moves.clear();
        self.begin(QUICK_NODES);
    }

    fn begin(&mut self, nodes: u64) {
        (self.nodes, self.boards_at_search) = (nodes.min(self.max_nodes), self.bot.boards());
        self.bot.set_nodes(self.nodes);
        match self.game.as_ref().and_then(View::of) {
            Some(view) => self.bot.begin_ranking(&view),
            None => self.game = None,
        }
    }

    /// Does a slice of the work. Returns false if there is none.
    pub(super) fn think(&mut self) -> bool {
        if self.game.is_some() && self.bot.think() != Thought::Unfinished {
            self.take_moves();
            self.game.take_if(|_| self.nodes >= self.max_nodes);
            self.begin((3 * self.nodes).max(self.usual_boards * 3 / 4));
        }
        self.game.is_some()
    }

    fn take_moves(&mut self) {
        let ranked = self.bot.take_ranking();
        self.moves =
            ranked.iter().filter_map(|ranked| Move::of(&ranked.choice.placement)).collect();
        self.finished_nodes = self.nodes;
    }

    /// The best moves found so far, best first.
    pub(super) fn answer(&mut self) -> Vec<Move> {
        while self.finished_nodes == 0 && self.think() {}
        self.usual_boards = (self.usual_boards + self.bot.boards() - self.boards_at_position) / 2;
        // A search that is nearly done beats the previous one, even if its end is rushed.
        if self.game.is_some()
            && self.bot.boards() - self.boards_at_search > 2 * self.finished_nodes
        {
            self.bot.hurry();
            let rushed = self.nodes;
            while self.finished_nodes < rushed && self.think() {}
        }
        self.moves.clone()
    }
}
