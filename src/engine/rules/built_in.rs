//! The modes that come with Polyfall, and files that name one of them as their `base`.

use std::{borrow::Cow, sync::LazyLock};

use super::{Mode, ModeFile};
use crate::text::{
    Error,
    ron_file::{self, FieldError},
};

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../config/modes/", $name, ".ron")))),*]
    };
}

/// The first is the default. New ones go last.
const FILES: [(&str, &str); 20] = files![
    "super",
    "ascent",
    "marathon",
    "sprint",
    "ultra",
    "dig",
    "practice",
    "classic",
    "homerow",
    "basic",
    "line",
    "super-plus",
    "league",
    "retro",
    "master",
    "survival",
    "invisible",
    "combo",
    "zen",
    "dig-100"
];
/// So many came with the first release. A player may already have a mode under any later name.
const ORIGINALS: usize = 11;

impl Mode {
    /// The modes that come with Polyfall.
    pub fn built_in() -> &'static [Self] {
        static MODES: LazyLock<[Mode; FILES.len()]> = LazyLock::new(|| {
            FILES.map(|(_, text)| text.parse().expect("the built-in modes are tested"))
        });
        &*MODES
    }

    /// The built-in mode of this name, in either case.
    ///
    /// # Errors
    /// If there is none; the error suggests the nearest.
    pub fn named(name: &str) -> Result<Self, Error> {
        Self::among(Self::all_built_in(), name)
    }

    /// The built-in modes with their variants.
    pub fn all_built_in() -> &'static [Self] {
        static MODES: LazyLock<Vec<Mode>> = LazyLock::new(|| Mode::with_variants(Mode::built_in()));
        &MODES
    }

    /// Whether this is a built-in name that a player's own mode may have too.
    pub fn is_shared_name(name: &str) -> bool {
        FILES[ORIGINALS..].iter().any(|(later, _)| later.eq_ignore_ascii_case(name))
    }

    /// Reads a mode file, with all that it leaves to its base.
    pub(super) fn read(
        text: &str,
        check: impl FnOnce(ModeFile) -> Result<Self, FieldError>,
    ) -> Result<Self, Error> {
        ron_file::read(&with_base(text)?, ModeFile::VERSION, |mut file: ModeFile| {
            file.base = None;
            check(file)
        })
    }
}

fn with_base(text: &str) -> Result<Cow<'_, str>, Error> {
    let Some((line, name)) = ron_file::text_at(text, "base") else { return Ok(text.into()) };
    let base = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    let unknown = || Error::unknown("base mode", &name, FILES.map(|(name, _)| name)).at_line(line);
    let base = with_base(base.ok_or_else(unknown)?.1)?;
    Ok(ron_file::filled_in(text, &base, &["version", "name", "title", "summary"]).into())
}
