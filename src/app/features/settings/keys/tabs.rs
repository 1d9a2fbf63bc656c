//! The tabs of the key dialog: one for each layout of keys.

use std::cmp::Reverse;

use crate::{
    Mode,
    app::model::{ViewContext, journey::Stage, lookup, mode_menu, names},
    formats::{Action, KeyProfile},
};

pub struct Tab {
    pub profile: KeyProfile,
    /// The mode with the most actions among those that use this layout.
    pub mode: Mode,
    /// Every action that any of those modes has.
    pub actions: Vec<Action>,
    pub title: String,
    /// Says which modes it is for.
    pub caption: String,
}

impl Tab {
    /// The layouts of the menu's modes and of `current`, and then the two for sharing a keyboard.
    pub fn all(view: ViewContext, current: &Mode) -> Vec<Self> {
        let modes = mode_menu::all(view.profile, current);
        let mut tabs = Vec::<Self>::new();
        for first in modes.iter().chain([current]) {
            let layout = first.keys();
            if tabs.iter().any(|tab| tab.mode.keys() == layout) {
                continue;
            }
            let sharers = Vec::from_iter(modes.iter().filter(|mode| mode.keys() == layout));
            let has_journey = Stage::all().iter().any(|stage| stage.mode().keys() == layout);
            let titles = sharers.iter().map(|mode| names::mode(mode));
            let titles = Vec::from_iter(titles.chain(has_journey.then(|| tr!("journey").into())));
            let title = lookup(&names::id("group", layout)).unwrap_or_else(|| names::mode(first));
            let caption = tr!("keys-are-for", modes = titles.join(", "));
            tabs.push(Self::new(KeyProfile::Solo, first, &sharers, title, caption));
        }
        let all = Vec::from_iter(&modes);
        let titles = [tr!("versus-left-player"), tr!("versus-right-player")];
        tabs.extend(KeyProfile::PAIR.into_iter().zip(titles).map(|(profile, title)| {
            Self::new(profile, current, &all, title.into(), tr!("keys-for-two").into())
        }));
        tabs
    }

    fn new(
        profile: KeyProfile,
        first: &Mode,
        others: &[&Mode],
        title: String,
        caption: String,
    ) -> Self {
        let modes = [first].into_iter().chain(others.iter().copied());
        let actions_of = |mode| Action::of(mode, profile != KeyProfile::Solo);
        let actions = crate::sort::distinct(modes.clone().flat_map(actions_of));
        let mode = modes.min_by_key(|mode| Reverse(actions_of(mode).count())).unwrap_or(first);
        Self { profile, mode: mode.clone(), actions, title, caption }
    }

    pub fn is_for(&self, profile: KeyProfile, mode: &Mode) -> bool {
        self.profile == profile && (profile != KeyProfile::Solo || self.mode.keys() == mode.keys())
    }
}
