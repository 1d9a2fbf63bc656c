//! Takes over the keys and the handling of another game.

use super::{Action, Bindings, Key, KeyProfile, Trigger};
use crate::import::Controls;

impl Bindings {
    /// Sets a single player's handling, and the keys of the modern modes. An action keeps its gamepad
    /// buttons, and also its keys if `controls` has none for it.
    ///
    /// Returns the names that are no key that we know, such as gamepad buttons.
    pub fn import(&mut self, controls: &Controls) -> Vec<String> {
        self.set_handling(KeyProfile::Solo, controls.handling);
        let layout = self.layouts.entry(Self::FALLBACK_LAYOUT.into()).or_default();
        let for_piece = controls.keys.iter().filter_map(|(command, names)| {
            Some((Action::ALL.into_iter().find(|it| it.command() == Some(*command))?, names))
        });
        let mut skipped = Vec::new();
        // A key that is listed twice goes to the later action, so the piece's come last.
        for (action, names) in
            [(Action::NewGame, &controls.restart_keys)].into_iter().chain(for_piece)
        {
            let keys = Vec::from_iter(names.iter().filter_map(|name| Key::named(name)));
            skipped.extend(names.iter().filter(|name| Key::named(name).is_none()).cloned());
            if !keys.is_empty() {
                layout.0.entry(action).or_default().retain(|trigger| !trigger.is_key());
            }
            keys.into_iter().for_each(|key| layout.bind(action, Trigger::Key(key)));
        }
        skipped
    }
}
