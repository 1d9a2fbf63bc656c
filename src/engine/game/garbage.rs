//! Generates a game's garbage: starting rows, refills, timed rows, and the gaps of its attacks.

use std::collections::VecDeque;

use super::Setup;
use crate::{
    board::{Board, low_bits},
    position::{Garbage, LockContext},
    random::Random,
    rules::{AttackParts, Refill, Rules},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct GarbageSource {
    /// Gaps have their own random stream, so that garbage never changes the piece sequence.
    gaps: Random,
    /// The gap of the next row that the mode adds, once it has been drawn.
    next_gap: Option<u8>,
    /// How many rows were added at the start and as refills.
    laid: u32,
    /// The rows that the timer has raised, and when it raises the next.
    pub timed: u32,
    pub rises_at_ms: Option<u64>,
    /// When each of the newest waiting rows may rise.
    ready_at_ms: VecDeque<u64>,
    /// The rows sent in the opening.
    sent: u32,
}

impl GarbageSource {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            gaps: Random::new(!setup.seed),
            next_gap: None,
            laid: 0,
            timed: 0,
            rises_at_ms: setup.mode.rules().garbage.timer.map(|timer| timer.interval(0)),
            ready_at_ms: VecDeque::new(),
            sent: 0,
        }
    }

    /// Raises rows with one gap each, never in the same column twice running. Returns false on
    /// overflow.
    fn raise(&mut self, board: &mut Board, rows: u32) -> bool {
        let (width, mut stayed_inside) = (board.width() as usize, true);
        let mut gap = self.next_gap.map_or_else(|| self.gaps.below(width), usize::from);
        for _ in 0..rows {
            stayed_inside &= board.raise(low_bits(board.width()) as u32 & !(1 << gap));
            gap = self.other_gap(gap, width);
        }
        self.next_gap = Some(gap as u8);
        stayed_inside
    }

    fn other_gap(&mut self, gap: usize, width: usize) -> usize {
        (gap + 1 + self.gaps.below(width - 1)) % width
    }

    pub(super) fn lay_first_rows(&mut self, rules: &Rules, board: &mut Board) {
        self.laid = rules.board.garbage as u32;
        self.raise(board, self.laid);
    }

    /// How many rows refills will still add.
    pub(super) fn reserve(&self, setup: &Setup) -> u32 {
        match setup.mode.rules().garbage.refill.filter(|_| !setup.is_versus()) {
            Some(Refill::UpTo(total)) => total - self.laid,
            Some(Refill::Always) => u32::MAX,
            None => 0,
        }
    }

    /// Tops up the starting garbage. Returns how many rows rose, and whether the stack stayed
    /// inside.
    pub(super) fn refill(&mut self, setup: &Setup, board: &mut Board) -> (u32, bool) {
        let reserve @ 1.. = self.reserve(setup) else { return (0, true) };
        let wanted = setup.mode.rules().board.garbage as u32;
        let rows = wanted.saturating_sub(board.garbage_rows().count_ones()).min(reserve);
        self.laid = self.laid.saturating_add(rows);
        (rows, self.raise(board, rows))
    }

    /// Raises the row that is due. Returns whether the stack stayed inside.
    pub(super) fn raise_timed(&mut self, rules: &Rules, board: &mut Board) -> bool {
        self.timed = self.timed.saturating_add(1);
        let wait = rules.garbage.timer.map(|timer| timer.interval(self.timed));
        self.rises_at_ms = self.rises_at_ms.zip(wait).and_then(|(at, wait)| at.checked_add(wait));
        self.raise(board, 1)
    }

    /// Starts the delay of rows that have just been received.
    pub(super) fn note_arrival(&mut self, rules: &Rules, now_ms: u64, rows: usize) {
        let ticks = rules.clock().ticks(rules.garbage.delay_ms, rules.garbage.delay_frames);
        if ticks > 0 {
            let at_ms = now_ms.saturating_add(rules.clock().ms_until(now_ms, ticks));
            self.ready_at_ms.extend(std::iter::repeat_n(at_ms, rows));
        }
    }

    /// How many waiting rows are still in their delay at `now_ms`.
    pub(super) fn delayed_rows(&self, now_ms: u64) -> usize {
        self.ready_at_ms.iter().filter(|&&at_ms| at_ms > now_ms).count()
    }

    /// The context for a lock at `now_ms`, after `locked` earlier pieces.
    pub(super) fn lock_context(&mut self, rules: &Rules, now_ms: u64, locked: u64) -> LockContext {
        while self.ready_at_ms.front().is_some_and(|&at_ms| at_ms <= now_ms) {
            self.ready_at_ms.pop_front();
        }
        LockContext {
            now_ms,
            sent_in_opening: (locked < rules.attack.opener_pieces.into()).then_some(self.sent),
            delayed_rows: self.ready_at_ms.len() as u32,
            digs: false,
        }
    }

    /// Picks the gaps for a lock's attacks. `waiting` is how many incoming rows are left after
    /// cancelling.
    pub(super) fn send(
        &mut self,
        rules: &Rules,
        parts: AttackParts,
        waiting: usize,
        out: &mut Garbage,
    ) {
        while self.ready_at_ms.len() > waiting {
            self.ready_at_ms.pop_front();
        }
        let (width, messiness) =
            (rules.board.width as usize, rules.garbage.messiness_percent as usize);
        for rows in parts.into_iter().filter(|&rows| rows > 0) {
            if rules.attack.opener_pieces > 0 {
                self.sent = self.sent.saturating_add(rows);
            }
            let mut gap = self.gaps.below(width);
            for _ in 0..rows {
                out.add([1 << gap]);
                if messiness > 0 && self.gaps.below(100) < messiness {
                    gap = self.other_gap(gap, width);
                }
            }
        }
    }
}
