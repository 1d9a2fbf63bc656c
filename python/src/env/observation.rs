//! What agents see, written straight into the arrays that Python gets.

use polyfall::{
    Board, Game, Mode, Shape,
    bot::{Features, View},
};
use pyo3::prelude::*;

use super::{
    actions::{Actions, Legal},
    batch::Rows,
    sprites::Sprites,
};
use crate::{
    draw::longest_side,
    error::{Error, index_among},
    features,
};

/// The parts of an observation: first the byte arrays, then the float arrays.
pub const PARTS: [&str; 8] =
    ["board", "pieces", "heights", "rivals", "action_mask", "status", "features", "afterstates"];
const BOARD: usize = 0;
const PIECES: usize = 1;
const HEIGHTS: usize = 2;
const RIVALS: usize = 3;
pub const MASK: usize = 4;
pub const STATUS: usize = 5;
const FEATURES: usize = 6;
const AFTERSTATES: usize = 7;

/// The number of features that describe a placement and not a board. They come first.
const OF_PLACEMENT: usize = 3;

pub struct Layout {
    /// The parts that make an observation.
    pub wanted: Vec<usize>,
    pub shapes: [Vec<usize>; PARTS.len()],
    /// How many numbers each has, or 0 if it is not written.
    pub sizes: [usize; PARTS.len()],
    width: usize,
    /// The hidden rows that are shown, since pieces may spawn there.
    above: i32,
    side: usize,
    sprites: Sprites,
    features: Vec<usize>,
}

impl Layout {
    pub fn new(
        mode: &Mode,
        actions: &Actions,
        players: usize,
        parts: &[String],
        features: Option<Vec<String>>,
    ) -> PyResult<Self> {
        let (features, side) = (features::places(features)?, longest_side(mode));
        let (width, above) = (mode.width() as usize, mode.hidden_rows().min(side));
        let (rows, side) = ((mode.height() + above) as usize, side as usize);
        let placements = if actions.are_keys() { 0 } else { actions.count() };
        let shapes = [
            vec![rows, width],
            vec![2 + mode.previews(), side, side],
            vec![width],
            vec![players - 1, rows, width],
            vec![placements],
            vec![5],
            vec![features.len()],
            vec![placements, features.len()],
        ];
        let full = shapes.each_ref().map(|shape| shape.iter().product::<usize>());
        let place = |name: &String| match index_among("observation", name, PARTS.into_iter())? {
            part if full[part] > 0 => Ok(part),
            RIVALS => Err(Error::new_err("there are no rivals to observe without an opponent")),
            FEATURES | AFTERSTATES if features.is_empty() => {
                Err(Error::new_err("there are no features to observe in an empty list"))
            }
            _ => Err(Error::new_err(format!("only an environment of placements has {name:?}"))),
        };
        let wanted = parts.iter().map(place).collect::<PyResult<Vec<_>>>()?;
        if wanted.is_empty() {
            return Err(Error::new_err("an observation needs at least one part"));
        }
        let is_written = |part| part == MASK || wanted.contains(&part);
        let sizes = std::array::from_fn(|part| if is_written(part) { full[part] } else { 0 });
        Ok(Self {
            wanted,
            shapes,
            sizes,
            width,
            above,
            side,
            sprites: Sprites::new(mode, side),
            features,
        })
    }

    pub fn has_mask(&self) -> bool {
        self.sizes[MASK] > 0
    }

    /// Marks the fixed squares in zeroed rows, top first.
    fn draw_board(&self, board: &Board, squares: &mut [i8]) {
        unpack(board.columns(), board.stack_height() as usize, squares, self.width);
    }

    #[inline]
    fn draw_falling_piece(&self, game: &Game, squares: &mut [i8]) {
        let Some(piece) = game.piece() else { return };
        let corner =
            (piece.row() + self.above) as isize * self.width as isize + piece.column() as isize;
        for offset in &self.sprites.of(piece.shape()).offsets {
            // A square above the rows that are shown has a negative index.
            if let Some(square) = squares.get_mut((corner + offset) as usize) {
                *square = 2;
            }
        }
    }

    /// The current piece, the held one and the previews, each at the top left of its own grid.
    fn draw_pieces(&self, game: &Game, grids: &mut [i8]) {
        let mut grids = grids.chunks_exact_mut(self.side * self.side);
        let mut draw = |piece: Option<Shape>| match (piece, grids.next()) {
            (Some(piece), Some(grid)) => grid.copy_from_slice(&self.sprites.of(piece).grid),
            (None, Some(grid)) => grid.fill(0),
            (_, None) => {}
        };
        draw(game.surrogate().map(|surrogate| surrogate.dealt()));
        draw(game.held());
        game.previews().for_each(|piece| draw(Some(piece)));
        grids.for_each(|grid| grid.fill(0));
    }
}

