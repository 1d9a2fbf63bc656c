use std::fmt;

use super::Diagram;
use crate::{
    board::{Board, Placement, Square, mark_of},
    piece::Shape,
    replay::Replay,
    text::Error,
};

/// Rows of coloured squares to publish. Unlike a board, it may keep full rows and be of any height.
///
/// It displays as its rows, top first: `.` is empty, `#` is grey, and a letter is that colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    width: usize,
    /// Row by row from the floor.
    squares: Vec<Option<Square>>,
    /// What is written under it.
    pub caption: String,
}

impl Picture {
    /// A board, with a piece that has not locked yet.
    pub fn of_board(board: &Board, piece: Option<Placement>) -> Self {
        let rows = (board.height() - board.stack_height()..board.height()).rev();
        let squares = rows.flat_map(|row| (0..board.width()).map(move |x| board.square(x, row)));
        let (width, squares) = (board.width() as usize, squares.collect());
        let mut picture = Self { width, squares, caption: String::new() };
        if let Some(piece) = piece {
            let square = board.next_square(piece.shape.colour());
            for (x, y) in piece.shape.cells() {
                picture.set(piece.column() + x, piece.bottom() + y, square);
            }
        }
        picture
    }

    /// A board after some pieces, with the rows that they clear still in place.
    pub(crate) fn of_placements(board: &Board, placements: &[Placement]) -> Self {
        let mut picture = Self::of_board(board, None);
        for (piece, number) in placements.iter().zip(1..) {
            let is_full = |y: &i32| (0..picture.width()).all(|x| picture.square(x, *y).is_some());
            let open = (0..).filter(|y| !is_full(y)).skip(piece.bottom() as usize);
            let rows = Vec::from_iter(open.take(piece.shape.height() as usize));
            let square = Square::of_piece(number, piece.shape.colour());
            for (x, y) in piece.shape.cells() {
                picture.set(piece.column() + x, rows[y as usize], square);
            }
        }
        picture
    }

    /// Pieces side by side. Of a long queue, it has the first 16.
    pub(crate) fn of_pieces(pieces: &[Shape]) -> Self {
        let pieces = &pieces[..pieces.len().min(16)];
        let width = pieces.iter().map(|piece| piece.width() as usize + 1).sum::<usize>() + 1;
        let (mut picture, mut left) =
            (Self { width, squares: Vec::new(), caption: String::new() }, 1);
        for (piece, number) in pieces.iter().zip(1..) {
            let square = Square::of_piece(number, piece.colour());
            piece.cells().for_each(|(x, y)| picture.set(left + x, y + 1, square));
            left += piece.width() + 1;
        }
        picture
    }

    /// Each of a diagram's pages, with its piece.
    ///
    /// # Errors
    /// If a page does not fit the mode's board.
    pub fn of_pages(diagram: &Diagram) -> Result<Vec<Self>, Error> {
        Ok(diagram
            .page_views()?
            .iter()
            .map(|page| Self::of_board(&page.board, page.piece))
            .collect())
    }

    /// The first player's game, as each piece locks.
    ///
    /// # Errors
    /// If it has over 10,000 pieces.
    pub fn of_replay(replay: &Replay) -> Result<Vec<Self>, Error> {
        let course = super::turns::course_of(replay)?;
        let turns = course.turns.iter().map(|turn| (&turn.board, Some(turn.lock.placement())));
        let all = turns.chain([(course.end.board(), None)]);
        Ok(all.map(|(board, piece)| Self::of_board(board, piece)).collect())
    }

    /// Sets what is written under it.
    #[must_use]
    pub fn with_caption(self, caption: String) -> Self {
        Self { caption, ..self }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    /// The number of rows up to the highest square.
    pub fn height(&self) -> i32 {
        (self.squares.len() / self.width) as i32
    }

    /// The square in column `x`, `y` rows above the floor. Those of one piece are equal.
    pub fn square(&self, x: i32, y: i32) -> Option<Square> {
        let is_inside = (0..self.width()).contains(&x) && y >= 0;
        *self.squares.get(is_inside.then(|| (y * self.width() + x) as usize)?)?
    }

    /// A square that is off the board is left out.
    fn set(&mut self, x: i32, y: i32, square: Square) {
        if (0..self.width()).contains(&x) && y >= 0 {
            self.squares.resize(self.squares.len().max((y as usize + 1) * self.width), None);
            self.squares[y as usize * self.width + x as usize] = Some(square);
        }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.squares.chunks(self.width).rev();
        rows.try_for_each(|row| writeln!(f, "{}", String::from_iter(row.iter().map(mark_of))))
    }
}
