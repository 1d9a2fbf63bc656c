//! What a placement does, in numbers alone, so that the search can ask without building a position.

use crate::{
    board::Spin,
    rules::{Clear, Exchange, Rules, Streak, TopOut},
};

/// The part of a mode's rules that decides what comes of a lock.
#[derive(Clone, Copy)]
pub(crate) struct LockRule {
    highest_safe_stack: i32,
    highest_safe_bottom: i32,
    /// Whether clears attack, and so cancel and hold off garbage.
    pub has_attacks: bool,
}

/// What a lock earns, and what becomes of the waiting garbage.
pub(crate) struct Resolution {
    pub clear: Clear,
    /// What the clear is worth in a mode with attacks.
    pub attack: u32,
    pub cancelled: u32,
    pub rising: u32,
}

impl LockRule {
    #[inline]
    pub(crate) fn of(rules: &Rules) -> Self {
        let limit =
            |rule| if rules.top_out.contains(&rule) { rules.board.height - 1 } else { i32::MAX };
        Self {
            highest_safe_stack: limit(TopOut::TopRow),
            highest_safe_bottom: limit(TopOut::AboveBoard),
            has_attacks: rules.versus == Exchange::Attacks,
        }
    }

    /// Whether a piece loses that locks with its bottom at this height, and leaves this stack.
    #[inline(always)]
    pub(crate) fn tops_out(&self, bottom: i32, stack_height: i32) -> bool {
        stack_height > self.highest_safe_stack || bottom > self.highest_safe_bottom
    }

    /// Resolves a lock that removed `rows`, with `waiting` rows of garbage yet to rise.
    #[inline(always)]
    pub(crate) fn resolve(
        &self,
        streak: &mut Streak,
        waiting: u32,
        rows: u32,
        spin: Option<Spin>,
        is_board_empty: bool,
    ) -> Resolution {
        let clear = streak.record(rows, spin, is_board_empty);
        let attack = if rows > 0 { clear.attack() } else { 0 };
        let (cancelled, rising) =
            if self.has_attacks && rows > 0 { (attack.min(waiting), 0) } else { (0, waiting) };
        Resolution { clear, attack, cancelled, rising }
    }
}
