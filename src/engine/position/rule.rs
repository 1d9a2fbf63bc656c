//! What a placement does, in numbers alone, so that the search can ask without building a position.

use crate::rules::{Attack, Clear, Exchange, Parts, Rules, Streak, TopOut};

/// The part of a mode's rules that decides what comes of a lock.
#[derive(Clone, Copy)]
pub struct LockRule {
    highest_safe_stack: i32,
    highest_safe_bottom: i32,
    /// Whether clears attack, and whole rows do not pass.
    pub has_attacks: bool,
    cancels: bool,
    held_by_clears: bool,
    cap: u32,
}

/// What a lock depends on that a position does not hold. The default is a game's plain middle.
#[derive(Clone, Copy, Default)]
pub struct Occasion {
    pub now_ms: u64,
    /// The rows sent so far, while the game is in its opening.
    pub sent_in_opening: Option<u32>,
    /// The waiting rows that are too fresh to rise.
    pub unripe: u32,
    /// Whether the lock removes garbage.
    pub digs: bool,
}

/// What a lock earns, and what becomes of the waiting garbage.
#[derive(Default)]
pub struct Resolution {
    pub clear: Clear,
    /// What the clear is worth in a mode with attacks, and what is left of that after cancelling.
    pub attack: u32,
    pub sent: Parts,
    /// The waiting rows that are gone, and those that rise.
    pub cancelled: u32,
    pub rising: u32,
}

impl LockRule {
    #[inline]
    pub fn of(rules: &Rules) -> Self {
        let limit =
            |rule| if rules.top_out.contains(&rule) { rules.board.height - 1 } else { i32::MAX };
        let has_attacks = rules.versus == Exchange::Attacks;
        Self {
            highest_safe_stack: limit(TopOut::TopRow),
            highest_safe_bottom: limit(TopOut::AboveBoard),
            has_attacks,
            cancels: rules.attacks_cancel(),
            held_by_clears: has_attacks && rules.garbage.held_by_clears,
            cap: rules.garbage.cap.unwrap_or(u32::MAX),
        }
    }

    /// Whether a piece loses that locks with its bottom at this height, and leaves this stack.
    #[inline(always)]
    pub fn tops_out(&self, bottom: i32, stack_height: i32) -> bool {
        stack_height > self.highest_safe_stack || bottom > self.highest_safe_bottom
    }

    /// Resolves a lock, with `waiting` rows of garbage yet to rise. The streak fills the clear in.
    #[inline(always)]
    pub fn resolve(
        &self,
        table: &Attack,
        streak: &mut Streak,
        waiting: u32,
        clear: Clear,
        occasion: Occasion,
    ) -> Resolution {
        if clear.rows > 0 {
            return self.resolve_clear(table, streak, waiting, clear, occasion);
        }
        streak.combo = 0;
        Resolution { clear, rising: self.rising(waiting, occasion), ..Resolution::default() }
    }

    fn resolve_clear(
        &self,
        table: &Attack,
        streak: &mut Streak,
        waiting: u32,
        mut clear: Clear,
        occasion: Occasion,
    ) -> Resolution {
        let is_difficult = clear.rows >= 4
            || clear.spin.is_some()
            || (clear.perfect_clear && table.empty_board_is_back_to_back);
        streak.record(&mut clear, is_difficult, if table.counts_chains() { u16::MAX } else { 1 });
        let (parts, mut left) = (table.parts(&clear, occasion.digs, occasion.now_ms), waiting);
        let cancel = |part: u32| {
            let is_double = occasion.sent_in_opening.is_some_and(|sent| left >= sent);
            let sent = part.saturating_sub(left);
            left = left.saturating_sub(part << u32::from(is_double));
            sent
        };
        let sent = if self.cancels && waiting > 0 { parts.map(cancel) } else { parts };
        let rising = if self.held_by_clears { 0 } else { self.rising(left, occasion) };
        Resolution { clear, attack: parts.iter().sum(), sent, cancelled: waiting - left, rising }
    }

    #[inline(always)]
    fn rising(&self, waiting: u32, occasion: Occasion) -> u32 {
        waiting.saturating_sub(occasion.unripe).min(self.cap)
    }
}
