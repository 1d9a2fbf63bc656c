use std::sync::Arc;

use crate::{
    board::{Board, Field, Placement, Square, set_bits},
    rules::Mode,
    study::{Diagram, Fumen, Pattern, Picture, Played, fumen, pattern},
    text::Error,
};

/// One way to place pieces, with the share of the queues that can play it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    pub(super) diagram: Arc<Diagram>,
    pub(super) start: Arc<Field>,
    /// Its pieces in the order that `queue` plays them. Each is on the board that the one before
    /// leaves. For previews it is only the first move, and none if that is to fill an empty hold.
    pub placements: Vec<Placement>,
    /// The start of a queue that plays it. For previews, the pieces that are seen.
    pub queue: String,
    /// The queues that can play it.
    pub queues: u64,
    /// All the queues. For previews, those that start with `queue`.
    pub total: u64,
    /// Among the fewest solutions, the queues that it adds to those before it. Otherwise 0.
    pub gain: u64,
}

impl Solution {
    /// A diagram's own solution, such as a puzzle's.
    pub fn of_diagram(diagram: &Diagram) -> Self {
        Self {
            start: Arc::new(*diagram.position.board().field()),
            placements: diagram.solution.clone(),
            queue: diagram.queue.to_string(),
            diagram: Arc::new(diagram.open_page()),
            queues: 1,
            total: 1,
            gain: 0,
        }
    }

    /// The share of the queues that can play it, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.queues as f64 / self.total as f64
    }

    /// Its pieces in order, as a pattern writes them, or `HOLD` if its move is to fill the hold.
    pub fn pieces(&self) -> String {
        if self.placements.is_empty() {
            return "HOLD".into();
        }
        let mode = self.diagram.mode();
        let name = |at: &Placement| Pattern::name_of(mode.dealing(at.shape.flat()), mode);
        pattern::joined(self.placements.iter().map(name))
    }

    /// Whether it ends in a perfect clear.
    pub fn clears_board(&self) -> bool {
        !self.placements.is_empty() && self.last_board().stack_height() == 0
    }

    /// The board that it starts from, in grey.
    pub fn board(&self) -> Board {
        let mut board = self.diagram.mode().empty_board();
        for (&column, x) in self.start.columns().iter().zip(0..) {
            for y in set_bits(column) {
                board.set_square(x, board.height() - 1 - y, Some(Square::new(None)));
            }
        }
        board
    }

    /// The whole board with every piece on it, and the cleared rows in place. The caption is its
    /// share, or for a single queue its pieces.
    pub fn picture(&self) -> Picture {
        let caption = match self.total {
            1 => self.pieces(),
            _ => share_text(self.queues, self.total),
        };
        Picture::of_placements(&self.board(), &self.placements).with_caption(caption)
    }

    /// A diagram of its start, with its queue and its placements.
    ///
    /// # Errors
    /// If its queue has been changed to something that is no pattern.
    pub fn diagram(&self) -> Result<Diagram, Error> {
        let mut diagram = Diagram::clone(&self.diagram);
        if *diagram.position.board().field() != *self.start {
            *diagram.position.board_mut() = self.board();
        }
        (diagram.queue, diagram.task) = (Pattern::parse(&self.queue, diagram.mode())?, None);
        diagram.solution.clone_from(&self.placements);
        Ok(diagram)
    }

    /// A diagram of the board that it leaves, to go on from. `mode` must have the same board.
    pub fn leaves(&self, mode: &Mode) -> Diagram {
        let mut diagram = Diagram::new(mode);
        *diagram.position.board_mut() = self.last_board();
        diagram
    }

    fn last_board(&self) -> Board {
        let mut board = self.board();
        board.remove_full_rows();
        self.placements.iter().for_each(|at| _ = board.place(at));
        board
    }

    /// Plays it in a real game, and returns the commands for each piece.
    ///
    /// # Errors
    /// If it is a setup that cannot be built.
    pub fn play(&self) -> Result<Vec<Played>, Error> {
        crate::study::play_solution(&self.diagram()?, &self.placements)
    }

    /// A picture for each piece, and for each move of a tuck or a spin.
    ///
    /// # Errors
    /// As for [`Self::play`].
    pub fn step_pictures(&self) -> Result<Vec<Picture>, Error> {
        Ok(self.play()?.iter().flat_map(Played::pictures).collect())
    }

    /// A fumen of its picture.
    ///
    /// # Errors
    /// If the board is not 10 wide, the picture is over 23 high, or a piece is not a tetromino.
    pub fn to_fumen(&self) -> Result<Fumen, Error> {
        self.check_tetrominoes()?;
        Fumen::of_pictures(&mut [self.picture()].into_iter())
    }

    /// A fumen with a page for each piece, and for each move of a tuck or a spin.
    ///
    /// # Errors
    /// If it cannot be played, or a fumen cannot hold it.
    pub fn steps_fumen(&self) -> Result<Fumen, Error> {
        Fumen::of_played(&self.play()?)
    }

    pub(super) fn check_tetrominoes(&self) -> Result<(), Error> {
        let shapes = self.placements.iter().map(Placement::shape);
        shapes
            .filter(|shape| shape.size() != 4)
            .try_for_each(|shape| fumen::tetromino(shape).map(drop))
    }
}

/// A share as a percentage, or as a fraction if it is too small for that.
pub(super) fn share_text(count: u64, total: u64) -> String {
    match count > 0 && count < total / 1000 {
        true => format!("{count}/{total}"),
        false => format!("{:.2}%", 100.0 * count as f64 / total as f64),
    }
}
