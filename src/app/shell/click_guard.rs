//! Ignores clicks and taps that land by accident on a button which has only just appeared.

use egui::{Context, Event, Pos2, TouchPhase};

use crate::{
    app::model::{QUIET_MS, Route},
    protocol::TournamentPhase,
};

const DOUBLE_CLICK_MS: u64 = 500;
/// How far apart the halves of a double click or tap may be, in points.
const DOUBLE_CLICK_REACH: f32 = 16.0;

/// Which set of controls shows. It changes when other buttons take the place of these.
#[derive(Clone, Copy, PartialEq)]
pub struct Controls {
    pub route: Route,
    pub dialog: Option<std::any::TypeId>,
    pub is_in_room: bool,
    pub shows_match: bool,
    /// The phase of the room's tournament, and whether it is paused.
    pub tournament: Option<(TournamentPhase, bool)>,
    /// Whether the solver is running, shows its results, and shows a solution's steps.
    pub solver: [bool; 3],
}

#[derive(Default)]
pub struct ClickGuard {
    /// The place and the time of the last click that counted, and what showed then.
    last_click: Option<(Pos2, u64, Controls)>,
    /// Set this at the end of each frame, so that a pause is not mistaken for the end of the game.
    pub was_playing: bool,
    taps_count_from_ms: u64,
    /// Whether the pointer's latest press is to be ignored.
    is_stray: bool,
}

impl ClickGuard {
    /// Follows this frame's pointer. Returns whether it has made a click that must be ignored.
    pub fn rejects_click(
        &mut self,
        ctx: &Context,
        controls: Controls,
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
                self.is_stray =
                    is_early_tap || self.repeats_click_on_other_controls(pos, controls, now_ms);
            } else if self.is_stray {
                rejects = true;
            } else {
                self.last_click = Some((pos, now_ms, controls));
            }
        }
        rejects
    }

    /// Whether the pointer is in the middle of such a click.
    pub fn is_rejecting(&self, ctx: &Context) -> bool {
        self.is_stray && ctx.input(|input| input.pointer.any_down() || input.pointer.any_released())
    }

    pub fn ignores_taps(&self, now_ms: u64) -> bool {
        now_ms < self.taps_count_from_ms
    }

    fn repeats_click_on_other_controls(&self, pos: Pos2, controls: Controls, now_ms: u64) -> bool {
        self.last_click.is_some_and(|(last_pos, last_ms, last_controls)| {
            last_controls != controls
                && now_ms < last_ms + DOUBLE_CLICK_MS
                && last_pos.distance(pos) < DOUBLE_CLICK_REACH
        })
    }
}
