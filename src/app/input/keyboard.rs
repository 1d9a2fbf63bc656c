//! Turns egui's key events into clean presses and releases of physical keys.

use egui::{Event, Key};

use crate::{
    app::platform,
    formats::{self, Change, Trigger},
};

#[derive(Default)]
pub struct Keyboard {
    /// Each key that is down, and whether its press named a physical key.
    down: Vec<(Key, bool)>,
}

fn trigger_for(key: Key) -> Option<Trigger> {
    formats::Key::named(key.name()).map(Trigger::Key)
}

/// The key of egui's that a trigger stands for, if it is a key.
pub fn egui_key(trigger: Trigger) -> Option<Key> {
    let Trigger::Key(key) = trigger else { return None };
    Key::ALL.iter().copied().find(|known| key.names().any(|name| name == known.name()))
}

impl Keyboard {
    /// The trigger that an event is about, if it is a key event.
    pub fn trigger_of(event: &Event) -> Option<Trigger> {
        match event {
            Event::Key { key, physical_key, .. } => trigger_for(physical_key.unwrap_or(*key)),
            _ => None,
        }
    }

    /// Adds the presses and releases that an event stands for, and ignores the system's key
    /// repeats. egui's `repeat` flag cannot be used for that, because it goes by the typed
    /// character, which Shift changes.
    pub fn read(&mut self, event: &Event, changes: &mut Vec<Change>) {
        let (Some(trigger), &Event::Key { key: logical, physical_key, pressed, modifiers, .. }) =
            (Self::trigger_of(event), event)
        else {
            return;
        };
        let key = physical_key.unwrap_or(logical);
        let is_shift = |key| matches!(key, Key::ShiftLeft | Key::ShiftRight);
        // Windows reports no release of one Shift while the other is down. Only the latest key
        // repeats, so a Shift press after another key's press means that Shift was released in
        // between.
        if pressed && is_shift(key) && self.down.last().is_some_and(|(last, _)| *last != key) {
            self.release(changes, |down| down == key);
        }
        match (pressed, self.down.iter().position(|(down, _)| *down == key)) {
            (true, None) => self.down.push((key, physical_key.is_some())),
            // In a browser, releasing Ctrl makes eframe invent a release of every key. Those lack a
            // physical key.
            (false, Some(position)) if physical_key.is_some() || !self.down[position].1 => {
                _ = self.down.remove(position)
            }
            _ => return,
        }
        let is_shortcut = modifiers.command || modifiers.ctrl || modifiers.alt;
        changes.push(Change {
            trigger,
            pressed,
            printed: trigger_for(logical).unwrap_or(trigger),
            is_shortcut,
        });
        if !pressed && is_shift(key) && !modifiers.shift {
            self.release(changes, is_shift);
        }
        // macOS reports no release of a key that goes up while Cmd is down.
        if !pressed && matches!(key, Key::SuperLeft | Key::SuperRight) {
            self.release_all(changes);
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Trigger> {
        self.down.iter().filter_map(|&(key, _)| trigger_for(key))
    }

    /// For when releases will not arrive, as on losing focus.
    pub fn release_all(&mut self, changes: &mut Vec<Change>) {
        self.release(changes, |_| true);
    }

    fn release(&mut self, changes: &mut Vec<Change>, is_up: impl Fn(Key) -> bool) {
        let released = self.down.extract_if(.., |(key, _)| is_up(*key));
        changes.extend(released.filter_map(|(key, _)| Some(Change::new(trigger_for(key)?, false))));
    }

    /// What is printed on the keys that these events press without a modifier.
    pub fn labels(events: &[Event]) -> impl Iterator<Item = (Trigger, String)> {
        events.iter().enumerate().filter_map(|(index, event)| {
            let &Event::Key { key, physical_key: Some(physical), pressed: true, modifiers, .. } =
                event
            else {
                return None;
            };
            // For a letter that is not Latin, only the text event beside this one says what is
            // printed.
            let beside = index.wrapping_add_signed(platform::TEXT_EVENT_OFFSET);
            let printed = match events.get(beside) {
                Some(Event::Text(text))
                    if text.chars().count() == 1
                        && text.chars().all(|c| !c.is_ascii() && c.is_alphabetic()) =>
                {
                    text.to_uppercase()
                }
                _ => trigger_for(key)?.usual_label(),
            };
            modifiers.is_none().then_some((trigger_for(physical)?, printed))
        })
    }
}

#[test]
fn every_key_of_eguis_has_a_trigger_of_its_own_that_can_be_stored() {
    for &key in Key::ALL {
        let trigger = trigger_for(key).unwrap();
        assert_eq!(egui_key(trigger), Some(key));
        for name in [trigger.to_string(), trigger.usual_label(), format!("{key:?}")] {
            assert_eq!(Trigger::try_from(name), Ok(trigger));
        }
    }
}
