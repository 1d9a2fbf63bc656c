use super::movegen::route;
use crate::{
    board::{Board, Placement},
    command::{Command, Step},
    game::{Game, Statistics, Surrogate},
    piece::Shape,
    rules::Mode,
};

/// Something that plays: it sees what a player sees, and says where the piece should go.
pub trait Bot {
    /// Chooses a placement for the falling piece, or for the one that `hold` would bring.
    ///
    /// `None` means that it sees no move.
    fn choose(&mut self, view: &View) -> Option<Choice>;
}

/// What a player can see of a running game. The random source is not part of it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    surrogate: &'a Surrogate,
    previews: usize,
}

impl<'a> View<'a> {
    /// A view of `game`, unless it has ended.
    pub fn of(game: &'a Game) -> Option<Self> {
        Some(Self { game, surrogate: game.surrogate()?, previews: usize::MAX })
    }

    /// The same with at most this many previews.
    #[must_use]
    pub fn with_previews(self, previews: usize) -> Self {
        Self { previews: previews.min(self.previews), ..self }
    }

    /// The rules.
    pub fn mode(&self) -> &'a Mode {
        self.game.mode()
    }

    /// The fixed squares.
    pub fn board(&self) -> &'a Board {
        self.game.board()
    }

    /// The falling piece, as it was dealt.
    pub fn piece(&self) -> Shape {
        self.surrogate.dealt()
    }

    /// The coming pieces.
    pub fn previews(&self) -> impl ExactSizeIterator<Item = Shape> + use<'a> {
        self.game.previews().take(self.previews)
    }

    /// The held piece.
    pub fn held(&self) -> Option<Shape> {
        self.game.held()
    }

    /// The piece that `hold` would bring, if holding is allowed now and that piece can be seen.
    pub fn piece_after_hold(&self) -> Option<Shape> {
        self.held().or_else(|| self.previews().next()).filter(|_| self.game.can_hold())
    }

    /// The figures so far.
    pub fn statistics(&self) -> &'a Statistics {
        self.game.statistics()
    }

    /// In a versus game, how many rows wait to rise.
    pub fn waiting_rows(&self) -> usize {
        self.game.waiting_rows()
    }

    /// How many pieces in a row have cleared.
    pub fn combo(&self) -> u32 {
        self.game.streak().combo
    }

    /// Whether a difficult clear now would be back to back.
    pub fn back_to_back(&self) -> bool {
        self.game.streak().back_to_back
    }

    pub(crate) fn surrogate(&self) -> &'a Surrogate {
        self.surrogate
    }

    /// Each group of pieces that may be dealt next, with its weight.
    pub(crate) fn distribution(
        &self,
    ) -> impl Iterator<Item = (u32, &'a [crate::rules::Piece])> + Clone {
        let mode = self.mode();
        mode.groups(self.game.difficulty(), self.game.statistics().level)
            .map(|(weight, group)| (weight, &mode.pieces()[group]))
    }

    /// A copy to take a view of on another thread.
    pub(crate) fn to_game(self) -> Game {
        self.game.clone()
    }

    pub(crate) fn can_carry_out(&self, choice: &Choice) -> bool {
        choice.steps(self.game).is_some()
    }

    pub(super) fn is_versus(&self) -> bool {
        self.game.setup().versus
    }

    pub(crate) fn has_piece_file(&self) -> bool {
        self.game.setup().pieces.is_some()
    }
}

impl std::fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("View")
            .field("board", self.board())
            .field("piece", &self.piece())
            .finish_non_exhaustive()
    }
}

/// A bot's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// Whether to hold first.
    pub hold: bool,
    /// Where the piece should lock.
    pub placement: Placement,
}

impl Choice {
    /// Lock the falling piece here.
    pub fn place(placement: Placement) -> Self {
        Self { hold: false, placement }
    }

    /// Hold, then lock the piece that appears here.
    pub fn hold_and_place(placement: Placement) -> Self {
        Self { hold: true, placement }
    }

    /// The commands and waits that carry it out, or `None` if the piece cannot get there.
    pub fn steps(&self, game: &Game) -> Option<Vec<Step>> {
        if !self.hold {
            return route(
                game.mode().rules(),
                game.board().field(),
                game.surrogate()?,
                &self.placement,
            );
        }
        let mut held = Some(game).filter(|game| game.can_hold())?.clone();
        held.apply(Command::Hold);
        let mut steps = Self::place(self.placement).steps(&held)?;
        steps.insert(0, Step::Command(Command::Hold));
        Some(steps)
    }
}

/// Has `bot` lock one piece by ordinary commands. Returns false if the game is paused or over.
///
/// If the bot sees no move, or chooses one that cannot be reached, the piece goes straight down.
pub fn play_piece(bot: &mut dyn Bot, game: &mut Game) -> bool {
    let Some(view) = View::of(game).filter(|_| game.is_running()) else { return false };
    for step in steps_or_drop(bot.choose(&view), game) {
        game.step(step);
    }
    true
}

/// The steps of `choice` if it can be reached, or else those that lock the piece where it is.
pub(crate) fn steps_or_drop(choice: Option<Choice>, game: &Game) -> Vec<Step> {
    let chosen = choice.and_then(|choice| choice.steps(game));
    let fallback = || Choice::place(game.ghost()?).steps(game);
    chosen.or_else(fallback).or_else(|| Some(vec![Step::Wait(game.due_in()?)])).unwrap_or_default()
}
