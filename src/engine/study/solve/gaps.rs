//! The squares that a perfect clear has yet to fill, as the bits of one word.

use crate::{
    board::{Board, Field, low_bits},
    piece::Shape,
    study::{
        Pattern,
        hold::Hold,
        tiling::{Area, Gaps},
    },
    text::{Error, ron_file::check_range},
};

/// Maps the bits of [`Gaps`] to the squares of a board.
pub(crate) struct Frame {
    empty: Field,
    pub lines: i32,
    /// The bottom bit of every column.
    floor: Gaps,
    pub start: Gaps,
    pub area: Area,
}

impl Frame {
    pub(crate) fn new(board: &Board, lines: u32) -> Result<Self, Error> {
        check_range("lines", lines, 1..=board.height() as u32 - 1)?;
        let (lines, stack) = (lines as i32, board.stack_height());
        if stack > lines {
            return Err(Error::new(format!("the stack has {stack} rows, so {lines} are too few")));
        }
        let mut board = board.clone();
        let lines = lines - board.remove_full_rows().count_ones() as i32;
        if lines == 0 {
            return Err(Error::new("those lines are full already"));
        }
        let gaps = Vec::from_iter(board.columns().iter().map(|column| !column & low_bits(lines)));
        let area = Area::around(&gaps, 0)?;
        Ok(Self {
            empty: Field::new(board.width(), board.field().height()),
            lines,
            floor: area.across(1),
            start: area.pack(&gaps),
            area,
        })
    }

    /// Fails if no queue has enough pieces to fill it. `shapes` has the pattern's and the held one.
    pub(crate) fn check_supply(
        &self,
        lines: u32,
        pattern: &Pattern,
        hold: Hold,
        shapes: &[Shape],
    ) -> Result<(), Error> {
        let squares =
            pattern.most_squares() + shapes.get(usize::from(hold.held)).map_or(0, Shape::size);
        let lacking = (self.start.count_ones() as usize).saturating_sub(squares);
        let needed = hold.most_pieces(pattern)
            + lacking.div_ceil(shapes.iter().map(Shape::size).max().unwrap_or(1));
        hold.check_supply(
            pattern,
            &format!("clearing {lines} line{}", if lines == 1 { "" } else { "s" }),
            needed,
        )
    }

    /// The board that has these gaps in its lowest `lines`.
    pub(crate) fn field(&self, mut gaps: Gaps, lines: i32) -> Field {
        let mut field = self.empty;
        field.columns_mut().fill(low_bits(lines));
        for column in
            &mut field.columns_mut()[self.area.left as usize..][..self.area.columns as usize]
        {
            *column &= !(gaps as u64);
            gaps >>= self.lines;
        }
        field
    }

    /// A shape's squares, with its bottom left corner at a place on the board where it fits.
    pub(crate) fn squares(&self, shape: &Shape, x: i32, y: i32) -> Gaps {
        let columns = shape.columns().iter().rev();
        columns.fold(0, |all: Gaps, &column| all << self.lines | Gaps::from(column))
            << ((x - self.area.left) * self.lines + y)
    }

    /// Removes the rows that have no gap. Returns the gaps and the lines that are left.
    pub(crate) fn settled(&self, mut gaps: Gaps, mut lines: i32) -> (Gaps, i32) {
        for y in (0..lines).rev() {
            if gaps & self.floor << y == 0 {
                let below = self.floor * Gaps::from(low_bits(y));
                (gaps, lines) = (gaps & below | (gaps & !below) >> 1, lines - 1);
            }
        }
        (gaps, lines)
    }

    /// Whether each region between two full columns has a multiple of `unit` gaps. Clears never
    /// join regions.
    pub(crate) fn parts_divide_by(&self, mut gaps: Gaps, unit: u32) -> bool {
        let (column, mut count) = (low_bits(self.lines), 0);
        while gaps != 0 {
            let here = gaps as u64 & column;
            (gaps, count) = (gaps >> self.lines, count + here.count_ones());
            if here & gaps as u64 == 0 && count % unit != 0 {
                return false;
            }
        }
        true
    }

    /// How ragged the stack is. The smoothest boards are tried first.
    pub(crate) fn roughness(&self, gaps: Gaps, lines: i32) -> u32 {
        let below_top = self.floor * Gaps::from(low_bits((lines - 1).max(0)));
        let covered = (gaps & below_top & !(gaps >> 1)).count_ones();
        let walls = (gaps & !(gaps >> self.lines)).count_ones();
        2 * covered + walls
    }
}
