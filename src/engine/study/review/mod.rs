//! The bot's opinion of each move of a game.

mod judge;
mod plans;
pub(super) mod play;
mod rescue;
mod reviewed;

use std::{cmp::Reverse, collections::VecDeque};

use judge::{Judge, Verdict};
use rescue::{RescueSearch, Schedule};
pub use reviewed::{Grade, ReviewedMove};

use super::{
    Diagram, GameSummary, Mistake, Pattern,
    turns::{self, Course, Turn},
};
use crate::{
    board::Placement,
    bot::{Choice, Hands},
    control::{KeyCount, PieceKeys},
    game::{Ending, Statistics},
    position::Position,
    replay::Replay,
    sort,
    text::Error,
};

/// A move with this loss is 50% accurate.
const HALF_ACCURATE: f64 = 1.5;
/// For accuracy, any move but the bot's choice loses at least this much.
const LEAST_LOSS: f64 = 0.25;

/// Reviews a game with the bot, which sees only what the player saw.
///
/// What came later is used in two ways only: a move that the player turned into a spin or a perfect
/// clear is no mistake, and a lost game has a [turning point](Self::turning_point).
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
    /// At the end of the game.
    statistics: Statistics,
    moves: Vec<ReviewedMove>,
    judge: Judge,
    /// The search for the turning point of a lost game, until it is over.
    search: Option<RescueSearch>,
    turning_point: Option<usize>,
}

impl Review {
    /// Starts a review of the first player; [`Replay::alone`] picks another. Undone pieces are left
    /// out.
    ///
    /// # Errors
    /// If the game has over 10,000 pieces.
    pub fn new(replay: &Replay) -> Result<Self, Error> {
        let Course { turns, arrivals, end } = turns::course_of(replay)?;
        let locks_ms = turns.iter().map(|turn| turn.locked_ms).collect();
        let is_lost = end.ending() == Some(Ending::ToppedOut);
        let hands = Hands::of(replay, 0);
        Ok(Self {
            turns: turns.into(),
            keys: (!replay.keys(0).is_empty()).then(|| KeyCount::of(replay, 0)),
            statistics: *end.statistics(),
            moves: Vec::new(),
            judge: Judge::new(end.mode(), hands),
            search: is_lost.then(|| RescueSearch::new(Schedule { locks_ms, arrivals, hands })),
            turning_point: None,
        })
    }

    /// Reviews the rest of the game, and returns every move.
    pub fn finish(&mut self) -> &[ReviewedMove] {
        self.work(&|| true);
        &self.moves
    }

