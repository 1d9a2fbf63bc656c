//! What the editor edits, and a link carries: a position in a mode, with a queue and perhaps a task.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Fumen, Pattern, Task};
use crate::{
    board::{Board, Placement, Square},
    command::Command,
    game::{Game, Setup},
    piece::{Shape, Tetromino},
    position::{Position, PositionFile},
    rules::{Mode, ModeFile},
    text::{
        Error, ErrorKind,
        ron_file::{self, FieldError, check_range},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagram {
    /// Only its mode, difficulty and level count.
    setup: Setup,
    /// Without a current piece or a queue.
    pub position: Position,
    pub queue: Pattern,
    pub comment: String,
    /// With one it is a puzzle, and no pieces follow its queue.
    pub task: Option<Task>,
    pub solution: Vec<Placement>,
}

/// A piece as it is turned, and its bottom left corner with y up.
pub(super) type WrittenPlacement = (String, i8, i8);

/// A diagram as it is written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DiagramFile {
    version: u32,
    /// A built-in one's name, unless there are `rules`.
    mode: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rules: Option<ModeFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    position: PositionFile,
    #[serde(default)]
    queue: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    task: Option<Task>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solution: Vec<WrittenPlacement>,
}

impl Diagram {
    pub(crate) const LONGEST_COMMENT: usize = 4095;

    /// An empty board.
    pub(crate) fn new(mode: &Mode) -> Self {
        Self {
            setup: Setup::new(mode, 0),
            position: Position::new(mode.empty_board()),
            queue: Pattern::default(),
            comment: String::new(),
            task: None,
            solution: Vec::new(),
        }
    }

    /// The mode that fumens and the solver are in, unless another is asked for.
    pub(crate) fn usual_mode() -> Mode {
        Mode::named("practice").expect("it is built in")
    }

    pub(crate) fn of_position(mode: &Mode, mut position: Position) -> Result<Self, Error> {
        position.check(mode)?;
        let pieces = position.current.take().into_iter().chain(std::mem::take(&mut position.queue));
        Ok(Self { queue: Pattern::of(pieces, mode)?, position, ..Self::new(mode) })
    }

    /// What the player sees of a game now.
    pub(crate) fn of_game(game: &Game) -> Result<Self, Error> {
        let mut diagram = Self::of_position(game.mode(), game.position())?;
        diagram.setup.difficulty = game.difficulty();
        let at_level = diagram.setup.clone().with_level(game.statistics().level);
        diagram.setup = at_level.unwrap_or(diagram.setup);
        Ok(diagram)
    }

    pub(crate) fn of_page(fumen: &Fumen, page: usize, mode: &Mode) -> Result<Self, Error> {
        let diagram = Self::of_position(mode, fumen.position(page, mode)?)?;
        Ok(Self { comment: fumen.pages()[page].remark(), ..diagram })
    }

    pub(crate) fn mode(&self) -> &Mode {
        self.setup.mode()
    }

    /// The position with one of its queues.
    pub(crate) fn deal(&self, seed: u64) -> Position {
        let mut position = self.position.clone().with_queue(self.queue.deal(seed));
        position.draw();
        position
    }

    /// Its mode, difficulty and level.
    pub(crate) fn rules(&self) -> &Setup {
        &self.setup
    }

    /// A game from it.
    pub(crate) fn setup(&self, seed: u64) -> Result<Setup, Error> {
        self.start(self.setup.clone().with_seed(seed))
    }

    /// Has another setup of its mode start from it. Full rows go first, as the solver takes them to.
    pub(crate) fn start(&self, setup: Setup) -> Result<Setup, Error> {
        let mut position = self.deal(setup.seed());
        position.board.remove_full_rows();
        let setup = setup.with_position(position)?;
        if self.task.is_some() { setup.with_pieces([].into_iter().collect()) } else { Ok(setup) }
    }

    /// As much of it as another mode has room and pieces for, from the bottom left corner.
    pub(crate) fn in_mode(&self, mode: &Mode) -> Self {
        let can_play = |shape: &Shape| mode.rules().objection_to(shape).is_none();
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
            ..Self::new(mode)
        }
    }

    /// The same in another mode, unless some of it would be lost.
    pub(crate) fn wholly_in_mode(&self, mode: &Mode) -> Result<Self, Error> {
        let (moved, board) = (self.in_mode(mode), self.position.board());
        if moved.position.board().columns() != board.columns() {
            self.position.check_board(mode)?;
        }
        let position = self.deal(0).with_board(mode.empty_board());
        position.check(mode).map(|()| moved)
    }

    /// A pattern of several queues has no place in a quiz, so it becomes part of the comment.
    pub(crate) fn to_fumen(&self) -> Result<Fumen, Error> {
        match self.queue.size() {
            0 | 1 => Fumen::with_comment(&self.deal(0), &self.comment),
            _ => Fumen::with_comment(
                &self.position.clone().with_held(None),
                format!("{} {}", self.queue, self.comment).trim_end(),
            ),
        }
    }

    /// The same with left and right changed over, in the pieces and their colours too.
    pub(crate) fn mirrored(&self) -> Result<Self, Error> {
        let (mode, board) = (self.mode(), self.position.board());
        let colour = |colour: usize| Tetromino::ALL[colour].shape().mirrored().colour();
        let board = redrawn(mode.empty_board(), |x, y| {
            Some(Square::new(square_at(board, board.width() - 1 - x, y)?.colour().map(colour)))
        });
        let held = self.position.held().map(|held| mode.dealing(held.mirrored()));
        let position = self.position.clone().with_board(board).with_held(held);
        position.check(mode)?;
        Ok(Self { position, queue: self.queue.mirrored(mode)?, ..self.clone() })
    }

    /// Moves the stack right and up. It wraps round at the walls; rows past the floor or the top are lost.
    pub(crate) fn shift(&mut self, dx: i32, dy: i32) {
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

pub(super) fn read_solution(
    written: &[WrittenPlacement],
    mode: &Mode,
) -> Result<Vec<Placement>, Error> {
    let (empty, visible) = (mode.empty_board(), mode.height() as u8);
    let read = |(shape, x, y): &WrittenPlacement| {
        let placement = Placement { shape: shape.parse()?, x: *x, y: *y, visible, spin: None };
        let is_inside = empty.field().fits(&placement.shape, (*x).into(), (*y).into());
        is_inside.then_some(placement).ok_or(Error::new("a piece of the solution is off the board"))
    };
    if written.len() > Position::MAX_QUEUE {
        let cause = format!("a solution has at most {} pieces", Position::MAX_QUEUE);
        return Err(ErrorKind::OverLimit.because(cause));
    }
    written.iter().map(read).collect()
}

impl DiagramFile {
    const VERSION: u32 = 1;

    pub(crate) fn of(diagram: &Diagram) -> Self {
        let (mode, setup) = (diagram.mode(), &diagram.setup);
        let written = |at: &Placement| (at.shape.shortest_encoding(), at.x, at.y);
        Self {
            version: Self::VERSION,
            mode: mode.name().into(),
            rules: (!Mode::all_built_in().contains(mode)).then(|| mode.to_file()),
            difficulty: (mode.difficulties().len() > 1).then(|| setup.difficulty().into()),
            level: setup.level,
            position: PositionFile::of(&diagram.position),
            queue: diagram.queue.to_string(),
            comment: diagram.comment.clone(),
            task: diagram.task,
            solution: diagram.solution.iter().map(written).collect(),
        }
    }

    pub(crate) fn check(self) -> Result<Diagram, FieldError> {
        let at = |path: &'static str| move |error| FieldError::at(path, error);
        check_range("version", self.version, 1..=Self::VERSION)?;
        check_range("comment", self.comment.chars().count(), 0..=Diagram::LONGEST_COMMENT)?;
        self.task.map_or(Ok(()), Task::check)?;
        let mode = match self.rules {
            Some(rules) => Mode::new(rules).map_err(|error| error.within("rules"))?,
            None => Mode::named(&self.mode).map_err(at("mode"))?,
        };
        let position = self.position.check().map_err(|error| error.within("position"))?;
        let mut diagram = Diagram::of_position(&mode, position).map_err(at("position"))?;
        if let Some(name) = &self.difficulty {
            diagram.setup = diagram.setup.with_difficulty(name).map_err(at("difficulty"))?;
        }
        if let Some(level) = self.level {
            diagram.setup = diagram.setup.with_level(level).map_err(at("level"))?;
        }
        if !self.queue.is_empty() {
            diagram.queue = Pattern::parse(&self.queue, &mode).map_err(at("queue"))?;
        }
        let solution = read_solution(&self.solution, &mode).map_err(at("solution"))?;
        Ok(Diagram { comment: self.comment, task: self.task, solution, ..diagram })
    }
}

impl FromStr for Diagram {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, DiagramFile::VERSION, DiagramFile::check)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(&DiagramFile::of(self), if f.alternate() { 0 } else { 3 }))
    }
}
