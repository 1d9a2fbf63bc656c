//! What every screen may read, and the ways in which a feature asks for something to happen.
//!
//! Drawing code gets a read-only [`ViewContext`] and returns an [`Intent`]. Code that carries an
//! intent out gets the [`Model`] itself, and may [`Model::send`] further intents.

#[macro_use]
mod language;

mod attack_estimate;
mod audio;
mod background_bot;
mod board_view;
pub mod coach;
mod context;
mod drill;
mod effects;
mod exercise;
pub mod format;
pub mod goals;
mod handling_presets;
mod human;
mod intent;
pub mod journey;
pub mod ladder;
pub mod lesson;
mod local;
mod login;
mod media;
pub mod mode_menu;
pub mod names;
mod notices;
mod preferences;
mod retry;
mod scenery;
mod screen;
mod theme;
mod time;

use audio::Audio;
use egui::Context;
use language::Languages;
use media::Media;
use time::FrameClock;

use super::{
    platform::{Assets, Files},
    sound::Effect,
};
use crate::{app::platform, profile::Profile, store::Store, widget::Theme};

pub use self::{
    attack_estimate::AttackEstimates,
    board_view::BoardView,
    coach::{CoachStatus, PracticeStatus},
    context::ViewContext,
    effects::{
        AWARD_MS, CONFETTI_MS, Effects, Recent, WORDS_MS, is_in_danger, live, progress, weight_of,
    },
    exercise::{Attempt, Exercise, FinessePlan, Training, Verdict},
    handling_presets::handling_presets,
    human::{Human, adapt_gesture},
    intent::{FeatureIntent, Intent, KeyResponse, Page, Question, ServerReplay},
    language::{Arguments, lookup, lookup_with, text},
    local::{
        Activity, BuiltInBot, Events, Ghost, LocalGame, MatchConfig, Player, RoundState,
        ScoreCurve, Split, Splits,
    },
    login::{Login, UploadStatus, Visit, explain},
    notices::{Notices, Topic},
    retry::{Retry, Tries},
    scenery::Scenery,
    screen::{Dialog, DialogRole, QUIET_MS, Route, Screen},
    time::TimeBudget,
};

/// The state that the features share.
pub struct Model {
    pub ctx: Context,
    pub profile: Profile,
    /// The game on this machine, whether it shows or waits behind another screen.
    pub local: LocalGame,
    /// The shell keeps this up to date.
    pub screen: Screen,
    /// The server that the player is connected to. The online feature keeps this up to date.
    pub visit: Option<Visit>,
    /// How the ranked game whose result shows has fared. The ranked feature keeps this up to date.
    pub upload: Option<UploadStatus>,
    pub coach: CoachStatus,
    pub theme: Theme,
    pub media: Media,
    pub languages: Languages,
    pub assets: Assets,
    pub notices: Notices,
    pub effects: Effects,
    pub scenery: Scenery,
    pub audio: Audio,
    pub files: Files,
    pub clock: FrameClock,
    pub has_touch: bool,
    pub has_pad: bool,
    /// Whether a game has only just ended, so that a tap on a button would be ignored.
    pub ignores_taps: bool,
    preferences_due_ms: Option<u64>,
    sent: Vec<Intent>,
}

impl Model {
    /// Loads the player's files, and sets `ctx` up with their theme and language.
    pub fn new(
        ctx: &Context,
        store: Store,
        config: MatchConfig,
        locales: Vec<String>,
        is_silent: bool,
    ) -> Self {
        let repainter = ctx.clone();
        let mut model = Self {
            ctx: ctx.clone(),
            profile: Profile::load(store, move || repainter.request_repaint()),
            local: LocalGame::new(config),
            screen: Screen::default(),
            visit: None,
            upload: None,
            coach: CoachStatus::default(),
            theme: Theme::default(),
            media: Media::default(),
            languages: Languages::new(locales),
            assets: Assets::new(),
            notices: Notices::default(),
            effects: Effects::default(),
            scenery: Scenery::default(),
            audio: Audio::new(is_silent),
            files: Files::new(ctx),
            clock: FrameClock::new(),
            has_touch: platform::is_touch_first(),
            has_pad: false,
            ignores_taps: false,
            preferences_due_ms: None,
            sent: Vec::new(),
        };
        theme::install_font(ctx);
        model.apply_theme();
        model.choose_language();
        platform::media::load_all(&model.profile.store, model.files.sender());
        model
    }

    /// Has the shell carry this out next, in the same frame.
    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.sent.push(intent.into());
    }

    pub fn take_sent(&mut self) -> Vec<Intent> {
        std::mem::take(&mut self.sent)
    }

    pub fn now_ms(&self) -> u64 {
        self.clock.now_ms()
    }

    pub fn play_sound(&mut self, effect: Effect) {
        self.audio.play(effect, &self.profile.settings, &self.media);
    }

    pub fn copy(&mut self, text: &str) {
        platform::copy(&self.ctx, text);
        self.notices.confirm(tr!("copied"));
    }
}
