//! Which backdrop shows, and how it answers to the play and the music.

use super::{
    effects::weight_of,
    goals::{self, Reward},
    journey::Stage,
};
use crate::{Game, Lock, formats::Backdrop, profile::Profile};

/// One backdrop fades out over this many seconds, and the next fades in.
const FADE_SECONDS: f32 = 0.5;

pub struct Scenery {
    pub backdrop: Backdrop,
    /// From 0 to 1. It dips while the backdrop changes.
    pub opacity: f32,
    /// The backdrop's own clock, which runs faster after a clear and stops in a pause.
    pub seconds: f32,
    /// From 0 to 1. Clears raise it, and it then decays.
    pub energy: f32,
    /// From 0 to 1, and highest on each beat of the music.
    pub pulse: f32,
    /// From 0 to 1, as the stack nears the top.
    pub danger: f32,
    /// The energy that the shown one is moving towards, so that nothing flashes.
    excitement: f32,
    /// A backdrop that has just been opened, and the turn whose place it takes.
    opened: Option<(Backdrop, Option<usize>)>,
}

impl Default for Scenery {
    fn default() -> Self {
        Self {
            backdrop: Backdrop::Drift,
            opacity: 1.0,
            seconds: 0.0,
            energy: 0.0,
            pulse: 0.0,
            danger: 0.0,
            excitement: 0.0,
            opened: None,
        }
    }
}

impl Scenery {
    /// The backdrop for a game at this level, or without one for the menus.
    pub fn choose(&mut self, profile: &Profile, game: Option<(&Game, u32)>) -> Backdrop {
        let (Backdrop::Changing, chosen) = (profile.settings.backdrop, game) else {
            return profile.settings.backdrop;
        };
        let Some((game, level)) = chosen else { return Backdrop::Drift };
        let turn = Stage::of(game.mode())
            .map_or((game.setup().seed() % 840) as usize + level as usize, |stage| stage.index);
        if let Some((backdrop, its_turn)) = &mut self.opened
            && *its_turn.get_or_insert(turn) == turn
        {
            return *backdrop;
        }
        self.opened = None;
        let is_open = |scene: &Backdrop| goals::is_open(&profile.gallery, Reward::Backdrop(*scene));
        let open = Vec::from_iter(Backdrop::SCENES.into_iter().filter(is_open));
        open[turn % open.len()]
    }

    /// Shows a backdrop that has just been opened, until the next level.
    pub fn introduce(&mut self, backdrop: Backdrop) {
        self.opened = Some((backdrop, None));
    }

    pub fn note(&mut self, lock: &Lock) {
        self.excitement = (self.excitement + 0.04 + 0.17 * weight_of(lock) as f32).min(1.3);
    }

    /// Changes to `wanted` at once, for a screen on which nothing moves.
    pub fn hold_still(&mut self, wanted: Backdrop) {
        (self.backdrop, self.opacity, self.excitement) = (wanted, 1.0, 0.0);
    }

    /// `beat` is how far the music is through its present beat, from 0 to 1.
    pub fn advance(&mut self, ms: u64, wanted: Backdrop, beat: Option<f32>, is_in_danger: bool) {
        let seconds = ms as f32 / 1000.0;
        let ease = |value: &mut f32, to: f32, rate: f32| {
            *value += (to - *value) * (seconds * rate).min(1.0);
        };
        ease(&mut self.excitement, 0.0, 0.7);
        ease(&mut self.energy, self.excitement.min(1.0), 7.0);
        ease(&mut self.pulse, beat.map_or(0.0, |beat| (1.0 - beat).powi(2)), 25.0);
        ease(&mut self.danger, is_in_danger.into(), 1.5);
        // Starting again after some hours keeps the clock precise.
        self.seconds = (self.seconds + seconds * (1.0 + 3.0 * self.energy)) % 20_000.0;
        let fade = seconds / if self.backdrop == wanted { FADE_SECONDS } else { -FADE_SECONDS };
        self.opacity = (self.opacity + fade).clamp(0.0, 1.0);
        if self.opacity == 0.0 {
            self.backdrop = wanted;
        }
    }
}
