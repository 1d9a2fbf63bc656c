//! A piece locking in a position.

use super::{Garbage, LockContext, LockRule, Position};
use crate::{
    board::{Board, Placement, set_bits},
    rules::{AttackParts, Clear, Rules},
};

/// A piece that locked, and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub(crate) placement: Placement,
    /// The removed rows as bits, counted from the floor.
    pub(crate) removed: u64,
    pub(crate) clear: Clear,
    pub(crate) points: u64,
    pub(crate) dropped: Option<u32>,
    attack: u16,
    cancelled: u16,
    risen: u16,
    pub(crate) dug: u8,
    topped_out: bool,
}

impl Lock {
    /// Where it locked, before any rows were removed.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The rows that it removed, as they were numbered before, lowest first.
    pub fn rows(&self) -> impl Iterator<Item = i32> + use<> {
        let floor = i32::from(self.placement.visible) - 1;
        set_bits(self.removed).map(move |y| floor - y)
    }

    /// How many rows it cleared.
    pub fn lines(&self) -> u32 {
        self.clear.rows
    }

    /// How many clears in a row have been back to back, including this one.
    pub fn chain(&self) -> u16 {
        self.clear.chain
    }

    /// The length of the back-to-back chain that this clear broke, or 0.
    pub fn broken_chain(&self) -> u16 {
        self.clear.broken_chain
    }

    /// Moves its placement up, so that an animation can follow rising garbage.
    pub fn move_up(&mut self, rows: u32) {
        self.placement.y = self.placement.y.saturating_add(rows.min(127) as i8);
    }

    /// The points for those rows and for any spin.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// How many clearing pieces came directly before this one, if it cleared too.
    #[doc(alias = "ren")]
    pub fn combo(&self) -> u32 {
        self.clear.combo
    }

    /// Whether this clear and the one before it were both four rows or more, or spins.
    #[doc(alias = "b2b")]
    pub fn is_back_to_back(&self) -> bool {
        self.clear.chain > 0
    }

    /// Whether it was a perfect clear, which leaves the board empty.
    pub fn is_perfect_clear(&self) -> bool {
        self.clear.perfect_clear
    }

    /// Its attack in rows under the mode's versus rules, before any cancelling.
    pub fn attack(&self) -> u32 {
        self.attack.into()
    }

    /// How many rows of the attack cancelled waiting garbage. The rest are sent.
    pub fn cancelled(&self) -> u32 {
        self.cancelled.into()
    }

    /// How many rows of garbage rose after it.
    pub fn risen(&self) -> u32 {
        self.risen.into()
    }

    /// Whether it locked too high for the mode, or garbage then pushed squares out of the top.
    ///
    /// A game is also lost if the next piece has no room: see [`Position::can_spawn`].
    #[doc(alias = "lock out")]
    pub fn topped_out(&self) -> bool {
        self.topped_out
    }

    /// How many rows a `drop` carried it, or `None` if it locked in another way.
    pub fn dropped(&self) -> Option<u32> {
        self.dropped
    }
}

impl Position {
    /// Locks the current piece at a placement that fits, and leaves the position without one.
    ///
    /// Returns the lock, without its points, and the attacks to send. In a mode that sends the
    /// cleared rows themselves, those are added to `passed` instead.
    pub(crate) fn lock(
        &mut self,
        rules: &Rules,
        mut context: LockContext,
        placement: Placement,
        colour: usize,
        passed: &mut Garbage,
    ) -> (Lock, AttackParts) {
        let (rule, passed_before) = (LockRule::of(rules), passed.rows());
        self.board.fix(&placement, colour);
        if !rule.has_attacks {
            passed.add(completed_rows(&self.board, &placement));
        }
        let dug = self.board.full_garbage_rows();
        context.digs = rules.attack.garbage_bonus > 0 && dug > 0;
        let removed = self.board.remove_full_rows();
        let clear = Clear {
            rows: removed.count_ones(),
            spin: placement.spin,
            perfect_clear: removed != 0 && self.board.stack_height() == 0,
            ..Clear::default()
        };
        let waiting = self.waiting.rows() as u32;
        let resolved = rule.resolve(&rules.attack, &mut self.streak, waiting, clear, context);
        self.waiting.cancel(resolved.cancelled as usize);
        let stayed_inside = self.waiting.rise(resolved.rising as usize, &mut self.board);
        (self.current, self.has_held) = (None, false);
        let attack =
            if rule.has_attacks { resolved.attack } else { (passed.rows() - passed_before) as u32 };
        let lock = Lock {
            placement,
            removed,
            clear: resolved.clear,
            points: 0,
            dropped: None,
            attack: attack as u16,
            cancelled: (resolved.attack - resolved.sent.iter().sum::<u32>()) as u16,
            risen: resolved.rising as u16,
            dug: dug as u8,
            topped_out: !stayed_inside
                || rule.tops_out(placement.y.into(), self.board.stack_height()),
        };
        (lock, if rule.has_attacks { resolved.sent } else { AttackParts::default() })
    }
}

/// The full rows, top first, each with gaps where the piece that completed it lies.
///
/// Garbage rows are not sent back.
fn completed_rows(board: &Board, placement: &Placement) -> impl Iterator<Item = u32> + use<> {
    let (full, placement, width) = (board.field().full_rows(), *placement, board.width());
    let own_rows = if full == 0 { 0 } else { full & !board.garbage_rows() };
    let gaps = move |from_top: i32| {
        let dy = 63 - from_top - i32::from(placement.y);
        let cells = placement.shape.cells().filter(|&(_, y)| y == dy);
        cells.fold(0_u32, |gaps, (x, _)| gaps | 1 << (i32::from(placement.x) + x))
    };
    set_bits(own_rows.reverse_bits())
        .map(gaps)
        .filter(move |gaps| (1..width as u32).contains(&gaps.count_ones()))
}
