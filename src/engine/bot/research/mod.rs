//! The simplified game on which published controllers are compared.

mod greedy;
mod look_ahead;
mod sweep;

use greedy::Greedy;

use super::{Bot, View, Weights};
use crate::{
    board::{Board, Placement},
    game::Game,
    piece::{Shape, Tetromino},
    random::Random,
    rules::Mode,
    text::Error,
};

/// Room above the board for a piece to turn in, clear of any stack.
const HEADROOM: i32 = 8;

/// The research benchmark: uniformly random tetrominoes, with no preview or hold.
///
/// Each drops straight from above, in any orientation and column, and must not stick out of the top.
///
/// ```
/// use polyfall::bot::{Benchmark, Weights};
/// let games = Benchmark::new(10, 10)?.with_max_lines(50).play_weights(&Weights::named("dt10")?, &[1, 2]);
/// assert!(games.iter().all(|game| game.capped));
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Benchmark {
    mode: Mode,
    max_lines: u64,
}

/// The result of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Rows removed.
    pub lines: u64,
    /// Pieces played.
    pub pieces: u64,
    /// Whether it was stopped before it ended.
    pub capped: bool,
}

impl Tally {
    /// The tally of a game that was played outside a [`Benchmark`].
    pub fn new(lines: u64, pieces: u64, capped: bool) -> Self {
        Self { lines, pieces, capped }
    }
}

impl Benchmark {
    /// On a board of this size, with no limit to a game's length.
    ///
    /// # Errors
    /// If the board is not 4 to 32 wide and 4 to 40 high.
    pub fn new(width: i32, height: i32) -> Result<Self, Error> {
        Board::new(width, height, HEADROOM)?;
        let rules = format!(
            r#"(version: 1, name: "research", board: (width: {width}, height: {height}, hidden: {HEADROOM}),
            pieces: [every(4)], previews: 0, appear: above, commands: [left, right, cw, ccw, drop],
            gravity: off, lock: on_drop)"#
        );
        Ok(Self { mode: rules.parse()?, max_lines: u64::MAX })
    }

    /// Stops each game at this many lines.
    #[must_use]
    pub fn with_max_lines(self, max_lines: u64) -> Self {
        Self { max_lines, ..self }
    }

    /// The rules as a bot sees them, for making a [`Generator`](super::Generator).
    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Plays one game, on the pieces that [`Self::play_weights`] gets for this seed.
    ///
    /// The game ends when `bot` has no move, or its move is not a straight drop or reaches above
    /// row 0.
    pub fn play(&self, bot: &mut dyn Bot, seed: u64) -> Tally {
        let (mut game, mut random) = (Game::new(&self.mode, seed), Random::new(seed));
        let mut tally = Tally::default();
        while !tally.capped {
            let shape = Tetromino::ALL[random.below(Tetromino::ALL.len())].shape();
            let Some(placement) = legal_choice(bot, &mut game, shape) else { break };
            game.lock_at(&placement);
            (tally.lines, tally.pieces) = (game.statistics().lines, game.statistics().locked);
            tally.capped = tally.lines >= self.max_lines;
        }
        tally
    }

    /// Plays a game for each seed, taking the drop that `weights` like best.
    ///
    /// With `look_ahead`, a close decision on a high stack is settled by the mean over the next
    /// piece.
    ///
    /// Many seeds in one call are several times faster, and give the same results.
    pub fn play_weights(&self, weights: &Weights, seeds: &[u64]) -> Vec<Tally> {
        Greedy::new(weights, self.mode.width(), self.mode.height(), self.max_lines).play(seeds)
    }
}

fn legal_choice(bot: &mut dyn Bot, game: &mut Game, shape: Shape) -> Option<Placement> {
    let start = Placement::new(
        game.board(),
        shape,
        (game.board().width() - shape.width()) / 2,
        -HEADROOM / 2 - 1,
    )?;
    game.put_piece(shape, &start);
    let chosen = bot.choose(&View::of(game)?).filter(|choice| !choice.hold)?.placement;
    let is_legal = shape.orientations().contains(&chosen.shape)
        && Placement::dropped(game.board(), chosen.shape, chosen.x.into()) == Some(chosen)
        && chosen.squares().all(|(_, row)| row >= 0);
    is_legal.then_some(chosen)
}
