//! Fingers on the on-screen buttons, as presses and releases.

use egui::{Event, Pos2, TouchId, TouchPhase};

use crate::formats::{Action, Change, Trigger};

#[derive(Default)]
pub struct Buttons {
    /// Each button with its centre, as last drawn.
    pub places: Vec<(Action, Pos2)>,
    fingers: Vec<(TouchId, Action)>,
}

impl Buttons {
    pub const RADIUS: f32 = 33.0;
    /// How far from its centre a finger still presses it.
    pub const REACH: f32 = 1.5 * Self::RADIUS;

    /// The nearest button within reach, since a thumb often lands just outside one.
    fn at(&self, finger: Pos2) -> Option<Action> {
        let near = self.places.iter().filter(|(_, centre)| centre.distance(finger) < Self::REACH);
        near.min_by_key(|(_, centre)| centre.distance_sq(finger) as u32).map(|(action, _)| *action)
    }

    pub fn read(&mut self, event: &Event, changes: &mut Vec<Change>) {
        let &Event::Touch { id, phase, pos, .. } = event else { return };
        let before = self
            .fingers
            .extract_if(.., |(finger, _)| *finger == id)
            .last()
            .map(|(_, action)| action);
        let slides =
            |action: &Action| matches!(action, Action::Left | Action::Right | Action::Fall);
        let after = match phase {
            TouchPhase::Start => self.at(pos),
            // A thumb may slide between the arrows, but never onto a drop.
            TouchPhase::Move => before.filter(slides).and(self.at(pos)).filter(slides).or(before),
            TouchPhase::End | TouchPhase::Cancel => None,
        };
        self.fingers.extend(after.map(|action| (id, action)));
        if before != after {
            changes.extend(before.map(|action| Change::new(Trigger::Screen(action), false)));
            changes.extend(after.map(|action| Change::new(Trigger::Screen(action), true)));
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Trigger> {
        self.fingers.iter().map(|&(_, action)| Trigger::Screen(action))
    }

    pub fn release_all(&mut self) {
        self.fingers.clear();
    }
}
