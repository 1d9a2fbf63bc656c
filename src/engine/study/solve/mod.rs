//! Perfect clears: for which of a pattern's queues one exists, and how it goes.

mod gaps;
mod moves;
mod page;
mod parts;
mod search;
mod tree;

pub(super) use gaps::Frame;
pub(super) use moves::{Child, Moves};
use search::Search;

use super::{
    hold::Hold,
    pattern::{Pattern, choices},
    queues::{Advance, Queues},
};
use crate::{
    board::Placement, game::Setup, piece::Shape, position::Position, rules::Mode, text::Error,
};

/// How many queues are searched together: one for each bit of a word.
const BATCH: u64 = u128::BITS as u64;
/// How many steps are taken between checks of the time.
const SLICE: u32 = 64;

/// How many entries each thread may keep in a cache, so that all stay under 1 GB together.
pub(super) fn most_entries(threads: usize) -> usize {
    // Hash tables grow by doubling, and these counts nearly fill one.
    (if cfg!(target_arch = "wasm32") { 400_000 } else { 1_700_000 }) / threads.next_power_of_two()
}

/// An exact search for perfect clears, under a mode's own moves and turns. An
/// [`Analysis`](super::Analysis) also lists the solutions, and uses several threads.
///
/// The whole queue is known. Every piece locks within the given lines, and all of them are cleared.
/// When the queue runs out, the held piece can still be played. Rows that are full to begin with
/// count among the lines, and are gone before the first piece.
///
/// ```
/// use polyfall::{Mode, Position, study::{Pattern, Solver}};
/// let mode = Mode::named("practice")?;
/// let board = mode.empty_board().with_stack(&"######....\n######....".parse()?)?;
/// let mut solver = Solver::new(&mode, &Position::new(board), 2, &Pattern::parse("JTJ", &mode)?)?;
/// assert_eq!(solver.solve().solved, 1);
/// assert_eq!(solver.solution().map(<[_]>::len), Some(2));
/// # Ok::<(), polyfall::Error>(())
/// ```
#[doc(alias = "perfect clear")]
pub struct Solver {
    search: Search,
    pattern: Pattern,
    hold: Hold,
    /// The most pieces of a queue that a clear can use.
    pub(super) depth: usize,
    queues: Queues,
    /// The next queue, which has been generated but is not in a batch yet.
    pending: Option<Advance>,
    /// The queue prefixes in this batch, each with the number of queues that start with it.
    batch: Vec<(Vec<u16>, u64)>,
    batches: usize,
    /// `(part, parts)`: this solver takes one batch out of every `parts`.
    share: (usize, usize),
    passed: u64,
    chance: Chance,
}

/// For how many queues a perfect clear exists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chance {
    /// The queues that have one.
    pub solved: u64,
    /// All the queues.
    pub total: u64,
}

impl Solver {
    /// A solver for the board and hold of `position`, with the queues of `pattern`, at the mode's
    /// default level.
    ///
    /// # Errors
    /// If the pattern has too few pieces, the position does not suit the mode, the stack is higher
    /// than `lines`, or those lines have over 128 squares from the first column with a gap to the last.
    pub fn new(
        mode: &Mode,
        position: &Position,
        lines: u32,
        pattern: &Pattern,
    ) -> Result<Self, Error> {
        Self::for_setup(&Setup::new(mode, 0), position, lines, pattern)
    }

