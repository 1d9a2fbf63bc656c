//! The whole game as an eframe app.

#[macro_use]
mod language;

mod access;
mod autosave;
mod background;
mod click_guard;
mod clock;
mod controls;
mod dialogs;
mod dispatch;
mod draw;
mod files;
mod format;
mod home;
mod intent;
mod journey;
mod launch;
mod layout;
mod lesson;
mod lettering;
mod local;
mod media;
mod names;
mod news;
mod notices;
#[cfg(site)]
mod on_demand;
mod online;
mod opening;
mod own_modes;
mod pages;
mod panels;
mod person;
mod platform;
mod questions;
mod ranked;
mod screen;
mod sound;
mod stored;
mod study;
mod style;
mod viewer;

use dialogs::{Dialog, OnlineDialog, ResumeDialog};
use egui::{Context, Rect, Ui};
pub use launch::Launch;
pub(crate) use launch::Request;
use local::Local;
pub(crate) use local::Player;
use notices::Topic;
use panels::{Effects, Scene};
#[cfg(target_arch = "wasm32")]
pub use platform::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use platform::run_in_window;
use screen::Screen;
use stored::Stored;

use crate::{
    formats::{Kind, link::Shared},
    game::Game,
    input::{Buttons, Gamepads, Gestures, Keyboard},
    protocol::Link,
    store::Store,
    text::Error,
    widget::Theme,
};

/// Polyfall's window: a playground, its panels, and the dialogs over them.
pub struct App {
    stored: Stored,
    theme: Theme,
    screen: Screen,
    dialog: Option<Dialog>,
    notices: notices::Notices,
    notice_panel: panels::NoticePanel,
    effects: Effects,
    sound: sound::Sound,
    media: media::Media,
    languages: language::Languages,
    files: files::Files,
    #[cfg(site)]
    downloads: on_demand::Downloads,
    clock: clock::Clock,
    devices: Devices,
    autosave: autosave::Autosave,
    drafts: pages::Drafts,
    ranked: ranked::Ranked,
    editor: study::Editor,
    /// The review that the editor or an exercise was opened from.
    review: Option<Box<dialogs::ReviewDialog>>,
    /// After `screen`, so that this window has left its own server before that stops.
    #[cfg(not(target_arch = "wasm32"))]
    hosting: Option<online::Hosting>,
}

struct Devices {
    keyboard: Keyboard,
    gamepads: Gamepads,
    gestures: Gestures,
    buttons: Buttons,
    click_guard: click_guard::ClickGuard,
    /// Where strokes may begin, and the side of a square there.
    touch_area: (Rect, f32),
    has_touch: bool,
    has_focus: bool,
    /// A finger that came down while the game waited to start.
    starting_touch: Option<egui::TouchId>,
}

/// Borrows only what a scene shows, so that the rest of the app can change meanwhile.
macro_rules! scene {
    ($app:expr) => {
        $crate::app::Scene {
            local: $app.screen.local(),
            online: $app.screen.online(),
            #[cfg(not(target_arch = "wasm32"))]
            hosting: $app.hosting.as_ref(),
            uploads: &$app.ranked.uploads,
            media: &$app.media,
            languages: &$app.languages,
            stored: &$app.stored,
            theme: &$app.theme,
            colours: &$app.theme.0,
            now_ms: $app.clock.now_ms(),
            has_touch: $app.devices.has_touch,
            ignores_taps: $app.devices.has_touch
                && $app.devices.click_guard.ignores_taps($app.clock.now_ms()),
            has_pad: $app.devices.gamepads.is_connected(),
        }
    };
}
use scene;

