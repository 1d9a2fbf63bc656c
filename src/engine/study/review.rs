//! The bot's opinion of each move of a game.

use std::collections::VecDeque;

use super::{
    Diagram, Pattern,
    turns::{self, Turn},
};
use crate::{
    board::Placement,
    bot::{Choice, MoveValue, SearchBot, Thought, View},
    control::{Fault, KeyCount, PieceKeys},
    game::Game,
    position::Position,
    replay::Replay,
    text::Error,
};

/// The node budget for ranking a piece's moves. The next constant is for evaluating one of them.
const RANKING_NODES: u64 = if cfg!(target_arch = "wasm32") { 8000 } else { 100_000 };
const WEIGHING_NODES: u64 = if cfg!(target_arch = "wasm32") { 2000 } else { 8000 };

/// How far the standing drops at a losing move. It is limited so that a graph stays readable.
const STEEPEST_FALL: f64 = 15.0;

/// Reviews a game with the bot, which sees only what the player saw.
///
/// ```
/// use polyfall::{Command, Mode, Session, Setup, study::Review};
/// let mut session = Session::new(&Setup::new(&Mode::named("sprint")?, 1));
/// (0..5).for_each(|_| _ = session.apply(Command::Drop));
/// let mut review = Review::new(session.replay())?;
/// assert!(review.finish().iter().any(|careless| careless.loss > 1.0));
/// # Ok::<(), polyfall::Error>(())
/// ```
pub struct Review {
    turns: VecDeque<Turn>,
    /// `None` if the replay has no keys.
    keys: Option<KeyCount>,
    moves: Vec<ReviewedMove>,
    bot: SearchBot,
    stage: ReviewStep,
}

/// What the bot is computing for the next turn to be reviewed.
#[derive(Clone, Copy)]
enum ReviewStep {
    Idle,
    Ranking,
    Played { rank: usize, best: Option<Choice> },
    Best { rank: usize, best: Choice, played: MoveValue },
}

/// One piece of a [`Review`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// What the player did.
    pub played: Choice,
    /// What the bot would have done, unless every move loses at once.
    pub best: Option<Choice>,
    /// The place of the played move among all, where 1 is the bot's choice.
    pub rank: usize,
    /// How much worse it is than the bot's choice, from 0 to [`Self::FATAL`], in units of the bot's
    /// heaviest weight.
    pub loss: f64,
    /// The value of the game after the move, on the same scale. Higher is better.
    pub standing: f64,
    /// Whether it took more presses than it needed. `None` if the replay has no keys for it.
    pub finesse_fault: Option<bool>,
    /// The game at the start of the turn.
    pub game: Game,
    /// The presses behind a finesse fault.
    pub fault: Option<Fault>,
}

impl ReviewedMove {
    /// The loss of a move that tops out within the visible pieces, when another move would have
    /// survived.
    pub const FATAL: f64 = 100.0;

    /// What the player saw as the turn began.
    pub fn position(&self) -> Position {
        self.game.position()
    }
}

impl Review {
    /// Starts a review of the first player; [`Replay::alone`] picks another. Undone pieces are left
    /// out.
    ///
    /// # Errors
    /// If the game has over 10,000 pieces.
    pub fn new(replay: &Replay) -> Result<Self, Error> {
        let turns = turns::of(replay)?.into();
        let keys = (!replay.keys(0).is_empty()).then(|| KeyCount::of(replay, 0));
        Ok(Self { turns, keys, moves: Vec::new(), bot: SearchBot::new(), stage: ReviewStep::Idle })
    }

    /// Reviews the rest of the game, and returns every move.
    pub fn finish(&mut self) -> &[ReviewedMove] {
        self.work(&|| true);
        &self.moves
    }

