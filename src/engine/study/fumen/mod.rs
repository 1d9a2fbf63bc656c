//! Fumen, the text in which players share boards of 10 × 23.

mod edit;
mod field;
mod publish;
mod quiz;
mod read;
mod write;

use std::sync::Arc;

use field::{Cells, Operation, ROWS, WIDTH};
use quiz::Quiz;

use super::turns;
use crate::{
    board::{Board, Placement},
    piece::{Shape, Tetromino},
    position::Position,
    replay::Replay,
    rules::Mode,
    text::{Error, ErrorKind},
};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Pages of a board, each with a comment and perhaps a piece.
///
/// It parses from version 115 or 110, bare or anywhere in a link, and displays as version 115.
///
/// ```
/// let fumen: polyfall::study::Fumen = "https://example.org/?v115@vhAVQJ".parse()?;
/// assert_eq!(fumen.pages()[0].piece(), Some(('T', [(3, 0), (4, 0), (4, 1), (5, 0)])));
/// assert_eq!(fumen.to_string(), "v115@vhAVQJ");
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Fumen {
    /// Never empty.
    pages: Arc<[Page]>,
}

/// One page of a [`Fumen`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    cells: Cells,
    operation: Option<Operation>,
    comment: Arc<str>,
    locks: bool,
    rises: bool,
    mirrors: bool,
}

impl Fumen {
    const MAX_PAGES: usize = turns::MAX_PIECES;
    const MAX_BYTES: usize = 1 << 20;

    /// One page with the board, and with any hold and queue as a quiz.
    ///
    /// # Errors
    /// If the board is not 10 wide, the stack is over 23 high, or a piece is not a tetromino.
    pub fn of_position(position: &Position) -> Result<Self, Error> {
        Self::with_comment(position, "")
    }

    pub(crate) fn with_comment(position: &Position, comment: &str) -> Result<Self, Error> {
        let board = position.board();
        check_width(board.width())?;
        check_height(board.stack_height())?;
        let comment = match (Quiz::of(position)?.map(|quiz| quiz.to_string()), comment) {
            (Some(quiz), "") => quiz,
            (Some(quiz), _) => format!("{quiz};{comment}"),
            (None, _) => comment.into(),
        };
        write::check_comment(&comment)?;
        let page = Page { comment: comment.into(), ..Page::new(Cells::of(board), None) };
        Ok(Self { pages: [page].into() })
    }

    /// The first player's game, one page a piece. Whatever is above 23 rows is left out.
    ///
    /// # Errors
    /// If the board is not 10 wide, a piece is not a tetromino, or there are over 10,000 pieces.
    pub fn of_replay(replay: &Replay) -> Result<Self, Error> {
        let start = crate::Game::start(replay.setup());
        check_width(start.board().width())?;
        let page = |turn: &turns::Turn| {
            let operation = Operation::of(&turn.lock.placement())?;
            Ok(Page::new(Cells::of(&turn.board), Some(operation).filter(Operation::is_inside)))
        };
        let mut pages = turns::of(replay)?.iter().map(page).collect::<Result<Vec<_>, Error>>()?;
        if pages.is_empty() {
            pages.push(Page::new(Cells::of(start.board()), None));
        }
        Ok(Self { pages: pages.into() })
    }

    /// Its pages, of which there is at least one.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The board of a page, counted from 0, before its piece. The hold and the queue are those of
    /// its quiz; without one, the queue is the pieces that lock from this page on.
    ///
    /// # Errors
    /// If there is no such page, or it does not fit the mode's board.
    pub fn position(&self, page: usize, mode: &Mode) -> Result<Position, Error> {
        let Some(shown) = self.pages.get(page) else {
            let (wanted, pages) = (page.saturating_add(1), self.pages.len());
            return Err(Error::new(format!("there is no page {wanted}; the fumen has {pages}")));
        };
        let (held, queue) = match Quiz::read(&shown.comment) {
            Some(quiz) => (quiz.held, Vec::from_iter(quiz.pieces())),
            None => (None, self.pages[page..].iter().filter_map(Page::locked_piece).collect()),
        };
        let shape = |kind: Tetromino| mode.dealing(kind.shape());
        let mut position = Position::new(shown.board(mode)?)
            .with_held(held.map(shape))
            .with_queue(queue.into_iter().take(Position::MAX_QUEUE).map(shape));
        position.draw();
        Ok(position)
    }