/// Expands the lowest `height` bits of each column into bytes at the bottom of `rows`, eight at a
/// time.
#[inline]
fn unpack(columns: &[u64], height: usize, rows: &mut [i8], width: usize) {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (height, mut packed) = (height.min(rows.len() / width), [0; 4]);
    let (packed, mut at) = (&mut packed[..columns.len().div_ceil(8)], rows.len() - height * width);
    for y in (0..height).rev() {
        if y % 8 == 7 || y + 1 == height {
            let add = |bytes: u64, bits: &u64| bytes << 8 | bits >> (y & !7) & 0xff;
            packed
                .iter_mut()
                .zip(columns.chunks(8))
                .for_each(|(to, eight)| *to = eight.iter().rev().fold(0, add));
        }
        for (bytes, left) in packed.iter().zip((at..).step_by(8)) {
            let row = (bytes >> (y % 8) & ONES).to_le_bytes().map(u8::cast_signed);
            // The zeros past the last column spill into rows that are written later.
            match rows[left..].first_chunk_mut() {
                Some(to) => *to = row,
                None => rows[left..].iter_mut().zip(row).for_each(|(to, square)| *to = square),
            }
        }
        at += width;
    }
}

/// The parts of an observation that stay the same while a piece falls.
#[derive(Default)]
pub struct ObservationCache {
    /// The cache key. For the board it is the pieces locked and the timed rows. Then come the pieces
    /// spawned, whether one falls, and whether it can be held.
    of: Option<((u64, u32), u64, bool, bool)>,
    board_and_pieces: Vec<i8>,
    features: Vec<f32>,
    streak: [f32; 2],
}

impl ObservationCache {
    pub fn forget(&mut self) {
        self.of = None;
    }

    pub fn memory(&self) -> &[i8] {
        &self.board_and_pieces
    }

    #[inline]
    fn update(&mut self, layout: &Layout, game: &Game) {
        let (figures, is_falling) = (game.statistics(), game.surrogate().is_some());
        let board = (figures.locked, game.timed_rows());
        let now = Some((board, figures.pieces, is_falling, game.can_hold()));
        if self.of != now {
            let is_same_board =
                std::mem::replace(&mut self.of, now).is_some_and(|of| of.0 == board);
            // An endless game wipes its board when a piece from the hold has no room.
            self.redraw(layout, game, !is_same_board || game.board().stack_height() == 0);
        }
    }

    fn redraw(&mut self, layout: &Layout, game: &Game, has_new_board: bool) {
        let view = View::of(game);
        self.board_and_pieces.resize(layout.sizes[BOARD] + layout.sizes[PIECES], 0);
        let (board, pieces) = self.board_and_pieces.split_at_mut(layout.sizes[BOARD]);
        if has_new_board {
            board.fill(0);
            layout.draw_board(game.board(), board);
        }
        layout.draw_pieces(game, pieces);
        let (combo, back_to_back) = match view {
            Some(view) => (view.combo(), view.back_to_back()),
            None => {
                let position = game.position();
                (position.combo(), position.back_to_back())
            }
        };
        self.streak = [combo as f32, back_to_back.into()];
        if has_new_board && layout.sizes[FEATURES] > 0 {
            let measured = Features::of(game.board());
            let all = [0.0; OF_PLACEMENT].into_iter().chain(measured.iter().map(|(_, x)| x as f32));
            self.features.resize(layout.sizes[FEATURES], 0.0);
            features::pick(&Vec::from_iter(all), &layout.features, &mut self.features);
        }
    }

    pub fn write(
        &mut self,
        layout: &Layout,
        (games, seat): (&[Game], usize),
        legal: &Legal,
        rows: &mut Rows<'_>,
        row: usize,
    ) {
        let game = &games[seat];
        self.update(layout, game);
        let (board, pieces) = self.board_and_pieces.split_at(layout.sizes[BOARD]);
        if let Some(squares) = rows.bytes(layout, BOARD, row) {
            squares.copy_from_slice(board);
            layout.draw_falling_piece(game, squares);
        }
        if let Some(grids) = rows.bytes(layout, PIECES, row) {
            grids.copy_from_slice(pieces);
        }
        if let Some(heights) = rows.bytes(layout, HEIGHTS, row) {
            heights.iter_mut().zip(game.board().heights()).for_each(|(to, at)| *to = at as i8);
        }
        if let Some(boards) = rows.bytes(layout, RIVALS, row) {
            boards.fill(0);
            let size = boards.len() / (games.len() - 1);
            let rivals = games[seat + 1..].iter().chain(&games[..seat]);
            for (rival, squares) in rivals.zip(boards.chunks_exact_mut(size)) {
                layout.draw_board(rival.board(), squares);
                layout.draw_falling_piece(rival, squares);
            }
        }
        if let Some(mask) = rows.bytes(layout, MASK, row) {
            legal.mark(mask);
        }
        if let Some(status) = rows.floats(layout, STATUS, row) {
            let ([combo, back_to_back], level) = (self.streak, game.statistics().level as f32);
            let (can_hold, waiting) = (game.can_hold().into(), game.waiting_rows() as f32);
            status.copy_from_slice(&[can_hold, combo, back_to_back, waiting, level]);
        }
        if let Some(values) = rows.floats(layout, FEATURES, row) {
            values.copy_from_slice(&self.features);
        }
        let is_reused = rows.is_reused;
        if let Some(table) = rows.floats(layout, AFTERSTATES, row) {
            // A new table is all zeros, and most of its pages are never touched.
            if is_reused {
                table.fill(0.0);
            }
            let choices = View::of(game).into_iter().flat_map(|view| legal.choices(view));
            let (actions, placements): (Vec<_>, Vec<_>) =
                choices.map(|(action, choice)| (action, choice.placement)).unzip();
            Features::after_each(game.board(), &placements, |at, values| {
                features::pick(
                    values,
                    &layout.features,
                    &mut table[actions[at] * layout.features.len()..],
                );
            });
        }
    }
}
