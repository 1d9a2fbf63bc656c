//! The simplified game on which published controllers are compared.
//!
//! Tetrominoes come uniformly at random, with no preview, and drop straight from above in any
//! orientation and column. The game is lost when every placement would stick out of the top.
//!
//! Each lane holds one orientation of one game's piece, and all sweep across the board together.

use super::{
    brood::{ANY_WIDTH, Batch, USUAL_WIDTH},
    judge::{Judge, Survey, Weights},
    lanes::{self, Job, Lanes, MOST_LANES},
};
use crate::{
    board::{Field, WIDEST},
    piece::{Shape, Tetromino},
    random::Random,
};

/// Enough that some always have just the orientations to fill the last lanes.
const GAMES_AT_ONCE: usize = 16;
/// An upright I makes a sweep one column longer, so games with an I wait for this many to gather.
const BARS_AT_ONCE: usize = 5;
/// The most that a tetromino's underside rises above its bottom row.
const UNDERSIDE: u32 = 2;
/// Outweighs any board, for a placement that sticks out.
const OUTSIDE: i32 = 1 << 30;

/// A controller on a board of some size.
pub(crate) struct Benchmark {
    judge: Judge,
    empty: Field,
    most_lines: u64,
    /// The distinct orientations of each tetromino.
    orientations: [Vec<Shape>; 7],
}

/// How one game went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub lines: u64,
    pub pieces: u64,
    /// Whether it was stopped before it ended.
    pub capped: bool,
}

impl Benchmark {
    pub(crate) fn new(weights: &Weights, width: i32, height: i32, most_lines: u64) -> Self {
        let orientations = Tetromino::ALL.map(|kind| {
            let [first, others @ ..] = kind.shape().orientations();
            [first]
                .into_iter()
                .chain(others.into_iter().take_while(|shape| *shape != first))
                .collect()
        });
        Self {
            judge: Judge::new(weights, height),
            empty: Field::new(width, height),
            most_lines,
            orientations,
        }
    }

    /// Plays a game for each seed. How the seeds are divided between calls makes no difference.
    pub(crate) fn play(&self, seeds: &[u64]) -> Vec<Tally> {
        lanes::run(self.empty.height() + 4, Games { benchmark: self, seeds })
    }
}

struct Games<'a> {
    benchmark: &'a Benchmark,
    seeds: &'a [u64],
}

struct Playing {
    number: usize,
    random: Random,
    field: Field,
    piece: usize,
    /// Where its orientations are in the lanes this time round, if there was room.
    first_lane: Option<usize>,
}

impl Job for Games<'_> {
    type Output = Vec<Tally>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<Tally> {
        if const { L::BITS == 16 } && self.benchmark.empty.width() == 10 {
            self.play::<L, 10>()
        } else {
            self.play::<L, ANY_WIDTH>()
        }
    }
}

impl Games<'_> {
    #[inline(always)]
    fn play<L: Lanes, const WIDTH: usize>(self) -> Vec<Tally> {
        let Self { benchmark, seeds } = self;
        let mut tallies = vec![Tally::default(); seeds.len()];
        let mut unplayed = seeds.iter().enumerate().map(|(number, &seed)| {
            let mut random = Random::new(seed);
            Playing {
                number,
                piece: random.below(7),
                random,
                field: benchmark.empty,
                first_lane: None,
            }
        });
        let (mut games, mut sweep) = (Vec::new(), Sweep::<L, WIDTH>::new(benchmark));
        loop {
            games.extend(unplayed.by_ref().take(GAMES_AT_ONCE - games.len()));
            if games.is_empty() {
                return tallies;
            }
            let has_bar = |game: &Playing| Tetromino::ALL[game.piece] == Tetromino::I;
            let bars = games.iter().filter(|game| has_bar(game)).count();
            let (mut lane, bars_wait) = (0, bars < BARS_AT_ONCE && games.len() == GAMES_AT_ONCE);
            for game in &mut games {
                let shapes = &benchmark.orientations[game.piece];
                let goes = lane + shapes.len() <= L::COUNT && !(bars_wait && has_bar(game));
                game.first_lane = goes.then_some(lane);
                for shape in shapes.iter().filter(|_| game.first_lane.is_some()) {
                    sweep.load(lane, &game.field, shape);
                    lane += 1;
                }
            }
            let bests = sweep.best_places();
            games.retain_mut(|game| {
                game.first_lane.is_none_or(|lane| {
                    game.play(benchmark, &bests[lane..], &mut tallies[game.number])
                })
            });
        }
    }
}