    /// Reviews while `has_time` returns true. Returns whether it has reached the end.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        while !self.turns.is_empty() && has_time() {
            if matches!(self.stage, ReviewStep::Idle) || self.bot.think() != Thought::Unfinished {
                self.stage = self.next_step().unwrap_or(ReviewStep::Idle);
            }
        }
        self.turns.is_empty()
    }

    /// The moves reviewed so far.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The total number of moves.
    pub fn pieces(&self) -> usize {
        self.moves.len() + self.turns.len()
    }

    /// The finesse faults of the whole game, or `None` if the replay has no keys to count them from.
    pub fn finesse_faults(&self) -> Option<u32> {
        self.keys.as_ref().map(KeyCount::faults)
    }

    /// The indices of the worst few moves, worst first. Small losses are left out.
    pub fn worst(&self) -> Vec<usize> {
        const SHOWN: usize = 5;
        let mut worst =
            Vec::from_iter((0..self.moves.len()).filter(|&at| self.moves[at].loss >= 1.0));
        worst.sort_by(|&one, &other| self.moves[other].loss.total_cmp(&self.moves[one].loss));
        worst.truncate(SHOWN);
        worst
    }

    /// The position of a move, with the pieces that the player went on to get.
    ///
    /// # Errors
    /// If the position cannot be made into a diagram.
    pub fn diagram_at(&self, index: usize) -> Result<Diagram, Error> {
        const PIECES: usize = 40;
        let moves = self.moves[index..].iter().map(|at| (&at.game, at.played));
        let later = self.turns.iter().map(|turn| (&turn.game, played_in(turn)));
        let (mode, mut queue, mut previews) = (self.moves[index].game.mode(), Vec::new(), None);
        for (game, played) in moves.chain(later).take(PIECES) {
            let position = game.position();
            let draws_another = played.hold && position.held().is_none();
            queue.extend(position.current());
            queue.extend(draws_another.then(|| mode.dealing(played.placement.shape.flat())));
            previews = Some(position.queue.into_iter().skip(draws_another.into()));
        }
        let mut diagram = Diagram::of_game(&self.moves[index].game)?;
        diagram.queue = Pattern::of(queue.into_iter().chain(previews.into_iter().flatten()), mode)?;
        Ok(diagram)
    }

    fn next_step(&mut self) -> Option<ReviewStep> {
        let turn = self.turns.front()?;
        let view = View::of(&turn.game).expect("a turn begins with a falling piece");
        let played = played_in(turn);
        self.bot.cap_nodes(WEIGHING_NODES);
        match self.stage {
            ReviewStep::Idle => {
                self.bot.cap_nodes(RANKING_NODES);
                self.bot.begin_ranking(&view);
                Some(ReviewStep::Ranking)
            }
            ReviewStep::Ranking => {
                let ranking = self.bot.take_ranking();
                let best = ranking.first().map(|candidate| candidate.choice);
                let found = ranking
                    .iter()
                    .position(|at| at.choice.placement.covers_same(&played.placement));
                // The same squares without the spin are another move.
                let lacks_spin =
                    best.is_some_and(|best| best.placement.spin > played.placement.spin);
                let rank = found.map_or(ranking.len(), |at| at.max(lacks_spin.into())) + 1;
                self.bot.begin_evaluating(&view, played);
                Some(ReviewStep::Played { rank, best })
            }
            ReviewStep::Played { rank, best } => match (self.bot.take_value(), best) {
                (Some(played), Some(best)) if rank > 1 => {
                    self.bot.begin_evaluating(&view, best);
                    Some(ReviewStep::Best { rank, best, played })
                }
                (worth, _) => self.conclude(rank, best, 0.0, worth),
            },
            ReviewStep::Best { rank, best, played } => {
                let loss =
                    self.bot.take_value().map_or(0.0, |best| match best.depth > played.depth {
                        true => ReviewedMove::FATAL,
                        false if best.depth < played.depth => 0.0,
                        false => (best.value - played.value).clamp(0.0, ReviewedMove::FATAL),
                    });
                self.conclude(rank, Some(best), loss, Some(played))
            }
        }
    }

    /// A move that the bot could not evaluate, such as a hold for an unseen piece, gets a loss of
    /// zero.
    fn conclude(
        &mut self,
        rank: usize,
        best: Option<Choice>,
        loss: f64,
        worth: Option<MoveValue>,
    ) -> Option<ReviewStep> {
        let turn = self.turns.pop_front()?;
        let before = self.moves.last().map_or(0.0, |before| before.standing);
        let piece = turn.game.statistics().locked as usize;
        let keys = self.keys.as_ref().and_then(|keys| keys.pieces().get(piece));
        let is_judged = |keys: &&PieceKeys| keys.is_by_keys || keys.fault.is_some();
        self.moves.push(ReviewedMove {
            played: played_in(&turn),
            best,
            rank,
            loss,
            standing: worth
                .filter(|worth| worth.depth > 0)
                .map_or(before - loss.min(STEEPEST_FALL), |worth| worth.value),
            finesse_fault: keys.filter(is_judged).map(|keys| keys.fault.is_some()),
            fault: keys.and_then(|keys| keys.fault.clone()),
            game: turn.game,
        });
        None
    }
}

/// The move on the board as it was when the turn began.
fn played_in(turn: &Turn) -> Choice {
    let (placement, was) = (turn.lock.placement(), turn.game.board());
    let risen = (turn.board.stack_height() - was.stack_height()).max(0) as i8;
    Choice {
        hold: turn.has_held,
        placement: Placement { y: (placement.y - risen).max(0), ..placement },
    }
}

impl std::fmt::Debug for Review {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Review").field("moves", &self.moves.len()).finish_non_exhaustive()
    }
}
