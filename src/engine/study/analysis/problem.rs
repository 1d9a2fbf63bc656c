//! What every search needs to know about a diagram.

use std::sync::Arc;

use super::{Solution, findings::Rank};
use crate::{
    board::{Field, Placement},
    piece::Shape,
    study::{
        Diagram,
        bits::Bits,
        hold::Hold,
        orders::Orders,
        queue_tree::QueueTree,
        solve::Frame,
        ticker::{Stopped, Ticker},
        tile::Tile,
    },
    text::{Error, ErrorKind},
};

pub(super) struct Problem {
    /// Its open page alone.
    pub diagram: Arc<Diagram>,
    pub queues: Arc<QueueTree>,
    /// The pattern's pieces, and then the held one.
    pub shapes: Vec<Shape>,
    pub hold: Hold,
    pub start: Arc<Field>,
}

impl Problem {
    pub(super) fn new(diagram: &Diagram) -> Result<Self, Error> {
        let (mode, mut shapes) = (diagram.mode(), diagram.queue.shapes.clone());
        diagram.position.check(mode)?;
        if let Some(cause) = shapes.iter().find_map(|at| mode.rules().why_unplayable(at)) {
            return Err(Error::new(cause));
        }
        if diagram.queue.size() == 0 {
            return Err(Error::new("the queue is empty"));
        }
        Ok(Self {
            hold: Hold::new(mode, &diagram.position, &mut shapes),
            shapes,
            queues: Arc::new(QueueTree::new(&diagram.queue, mode)?),
            start: Arc::new(*diagram.position.board().field()),
            diagram: Arc::new(diagram.open_page()),
        })
    }

    /// The most pieces that can be played.
    pub(super) fn most_pieces(&self) -> usize {
        self.hold.most_pieces(&self.diagram.queue)
    }

    /// The same for each kind.
    pub(super) fn counts(&self) -> Vec<usize> {
        self.hold.counts(&self.diagram.queue, self.shapes.len())
    }

    /// The squares of the smallest piece and of the largest.
    pub(super) fn sizes(&self) -> (usize, usize) {
        let sizes = self.shapes.iter().map(Shape::size);
        (sizes.clone().min().unwrap_or(1), sizes.max().unwrap_or(1))
    }

    /// Fails if `task` needs more pieces than any queue has.
    pub(super) fn check_supply(&self, task: &str, needed: usize) -> Result<(), Error> {
        self.hold.check_supply(&self.diagram.queue, task, needed)
    }

    /// The squares of a perfect clear, if there are enough pieces to fill them.
    pub(super) fn frame(&self, lines: u32) -> Result<Frame, Error> {
        let frame = Frame::new(self.diagram.position.board(), lines)?;
        frame.check_supply(lines, &self.diagram.queue, self.hold, &self.shapes)?;
        Ok(frame)
    }

    /// The most pieces that fit in so many squares.
    pub(super) fn pieces_within(&self, squares: u32) -> Result<usize, Error> {
        let pieces = self.most_pieces().min(squares as usize / self.sizes().0);
        if pieces > Tile::MOST { Err(too_many_pieces()) } else { Ok(pieces) }
    }

    /// For solutions of up to so many pieces and lines, on one of so many threads.
    pub(super) fn orders(&self, pieces: usize, lines: u32, threads: usize) -> Orders {
        let setup = self.diagram.base_setup();
        Orders::new(setup, &self.diagram.position, Arc::clone(&self.queues))
            .with_levels(setup, pieces, lines)
            .among(threads)
    }

    /// A solution that `queues` of the pattern's queues can play, such as `queue`.
    pub(super) fn solution(
        &self,
        placements: Vec<Placement>,
        queue: &[u16],
        queues: u64,
    ) -> Solution {
        // A bag beyond the last piece is enough to show what is saved.
        let shown = queue.len().min(placements.len() + 8);
        Solution {
            diagram: Arc::clone(&self.diagram),
            start: Arc::clone(&self.start),
            placements,
            queue: self.queues.text(&queue[..shown]),
            queues,
            total: self.queues.total() as u64,
            gain: 0,
        }
    }

    /// The solution that `orders` holds, as the first of the queues `served` builds it.
    pub(super) fn built_by(
        &self,
        orders: &mut Orders,
        served: &Bits,
        ticker: &mut Ticker,
    ) -> Result<Solution, Stopped> {
        let first = served.iter().next().unwrap_or(0);
        let order = orders.order_for(first, ticker)?;
        Ok(self.solution(orders.placements(&order), &self.queues.queue(first), served.count()))
    }
}

/// Puts first the solutions that serve most.
pub(super) fn by_queues(solution: &Solution) -> Rank {
    (0, u64::MAX - solution.queues)
}

pub(super) fn too_many_pieces() -> Error {
    ErrorKind::OverLimit.because(format!("a solution may have at most {} pieces", Tile::MOST))
}

pub(super) fn too_many_places() -> Error {
    ErrorKind::OverLimit.because("the pieces fit in too many places; use fewer pieces or lines")
}
