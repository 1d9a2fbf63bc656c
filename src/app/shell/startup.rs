//! Chooses the first screen.

use super::{App, Launch};
use crate::{
    app::{
        features::{online::OnlineDialog, play::ResumeDialog},
        model::{Intent, Route},
        platform::PageHooks as _,
    },
    formats::link::Shared,
    protocol::Link,
};

impl App {
    pub(super) fn start(&mut self, launch: Launch) {
        let model = &mut self.model;
        if let Some(session) = launch.replay {
            model.send(Intent::Watch(Box::new(session), None));
        } else if !launch.files.is_empty() {
            model.send(Intent::Show(Route::Home));
            for (name, bytes) in launch.files {
                model.files.sender().deliver(name, Ok(bytes));
            }
        } else if let Some(link) = launch.shared {
            model.send(Intent::Show(Route::Home));
            self.study.open_link(model, &link);
        } else if let Some(puzzle) = launch.puzzle {
            model.send(Intent::Show(Route::Home));
            let opened = self.study.open_shared(model, Shared::Diagram(puzzle));
            opened.unwrap_or_else(|error| model.notices.fail(error));
        } else if let Some(Link { server, replay: Some(id), .. }) = launch.link {
            model.send(Intent::Show(Route::Home));
            model.send(Intent::OpenServerReplay(server, id));
        } else if let Some(link) = launch.link {
            let name = launch.name.unwrap_or_else(|| model.profile.settings.name.clone());
            // A projector needs no name.
            match link.view.is_some() || crate::protocol::check_name(&name).is_ok() {
                true => self.online.connect(model, link, name),
                false => model.send(Intent::open(|_| OnlineDialog::for_link(link))),
            }
        } else if launch.starts_at_once {
            model.local.round.start();
        } else {
            if !launch.names_a_game && !launch.keeps_seed {
                model.send(Intent::Show(Route::Home));
            }
            let asked = Some(&model.local.config).filter(|_| launch.names_a_game);
            let offer = ResumeDialog::new(model.profile.unfinished(), asked);
            // Flags were typed just now, but a page's address may be older than the unfinished
            // games.
            if let Some(offer) =
                offer.filter(|offer| offer.has_default() || launch.address.is_some())
            {
                model.send(Intent::open(|_| offer));
            }
        }
        self.settle();
        launch.errors.into_iter().rev().for_each(|error| self.model.notices.fail(error));
        if let Some(address) = launch.address {
            self.on_address_change(&address);
        }
    }
}
