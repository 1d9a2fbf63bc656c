//! Squares that fade from sight.

use std::collections::VecDeque;

use super::Game;
use crate::{board::Square, rules::Rules};

/// One square of each piece that may still be visible, with the time at which it locked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fading(VecDeque<(Square, u64)>);

impl Fading {
    pub(super) fn note(&mut self, rules: &Rules, square: Square, now_ms: u64) {
        let Some(fade) = rules.fade else { return };
        self.0.retain(|(_, at_ms)| now_ms - at_ms < (fade.after_ms + fade.over_ms).into());
        self.0.push_back((square, now_ms));
    }
}

impl Game {
    /// The opacity with which to draw a fixed square, from 0 to 1.
    ///
    /// It is less than 1 only in a mode whose pieces fade, and never for garbage or once the game has ended.
    pub fn opacity(&self, square: Square) -> f32 {
        let fades = square.colour().is_some() && self.ending().is_none();
        let Some(fade) = self.mode().rules().fade.filter(|_| fades) else { return 1.0 };
        let Some((_, at_ms)) = self.state.fading.0.iter().rfind(|(own, _)| *own == square) else {
            return 0.0;
        };
        let gone_ms = at_ms.saturating_add((fade.after_ms + fade.over_ms).into());
        let left_ms = gone_ms.saturating_sub(self.statistics().elapsed_ms);
        (left_ms as f32 / fade.over_ms.max(1) as f32).min(1.0)
    }

    /// Whether the mode lets a player see where the piece would land.
    pub fn shows_ghost(&self) -> bool {
        self.mode().rules().ghost_below_level.is_none_or(|level| self.statistics().level < level)
    }
}
