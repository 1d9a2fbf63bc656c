//! One move with its grade and its reason.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    judge::{Judge, Verdict},
    rescue::Rescue,
};
use crate::{
    bot::{Choice, Generator, Hands},
    control::Fault,
    game::Game,
    position::Position,
    study::{Reason, reason::Comparison},
};

/// The least loss of each grade. A reason makes an inaccuracy of a smaller loss too.
const INACCURACY: f64 = 1.0;
const MISTAKE: f64 = 2.0;
const BLUNDER: f64 = 4.0;

/// The standing of a game that is not lost stays within this distance of zero.
const STANDING_RANGE: f64 = 20.0;

/// How good a move is, in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The bot's own choice.
    Best,
    /// Close to the bot's choice.
    Good,
    /// A little worse, or worse for no reason that the boards show.
    Inaccuracy,
    /// A loss of 2 or more, with a reason.
    Mistake,
    /// A loss of 4 or more, with a reason.
    Blunder,
}

impl Grade {
    /// Its name in JSON, such as `inaccuracy`.
    pub fn name(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// One piece of a [`Review`](super::Review).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// What the player did.
    pub played: Choice,
    /// The better move, unless every move loses at once. It is the bot's choice, or one nearly as
    /// good that shows the reason more plainly. At the turning point it is the move that survives.
    pub best: Option<Choice>,
    /// The place of the played move among all, where 1 is the bot's choice.
    pub rank: usize,
    /// How much worse it is than the bot's choice, from 0 to [`Self::FATAL`], in units of the bot's
    /// heaviest weight.
    pub loss: f64,
    /// The value of the game after the move, from −20 to 20. Higher is better. From the turning
    /// point on it is [`Self::LOST`].
    pub standing: f64,
    /// The loss in a word.
    pub grade: Grade,
    /// Why it is worse than the better move. `None` means that the moves are close.
    pub reason: Option<Reason>,
    /// Whether it took more presses than it needed. `None` if the replay has no keys for it.
    pub finesse_fault: Option<bool>,
    /// The game at the start of the turn.
    pub game: Game,
    /// The replay's time at the start of the turn.
    pub at_ms: u64,
    /// The presses behind a finesse fault.
    pub fault: Option<Fault>,
    /// How the game could have been saved, if this is its turning point.
    pub(super) rescue: Option<Arc<Rescue>>,
    pub(super) hands: Option<Hands>,
}

impl ReviewedMove {
    /// The loss of a move that tops out within the visible pieces, when another move would have
    /// survived. The move at the turning point has it too.
    pub const FATAL: f64 = 100.0;

    /// The standing of a game that can no longer be saved.
    pub const LOST: f64 = -30.0;

    /// A smaller loss is a matter of taste.
    pub(super) const CLOSE: f64 = 0.2;

    /// Judges one move from scratch. Returns `None` if no piece is falling.
    ///
    /// ```
    /// use polyfall::{Game, Mode, Placement, Setup, bot::Choice, study::ReviewedMove};
    /// let setup = Setup::new(&Mode::named("classic")?, 1).with_pieces("O\nO\nO".parse()?)?;
    /// let game = Game::start(&setup.with_stack("#.........".parse()?)?);
    /// let on_the_square = Placement::dropped(game.board(), "O".parse()?, 0).unwrap();
    /// let reviewed = ReviewedMove::of_move(&game, Choice::place(on_the_square)).unwrap();
    /// assert!(reviewed.reason.is_some());
    /// # Ok::<(), polyfall::Error>(())
    /// ```
    pub fn of_move(game: &Game, played: Choice) -> Option<Self> {
        Self::by_hands(game, played, None)
    }

    fn by_hands(game: &Game, played: Choice, hands: Option<Hands>) -> Option<Self> {
        game.surrogate()?;
        let mut judge = Judge::new(game.mode(), hands);
        let verdict = std::iter::repeat_with(|| judge.advance(game, played)).flatten().next()?;
        Some(Self::new(game.clone(), played, verdict, 0.0, &mut judge))
    }

    /// Judges another move from the same position. At the turning point, a move is good if the bot
    /// survives after it, under the garbage that really came.
    #[must_use]
    pub fn judge(&self, other: Choice) -> Self {
        let is_same = |choice: Choice| choice.placement == other.placement;
        let mut judged = match Self::by_hands(&self.game, other, self.hands) {
            Some(judged) if !is_same(self.played) => judged,
            _ => return Self { played: other, finesse_fault: None, fault: None, ..self.clone() },
        };
        (judged.at_ms, judged.rescue) = (self.at_ms, self.rescue.clone());
        if self.best.is_some_and(is_same) {
            (judged.best, judged.rank) = (self.best, 1);
            (judged.loss, judged.grade, judged.reason) = (0.0, Grade::Best, None);
        } else if let Some(rescue) = &self.rescue {
            (judged.best, judged.rank) = (self.best, judged.rank.max(2));
            (judged.loss, judged.grade, judged.reason) = (0.0, Grade::Good, None);
            if !rescue.survives(&self.game, other) {
                judged.mark_fatal(&mut Generator::new(self.game.mode()));
            }
        }
        judged
    }

    /// What the player saw as the turn began.
    pub fn position(&self) -> Position {
        self.game.position()
    }

    /// `before` is the standing before the move. It stays if the move has no value of its own.
    pub(super) fn new(
        game: Game,
        played: Choice,
        Verdict { rank, best, loss, value }: Verdict,
        before: f64,
        judge: &mut Judge,
    ) -> Self {
        let reason = best.filter(|_| loss >= Self::CLOSE).and_then(|best| {
            let mut moves = Comparison::new(&game, &mut judge.generator, played, best)?;
            // Attack swings the bot's values, so it takes more to be sure there.
            let least = Self::CLOSE * if moves.fights { 2.0 } else { 1.0 };
            let clear = (loss >= least).then(|| moves.clear_reason())?;
            clear.or_else(|| moves.general_reason().filter(|_| loss >= 2.0 * least))
        });
        let grade = match loss {
            _ if rank == 1 && best.is_some() => Grade::Best,
            BLUNDER.. if reason.is_some() => Grade::Blunder,
            MISTAKE.. if reason.is_some() => Grade::Mistake,
            _ if reason.is_some() || loss >= INACCURACY => Grade::Inaccuracy,
            _ => Grade::Good,
        };
        let standing = value.map_or(before, |value| match value.depth {
            0 => -STANDING_RANGE,
            _ => STANDING_RANGE * value.value / (STANDING_RANGE + value.value.abs()),
        });
        let (at_ms, finesse_fault, fault) = (game.statistics().elapsed_ms, None, None);
        Self {
            played,
            best,
            rank,
            loss,
            standing,
            grade,
            reason,
            finesse_fault,
            game,
            at_ms,
            fault,
            rescue: None,
            hands: judge.hands,
        }
    }

    /// Marks it as a move that loses the game, which [`Self::best`] saves.
    pub(super) fn mark_fatal(&mut self, generator: &mut Generator) {
        let moves =
            self.best.and_then(|best| Comparison::new(&self.game, generator, self.played, best));
        self.reason = moves.map(|mut moves| moves.fatal_reason());
        self.grade = if self.reason.is_some() { Grade::Blunder } else { Grade::Inaccuracy };
        (self.rank, self.loss, self.standing) = (self.rank.max(2), Self::FATAL, Self::LOST);
    }
}
