//! A diagram of several pages. The diagram itself is the open page, and carries the others along.

use std::{collections::BTreeMap, sync::Arc};

use super::{Diagram, Fumen, Page, Pattern};
use crate::{
    board::{Board, Placement},
    position::Position,
    rules::Mode,
    text::Error,
};

const BEFORE_PATTERN: &str = "Queue: ";
const AFTER_PATTERN: &str = " | ";

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pages {
    /// One page for each of the diagram's, holding what only a fumen has: a piece, flags and a
    /// garbage row.
    pub fumen: Fumen,
    /// Counted from 0.
    pub open: usize,
    /// The other pages that differ from the fumen's. These diagrams have no pages of their own.
    pub edited: BTreeMap<usize, Arc<Diagram>>,
}

/// What one page shows.
pub(super) struct PageView {
    pub board: Board,
    pub piece: Option<Placement>,
    pub locks: bool,
}

impl Pages {
    pub(super) fn in_mode(&self, mode: &Mode) -> Self {
        let edited =
            self.edited.iter().map(|(&page, diagram)| (page, diagram.in_mode(mode).into()));
        Self { edited: edited.collect(), ..self.clone() }
    }

    /// Moves the edited pages from `first` on up or down by one.
    fn renumber(&mut self, first: usize, by: isize) {
        let later = self.edited.split_off(&first).into_iter();
        self.edited.extend(later.map(|(page, diagram)| (page.saturating_add_signed(by), diagram)));
    }
}

impl Diagram {
    /// A diagram with all of a fumen's pages, open at the first.
    ///
    /// # Errors
    /// If the first page does not fit the mode's board.
    pub fn of_fumen(fumen: Fumen, mode: &Mode) -> Result<Self, Error> {
        Ok(Self::of_page(&fumen, 0, mode)?.placed_in(fumen, 0))
    }

    /// Makes this diagram page `open` of a fumen. That page must exist.
    pub fn placed_in(self, fumen: Fumen, open: usize) -> Self {
        Self { pages: Some(Pages { fumen, open, edited: BTreeMap::new() }), ..self }
    }

    /// The open page, counted from 0, and how many there are.
    pub fn page_and_count(&self) -> (usize, usize) {
        self.pages.as_ref().map_or((0, 1), |pages| (pages.open, pages.fumen.pages().len()))
    }

    /// The open page as a diagram of its own.
    pub(super) fn open_page(&self) -> Self {
        Self { pages: None, ..self.clone() }
    }

    /// What each page shows.
    pub(super) fn page_views(&self) -> Result<Vec<PageView>, Error> {
        let Some(Pages { fumen, open, edited }) = &self.pages else {
            return Ok(vec![PageView {
                board: self.position.board().clone(),
                piece: None,
                locks: false,
            }]);
        };
        let view = |(number, page): (usize, &Page)| {
            let drawn =
                if number == *open { Some(self) } else { edited.get(&number).map(|it| &**it) };
            let (board, piece) = match drawn {
                Some(diagram) => (diagram.position.board().clone(), diagram.piece_of(page)),
                None => match page.board(self.mode()) {
                    Ok(board) => (board, page.placement(self.mode())),
                    Err(_) => (self.unedited(fumen, number)?.position.board().clone(), None),
                },
            };
            Ok(PageView { board, piece, locks: page.locks() })
        };
        fumen.pages().iter().enumerate().map(view).collect()
    }

    /// The open page's piece, unless it has been painted over.
    pub fn piece(&self) -> Option<Placement> {
        self.piece_of(self.fumen_page()?)
    }

    /// Adds the open page's piece to the board if it locks, as solution-finder does.
    pub fn with_piece_locked(&self) -> Self {
        let mut locked = self.clone();
        let fits = |at: &Placement| {
            self.mode().empty_board().field().fits(&at.shape, at.x.into(), at.y.into())
        };
        if let Some(piece) =
            self.piece().filter(fits).filter(|_| self.fumen_page().is_some_and(Page::locks))
        {
            locked.position.board.fix(&piece, piece.shape.colour());
        }
        locked
    }

