//! The keys of a keyboard, by the names that `keys.ron` uses for them.

use std::sync::LazyLock;

/// A physical key, named after what a US keyboard has in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u8);

/// Keys with several names, one key to a line. Its own name is first.
const WITH_ALIASES: &str = r"
    Down ArrowDown ⏷
    Left ArrowLeft ⏴
    Right ArrowRight ⏵
    Up ArrowUp ⏶
    Escape Esc
    Enter Return NumpadEnter
    Colon :
    Comma , NumpadComma
    Minus - − NumpadSubtract
    Period . NumpadDecimal
    Plus + NumpadAdd
    Equals = Equal NumpadEqual
    Semicolon ;
    OpenBracket [ BracketLeft
    CloseBracket ] BracketRight
    OpenCurlyBracket {
    CloseCurlyBracket }
    Backtick ` Backquote Grave
    Backslash \
    Slash / NumpadDivide
    Pipe |
    Questionmark ?
    Exclamationmark !
    Quote '
    SuperLeft MetaLeft OSLeft
    SuperRight MetaRight OSRight
    Menu ContextMenu Apps
    Fn FnLock Globe
    Sleep Standby";

const WITH_ONE_NAME: &str = "
    Tab Backspace Insert Delete Home End PageUp PageDown Copy Cut Paste Space IntlBackslash
    ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight CapsLock NumLock ScrollLock
    PrintScreen Pause Eject Help Power Clear LaunchMail LaunchApp1 LaunchApp2
    BrowserBack BrowserForward BrowserRefresh BrowserSearch BrowserHome BrowserFavorites BrowserStop
    MediaPlayPause MediaTrackNext MediaTrackPrevious MediaStop
    AudioVolumeMute AudioVolumeDown AudioVolumeUp";

/// Each key's names, separated by spaces.
static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let listed = WITH_ALIASES.trim().lines().chain(WITH_ONE_NAME.split_whitespace());
    listed
        .map(|names| names.trim().to_owned())
        .chain(('A'..='Z').map(|letter| format!("{letter} Key{letter}")))
        .chain((0..10).map(|digit| format!("{digit} Digit{digit} Num{digit}")))
        .chain((1..=25).map(|number| format!("F{number}")))
        // egui has no numpad digits, so they reach it as F26 to F35, which no keyboard has.
        .chain((0..10).map(|digit| format!("Numpad{digit} F{}", 26 + digit)))
        .collect()
});

impl Key {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self)
    }

    /// Finds a key by any of its names, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.names().any(|own| own.eq_ignore_ascii_case(name)))
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES[usize::from(self.0)].split(' ')
    }

    pub fn name(self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    pub fn is_letter(self) -> bool {
        matches!(self.name().as_bytes(), [b'A'..=b'Z'])
    }

    /// For a digit on the numpad, the same digit in the top row.
    pub fn top_row_twin(self) -> Option<Self> {
        Self::named(self.name().strip_prefix("Numpad")?)
    }

    /// What a US keyboard has printed on it.
    pub fn label(self) -> String {
        match self.name() {
            "Escape" => "Esc",
            "ShiftLeft" => "Shift",
            "ShiftRight" => "Right Shift",
            "ControlLeft" => "Ctrl",
            "ControlRight" => "Right Ctrl",
            "AltLeft" => "Alt",
            "AltRight" => "Right Alt",
            // Their signs are too small to see on a key cap.
            name @ ("Minus" | "Quote") => name,
            name => self.names().find(|sign| sign.len() == 1).unwrap_or(name),
        }
        .replace("Numpad", "Numpad ")
    }
}
