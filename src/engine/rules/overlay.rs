//! Reads a mode file over its `base`: each field that the file gives replaces the base's value.
//!
//! The file's own text is what gets parsed, so an error names the line that the author wrote.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeSeed, Error, MapAccess, Visitor},
};

use super::{
    Attack, FixedHandling, ModeFile,
    attack::Growth,
    garbage::{GarbageRules, Timer},
    levels::Levels,
    scoring::{Arcade, Scoring},
    spawn::SpawnRules,
    spec::{BoardSize, Fade},
    spin::Spins,
    timing::Delays,
};

/// A struct whose fields can be read one at a time.
pub(super) trait Fields {
    /// The names that files use.
    const NAMES: &[&str];

    /// Reads the next value of `map` into the field called `name`.
    fn read_field<'de, A: MapAccess<'de>>(
        &mut self,
        name: &str,
        map: &mut A,
    ) -> Result<(), A::Error>;
}

/// Implements [`Fields`]. It does not compile unless every field of the struct is listed.
///
/// A `nested` field is a struct that is overlaid in turn, and an `optional` one an `Option` of such
/// a struct. `as` gives the name in files, where that differs.
macro_rules! fields {
    ($(
        $kind:ident { $($field:ident $(as $name:literal)?),* }
        $(nested { $($nested:ident),* })?
        $(optional { $($optional:ident),* })?;
    )*) => {$(
        impl Fields for $kind {
            const NAMES: &[&str] = &[
                $([$($name,)? stringify!($field)][0],)*
                $($(stringify!($nested),)*)?
                $($(stringify!($optional),)*)?
            ];

            fn read_field<'de, A: MapAccess<'de>>(
                &mut self,
                name: &str,
                map: &mut A,
            ) -> Result<(), A::Error> {
                let Self { $($field,)* $($($nested,)*)? $($($optional,)*)? } = self;
                match name {
                    $(_ if name == [$($name,)? stringify!($field)][0] => *$field = map.next_value()?,)*
                    $($(stringify!($nested) => map.next_value_seed(Overlay::on($nested))?,)*)?
                    $($(stringify!($optional) => map.next_value_seed(OptionOverlay($optional))?,)*)?
                    _ => return Err(A::Error::unknown_field(name, Self::NAMES)),
                }
                Ok(())
            }
        }
    )*};
}

fields! {
    ModeFile {
        version, base, name, title, summary, keys, pieces, randomizer as "deal", mix, difficulties,
        previews, spawn as "appear", rotation, kicks, commands, buffered, gravity, lines_per_level,
        lock, top_out, goal, ranked_by, countdown_ms, versus, frame_rate, stack, turns, grades,
        endless, ghost_below_level
    }
    nested { board, delays, scoring, entry, levels, attack, garbage }
    optional { spins, handling, fade };
    Arcade { levels_a_point, empty_board_times };
    Attack {
        rows, spin, mini, back_to_back, combo, empty_board, empty_board_is_back_to_back, surge_from,
        garbage_bonus, opener_pieces
    }
    optional { growth };
    BoardSize { width, height, hidden, garbage };
    Delays { clear_ms, spawn_ms, clear_frames, spawn_frames, beat };
    SpawnRules { turn, hold, blocked, head_start_percent, first_fall_frames };
    Fade { after_ms, over_ms };
    FixedHandling {
        das_frames, arr_frames, fall_frames, charges_in_entry, charges_at_wall, strict_fall,
        shifts_first
    };
    GarbageRules { delay_ms, delay_frames, cap, cancels, held_by_clears, messiness_percent, refill }
    optional { timer };
    Growth { each_second, from_seconds };
    Levels { first, first_rise, section };
    Scoring {
        rows, mini, spin, empty_board, empty_board_back_to_back, back_to_back_percent, combo, fall,
        drop, level_after_clear, most
    }
    optional { arcade };
    Spins { immobile, immobile_t, last_kick_down };
    Timer { ms, percent, least_ms };
}

/// Deserializes into an existing struct, and leaves alone the fields that the file does not give.
pub(super) struct Overlay<'a, T> {
    pub target: &'a mut T,
    pub required: &'static [&'static str],
}

impl<'a, T> Overlay<'a, T> {
    fn on(target: &'a mut T) -> Self {
        Self { target, required: &[] }
    }
}

impl<'de, T: Fields> DeserializeSeed<'de> for Overlay<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Fields", T::NAMES, self)
    }
}

impl<'de, T: Fields> Visitor<'de> for Overlay<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of fields")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier)]
        enum Key {
            Name(String),
        }
        let mut given = Vec::<&str>::new();
        while let Some(Key::Name(name)) = map.next_key()? {
            if let Some(repeated) = given.iter().find(|known| **known == name) {
                return Err(A::Error::duplicate_field(repeated));
            }
            self.target.read_field(&name, &mut map)?;
            given.extend(T::NAMES.iter().copied().find(|known| *known == name));
        }
        let missing = self.required.iter().find(|name| !given.contains(name));
        missing.map_or(Ok(()), |name| Err(A::Error::missing_field(name)))
    }
}

/// An [`Overlay`] for an optional struct. `None` removes the base's value.
struct OptionOverlay<'a, T>(&'a mut Option<T>);

impl<'de, T: Fields + Deserialize<'de>> DeserializeSeed<'de> for OptionOverlay<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_option(self)
    }
}

impl<'de, T: Fields + Deserialize<'de>> Visitor<'de> for OptionOverlay<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of fields, or `None`")
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        *self.0 = None;
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self.0 {
            Some(inherited) => Overlay::on(inherited).deserialize(deserializer),
            absent => T::deserialize(deserializer).map(|value| *absent = Some(value)),
        }
    }
}
