//! A position in a mode, with a queue and an optional task. The editor edits one, and a link
//! carries one.

use super::{Fumen, Pattern, Task, pages::Pages};
use crate::{
    board::{Board, Placement, Square},
    command::Command,
    game::{Game, Setup},
    piece::{Shape, Tetromino},
    position::Position,
    rules::Mode,
    text::Error,
};

/// A position in a mode, with a pattern for its queue.
///
/// It parses from a diagram file, and displays as one.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// Only its mode, difficulty and level are used.
    pub(super) setup: Setup,
    /// The position, without a current piece or a queue.
    pub position: Position,
    /// The pieces to play.
    pub queue: Pattern,
    /// A description for people.
    pub comment: String,
    /// The goal, if this is a puzzle. A puzzle gets no random pieces after its queue.
    pub task: Option<Task>,
    /// The placements that solve it, if they are known.
    pub solution: Vec<Placement>,
    /// The other pages, if it has several or came from a fumen. The fields above are the open page.
    pub(super) pages: Option<Pages>,
}

impl Diagram {
    /// The most characters in a comment, as in a fumen.
    pub const LONGEST_COMMENT: usize = 4095;

    /// An empty board.
    pub fn new(mode: &Mode) -> Self {
        Self {
            setup: Setup::new(mode, 0),
            position: Position::new(mode.empty_board()),
            queue: Pattern::default(),
            comment: String::new(),
            task: None,
            solution: Vec::new(),
            pages: None,
        }
    }

    /// The default mode for fumens and the solver.
    pub fn usual_mode() -> Mode {
        Mode::named("practice").expect("it is built in")
    }

    /// A diagram of `position`, with its current piece and queue as the pattern.
    ///
    /// # Errors
    /// If the position does not suit the mode.
    pub fn of_position(mode: &Mode, mut position: Position) -> Result<Self, Error> {
        position.check(mode)?;
        let pieces = position.current.take().into_iter().chain(std::mem::take(&mut position.queue));
        Ok(Self { queue: Pattern::of(pieces, mode)?, position, ..Self::new(mode) })
    }

    /// What the player sees of a game now.
    ///
    /// # Errors
    /// If the position does not suit the mode.
    pub fn of_game(game: &Game) -> Result<Self, Error> {
        let mut diagram = Self::of_position(game.mode(), game.position())?;
        diagram.setup.difficulty = game.difficulty();
        let at_level = diagram.setup.clone().with_level(game.statistics().level);
        diagram.setup = at_level.unwrap_or(diagram.setup);
        Ok(diagram)
    }

    /// A diagram of one page of a fumen, counted from 0.
    ///
    /// # Errors
    /// If there is no such page, or it does not fit the mode's board.
    pub fn of_page(fumen: &Fumen, page: usize, mode: &Mode) -> Result<Self, Error> {
        let diagram = Self::of_position(mode, fumen.position(page, mode)?)?;
        Ok(diagram.with_remark(fumen.pages()[page].remark()))
    }

    /// Its mode.
    pub fn mode(&self) -> &Mode {
        self.setup.mode()
    }

    /// The position with one queue of its pattern, picked by `seed`.
    pub fn deal(&self, seed: u64) -> Position {
        let mut position = self.position.clone().with_queue(self.queue.deal(seed));
        position.draw();
        position
    }

    /// A setup with only its mode, difficulty and level.
    pub fn base_setup(&self) -> &Setup {
        &self.setup
    }

    /// The same under the mode, difficulty and level of `setup`, which must have its board and pieces.
    #[must_use]
    pub fn with_base_setup(self, setup: &Setup) -> Self {
        let (difficulty, level) = (setup.difficulty, setup.level);
        Self { setup: Setup { difficulty, level, ..Setup::new(setup.mode(), 0) }, ..self }
    }

    /// The same in a mode that lacks a command, such as the hold or the half turn.
    ///
    /// # Errors
    /// If the mode cannot do without it.
    pub fn without(mut self, command: Command) -> Result<Self, Error> {
        if self.mode().allows(command) {
            self.setup.mode = self.mode().edit().allow(command, false).build()?;
            self.position.held.take_if(|_| command == Command::Hold);
        }
        Ok(self)
    }

    /// The setup of a game that starts from this diagram.
    ///
    /// # Errors
    /// If the position does not suit the mode.
    pub fn setup(&self, seed: u64) -> Result<Setup, Error> {
        self.start(self.setup.clone().with_seed(seed))
    }

