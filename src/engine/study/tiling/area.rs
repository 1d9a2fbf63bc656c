//! The part of a board that is tiled, and the tiles that fit in it.

use crate::{
    board::set_bits,
    piece::Shape,
    sort,
    study::tile::{Part, Tile, skipped_by},
    text::{Error, ErrorKind},
};

/// Squares of an area: column by column from the left, each from the bottom up.
pub(crate) type Gaps = u128;

pub(crate) struct Area {
    pub left: i32,
    pub columns: i32,
    pub lines: i32,
    /// The rows of the board that it has.
    rows: u64,
}

/// A tile that fits in an area.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub squares: Gaps,
    /// Its rows, as the area numbers them.
    pub lines: u64,
    pub kind: u16,
    pub tile: Tile,
}

impl Candidate {
    pub(crate) fn part(&self) -> Part {
        Part { tile: self.tile, kind: self.kind, squares: self.squares }
    }
}

impl Area {
    /// The smallest area that has the `open` squares of each column, without the rows `cleared`.
    pub(crate) fn around(open: &[u64], cleared: u64) -> Result<Self, Error> {
        let used = open.iter().fold(0, |rows, column| rows | column);
        let span = if used == 0 { 1 } else { used | skipped_by(used) };
        let left = open.iter().position(|&column| column != 0).unwrap_or(0) as i32;
        let right = open.iter().rposition(|&column| column != 0).unwrap_or(0) as i32;
        Self::new(left, right + 1 - left, span & !cleared)
    }

    pub(crate) fn new(left: i32, columns: i32, rows: u64) -> Result<Self, Error> {
        let lines = rows.count_ones() as i32;
        if columns * lines > Gaps::BITS as i32 {
            return Err(ErrorKind::OverLimit.because(format!(
                "the solver takes at most {} squares, and {lines} lines of {columns} columns are more",
                Gaps::BITS
            )));
        }
        Ok(Self { left, columns, lines, rows })
    }

    /// Rows of the board, as the area numbers them.
    pub(crate) fn lines_of(&self, rows: u64) -> u64 {
        set_bits(self.rows).zip(0..).map(|(row, line)| (rows >> row & 1) << line).sum()
    }

    /// The area's share of a board's squares.
    pub(crate) fn pack(&self, columns: &[u64]) -> Gaps {
        let own = columns[self.left as usize..][..self.columns as usize].iter().rev();
        own.fold(0, |all, &column| all << self.lines | Gaps::from(self.lines_of(column)))
    }

    /// Every square of these lines.
    pub(crate) fn across(&self, lines: u64) -> Gaps {
        (0..self.columns).map(|x| Gaps::from(lines) << (x * self.lines)).sum()
    }

    /// Each tile within `open` that skips only lines of `clearable`, kind by kind. `None` if there
    /// are more than `most`.
    pub(crate) fn candidates(
        &self,
        shapes: &[Shape],
        open: Gaps,
        clearable: u64,
        most: usize,
    ) -> Option<Vec<Candidate>> {
        let (mut found, mut partial, mut tries) = (Vec::new(), Vec::new(), 20 * most);
        let board_rows = Vec::from_iter(set_bits(self.rows));
        for (shape, kind) in shapes.iter().zip(0..) {
            for shape in sort::distinct(shape.orientations()) {
                let mut rows: [Gaps; Shape::MAX_SQUARES] = [0; _];
                for (x, y) in shape.cells().filter(|_| shape.width() <= self.columns) {
                    rows[y as usize] |= 1 << (x * self.lines);
                }
                for x in 0..=self.columns - shape.width() {
                    // The squares and the lines of the tile so far, and the line for its next row.
                    partial.extend((0..self.lines).rev().map(|line| (0, 0_u64, line)));
                    while let Some((squares, lines, line)) = partial.pop() {
                        tries = tries.checked_sub(1).filter(|_| found.len() <= most)?;
                        let y = lines.count_ones() as i32;
                        if shape.height() - y > self.lines - line {
                            continue;
                        }
                        if y > 0 && clearable >> line & 1 == 1 {
                            partial.push((squares, lines, line + 1));
                        }
                        let row = rows[y as usize] << (x * self.lines + line);
                        let (squares, lines) = (squares | row, lines | 1 << line);
                        if row & !open == 0 && y + 1 < shape.height() {
                            partial.push((squares, lines, line + 1));
                        } else if row & !open == 0 {
                            let rows =
                                set_bits(lines).map(|line| 1_u64 << board_rows[line as usize]);
                            let tile = Tile::new(shape, self.left + x, rows.sum());
                            found.push(Candidate { squares, lines, kind, tile });
                        }
                    }
                }
            }
        }
        Some(found)
    }
}
