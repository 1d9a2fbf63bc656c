/// A piece in one orientation: 1 to 10 squares joined by their sides.
///
/// It is read from and displayed in the 0/1 encoding, a square grid written row by row.
///
/// ```
/// let tee: polyfall::Shape = "1110010000000000".parse()?;
/// assert_eq!((tee.size(), tee.width(), tee.height()), (4, 3, 2));
/// assert_eq!(tee.turned().to_string(), "0100110001000000");
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
// Unaligned, it is copied in parts that overlap, and reading such a copy stalls the processor.
#[repr(align(8))]
pub struct Shape {
    /// Bit 0 of a column is the shape's bottom row.
    columns: [u16; Self::MAX_SQUARES],
    width: u8,
    height: u8,
}

// Hashing `digest` instead slows the steps of the Python environments by a tenth or more.
impl std::hash::Hash for Shape {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        let [a, b, c, d, e, f, g, h, ..] = self.columns.map(u64::from);
        let (first, second) = (a | b << 16 | c << 32 | d << 48, e | f << 16 | g << 32 | h << 48);
        state.write_u64(first ^ second.rotate_left(10));
    }
}

/// The seven pieces of four squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Tetromino {
    /// Four in a line.
    I,
    /// A square.
    O,
    /// Three in a line, with one above the middle.
    T,
    /// Two pairs, with the upper one to the right.
    S,
    /// Two pairs, with the upper one to the left.
    Z,
    /// Three in a line, with one above the left end.
    J,
    /// Three in a line, with one above the right end.
    L,
}

impl Tetromino {
    /// All seven, in the order of their colours.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Its upper-case letter.
    pub fn letter(self) -> char {
        char::from(b"IOTSZJL"[self as usize])
    }

    /// The tetromino with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }

    /// The piece flat side down.
    pub fn shape(self) -> Shape {
        let ([a, b, c, d], width, height) = match self {
            Self::I => ([1, 1, 1, 1], 4, 1),
            Self::O => ([3, 3, 0, 0], 2, 2),
            Self::T => ([1, 3, 1, 0], 3, 2),
            Self::S => ([1, 3, 2, 0], 3, 2),
            Self::Z => ([2, 3, 1, 0], 3, 2),
            Self::J => ([3, 1, 1, 0], 3, 2),
            Self::L => ([1, 1, 3, 0], 3, 2),
        };
        Shape { columns: [a, b, c, d, 0, 0, 0, 0, 0, 0], width, height }
    }
}

impl Shape {
    /// The most squares that a piece may have.
    pub const MAX_SQUARES: usize = 10;

    /// How many colours pieces come in.
    pub const COLOURS: usize = 7;

    /// Builds a shape from `(x, y)` pairs with y up. They must be 1 to 10 joined squares.
    pub(crate) fn from_cells(cells: impl Iterator<Item = (i32, i32)> + Clone) -> Self {
        let (left, bottom) = cells
            .clone()
            .fold((i32::MAX, i32::MAX), |(left, bottom), (x, y)| (left.min(x), bottom.min(y)));
        let mut shape = Self { columns: [0; Self::MAX_SQUARES], width: 0, height: 0 };
        for (x, y) in cells.map(|(x, y)| ((x - left) as u8, (y - bottom) as u8)) {
            shape.columns[usize::from(x)] |= 1 << y;
            shape.width = shape.width.max(x + 1);
            shape.height = shape.height.max(y + 1);
        }
        shape
    }

    /// The number of squares.
    pub fn size(&self) -> usize {
        self.columns().iter().map(|column| column.count_ones() as usize).sum()
    }

    /// The number of columns that it spans.
    pub fn width(&self) -> i32 {
        self.width.into()
    }

    /// The number of rows that it spans.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// Its squares as `(column, row)`, counted from its top left corner.
    pub fn squares(&self) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
        let top = self.height() - 1;
        self.cells().map(move |(x, y)| (x, top - y))
    }

    /// The shape a quarter turn clockwise.
    #[doc(alias = "rotated")]
    #[must_use]
    pub fn turned(&self) -> Self {
        let mut turned =
            Self { columns: [0; Self::MAX_SQUARES], width: self.height, height: self.width };
        for (x, y) in self.cells() {
            turned.columns[y as usize] |= 1 << (self.width() - 1 - x);
        }
        turned
    }

    /// The shape mirrored left to right.
    pub(crate) fn mirrored(&self) -> Self {
        Self::from_cells(self.cells().map(|(x, y)| (-x, y)))
    }

    /// Its letter of `IOTSZJL`, if it is a tetromino in any orientation.
    pub fn letter(&self) -> Option<char> {
        self.flat().as_tetromino().map(Tetromino::letter)
    }

    /// Its palette index, from 0 to 6, which is the same in every orientation. The tetrominoes are
    /// in the order I, O, T, S, Z, J, L.
    pub fn colour(&self) -> usize {
        let flat = self.flat();
        flat.as_tetromino().map(|kind| kind as usize).unwrap_or_else(|| {
            let mix =
                |hash: u32, &column: &u16| (hash ^ u32::from(column)).wrapping_mul(0x0100_0193);
            (flat.columns().iter().fold(0x811c_9dc5, mix) >> 8) as usize % Self::COLOURS
        })
    }

    /// Its squares as `(x, y)` from its bottom left corner, with y up.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
        let (mut columns, width, mut x) = (self.columns, usize::from(self.width), 0);
        std::iter::from_fn(move || {
            // The squares are joined, so no column within the width starts out empty.
            x += usize::from(x < width && columns[x] == 0);
            (x < width).then(|| {
                let y = columns[x].trailing_zeros();
                columns[x] &= columns[x] - 1;
                (x as i32, y as i32)
            })
        })
    }

    /// Its squares as a word for each column, from the left, with bit 0 in its bottom row.
    #[inline]
    pub fn columns(&self) -> &[u16] {
        &self.columns[..usize::from(self.width)]
    }

    /// The columns, followed by empty ones.
    pub(crate) fn padded_columns(&self) -> &[u16; Self::MAX_SQUARES] {
        &self.columns
    }

    /// The shape, then one, two and three quarter turns clockwise.
    pub fn orientations(&self) -> [Self; 4] {
        let right = self.turned();
        let half = right.turned();
        [*self, right, half, half.turned()]
    }

    /// The orientation that lies lowest, which for a tetromino is flat side down.
    pub fn flat(&self) -> Self {
        let lowness = |shape: &Self| (shape.cells().map(|(_, y)| y).sum::<i32>(), *shape);
        let lying = self.orientations().into_iter().filter(|shape| shape.height <= shape.width);
        lying.min_by_key(lowness).unwrap_or(*self)
    }

    /// A hash that is faster to compare than the shape. Only large shapes can collide.
    pub(crate) fn digest(&self) -> u64 {
        self.columns.iter().fold(0, |digest, &column| digest.rotate_left(7) ^ u64::from(column))
    }

    /// Which tetromino this is, if it is one and lies flat side down.
    pub fn as_tetromino(&self) -> Option<Tetromino> {
        Tetromino::ALL.into_iter().find(|kind| kind.shape() == *self)
    }
}
