//! Turns egui's key events into clean presses and releases of physical keys.

use egui::{Event, Key};

use super::{Change, Trigger};

#[derive(Default)]
pub(crate) struct Keyboard {
    /// Each key that is down, and whether its press named a physical key.
    down: Vec<(Key, bool)>,
}

impl Keyboard {
    /// The trigger that an event is about, if it is a key event.
    pub(crate) fn trigger_of(event: &Event) -> Option<Trigger> {
        match event {
            Event::Key { key, physical_key, .. } => {
                Some(Trigger::Key(physical_key.unwrap_or(*key)))
            }
            _ => None,
        }
    }

    /// Adds what an event changes. The system's own repeats change nothing.
    ///
    /// egui's `repeat` flag goes by what a key types, which Shift alters, so it is not used.
    pub(crate) fn read(&mut self, event: &Event, changes: &mut Vec<Change>) {
        let (
            Some(trigger @ Trigger::Key(key)),
            &Event::Key { key: logical, physical_key, pressed, modifiers, .. },
        ) = (Self::trigger_of(event), event)
        else {
            return;
        };
        let is_shift = |key| matches!(key, Key::ShiftLeft | Key::ShiftRight);
        // Windows reports no release of one Shift while the other is down. Only the key pressed
        // last repeats, so a Shift that comes down again after another key has been up meanwhile.
        if pressed && is_shift(key) && self.down.last().is_some_and(|(last, _)| *last != key) {
            self.release(changes, |down| down == key);
        }
        match (pressed, self.down.iter().position(|(down, _)| *down == key)) {
            (true, None) => self.down.push((key, physical_key.is_some())),
            // In a browser, releasing Ctrl makes up a release of every key, without a physical key.
            (false, Some(position)) if physical_key.is_some() || !self.down[position].1 => {
                _ = self.down.remove(position)
            }
            _ => return,
        }
        let is_shortcut = modifiers.command || modifiers.ctrl || modifiers.alt;
        changes.push(Change { trigger, pressed, printed: Trigger::Key(logical), is_shortcut });
        if !pressed && is_shift(key) && !modifiers.shift {
            self.release(changes, is_shift);
        }
        // macOS reports no release of a key that goes up while Cmd is down.
        if !pressed && matches!(key, Key::SuperLeft | Key::SuperRight) {
            self.release_all(changes);
        }
    }

    pub(crate) fn down(&self) -> impl Iterator<Item = Trigger> {
        self.down.iter().map(|&(key, _)| Trigger::Key(key))
    }

    /// For when releases will not arrive, as on losing focus.
    pub(crate) fn release_all(&mut self, changes: &mut Vec<Change>) {
        self.release(changes, |_| true);
    }

    fn release(&mut self, changes: &mut Vec<Change>, is_up: impl Fn(Key) -> bool) {
        let released = self.down.extract_if(.., |(key, _)| is_up(*key));
        changes.extend(released.map(|(key, _)| Change::new(Trigger::Key(key), false)));
    }

    /// What is printed on the keys that these events press without a modifier.
    pub(crate) fn labels(events: &[Event]) -> impl Iterator<Item = (Trigger, String)> {
        events.iter().enumerate().filter_map(|(index, event)| {
            let &Event::Key { key, physical_key: Some(physical), pressed: true, modifiers, .. } =
                event
            else {
                return None;
            };
            // Only the text tells of letters that are not Latin. It comes first on the web, and second elsewhere.
            let beside =
                if cfg!(target_arch = "wasm32") { index.wrapping_sub(1) } else { index + 1 };
            let printed = match events.get(beside) {
                Some(Event::Text(text))
                    if text.chars().count() == 1
                        && text.chars().all(|c| !c.is_ascii() && c.is_alphabetic()) =>
                {
                    text.to_uppercase()
                }
                _ => Trigger::Key(key).usual_label(),
            };
            modifiers.is_none().then_some((Trigger::Key(physical), printed))
        })
    }
}
