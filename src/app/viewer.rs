use egui::Key;

use super::intent::Intent;
use crate::{game::Event, replay::Session};

/// A replay being watched.
pub(super) struct Viewer {
    pub session: Session,
    pub is_playing: bool,
    /// A position in [`Self::SPEEDS`].
    pub speed: usize,
    /// What has happened since the app last looked.
    pub events: Vec<(usize, Event)>,
    /// Quarter milliseconds that slow motion has yet to play.
    owed: u64,
}

impl Viewer {
    /// Each with its name, in quarters of real time.
    pub(super) const SPEEDS: [(&str, u64); 6] =
        [("0.25×", 1), ("0.5×", 2), ("1×", 4), ("2×", 8), ("4×", 16), ("16×", 64)];

    pub(super) fn new(mut session: Session) -> Self {
        session.rewind();
        Self { session, is_playing: true, speed: 2, events: Vec::new(), owed: 0 }
    }

    pub(super) fn advance(&mut self, ms: u64) {
        self.is_playing &= !self.session.is_at_end();
        if !self.is_playing {
            return;
        }
        let quarters = self.owed + ms * Self::SPEEDS[self.speed].1;
        self.owed = quarters % 4;
        self.events.extend_from_slice(self.session.play_back(quarters / 4));
    }

    pub(super) fn toggle(&mut self) {
        if self.session.is_at_end() {
            self.session.rewind();
        }
        self.is_playing = !self.is_playing;
    }

    pub(super) fn step(&mut self, forwards: bool) {
        self.is_playing = false;
        if forwards { self.session.next_piece() } else { self.session.previous_piece() }
    }

    /// The keys that work in it.
    pub(super) const KEYS: [Key; 6] =
        [Key::Space, Key::ArrowLeft, Key::ArrowRight, Key::Home, Key::End, Key::Escape];

    pub(super) fn key(&mut self, key: Key) -> Option<Intent> {
        match key {
            Key::Space => self.toggle(),
            Key::ArrowLeft | Key::ArrowRight => self.step(key == Key::ArrowRight),
            Key::Home => self.session.rewind(),
            Key::End => self.session.seek(u64::MAX),
            Key::Escape => return Some(Intent::CloseViewer),
            _ => {}
        }
        None
    }
}
