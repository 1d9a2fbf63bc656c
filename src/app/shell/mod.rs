//! The shell: it holds the features, decides which of them shows, and carries out their intents.

mod click_guard;
mod confirm;
mod dispatch;
mod draw;
mod feedback;
mod home;
mod input;
#[cfg(test)]
mod lan_tests;
mod launch;
mod menu;
mod menu_button;
mod navigation;
mod opening;
mod page;
mod panels;
mod path;
mod shown;
mod startup;

use egui::{Context, Ui, ViewportCommand};
use home::Demo;
use input::Devices;
use navigation::Navigation;

use super::{
    model::{Intent, Model, Route, Topic},
    widgets::access,
};
use crate::{
    app::{
        features::{
            online::Online,
            play::{self, Play},
            ranked::Uploads,
            replay::Viewer,
            study::{CoachDialog, Study},
        },
        widgets::notices::NoticePanel,
    },
    profile::Update,
    store::Store,
};

pub use self::launch::Launch;

/// Polyfall's window: a playground, its panels, and the dialogs over them.
pub struct App {
    model: Model,
    navigation: Navigation,
    devices: Devices,
    notice_panel: NoticePanel,
    /// The bot's game behind the home screen, while that shows.
    demo: Option<Box<Demo>>,
    play: Play,
    viewer: Option<Box<Viewer>>,
    online: Online,
    uploads: Uploads,
    study: Study,
}

impl App {
    /// Loads the user's files, and sets `ctx` up with the theme.
    pub fn new(ctx: &Context, launch: Launch) -> Self {
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let (store, locales) = (Store::new(launch.folder.clone()), launch.locales.clone());
        let model = Model::new(ctx, store, launch.config(), locales, launch.is_silent);
        let mut app = Self {
            study: Study::new(&model.profile),
            model,
            navigation: Navigation::new(),
            devices: Devices::new(ctx),
            notice_panel: NoticePanel::default(),
            demo: None,
            play: Play::default(),
            viewer: None,
            online: Online::new(launch.lan),
            uploads: Uploads::default(),
        };
        app.uploads.load(&mut app.model);
        app.start(launch);
        app
    }

    /// Lets time pass in whatever shows. Online it passes whatever shows.
    fn advance(&mut self, elapsed_ms: u64) {
        let (shows_demo, model) = (self.shows_moving_demo(), &mut self.model);
        match (model.screen.route, &mut self.viewer, &mut self.demo) {
            _ if model.screen.dialog.is_some() => {}
            (Route::Game, ..) => model.local.advance(elapsed_ms, model.profile.settings.demo_speed),
            (Route::Replay, Some(viewer), _) => viewer.advance(elapsed_ms),
            (_, _, Some(demo)) if shows_demo => demo.advance(elapsed_ms, model.now_ms()),
            _ => {}
        }
        self.online.advance(model, elapsed_ms);
        self.settle();
    }

    /// Lets each feature react to what has happened in this frame.
    fn update_features(&mut self) {
        self.give_feedback();
        self.play.update(&mut self.model);
        self.settle();
        self.study.update(&mut self.model, self.navigation.dialog::<CoachDialog>().is_some());
        self.settle();
        let is_playing = self.is_playing();
        self.uploads.update(&mut self.model, is_playing);
    }

    /// An online game goes on in a hidden window, under gravity.
    fn run_hidden(&mut self) {
        let Some(session) = &mut self.online.session else { return };
        session.human.release(|_| true);
        self.online.advance(&mut self.model, 0);
        self.settle();
        self.give_feedback();
        self.flush_online();
    }

    fn flush_online(&mut self) {
        if let Some(delay) = self.online.flush() {
            self.model.ctx.request_repaint_after(delay);
        }
    }

    /// Does the writing that is due, and takes in what has come of earlier writing.
    fn save_what_is_due(&mut self) {
        let model = &mut self.model;
        self.play.autosave(model);
        self.study.save(model);
        // In play the goals change with every piece, so they are saved with the game.
        if !model.local.round.is_live() {
            model.profile.save_gallery();
        }
        if let Some(delay) = model.save_preferences_when_due() {
            model.ctx.request_repaint_after(delay);
        }
        for update in model.profile.catch_up() {
            match update {
                Update::Problem(problem) => model.notices.report(problem),
                Update::Taken => {
                    play::mark_as_copy(&mut model.local);
                    model.notices.report(tr!("game-was-resumed"));
                }
                Update::Exported(text) => model.files.save("polyfall-data.ron", text),
                Update::Reread => {
                    model.apply_theme();
                    model.choose_language();
                }
                Update::Imported => {
                    self.uploads.load(model);
                    model.notices.confirm(tr!("your-data-is-imported"));
                }
            }
        }
        model.notices.set(Topic::Storage, &model.profile.current_problems());
    }

    /// Writes everything, for when the window or the page may be about to close.
    fn save_all(&mut self) {
        self.play.save(&mut self.model);
        self.study.save(&mut self.model);
        self.model.profile.save_the_rest();
    }

    /// Asks before the window closes on other people's games, or on a match that it would lose.
    fn guard_closing(&mut self, ctx: &Context) {
        if ctx.input(|input| input.viewport().close_requested())
            && self.question_before(&Intent::Quit).is_some()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.request(Intent::Quit);
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        self.model.languages.enter();
        self.guard_closing(ctx);
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.step_away();
            self.run_hidden();
            return self.save_what_is_due();
        }
        let elapsed_ms =
            self.model.clock.tick(ctx.input(|input| input.time)).unwrap_or_else(|| {
                // The first frames are always slow, which does not mean that the player was away.
                if ctx.cumulative_frame_nr() > 3 && self.model.local.round.has_humans() {
                    self.step_away();
                }
                0
            });
        self.advance(elapsed_ms);
        access::apply_focus(ctx);
        self.read_input(ctx, elapsed_ms);
        self.open_files();
        self.update_features();
        self.play_music();
        self.move_scenery(elapsed_ms);
        self.update_page();
        self.flush_online();
        self.save_what_is_due();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let (ctx, now_ms) = (ui.ctx().clone(), self.model.now_ms());
        self.fit_to_window(&ctx);
        let (controls, is_playing) = (self.controls(), self.is_playing());
        let is_stray = self.devices.click_guard.rejects_click(&ctx, controls, is_playing, now_ms);
        self.model.ignores_taps =
            self.model.has_touch && self.devices.click_guard.ignores_taps(now_ms);
        let notice_left = self.model.notices.expire(now_ms);
        let mut intents = self.draw(ui);
        intents.retain(|_| !is_stray);
        if self.is_moving() || !intents.is_empty() || self.model.ignores_taps {
            ctx.request_repaint();
        }
        for delay in [self.devices.gamepads.next_reading(), notice_left].into_iter().flatten() {
            ctx.request_repaint_after(delay);
        }
        intents.into_iter().for_each(|intent| self.request(intent));
        self.devices.click_guard.was_playing = self.is_playing();
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        let background = self.model.theme.0.background.to_normalized_gamma_f32();
        if self.is_transparent() { [0.0; 4] } else { background }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        play::file_unless_resumable(&mut self.model);
        self.save_all();
    }
}

impl std::fmt::Debug for App {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("App").field("games", &self.games()).finish_non_exhaustive()
    }
}