    /// Like [`Self::new`], with the mode and the starting level of `setup`. The level rises as in
    /// play.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn for_setup(
        setup: &Setup,
        position: &Position,
        lines: u32,
        pattern: &Pattern,
    ) -> Result<Self, Error> {
        let mode = setup.mode();
        position.check(mode)?;
        if let Some(cause) = pattern.shapes.iter().find_map(|at| mode.rules().why_unplayable(at)) {
            return Err(Error::new(cause));
        }
        let mut queues = Queues::default();
        let pending = Some(queues.advance(pattern).ok_or(Error::new("the queue is empty"))?);
        let (frame, mut shapes) = (Frame::new(position.board(), lines)?, pattern.shapes.clone());
        let hold = Hold::new(mode, position, &mut shapes);
        frame.check_supply(lines, pattern, hold, &shapes)?;
        let counts = hold.counts(pattern, shapes.len());
        let smallest = shapes.iter().map(Shape::size).min().unwrap_or(1);
        Ok(Self {
            depth: frame.start.count_ones() as usize / smallest + usize::from(hold.draws_first()),
            search: Search::new(Moves::new(setup, frame, shapes, counts)),
            pattern: pattern.clone(),
            hold,
            queues,
            pending,
            batch: Vec::new(),
            batches: 0,
            share: (0, 1),
            passed: 0,
            chance: Chance::default(),
        })
    }

    /// The default number of lines: four if the pieces can fill them, or else the fewest that can
    /// be filled.
    pub fn usual_lines(position: &Position, pattern: &Pattern) -> u32 {
        let (board, held) = (position.board(), position.held());
        let sizes = Vec::from_iter(pattern.shapes.iter().chain(&held).map(Shape::size));
        let unit = (1..=Shape::MAX_SQUARES).rfind(|unit| sizes.iter().all(|size| size % unit == 0));
        let filled: u32 = board.columns().iter().map(|column| column.count_ones()).sum();
        let gaps = |lines: u32| (lines * board.width() as u32 - filled) as usize;
        let pieces = pattern.longest() + held.iter().len();
        let supply = pieces * sizes.iter().max().unwrap_or(&0);
        let least = board.stack_height().max(1) as u32;
        let fits = |&lines: &u32| gaps(lines) > 0 && gaps(lines) % unit.unwrap_or(1) == 0;
        let tall = (least..=4).rev().filter(fits).find(|&lines| gaps(lines) <= supply);
        tall.or((least..least + 10).find(fits)).unwrap_or(least)
    }

    /// Searches to the end.
    pub fn solve(&mut self) -> Chance {
        self.work(&|| true);
        self.chance
    }

    /// Searches for as long as `has_time` says, and returns the result once there is one.
    pub fn work(&mut self, has_time: &dyn Fn() -> bool) -> Option<Chance> {
        while !self.is_finished() {
            if !has_time() {
                return None;
            }
            self.step(&mut |_, _| {});
        }
        Some(self.chance)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.pending.is_none() && !self.search.is_running()
    }

    /// Searches a little. `decided` is told each start of a queue that this decides, and whether it
    /// clears.
    pub(super) fn step(&mut self, decided: &mut dyn FnMut(&[u16], bool)) {
        if !self.search.is_running() {
            self.gather();
        } else if let Some(solved) = self.search.run(SLICE) {
            for (bit, (start, count)) in self.batch.drain(..).enumerate() {
                let clears = solved >> bit & 1 == 1;
                self.chance.solved += count * u64::from(clears);
                self.chance.total += count;
                decided(&start, clears);
            }
        }
    }

    /// The fraction of the queues searched so far, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let in_hand: u64 = self.batch.iter().map(|(_, count)| count).sum();
        (self.passed - in_hand) as f64 / self.pattern.size() as f64
    }

    /// For a pattern of one queue, the placements of the clear that was found. Hold first whenever
    /// a placement is not of the current piece.
    pub fn solution(&self) -> Option<&[Placement]> {
        (self.chance == Chance { solved: 1, total: 1 }).then_some(&self.search.first_solution)
    }

    /// Collects queues with the same start into a batch, and starts the search once the batch is
    /// complete.
    fn gather(&mut self) {
        let fixed = self.fixed_start();
        let is_ours = self.batches % self.share.1 == self.share.0;
        for _ in 0..SLICE * SLICE {
            if self.pending.take().is_some_and(|queue| queue.is_new) && is_ours {
                let start = &self.queues.kinds[..self.depth.clamp(1, self.queues.kinds.len())];
                match self.batch.last_mut() {
                    Some((last, count)) if last == start => *count += 1,
                    _ => self.batch.push((start.into(), 1)),
                }
            }
            self.passed += 1;
            self.pending = self.queues.advance(&self.pattern);
            if self.pending.as_ref().is_none_or(|queue| queue.kept < fixed) {
                self.batches += 1;
                return self.begin_batch();
            }
        }
    }

    /// How many pieces the queues of one batch share.
    fn fixed_start(&self) -> usize {
        let terms = &self.pattern.alternatives[self.queues.alternative];
        let mut choices = Vec::from_iter(choices(terms).take(self.depth));
        let mut count = 1;
        while let Some(last) = choices.pop_if(|last| count * *last <= BATCH) {
            count *= last;
        }
        choices.len().max(1)
    }

    fn begin_batch(&mut self) {
        let Some((first, _)) = self.batch.first() else { return };
        let skipped = usize::from(self.hold.draws_first());
        let reserve = if skipped == 1 { first[0] } else { self.hold.held };
        let queues = Vec::from_iter(self.batch.iter().map(|(queue, _)| &queue[skipped..]));
        self.search.begin(&queues, reserve, self.hold.is_ready, skipped == 1);
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("chance", &self.chance).finish_non_exhaustive()
    }
}
