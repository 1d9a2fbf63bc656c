use std::fmt;

use egui::Key;
use serde::{Deserialize, Serialize};

use super::Action;
use crate::text::unknown;

/// A physical key, a button of one of the gamepads, or one on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Trigger {
    Key(Key),
    /// Pads count from 0.
    Pad(u8, Button),
    /// It always does this, and is never bound.
    Screen(Action),
}

/// In the order of the web's standard gamepad. The left stick acts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Button {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl Button {
    pub(super) const ALL: [Self; 16] = {
        use Button::*;
        [
            South,
            East,
            West,
            North,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            LeftStick,
            RightStick,
            Up,
            Down,
            Left,
            Right,
        ]
    };
}

/// A trigger going down or up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub trigger: Trigger,
    pub pressed: bool,
    /// The key that has the same letter on a US keyboard, or else the trigger itself.
    pub printed: Trigger,
    /// Whether Ctrl, Alt or Cmd is down, so that it may be meant for the browser or the system.
    pub is_shortcut: bool,
}

impl Change {
    pub(crate) fn new(trigger: Trigger, pressed: bool) -> Self {
        Self { trigger, pressed, printed: trigger, is_shortcut: false }
    }
}

/// egui has no keys for the numpad's digits, so the platform sends them as function keys that no
/// keyboard has.
const NUMPAD: [Key; 10] = {
    use Key::*;
    [F26, F27, F28, F29, F30, F31, F32, F33, F34, F35]
};

impl Trigger {
    pub(super) const MAX_PADS: u8 = 4;

    fn all() -> impl Iterator<Item = Self> {
        let buttons =
            (0..Self::MAX_PADS).flat_map(|pad| Button::ALL.map(|button| Self::Pad(pad, button)));
        Key::ALL.iter().copied().map(Self::Key).chain(buttons)
    }

    pub(crate) fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }

    pub(super) fn is_letter(self) -> bool {
        matches!(self, Self::Key(key) if (Key::A..=Key::Z).contains(&key))
    }

    fn numpad_digit(self) -> Option<usize> {
        NUMPAD.iter().position(|&key| self == Self::Key(key))
    }

    /// For a digit on the numpad, the same one in the top row.
    pub(super) fn top_row_twin(self) -> Option<Self> {
        Key::from_name(&self.numpad_digit()?.to_string()).map(Self::Key)
    }

    /// What a US keyboard has printed there.
    pub(super) fn usual_label(self) -> String {
        if let Some(digit) = self.numpad_digit() {
            return format!("Numpad {digit}");
        }
        match self {
            Self::Pad(pad, button) => format!("Pad {} {button:?}", pad + 1),
            Self::Screen(_) => self.to_string(),
            Self::Key(Key::Escape) => "Esc".into(),
            Self::Key(Key::ShiftLeft) => "Shift".into(),
            Self::Key(Key::ShiftRight) => "Right Shift".into(),
            Self::Key(Key::ControlLeft) => "Ctrl".into(),
            Self::Key(Key::ControlRight) => "Right Ctrl".into(),
            Self::Key(Key::AltLeft) => "Alt".into(),
            Self::Key(Key::AltRight) => "Right Alt".into(),
            Self::Key(key) if key.symbol_or_name().is_ascii() => key.symbol_or_name().into(),
            Self::Key(key) => key.name().into(),
        }
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(digit) = self.numpad_digit() {
            return write!(f, "Numpad{digit}");
        }
        match self {
            Self::Screen(action) => write!(f, "{action:?}"),
            Self::Key(key) => f.write_str(key.name()),
            Self::Pad(pad, button) => write!(f, "Pad{}{button:?}", pad + 1),
        }
    }
}

impl From<Trigger> for String {
    fn from(trigger: Trigger) -> Self {
        trigger.to_string()
    }
}

impl TryFrom<String> for Trigger {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let name = written.trim();
        let is_named = |trigger: &Self| {
            let variant =
                if let Self::Key(key) = trigger { format!("{key:?}") } else { String::new() };
            [trigger.to_string(), trigger.usual_label(), variant]
                .iter()
                .any(|known| !name.is_empty() && known.eq_ignore_ascii_case(name))
        };
        NUMPAD
            .map(Self::Key)
            .into_iter()
            .find(is_named)
            .or(Key::from_name(name).map(Self::Key))
            .or_else(|| Self::all().find(is_named))
            .ok_or_else(|| {
                let names: Vec<String> = Self::all().map(String::from).collect();
                unknown("key", name, names.iter().map(String::as_str))
            })
    }
}
