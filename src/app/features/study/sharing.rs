//! Fumens and links on their way in and out: by the clipboard, and in a browser by the address.

use egui::Event;

use super::{SharedGame, Study, intent::Subject};
use crate::{
    Session,
    app::{
        model::{Exercise, Intent, Model, Route, Topic},
        platform,
    },
    formats::link::{self, Shared},
    protocol::Link,
    study::Fumen,
    text::Error,
};

impl Study {
    /// A puzzle is played, so that the editor does not give it away.
    pub fn open_shared(&mut self, model: &mut Model, shared: Shared) -> Result<(), Error> {
        match shared {
            Shared::Replay(replay) => {
                let session = Box::new(Session::watch(*replay)?);
                model.send(Intent::CloseDialog);
                model.send(Intent::Watch(session, None));
            }
            Shared::Fumen(fumen) => self.edit(model, self.editor.read_fumen(fumen)?),
            Shared::Diagram(diagram)
                if diagram.task.is_some() && diagram.queue.size() > 0 && model.visit.is_none() =>
            {
                self.begin(model, Exercise::of(&diagram))?;
                self.editor.load(*diagram);
            }
            Shared::Diagram(diagram) => self.edit(model, *diagram),
        }
        self.editor.link.clear();
        Ok(())
    }

    pub fn open_link(&mut self, model: &mut Model, text: &str) {
        model.notices.clear(Topic::Request);
        if let Err(error) = link::read(text).and_then(|shared| self.open_shared(model, shared)) {
            model.notices.fail(error);
        }
    }

    /// Opens a pasted fumen or link, even if a text field has the keyboard.
    pub fn take_paste(&mut self, model: &mut Model) {
        let ctx = &model.ctx;
        let takes_any = !ctx.text_edit_focused() && model.screen.route == Route::Editor;
        let replay_in =
            |text: &str| text.parse().ok().and_then(|link: Link| Some((link.server, link.replay?)));
        let is_ours = |event: &mut Event| matches!(event, Event::Paste(text) if takes_any || link::is_in(text) || replay_in(text).is_some());
        let pasted = ctx.input_mut(|input| input.events.extract_if(.., is_ours).last());
        let Some(Event::Paste(text)) = pasted else { return };
        ctx.memory_mut(|memory| memory.stop_text_input());
        match replay_in(&text) {
            Some((server, id)) => {
                model.send(Intent::CloseDialog);
                model.send(Intent::OpenServerReplay(server, id));
            }
            None => self.open_link(model, &text),
        }
    }

    pub fn fumen_of(&self, subject: Subject) -> Result<Fumen, Error> {
        match subject {
            Subject::Editor => {
                self.editor.check_typing().and_then(|()| self.editor.diagram().to_fumen())
            }
            Subject::Game(SharedGame { session, seat, .. }) => {
                Fumen::of_replay(session.replay().alone(seat).as_ref().unwrap_or(session.replay()))
            }
        }
    }

    pub fn link_to(&self, subject: Subject) -> Result<String, Error> {
        let page = platform::page_address();
        match subject {
            Subject::Editor => {
                self.editor.check_typing()?;
                link::to_diagram(page.as_deref(), self.editor.diagram())
            }
            Subject::Game(SharedGame { link: Some(link), .. }) => Ok(link.to_string()),
            Subject::Game(shared) => link::to_replay(page.as_deref(), shared.session.replay()),
        }
    }

    /// Opens what the page's address holds after its `#`, or a fumen anywhere in it.
    pub fn follow_address(&mut self, model: &mut Model, address: &str) {
        if address.ends_with("#editor") {
            self.open_editor(model);
        } else if link::is_in(address) {
            self.open_link(model, address);
        }
    }
}
