//! Tells a click that is meant from one that lands on a button which has only just appeared.

use egui::{Context, Event, Pos2, TouchPhase};

use super::screen::View;

/// After a game ends, keys and taps count only once there has been none for this long.
pub(super) const QUIET_MS: u64 = 800;
const DOUBLE_CLICK_MS: u64 = 500;
/// How far apart the halves of a double click or tap may be, in points.
const DOUBLE_CLICK_REACH: f32 = 16.0;

#[derive(Default)]
pub(super) struct ClickGuard {
    /// The place and the time of the last click that counted, and what showed then.
    last_click: Option<(Pos2, u64, View)>,
    /// Set it at the end of each frame, so that a pause that was asked for is not taken for the game's end.
    pub was_playing: bool,
    taps_count_from_ms: u64,
    /// Whether the pointer's latest press is to be ignored.
    is_stray: bool,
}

impl ClickGuard {
    /// Follows this frame's pointer. Returns whether it has made a click that must be ignored.
    pub(super) fn rejects_click(
        &mut self,
        ctx: &Context,
        view: View,
        is_playing: bool,
        now_ms: u64,
    ) -> bool {
        let events = ctx.input(|input| input.events.clone());
        let is_tap = |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::Start, .. });
        let is_early_tap = events.iter().any(is_tap) && self.ignores_taps(now_ms);
        if is_early_tap || (self.was_playing && !is_playing) {
            self.taps_count_from_ms = now_ms + QUIET_MS;
        }
        let mut rejects = false;
        for event in events {
            let Event::PointerButton { pos, pressed, .. } = event else { continue };
            if pressed {
                self.is_stray = is_early_tap || self.repeats_click_on_other_view(pos, view, now_ms);
            } else if self.is_stray {
                rejects = true;
            } else {
                self.last_click = Some((pos, now_ms, view));
            }
        }
        rejects
    }

    pub(super) fn ignores_taps(&self, now_ms: u64) -> bool {
        now_ms < self.taps_count_from_ms
    }

    fn repeats_click_on_other_view(&self, pos: Pos2, view: View, now_ms: u64) -> bool {
        self.last_click.is_some_and(|(last_pos, last_ms, last_view)| {
            last_view != view
                && now_ms < last_ms + DOUBLE_CLICK_MS
                && last_pos.distance(pos) < DOUBLE_CLICK_REACH
        })
    }
}
