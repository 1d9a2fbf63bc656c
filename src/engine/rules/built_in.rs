//! The modes that come with Polyfall, and files that name one of them as their `base`.

use std::sync::LazyLock;

use super::{Mode, ModeFile, overlay::Overlay};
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
/// How many modes the first release had. A player's own mode may already use any later name.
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

    /// Whether a player's own mode may use this name although a built-in mode has it.
    pub fn is_shared_name(name: &str) -> bool {
        FILES[ORIGINALS..].iter().any(|(later, _)| later.eq_ignore_ascii_case(name))
    }
}

/// Parses a mode file, over its `base` if it names one, and passes the result to `check`.
pub(super) fn read_mode_file<T>(
    text: &str,
    check: impl FnOnce(ModeFile) -> Result<T, FieldError>,
) -> Result<T, Error> {
    let Some((line, name)) = ron_file::text_at(text, "base") else {
        return ron_file::read(text, ModeFile::VERSION, check);
    };
    let base = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    let unknown = || Error::unknown("base mode", &name, FILES.map(|(name, _)| name)).at_line(line);
    let mut file = read_base(base.ok_or_else(unknown)?.1)?;
    (file.title, file.summary) = (None, String::new());
    let overlay = Overlay { target: &mut file, required: &["version", "name"] };
    let ((), source) = ron_file::parse(text, ModeFile::VERSION, overlay)?;
    check(ModeFile { base: None, ..file }).map_err(|error| error.located_in(&source))
}

/// The base is left unchecked, because checking fills in defaults that depend on other fields.
fn read_base(text: &str) -> Result<ModeFile, Error> {
    read_mode_file(text, Ok)
}
