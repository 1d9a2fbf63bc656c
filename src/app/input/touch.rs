//! Drag to shift or lower the piece, tap to turn it, flick down to drop and up to hold.

use std::collections::VecDeque;

use egui::{Event, Pos2, Rect, TouchId, TouchPhase, Vec2};

use crate::Command;

/// A touch that stays this close, and ends this soon, is a tap.
const TAP_POINTS: f32 = 12.0;
const TAP_MS: u64 = 400;
/// A flick covers this much in the last moments before the finger lifts.
const FLICK_POINTS: f32 = 45.0;
const FLICK_MS: u64 = 120;
/// A touch has only its frame's time, so cap that, or a slow frame would turn a flick into a drag.
const LONGEST_FRAME_MS: u64 = 50;
/// Squares smaller than this would make the piece too twitchy.
const SHORTEST_STEP: f32 = 16.0;

#[derive(Default)]
pub struct Gestures {
    stroke: Option<Stroke>,
    now_ms: u64,
}

struct Stroke {
    finger: TouchId,
    began: (Pos2, u64),
    /// Where the finger would be if it had moved exactly as the piece did.
    anchor: Pos2,
    trail: VecDeque<(Pos2, u64)>,
    has_strayed: bool,
}

impl Gestures {
    /// Forgets the finger, so that a stroke meant for one piece does not move the next.
    pub fn cancel(&mut self) {
        self.stroke = None;
    }

    /// Adds the time since the last frame.
    pub fn advance(&mut self, elapsed_ms: u64) {
        self.now_ms += elapsed_ms.min(LONGEST_FRAME_MS);
    }

    /// Returns the commands for a touch event. A stroke must begin within `area`, and `side` is the
    /// size of a square.
    pub fn read(&mut self, event: &Event, area: Rect, side: f32) -> Vec<Command> {
        let now_ms = self.now_ms;
        let &Event::Touch { id, phase, pos, .. } = event else { return Vec::new() };
        if phase == TouchPhase::Start && area.contains(pos) {
            self.stroke = Some(Stroke {
                finger: id,
                began: (pos, now_ms),
                anchor: pos,
                trail: [(pos, now_ms)].into(),
                has_strayed: false,
            });
        }
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.finger == id) else {
            return Vec::new();
        };
        let recent = stroke.follow(pos, now_ms);
        let commands = match phase {
            TouchPhase::Start | TouchPhase::Move => {
                return stroke.drag(pos, recent, side.max(SHORTEST_STEP));
            }
            TouchPhase::Cancel => None,
            TouchPhase::End if recent.y.abs() > FLICK_POINTS.max(recent.x.abs()) => {
                Some(if recent.y > 0.0 { Command::Drop } else { Command::Hold })
            }
            TouchPhase::End if !stroke.has_strayed && now_ms - stroke.began.1 < TAP_MS => {
                Some(if pos.x < area.left() + area.width() / 3.0 {
                    Command::Ccw
                } else {
                    Command::Cw
                })
            }
            TouchPhase::End => None,
        };
        self.cancel();
        commands.into_iter().collect()
    }
}

impl Stroke {
    /// Returns how far the finger has come lately.
    fn follow(&mut self, pos: Pos2, now_ms: u64) -> Vec2 {
        self.has_strayed |= pos.distance(self.began.0) > TAP_POINTS;
        self.trail.push_back((pos, now_ms));
        while self.trail.get(1).is_some_and(|(_, at_ms)| now_ms - at_ms > FLICK_MS) {
            self.trail.pop_front();
        }
        pos - self.trail[0].0
    }

    /// Follows one axis at a time, so that a flick does not also shift the piece.
    fn drag(&mut self, pos: Pos2, recent: Vec2, step: f32) -> Vec<Command> {
        let is_vertical = recent.y.abs() > recent.x.abs() * 1.2;
        let axis = usize::from(is_vertical);
        let steps = ((pos[axis] - self.anchor[axis]) / step).trunc();
        self.anchor[axis] += steps * step;
        if recent.length() > TAP_POINTS / 2.0 {
            self.anchor[1 - axis] = pos[1 - axis];
        }
        let command = match (is_vertical, steps > 0.0) {
            (true, true) => Command::Fall,
            (true, false) => return Vec::new(),
            (false, true) => Command::Right,
            (false, false) => Command::Left,
        };
        vec![command; steps.abs() as usize]
    }
}
