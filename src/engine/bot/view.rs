use super::Hands;
use crate::{
    board::{Board, Placement},
    command::{Command, Step},
    game::{Distribution, Game, Setup, Start, Statistics, Surrogate, route},
    piece::Shape,
    position::Position,
    rules::{Mode, Speed, Streak},
};

/// A computer player. It sees what a person would see, and says where the piece should go.
pub trait Bot {
    /// Chooses a placement for the falling piece, or for the one that `hold` would bring.
    ///
    /// `None` means that it sees no move.
    fn choose(&mut self, view: &View) -> Option<Choice>;

    /// Starts on a new piece. Only a bot that thinks in slices, or elsewhere, needs this.
    fn begin_thinking(&mut self, _view: &View) {}

    /// Thinks about that piece while `has_time` returns true. By default it chooses at once.
    fn keep_thinking(&mut self, view: &View, _has_time: &dyn Fn() -> bool) -> Thought {
        Thought::Done(self.choose(view))
    }
}

/// The result of [`Bot::keep_thinking`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thought {
    /// Ask again.
    Unfinished,
    /// The move, or `None` if it sees none.
    Done(Option<Choice>),
    /// The bot forfeits the game, for this reason.
    Forfeit(String),
}

/// Runs a bot that thinks in slices until it has chosen.
pub fn think_through(bot: &mut dyn Bot, view: &View) -> Option<Choice> {
    bot.begin_thinking(view);
    loop {
        match bot.keep_thinking(view, &|| true) {
            Thought::Unfinished => {}
            Thought::Done(choice) => return choice,
            Thought::Forfeit(_) => return None,
        }
    }
}

/// What a player can see of a running game. The random source is not part of it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
    /// The games of the whole match, and the place of `game` among them.
    games: &'a [Game],
    seat: usize,
    surrogate: &'a Surrogate,
    previews: usize,
    hands: Option<Hands>,
}

impl<'a> View<'a> {
    /// A view of `game`, while a piece is falling.
    pub fn of(game: &'a Game) -> Option<Self> {
        Self::in_match(std::slice::from_ref(game), 0)
    }

    /// A view of one of a match's games, from which the others can be seen too.
    pub fn in_match(games: &'a [Game], seat: usize) -> Option<Self> {
        let (game, previews) = (games.get(seat)?, usize::MAX);
        Some(Self { game, games, seat, surrogate: game.surrogate()?, previews, hands: None })
    }

    /// What the other players see, starting with the next seat.
    pub fn rivals(&self) -> impl Iterator<Item = Position> + use<'a> {
        self.games[self.seat + 1..].iter().chain(&self.games[..self.seat]).map(Game::position)
    }

    /// Copies of the match's games, and the seat, for [`Self::in_match`] on another thread.
    pub fn to_match(self) -> (Vec<Game>, usize) {
        (self.games.into(), self.seat)
    }

    /// Limits the view to this many previews.
    #[must_use]
    pub fn with_previews(self, previews: usize) -> Self {
        Self { previews: previews.min(self.previews), ..self }
    }

    /// Limits the moves to those that these hands can make. The generator, the built-in bot and
    /// [`Self::can_carry_out`] all follow that.
    #[must_use]
    pub fn with_hands(self, hands: Hands) -> Self {
        Self { hands: Some(hands), ..self }
    }

    /// Like [`Self::with_hands`], but only if there are hands and they [matter](Hands::matter_in).
    #[must_use]
    pub fn for_player(self, hands: Option<Hands>) -> Self {
        Self { hands: hands.filter(|hands| hands.matter_in(&self)), ..self }
    }

    /// The hands that limit its moves.
    pub fn hands(&self) -> Option<Hands> {
        self.hands
    }

    pub(crate) fn game(&self) -> &'a Game {
        self.game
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

    /// The whole view as one value, with the previews as its queue.
    pub fn position(&self) -> Position {
        self.game.position().with_queue(self.previews())
    }

    /// Each piece that the mode deals now, with its probability.
    pub fn distribution(&self) -> Vec<(Shape, f64)> {
        let Distribution { difficulty, level } = self.game.distribution();
        self.mode().distribution(difficulty, level)
    }

    /// The statistics so far.
    pub fn statistics(&self) -> &'a Statistics {
        self.game.statistics()
    }

    /// How many rows of garbage wait to rise.
    pub fn waiting_rows(&self) -> usize {
        self.game.waiting_rows()
    }

    /// How many pieces in a row have cleared.
    pub fn combo(&self) -> u32 {
        self.game.streak().combo
    }

    /// Whether four rows or a spin now would be back to back.
    pub fn back_to_back(&self) -> bool {
        self.streak().is_back_to_back()
    }

    /// Whether the piece that `hold` would bring has 20G. This can differ from the falling piece,
    /// because time has passed and a new piece may add a level.
    pub(crate) fn is_20g_after_hold(&self) -> bool {
        let Statistics { level, elapsed_ms, .. } = *self.statistics();
        let level =
            if self.held().is_some() { level } else { self.setup().level_of_new_piece(level) };
        self.mode().rules().speed(level, elapsed_ms).is_some_and(Speed::is_instant)
    }

    pub(crate) fn streak(&self) -> Streak {
        self.game.streak()
    }

    pub(crate) fn timed_rows(&self) -> u32 {
        self.game.timed_rows()
    }

    pub(crate) fn surrogate(&self) -> &'a Surrogate {
        self.surrogate
    }

    /// Each group of the mode's pieces that may be dealt next, with its weight.
    pub fn groups(&self) -> impl Iterator<Item = (u32, std::ops::Range<usize>)> {
        let Distribution { difficulty, level } = self.game.distribution();
        self.mode().groups(difficulty, level)
    }

    /// A copy of the game, for sending to another thread.
    pub fn to_game(self) -> Game {
        self.game.clone()
    }

    /// Whether ordinary commands can carry the move out.
    pub fn can_carry_out(&self, choice: &Choice) -> bool {
        match self.hands {
            Some(hands) => hands.steps(self.game, choice).is_some(),
            None => choice.steps(self.game).is_some(),
        }
    }

    /// How the game began.
    pub fn setup(&self) -> &'a Setup {
        self.game.setup()
    }

    /// The pieces shown so far, if they come from a piece file.
    pub fn seen_of_piece_file(&self) -> Option<&'a [Shape]> {
        let file = self.setup().pieces.as_ref()?.shapes();
        let before_file = match &self.setup().start {
            Start::Position(start) => start.current().iter().len() + start.queue().len(),
            _ => 0,
        };
        let shown = self.statistics().pieces as usize + self.previews().len();
        Some(&file[..shown.saturating_sub(before_file).min(file.len())])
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

    /// Hold, then lock the piece that spawns here.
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
            )
            .map(|(steps, _)| steps);
        }
        let mut held = Some(game).filter(|game| game.can_hold())?.clone();
        held.apply(Command::Hold);
        let mut steps = Self::place(self.placement).steps(&held)?;
        steps.insert(0, Step::Command(Command::Hold));
        Some(steps)
    }
}
