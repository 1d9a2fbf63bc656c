//! The settings file.

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Action;
use crate::{
    Tetromino,
    formats::{Rgb, Skin},
    text::{
        Error, quoted,
        ron_file::{self, FieldError, check_range},
    },
};

/// Declares `Settings`, and a `SettingsFile` in which every field is optional.
macro_rules! settings {
    ($($(#[$written:meta])* $name:ident: $kind:ty,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Settings {
            pub version: u32,
            $($(#[$written])* pub $name: $kind,)*
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct SettingsFile {
            version: u32,
            $($name: Option<$kind>,)*
        }

        impl Settings {
            /// The same, with whatever differs between `base` and `changed` taken from `changed`.
            pub fn with_changes(mut self, base: &Self, changed: &Self) -> Self {
                $(if changed.$name != base.$name {
                    self.$name.clone_from(&changed.$name);
                })*
                self
            }
        }

        impl SettingsFile {
            fn over(self, defaults: Settings) -> Settings {
                Settings { version: self.version, $($name: self.$name.unwrap_or(defaults.$name),)* }
            }
        }
    };
}

settings! {
    theme: String,
    ghost: bool,
    colour_blind: bool,
    reduced_motion: bool,
    scale_percent: u32,
    volume_percent: u32,
    muted: bool,
    demo_speed: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    server: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    language: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    music: String,
    #[serde(default = "usual_music_percent", skip_serializing_if = "is_usual_music_percent")]
    music_percent: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    skin: Skin,
    #[serde(default, skip_serializing_if = "is_default")]
    standard_colours: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    piece_colours: BTreeMap<String, Rgb>,
    #[serde(default, skip_serializing_if = "is_default")]
    touch_buttons: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    buttons_upright: ButtonPlaces,
    #[serde(default, skip_serializing_if = "is_default")]
    buttons_sideways: ButtonPlaces,
    #[serde(default, skip_serializing_if = "is_default")]
    backdrop: Backdrop,
    #[serde(default, skip_serializing_if = "is_default")]
    more_figures: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    perfect_clear_chance: bool,
}

/// What is drawn behind the boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Backdrop {
    /// Each scene that the player has opened, in turn.
    #[default]
    Changing,
    Plain,
    Drift,
    Skyline,
    Waves,
    Stars,
    Aurora,
    Horizon,
    Embers,
    Equaliser,
}

impl Backdrop {
    pub const SCENES: [Self; 8] = [
        Self::Drift,
        Self::Skyline,
        Self::Waves,
        Self::Stars,
        Self::Aurora,
        Self::Horizon,
        Self::Embers,
        Self::Equaliser,
    ];
}

/// The centres of the on-screen buttons that have been moved, in percent of the window.
pub type ButtonPlaces = BTreeMap<Action, (u8, u8)>;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn usual_music_percent() -> u32 {
    45
}

fn is_usual_music_percent(percent: &u32) -> bool {
    *percent == usual_music_percent()
}

impl Settings {
    const VERSION: u32 = 4;
    pub const SCALES: RangeInclusive<u32> = 70..=200;
    pub const DEMO_SPEEDS: RangeInclusive<u32> = 1..=10;

    /// The pieces whose colours the player has set.
    pub fn own_colours(&self) -> impl Iterator<Item = (Tetromino, Rgb)> {
        self.piece_colours.iter().filter_map(|(name, &colour)| Some((piece_called(name)?, colour)))
    }

    pub fn to_ron(&self) -> String {
        ron_file::write(&Self { version: Self::VERSION, ..self.clone() }, 1)
    }
}

fn piece_called(letter: &str) -> Option<Tetromino> {
    Tetromino::from_letter(letter.trim().parse().ok()?)
}

impl Default for Settings {
    fn default() -> Self {
        ron_file::read(include_str!("../../../config/settings.ron"), Self::VERSION, Ok)
            .expect("the default settings are tested")
    }
}

impl FromStr for Settings {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: SettingsFile| {
            let settings = file.over(Self::default());
            check_range("version", settings.version, 1..=Self::VERSION)?;
            check_range("scale_percent", settings.scale_percent, Self::SCALES)?;
            check_range("volume_percent", settings.volume_percent, 0..=100)?;
            check_range("music_percent", settings.music_percent, 0..=100)?;
            if let Some(name) =
                settings.piece_colours.keys().find(|name| piece_called(name).is_none())
            {
                return Err(FieldError::new(
                    "piece_colours",
                    format!("{} is not one of I, O, T, S, Z, J and L", quoted(name)),
                ));
            }
            check_range("demo_speed", settings.demo_speed, Self::DEMO_SPEEDS)?;
            Ok(settings)
        })
    }
}
