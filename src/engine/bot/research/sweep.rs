//! The best straight drop in several games at once.
//!
//! Each lane holds one orientation of one game's piece, and all sweep across the board together.
//! A piece has 1, 2 or 4 orientations, and a lane's number, modulo that, says which it holds.

use super::greedy::Greedy;
use crate::{
    board::{Field, WIDEST},
    bot::{
        eval::FeatureBatch,
        lanes::{Lanes, MAX_LANES},
        successors::{Batch, USUAL_WIDTH},
    },
    piece::Shape,
};

/// The most that a tetromino's underside rises above its bottom row.
const UNDERSIDE: u32 = 2;
/// The penalty for a placement that sticks out of the board. It outweighs any board's score.
const OUTSIDE: i32 = 1 << 30;

#[derive(Clone, Copy)]
struct Pieces<L> {
    columns: [L; USUAL_WIDTH],
    width: L,
    height: L,
}

pub(super) struct Sweep<'a, L, const WIDTH: usize> {
    greedy: &'a Greedy,
    batch: Batch<L, WIDTH>,
    features: FeatureBatch<'a, L>,
    /// Each tetromino as it would lie in every lane.
    tetrominoes: [Pieces<L>; 7],
    pieces: Pieces<L>,
    columns: [L; WIDEST],
    /// Each column with everything under its top square filled in.
    solid: [L; WIDEST + USUAL_WIDTH],
    /// For each column, the rows below a piece that drops with its left edge there.
    under: [L; WIDEST],
    /// For each lane, the best score and the leftmost column that has it.
    scores: [i32; MAX_LANES],
    places: [i32; MAX_LANES],
    /// For each column, every lane's score, and the part of that which is for the placement itself.
    all_scores: [[[i32; MAX_LANES]; 2]; WIDEST],
}

/// A landed piece with its score.
#[derive(Clone, Copy)]
pub(super) struct Drop<'a> {
    pub shape: &'a Shape,
    pub x: i32,
    pub y: i32,
    pub score: i32,
    /// The part of the score that belongs to the placement and not to the board.
    pub earned: i32,
}

impl<'a, L: Lanes, const WIDTH: usize> Sweep<'a, L, WIDTH> {
    #[inline(always)]
    pub(super) fn new(greedy: &'a Greedy) -> Self {
        let zero = L::zero();
        let pieces = Pieces { columns: [zero; _], width: L::number(4), height: zero };
        let mut tetrominoes = [pieces; _];
        for (pieces, shapes) in tetrominoes.iter_mut().zip(&greedy.orientations) {
            for (lane, shape) in (0..L::COUNT).zip(shapes.iter().cycle()) {
                for (column, &word) in pieces.columns.iter_mut().zip(shape.padded_columns()) {
                    column.set(lane, word.into());
                }
                pieces.width.set(lane, shape.width() as u64);
                pieces.height.set(lane, shape.height() as u64);
            }
        }
        Self {
            greedy,
            batch: Batch::new(greedy.empty.columns().len()),
            features: FeatureBatch::new(&greedy.evaluator),
            tetrominoes,
            pieces,
            columns: [zero; _],
            solid: [zero; _],
            under: [zero; _],
            scores: [0; _],
            places: [0; _],
            all_scores: [[[0; _]; _]; _],
        }
    }

    /// Puts a game in this lane and all after it.
    #[inline(always)]
    pub(super) fn load(&mut self, first_lane: usize, field: &Field, piece: usize) {
        let (lanes, piece) = (self.batch.lanes_from(first_lane), &self.tetrominoes[piece]);
        for (column, &word) in self.columns.iter_mut().zip(&field.columns()[..self.batch.width()]) {
            *column = column.replaced(lanes, L::splat(word));
        }
        for (column, &squares) in self.pieces.columns.iter_mut().zip(&piece.columns) {
            *column = column.replaced(lanes, squares);
        }
        self.pieces.width = self.pieces.width.replaced(lanes, piece.width);
        self.pieces.height = self.pieces.height.replaced(lanes, piece.height);
    }

