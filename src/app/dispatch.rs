//! Carries out what the user has asked for.

use egui::{Context, ViewportCommand};

use super::{
    App, Request, Screen, access, clock,
    dialogs::{Dialog, KeysDialog, Question, RenameModeDialog, ResumeDialog, ThisGameDialog},
    intent::{Intent, Page},
    journey, lesson,
    local::{Local, MatchConfig, Stage},
    notices::Topic,
    panels::{Effects, Table},
    scene,
    sound::Effect,
    stored::{Settings, Unfinished},
    style,
};
use crate::{
    input::KeyProfile,
    replay::Session,
    rules::{MatchRules, Mode},
};

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        match self.question_before(&intent) {
            Some(question) => {
                access::drop_focus(ctx);
                self.ask(question, intent);
            }
            None => self.carry_out_unasked(ctx, intent),
        }
    }

    fn carry_out_unasked(&mut self, ctx: &Context, intent: Intent) {
        self.notices.clear(Topic::Request);
        let keeps_dialog = matches!(
            intent,
            Intent::ChangeSettings(_)
                | Intent::ToggleFullScreen
                | Intent::PickFile
                | Intent::ExportReplay
                | Intent::ExportData
                | Intent::RemoveMedia
                | Intent::Online(_)
                | Intent::Ranked(_)
                | Intent::Study(_)
        );
        let closed = self.dialog.take_if(|_| !keeps_dialog);
        if !keeps_dialog {
            // Otherwise the next Space would press the same button again.
            access::drop_focus(ctx);
        }
        let local = self.screen.local_mut();
        let again =
            |local: &Local| Local::new(MatchConfig { demo: false, ..local.config.clone() }.again());
        match intent {
            Intent::Start => {
                local.round.start();
                // The board must not change its size when a confirmation passes.
                self.notices.clear(Topic::Confirmation);
            }
            Intent::TogglePause => local.round.toggle_pause(),
            Intent::NewGame | Intent::NextRound if let Some(game) = local.config.ranked.clone() => {
                self.play_ranked_again(ctx, &game)
            }
            Intent::Reset | Intent::NextRound => {
                let mut next = local.next_round().unwrap_or_else(|| again(local));
                if matches!(intent, Intent::NextRound) {
                    next.round.start();
                }
                self.replace_game(next);
            }
            Intent::EndSeries => {
                let next = again(local);
                self.replace_game(next);
            }
            Intent::NewGame | Intent::NewUnrankedGame => {
                let mut next = again(local);
                next.round.start();
                self.replace_game(next);
            }
            Intent::EndRound => {
                local.end();
                if local.config.is_recorded() { self.conclude() } else { self.go_home() }
            }
            Intent::Choose(config) => self.change_game(Local::new(config)),
            Intent::Play(next) => self.set_game_aside(*next),
            Intent::SaveMode(mode) => self.save_mode(ctx, &mode, closed),
            Intent::AskForModeName(mode) => {
                self.dialog = Some(Dialog::RenameMode(RenameModeDialog::new(mode)))
            }
            Intent::RenameMode(mode, name) => self.rename_mode(&mode, &name),
            Intent::DeleteMode(mode) => self.delete_mode(&mode),
            Intent::GoHome => self.go_home(),
            Intent::PlayNow => self.play_now(),
            Intent::Lesson(step) => {
                let mut next = Local::new(lesson::config(step));
                next.round.start();
                self.change_game(next);
            }
            Intent::Stage(index) => {
                self.change_game(Local::new(journey::Stage::all()[index].config()))
            }
            Intent::RemoveMedia => {
                self.remove_media(ctx);
            }
            Intent::ToggleDemo => local.toggle_demo(),
            Intent::Difficulty(difficulty) => local.change_difficulty(difficulty),
            Intent::Hint => {
                local.round.resume();
                local.round.ask_for_hint();
            }
            Intent::Undo => {
                local.round.resume();
                local.undo();
            }
            Intent::Open(page) => self.open_dialog(page),
            Intent::CloseDialog => self.show_any_result(),
            Intent::SaveBindings(bindings) => {
                self.stored.bindings = bindings;
                self.stored.save_bindings();
            }
            Intent::ChangeSettings(settings) => self.change_settings(ctx, *settings),
            Intent::ToggleFullScreen => super::platform::toggle_full_screen(ctx),
            Intent::ResumeSaved(index) => offered(closed)
                .into_iter()
                .nth(index)
                .into_iter()
                .for_each(|game| self.resume(game)),
            Intent::DiscardSaved => offered(closed).into_iter().for_each(|game| self.discard(game)),
            Intent::Confirm => {
                if let Some(Dialog::Question(dialog)) = closed {
                    self.carry_out_unasked(ctx, dialog.intent);
                }
            }
            #[cfg(not(target_arch = "wasm32"))]
            Intent::UsePath => {
                if let Some(Dialog::Path(dialog)) = closed {
                    self.files.use_path(ctx, dialog.purpose, dialog.typed);
                }
            }
            Intent::ExportData => {
                self.save_all();
                self.stored.export();
            }
            Intent::WatchLastGame => self.watch(self.screen.session().clone()),
            Intent::WatchRecord(outcome) => match self.stored.replay(&outcome) {
                Ok(session) => self.watch(session),
                Err(error) => self.notify(error.to_string()),
            },
            Intent::PlayOn => self.play_on(),
            Intent::CloseViewer => self.close_viewer(),
            Intent::PickFile => self.files.pick(ctx),
            Intent::ExportReplay => self.files.save(
                ctx,
                "polyfall-replay.ron",
                self.screen.session().replay().to_string(),
            ),
            Intent::Online(intent) => self.carry_out_online(ctx, intent),
            Intent::Ranked(intent) => self.carry_out_ranked(ctx, *intent),
            Intent::Study(intent) => self.carry_out_study(ctx, intent),
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn go_home(&mut self) {
        self.review = None;
        if !self.screen.local().config.is_recorded() {
            self.replace_game(Local::new(MatchConfig::of_super()));
        }
        self.screen.go_home();
    }

    fn play_now(&mut self) {
        let local = self.screen.local();
        let is_super = local.config.setup.mode().is_same_game_as(&Mode::default())
            && !local.config.is_match()
            && !local.config.demo;
        if local.is_under_way() || (is_super && local.round.stage == Stage::Ready) {
            self.screen.put_in_front(Screen::Local);
            self.show_any_result();
        } else {
            let setup = local.config.setup_for(&Mode::default(), clock::fresh_seed());
            self.replace_game(Local::new(MatchConfig::new(setup)));
        }
        // The start card is where a newcomer with a touch screen learns the gestures.
        let waits_for_tap = self.devices.has_touch && self.stored.records.games().is_empty();
        let round = &mut self.screen.local_mut().round;
        if !waits_for_tap {
            round.start();
        }
        round.resume();
    }

    /// Puts another game on screen. An unfinished one is set aside, and an online match is asked about.
    pub(super) fn change_game(&mut self, next: Local) {
        if self.has_loss_at_stake() {
            self.ask(Question::LeaveMatch, Intent::Play(Box::new(next)));
        } else {
            self.set_game_aside(next);
        }
    }

    /// The keys of the game that shows, or else of the one that the home screen would play.
    fn keys_dialog(&self) -> KeysDialog {
        let scene = scene!(self);
        let shows_no_game = match &self.screen {
            Screen::Home(..) => !scene.local.is_under_way(),
            Screen::Online(online, _) => online.room().is_none(),
            _ => false,
        };
        match shows_no_game {
            true => KeysDialog::new(scene, &Mode::default(), KeyProfile::Solo),
            false => KeysDialog::new(scene, scene.mode(), scene.profile()),
        }
    }

    pub(super) fn open_dialog(&mut self, page: Page) {
        self.pause_for_people();
        if matches!(page, Page::Keys) {
            self.stored.reload_bindings();
        }
        let mut offer = || {
            ResumeDialog::new(
                self.stored.unfinished(),
                &self.screen.local().config,
                Request::Anything,
            )
        };
        self.dialog = match page {
            Page::Unfinished => offer().map(Dialog::Resume),
            Page::Keys => Some(Dialog::Keys(Box::new(self.keys_dialog()))),
            Page::ThisGame => {
                let names = Table::all(&self.screen).into_iter().map(|table| table.name).collect();
                let is_running = matches!(&self.screen, Screen::Local(local) if !local.round.assisted && local.round.stage != Stage::Over);
                Some(Dialog::ThisGame(ThisGameDialog {
                    names,
                    seat: self.screen.featured_seats()[0],
                    is_running,
                    can_be_raced: self.screen.is_replay()
                        && !self.screen.session().replay().setup().is_match(),
                }))
            }
            _ => Dialog::open(page, scene!(self)),
        };
        if self.dialog.is_none() {
            self.inform(tr!("no-other-game").into());
        }
    }

    pub(super) fn change_settings(&mut self, ctx: &Context, settings: Settings) {
        let old = std::mem::replace(&mut self.stored.settings, settings);
        let new = &self.stored.settings;
        if old.volume_percent != new.volume_percent {
            self.sound.play(Effect::Turn, new, &self.media);
        }
        if (old.music_percent, &old.music) != (new.music_percent, &new.music) {
            self.sound.audition(self.clock.now_ms());
        }
        if old.language != new.language {
            self.choose_language(ctx);
        }
        self.restyle(ctx);
        self.autosave.note_settings_changed(self.clock.now_ms());
    }

    pub(super) fn restyle(&mut self, ctx: &Context) {
        self.theme = self.stored.theme();
        self.theme.0.picture =
            self.media.skin().filter(|_| self.stored.settings.skin == crate::widget::Skin::Own);
        style::install(ctx, &self.theme.0, self.stored.settings.reduced_motion);
    }

    pub(super) fn watch(&mut self, session: Session) {
        self.screen.open_replay(session);
        self.ranked.watched = None;
        (self.dialog, self.effects) = (None, Effects::default());
    }

    fn close_viewer(&mut self) {
        self.screen.close_replay();
        self.effects = Effects::default();
        self.show_any_result();
    }

    pub(super) fn show_any_result(&mut self) {
        if matches!(&self.screen, Screen::Local(local) if local.round.stage == Stage::Over && local.config.is_recorded())
        {
            self.dialog = self.autosave.last_result.clone().map(Dialog::Result);
        } else if matches!(self.screen, Screen::Online(..) | Screen::Local(_)) {
            self.dialog = self.ranked.shelved.pop();
        }
    }

    fn play_on(&mut self) {
        let mut session = self.screen.session().clone();
        session.discard_future();
        session.forget_names();
        let setup = session.replay().setup().clone();
        if setup.players() > 1
            && let Err(error) = MatchRules::check_seats(setup.players())
        {
            return self.notify(error.to_string());
        }
        // A replay does not say who played.
        let players = self.screen.local().config.players_for(setup.players());
        let mut local = Local::around(session, MatchConfig { players, ..MatchConfig::new(setup) });
        local.round.assisted = true;
        self.change_game(local);
    }
}

fn offered(dialog: Option<Dialog>) -> Vec<Unfinished> {
    if let Some(Dialog::Resume(dialog)) = dialog { dialog.games } else { Vec::new() }
}
