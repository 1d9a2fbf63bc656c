//! What a lock leads to: clears, attacks, rising garbage and the end of the game.

use super::Simulation;
use crate::{
    Goal,
    import::{
        tetrio::attack::Clear,
        trace::{Action, GarbageRow, Locked, TurnEnd},
    },
};

impl Simulation<'_> {
    pub(super) fn lock(&mut self) {
        let (piece, spin, rules) = (self.falling.piece, self.falling.spin, self.rules);
        let (lines, garbage_lines) = self.board.lock(piece);
        self.totals.pieces += 1;
        self.totals.lines += u64::from(lines);
        self.totals.garbage_cleared += u64::from(garbage_lines);
        self.has_just_cleared = lines > 0;
        self.gain_levels(lines);
        let is_all_clear = lines > 0 && self.board.is_empty();
        self.attack(&Clear { lines, spin, has_garbage: garbage_lines > 0, is_all_clear });

        let mut takes_all_garbage = false;
        if lines == 0 || !rules.garbage.is_held_by_clears {
            let holes = self.garbage.rise(self.frame, self.totals.pieces as usize);
            takes_all_garbage = holes.len() < rules.garbage.cap as usize;
            holes.into_iter().for_each(|hole| self.is_over |= !self.board.raise(hole));
        }
        let squares = self.board.squares_of(piece);
        self.end_turn(TurnEnd::Lock(Locked { squares, spin, lines, takes_all_garbage }));

        self.is_locked_out = rules.has_lock_out
            && self.board.bottom_of(piece) >= rules.height
            && !(rules.has_clutch && lines > 0);
        self.is_over |= self.is_locked_out
            || matches!(rules.goal, Some(Goal::Lines(goal)) if self.totals.lines >= goal.into());
        if !self.is_over {
            self.has_held = false;
            let next = self.bag.deal();
            self.spawn(next);
        }
    }

    fn attack(&mut self, clear: &Clear) {
        let Some((rules, multiplier)) = self.rules.attack.as_ref().zip(self.multiplier) else {
            return;
        };
        let is_opening = self.totals.pieces <= rules.opener_pieces.into();
        for rows in rules.parts(clear, &mut self.streak, multiplier.value) {
            self.totals.attack += rows;
            self.garbage.fight(rows, is_opening, self.totals.pieces as usize);
        }
    }

    fn gain_levels(&mut self, lines: u32) {
        let Some(levels) = self.rules.levels else { return };
        self.lines_in_level += u64::from(lines);
        while self.lines_in_level >= levels.lines_in(self.level) {
            self.lines_in_level -= levels.lines_in(self.level);
            self.level += 1;
            self.gravity.value = levels.gravity(self.level);
        }
    }

    /// Our garbage rises only at a lock, so the trace has this row rise at the previous one. The
    /// board is then right whenever a piece locks.
    pub(super) fn raise_timed_garbage(&mut self) {
        let timer = self.rules.garbage.timer;
        let Some(timer) = timer.filter(|timer| self.frame.is_multiple_of(timer.frames)) else {
            return;
        };
        let last = self.garbage.gone.last().map(|row| row.hole);
        let hole = timer.next_hole(last, self.rules.width, &mut self.bag.random);
        self.is_over |= !self.board.raise(hole);
        if !self.board.fits(self.falling.piece) {
            self.falling.lift();
            self.is_over |= !self.board.fits(self.falling.piece);
        }
        for (_, action) in &mut self.steps {
            if let Action::Move { bottom, .. } | Action::SoftDrop { bottom } = action {
                *bottom += 1;
            }
        }
        let locks = self.totals.pieces as usize;
        let last_lock = self.turns.iter().rfind(|turn| matches!(turn.end, TurnEnd::Lock(_)));
        self.garbage.gone.push(GarbageRow {
            sender: 0,
            hole,
            arrived_ms: last_lock.map_or(0, |turn| turn.end_ms),
            arrived_after: locks.saturating_sub(1),
            gone_after: Some(locks),
        });
    }
}
