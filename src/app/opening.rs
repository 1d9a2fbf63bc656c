//! What becomes of each file that arrives.

use egui::Context;

use super::{
    App, Screen,
    dialogs::Dialog,
    files::{Arrival, Opened},
    local::{Local, MatchConfig},
    notices::Topic,
};
use crate::{
    game::Setup,
    net::{ClientMessage, mode_text},
    study::Diagram,
    text::Error,
};

impl App {
    pub(super) fn take_files(&mut self, ctx: &Context) {
        for arrival in self.files.arrivals(ctx) {
            if matches!(arrival, Arrival::Opened(..) | Arrival::Failed(_) | Arrival::Media(_)) {
                self.notices.clear(Topic::Request);
            }
            let taken = match arrival {
                Arrival::Media(file) => {
                    super::platform::media::adopt(&self.stored.store, file, self.files.sender(ctx));
                    Ok(())
                }
                Arrival::Decoded { part, decoded, is_new } => {
                    self.use_media(ctx, part, decoded, is_new);
                    Ok(())
                }
                Arrival::Language(name, text) => {
                    self.add_language(ctx, &name, &text).map_err(|error| error.in_file(name))
                }
                #[cfg(site)]
                Arrival::Fetched(path, text) => {
                    self.take_fetched(ctx, path, text);
                    Ok(())
                }
                #[cfg(target_arch = "wasm32")]
                Arrival::Pasted(text) => {
                    self.open_link(&text);
                    Ok(())
                }
                Arrival::Warning(error) => {
                    self.report(error.to_string());
                    Ok(())
                }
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
                    self.inform(tr!("saved-as", file = name));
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
        if !config.is_recorded() {
            config = MatchConfig::of_super();
        }
        match opened {
            Opened::Replay(session) => {
                self.watch(*session);
                return Ok(());
            }
            Opened::Shared(shared) => return self.open_shared(shared),
            Opened::Backup(backup) => {
                self.save_all();
                self.stored.import(backup);
                return Ok(());
            }
            Opened::Mode(mode) => {
                #[cfg(target_arch = "wasm32")]
                let mode = self.keep_opened_mode(mode);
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
            Opened::Position(position) if matches!(self.screen, Screen::Editor(_)) => {
                self.edit(Diagram::of_position(self.editor.diagram().mode(), *position)?);
                return Ok(());
            }
            Opened::Board(stack) if matches!(self.screen, Screen::Editor(_)) => {
                let mut diagram = Diagram::new(self.editor.diagram().mode());
                *diagram.position.board_mut() = diagram.mode().empty_board().with_stack(&stack)?;
                diagram.queue = self.editor.diagram().queue.clone();
                self.edit(diagram);
                return Ok(());
            }
            Opened::Pieces(pieces) => config.setup = config.setup.with_pieces(pieces)?,
            Opened::Position(position) => config.setup = config.setup.with_position(*position)?,
            Opened::Board(stack) => config.setup = config.setup.with_stack(stack)?,
        }
        self.change_game(Local::new(config));
        Ok(())
    }
}
