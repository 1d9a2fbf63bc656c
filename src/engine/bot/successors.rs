//! Boards that differ from their parents by one piece, built directly in lanes.

use super::lanes::Lanes;
use crate::{
    board::{Field, Spin, WIDEST},
    piece::Shape,
};

/// A piece at rest on one of several boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Child {
    /// Indices into the lists of a [`Successors`].
    pub parent: u32,
    pub shape: u8,
    pub x: u8,
    pub y: u8,
    pub spin: Option<Spin>,
}

/// Children, with the lists that they point into. Children of one parent should be adjacent.
#[derive(Clone, Copy)]
pub(super) struct Successors<'a> {
    pub parents: &'a [Field],
    /// The orientations of one piece.
    pub shapes: &'a [Shape],
    pub children: &'a [Child],
}

/// Most pieces are no wider, and writing this many columns regardless avoids a branch.
pub(super) const USUAL_WIDTH: usize = 4;

/// The `WIDTH` of a batch whose width is known only at run time.
pub(super) const ANY_WIDTH: usize = 0;

/// One board in each lane. With a fixed `WIDTH`, every loop over its columns can be unrolled.
pub(super) struct Batch<L, const WIDTH: usize = ANY_WIDTH> {
    columns: [L; WIDEST + USUAL_WIDTH],
    pieces: [L; WIDEST + USUAL_WIDTH],
    lane_numbers: L,
    width: usize,
    /// Twice the height of the middle of each piece.
    pub landing: L,
    /// How many squares each board has.
    pub squares: L,
    pub rows_removed: L,
    /// The rows removed, times the piece's squares in them.
    pub eroded: L,
}

impl Successors<'_> {
    pub(super) fn width(&self) -> usize {
        self.parents.first().map_or(0, |parent| parent.columns().len())
    }

    /// The board that a child leaves.
    pub(super) fn field_after(&self, child: Child) -> Field {
        let mut field = self.parents[child.parent as usize];
        field.place(&self.shapes[usize::from(child.shape)], child.x.into(), child.y.into());
        field
    }

    /// No child's stack is higher than this.
    pub(super) fn highest_stack(&self) -> i32 {
        let families = self.children.chunk_by(|a, b| a.parent == b.parent);
        let highest = |family: &[Child]| {
            let tops = family
                .iter()
                .map(|child| i32::from(child.y) + self.shapes[usize::from(child.shape)].height());
            tops.fold(self.parents[family[0].parent as usize].stack_height(), i32::max)
        };
        families.map(highest).max().unwrap_or(0)
    }
}

impl<L: Lanes, const WIDTH: usize> Batch<L, WIDTH> {
    #[inline(always)]
    pub(super) fn new(width: usize) -> Self {
        let (zero, mut lane_numbers) = (L::zero(), L::zero());
        for lane in 0..L::COUNT {
            lane_numbers.set(lane, lane as u64);
        }
        Self {
            columns: [zero; _],
            pieces: [zero; _],
            lane_numbers,
            width,
            landing: zero,
            squares: zero,
            rows_removed: zero,
            eroded: zero,
        }
    }

    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        if WIDTH == ANY_WIDTH { self.width } else { WIDTH }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> &[L] {
        &self.columns[..self.width()]
    }

    /// All ones in this lane and those after it.
    #[inline(always)]
    pub(super) fn lanes_from(&self, lane: usize) -> L {
        L::number(lane as i32).above(self.lane_numbers).equals(L::zero())
    }

    /// Loads the boards at these positions, at most one for each lane.
    #[inline(always)]
    pub(super) fn load_fields(&mut self, fields: &[Field], positions: &[u32]) {
        for (lane, &position) in positions.iter().enumerate() {
            for (column, &word) in self.columns.iter_mut().zip(fields[position as usize].columns())
            {
                column.set(lane, word);
            }
        }
    }

    /// Loads the boards that these children leave, at most one for each lane.
    #[inline(always)]
    pub(super) fn load_children(&mut self, successors: &Successors, children: &[Child]) {
        let (mut parent, mut squares_in_parent) = (u32::MAX, 0);
        let size = successors.shapes[0].size() as u32;
        for (lane, child) in children.iter().enumerate().take(L::COUNT) {
            if child.parent != parent {
                parent = child.parent;
                let columns = successors.parents[parent as usize].columns();
                squares_in_parent = columns.iter().map(|column| column.count_ones()).sum::<u32>();
                let from_here = self.lanes_from(lane);
                for (column, &word) in self.columns.iter_mut().zip(columns) {
                    *column = column.replaced(from_here, L::splat(word));
                }
            }
            let shape = &successors.shapes[usize::from(child.shape)];
            let (pieces, squares) =
                (&mut self.pieces[usize::from(child.x)..], shape.padded_columns());
            for (piece, &squares) in pieces[..USUAL_WIDTH].iter_mut().zip(squares) {
                piece.set(lane, u64::from(squares) << child.y);
            }
            for dx in USUAL_WIDTH..shape.width() as usize {
                pieces[dx].set(lane, u64::from(squares[dx]) << child.y);
            }
            self.landing.set(lane, 2 * u64::from(child.y) + shape.height() as u64 - 1);
            self.squares.set(lane, u64::from(squares_in_parent + size));
        }
        self.settle();
    }

    /// Loads `columns` with a piece added at column `x`. The piece is already shifted to its
    /// height.
    ///
    /// `squares` is the total number of squares in both.
    #[inline(always)]
    pub(super) fn load_with_piece(
        &mut self,
        columns: &[L],
        x: usize,
        piece: [L; USUAL_WIDTH],
        squares: L,
    ) {
        for (column, &loaded) in self.columns.iter_mut().zip(columns) {
            *column = loaded;
        }
        for (column, squares) in self.columns[x..x + USUAL_WIDTH].iter_mut().zip(piece) {
            *column = *column | squares;
        }
        self.squares = squares;
        let full = self.remove_full_rows();
        self.eroded = self.rows_removed * squares_in(&piece, full);
    }

    /// Fixes the pieces and removes the full rows.
    #[inline(always)]
    fn settle(&mut self) {
        let width = self.width();
        for (column, piece) in self.columns[..width].iter_mut().zip(&self.pieces) {
            *column = *column | *piece;
        }
        let full = self.remove_full_rows();
        self.eroded = self.rows_removed * squares_in(&self.pieces[..width], full);
        self.pieces[..width].fill(L::zero());
    }

    /// Returns the removed rows as bits.
    #[inline(always)]
    fn remove_full_rows(&mut self) -> L {
        let (width, mut full) = (self.width(), !L::zero());
        for &column in &self.columns[..width] {
            full = full & column;
        }
        let mut left = full;
        while !left.is_zero() {
            let without_lowest = left & (left - L::number(1));
            let below = (left ^ without_lowest) - L::number(1);
            for column in &mut self.columns[..width] {
                *column = (*column >> 1).replaced(below, *column);
            }
            left = without_lowest >> 1;
        }
        self.rows_removed = full.count_ones();
        self.squares = self.squares - self.rows_removed * L::number(width as i32);
        full
    }
}

#[inline(always)]
fn squares_in<L: Lanes>(columns: &[L], rows: L) -> L {
    let mut squares = L::zero();
    if rows.is_zero() {
        return squares;
    }
    for &column in columns {
        squares = squares + (column & rows).tally();
    }
    squares.tallied()
}