impl App {
    /// Loads the user's files, and sets `ctx` up with the theme.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        let stored = Stored::load(Store::new(launch.folder.clone()), ctx);
        let mut app = Self {
            theme: stored.theme(),
            editor: study::Editor::new(stored.training.open_sketch().cloned()),
            review: None,
            stored,
            screen: Screen::Local(Box::new(Local::new(launch.config()))),
            dialog: None,
            notices: Default::default(),
            notice_panel: Default::default(),
            effects: Effects::default(),
            sound: sound::Sound::new(launch.is_silent),
            media: media::Media::default(),
            languages: language::Languages::new(launch.locales),
            files: files::Files::new(),
            #[cfg(site)]
            downloads: Default::default(),
            clock: clock::Clock::new(),
            devices: Devices {
                keyboard: Keyboard::default(),
                gamepads: Gamepads::new(ctx),
                gestures: Gestures::default(),
                buttons: Buttons::default(),
                click_guard: Default::default(),
                touch_area: (Rect::NOTHING, 0.0),
                has_touch: platform::is_touch_first(),
                has_focus: false,
                starting_touch: None,
            },
            autosave: autosave::Autosave::default(),
            drafts: pages::Drafts::default(),
            ranked: ranked::Ranked::default(),
            #[cfg(not(target_arch = "wasm32"))]
            hosting: None,
        };
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        style::install_font(ctx);
        app.restyle(ctx);
        app.choose_language(ctx);
        platform::media::load_all(&app.stored.store, app.files.sender(ctx));
        app.load_unsent();
        if let Some(session) = launch.replay {
            app.watch(session);
        } else if let Some(puzzle) = launch.puzzle {
            app.screen.go_home();
            let opened = app.open_shared(Shared::Diagram(puzzle));
            opened.unwrap_or_else(|error| app.notify(error.to_string()));
        } else if let Some(Link { server, replay: Some(id), .. }) = launch.link {
            app.screen.go_home();
            app.open_server_replay(ctx, server, id);
        } else if let Some(link) = launch.link {
            let name = launch.name.unwrap_or_else(|| app.stored.settings.name.clone());
            if crate::protocol::check_name(&name).is_ok() {
                app.go_online(ctx, link, name);
            } else {
                app.dialog = Some(Dialog::Online(OnlineDialog::for_link(link)));
            }
        } else if launch.starts_at_once {
            app.screen.local_mut().round.start();
        } else {
            let offer = ResumeDialog::new(
                app.stored.unfinished(),
                &app.screen.local().config,
                launch.request,
            );
            app.dialog = offer.map(Dialog::Resume);
            if launch.request == Request::Anything && !launch.keeps_seed {
                app.screen.go_home();
            }
        }
        launch.complaints.into_iter().rev().for_each(|complaint| app.notify(complaint));
        app
    }

    /// The games on screen: one for each player.
    pub fn games(&self) -> &[Game] {
        self.screen.games()
    }

    /// What the page's `polyfallState()` returns.
    #[cfg(target_arch = "wasm32")]
    fn as_json(&self) -> serde_json::Value {
        let mut json = crate::json::games_as_json(self.games());
        if let Some(room) = self.screen.online().and_then(online::Online::room) {
            let (names, play) =
                (room.state.members.iter().map(|member| &member.name), room.play.as_ref());
            json["online"] = serde_json::json!({
                "room": self.screen.online().and_then(|online| online.link().room),
                "members": Vec::from_iter(names),
                "seat": play.and_then(|play| play.own_seat()),
                "places": play.and_then(|play| Some(&play.result.as_ref()?.places)),
            });
        }
        json
    }

    /// An online game goes on in a hidden window, under gravity. Returns when to do this again.
    fn play_on_unseen(&mut self) -> Option<std::time::Duration> {
        self.screen.online_mut()?.person.release(|_| true);
        self.advance_online(0);
        self.follow_news();
        self.send_online()
    }

    /// Says that something has worked.
    fn inform(&mut self, text: String) {
        self.notices.add(Topic::Confirmation, text);
    }

    /// Says why a request has failed.
    fn notify(&mut self, text: String) {
        self.notices.add(Topic::Request, text);
    }

    /// Says something that must be read, whatever the player does next.
    fn report(&mut self, text: String) {
        self.notices.add(Topic::Report, text);
    }

    /// Whether the bot plays behind the home screen, which is not worth a laptop's battery unseen.
    fn is_attracting(&self) -> bool {
        matches!(self.screen, Screen::Home(..))
            && self.devices.has_focus
            && !self.stored.settings.reduced_motion
    }

    fn is_moving(&self) -> bool {
        ((self.screen.is_live() || self.is_attracting()) && self.dialog.is_none())
            || self.sound.is_auditioning(self.clock.now_ms())
            || self.effects.are_showing(self.clock.now_ms())
    }

    fn fit_to_window(&self, ctx: &Context) {
        let window = ctx.viewport_rect().size() * ctx.zoom_factor();
        let wanted =
            layout::zoom_for(window.round()) * self.stored.settings.scale_percent as f32 / 100.0;
        // Never so large that the settings could not be reached to undo it.
        ctx.set_zoom_factor(wanted.min((window.round().min_elem() / 300.0).max(0.5)));
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.languages.enter();
        #[cfg(not(target_arch = "wasm32"))]
        self.guard_closing(ctx);
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.step_away();
            self.play_on_unseen().into_iter().for_each(|delay| ctx.request_repaint_after(delay));
            return self.keep_up(ctx);
        }
        let elapsed_ms = self.clock.tick(ctx.input(|input| input.time)).unwrap_or_else(|| {
            // The first frames are slow for reasons of their own.
            if ctx.cumulative_frame_nr() > 3 && self.screen.local().round.has_humans() {
                self.step_away();
            }
            0
        });
        if self.dialog.is_none() {
            self.screen.advance(elapsed_ms, &self.stored);
            if let (true, Screen::Home(home, _)) = (self.is_attracting(), &mut self.screen) {
                home.advance(elapsed_ms, self.clock.now_ms());
            }
        }
        self.advance_online(elapsed_ms);
        access::apply_focus(ctx);
        self.read_input(ctx, elapsed_ms);
        self.take_pastes(ctx);
        self.take_files(ctx);
        self.follow_news();
        self.follow_lesson(ctx);
        self.follow_study(ctx);
        self.follow_ranked(ctx);
        #[cfg(target_arch = "wasm32")]
        self.show_in_address();
        self.play_music();
        #[cfg(site)]
        self.fetch_what_is_wanted(ctx);
        self.send_online().into_iter().for_each(|delay| ctx.request_repaint_after(delay));
        self.keep_up(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.fit_to_window(&ctx);
        let (view, is_playing, now_ms) =
            (self.screen.view(self.dialog.as_ref()), self.is_playing(), self.clock.now_ms());
        let is_stray = self.devices.click_guard.rejects_click(&ctx, view, is_playing, now_ms);
        let notice_left = self.notices.expire(now_ms);
        let mut intents = self.draw(ui);
        intents.retain(|_| !is_stray);
        if self.is_moving() || !intents.is_empty() || scene!(self).ignores_taps {
            ctx.request_repaint();
        } else if let Some(delay) =
            [self.devices.gamepads.next_reading(), self.autosave.next_duty(now_ms), notice_left]
                .into_iter()
                .flatten()
                .min()
        {
            ctx.request_repaint_after(delay);
        }
        intents.into_iter().for_each(|intent| self.carry_out(&ctx, intent));
        self.devices.click_guard.was_playing = self.is_playing();
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        self.theme.0.background.to_normalized_gamma_f32()
    }

    #[cfg(target_arch = "wasm32")]
    fn output_hook(&mut self, ctx: &Context, output: &mut egui::FullOutput) {
        let notices = self.notices.unread().map(|notice| notice.text.clone());
        let said = Vec::from_iter(access::take_announcement(ctx).into_iter().chain(notices));
        platform::announce(&output.platform_output, &said);
    }

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}

impl std::fmt::Debug for App {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("App").field("games", &self.games()).finish_non_exhaustive()
    }
}

/// Checks a file of one of the kinds that only the app reads.
pub(crate) fn check(kind: Kind, text: &str) -> Result<(), Error> {
    match kind {
        Kind::Bindings => text.parse::<crate::input::Bindings>().map(drop),
        Kind::Theme => text.parse::<Theme>().map(drop),
        Kind::Records => text.parse::<stored::Records>().map(drop),
        Kind::Gallery => text.parse::<stored::Gallery>().map(drop),
        Kind::Training => text.parse::<stored::Training>().map(drop),
        Kind::Seats => text.parse::<stored::Seats>().map(drop),
        Kind::Backup => text.parse::<stored::Backup>().map(drop),
        Kind::SavedGame => text.parse::<stored::SavedGame>().map(drop),
        _ => text.parse::<stored::Settings>().map(drop),
    }
}
