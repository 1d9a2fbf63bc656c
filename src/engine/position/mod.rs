//! A game between two pieces as a plain value, and what a placement does to it.

mod file;
mod garbage;
mod lock;
mod rule;

use std::collections::VecDeque;

pub(crate) use file::PositionFile;
pub use garbage::Garbage;
pub use lock::Lock;
pub(crate) use rule::{LockContext, LockRule, Resolution};

use crate::{
    board::Board,
    piece::Shape,
    rules::{Mode, Streak},
    text::{Error, ErrorKind},
};

/// The board, the current piece, the hold, the queue, the combo, back to back and waiting garbage.
///
/// Two positions that look the same are equal, whatever led to them. A position displays as a
/// position file and parses from one. [`Setup::with_position`](crate::Setup::with_position) starts
/// a game from it, and [`Game::position`](crate::Game::position) gives one at any moment.
///
/// ```
/// use polyfall::{Mode, Placement, Position, Shape};
/// let (mode, bar) = (Mode::named("marathon")?, "I".parse::<Shape>()?);
/// let board = mode.empty_board().with_stack(&"###....###".parse()?)?;
/// let into_the_gap = Placement::dropped(&board, bar, 3).unwrap();
///
/// let mut position = Position::new(board).with_current(bar).with_queue(["T".parse()?]);
/// let lock = position.place(&mode, &into_the_gap)?;
/// assert!(lock.is_perfect_clear() && lock.attack() == 10);
/// assert_eq!(position.current().and_then(|piece| piece.letter()), Some('T'));
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) current: Option<Shape>,
    pub(crate) held: Option<Shape>,
    pub(crate) has_held: bool,
    pub(crate) queue: VecDeque<Shape>,
    pub(crate) streak: Streak,
    pub(crate) waiting: Garbage,
}

impl Position {
    /// The longest queue that a game starts from.
    pub const MAX_QUEUE: usize = 1000;

    /// A position with this board, and no pieces or garbage.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            current: None,
            held: None,
            has_held: false,
            queue: VecDeque::new(),
            streak: Streak::default(),
            waiting: Garbage::default(),
        }
    }

    /// Sets the board.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Sets the piece to play, in its spawn orientation.
    #[must_use]
    pub fn with_current(self, piece: impl Into<Option<Shape>>) -> Self {
        Self { current: piece.into(), ..self }
    }

    /// Sets the held piece, and makes the hold available.
    #[must_use]
    pub fn with_held(self, piece: impl Into<Option<Shape>>) -> Self {
        Self { held: piece.into(), has_held: false, ..self }
    }

    /// Sets the pieces that follow the current one.
    #[must_use]
    pub fn with_queue(self, pieces: impl IntoIterator<Item = Shape>) -> Self {
        Self { queue: pieces.into_iter().collect(), ..self }
    }

    /// Sets how many pieces in a row have cleared.
    #[must_use]
    pub fn with_combo(self, combo: u32) -> Self {
        Self { streak: Streak { combo, ..self.streak }, ..self }
    }

    /// Sets whether the last clear was four rows or a spin.
    #[must_use]
    pub fn with_back_to_back(self, back_to_back: bool) -> Self {
        Self { streak: Streak { chain: back_to_back.into(), ..self.streak }, ..self }
    }

    /// Sets the garbage that is waiting to rise.
    #[must_use]
    pub fn with_waiting(self, waiting: Garbage) -> Self {
        Self { waiting, ..self }
    }

    /// The fixed squares.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The fixed squares, for editing.
    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// Replaces the held piece.
    pub fn set_held(&mut self, piece: Option<Shape>) {
        self.held = piece;
    }

    /// Adds a piece to the end of the queue. The first in the queue becomes current if none is.
    pub fn push(&mut self, piece: Shape) {
        self.queue.push_back(piece);
        self.draw();
    }

    /// How many clears in a row were four rows or spins. It stops at 1 unless the mode counts chains.
    pub fn difficult_clears(&self) -> u16 {
        self.streak.chain
    }

    /// Sets [`Self::difficult_clears`].
    #[must_use]
    pub fn with_difficult_clears(mut self, count: u16) -> Self {
        self.streak.chain = count;
        self
    }

    /// The piece to play, as it was dealt. There is none during a delay, or once the queue is used up.
    pub fn current(&self) -> Option<Shape> {
        self.current
    }

    /// The held piece.
    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    /// The pieces that follow the current one.
    pub fn queue(&self) -> impl ExactSizeIterator<Item = Shape> {
        self.queue.iter().copied()
    }

    /// How many pieces in a row have cleared.
    pub fn combo(&self) -> u32 {
        self.streak.combo
    }

    /// Whether four rows or a spin now would be back to back.
    #[doc(alias = "b2b")]
    pub fn back_to_back(&self) -> bool {
        self.streak.is_back_to_back()
    }

    /// The garbage that is yet to rise.
    pub fn waiting(&self) -> &Garbage {
        &self.waiting
    }

    /// Whether there is a piece to swap with, and the hold has not been used on this one.
    pub fn can_hold(&self) -> bool {
        self.current.is_some() && !self.has_held && (self.held.is_some() || !self.queue.is_empty())
    }

    /// Swaps the current piece with the held one, or else the next. Returns whether it could.
    pub fn hold(&mut self) -> bool {
        let can_hold = self.can_hold();
        if can_hold {
            std::mem::swap(&mut self.current, &mut self.held);
            self.has_held = true;
            self.draw();
        }
        can_hold
    }

    /// Takes the next piece from the queue, if there is no current piece.
    pub(crate) fn draw(&mut self) {
        self.current = self.current.or_else(|| self.queue.pop_front());
    }

    pub(crate) fn check_board(&self, mode: &Mode) -> Result<(), Error> {
        let size = |board: &Board| (board.width(), board.height(), board.hidden_rows());
        let (ours, theirs) = (size(&self.board), size(&mode.empty_board()));
        if ours != theirs {
            let [ours, theirs] = [ours, theirs].map(|(width, height, hidden)| {
                format!("{width} × {height} with {hidden} hidden rows")
            });
            return Err(Error::new(format!("the board is {ours}, but this mode's is {theirs}")));
        }
        self.waiting.check_fits(mode.width())
    }

    /// Checks that a game of `mode` can start from it.
    ///
    /// # Errors
    /// If the board has another size, the mode cannot play a piece, or the queue is too long.
    pub fn check(&self, mode: &Mode) -> Result<(), Error> {
        self.check_board(mode)?;
        Self::check_queue(self.queue.len())?;
        let mut pieces = self.current.iter().chain(&self.held).chain(&self.queue);
        pieces
            .find_map(|piece| mode.rules().why_unplayable(piece))
            .map(Error::new)
            .map_or(Ok(()), Err)
    }

    fn check_queue(length: usize) -> Result<(), Error> {
        if length > Self::MAX_QUEUE {
            let cause = format!("a position's queue has at most {} pieces", Self::MAX_QUEUE);
            return Err(ErrorKind::OverLimit.because(cause));
        }
        Ok(())
    }
}
