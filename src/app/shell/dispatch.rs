//! Carries out intents: it changes screens and dialogs itself, and hands the rest to the features.

use std::{any::Any, collections::VecDeque, rc::Rc};

use egui::ViewportCommand;

use super::{App, confirm::ConfirmDialog, home::Demo, menu::Menu};
use crate::app::{
    features::{
        modes::{ModeForm, ModesDialog},
        online::OnlineSession,
        play::{self, ResumeDialog},
        ranked,
        replay::Viewer,
        settings::{KeysDialog, SettingsDialog},
        study::{self, SharedGame, ThisGameDialog},
    },
    model::{
        BoardView, Dialog, DialogRole, Effects, Intent, LocalGame, Page, Question, RoundState,
        Route, Screen, Topic,
    },
    widgets::access,
};

impl App {
    /// Carries out what the user has asked for, and all that follows from it.
    pub(super) fn request(&mut self, intent: Intent) {
        self.model.notices.clear(Topic::Request);
        if intent.closes_dialog() || self.question_before(&intent).is_some() {
            self.close_dialog();
        }
        self.model.send(intent);
        self.settle();
    }

    /// Carries out the intents that features have sent.
    pub(super) fn settle(&mut self) {
        let mut queue = VecDeque::from(self.model.take_sent());
        while let Some(intent) = queue.pop_front() {
            match self.question_before(&intent) {
                Some(question) => self.open_dialog(Box::new(ConfirmDialog { question, intent })),
                None => self.carry_out(intent),
            }
            self.model.screen = self.navigation.screen();
            // What follows from an intent comes before the next one.
            self.model.take_sent().into_iter().rev().for_each(|next| queue.push_front(next));
        }
        let asking = self.navigation.dialog::<ConfirmDialog>();
        if asking.is_some_and(|dialog| self.question_before(&dialog.intent).is_none()) {
            // The match that it asks about has ended meanwhile.
            self.close_dialog();
        }
        if let Screen { route: Route::Game, dialog: None, .. } = self.model.screen
            && let Some(result) = self.play.result_dialog(&self.model.local)
        {
            self.open_dialog(result);
        }
    }

