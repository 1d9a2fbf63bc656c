//! Fumens and links on their way in and out: by the clipboard, and in a browser by the address.

use egui::{Context, Event};

use super::{Exercise, Subject};
use crate::{
    app::{App, Screen, dialogs::Dialog, notices::Topic, platform},
    formats::link::{self, Shared},
    protocol::Link,
    replay::Session,
    study::Fumen,
    text::Error,
};

impl App {
    /// A puzzle is played, so that the editor does not give it away.
    pub(in crate::app) fn open_shared(&mut self, shared: Shared) -> Result<(), Error> {
        match shared {
            Shared::Replay(replay) => self.watch(Session::watch(*replay)?),
            Shared::Fumen(fumen) => self.edit(self.editor.read_fumen(fumen)?),
            Shared::Diagram(diagram)
                if diagram.task.is_some()
                    && diagram.queue.size() > 0
                    && self.screen.online().is_none() =>
            {
                self.begin(Exercise::of(&diagram))?;
                self.editor.load(*diagram);
            }
            Shared::Diagram(diagram) => self.edit(*diagram),
        }
        self.editor.link.clear();
        Ok(())
    }

    pub(in crate::app) fn open_link(&mut self, text: &str) {
        self.notices.clear(Topic::Request);
        if let Err(error) = link::read(text).and_then(|shared| self.open_shared(shared)) {
            self.notify(error.to_string());
        }
    }

    /// Whether a paste that no field takes is for a fumen or a link.
    pub(in crate::app) fn takes_pastes(&self) -> bool {
        !self.is_playing()
            && self.screen.online().is_none_or(|_| matches!(self.screen, Screen::Editor(_)))
            && matches!(self.dialog, None | Some(Dialog::Study(_)))
    }

    /// A field for anything else would make nothing of one.
    pub(in crate::app) fn take_pastes(&mut self, ctx: &Context) {
        if !self.takes_pastes() {
            return;
        }
        let is_unclaimed = !ctx.text_edit_focused() && matches!(self.screen, Screen::Editor(_));
        let replay_in =
            |text: &str| text.parse().ok().and_then(|link: Link| Some((link.server, link.replay?)));
        let is_ours = |event: &mut Event| matches!(event, Event::Paste(text) if is_unclaimed || link::is_in(text) || replay_in(text).is_some());
        let pasted = ctx.input_mut(|input| input.events.extract_if(.., is_ours).last());
        if let Some(Event::Paste(text)) = pasted {
            ctx.memory_mut(|memory| memory.stop_text_input());
            match replay_in(&text) {
                Some((server, id)) => self.open_server_replay(ctx, server, id),
                None => self.open_link(&text),
            }
        }
    }

    pub(super) fn copy_fumen(&mut self, ctx: &Context, subject: Subject) -> Result<(), Error> {
        let fumen = match subject {
            Subject::Editor => {
                self.editor.check_typing()?;
                self.editor.diagram().to_fumen()?
            }
            Subject::Game(seat) => Fumen::of_replay(&self.replay_of(seat))?,
        };
        self.copy(ctx, &fumen.to_string());
        Ok(())
    }

    pub(super) fn copy_link(&mut self, ctx: &Context, subject: Subject) -> Result<(), Error> {
        let page = platform::page_address();
        let link = match subject {
            Subject::Editor => {
                self.editor.check_typing()?;
                link::to_diagram(page.as_deref(), self.editor.diagram())
            }
            Subject::Game(_) if let Some(link) = self.watched_link() => Ok(link.to_string()),
            Subject::Game(_) => link::to_replay(page.as_deref(), self.screen.session().replay()),
        };
        self.copy(ctx, &link?);
        Ok(())
    }

    fn copy(&mut self, ctx: &Context, text: &str) {
        platform::copy(ctx, text);
        self.inform(tr!("copied").into());
    }

    /// Opens what the page's address holds after its `#`, or a fumen anywhere in it.
    #[cfg(target_arch = "wasm32")]
    pub(in crate::app) fn follow_address(&mut self, address: &str) {
        if address.ends_with("#editor") {
            self.open_editor();
        } else if link::is_in(address) {
            self.open_link(address);
        }
    }

    /// Has a reload come back to the editor, or to the link that is being watched or played.
    #[cfg(target_arch = "wasm32")]
    pub(in crate::app) fn show_in_address(&self) {
        match &self.screen {
            Screen::Editor(_) => platform::show_fragment("#editor"),
            Screen::Replay(..) => {}
            Screen::Local(local) if matches!(local.config.exercise, Some(Exercise::Edited(_))) => {}
            _ => platform::show_fragment(""),
        }
    }
}