    /// Makes `setup` start from this diagram. Full rows are removed first, as the solver assumes.
    ///
    /// # Errors
    /// If the position does not suit the setup's mode.
    pub fn start(&self, setup: Setup) -> Result<Setup, Error> {
        let mut position = self.deal(setup.seed());
        position.board.remove_full_rows();
        let setup = setup.with_position(position)?;
        if self.task.is_some() { setup.with_pieces([].into_iter().collect()) } else { Ok(setup) }
    }

    /// Converts it to another mode. Squares and pieces that do not fit are dropped.
    pub fn in_mode(&self, mode: &Mode) -> Self {
        let can_play = |shape: &Shape| mode.rules().why_unplayable(shape).is_none();
        let held = self.position.held().filter(|held| mode.allows(Command::Hold) && can_play(held));
        let queue = match self.queue.size() {
            1 => Pattern::of(
                self.queue.deal(0).into_iter().filter(can_play).map(|at| mode.dealing(at)),
                mode,
            ),
            _ => Pattern::parse(&self.queue.to_string(), mode),
        };
        let board = redrawn(mode.empty_board(), |x, y| square_at(self.position.board(), x, y));
        Self {
            position: Position::new(board).with_held(held.map(|held| mode.dealing(held))),
            queue: queue.unwrap_or_default(),
            comment: self.comment.clone(),
            task: self.task,
            pages: self.pages.as_ref().map(|pages| pages.in_mode(mode)),
            ..Self::new(mode)
        }
    }

    /// Converts it to another mode without losing anything.
    ///
    /// # Errors
    /// If a square or a piece does not fit that mode.
    pub fn wholly_in_mode(&self, mode: &Mode) -> Result<Self, Error> {
        let (moved, board) = (self.in_mode(mode), self.position.board());
        if moved.position.board().columns() != board.columns() {
            self.position.check_board(mode)?;
        }
        let position = self.deal(0).with_board(mode.empty_board());
        position.check(mode).map(|()| moved)
    }

    /// Whether it is empty, so that replacing it loses nothing.
    pub fn is_blank(&self) -> bool {
        let Self { position, queue, comment, .. } = self;
        (position.board().stack_height(), position.held(), queue.size()) == (0, None, 0)
            && comment.is_empty()
            && self.piece().is_none()
            && self.page_and_count().1 == 1
    }

    /// Mirrors the board and the pieces left to right, and swaps their colours to match.
    ///
    /// # Errors
    /// If the mode cannot play a mirrored piece.
    pub fn mirrored(&self) -> Result<Self, Error> {
        let (mode, board) = (self.mode(), self.position.board());
        let colour = |colour: usize| Tetromino::ALL[colour].shape().mirrored().colour();
        let board = redrawn(mode.empty_board(), |x, y| {
            Some(Square::new(square_at(board, board.width() - 1 - x, y)?.colour().map(colour)))
        });
        let held = self.position.held().map(|held| mode.dealing(held.mirrored()));
        let position = self.position.clone().with_board(board).with_held(held);
        position.check(mode)?;
        let mut mirrored = Self { position, queue: self.queue.mirrored(mode)?, ..self.clone() };
        mirrored.move_piece(self.piece(), |at| {
            let x = (mode.width() - at.shape.width()) as i8 - at.x;
            Placement { shape: at.shape.mirrored(), x, ..at }
        });
        Ok(mirrored)
    }

    /// Moves the stack right and up. It wraps round at the walls; rows past the floor or the top are lost.
    pub fn shift(&mut self, dx: i32, dy: i32) {
        self.move_piece(self.piece(), |at| Placement {
            x: at.x + dx as i8,
            y: at.y + dy as i8,
            ..at
        });
        let board = self.position.board();
        self.position.board = redrawn(self.mode().empty_board(), |x, y| {
            square_at(board, (x - dx).rem_euclid(board.width()), y - dy)
        });
    }
}

fn square_at(board: &Board, x: i32, y: i32) -> Option<Square> {
    Some(Square::new(board.square(x, board.height() - 1 - y)?.colour()))
}

fn redrawn(mut empty: Board, square: impl Fn(i32, i32) -> Option<Square>) -> Board {
    for y in 0..empty.field().height() {
        for x in 0..empty.width() {
            square(x, y)
                .inspect(|&square| _ = empty.set_square(x, empty.height() - 1 - y, Some(square)));
        }
    }
    empty
}