    pub(super) fn question_before(&self, intent: &Intent) -> Option<Question> {
        match intent {
            Intent::Ask(asked) => Some(asked.0.clone()),
            _ => play::question(intent, &self.model.local).or_else(|| self.online.question(intent)),
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        let model = &mut self.model;
        match intent {
            Intent::Open(make) | Intent::Push(make) => self.open_dialog(make(self.model.view())),
            Intent::Page(page) => self.open_page(page),
            Intent::CloseDialog => _ = self.close_dialog(),
            Intent::CloseAllDialogs => self.navigation.close_dialogs(|_| true),
            Intent::Submit => {
                if let Some(dialog) = self.close_dialog() {
                    dialog.submit(&mut self.model);
                }
            }
            Intent::Ask(asked) => self.carry_out(asked.1),
            Intent::Confirmed(intent) => self.carry_out(*intent),
            Intent::Run(change) => change(model),
            Intent::Feature(intent) => self.hand_to_feature(intent),
            Intent::Show(route) => self.show(route),
            Intent::Back => self.back(),
            Intent::GoHome => {
                self.study.forget_review();
                self.play.go_home(model);
            }
            Intent::ExportData => {
                self.save_all();
                self.model.profile.export();
            }
            Intent::Quit => {
                self.online.stop_hosting(model);
                model.ctx.send_viewport_cmd(ViewportCommand::Close);
            }

            Intent::Choose(config) => self.play.set_aside(model, LocalGame::new(*config)),
            Intent::Play(next) => self.play.set_aside(model, *next),
            Intent::PlayInstead(next) => self.play.replace(model, *next),
            Intent::NewGame => self.play.new_game(model),
            Intent::NewUnrankedGame => self.play.new_unranked_game(model),
            Intent::Undo => model.local.undo(),
            Intent::FileResult(result) => self.play.file(model, Some(*result)),

            Intent::Watch(session, source) => {
                self.show(Route::Replay);
                self.viewer = Some(Box::new(Viewer::new(*session, source, &self.model.profile)));
            }
            Intent::Race => self.viewer.iter().for_each(|viewer| viewer.race(model)),
            Intent::Review(seat) => {
                let online =
                    self.shown_online().and_then(OnlineSession::play).map(|play| play.replay());
                let replay = online.unwrap_or_else(|| self.session().replay().clone());
                let seat = seat.unwrap_or(self.featured_seats()[0]);
                study::review(&mut self.model, replay, seat);
            }

            Intent::Connect(login) => self.online.reach_lobby(model, login),
            Intent::Reconnect(name) => self.online.reconnect_as(model, name),
            Intent::QuickMatch => self.online.quick_match(model),
            Intent::UncoverMatch => {
                if self.route() == Route::Replay {
                    self.back();
                }
                self.navigation.close_dialogs(|role| role == DialogRole::Interruptible);
            }

            Intent::RankedGame(game) => ranked::request_game(model, game),
            Intent::UploadResult => self.uploads.add_result(model),
            Intent::OpenServerReplay(server, id) => ranked::open_replay(model, server, id),
        }
    }

    /// Finds the feature by the intent's type.
    fn hand_to_feature(&mut self, intent: Box<dyn Any>) {
        fn offer<T: Any>(intent: Box<dyn Any>, handle: impl FnOnce(T)) -> Option<Box<dyn Any>> {
            intent.downcast().map(|own| handle(*own)).err()
        }
        let model = &mut self.model;
        let viewer = self.viewer.as_ref();
        let unclaimed = offer(intent, |own| self.play.handle(own, model))
            .and_then(|intent| offer(intent, |own| self.online.handle(own, model)))
            .and_then(|intent| offer(intent, |own| self.study.handle(own, model)))
            .and_then(|intent| {
                offer(intent, |own| _ = viewer.map(|viewer| viewer.handle(own, model)))
            });
        debug_assert!(unclaimed.is_none(), "every feature with intents of its own is listed here");
    }

    fn open_page(&mut self, page: Page) {
        let dialog: Box<dyn Dialog> = match page {
            Page::Menu => Box::new(Menu),
            Page::Modes => Box::new(ModesDialog::new(self.model.view())),
            Page::ModeForm => Box::new(ModeForm::new(self.model.view())),
            Page::Online => Box::new(self.online.dialog(&self.model)),
            Page::Settings => Box::new(SettingsDialog::default()),
            Page::Keys => Box::new(self.keys_dialog()),
            Page::ThisGame => Box::new(self.this_game_dialog()),
            Page::Leaderboards => return ranked::open_leaderboards(&mut self.model),
            Page::OwnProfile => return ranked::open_profile(&mut self.model, None),
            Page::Unfinished => match ResumeDialog::new(self.model.profile.unfinished(), None) {
                Some(dialog) => Box::new(dialog),
                None => return self.model.notices.confirm(tr!("no-other-game")),
            },
        };
        self.open_dialog(dialog);
    }

    fn keys_dialog(&mut self) -> KeysDialog {
        self.model.profile.reload_bindings();
        let shows_game = match self.shown_online() {
            Some(session) => session.room().is_some(),
            None => self.route() != Route::Home || self.model.local.is_under_way(),
        };
        KeysDialog::new(self.model.view(), shows_game)
    }

    fn this_game_dialog(&self) -> ThisGameDialog {
        let (viewer, local) = (self.shown_viewer(), &self.model.local);
        let boards = viewer.map_or_else(|| BoardView::of_local(local), Viewer::boards);
        let link = viewer.and_then(|viewer| Some(viewer.source.as_ref()?.link.clone()));
        ThisGameDialog {
            names: boards.into_iter().map(|board| board.name).collect(),
            game: SharedGame {
                session: Rc::new(self.session().clone()),
                seat: self.featured_seats()[0],
                link,
            },
            is_running: viewer.is_none()
                && !(local.round.assisted || local.config.is_match())
                && local.round.state != RoundState::Over,
            can_be_raced: viewer.is_some_and(|viewer| !viewer.session.replay().setup().is_match()),
        }
    }

    pub(super) fn open_dialog(&mut self, dialog: Box<dyn Dialog>) {
        self.model.local.round.pause_for_people();
        self.navigation.push_dialog(dialog);
        self.model.screen = self.navigation.screen();
    }

    pub(super) fn close_dialog(&mut self) -> Option<Box<dyn Dialog>> {
        // Otherwise the next Space would press the same button again.
        access::drop_focus(&self.model.ctx);
        let closed = self.navigation.pop_dialog();
        self.model.screen = self.navigation.screen();
        closed
    }

    fn show(&mut self, route: Route) {
        if route != Route::Game {
            self.pause();
        }
        self.navigation.show(route);
        match route {
            Route::Home => self.demo = Some(Box::new(Demo::new())),
            Route::Online => self.uploads.try_now(),
            _ => {}
        }
        if !matches!(route, Route::Home | Route::Game) {
            self.model.effects = Effects::default();
        }
        self.drop_closed_screens();
    }

    fn back(&mut self) {
        self.navigation.back();
        self.model.effects = Effects::default();
        self.drop_closed_screens();
    }

    fn drop_closed_screens(&mut self) {
        self.demo.take_if(|_| !self.navigation.has(Route::Home));
        self.viewer.take_if(|_| !self.navigation.has(Route::Replay));
        if !self.navigation.has(Route::Online) {
            self.online.disconnect(&mut self.model);
        }
    }
}
