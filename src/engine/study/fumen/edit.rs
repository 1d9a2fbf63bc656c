//! Changes to a fumen's pages.

use super::{Cells, Fumen, Operation, Page, Quiz, field::index_of, over_limit};
use crate::{board::Placement, text::Error};

impl Fumen {
    pub(in crate::study) fn blank() -> Self {
        Self { pages: [Page::blank()].into() }
    }

    /// Only these of its pages, counted from 0. The range may run past the last.
    ///
    /// # Errors
    /// If it has none of them.
    pub fn with_pages(&self, range: std::ops::Range<usize>) -> Result<Self, Error> {
        let count = self.pages.len();
        let pages =
            self.pages.get(range.start..range.end.min(count)).filter(|pages| !pages.is_empty());
        let none = || Error::new(format!("there is no such page; the fumen has {count}"));
        Ok(Self { pages: pages.ok_or_else(none)?.into() })
    }

    /// A copy with edited pages. At least one page must remain.
    pub(in crate::study) fn changed(
        &self,
        change: impl FnOnce(&mut Vec<Page>),
    ) -> Result<Self, Error> {
        let mut pages = self.pages.to_vec();
        change(&mut pages);
        if pages.len() > Self::MAX_PAGES {
            return Err(over_limit(format_args!("{} pages", Self::MAX_PAGES)));
        }
        Ok(Self { pages: pages.into() })
    }
}

impl Page {
    pub(in crate::study) fn blank() -> Self {
        Self::new(Cells::EMPTY, None)
    }

    pub(in crate::study) fn has_quiz(&self) -> bool {
        Quiz::read(&self.comment).is_some()
    }

    /// The page that follows once its piece has locked.
    pub(in crate::study) fn next(&self) -> Self {
        let (cells, comment) = self.leaves();
        Self { comment, ..Self::new(cells, None) }
    }

    /// A copy with the field and the comment of `other`. It keeps its own garbage row and flags.
    pub(in crate::study) fn redrawn_as(&self, other: &Self) -> Self {
        let (mut cells, garbage) = (other.cells, index_of(0, -1));
        cells.0[garbage..].copy_from_slice(&self.cells.0[garbage..]);
        Self { cells, comment: other.comment.clone(), ..self.clone() }
    }

    /// A piece that is off the board is left out.
    pub(in crate::study) fn set_piece(&mut self, piece: Option<Placement>) {
        let operation = piece.and_then(|piece| Operation::of(&piece).ok());
        self.operation = operation.filter(Operation::is_inside);
    }
}
