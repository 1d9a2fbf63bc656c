//! Hands each file that is opened or dropped to the feature that it is for.

use super::{App, path::PathDialog};
use crate::{
    Setup,
    app::{
        features::{
            modes::{self, ModesDialog},
            online::OnlineIntent,
            settings,
            study::{CoachDialog, CoachTab},
        },
        model::{Intent, MatchConfig, Route, Topic},
        platform::{self, FileEvent, Opened},
    },
    protocol::{ClientMessage, mode_text},
    text::Error,
};

impl App {
    pub(super) fn open_files(&mut self) {
        for event in self.model.files.events() {
            if matches!(event, FileEvent::Opened(..) | FileEvent::Failed(_) | FileEvent::Media(_)) {
                self.model.notices.clear(Topic::Request);
            }
            if let Err(error) = self.take_file_event(event) {
                self.model.local.round.pause();
                if self.navigation.dialog::<ModesDialog>().is_some() {
                    self.close_dialog();
                }
                self.model.notices.fail(error);
            }
            self.settle();
        }
    }

    fn take_file_event(&mut self, event: FileEvent) -> Result<(), Error> {
        let model = &mut self.model;
        match event {
            FileEvent::Opened(name, opened) => {
                self.open(&name, opened).map_err(|error| error.in_file(name))?
            }
            FileEvent::Failed(error) => return Err(error),
            FileEvent::Media(file) => {
                platform::media::adopt(&model.profile.store, file, model.files.sender())
            }
            FileEvent::Decoded { kind, decoded, is_new } => model.use_media(kind, decoded, is_new),
            FileEvent::Language(name, text) => {
                model.add_language(&name, &text).map_err(|error| error.in_file(name))?
            }
            FileEvent::Pasted(text) => self.study.open_link(model, &text),
            FileEvent::Warning(error) => model.notices.report(error),
            FileEvent::Saved(name) => model.notices.confirm(tr!("saved-as", file = name)),
            FileEvent::NeedsPath(request) => {
                self.pause();
                self.close_dialog();
                self.open_dialog(Box::new(PathDialog(request)));
            }
        }
        Ok(())
    }

    /// Opens the coach at its list of imported games, unless that would cover an online match.
    fn show_imports(&mut self) {
        if self.navigation.dialog::<CoachDialog>().is_some() {
            self.close_dialog();
        } else if self.model.visit.is_some() {
            return;
        }
        self.pause();
        self.open_dialog(Box::new(CoachDialog::new(CoachTab::Games)));
    }

    fn open(&mut self, name: &str, opened: Opened) -> Result<(), Error> {
        let (model, in_editor) = (&mut self.model, self.navigation.has(Route::Editor));
        let current = &model.local.config;
        let config =
            if current.is_recorded() { current.clone().again() } else { MatchConfig::of_super() };
        let play = |setup| Intent::choose(MatchConfig { setup, ..config.clone() });
        let setup = config.setup.clone();
        match opened {
            Opened::Replay(session) => {
                model.send(Intent::CloseDialog);
                model.send(Intent::Watch(session, None));
            }
            Opened::ForeignReplay(text) => {
                self.study.import(model, name.into(), text);
                self.show_imports();
            }
            Opened::Controls(controls) => model.send(settings::import_controls(*controls)),
            Opened::Shared(shared) => self.study.open_shared(model, shared)?,
            Opened::Backup(backup) => {
                self.save_all();
                self.model.profile.import(backup);
            }
            Opened::Mode(mode) => {
                let mode = modes::keep_opened(model, mode);
                let usual = MatchConfig::new(Setup::new(&mode, setup.seed()));
                model.send(match model.visit {
                    Some(_) => OnlineIntent::Send(ClientMessage::Mode(mode_text(&mode))).into(),
                    None => Intent::choose(MatchConfig { demo: config.demo, ..usual }),
                });
            }
            _ if model.visit.is_some() => {
                return Err(Error::new(
                    "online, only a mode, a replay or exported data can be opened",
                ));
            }
            Opened::Position(position) if in_editor => {
                self.study.edit_position(model, *position)?
            }
            Opened::Board(stack) if in_editor => self.study.edit_stack(model, &stack)?,
            Opened::Pieces(pieces) => model.send(play(setup.with_pieces(pieces)?)),
            Opened::Position(position) => model.send(play(setup.with_position(*position)?)),
            Opened::Board(stack) => model.send(play(setup.with_stack(stack)?)),
        }
        Ok(())
    }
}
