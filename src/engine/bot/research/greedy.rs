//! Plays many games at once in lanes, always taking the drop with the best score.

use super::{
    Tally,
    look_ahead::CloseDecisions,
    sweep::{Drop, Sweep},
};
use crate::{
    board::Field,
    bot::{
        eval::{Evaluator, LookAhead, Weights},
        lanes::{self, Job, Lanes},
        successors::ANY_WIDTH,
    },
    piece::{Shape, Tetromino},
    random::Random,
};

/// With this many games, some always have the right number of orientations to fill the last lanes.
const GAMES_AT_ONCE: usize = 32;
/// How many close decisions are settled in one batch.
const CLOSE_AT_ONCE: usize = 6;
/// An upright I makes a sweep one column longer, so games with an I are batched in groups of this
/// size.
const BARS_AT_ONCE: usize = 5;

/// An evaluator with its board size and pieces.
pub(super) struct Greedy {
    pub evaluator: Evaluator,
    pub empty: Field,
    max_lines: u64,
    look_ahead: Option<LookAhead>,
    /// The distinct orientations of each tetromino.
    pub orientations: [Vec<Shape>; 7],
}

impl Greedy {
    pub(super) fn new(weights: &Weights, width: i32, height: i32, max_lines: u64) -> Self {
        let orientations = Tetromino::ALL.map(|kind| {
            let [first, others @ ..] = kind.shape().orientations();
            [first]
                .into_iter()
                .chain(others.into_iter().take_while(|shape| *shape != first))
                .collect()
        });
        Self {
            evaluator: Evaluator::new(weights, height),
            empty: Field::new(width, height),
            max_lines,
            look_ahead: weights.look_ahead(),
            orientations,
        }
    }

    /// Plays a game for each seed. How the seeds are divided between calls makes no difference.
    pub(super) fn play(&self, seeds: &[u64]) -> Vec<Tally> {
        lanes::run(self.empty.height() + 4, Games { greedy: self, seeds })
    }

    /// Picks games to fill the lanes. Returns each one's index and first lane, and how many there are.
    #[inline(always)]
    fn seat(&self, games: &[Playing], lanes: usize) -> ([(usize, usize); GAMES_AT_ONCE], usize) {
        let has_bar = |game: &Playing| game.piece == Tetromino::I as usize;
        let bars = games.iter().filter(|game| has_bar(game)).count();
        let bars_wait = bars < BARS_AT_ONCE && games.len() + CLOSE_AT_ONCE >= GAMES_AT_ONCE;
        let (mut seats, mut seated, mut lane) = ([(0, 0); _], 0, 0);
        for (index, game) in games.iter().enumerate() {
            // Without a branch, which the processor could not predict.
            let needed = self.orientations[game.piece].len();
            let goes = usize::from((lane + needed <= lanes) & !(bars_wait & has_bar(game)));
            seats[seated] = (index, lane);
            (seated, lane) = (seated + goes, lane + goes * needed);
        }
        (seats, seated)
    }
}

struct Games<'a> {
    greedy: &'a Greedy,
    seeds: &'a [u64],
}

pub(super) struct Playing {
    number: usize,
    random: Random,
    pub field: Field,
    /// An index into [`Tetromino::ALL`].
    piece: usize,
}

impl Playing {
    /// Returns whether the game goes on.
    #[inline(always)]
    fn play(&mut self, drop: Drop, tallies: &mut [Tally], max_lines: u64) -> bool {
        let tally = &mut tallies[self.number];
        tally.lines += u64::from(self.field.place(drop.shape, drop.x, drop.y));
        tally.pieces += 1;
        tally.capped = tally.lines >= max_lines;
        self.piece = self.random.below(7);
        !tally.capped
    }
}

impl Job for Games<'_> {
    type Output = Vec<Tally>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Vec<Tally> {
        if const { L::BITS == 16 } && self.greedy.empty.width() == 10 {
            self.play::<L, 10>()
        } else {
            self.play::<L, ANY_WIDTH>()
        }
    }
}

impl Games<'_> {
    #[inline(always)]
    fn play<L: Lanes, const WIDTH: usize>(self) -> Vec<Tally> {
        let Self { greedy, seeds } = self;
        let mut tallies = vec![Tally::default(); seeds.len()];
        let mut unplayed = seeds.iter().enumerate().map(|(number, &seed)| {
            let mut random = Random::new(seed);
            Playing { number, piece: random.below(7), random, field: greedy.empty }
        });
        let (mut games, mut sweep) = (Vec::new(), Sweep::<L, WIDTH>::new(greedy));
        let (mut close, mut drops, mut decided) = (CloseDecisions::new(), Vec::new(), Vec::new());
        loop {
            if close.len() >= CLOSE_AT_ONCE.min(games.len()).max(1) {
                close.decide(greedy, &mut sweep, &mut decided);
                for (mut game, drop) in decided.drain(..) {
                    if game.play(drop, &mut tallies, greedy.max_lines) {
                        games.push(game);
                    }
                }
            }
            games.extend(unplayed.by_ref().take(GAMES_AT_ONCE - games.len() - close.len()));
            if games.is_empty() && close.len() == 0 {
                return tallies;
            }
            let (seats, seated) = greedy.seat(&games, L::COUNT);
            for &(index, lane) in &seats[..seated] {
                sweep.load(lane, &games[index].field, games[index].piece);
            }
            sweep.run();
            for &(index, lane) in seats[..seated].iter().rev() {
                let game = &mut games[index];
                let Some(best) = sweep.best(lane, game.piece) else {
                    games.swap_remove(index);
                    continue;
                };
                if let Some(LookAhead { from_height, moves, within }) = greedy.look_ahead
                    && game.field.stack_height() >= from_height
                {
                    sweep.rank(lane, game.piece, best.score - (within * 1000.0) as i32, &mut drops);
                    if drops.len() > 1 {
                        close.add(games.swap_remove(index), &drops[..moves.min(drops.len())]);
                        continue;
                    }
                }
                if !game.play(best, &mut tallies, greedy.max_lines) {
                    games.swap_remove(index);
                }
            }
        }
    }
}
