use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Action, Trigger};
use crate::{rules::Mode, sort, text::ron_file};

/// The triggers of each operation. No trigger stands twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Layout(pub(super) BTreeMap<Action, Vec<Trigger>>);

impl Layout {
    pub(crate) fn triggers(&self, action: Action) -> &[Trigger] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn action(&self, trigger: Trigger) -> Option<Action> {
        self.0.iter().find(|(_, triggers)| triggers.contains(&trigger)).map(|(action, _)| *action)
    }

    pub(crate) fn unbind(&mut self, trigger: Trigger) {
        self.0.values_mut().for_each(|triggers| triggers.retain(|other| *other != trigger));
    }

    /// Gives `trigger` to `action`, taking it from any other. Keys stand before buttons.
    pub(crate) fn bind(&mut self, action: Action, trigger: Trigger) {
        self.unbind(trigger);
        let triggers = self.0.entry(action).or_default();
        triggers.push(trigger);
        sort::by_key(triggers, |trigger| !trigger.is_key());
    }

    pub(crate) fn all_triggers(&self) -> impl Iterator<Item = Trigger> {
        self.0.values().flatten().copied()
    }

    /// Adds the operations that it does not list, with those of their triggers that `is_free` accepts.
    pub(super) fn fill_from(&mut self, usual: &Self, is_free: impl Fn(Trigger) -> bool) {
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
pub(crate) struct Preset {
    pub name: String,
    keys: Layout,
}

impl Preset {
    pub(crate) fn all() -> &'static [Self] {
        static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(|| {
            ron_file::read(include_str!("../../config/key-presets.ron"), 1, Ok)
                .expect("the presets are tested")
        });
        &PRESETS
    }

    pub(crate) fn apply(&self, layout: &mut Layout, mode: &Mode) {
        let has = |action: Action| action.command().is_some_and(|command| mode.allows(command));
        for action in self.keys.0.keys().copied().filter(|&action| has(action)) {
            // The handiest keys go to whichever turns the mode has.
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
