//! Carries out what the user has asked for.

use egui::{Context, ViewportCommand};

use super::{
    App, Request, Screen,
    dialogs::{Dialog, ResumeDialog},
    files::{Arrival, Opened},
    intent::{Intent, Page},
    local::{Local, MatchConfig, Stage},
    panels::Effects,
    scene,
    sound::Effect,
    stored::{Settings, Unfinished},
    style,
};
use crate::{
    command::Command,
    game::Setup,
    net::{ClientMessage, mode_text},
    replay::Session,
    rules::MatchRules,
    text::Error,
};

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        let keeps_dialog = matches!(
            intent,
            Intent::ChangeSettings(_)
                | Intent::ToggleFullScreen
                | Intent::PickFile
                | Intent::ExportReplay
                | Intent::ExportData
                | Intent::Online(_)
        );
        let closed = self.dialog.take_if(|_| !keeps_dialog);
        if !keeps_dialog {
            // Otherwise the next Space would press the same button again.
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        let local = self.screen.local_mut();
        let again = |local: &Local| Local::new(local.config.clone().again());
        match intent {
            Intent::Start => local.round.start(),
            Intent::TogglePause => local.round.toggle_pause(),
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
            Intent::NewGame => {
                let mut next = again(local);
                next.round.start();
                self.change_game(next);
            }
            Intent::EndRound => self.conclude(),
            Intent::Choose(config) => self.change_game(Local::new(config)),
            Intent::ToggleDemo => local.toggle_demo(),
            Intent::Difficulty(difficulty) => local.change_difficulty(difficulty),
            Intent::Hint => {
                local.round.resume();
                local.round.ask_for_hint();
            }
            Intent::Undo => {
                local.round.resume();
                local.touch(Command::Undo);
            }
            Intent::Open(page) => self.open_dialog(page),
            Intent::CloseDialog => self.show_any_result(),
            Intent::SaveBindings(bindings) => {
                self.stored.bindings = bindings;
                self.stored.save_bindings();
            }
            Intent::ChangeSettings(settings) => self.change_settings(ctx, settings),
            Intent::ToggleFullScreen => super::platform::toggle_full_screen(ctx),
            Intent::ResumeSaved(index) => offered(closed)
                .into_iter()
                .nth(index)
                .into_iter()
                .for_each(|game| self.resume(game)),
            Intent::DiscardSaved => offered(closed).into_iter().for_each(|game| self.discard(game)),
            Intent::GiveUpSeries => {
                if let Some(Dialog::GiveUp(next)) = closed {
                    self.replace_game(*next);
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
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    /// Puts another game on screen, asking first if that would end a series half-way.
    fn change_game(&mut self, next: Local) {
        if self.screen.local().has_score_at_stake() {
            self.pause_for_people();
            self.dialog = Some(Dialog::GiveUp(Box::new(next)));
        } else {
            self.replace_game(next);
        }
    }

    fn open_dialog(&mut self, page: Page) {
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
            _ => Dialog::open(page, scene!(self)),
        };
        if self.dialog.is_none() {
            self.inform("No other game is unfinished.".into());
        }
    }

    pub(super) fn change_settings(&mut self, ctx: &Context, settings: Settings) {
        let old = std::mem::replace(&mut self.stored.settings, settings);
        if old.volume_percent != self.stored.settings.volume_percent {
            self.sound.play(Effect::Turn, &self.stored.settings);
        }
        self.restyle(ctx);
        self.autosave.settings_changed_ms = Some(self.clock.now_ms());
    }

    pub(super) fn restyle(&mut self, ctx: &Context) {
        self.theme = self.stored.theme();
        style::install(ctx, &self.theme.0, self.stored.settings.reduced_motion);
    }

    pub(super) fn watch(&mut self, session: Session) {
        self.screen.open_replay(session);
        (self.dialog, self.effects) = (None, Effects::default());
    }

    fn close_viewer(&mut self) {
        self.screen.close_replay();
        self.effects = Effects::default();
        self.show_any_result();
    }

    pub(super) fn show_any_result(&mut self) {
        if matches!(&self.screen, Screen::Local(local) if local.round.stage == Stage::Over) {
            self.dialog = self.autosave.last_result.clone().map(Dialog::Result);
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

    pub(super) fn take_files(&mut self, ctx: &Context) {
        for arrival in self.files.arrivals(ctx) {
            let taken = match arrival {
                Arrival::Opened(name, opened) => {
                    self.open(opened).map_err(|error| error.in_file(name))
                }
                Arrival::Failed(error) => Err(error),
                #[cfg(not(target_arch = "wasm32"))]
                Arrival::AskForPath(dialog) => {
                    self.screen.pause();
                    self.dialog = Some(Dialog::Path(dialog));
                    Ok(())
                }
                #[cfg(not(target_arch = "wasm32"))]
                Arrival::Saved(name) => {
                    self.inform(format!("Saved as {name}."));
                    Ok(())
                }
            };
            if let Err(error) = taken {
                self.screen.local_mut().round.pause();
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Modes(_)));
                self.notify(error.to_string());
            }
        }
    }

    fn open(&mut self, opened: Opened) -> Result<(), Error> {
        let mut config = self.screen.local().config.clone().again();
        match opened {
            Opened::Replay(session) => {
                self.watch(*session);
                return Ok(());
            }
            Opened::Backup(backup) => {
                self.save_all();
                self.stored.import(backup);
                return Ok(());
            }
            Opened::Mode(mode) => {
                #[cfg(target_arch = "wasm32")]
                let mode = self.stored.keep_mode(mode)?;
                if let Some(online) = self.screen.online_mut() {
                    online.connection.client.send(&ClientMessage::Mode(mode_text(&mode)));
                    return Ok(());
                }
                config = MatchConfig {
                    demo: config.demo,
                    ..MatchConfig::new(Setup::new(&mode, config.setup.seed()))
                };
            }
            _ if self.screen.online().is_some() => {
                return Err(Error::new(
                    "online, only a mode, a replay or exported data can be opened",
                ));
            }
            Opened::Pieces(pieces) => config.setup = config.setup.with_pieces(pieces)?,
            Opened::Position(position) => config.setup = config.setup.with_position(*position)?,
            Opened::Board(stack) => config.setup = config.setup.with_stack(stack)?,
        }
        self.change_game(Local::new(config));
        Ok(())
    }
}

fn offered(dialog: Option<Dialog>) -> Vec<Unfinished> {
    if let Some(Dialog::Resume(dialog)) = dialog { dialog.games } else { Vec::new() }
}