impl Playing {
    /// Makes the best move, given each orientation's best place. Returns whether the game goes on.
    #[inline(always)]
    fn play(&mut self, benchmark: &Benchmark, bests: &[(i32, i32)], tally: &mut Tally) -> bool {
        let choices = benchmark.orientations[self.piece].iter().zip(bests).rev();
        let best = choices
            .max_by_key(|(_, (score, _))| *score)
            .filter(|(_, (score, _))| *score > -OUTSIDE / 2);
        let Some((shape, &(_, place))) = best else { return false };
        let (x, y) = (place % WIDEST as i32, place / WIDEST as i32);
        tally.lines += u64::from(self.field.place(shape, x, y));
        tally.pieces += 1;
        tally.capped = tally.lines >= benchmark.most_lines;
        self.piece = self.random.below(7);
        !tally.capped
    }
}

struct Sweep<'a, L, const WIDTH: usize> {
    field: Field,
    batch: Batch<L, WIDTH>,
    survey: Survey<'a, L>,
    columns: [L; WIDEST],
    solid: [L; WIDEST + USUAL_WIDTH],
    piece: [L; USUAL_WIDTH],
    piece_width: L,
    piece_height: L,
}

impl<'a, L: Lanes, const WIDTH: usize> Sweep<'a, L, WIDTH> {
    #[inline(always)]
    fn new(benchmark: &'a Benchmark) -> Self {
        let (zero, field) = (L::zero(), benchmark.empty);
        Self {
            field,
            batch: Batch::new(field.columns().len()),
            survey: Survey::new(&benchmark.judge),
            columns: [zero; _],
            solid: [zero; _],
            piece: [zero; _],
            piece_width: L::number(4),
            piece_height: zero,
        }
    }

    #[inline(always)]
    fn load(&mut self, lane: usize, field: &Field, shape: &Shape) {
        for (column, &word) in self.columns.iter_mut().zip(&field.columns()[..self.batch.width()]) {
            column.set(lane, word);
        }
        for (column, &word) in self.piece.iter_mut().zip(shape.padded_columns()) {
            column.set(lane, word.into());
        }
        self.piece_width.set(lane, shape.width() as u64);
        self.piece_height.set(lane, shape.height() as u64);
    }

    /// For each lane, the best score and the leftmost place that has it, as `y * WIDEST + x`.
    #[inline(always)]
    fn best_places(&mut self) -> [(i32, i32); MOST_LANES] {
        let (zero, one, width) = (L::zero(), L::number(1), self.batch.width());
        let mut squares = L::number(4);
        for (solid, column) in self.solid.iter_mut().zip(&self.columns[..width]) {
            *solid = column.smeared_down();
            squares = squares + column.count_ones();
        }
        // Multiplying by these shifts each lane's column by the rise of the piece's underside there.
        let mut sinks = [zero; USUAL_WIDTH];
        for (sink, &column) in sinks.iter_mut().zip(&self.piece) {
            let lowest = column & (zero - column);
            *sink = (lowest & one) << UNDERSIDE | lowest & L::number(2) | lowest >> UNDERSIDE;
        }
        let (mut scores, mut places) = ([i32::MIN; MOST_LANES], [0; MOST_LANES]);
        for x in 0..width {
            let beyond_wall = self.piece_width.above(L::number((width - x) as i32));
            if beyond_wall.equals(zero).is_zero() {
                break;
            }
            let mut under = zero;
            for (&solid, sink) in self.solid[x..].iter().zip(sinks) {
                under = under | (solid * sink) >> UNDERSIDE;
            }
            let (y, lift, piece) = (under.count_ones(), under + one, self.piece);
            self.batch.load_with_piece(
                &self.columns[..width],
                x,
                [piece[0] * lift, piece[1] * lift, piece[2] * lift, piece[3] * lift],
                squares,
            );
            self.batch.landing = y + y + self.piece_height - one;
            self.survey.measure(&self.batch);
            let beyond_top = (y + self.piece_height).above(L::number(self.field.height()));
            (beyond_wall | beyond_top).any().weigh(OUTSIDE, &mut self.survey.totals);
            let mut here = [x as i32; MOST_LANES];
            y.weigh(WIDEST as i32, &mut here);
            for lane in 0..MOST_LANES {
                let score = self.survey.totals[lane].wrapping_add(self.survey.placements[lane]);
                places[lane] = if score > scores[lane] { here[lane] } else { places[lane] };
                scores[lane] = scores[lane].max(score);
            }
        }
        std::array::from_fn(|lane| (scores[lane], places[lane]))
    }
}
