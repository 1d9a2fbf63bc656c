//! Close decisions, settled by the mean over every piece that may come next.
//!
//! They are queued until there are enough to fill the lanes.

use super::{
    greedy::{Greedy, Playing},
    sweep::{Drop, Sweep},
};
use crate::{board::Field, bot::lanes::Lanes};

/// What having no room for a piece costs, in thousandths like the weights.
const LOSS: i32 = 20_000;

pub(super) struct CloseDecisions<'a> {
    /// Each game, with the number of its options.
    games: Vec<(Playing, usize)>,
    options: Vec<Candidate<'a>>,
}

struct Candidate<'a> {
    drop: Drop<'a>,
    field: Field,
    /// The sum over the seven pieces.
    worth: i64,
}

impl<'a> CloseDecisions<'a> {
    pub(super) fn new() -> Self {
        Self { games: Vec::new(), options: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.games.len()
    }

    pub(super) fn add(&mut self, game: Playing, drops: &[Drop<'a>]) {
        self.options.extend(drops.iter().map(|&drop| {
            let mut field = game.field;
            field.place(drop.shape, drop.x, drop.y);
            Candidate { drop, field, worth: 7 * i64::from(drop.earned) }
        }));
        self.games.push((game, drops.len()));
    }

    /// Replaces `decided` with all the queued games, each with its chosen drop.
    #[inline(always)]
    pub(super) fn decide<L: Lanes, const WIDTH: usize>(
        &mut self,
        greedy: &Greedy,
        sweep: &mut Sweep<'a, L, WIDTH>,
        decided: &mut Vec<(Playing, Drop<'a>)>,
    ) {
        // Each trial is an option and a piece.
        let (mut next, trials) = (0, 7 * self.options.len());
        while next < trials {
            let (first, mut lane) = (next, 0);
            while next < trials && lane + greedy.orientations[next % 7].len() <= L::COUNT {
                sweep.load(lane, &self.options[next / 7].field, next % 7);
                (lane, next) = (lane + greedy.orientations[next % 7].len(), next + 1);
            }
            sweep.run();
            lane = 0;
            for trial in first..next {
                let option = &mut self.options[trial / 7];
                let score = sweep.best(lane, trial % 7).map(|drop| drop.score);
                option.worth += i64::from(score.unwrap_or(option.drop.score - LOSS));
                lane += greedy.orientations[trial % 7].len();
            }
        }
        let mut options = &self.options[..];
        for (game, count) in self.games.drain(..) {
            let own = options.split_off(..count).into_iter().flatten();
            decided
                .extend(own.rev().max_by_key(|option| option.worth).map(|best| (game, best.drop)));
        }
        self.options.clear();
    }
}
