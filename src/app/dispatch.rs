//! Carries out what the user has asked for.

use egui::{Context, ViewportCommand};

use super::{
    App, Screen,
    dialogs::Dialog,
    files::Opened,
    intent::Intent,
    panels::Effects,
    play::{MatchConfig, Phase, Play},
    scene,
    sound::Effect,
    stored::Settings,
    style,
    viewer::Viewer,
};
use crate::{command::Command, game::Setup, replay::Session, text::Error};

impl App {
    pub(super) fn carry_out(&mut self, ctx: &Context, intent: Intent) {
        if !matches!(
            intent,
            Intent::ChangeSettings(_)
                | Intent::ToggleFullScreen
                | Intent::PickFile
                | Intent::ExportReplay
        ) {
            self.dialog = None;
            // Otherwise the next Space would press the same button again.
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        match intent {
            Intent::Start => self.play.start(),
            Intent::TogglePause => self.play.toggle_pause(),
            Intent::Reset => self.change_game(Play::new(self.play.config.clone().again())),
            Intent::NewGame | Intent::NextRound => {
                let next = self.play.next_round().filter(|_| matches!(intent, Intent::NextRound));
                self.change_game(
                    next.unwrap_or_else(|| Play::new(self.play.config.clone().again())),
                );
                self.play.start();
            }
            Intent::Choose(config) => self.change_game(Play::new(config)),
            Intent::ToggleDemo => self.toggle_demo(),
            Intent::Difficulty(difficulty) => self.change_difficulty(difficulty),
            Intent::Hint | Intent::Undo => {
                self.play.resume();
                if matches!(intent, Intent::Hint) {
                    self.play.ask_for_hint()
                } else {
                    self.play.touch(Command::Undo)
                }
            }
            Intent::Open(page) => {
                if self.play.humans().next().is_some() {
                    self.play.pause();
                }
                self.dialog = Some(Dialog::open(page, scene!(self)));
            }
            Intent::CloseDialog => {}
            Intent::SaveBindings(bindings) => {
                self.stored.bindings = bindings;
                self.stored.save_bindings();
            }
            Intent::ChangeSettings(settings) => self.change_settings(ctx, settings),
            Intent::ToggleFullScreen => super::platform::toggle_full_screen(ctx),
            Intent::ResumeSaved => self.resume_left_over(),
            Intent::DiscardSaved => self.shelve_left_over(),
            Intent::WatchLastGame => self.watch(self.play.session.clone()),
            Intent::WatchRecord(outcome) => match self.stored.replay(&outcome) {
                Ok(session) => self.watch(session),
                Err(error) => self.notices.push(error.to_string()),
            },
            Intent::PlayOn => self.play_on(),
            Intent::CloseViewer => self.close_viewer(),
            Intent::PickFile => self.files.pick(ctx),
            Intent::ExportReplay => self.files.export(ctx, self.session().replay().to_string()),
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn change_game(&mut self, play: Play) {
        self.shelve_current();
        (self.play, self.screen, self.dialog, self.effects) =
            (play, Screen::Playing, None, Effects::default());
    }

    fn toggle_demo(&mut self) {
        let demo = !self.play.config.demo;
        if self.play.phase == Phase::Ready {
            self.play = Play::new(MatchConfig { demo, ..self.play.config.clone() });
        } else {
            self.play.set_demo(demo);
        }
        if demo {
            self.play.start();
            self.play.resume();
        }
    }

    fn change_difficulty(&mut self, difficulty: usize) {
        self.play.config.setup.difficulty = difficulty;
        match self.play.phase {
            Phase::Ready | Phase::Countdown { .. } => {
                let wins = self.play.wins;
                self.play = Play::new(self.play.config.clone());
                self.play.wins = wins;
            }
            Phase::Running | Phase::Over => {
                _ = self.play.send(0, Command::Difficulty(difficulty as u8))
            }
        }
    }

    fn change_settings(&mut self, ctx: &Context, settings: Settings) {
        let old = std::mem::replace(&mut self.stored.settings, settings);
        if old.volume_percent != self.stored.settings.volume_percent {
            self.sound.play(Effect::Turn, &self.stored.settings);
        }
        self.theme = self.stored.theme();
        style::install(ctx, &self.theme.0, self.stored.settings.reduced_motion);
        self.autosave.settings_changed_ms = Some(self.clock.now_ms());
    }

    pub(super) fn watch(&mut self, session: Session) {
        self.play.pause();
        (self.screen, self.dialog, self.effects) =
            (Screen::Watching(Box::new(Viewer::new(session))), None, Effects::default());
    }

    fn close_viewer(&mut self) {
        (self.screen, self.effects) = (Screen::Playing, Effects::default());
        if self.play.phase == Phase::Over {
            self.dialog = self.autosave.last_result.clone().map(Dialog::Result);
        }
    }

    fn play_on(&mut self) {
        let mut session = self.session().clone();
        session.discard_future();
        let mut config = MatchConfig::new(session.replay().setup().clone());
        // A replay does not say who played, so the seats stay as they are, or else go to the usual pair.
        if config.setup.versus {
            config = config.versus(self.play.config.pair());
        }
        self.change_game(Play::resumed(session, config));
        self.play.assisted = true;
    }

    pub(super) fn take_files(&mut self, ctx: &Context) {
        for opened in self.files.arrivals(ctx) {
            if let Err(error) = opened
                .and_then(|(name, opened)| self.open(opened).map_err(|error| error.in_file(name)))
            {
                self.play.pause();
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Modes(_)));
                self.notices.push(error.to_string());
            }
        }
    }

    fn open(&mut self, opened: Opened) -> Result<(), Error> {
        let config = self.play.config.clone().again();
        let config = match opened {
            Opened::Replay(session) => {
                self.watch(*session);
                return Ok(());
            }
            Opened::Mode(mode) => MatchConfig {
                demo: config.demo,
                ..MatchConfig::new(Setup::new(&mode, config.setup.seed()))
            },
            Opened::Pieces(pieces) => {
                MatchConfig { setup: config.setup.with_pieces(pieces)?, ..config }
            }
            Opened::Board(stack) => {
                MatchConfig { setup: config.setup.with_stack(stack)?, ..config }
            }
        };
        self.change_game(Play::new(config));
        Ok(())
    }
}