    /// Whether the text has the mark that a fumen starts with.
    pub fn is_in(text: &str) -> bool {
        read::start_of(text).is_some()
    }
}

impl Page {
    fn new(cells: Cells, operation: Option<Operation>) -> Self {
        Self { cells, operation, comment: "".into(), locks: true, rises: false, mirrors: false }
    }

    /// The rows before its piece, top first and without the empty ones above: `IOTSZJL`, `X` for
    /// grey and `_` for empty.
    pub fn field(&self) -> Vec<String> {
        (0..self.cells.stack_height()).rev().map(|y| self.cells.line(y)).collect()
    }

    /// The row below the floor, which may rise.
    pub fn garbage(&self) -> String {
        self.cells.line(-1)
    }

    /// Its piece's letter and squares, as `(x, y)` with y up from 0.
    pub fn piece(&self) -> Option<(char, [(i32, i32); 4])> {
        self.operation.map(|operation| (operation.kind.letter(), operation.cells()))
    }

    /// Its comment, which may be inherited from the previous page. An inherited quiz is advanced by
    /// one piece.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The comment without a quiz.
    pub(crate) fn remark(&self) -> String {
        Quiz::read(&self.comment).map_or_else(|| self.comment.to_string(), Quiz::into_remark)
    }

    /// Where its piece is on a board of `mode`. The piece may not fit there.
    pub(crate) fn placement(&self, mode: &Mode) -> Option<Placement> {
        let cells = self.operation?.cells().into_iter();
        let (x, y) = (cells.clone().map(|at| at.0).min()?, cells.clone().map(|at| at.1).min()?);
        let (shape, visible) = (Shape::from_cells(cells), mode.height() as u8);
        Some(Placement { shape, x: x as i8, y: y as i8, visible, spin: None })
    }

    /// Whether its piece locks, and so is part of the next page.
    pub fn locks(&self) -> bool {
        self.locks
    }

    pub(crate) fn board(&self, mode: &Mode) -> Result<Board, Error> {
        let board = mode.empty_board();
        check_width(board.width())?;
        match self.field().join("\n") {
            rows if rows.is_empty() => Ok(board),
            rows => board.with_stack(&rows.parse()?).map_err(|error| Error::new(error.cause())),
        }
    }

    fn locked_piece(&self) -> Option<Tetromino> {
        Some(self.operation.filter(|_| self.locks)?.kind)
    }

    /// The field and the comment that the next page starts from.
    fn leaves(&self) -> (Cells, Arc<str>) {
        let mut cells = self.cells;
        if self.locks {
            cells.lock(self.operation, self.rises, self.mirrors);
        }
        let stepped = Quiz::read(&self.comment).map(|quiz| quiz.after(self.locked_piece()).into());
        (cells, stepped.unwrap_or_else(|| Arc::clone(&self.comment)))
    }
}

fn check_width(width: i32) -> Result<(), Error> {
    match width {
        WIDTH => Ok(()),
        width => Err(Error::new(format!("a fumen is {WIDTH} wide, but this board is {width}"))),
    }
}

fn check_height(height: i32) -> Result<(), Error> {
    let cause = || Error::new(format!("a fumen has {ROWS} rows, and this stack is higher"));
    (height <= ROWS).then_some(()).ok_or_else(cause)
}

pub(super) fn tetromino(shape: Shape) -> Result<Tetromino, Error> {
    let cause = || format!("a fumen has only tetrominoes, and no piece of {}", shape.size());
    shape.flat().as_tetromino().ok_or_else(|| Error::new(cause()))
}

fn over_limit(what: impl std::fmt::Display) -> Error {
    ErrorKind::OverLimit.because(format!("a fumen may have at most {what}"))
}
