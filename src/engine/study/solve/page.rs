//! A fumen's page as the start of a search.

use crate::{position::Position, rules::Mode, study::Fumen, text::Error};

impl Fumen {
    /// A page, counted from 0, as solution-finder takes it: its own piece is part of the board, if
    /// it locks, and there is no hold or queue. Any rows that the piece fills are still there.
    ///
    /// # Errors
    /// If there is no such page, or it does not fit the mode's board.
    pub fn position_with_piece(&self, page: usize, mode: &Mode) -> Result<Position, Error> {
        let mut board = self.position(page, mode)?.board().clone();
        let page = &self.pages()[page];
        if let Some(piece) = page.placement(mode).filter(|_| page.locks()) {
            if !mode.empty_board().field().fits(&piece.shape, piece.x.into(), piece.y.into()) {
                return Err(Error::new("the page's piece is off the board"));
            }
            board.fix(&piece, piece.shape.colour());
        }
        Ok(Position::new(board))
    }
}
