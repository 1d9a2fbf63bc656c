//! The editor's state and its undo history. `editor_page` draws it.

use std::collections::BTreeMap;

use super::solver::{Kind, Solver};
use crate::{
    Mode, Placement, Position, Shape, Square, clock,
    formats::{SavedBoard, Training},
    study::{self, Diagram, Fumen, Pattern},
    text::Error,
};

const MOST_UNDOS: usize = 500;
/// Beyond this many pages, merely turning a page does not save the board, because that would be
/// slow.
const MOST_PAGES_SAVED_ON_TURNING: usize = 500;

pub struct Editor {
    board: SavedBoard,
    past: Vec<SavedBoard>,
    future: Vec<SavedBoard>,
    /// The kind of the last change. Further changes of that kind join it in one undo step.
    run: Option<Run>,
    /// Each board that has changed since it was last saved, by its id.
    unsaved: BTreeMap<u64, SavedBoard>,
    /// Whether anything has been changed or typed since the last frame.
    pub has_changed: bool,
    /// `None` erases.
    pub brush: Option<Square>,
    /// The keyboard's square, as column and row.
    pub cursor: (i32, i32),
    /// What a drag paints, and the square that it has reached.
    stroke: Option<(Option<Square>, (i32, i32))>,
    pub queue: Typed,
    pub hold: Typed,
    pub solver: Solver,
    /// The modes in the editor's list.
    pub modes: Vec<Mode>,
    pub link: String,
    pub shows_palette: bool,
    /// Whether a control had the keyboard in the last frame. Escape then only leaves that control.
    pub had_focus: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Run {
    Stroke,
    Queue,
    Hold,
    Comment,
    Paging,
}

/// The text in a field, and what is wrong with it.
#[derive(Default)]
pub struct Typed {
    pub text: String,
    pub problem: Option<String>,
}

fn opened(diagram: Diagram) -> SavedBoard {
    SavedBoard { id: clock::entropy(), diagram, edited_at: None }
}

impl Editor {
    pub fn new(board: Option<SavedBoard>) -> Self {
        let blank = || opened(Diagram::new(&Diagram::usual_mode()));
        let mut editor = Self {
            board: board.unwrap_or_else(blank),
            past: Vec::new(),
            future: Vec::new(),
            run: None,
            unsaved: BTreeMap::new(),
            has_changed: false,
            brush: Some(Square::new(None)),
            cursor: (0, i32::MAX),
            stroke: None,
            queue: Typed::default(),
            hold: Typed::default(),
            solver: Solver::default(),
            modes: Vec::new(),
            link: String::new(),
            shows_palette: false,
            had_focus: false,
        };
        editor.retype();
        editor
    }

    pub fn diagram(&self) -> &Diagram {
        &self.board.diagram
    }

    pub fn board(&self) -> &SavedBoard {
        &self.board
    }

    /// Fails if the queue or the hold cannot be read as it is typed.
    pub fn check_typing(&self) -> Result<(), Error> {
        let problem = self.queue.problem.as_ref().or(self.hold.problem.as_ref());
        problem.map_or(Ok(()), |problem| Err(Error::new(problem)))
    }

    /// What to draw: a position, and on it the piece of a step or a page.
    pub fn shown(&self) -> (Position, Option<Placement>) {
        if let Some(steps) = &self.solver.steps {
            let (position, piece) = steps.shown();
            return (position, Some(piece));
        }
        let diagram = self.diagram();
        let position =
            if diagram.queue.size() == 1 { diagram.deal(0) } else { diagram.position.clone() };
        (position, diagram.piece())
    }

    /// Returns the boards that have changed since the last call.
    pub fn take_unsaved(&mut self) -> Option<Training> {
        (self.stroke.is_none() && !self.unsaved.is_empty()).then(|| Training {
            boards: std::mem::take(&mut self.unsaved),
            open: Some(self.board.id),
            ..Training::default()
        })
    }

    fn note_change(&mut self) {
        let is_slow = self.diagram().page_and_count().1 > MOST_PAGES_SAVED_ON_TURNING;
        if !(is_slow && self.run == Some(Run::Paging)) {
            self.unsaved.insert(self.board.id, self.board.clone());
        }
        self.has_changed = true;
    }

    fn retype(&mut self) {
        let diagram = &self.board.diagram;
        let held = diagram.position.held().map(|held| Pattern::name_of(held, diagram.mode()));
        self.queue = Typed { text: diagram.queue.to_string(), problem: None };
        self.hold = Typed { text: held.unwrap_or_default(), problem: None };
    }

    fn put(&mut self, board: SavedBoard, run: Option<Run>) {
        if board == self.board {
            return;
        }
        let before = std::mem::replace(&mut self.board, board);
        if run.is_none() || self.run != run {
            self.past.drain(..(self.past.len() + 1).saturating_sub(MOST_UNDOS));
            self.past.push(before);
        }
        self.run = run;
        self.solver.clear();
        self.future.clear();
        self.note_change();
    }

    /// Applies a change. Unless only the comment changed, a puzzle's stored solution is dropped.
    fn edit(&mut self, run: Option<Run>, change: impl FnOnce(&mut Diagram)) {
        let mut diagram = self.diagram().clone();
        change(&mut diagram);
        if diagram != *self.diagram() {
            diagram.solution.retain(|_| run == Some(Run::Comment));
            self.put(self.edited(diagram), run);
        }
    }

    fn edited(&self, diagram: Diagram) -> SavedBoard {
        SavedBoard { id: self.board.id, diagram, edited_at: Some(clock::ms_since_1970()) }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Diagram)) {
        self.edit(None, change);
        self.retype();
    }

