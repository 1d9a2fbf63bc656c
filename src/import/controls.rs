//! TETR.IO's keys and handling, as a `.ttc` file has them.

use serde::Deserialize;
use serde_json::Value;

use super::parse_json;
use crate::{
    Command, Error,
    control::{Handling, SoftDrop},
    text::quoted,
};

const MAX_BYTES: usize = 1 << 20;

/// Each action's name and command, and its keys in the styles `guideline` and `wasd`.
const ACTIONS: [(&str, Command, &str, &str); 8] = [
    ("moveLeft", Command::Left, "ARROWLEFT NUMPAD4", "KEYA NUMPAD4"),
    ("moveRight", Command::Right, "ARROWRIGHT NUMPAD6", "KEYD NUMPAD6"),
    ("softDrop", Command::Fall, "ARROWDOWN NUMPAD2", "KEYW NUMPAD8"),
    ("hardDrop", Command::Drop, "SPACE NUMPAD8", "KEYS NUMPAD5"),
    (
        "rotateCCW",
        Command::Ccw,
        "CONTROLLEFT CONTROLRIGHT KEYZ NUMPAD3 NUMPAD7",
        "ARROWLEFT NUMPAD7",
    ),
    ("rotateCW", Command::Cw, "ARROWUP KEYX NUMPAD5 NUMPAD9", "ARROWRIGHT NUMPAD9"),
    ("rotate180", Command::Flip, "KEYA", "ARROWUP NUMPAD2"),
    (
        "hold",
        Command::Hold,
        "SHIFTLEFT SHIFTRIGHT KEYC NUMPAD0",
        "SHIFTLEFT SHIFTRIGHT NUMPADENTER",
    ),
];

/// A player's keys and handling.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// The keys for each command that moves the piece. Each is a browser's code for the key, in
    /// upper case, such as `KEYZ` or `ARROWLEFT`.
    pub keys: Vec<(Command, Vec<String>)>,
    /// The keys that start the game again.
    pub restart_keys: Vec<String>,
    /// The handling, within Polyfall's limits.
    pub handling: Handling,
}

/// Reads TETR.IO's settings: a `.ttc` file. Everything but the keys and the handling is skipped.
///
/// # Errors
/// If it is no such file, or is over 1 MB.
pub fn controls(text: &str) -> Result<Controls, Error> {
    #[derive(Deserialize)]
    struct File {
        controls: Value,
        handling: Value,
    }

    let File { controls, handling } = parse_json(text, MAX_BYTES)?;
    let style = controls["style"].as_str().unwrap_or_default();
    if !["guideline", "wasd", "custom"].contains(&style) {
        return Err(Error::unknown("style of controls", style, ["guideline", "wasd", "custom"]));
    }
    if let Some(name) = ["das", "arr", "sdf"].iter().find(|&name| number(&handling[name]).is_none())
    {
        return Err(Error::new(format!("the handling needs a number for {}", quoted(name))));
    }
    let keys_for = |name: &str, guideline: &str, wasd: &str| match style {
        "custom" => {
            let listed = controls["custom"][name].as_array().into_iter().flatten();
            let keys = listed.filter_map(Value::as_str).filter(|key| !key.is_empty());
            keys.map(str::to_ascii_uppercase).collect()
        }
        "wasd" => wasd.split(' ').map(String::from).collect(),
        _ => guideline.split(' ').map(String::from).collect(),
    };
    let keys =
        ACTIONS.map(|(name, command, guideline, wasd)| (command, keys_for(name, guideline, wasd)));
    Ok(Controls {
        keys: keys.into(),
        restart_keys: keys_for("retry", "KEYR", "KEYR"),
        handling: FrameHandling::of(&handling).in_milliseconds(),
    })
}

pub(super) fn command_named(name: &str) -> Option<Command> {
    ACTIONS.iter().find(|(known, ..)| *known == name).map(|&(_, command, ..)| command)
}

/// A number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| serde_json::from_str::<Value>(value.as_str()?).ok()?.as_f64())
}

/// Handling as TETR.IO has it, in frames.
#[derive(Clone, Copy)]
pub(super) struct FrameHandling {
    pub das: f64,
    pub arr: f64,
    pub dcd: f64,
    sdf: f64,
    pub has_safe_lock: bool,
    /// Whether releasing one direction resets the other's DAS.
    pub cancels_das: bool,
    /// Whether an instant soft drop comes before a shift.
    pub prefers_soft_drop: bool,
    pub initial_turn: bool,
    pub initial_hold: bool,
}

impl FrameHandling {
    const INSTANT_SDF: f64 = 41.0;

    /// What is left out has TETR.IO's default.
    pub(super) fn of(handling: &Value) -> Self {
        let number =
            |name, default: f64| number(&handling[name]).unwrap_or(default).clamp(0.0, 1e3);
        let flag = |name, default| handling[name].as_bool().unwrap_or(default);
        Self {
            das: number("das", 10.0),
            arr: number("arr", 2.0),
            dcd: number("dcd", 0.0),
            sdf: number("sdf", 6.0),
            has_safe_lock: flag("safelock", true),
            cancels_das: flag("cancel", false),
            prefers_soft_drop: flag("may20g", true),
            // The other choice, `tap`, acts only during a spawn delay.
            initial_turn: handling["irs"] == "hold",
            initial_hold: handling["ihs"] == "hold",
        }
    }

    /// How many times as fast as gravity a soft drop is, or `None` if it is instant.
    pub(super) fn soft_drop_factor(&self) -> Option<f64> {
        (self.sdf < Self::INSTANT_SDF).then_some(self.sdf)
    }

    pub(super) fn in_milliseconds(&self) -> Handling {
        let within = |value: f64, range: std::ops::RangeInclusive<u32>| {
            (value.round() as u32).clamp(*range.start(), *range.end())
        };
        let ms = |frames: f64, range| within(frames * 1000.0 / 60.0, range);
        let times = |factor| SoftDrop::Times(within(factor, Handling::FACTORS));
        let mut handling = Handling::default()
            .with_das(ms(self.das, Handling::DAS_RANGE))
            .with_arr(ms(self.arr, Handling::ARR_RANGE))
            .with_soft_drop(self.soft_drop_factor().map_or(SoftDrop::Instant, times));
        handling.das_cut_ms = ms(self.dcd, Handling::DAS_CUT_RANGE);
        handling.misdrop_guard = self.has_safe_lock;
        (handling.initial_turn, handling.initial_hold) = (self.initial_turn, self.initial_hold);
        handling
    }
}
