//! The modes on offer, in the groups and the order of `config/menu.ron`.

use std::sync::LazyLock;

use super::{journey, lesson};
use crate::{Mode, profile::Profile, sort, study::Puzzle, text::ron_file};

/// Each group of the menu, with the names of its modes.
pub fn groups() -> &'static [(String, Vec<String>)] {
    #[derive(serde::Deserialize)]
    struct File {
        groups: Vec<(String, Vec<String>)>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        ron_file::read(include_str!("../../../config/menu.ron"), 1, Ok).expect("the menu is tested")
    });
    &FILE.groups
}

/// A mode's group, and its index there. The player's own modes come after all the groups.
pub fn position(mode: &Mode) -> (usize, usize) {
    let is_built_in = Mode::all_built_in().iter().any(|built_in| built_in.is_same_game_as(mode));
    let mut places = groups().iter().enumerate().filter_map(|(group, (_, names))| {
        Some((group, names.iter().position(|name| is_built_in && name == mode.name())?))
    });
    places.next().unwrap_or((groups().len(), 0))
}

/// Whether this mode would be gone after a restart.
pub fn is_unsaved(profile: &Profile, mode: &Mode) -> bool {
    let is_among = |modes: &[Mode]| modes.iter().any(|kept| kept.is_same_game_as(mode));
    // Check the variants last: building them is slow, and the start card asks this in every frame.
    !is_among(&profile.modes)
        && journey::Stage::of(mode).is_none()
        && !lesson::is_its_mode(mode)
        && !Puzzle::has_mode(mode)
        && !is_among(&Mode::with_variants(&profile.modes))
}

/// The modes to choose from: each that is kept, with its variants, and the one being played.
pub fn all(profile: &Profile, current: &Mode) -> Vec<Mode> {
    let mut modes = Mode::with_variants(&profile.modes);
    modes.extend(is_unsaved(profile, current).then(|| current.clone()));
    sort::by_key(&mut modes, position);
    modes
}
