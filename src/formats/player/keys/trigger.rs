//! The keys and buttons that an action can be bound to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Action, Key};
use crate::text::unknown;

/// A physical key, a button of one of the gamepads, or one on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Trigger {
    Key(Key),
    /// Pads count from 0.
    Pad(u8, Button),
    /// An on-screen button, which always does this action and cannot be rebound.
    Screen(Action),
}

/// In the order of the web's standard gamepad. The left stick acts as the direction pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Button {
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
    pub const ALL: [Self; 16] = {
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
pub struct Change {
    pub trigger: Trigger,
    pub pressed: bool,
    /// The key that has the same letter on a US keyboard, or else the trigger itself.
    pub printed: Trigger,
    /// Whether Ctrl, Alt or Cmd is down, so that it may be meant for the browser or the system.
    pub is_shortcut: bool,
}

impl Change {
    pub fn new(trigger: Trigger, pressed: bool) -> Self {
        Self { trigger, pressed, printed: trigger, is_shortcut: false }
    }
}

impl Trigger {
    pub const MAX_PADS: u8 = 4;

    fn all() -> impl Iterator<Item = Self> {
        let buttons =
            (0..Self::MAX_PADS).flat_map(|pad| Button::ALL.map(|button| Self::Pad(pad, button)));
        Key::all().map(Self::Key).chain(buttons)
    }

    pub fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Key(key) if key.is_letter())
    }

    /// For a digit on the numpad, the same one in the top row.
    pub fn top_row_twin(self) -> Option<Self> {
        let Self::Key(key) = self else { return None };
        key.top_row_twin().map(Self::Key)
    }

    /// What a US keyboard has printed there.
    pub fn usual_label(self) -> String {
        match self {
            Self::Pad(pad, button) => format!("Pad {} {button:?}", pad + 1),
            Self::Screen(_) => self.to_string(),
            Self::Key(key) => key.label(),
        }
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
            [trigger.to_string(), trigger.usual_label()]
                .iter()
                .any(|known| !name.is_empty() && known.eq_ignore_ascii_case(name))
        };
        Key::named(name).map(Self::Key).or_else(|| Self::all().find(is_named)).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(String::from).collect();
            unknown("key", name, names.iter().map(String::as_str))
        })
    }
}
