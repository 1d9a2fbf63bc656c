//! What a front end can ask a [`Mode`] about its rules.

use super::{Exchange, Goal, Locking, Mode, RandomizerKind, Ranking, RotationSystem, Spawn};
use crate::{board::Board, command::Command};

impl Mode {
    /// The highest grade, in a mode that has them.
    pub fn top_grade(&self) -> Option<&str> {
        Some(&self.rules().grades.last()?.name)
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.rules().board.width
    }

    /// The number of visible rows.
    pub fn height(&self) -> i32 {
        self.rules().board.height
    }

    /// The number of rows above the visible ones.
    pub fn hidden_rows(&self) -> i32 {
        self.rules().board.hidden
    }

    /// A board of its size with nothing on it.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.width(), self.height(), self.hidden_rows())
    }

    /// How many of the next pieces are shown.
    pub fn previews(&self) -> usize {
        self.rules().previews as usize
    }

    /// How the next piece is picked.
    pub fn randomizer(&self) -> RandomizerKind {
        self.rules().randomizer.kind()
    }

    /// How pieces rotate.
    pub fn rotation_system(&self) -> RotationSystem {
        self.rules().rotation
    }

    /// The milliseconds between forced falls at a level, if there is gravity. It is at least 1.
    pub fn fall_interval(&self, level: u32) -> Option<u64> {
        Some(self.rules().speed(level, 0)?.interval(self.rules().clock()))
    }

    /// The milliseconds that a piece may rest before it locks, if there is a lock timer.
    pub fn lock_delay(&self) -> Option<u64> {
        let clock = self.rules().clock();
        Some(clock.ms_until(0, self.rules().lock.limit(clock)?))
    }

    /// The frames a second, if the mode counts time in frames.
    pub fn frame_rate(&self) -> Option<f64> {
        self.rules().frame_rate.map(f64::from)
    }

    /// The goal that wins a game, if there is one.
    pub fn goal(&self) -> Option<Goal> {
        self.rules().goal
    }

    /// The names of its difficulties.
    pub fn difficulties(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rules().difficulties.iter().map(|difficulty| difficulty.name.as_str())
    }

    /// Whether the mode has this command.
    pub fn allows(&self, command: Command) -> bool {
        self.rules().allows(command)
    }

    /// The figure by which its games are ranked.
    pub fn ranked_by(&self) -> Ranking {
        self.rules().ranked_by
    }

    /// How long a front end counts down before play starts.
    pub fn countdown_ms(&self) -> u32 {
        self.rules().countdown_ms
    }

    /// What a clear sends to the opponent in a versus game.
    pub fn exchange(&self) -> Exchange {
        self.rules().versus
    }

    /// Whether an attack first cancels incoming garbage.
    pub fn attacks_cancel(&self) -> bool {
        self.rules().attacks_cancel()
    }

    /// Whether the length of a back-to-back chain changes what a clear sends.
    pub fn counts_chains(&self) -> bool {
        self.rules().attack.counts_chains()
    }

    /// Whether breaking a back-to-back chain of this length sends a surge.
    pub fn sends_surge(&self, chain: u16) -> bool {
        self.rules().attack.surges(chain)
    }

    /// Whether a back-to-back clear earns extra points.
    pub fn scores_back_to_back(&self) -> bool {
        self.rules().scoring.back_to_back_percent > 0
    }

    /// Whether a combo earns extra points.
    pub fn scores_combos(&self) -> bool {
        self.rules().scoring.combo > 0
    }

    /// The number of the lowest level: 0 or 1.
    pub fn first_level(&self) -> u32 {
        self.rules().levels.first
    }

    /// Whether the level rises during a game.
    pub fn has_rising_level(&self) -> bool {
        self.rules().has_rising_level()
    }

    /// The length of a section, in a mode where every piece and every row adds a level.
    pub fn levels_per_section(&self) -> Option<u32> {
        self.rules().levels.section
    }

    /// Whether finesse is counted, which needs SRS or a variant of it.
    pub fn has_finesse(&self) -> bool {
        self.rules().rotation.is_like_srs()
    }

    /// Whether the mode has `kicks` or `turns` of its own, on top of its rotation system.
    pub fn has_custom_kicks(&self) -> bool {
        !self.rules().kicks.is_empty() || !self.rules().turns.is_empty()
    }

    /// Whether the mode sets its own key timing, and ignores the player's.
    pub fn has_fixed_handling(&self) -> bool {
        self.rules().handling.is_some()
    }

    /// Whether locked pieces fade from sight.
    pub fn has_fading_pieces(&self) -> bool {
        self.rules().fade.is_some()
    }

    /// Whether a piece locks only when the player drops it.
    pub fn locks_only_on_drop(&self) -> bool {
        self.rules().lock == Locking::OnDrop
    }

    /// How many hidden rows to draw so that a new piece is seen whole.
    pub fn headroom(&self) -> i32 {
        let above_bottom = self.tallest_piece() - 1;
        let needed = match self.rules().spawn {
            Spawn::InRow(row) => above_bottom - row,
            Spawn::Above => above_bottom,
            Spawn::Centred | Spawn::PivotIn(_) => 0,
        };
        self.hidden_rows().min(needed.max(above_bottom.clamp(1, 3)))
    }
}
