//! `keys.ron`: which key or button does what, and how fast held keys repeat.

mod action;
mod imported;
mod key;
mod layout;
mod trigger;

use std::{collections::BTreeMap, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{
    Mode,
    control::Handling,
    text::{
        Error, quoted,
        ron_file::{self, FieldError, check_range, check_text},
    },
};

pub use self::{
    action::Action,
    key::Key,
    layout::{KeyLayout, Preset},
    trigger::{Button, Change, Trigger},
};

/// Whose keys and handling: a single player's, or one side's on a shared keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyProfile {
    Solo,
    Left,
    Right,
}

impl KeyProfile {
    pub const PAIR: [Self; 2] = [Self::Left, Self::Right];

    fn layout_name(self, mode: &Mode) -> &str {
        match self {
            Self::Solo => mode.keys(),
            Self::Left => "left player",
            Self::Right => "right player",
        }
    }
}

/// Every layout and everybody's handling: the contents of `keys.ron`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bindings {
    version: u32,
    #[serde(default)]
    layouts: BTreeMap<String, KeyLayout>,
    #[serde(default)]
    handling: BTreeMap<KeyProfile, Handling>,
    /// What is printed on keys, where that differs from a US keyboard.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    labels: BTreeMap<Trigger, String>,
}

static DEFAULTS: LazyLock<Bindings> = LazyLock::new(|| {
    ron_file::read(
        include_str!("../../../../config/keys.ron"),
        Bindings::VERSION,
        Bindings::checked,
    )
    .expect("the default bindings are tested")
});

impl Bindings {
    const VERSION: u32 = 3;
    const FALLBACK_LAYOUT: &str = "modern";

    pub fn layout(&self, profile: KeyProfile, mode: &Mode) -> &KeyLayout {
        self.layouts.get(profile.layout_name(mode)).unwrap_or(&self.layouts[Self::FALLBACK_LAYOUT])
    }

    pub fn layout_mut(&mut self, profile: KeyProfile, mode: &Mode) -> &mut KeyLayout {
        let current = self.layout(profile, mode).clone();
        self.layouts.entry(profile.layout_name(mode).into()).or_insert(current)
    }

    pub fn handling(&self, profile: KeyProfile) -> Handling {
        self.handling[&profile]
    }

    pub fn set_handling(&mut self, profile: KeyProfile, handling: Handling) {
        self.handling.insert(profile, handling);
    }

    pub fn restore_defaults(&mut self, profile: KeyProfile, mode: &Mode) {
        *self.layout_mut(profile, mode) = DEFAULTS.layout(profile, mode).clone();
        self.set_handling(profile, Self::usual_handling(profile));
    }

    pub fn usual_handling(profile: KeyProfile) -> Handling {
        DEFAULTS.handling(profile)
    }

    /// Whether the key was picked for its letter, as P is for pause, and not for its place.
    fn goes_by_letter(profile: KeyProfile, mode: &Mode, action: Action, trigger: Trigger) -> bool {
        !action.moves_the_piece()
            && trigger.is_letter()
            && DEFAULTS.layout(profile, mode).triggers(action).contains(&trigger)
    }

    /// Whose key this is among `profiles`, and what it does.
    pub fn action(
        &self,
        profiles: &[KeyProfile],
        mode: &Mode,
        change: Change,
    ) -> Option<(KeyProfile, Action)> {
        if let Trigger::Screen(action) = change.trigger {
            return Some((profiles[0], action));
        }
        let find = |trigger, by_letter| {
            profiles.iter().find_map(|&profile| {
                let action = self.layout(profile, mode).action(trigger)?;
                (Self::goes_by_letter(profile, mode, action, trigger) == by_letter)
                    .then_some((profile, action))
            })
        };
        // An unbound numpad digit acts as the top-row digit, which is how version 1 stored it.
        find(change.trigger, false)
            .or_else(|| find(change.printed, true))
            .or_else(|| find(change.trigger.top_row_twin()?, false))
    }

    /// What to press for one of an operation's triggers.
    pub fn label_for(
        &self,
        profile: KeyProfile,
        mode: &Mode,
        action: Action,
        trigger: Trigger,
    ) -> String {
        let label = self.label(trigger);
        // On a keyboard without Latin letters, the key is in its US position.
        if label.is_ascii() && Self::goes_by_letter(profile, mode, action, trigger) {
            trigger.usual_label()
        } else {
            label
        }
    }

    /// The same, with whatever differs between `base` and `changed` taken from `changed`.
    pub fn with_changes(mut self, base: &Self, changed: &Self) -> Self {
        let pair = KeyProfile::PAIR.map(|profile| profile.layout_name(&Mode::built_in()[0]));
        for (name, layout) in &changed.layouts {
            let before = base.layouts.get(name).unwrap_or(&base.layouts[Self::FALLBACK_LAYOUT]);
            for (&action, triggers) in
                layout.0.iter().filter(|(action, triggers)| before.triggers(**action) != *triggers)
            {
                self.layouts.entry(name.clone()).or_insert_with(|| before.clone());
                let shares_keys = |other: &String| {
                    other == name || [other, name].iter().all(|name| pair.contains(&name.as_str()))
                };
                for (other, layout) in
                    self.layouts.iter_mut().filter(|(other, _)| shares_keys(other))
                {
                    triggers.iter().for_each(|&trigger| layout.unbind(trigger));
                    layout.0.extend((other == name).then(|| (action, triggers.clone())));
                }
            }
        }
        self.handling.extend(
            changed
                .handling
                .iter()
                .filter(|(profile, handling)| base.handling[profile] != **handling),
        );
        self.labels.clone_from(&changed.labels);
        self
    }

    /// What is printed on a key, as far as it has been seen.
    pub fn label(&self, trigger: Trigger) -> String {
        self.labels.get(&trigger).cloned().unwrap_or_else(|| trigger.usual_label())
    }

    pub fn learn_label(&mut self, trigger: Trigger, printed: &str) {
        if printed == trigger.usual_label() || trigger.top_row_twin().is_some() {
            self.labels.remove(&trigger);
            return;
        }
        self.labels.insert(trigger, printed.into());
        // Layouts mostly swap letters in pairs. Assume so, to keep two keys from showing the same
        // label.
        if let Some(other) = Key::named(printed).map(Trigger::Key).filter(|_| printed.len() == 1) {
            self.labels.entry(other).or_insert_with(|| trigger.usual_label());
        }
    }

    pub fn take_labels_from(&mut self, other: &Self) {
        self.labels.clone_from(&other.labels);
    }

    pub fn to_ron(&self) -> String {
        let file = Self { version: Self::VERSION, ..self.clone() };
        format!("// Keys are named by their place on a US keyboard.\n{}", ron_file::write(&file, 3))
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
        let names =
            crate::sort::distinct(DEFAULTS.layouts.keys().chain(self.layouts.keys()).cloned());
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
            let mut layouts = BTreeMap::new();
            for (name, layout) in file.layouts {
                if layouts.insert(usual_name(name.clone()), layout).is_some() {
                    let cause = format!("the layout {} is given twice", quoted(&name));
                    return Err(FieldError::new(format!("layouts.{name}"), cause));
                }
            }
            Self { layouts, ..file }.checked()
        };
        ron_file::read(text, Self::VERSION, check).map(Self::filled_in)
    }
}