    /// Reviews while `has_time` returns true. Returns whether it has finished. After the last move
    /// of a lost game, it still has to find the turning point.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        while !self.is_finished() && has_time() {
            if let Some(turn) = self.turns.front() {
                let verdict = self.judge.advance(&turn.game, played_in(turn));
                verdict.into_iter().for_each(|verdict| self.conclude(verdict));
            } else if let Some(search) = self.search.take_if(|search| search.advance(&self.moves)) {
                self.mark_turning_point(search);
            }
        }
        self.is_finished()
    }

    /// Whether all the work is done.
    pub fn is_finished(&self) -> bool {
        self.turns.is_empty() && self.search.is_none()
    }

    /// The mean accuracy of the moves so far, from 0 to 100. The bot's choice has 100, a move
    /// that is as good has 97, and one that loses 1.5 has 50.
    pub fn accuracy(&self) -> f64 {
        let lost = |at: &ReviewedMove| {
            let loss = if at.rank > 1 { at.loss.max(LEAST_LOSS) } else { 0.0 };
            let squared = loss * loss;
            100.0 * squared / (squared + HALF_ACCURATE * HALF_ACCURATE)
        };
        100.0 - self.moves.iter().map(lost).sum::<f64>() / self.moves.len().max(1) as f64
    }

    /// The index of the last move from which a game that topped out could still be saved.
    ///
    /// The bot survives from there, at the player's pace and under the garbage that really came.
    /// It is `None` until the review has finished, and if none of the last 50 moves saves the game.
    pub fn turning_point(&self) -> Option<usize> {
        self.turning_point
    }

    /// The better move at this index and the bot's next few, each with the position before it.
    ///
    /// It uses up to five of the pieces that the player could see. At the turning point it is the
    /// whole line that survives, with the pieces and the garbage that came later.
    pub fn better_line(&self, index: usize) -> Vec<(Position, Choice)> {
        match self.moves.get(index) {
            Some(ReviewedMove { rescue: Some(rescue), .. }) => rescue.line.clone(),
            Some(ReviewedMove { game, best: Some(best), .. }) => {
                play::line_from(game, *best, self.hands())
            }
            _ => Vec::new(),
        }
    }

    /// What a [`Report`](super::Report) needs from this game, once the review has finished.
    pub fn summary(&self) -> GameSummary {
        let tenths = |figure: f64| (figure * 10.0).round() as f32 / 10.0;
        let mistake = |(at, piece): (&ReviewedMove, u32)| {
            Some(Mistake { piece, kind: at.reason.as_ref()?.kind, loss: tenths(at.loss) })
        };
        // Moves after the turning point are made in a lost game, and say nothing about habits.
        let last = self.turning_point.unwrap_or(self.moves.len());
        GameSummary {
            pieces: self.statistics.locked as u32,
            elapsed_ms: self.statistics.elapsed_ms,
            attack: self.statistics.rows_sent as u32,
            garbage_cleared: self.statistics.garbage_cleared as u32,
            finesse_faults: self.finesse_faults(),
            accuracy: tenths(self.accuracy()),
            mistakes: self.moves.iter().zip(0..=last as u32).filter_map(mistake).collect(),
        }
    }

    /// The player's hands, if the replay has enough of their keys. Where the pieces fall fast, the
    /// review suggests only moves that these can make.
    pub fn hands(&self) -> Option<Hands> {
        self.judge.hands
    }

    /// The moves reviewed so far.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The total number of moves.
    pub fn pieces(&self) -> usize {
        self.moves.len() + self.turns.len()
    }

    /// The game at the start of a move, and what was played. The move need not be reviewed yet.
    pub fn turn_at(&self, index: usize) -> Option<(&crate::game::Game, Choice)> {
        let reviewed = self.moves.iter().map(|at| (&at.game, at.played));
        reviewed.chain(self.turns.iter().map(|turn| (&turn.game, played_in(turn)))).nth(index)
    }

    /// The finesse faults of the whole game, or `None` if the replay has no keys to count them from.
    pub fn finesse_faults(&self) -> Option<u32> {
        self.keys.as_ref().map(KeyCount::faults)
    }

    /// The indices of the worst few moves, worst first. Each has a reason, and a loss of 1 or more.
    pub fn worst(&self) -> Vec<usize> {
        const SHOWN: usize = 5;
        let is_listed = |&at: &usize| self.moves[at].reason.is_some() && self.moves[at].loss >= 1.0;
        let mut worst = Vec::from_iter((0..self.moves.len()).filter(is_listed));
        sort::by_key(&mut worst, |&at| Reverse((self.moves[at].loss * 1000.0) as u64));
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

    fn conclude(&mut self, mut verdict: Verdict) {
        let Some(turn) = self.turns.pop_front() else { return };
        if plans::paid_off(&turn, &self.turns, verdict.loss) {
            verdict.excuse();
        }
        let before = self.moves.last().map_or(0.0, |before| before.standing);
        let (piece, played) = (turn.game.statistics().locked as usize, played_in(&turn));
        let keys = self.keys.as_ref().and_then(|keys| keys.pieces().get(piece));
        let is_judged = |keys: &&PieceKeys| keys.is_by_keys || keys.fault.is_some();
        self.moves.push(ReviewedMove {
            at_ms: turn.at_ms,
            finesse_fault: keys.filter(is_judged).map(|keys| keys.fault.is_some()),
            fault: keys.and_then(|keys| keys.fault.clone()),
            ..ReviewedMove::new(turn.game, played, verdict, before, &mut self.judge)
        });
    }

    fn mark_turning_point(&mut self, search: RescueSearch) {
        let Some(rescue) = search.found else { return };
        self.turning_point = Some(rescue.turn);
        self.moves[rescue.turn..].iter_mut().for_each(|at| at.standing = ReviewedMove::LOST);
        let (at, saving) = (&mut self.moves[rescue.turn], rescue.line[0].1);
        if saving != at.played {
            (at.best, at.rescue) = (Some(saving), Some(rescue));
            at.mark_fatal(&mut self.judge.generator);
        }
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
