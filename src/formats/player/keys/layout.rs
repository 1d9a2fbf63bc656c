//! One set of keys, and the presets that the key dialog offers.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Action, Trigger};
use crate::{Mode, sort, text::ron_file};

/// The triggers of each action. No trigger is bound twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeyLayout(pub BTreeMap<Action, Vec<Trigger>>);

impl KeyLayout {
    pub fn triggers(&self, action: Action) -> &[Trigger] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub fn action(&self, trigger: Trigger) -> Option<Action> {
        self.0.iter().find(|(_, triggers)| triggers.contains(&trigger)).map(|(action, _)| *action)
    }

    pub fn unbind(&mut self, trigger: Trigger) {
        self.0.values_mut().for_each(|triggers| triggers.retain(|other| *other != trigger));
    }

    /// Binds `trigger` to `action`, and unbinds it from any other. Keys are listed before gamepad
    /// buttons.
    pub fn bind(&mut self, action: Action, trigger: Trigger) {
        self.unbind(trigger);
        let triggers = self.0.entry(action).or_default();
        triggers.push(trigger);
        sort::by_key(triggers, |trigger| !trigger.is_key());
    }

    pub fn all_triggers(&self) -> impl Iterator<Item = Trigger> {
        self.0.values().flatten().copied()
    }

    /// Adds the operations that it does not list, with those of their triggers that `is_free`
    /// accepts.
    pub fn fill_from(&mut self, usual: &Self, is_free: impl Fn(Trigger) -> bool) {
        for (&action, triggers) in &usual.0 {
            let free = triggers
                .iter()
                .copied()
                .filter(|&trigger| self.action(trigger).is_none() && is_free(trigger))
                .collect();
            self.0.entry(action).or_insert(free);
        }
    }
}

/// Keys for the piece that the dialog offers as a set.
#[derive(Deserialize)]
pub struct Preset {
    pub name: String,
    keys: KeyLayout,
}

impl Preset {
    pub fn all() -> &'static [Self] {
        static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
            ron_file::read(include_str!("../../../../config/key-presets.ron"), 1, Ok)
                .expect("the presets are tested")
        });
        &PRESETS
    }

    pub fn apply(&self, layout: &mut KeyLayout, mode: &Mode) {
        let has = |action: Action| action.command().is_some_and(|command| mode.allows(command));
        for action in self.keys.0.keys().copied().filter(|&action| has(action)) {
            // In a mode without clockwise rotation or soft drop, those keys rotate anticlockwise.
            let source = match action {
                Action::Ccw if !has(Action::Cw) => Action::Cw,
                Action::Ccw if !has(Action::Fall) => Action::Fall,
                _ => action,
            };
            layout.0.entry(action).or_default().retain(|trigger| !trigger.is_key());
            self.keys.triggers(source).iter().for_each(|&trigger| layout.bind(action, trigger));
        }
    }
}
