//! Fumens of the solver's results.

use super::{Cells, Fumen, Operation, Page, check_height, check_width, over_limit, write};
use crate::{
    study::{Picture, Played},
    text::Error,
};

impl Fumen {
    /// A page for each picture, with its caption as the comment.
    ///
    /// # Errors
    /// If there is none, or one is not 10 wide or is over 23 high, or there are over 10,000.
    pub fn of_pictures(pictures: &mut dyn Iterator<Item = Picture>) -> Result<Self, Error> {
        Self::of_pages(&mut pictures.map(|picture| {
            check_width(picture.width())?;
            check_height(picture.height())?;
            write::check_comment(&picture.caption)?;
            let cells = Cells::of_squares(&|x, y| picture.square(x, y));
            Ok(Page { comment: picture.caption.into(), ..Page::new(cells, None) })
        }))
    }

    /// A page for each piece. Before that of a tuck or a spin, pages that do not lock show its moves.
    ///
    /// # Errors
    /// If there is no piece, or a fumen cannot hold the board or the pieces.
    pub fn of_played(played: &[Played]) -> Result<Self, Error> {
        Self::of_pages(&mut played.iter().flat_map(|played| {
            let (board, places) = (played.before.board(), played.places());
            let last = places.len() - 1;
            places.into_iter().enumerate().map(move |(index, (_, at))| {
                check_width(board.width())?;
                check_height(board.stack_height().max(at.bottom() + at.shape.height()))?;
                Ok(Page {
                    locks: index == last,
                    ..Page::new(Cells::of(board), Some(Operation::of(&at)?))
                })
            })
        }))
    }

    fn of_pages(pages: &mut dyn Iterator<Item = Result<Page, Error>>) -> Result<Self, Error> {
        let pages = pages.take(Self::MAX_PAGES + 1).collect::<Result<Vec<_>, Error>>()?;
        match pages.len() {
            0 => Err(Error::new("there is nothing to put in a fumen")),
            1..=Self::MAX_PAGES => Ok(Self { pages: pages.into() }),
            _ => Err(over_limit(format_args!("{} pages", Self::MAX_PAGES))),
        }
    }
}
