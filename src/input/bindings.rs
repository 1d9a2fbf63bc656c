use std::{collections::BTreeMap, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Action, Trigger};
use crate::{
    control::Handling,
    rules::{Mode, check_text},
    text::{
        Error,
        ron_file::{self, FieldError, check_range},
    },
};

/// Whose keys and handling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum KeyProfile {
    Solo,
    Left,
    Right,
}

impl KeyProfile {
    pub(crate) const PAIR: [Self; 2] = [Self::Left, Self::Right];

    fn layout_name(self, mode: &Mode) -> &str {
        match self {
            Self::Solo => mode.keys(),
            Self::Left => "left player",
            Self::Right => "right player",
        }
    }
}

/// The triggers of each operation. No trigger stands twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Layout(BTreeMap<Action, Vec<Trigger>>);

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
        triggers.sort_by_key(|trigger| !trigger.is_key());
    }

    pub(crate) fn all_triggers(&self) -> impl Iterator<Item = Trigger> {
        self.0.values().flatten().copied()
    }

    /// Adds the operations that it does not list, with those of their triggers that `is_free` accepts.
    fn fill_from(&mut self, usual: &Self, is_free: impl Fn(Trigger) -> bool) {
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

/// Every layout and everybody's handling: the contents of `keys.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bindings {
    version: u32,
    #[serde(default)]
    layouts: BTreeMap<String, Layout>,
    #[serde(default)]
    handling: BTreeMap<KeyProfile, Handling>,
    /// What is printed on keys, where that differs from a US keyboard.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    labels: BTreeMap<Trigger, String>,
}

static DEFAULTS: LazyLock<Bindings> = LazyLock::new(|| {
    ron_file::read(include_str!("../../config/keys.ron"), Bindings::VERSION, Bindings::checked)
        .expect("the default bindings are tested")
});

impl Bindings {
    const VERSION: u32 = 1;
    const FALLBACK_LAYOUT: &str = "modern";

    pub(crate) fn layout(&self, profile: KeyProfile, mode: &Mode) -> &Layout {
        self.layouts.get(profile.layout_name(mode)).unwrap_or(&self.layouts[Self::FALLBACK_LAYOUT])
    }

    pub(crate) fn layout_mut(&mut self, profile: KeyProfile, mode: &Mode) -> &mut Layout {
        let current = self.layout(profile, mode).clone();
        self.layouts.entry(profile.layout_name(mode).into()).or_insert(current)
    }

    pub(crate) fn handling(&self, profile: KeyProfile) -> Handling {
        self.handling[&profile]
    }

    pub(crate) fn set_handling(&mut self, profile: KeyProfile, handling: Handling) {
        self.handling.insert(profile, handling);
    }

    pub(crate) fn restore_defaults(&mut self, profile: KeyProfile, mode: &Mode) {
        *self.layout_mut(profile, mode) = DEFAULTS.layout(profile, mode).clone();
        self.set_handling(profile, DEFAULTS.handling(profile));
    }

    /// What is printed on a key, as far as it has been seen.
    pub(crate) fn label(&self, trigger: Trigger) -> String {
        self.labels.get(&trigger).cloned().unwrap_or_else(|| trigger.usual_label())
    }

    pub(crate) fn learn_label(&mut self, trigger: Trigger, printed: &str) {
        if printed == trigger.usual_label() {
            self.labels.remove(&trigger);
            return;
        }
        self.labels.insert(trigger, printed.into());
        // Layouts mostly swap letters in pairs. Guessing so keeps two keys from showing the same one.
        if let Some(other) =
            egui::Key::from_name(printed).map(Trigger::Key).filter(|_| printed.len() == 1)
        {
            self.labels.entry(other).or_insert_with(|| trigger.usual_label());
        }
    }

    pub(crate) fn take_labels_from(&mut self, other: &Self) {
        self.labels.clone_from(&other.labels);
    }

    pub(crate) fn to_ron(&self) -> String {
        format!("// Keys are named by their place on a US keyboard.\n{}", ron_file::write(self, 3))
    }

    fn checked(self) -> Result<Self, FieldError> {
        check_range("version", self.version, 1..=Self::VERSION)?;
        for (profile, handling) in &self.handling {
            handling
                .check()
                .map_err(|error| error.within(&format!("handling.{profile:?}").to_lowercase()))?;
        }
        self.labels.values().try_for_each(|label| check_text("labels", label, 1..=20))?;
        let (mut shared_keyboard, pair) = (
            BTreeMap::new(),
            KeyProfile::PAIR.map(|profile| profile.layout_name(&Mode::built_in()[0])),
        );
        for (name, layout) in &self.layouts {
            let mut own = BTreeMap::new();
            let taken = if pair.contains(&name.as_str()) { &mut shared_keyboard } else { &mut own };
            for (&action, &trigger) in layout.0.iter().flat_map(|(action, triggers)| {
                triggers.iter().map(move |trigger| (action, trigger))
            }) {
                if let Some(other) = taken.insert(trigger, action) {
                    let [action, other] = [action, other].map(|action| ron_file::word(&action));
                    return Err(FieldError::new(
                        format!("layouts.{name}.{action}"),
                        format!("`{trigger}` is bound to both `{other}` and `{action}`"),
                    ));
                }
            }
        }
        Ok(self)
    }

    /// A file edited by hand may list only what it changes.
    fn filled_in(mut self) -> Self {
        let pair = KeyProfile::PAIR.map(|profile| profile.layout_name(&Mode::built_in()[0]));
        let names: std::collections::BTreeSet<String> =
            DEFAULTS.layouts.keys().chain(self.layouts.keys()).cloned().collect();
        for name in names {
            let partner = pair
                .iter()
                .position(|own| *own == name)
                .and_then(|side| self.layouts.get(pair[1 - side]))
                .cloned()
                .unwrap_or_default();
            let usual =
                DEFAULTS.layouts.get(&name).unwrap_or(&DEFAULTS.layouts[Self::FALLBACK_LAYOUT]);
            self.layouts
                .entry(name)
                .or_default()
                .fill_from(usual, |trigger| partner.action(trigger).is_none());
        }
        for (&profile, &handling) in &DEFAULTS.handling {
            self.handling.entry(profile).or_insert(handling);
        }
        self
    }
}

impl Default for Bindings {
    fn default() -> Self {
        DEFAULTS.clone()
    }
}

impl FromStr for Bindings {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let usual_name = |name: String| {
            DEFAULTS
                .layouts
                .keys()
                .find(|known| known.eq_ignore_ascii_case(&name))
                .cloned()
                .unwrap_or(name)
        };
        let check = |file: Self| {
            Self {
                layouts: file
                    .layouts
                    .into_iter()
                    .map(|(name, layout)| (usual_name(name), layout))
                    .collect(),
                ..file
            }
            .checked()
        };
        ron_file::read(text, Self::VERSION, check).map(Self::filled_in)
    }
}