    #[inline(always)]
    pub(super) fn run(&mut self) {
        let (one, width, mut squares) = (L::number(1), self.batch.width(), L::zero());
        for column in &self.columns[..width] {
            squares = squares + column.count_ones();
        }
        squares = squares + L::number(4);
        self.drop_pieces();
        let (mut scores, mut places) = ([i32::MIN; MAX_LANES], [0; MAX_LANES]);
        for x in 0..width {
            let beyond_wall = self.pieces.width.above(L::number((width - x) as i32));
            if beyond_wall.equals(L::zero()).is_zero() {
                break;
            }
            let (y, lift) = (self.under[x].count_ones(), self.under[x] + one);
            let [a, b, c, d] = self.pieces.columns;
            let piece = [a * lift, b * lift, c * lift, d * lift];
            self.batch.load_with_piece(&self.columns[..width], x, piece, squares);
            let top = y + self.pieces.height;
            self.batch.landing = y + top - one;
            self.features.measure(&self.batch);
            let beyond_top = top.above(L::number(self.greedy.empty.height()));
            (beyond_wall | beyond_top).any().weigh(OUTSIDE, &mut self.features.totals);
            for lane in 0..L::COUNT {
                let score = self.features.totals[lane].wrapping_add(self.features.placements[lane]);
                self.all_scores[x][0][lane] = score;
                self.all_scores[x][1][lane] = self.features.placements[lane];
                places[lane] = if score > scores[lane] { x as i32 } else { places[lane] };
                scores[lane] = scores[lane].max(score);
            }
        }
        (self.scores, self.places) = (scores, places);
    }

    #[inline(always)]
    fn drop_pieces(&mut self) {
        let (zero, one, width) = (L::zero(), L::number(1), self.batch.width());
        for (solid, column) in self.solid.iter_mut().zip(&self.columns[..width]) {
            *solid = column.smeared_down();
        }
        // Multiplying by these shifts each lane's column by the rise of the piece's underside there.
        let mut sinks = [zero; USUAL_WIDTH];
        for (sink, &column) in sinks.iter_mut().zip(&self.pieces.columns) {
            let lowest = column & (zero - column);
            *sink = (lowest & one) << UNDERSIDE | lowest & L::number(2) | lowest >> UNDERSIDE;
        }
        for x in 0..width {
            let mut under = zero;
            for (&solid, sink) in self.solid[x..].iter().zip(sinks) {
                under = under | (solid * sink);
            }
            self.under[x] = under >> UNDERSIDE;
        }
    }

    /// A game's best drop, or `None` if all stick out.
    #[inline(always)]
    pub(super) fn best(&self, first_lane: usize, piece: usize) -> Option<Drop<'a>> {
        let last = self.greedy.orientations[piece].len() - 1;
        // Always four iterations, so that there is no branch to predict. Ties go to the first.
        let lanes =
            [3, 2, 1, 0].map(|turn: usize| first_lane + (turn.wrapping_sub(first_lane) & last));
        let lane = lanes.into_iter().max_by_key(|&lane| self.scores[lane % MAX_LANES])?;
        (self.scores[lane] > -OUTSIDE / 2).then(|| self.at(lane, piece, self.places[lane] as usize))
    }

    /// Replaces `drops` with those of a game that score at least `lowest`, best first.
    #[inline(always)]
    pub(super) fn rank(
        &self,
        first_lane: usize,
        piece: usize,
        lowest: i32,
        drops: &mut Vec<Drop<'a>>,
    ) {
        let shapes = &self.greedy.orientations[piece];
        drops.clear();
        for (turn, shape) in shapes.iter().enumerate() {
            let lane = first_lane + (turn.wrapping_sub(first_lane) & (shapes.len() - 1));
            if self.scores[lane] >= lowest {
                for x in 0..=self.batch.width() - shape.width() as usize {
                    if self.all_scores[x][0][lane] >= lowest {
                        drops.push(self.at(lane, piece, x));
                    }
                }
            }
        }
        drops.sort_by_key(|drop| std::cmp::Reverse(drop.score));
    }

    #[inline(always)]
    fn at(&self, lane: usize, piece: usize, x: usize) -> Drop<'a> {
        let (shapes, [scores, earned]) = (&self.greedy.orientations[piece], &self.all_scores[x]);
        Drop {
            shape: &shapes[lane & (shapes.len() - 1)],
            x: x as i32,
            y: self.under[x].get(lane).count_ones() as i32,
            score: scores[lane % MAX_LANES],
            earned: earned[lane % MAX_LANES],
        }
    }
}
