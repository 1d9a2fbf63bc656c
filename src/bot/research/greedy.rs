//! Weights that always take the best-looking drop, playing many games at once in lanes.

use super::{Tally, sweep::Sweep};
use crate::{
    board::Field,
    bot::{
        eval::{Evaluator, Weights},
        lanes::{self, Job, Lanes},
        successors::ANY_WIDTH,
    },
    piece::{Shape, Tetromino},
    random::Random,
};

/// Enough that some always have just the orientations to fill the last lanes.
const GAMES_AT_ONCE: usize = 24;
/// An upright I makes a sweep one column longer, so games with an I wait for this many to gather.
const BARS_AT_ONCE: usize = 5;

/// A controller on a board of some size.
pub(super) struct Greedy {
    pub evaluator: Evaluator,
    pub empty: Field,
    max_lines: u64,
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
        let bars_wait = bars < BARS_AT_ONCE && games.len() == GAMES_AT_ONCE;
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

struct Playing {
    number: usize,
    random: Random,
    field: Field,
    /// A position in [`Tetromino::ALL`].
    piece: usize,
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
        loop {
            games.extend(unplayed.by_ref().take(GAMES_AT_ONCE - games.len()));
            if games.is_empty() {
                return tallies;
            }
            let (seats, seated) = greedy.seat(&games, L::COUNT);
            for &(index, lane) in &seats[..seated] {
                sweep.load(lane, &games[index].field, games[index].piece);
            }
            sweep.run();
            for &(index, lane) in seats[..seated].iter().rev() {
                let (game, mut goes_on) = (&mut games[index], false);
                if let Some((shape, x, y)) = sweep.best(lane, game.piece) {
                    let tally = &mut tallies[game.number];
                    tally.lines += u64::from(game.field.place(shape, x, y));
                    tally.pieces += 1;
                    tally.capped = tally.lines >= greedy.max_lines;
                    (game.piece, goes_on) = (game.random.below(7), !tally.capped);
                }
                if !goes_on {
                    games.remove(index);
                }
            }
        }
    }
}
