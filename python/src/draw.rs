//! A game as text, pixels or SVG, in the colours of the dark theme.

use std::{fmt::Write as _, sync::LazyLock};

use numpy::{PyArray1, PyArray3, PyArrayMethods as _};
use polyfall::{Game, Mode, Position, Shape};
use pyo3::prelude::*;

/// The side of a square in pixels, including a gap of one pixel.
const SIDE: usize = 12;

#[derive(serde::Deserialize)]
struct Theme {
    panel: String,
    board: String,
    line: String,
    garbage: String,
    pieces: Vec<String>,
}

static THEME: LazyLock<Theme> = LazyLock::new(|| {
    ron::from_str(include_str!("../../config/themes/dark.ron")).expect("the theme is tested")
});

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Outside,
    Empty,
    Ghost,
    /// A fixed square with its colour, or `None` for garbage.
    Fixed(Option<usize>),
    Loose(usize),
}

impl Cell {
    fn colour(self) -> &'static str {
        match self {
            Self::Outside => &THEME.panel,
            Self::Empty => &THEME.board,
            Self::Ghost => &THEME.line,
            Self::Fixed(None) => &THEME.garbage,
            Self::Fixed(Some(colour)) | Self::Loose(colour) => &THEME.pieces[colour],
        }
    }

    fn mark(self) -> char {
        match self {
            Self::Outside => ' ',
            Self::Empty | Self::Ghost => '.',
            Self::Fixed(_) => '#',
            Self::Loose(_) => '@',
        }
    }
}

/// The most columns or rows that a piece of the mode spans.
pub fn longest_side(mode: &Mode) -> i32 {
    mode.shapes().map(|shape| shape.width().max(shape.height())).max().unwrap_or(0)
}

/// The hold, the board and the coming pieces, side by side. Its size depends on the mode alone.
pub struct Picture {
    cells: Vec<Cell>,
    width: usize,
}

impl Picture {
    pub fn of_game(game: &Game) -> Self {
        let ghost = game.ghost().map(|ghost| (ghost, Cell::Ghost));
        let piece = game.piece().map(|piece| (piece, Cell::Loose(piece.shape().colour())));
        Self::new(game.mode(), &game.position(), game.previews(), ghost.into_iter().chain(piece))
    }

    /// The current piece is drawn as the first of the queue.
    pub fn of_position(mode: &Mode, position: &Position) -> Self {
        Self::new(mode, position, position.current().into_iter().chain(position.queue()), [])
    }

    fn new(
        mode: &Mode,
        position: &Position,
        queue: impl Iterator<Item = Shape>,
        on_board: impl IntoIterator<Item = (polyfall::Placement, Cell)>,
    ) -> Self {
        let (board, side) = (position.board(), longest_side(mode));
        let left = if mode.allows(polyfall::Command::Hold) { side + 2 } else { 1 };
        let (right, top) = (left + board.width() + 1, board.hidden_rows().clamp(1, side));
        let (width, height) = ((right + side + 1) as usize, (top + board.height() + 1) as usize);
        let mut cells = vec![Cell::Outside; width * height];
        let mut put = |column: i32, row: i32, cell| {
            if (0..width as i32).contains(&column) && (0..height as i32).contains(&(top + row)) {
                cells[(top + row) as usize * width + column as usize] = cell;
            }
        };
        for (column, row) in
            (0..board.width()).flat_map(|x| (-top..board.height()).map(move |y| (x, y)))
        {
            match board.square(column, row) {
                Some(square) => put(left + column, row, Cell::Fixed(square.colour())),
                None if row >= 0 => put(left + column, row, Cell::Empty),
                None => {}
            }
        }
        for (placement, cell) in on_board {
            placement.squares().for_each(|(column, row)| put(left + column, row, cell));
        }
        let queue = queue.scan(0, |row, shape| {
            let at = std::mem::replace(row, *row + shape.height() + 1);
            (at + shape.height() <= board.height()).then_some((shape, right, at))
        });
        for (shape, x, y) in position.held().map(|held| (held, 1, 0)).into_iter().chain(queue) {
            let cell = Cell::Loose(shape.colour());
            shape.squares().for_each(|(column, row)| put(x + column, y + row, cell));
        }
        Self { cells, width }
    }

    fn size(&self) -> (usize, usize) {
        (self.width * SIDE, self.cells.len() / self.width * SIDE)
    }

    /// Each cell that is drawn, with its top left pixel.
    fn squares(&self) -> impl Iterator<Item = (usize, usize, Cell)> {
        let cells = self.cells.iter().enumerate().filter(|(_, cell)| **cell != Cell::Outside);
        cells.map(|(at, &cell)| (at % self.width * SIDE, at / self.width * SIDE, cell))
    }

    pub fn text(&self) -> String {
        let line = |row: &[Cell]| String::from_iter(row.iter().map(|cell| cell.mark()));
        let lines = self.cells.chunks(self.width).map(|row| line(row).trim_end().to_owned());
        Vec::from_iter(lines).join("\n")
    }

    pub fn pixels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let rgb = |cell: Cell| {
            let [_, rgb @ ..] =
                u32::from_str_radix(&cell.colour()[1..], 16).unwrap_or(0).to_be_bytes();
            rgb
        };
        let (width, height) = self.size();
        let mut pixels = vec![rgb(Cell::Outside); width * height];
        for (x, top, colour) in self.squares().map(|(x, y, cell)| (x, y, rgb(cell))) {
            (top..top + SIDE - 1).for_each(|y| pixels[y * width + x..][..SIDE - 1].fill(colour));
        }
        PyArray1::from_vec(py, pixels.into_flattened()).reshape([height, width, 3])
    }

    pub fn svg(&self) -> String {
        let ((width, height), side) = (self.size(), SIDE - 1);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><rect width="{width}" height="{height}" rx="6" fill="{}"/>"#,
            Cell::Outside.colour()
        );
        for (x, y, cell) in self.squares() {
            let fill = cell.colour();
            _ = write!(
                svg,
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>"#
            );
        }
        svg + "</svg>"
    }
}
