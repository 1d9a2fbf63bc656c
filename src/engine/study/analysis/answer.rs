use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Solution, solution::share_text};
use crate::{
    piece::Shape,
    study::{Diagram, Fumen, Picture, QueueGroup, QueueSet},
    text::Error,
};

/// What an [`Analysis`](super::Analysis) has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    pub(super) diagram: Arc<Diagram>,
    /// Whether the search ran to its end. If not, every count is a lower bound.
    pub status: Status,
    /// The lines to clear, if the query was about perfect clears.
    pub lines: Option<u32>,
    /// The queues that have a solution.
    pub solved: u64,
    /// All the queues.
    pub total: u64,
    /// The solutions, the most useful first. For cover they are the setups, in their own order.
    pub solutions: Vec<Solution>,
    /// How many solutions there are, before the fewest or the first are picked.
    pub found: usize,
    /// The queues that are known to have none, or with a piece to keep none that keeps it. It is
    /// empty for previews and for combos.
    pub failing: QueueSet,
    /// For all solutions and the fewest: each piece, and the queues that can clear and leave one
    /// unused. Of more than 16 different pieces, only the one to keep is counted.
    pub saves: Vec<(Shape, u64)>,
    /// For the fewest solutions: no set is smaller than this.
    pub at_least: Option<usize>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// Nothing is missing. Whether a set is the smallest is for [`Answer::is_proved`] to say.
    Complete,
    /// Its watcher stopped it.
    Cancelled,
    /// It had no memory for more.
    OverLimit,
}

impl Answer {
    /// The question's board, hold and pattern.
    pub fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// The share of the queues that have a solution, from 0 to 1.
    pub fn chance(&self) -> f64 {
        self.solved as f64 / self.total as f64
    }

    /// Whether the solutions are a smallest set.
    pub fn is_proved(&self) -> bool {
        self.status == Status::Complete && self.at_least == Some(self.solutions.len())
    }

    /// The queues that can leave this piece unused, if they were counted.
    pub fn saved(&self, piece: Shape) -> Option<u64> {
        self.saves.iter().find(|(shape, _)| *shape == piece).map(|&(_, queues)| queues)
    }

    /// A picture of each solution. Among the fewest, the caption also has its gain, and for previews
    /// the pieces that are seen.
    pub fn pictures(&self) -> impl Iterator<Item = Picture> {
        let is_minimal = self.at_least.is_some() && self.total > 1;
        self.solutions.iter().map(move |solution| {
            let mut picture = solution.picture();
            if solution.total < self.total || solution.placements.is_empty() {
                let share = share_text(solution.queues, solution.total);
                let hold = if solution.placements.is_empty() { " HOLD" } else { "" };
                picture.caption = format!("{} {share}{hold}", solution.queue);
            } else if is_minimal {
                picture.caption += &format!(" +{}", share_text(solution.gain, self.total));
            }
            picture
        })
    }

    /// A fumen with a page for each solution.
    ///
    /// # Errors
    /// If there is none, or a fumen cannot hold them.
    pub fn to_fumen(&self) -> Result<Fumen, Error> {
        self.solutions.iter().try_for_each(Solution::check_tetrominoes)?;
        Fumen::of_pictures(&mut self.pictures())
    }

    /// For each group of failing queues, a picture of the pieces that they start with.
    pub fn failing_pictures(&self) -> impl Iterator<Item = Picture> {
        let picture = |group: QueueGroup| {
            Picture::of_pieces(&self.failing.pieces(&group)).with_caption(group.start)
        };
        self.failing.groups().map(picture)
    }

    /// A fumen with the board on a page for each group of failing queues, whose start is its comment.
    ///
    /// # Errors
    /// If there is none, or a fumen cannot hold them.
    pub fn failing_fumen(&self) -> Result<Fumen, Error> {
        let board = Picture::of_board(self.diagram.position.board(), None);
        Fumen::of_pictures(
            &mut self.failing.groups().map(|group| board.clone().with_caption(group.start)),
        )
    }
}
