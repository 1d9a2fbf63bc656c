use std::{ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::{
    Error,
    ron_file::{self, check_range},
};

/// Declares the settings, and a twin in which a file may leave any of them out.
macro_rules! settings {
    ($($(#[$written:meta])* $name:ident: $kind:ty,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(in crate::app) struct Settings {
            version: u32,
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
            pub(super) fn with_changes(mut self, base: &Self, changed: &Self) -> Self {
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
}

impl Settings {
    const VERSION: u32 = 2;
    pub(in crate::app) const SCALES: RangeInclusive<u32> = 70..=200;
    pub(in crate::app) const DEMO_SPEEDS: RangeInclusive<u32> = 1..=10;

    pub(super) fn to_ron(&self) -> String {
        let has_played_online = !self.name.is_empty() || !self.server.is_empty();
        ron_file::write(&Self { version: 1 + u32::from(has_played_online), ..self.clone() }, 1)
    }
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
            check_range("demo_speed", settings.demo_speed, Self::DEMO_SPEEDS)?;
            Ok(settings)
        })
    }
}
