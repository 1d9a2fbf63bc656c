//! What the site leaves out of a first visit: the other languages, and the bot's two networks.

use egui::Context;

use super::{App, background, platform};
use crate::{bot::Weights, text::Error};

impl App {
    pub(super) fn fetch_what_is_wanted(&self, ctx: &Context) {
        if let Some(name) = Weights::newly_wanted() {
            platform::media::fetch(format!("bots/{name}.ron"), self.files.sender(ctx));
        }
    }

    pub(super) fn take_fetched(
        &mut self,
        ctx: &Context,
        path: &str,
        text: Result<String, Error>,
    ) -> Result<(), Error> {
        let (folder, name) = path.split_once('/').unwrap_or_default();
        let name = name.split('.').next().unwrap_or(name);
        let taken = text.and_then(|text| match folder {
            "bots" => Weights::supply(name, &text).map(|()| background::share_network(name, &text)),
            _ => {
                self.languages.fetched.insert(name.into(), text);
                self.choose_language(ctx);
                Ok(())
            }
        });
        // No reason to pause a game.
        taken.unwrap_or_else(|error| self.notify(error.in_file(path).to_string()));
        Ok(())
    }
}
