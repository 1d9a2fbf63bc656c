//! The effects of a lock, computed from numbers alone, so that the search need not build a
//! position.

use crate::rules::{Attack, AttackParts, Clear, Exchange, Rules, Streak, TopOut};

/// The part of a mode's rules that decides what comes of a lock.
#[derive(Clone, Copy)]
pub(crate) struct LockRule {
    highest_safe_stack: i32,
    highest_safe_bottom: i32,
    /// Whether clears send attacks, and not the cleared rows themselves.
    pub has_attacks: bool,
    cancels: bool,
    held_by_clears: bool,
    cap: u32,
}

/// What a lock depends on besides the position. The default has no opening bonus and no delayed
/// garbage.
#[derive(Clone, Copy, Default)]
pub(crate) struct LockContext {
    pub now_ms: u64,
    /// The rows sent so far, while the game is in its opening.
    pub sent_in_opening: Option<u32>,
    /// How many waiting rows are still in their delay and cannot rise.
    pub delayed_rows: u32,
    /// Whether the lock removes garbage.
    pub digs: bool,
}

/// What a lock earns, and what becomes of the waiting garbage.
#[derive(Default)]
pub(crate) struct Resolution {
    pub clear: Clear,
    /// The clear's attack. `sent` is what is left of it after cancelling.
    pub attack: u32,
    pub sent: AttackParts,
    /// How many waiting rows are cancelled, and how many rise.
    pub cancelled: u32,
    pub rising: u32,
}

impl LockRule {
    #[inline]
    pub(crate) fn of(rules: &Rules) -> Self {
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

    /// Whether a lock loses the game, given the height of the piece's bottom and of the resulting
    /// stack.
    #[inline(always)]
    pub(crate) fn tops_out(&self, bottom: i32, stack_height: i32) -> bool {
        stack_height > self.highest_safe_stack || bottom > self.highest_safe_bottom
    }

    /// Resolves a lock while `waiting` rows of garbage are queued, and updates the streak.
    #[inline(always)]
    pub(crate) fn resolve(
        &self,
        table: &Attack,
        streak: &mut Streak,
        waiting: u32,
        clear: Clear,
        context: LockContext,
    ) -> Resolution {
        if clear.rows > 0 {
            return self.resolve_clear(table, streak, waiting, clear, context);
        }
        streak.combo = 0;
        Resolution { clear, rising: self.rising(waiting, context), ..Resolution::default() }
    }

    fn resolve_clear(
        &self,
        table: &Attack,
        streak: &mut Streak,
        waiting: u32,
        mut clear: Clear,
        context: LockContext,
    ) -> Resolution {
        let is_difficult = clear.rows >= 4
            || clear.spin.is_some()
            || (clear.perfect_clear && table.empty_board_is_back_to_back);
        streak.record(&mut clear, is_difficult, if table.counts_chains() { u16::MAX } else { 1 });
        let (parts, mut left) = (table.parts(&clear, context.digs, context.now_ms), waiting);
        let cancel = |part: u32| {
            let is_double = context.sent_in_opening.is_some_and(|sent| left >= sent);
            let sent = part.saturating_sub(left);
            left = left.saturating_sub(part << u32::from(is_double));
            sent
        };
        let sent = if self.cancels && waiting > 0 { parts.map(cancel) } else { parts };
        let rising = if self.held_by_clears { 0 } else { self.rising(left, context) };
        Resolution { clear, attack: parts.iter().sum(), sent, cancelled: waiting - left, rising }
    }

    #[inline(always)]
    fn rising(&self, waiting: u32, context: LockContext) -> u32 {
        waiting.saturating_sub(context.delayed_rows).min(self.cap)
    }
}
