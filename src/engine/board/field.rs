use crate::piece::Shape;

pub(crate) const WIDEST: usize = 32;

/// Which squares are filled: a word for each column, with bit 0 on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    columns: [u64; WIDEST],
    width: u8,
    /// Hidden rows included.
    height: u8,
}

/// The lowest `count` bits, for a count below 64.
pub(crate) fn low_bits(count: i32) -> u64 {
    (1 << count) - 1
}

/// The positions of the set bits, lowest first.
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl Field {
    pub(crate) fn new(width: i32, height: i32) -> Self {
        Self { columns: [0; WIDEST], width: width as u8, height: height as u8 }
    }

    pub(crate) fn width(&self) -> i32 {
        self.width.into()
    }

    pub(crate) fn height(&self) -> i32 {
        self.height.into()
    }

    pub(crate) fn columns(&self) -> &[u64] {
        &self.columns[..usize::from(self.width)]
    }

    pub(crate) fn columns_mut(&mut self) -> &mut [u64] {
        &mut self.columns[..usize::from(self.width)]
    }

    /// The number of rows up to the highest filled square.
    pub(crate) fn stack_height(&self) -> i32 {
        64 - self.columns().iter().fold(0, |all, column| all | column).leading_zeros() as i32
    }

    /// Whether the square is filled, wall or floor.
    pub(crate) fn is_solid(&self, x: i32, y: i32) -> bool {
        x < 0
            || x >= self.width()
            || y < 0
            || (y < self.height() && self.columns[x as usize] >> y & 1 == 1)
    }

    /// Whether `shape`, with its bottom left corner at `(x, y)`, is inside and overlaps nothing.
    pub(crate) fn fits(&self, shape: &Shape, x: i32, y: i32) -> bool {
        let inside = x >= 0
            && y >= 0
            && x + shape.width() <= self.width()
            && y + shape.height() <= self.height();
        inside
            && shape
                .columns()
                .iter()
                .zip(&self.columns[x as usize..])
                .all(|(&squares, filled)| u64::from(squares) << y & filled == 0)
    }

    /// Where a shape that fits at `(x, y)` comes to rest if it falls.
    pub(crate) fn landing(&self, shape: &Shape, x: i32, y: i32) -> i32 {
        let blocked =
            shape.cells().fold(0, |all, (dx, dy)| all | self.columns[(x + dx) as usize] >> dy);
        64 - (blocked & low_bits(y)).leading_zeros() as i32
    }

    /// Whether `shape` fits at `(x, y)`, and lies on the floor or on a filled square.
    pub(crate) fn rests(&self, shape: &Shape, x: i32, y: i32) -> bool {
        self.fits(shape, x, y) && !self.fits(shape, x, y - 1)
    }

    pub(crate) fn fill(&mut self, shape: &Shape, x: i32, y: i32) {
        for (&squares, column) in shape.columns().iter().zip(&mut self.columns[x as usize..]) {
            *column |= u64::from(squares) << y;
        }
    }

    /// Fills a shape in and removes the full rows. Returns how many.
    #[inline]
    pub(crate) fn place(&mut self, shape: &Shape, x: i32, y: i32) -> u32 {
        self.fill(shape, x, y);
        let full = self.full_rows();
        self.remove_rows(full);
        full.count_ones()
    }

    pub(crate) fn full_rows(&self) -> u64 {
        self.columns().iter().fold(u64::MAX, |full, column| full & column)
    }

    pub(crate) fn remove_rows(&mut self, rows: u64) {
        for (removed, y) in set_bits(rows).enumerate() {
            let below = low_bits(y - removed as i32);
            for column in self.columns_mut() {
                *column = *column & below | *column >> 1 & !below;
            }
        }
    }

    /// Lifts everything and adds `row`, a bit for each column, on the floor.
    ///
    /// Returns false if that pushed squares out of the top.
    pub(crate) fn raise(&mut self, row: u32) -> bool {
        let (inside, room) = (low_bits(self.height()), self.stack_height() < self.height());
        for (x, column) in self.columns_mut().iter_mut().enumerate() {
            *column = (*column << 1 | u64::from(row >> x & 1)) & inside;
        }
        room
    }

    /// Row `y` as a bit for each column.
    pub(crate) fn row(&self, y: i32) -> u32 {
        self.columns().iter().rev().fold(0, |row, column| row << 1 | (column >> y & 1) as u32)
    }
}