    /// Whether the queue still starts like the fumen page's, and so includes that page's piece.
    pub fn has_pages_own_queue(&self) -> bool {
        let page =
            self.pages.as_ref().and_then(|pages| self.unedited(&pages.fumen, pages.open).ok());
        self.queue.size() == 1
            && page.is_some_and(|page| self.queue.deal(0).starts_with(&page.queue.deal(0)))
    }

    fn fumen_page(&self) -> Option<&Page> {
        self.pages.as_ref().map(|pages| &pages.fumen.pages()[pages.open])
    }

    fn piece_of(&self, page: &Page) -> Option<Placement> {
        let board = self.position.board();
        page.placement(self.mode()).filter(|at| {
            board.field().fits(&at.shape, at.x.into(), at.y.into())
                || page.board(self.mode()).as_ref() == Ok(board)
        })
    }

    /// Moves the open page's piece along with a change to the whole board. `before` is where it
    /// was.
    pub(super) fn move_piece(
        &mut self,
        before: Option<Placement>,
        to: impl Fn(Placement) -> Placement,
    ) {
        if let Some(Pages { fumen, open, .. }) = &mut self.pages
            && let Ok(moved) = fumen.changed(|pages| pages[*open].set_piece(before.map(to)))
        {
            *fumen = moved;
        }
    }

    /// A page as the fumen has it, under this diagram's rules.
    fn unedited(&self, fumen: &Fumen, page: usize) -> Result<Self, Error> {
        let read = Self::of_page(fumen, page, self.mode()).or_else(|_| {
            Self::of_page(fumen, page, &Self::usual_mode()).map(|usual| usual.in_mode(self.mode()))
        })?;
        Ok(Self { setup: self.setup.clone(), ..read })
    }

    /// All the pages, with the open one among the edited if it has been changed.
    fn all_pages(&self) -> Result<Pages, Error> {
        let alone = || Pages { fumen: Fumen::blank(), open: 0, edited: BTreeMap::new() };
        let (mut pages, open) = (self.pages.clone().unwrap_or_else(alone), self.open_page());
        if open != self.unedited(&pages.fumen, pages.open)? {
            pages.edited.insert(pages.open, open.into());
        }
        Ok(pages)
    }

    fn opened_at(&self, mut pages: Pages, open: usize) -> Result<Self, Error> {
        let page = match pages.edited.remove(&open) {
            Some(edited) => Arc::unwrap_or_clone(edited),
            None => self.unedited(&pages.fumen, open)?,
        };
        Ok(Self { pages: Some(Pages { open, ..pages }), ..page })
    }

    /// Opens another page, counted from 0.
    ///
    /// # Errors
    /// If there is no such page, or it does not fit the mode's board.
    pub fn turned_to(&self, page: usize) -> Result<Self, Error> {
        match self.page_and_count() {
            (open, _) if page == open => Ok(self.clone()),
            (_, count) if page < count => self.opened_at(self.all_pages()?, page),
            (_, count) => {
                Err(Error::new(format!("there is no page {}, but only {count}", page + 1)))
            }
        }
    }

    /// Adds and opens a page after this one. As in a fumen, the piece locks and full rows are
    /// removed.
    ///
    /// # Errors
    /// If there would be too many pages, or a fumen cannot hold this one.
    pub fn with_page_added(&self) -> Result<Self, Error> {
        let mut pages = self.all_pages()?;
        let (open, new) = (pages.open, pages.open + 1);
        pages.renumber(new, 1);
        let drawn = self.piece().and_then(|_| self.drawn(&pages.fumen, open).ok());
        if drawn.is_none() {
            let mut copy = Self { pages: None, task: None, solution: Vec::new(), ..self.clone() };
            copy.position.board.remove_full_rows();
            pages.edited.insert(new, copy.into());
        }
        let page = drawn.map_or_else(Page::blank, |drawn| drawn.next());
        pages.fumen = pages.fumen.changed(|all| all.insert(new, page))?;
        self.opened_at(pages, new)
    }