    /// Opens it as another board. The one before stays as it is, and is also one undo away.
    pub fn load(&mut self, diagram: Diagram) {
        self.open(opened(diagram));
    }

    pub fn open(&mut self, board: SavedBoard) {
        self.replace(board, None);
    }

    pub fn new_board(&mut self) {
        let blank = self.edited(Diagram::new(self.diagram().mode()));
        self.open(SavedBoard { id: clock::entropy(), ..blank });
    }

    /// Replaces the open board's whole diagram.
    pub fn redraw(&mut self, diagram: Diagram) {
        if diagram != *self.diagram() {
            self.replace(self.edited(diagram), None);
        }
    }

    fn replace(&mut self, board: SavedBoard, run: Option<Run>) {
        self.put(board, run);
        self.solver.clear();
        self.solver.question.lines = None;
        self.retype();
    }

    /// Reads a fumen in the current mode if that has a suitable board and pieces, or else in the
    /// default one.
    pub fn read_fumen(&self, fumen: Fumen) -> Result<Diagram, Error> {
        let in_mode = |mode: &Mode| Diagram::of_fumen(fumen.clone(), mode);
        in_mode(self.diagram().mode()).or_else(|_| in_mode(&Diagram::usual_mode()))
    }

    pub fn turn_to(&mut self, page: usize) -> Result<(), Error> {
        let diagram = self.diagram().turned_to(page)?;
        self.replace(SavedBoard { diagram, ..self.board }, Some(Run::Paging));
        Ok(())
    }

    pub fn can_undo(&self, is_redo: bool) -> bool {
        !if is_redo { &self.future } else { &self.past }.is_empty()
    }

    pub fn undo(&mut self, is_redo: bool) {
        let (from, to) = if is_redo {
            (&mut self.future, &mut self.past)
        } else {
            (&mut self.past, &mut self.future)
        };
        if let Some(board) = from.pop() {
            to.push(std::mem::replace(&mut self.board, board));
            self.run = None;
            self.solver.clear();
            self.note_change();
            self.retype();
        }
    }

    /// Begins or continues a stroke. A stroke that begins on a square of the brush's colour erases.
    pub fn paint(&mut self, to: (i32, i32), erases: bool) {
        let (square, from) = self.stroke.unwrap_or_else(|| {
            let found = self.diagram().position.board().square(to.0, to.1).map(Square::colour);
            self.run = None;
            (self.brush.filter(|brush| !erases && found != Some(brush.colour())), to)
        });
        self.stroke = Some((square, to));
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).max(1);
        let between = |from: i32, to: i32, step: i32| {
            from + (((to - from) * step) as f32 / steps as f32).round() as i32
        };
        self.edit(Some(Run::Stroke), |diagram| {
            for step in 0..=steps {
                diagram.position.board_mut().set_square(
                    between(from.0, to.0, step),
                    between(from.1, to.1, step),
                    square,
                );
            }
        });
    }

    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Takes what is typed for the queue, if it can be read.
    pub fn read_queue(&mut self) {
        self.has_changed = true;
        let read = Pattern::parse(&self.queue.text, self.diagram().mode());
        self.queue.problem = read
            .map(|queue| self.edit(Some(Run::Queue), |diagram| diagram.queue = queue))
            .err()
            .map(|error| error.to_string());
    }

    pub fn read_hold(&mut self) {
        self.has_changed = true;
        let read = Pattern::piece(&self.hold.text, self.diagram().mode());
        self.hold.problem = read
            .map(|held| self.edit(Some(Run::Hold), |diagram| diagram.position.set_held(held)))
            .err()
            .map(|error| error.to_string());
    }

    pub fn add_to_queue(&mut self, shape: Shape) {
        let (name, text) =
            (Pattern::name_of(shape, self.board.diagram.mode()), &mut self.queue.text);
        let is_plain = name.len() == 1 && text.chars().all(char::is_alphabetic);
        text.extend((!is_plain && !text.is_empty()).then_some(','));
        text.push_str(&name);
        self.run = None;
        self.read_queue();
    }

    pub fn set_comment(&mut self, comment: String) {
        self.edit(Some(Run::Comment), |diagram| diagram.comment = comment);
    }

    /// Stores the moves that have just solved the puzzle. A pattern has many queues, so it gets
    /// none.
    pub fn note_solution(&mut self, played: &Diagram, solution: Vec<Placement>) {
        let fits = played.queue.size() == 1 && solution.len() <= Position::MAX_QUEUE;
        if played == self.diagram() && played.solution.is_empty() && fits {
            (self.board.diagram.solution, self.run) = (solution, None);
            self.note_change();
        }
    }

    /// The diagram for the solver. If the queue is not the page's own, the page's piece counts as
    /// locked, except as a part of a setup to cover.
    pub fn problem(&self) -> Diagram {
        match self.diagram() {
            diagram if self.solver.question.kind == Kind::Cover => diagram.clone(),
            diagram if diagram.piece().is_none() || diagram.has_pages_own_queue() => {
                diagram.clone()
            }
            diagram => diagram.with_piece_locked(),
        }
    }

    pub fn lines(&self) -> u32 {
        let (diagram, question) = (self.problem(), &self.solver.question);
        question.lines.unwrap_or_else(|| match question.kind {
            Kind::Spins => (diagram.position.board().stack_height() as u32 + 1).max(question.rows),
            _ => study::Solver::usual_lines(&diagram.position, &diagram.queue),
        })
    }
}
