//! Pieces drawn ahead of time, since a step would spend most of its time on drawing them.

use std::borrow::Cow;

use polyfall::{Mode, Shape};
use rustc_hash::FxHashMap;

/// One orientation of a piece.
#[derive(Clone)]
pub struct Sprite {
    /// The piece at the top left of a square grid, or an empty grid if it is too large for that.
    pub grid: Box<[i8]>,
    /// Each square's distance from the top left corner, in the rows of a board.
    pub offsets: Box<[isize]>,
}

pub struct Sprites {
    known: FxHashMap<Shape, Sprite>,
    side: usize,
    board_width: usize,
}

impl Sprites {
    /// A mode with more pieces would spend more on drawing them all than it saves.
    const MOST_PIECES: usize = 2000;

    /// `side` is that of a grid.
    pub fn new(mode: &Mode, side: usize) -> Self {
        let mut sprites =
            Self { known: FxHashMap::default(), side, board_width: mode.width() as usize };
        for dealt in mode.shapes().take(Self::MOST_PIECES) {
            for shape in mode.turnings(dealt) {
                sprites.known.insert(shape, sprites.draw(shape));
            }
        }
        sprites
    }

    #[inline]
    pub fn of(&self, shape: Shape) -> Cow<'_, Sprite> {
        self.known.get(&shape).map_or_else(|| Cow::Owned(self.draw(shape)), Cow::Borrowed)
    }

    #[cold]
    fn draw(&self, shape: Shape) -> Sprite {
        let squares = shape.squares().map(|(x, y)| (x as usize, y as usize));
        let mut grid = vec![0; self.side * self.side];
        // A position may bring a piece that is larger than any of the mode's.
        if shape.width().max(shape.height()) as usize <= self.side {
            squares.clone().for_each(|(x, y)| grid[y * self.side + x] = 1);
        }
        let offsets = squares.map(|(x, y)| (y * self.board_width + x) as isize).collect();
        Sprite { grid: grid.into(), offsets }
    }
}