    /// Empties the open page.
    pub fn cleared(&self) -> Self {
        let pages = self.pages.clone().filter(|pages| pages.fumen.pages().len() > 1);
        let mut cleared = Self { pages, ..Self::new(self.mode()) };
        cleared.move_piece(None, |piece| piece);
        cleared
    }

    /// Removes the open page, and opens the one that takes its place. A last remaining page is
    /// kept.
    ///
    /// # Errors
    /// If the page that would open does not fit the mode's board.
    pub fn without_page(&self) -> Result<Self, Error> {
        let (Some(mut pages), (open, count @ 2..)) = (self.pages.clone(), self.page_and_count())
        else {
            return Ok(self.clone());
        };
        pages.renumber(open + 1, -1);
        pages.fumen = pages.fumen.changed(|all| _ = all.remove(open))?;
        self.opened_at(pages, open.min(count - 2))
    }

    /// All pages as a fumen. Unedited pages are unchanged.
    ///
    /// # Errors
    /// If a fumen cannot hold one of the pages.
    pub fn to_fumen(&self) -> Result<Fumen, Error> {
        if self.pages.is_none() {
            return self.page_alone();
        }
        let Pages { fumen, edited, .. } = self.all_pages()?;
        let draw = |(&page, diagram): (&usize, &Arc<Self>)| {
            let in_page = |error: Error| error.in_file(format!("page {}", page + 1));
            Ok((page, diagram.drawn(&fumen, page).map_err(in_page)?))
        };
        let drawn = edited.iter().map(draw).collect::<Result<Vec<_>, Error>>()?;
        fumen.changed(|all| drawn.into_iter().for_each(|(page, drawn)| all[page] = drawn))
    }

    /// A fumen's page with this diagram on it.
    fn drawn(&self, fumen: &Fumen, page: usize) -> Result<Page, Error> {
        let (old, unedited) = (&fumen.pages()[page], self.unedited(fumen, page)?);
        // Without a quiz, the queue is read from the pieces of the pages that follow.
        let needs_quiz =
            old.has_quiz() || self.queue != unedited.queue || self.position.held().is_some();
        let alone = match needs_quiz {
            true => self.page_alone()?,
            false => {
                Fumen::with_comment(&Position::new(self.position.board().clone()), &self.comment)?
            }
        };
        let mut new = old.redrawn_as(&alone.pages()[0]);
        if self.piece_of(old).is_none() {
            new.set_piece(None);
        }
        Ok(new)
    }

    /// The open page as a fumen. A quiz cannot hold a pattern of several queues, so that goes in
    /// the comment.
    fn page_alone(&self) -> Result<Fumen, Error> {
        match self.queue.size() {
            0 | 1 => Fumen::with_comment(&self.deal(0), &self.comment),
            _ => {
                let mut remark = format!("{BEFORE_PATTERN}{}", self.queue);
                remark.extend(
                    [AFTER_PATTERN, &self.comment].into_iter().filter(|_| !self.comment.is_empty()),
                );
                Fumen::with_comment(&self.position, &remark)
            }
        }
    }

    /// Sets the comment from a page's remark, without any pattern that [`Self::page_alone`] put
    /// there.
    pub(super) fn with_remark(self, remark: String) -> Self {
        let read = remark.strip_prefix(BEFORE_PATTERN).and_then(|rest| {
            let (pattern, comment) = rest.split_once(AFTER_PATTERN).unwrap_or((rest, ""));
            let queue =
                Pattern::parse(pattern, self.mode()).ok().filter(|queue| queue.size() > 1)?;
            Some((queue, comment.to_owned()))
        });
        match read {
            Some((queue, comment)) => Self { queue, comment, ..self },
            None => Self { comment: remark, ..self },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_and_its_comment_come_back_from_a_fumen() {
        let mode = Diagram::usual_mode();
        for comment in ["", "I think | so"] {
            let queue = Pattern::parse("T, *p4", &mode).unwrap();
            let diagram = Diagram { queue, comment: comment.into(), ..Diagram::new(&mode) };
            let fumen = diagram.to_fumen().unwrap().to_string().parse().unwrap();
            assert_eq!(Diagram::of_page(&fumen, 0, &mode), Ok(diagram));
        }
    }
}
