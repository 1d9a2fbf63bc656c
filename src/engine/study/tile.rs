//! A piece's place in a picture that keeps its cleared rows.

use crate::{
    board::{Field, Placement, low_bits, set_bits},
    piece::Shape,
};

/// A piece whose rows may lie apart, because those between are cleared before it locks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tile {
    pub shape: Shape,
    pub x: i8,
    /// A bit for each of its rows.
    pub rows: u64,
    /// Whether all the tiles before it in its list must be placed first.
    pub waits: bool,
    /// Whether it must be placed with a spin.
    pub spins: bool,
}

/// A tile as one of a set to build.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub tile: Tile,
    pub kind: u16,
    /// Bits that stand for its squares, and that no tile beside it has.
    pub squares: u128,
}

impl Tile {
    /// The most tiles in a solution, which has a bit for each.
    pub(crate) const MOST: usize = 64;

    pub(crate) fn new(shape: Shape, x: i32, rows: u64) -> Self {
        Self { shape, x: x as i8, rows, waits: false, spins: false }
    }

    /// The tile of a placement on a board that has lost the rows `cleared`. `None` if it is too high
    /// for a word.
    pub(crate) fn of(placement: &Placement, cleared: u64) -> Option<Self> {
        let rows = set_bits(!cleared & low_bits(63)).skip(placement.y as usize);
        let height = placement.shape.height();
        let rows: u64 = rows.take(height as usize).map(|row| 1 << row).sum();
        (rows.count_ones() == height as u32)
            .then(|| Self::new(placement.shape, placement.column(), rows))
    }

    /// Its squares as `(x, y)`, with y up.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        let row = |y: i32| set_bits(self.rows).nth(y as usize).unwrap_or(0);
        self.shape.cells().map(move |(x, y)| (i32::from(self.x) + x, row(y)))
    }

    pub(crate) fn fill(&self, field: &mut Field) {
        match self.skipped() {
            0 => field.fill(&self.shape, self.x.into(), self.rows.trailing_zeros() as i32),
            _ => self.cells().for_each(|(x, y)| field.columns_mut()[x as usize] |= 1 << y),
        }
    }

    /// The rows that must be cleared before it locks.
    pub(crate) fn skipped(&self) -> u64 {
        skipped_by(self.rows)
    }

    /// Where it goes once the rows `cleared` are gone. `None` while another row still splits it.
    pub(crate) fn placement(&self, cleared: u64, visible: i32) -> Option<Placement> {
        let lowest = self.rows.trailing_zeros() as i32;
        let y = lowest - (cleared & low_bits(lowest)).count_ones() as i32;
        let (shape, x, visible) = (self.shape, self.x, visible as u8);
        (self.skipped() & !cleared == 0).then_some(Placement {
            shape,
            x,
            y: y as i8,
            visible,
            spin: None,
        })
    }

    pub(crate) fn mirrored(&self, width: i32) -> Self {
        let x = (width - self.shape.width()) as i8 - self.x;
        Self { shape: self.shape.mirrored(), x, ..*self }
    }
}

/// The tiles of pieces that are played one after another, as far as they fit in a word.
pub(crate) fn tiles_of(start: &Field, placements: &[Placement]) -> Vec<Tile> {
    let mut whole = *start;
    let tile = |at| Tile::of(at, whole.full_rows()).inspect(|tile| tile.fill(&mut whole));
    placements.iter().take(Tile::MOST).map_while(tile).collect()
}

/// The rows that lie between these.
pub(crate) fn skipped_by(rows: u64) -> u64 {
    u64::MAX >> rows.leading_zeros() & u64::MAX << rows.trailing_zeros() & !rows
}
