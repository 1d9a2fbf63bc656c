use super::Board;
use crate::piece::Shape;

/// A shape at a position on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(crate) shape: Shape,
    /// The shape's bottom left corner, with y up from the floor.
    pub(crate) x: i8,
    pub(crate) y: i8,
    /// The board's visible height, which turns y into a row.
    pub(crate) visible: u8,
    pub(crate) spin: Option<Spin>,
}

/// A spin: a T rotated into a place with three of its four corners blocked. Some modes also count
/// any piece rotated into a place that it cannot move from.
#[doc(alias = "T-spin")]
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Spin {
    /// One of the corners that it points to is open.
    Mini,
    /// Both corners that it points to are blocked, or the turn took its last kick.
    Full,
}

impl Placement {
    /// `shape` with the top left corner of its bounds at `column` and `row`, if it fits there.
    pub fn new(board: &Board, shape: Shape, column: i32, row: i32) -> Option<Self> {
        let y = i8::try_from((board.height() - shape.height()).checked_sub(row)?).ok()?;
        let x = i8::try_from(column).ok()?;
        let placement = Self { shape, x, y, visible: board.visible, spin: None };
        board.field().fits(&shape, x.into(), y.into()).then_some(placement)
    }

    /// `shape` dropped straight from the top with its left edge in `column`, if it fits up there.
    pub fn dropped(board: &Board, shape: Shape, column: i32) -> Option<Self> {
        let top = Self::new(board, shape, column, -board.hidden_rows())?;
        Some(Self { y: board.field().landing(&shape, column, top.y.into()) as i8, ..top })
    }

    /// A placement on a board of `mode`, with its lowest row `bottom` rows above the floor.
    /// It is not checked; see [`Board::fits`].
    pub fn from_floor(
        mode: &crate::Mode,
        shape: Shape,
        column: i8,
        bottom: i8,
        spin: Option<Spin>,
    ) -> Self {
        Self { shape, x: column, y: bottom, visible: mode.height() as u8, spin }
    }

    /// Requires the placement to be reached by a rotation that scores at least this spin.
    #[must_use]
    pub fn with_spin(self, spin: Spin) -> Self {
        Self { spin: Some(spin), ..self }
    }

    /// The shape, in the orientation that it has here.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The leftmost column that it covers.
    #[inline]
    pub fn column(&self) -> i32 {
        self.x.into()
    }

    /// The top row that it covers.
    pub fn row(&self) -> i32 {
        i32::from(self.visible) - i32::from(self.y) - self.shape.height()
    }

    /// The number of rows between the floor and its lowest square.
    pub fn bottom(&self) -> i32 {
        self.y.into()
    }

    /// The squares that it covers, as `(column, row)`.
    pub fn squares(&self) -> impl Iterator<Item = (i32, i32)> + Clone + use<> {
        let (left, bottom) = (i32::from(self.x), i32::from(self.visible) - 1 - i32::from(self.y));
        self.shape.cells().map(move |(x, y)| (left + x, bottom - y))
    }

    /// Whether both are on the same squares, whatever their spins.
    pub fn covers_same(&self, other: &Self) -> bool {
        (self.shape, self.x, self.y) == (other.shape, other.x, other.y)
    }

    /// The spin that locking here scores, in a mode that has them.
    pub fn spin(&self) -> Option<Spin> {
        self.spin
    }
}
