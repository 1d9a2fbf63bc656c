//! Carries out what the user has asked for.

use egui::{Context, ViewportCommand};

use super::{
    App, Screen,
    dialogs::Dialog,
    files::Opened,
    intent::Intent,
    local::{Local, MatchConfig, Stage},
    panels::Effects,
    scene,
    sound::Effect,
    stored::Settings,
    style,
};
use crate::{command::Command, game::Setup, replay::Session, rules::MatchRules, text::Error};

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
        let local = self.screen.local_mut();
        match intent {
            Intent::Start => local.round.start(),
            Intent::TogglePause => local.round.toggle_pause(),
            Intent::Reset => {
                let again = Local::new(local.config.clone().again());
                self.change_game(again);
            }
            Intent::NewGame | Intent::NextRound => {
                let next = local.next_round().filter(|_| matches!(intent, Intent::NextRound));
                let mut next = next.unwrap_or_else(|| Local::new(local.config.clone().again()));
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
            Intent::Open(page) => {
                self.pause_for_people();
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
            Intent::WatchLastGame => self.watch(self.screen.session().clone()),
            Intent::WatchRecord(outcome) => match self.stored.replay(&outcome) {
                Ok(session) => self.watch(session),
                Err(error) => self.notices.push(error.to_string()),
            },
            Intent::PlayOn => self.play_on(),
            Intent::CloseViewer => self.close_viewer(),
            Intent::PickFile => self.files.pick(ctx),
            Intent::ExportReplay => {
                self.files.export(ctx, self.screen.session().replay().to_string())
            }
            Intent::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn change_game(&mut self, local: Local) {
        self.shelve_current();
        (self.screen, self.dialog, self.effects) =
            (Screen::Local(Box::new(local)), None, Effects::default());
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
        self.screen.open_replay(session);
        (self.dialog, self.effects) = (None, Effects::default());
    }

    fn close_viewer(&mut self) {
        self.screen.close_replay();
        self.effects = Effects::default();
        if self.screen.local().round.stage == Stage::Over {
            self.dialog = self.autosave.last_result.clone().map(Dialog::Result);
        }
    }

    fn play_on(&mut self) {
        let mut session = self.screen.session().clone();
        session.discard_future();
        let setup = session.replay().setup().clone();
        if setup.players() > 1
            && let Err(error) = MatchRules::check_seats(setup.players())
        {
            return self.notices.push(error.to_string());
        }
        // A replay does not say who played.
        let players = self.screen.local().config.players_for(setup.players());
        let mut local = Local::around(session, MatchConfig { players, ..MatchConfig::new(setup) });
        local.round.assisted = true;
        self.change_game(local);
    }

    pub(super) fn take_files(&mut self, ctx: &Context) {
        for opened in self.files.arrivals(ctx) {
            if let Err(error) = opened
                .and_then(|(name, opened)| self.open(opened).map_err(|error| error.in_file(name)))
            {
                self.screen.local_mut().round.pause();
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Modes(_)));
                self.notices.push(error.to_string());
            }
        }
    }

    fn open(&mut self, opened: Opened) -> Result<(), Error> {
        let config = self.screen.local().config.clone().again();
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
            Opened::Position(position) => {
                MatchConfig { setup: config.setup.with_position(*position)?, ..config }
            }
            Opened::Board(stack) => {
                MatchConfig { setup: config.setup.with_stack(stack)?, ..config }
            }
        };
        self.change_game(Local::new(config));
        Ok(())
    }
}
