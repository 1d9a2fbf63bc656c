//! What the site leaves out of a first visit: the other languages, and the bot's two networks.

use std::{collections::BTreeMap, time::Duration};

use egui::Context;

use super::{App, Screen, background, platform};
use crate::{bot::Weights, text::Error};

const RETRY_MS: u64 = 5000;

/// The files of the site that are wanted and have yet to arrive, by their paths.
#[derive(Default)]
pub(super) struct Downloads(BTreeMap<String, Download>);

struct Download {
    /// When to ask for it. `None` while an answer is awaited.
    due_ms: Option<u64>,
    has_failed: bool,
}

impl Downloads {
    fn want(&mut self, path: String) {
        self.0.entry(path).or_insert(Download { due_ms: Some(0), has_failed: false });
    }

    /// Wants this language and no other. Returns whether it has already failed to load.
    pub(super) fn want_language(&mut self, tag: Option<&str>) -> bool {
        let wanted = tag.map(|tag| format!("languages/{tag}.ftl"));
        self.0.retain(|path, _| !path.starts_with("languages/") || Some(path) == wanted.as_ref());
        wanted.is_some_and(|path| {
            self.want(path.clone());
            self.0[&path].has_failed
        })
    }
}

impl App {
    /// What fails to load is asked for again until it comes.
    pub(super) fn fetch_what_is_wanted(&mut self, ctx: &Context) {
        if let Some(name) = Weights::newly_wanted() {
            self.downloads.want(format!("bots/{name}.ron"));
        }
        let now_ms = self.clock.now_ms();
        for (path, download) in &mut self.downloads.0 {
            if download.due_ms.take_if(|due_ms| *due_ms <= now_ms).is_some() {
                platform::media::fetch(path.clone(), self.files.sender(ctx));
            } else if let Some(due_ms) = download.due_ms {
                ctx.request_repaint_after(Duration::from_millis(due_ms - now_ms));
            }
        }
    }

    pub(super) fn take_fetched(
        &mut self,
        ctx: &Context,
        path: String,
        text: Result<String, Error>,
    ) {
        let Some(download) = self.downloads.0.remove(&path) else { return };
        let (folder, name) = path.split_once('/').unwrap_or_default();
        let (is_network, name) = (folder == "bots", name.split('.').next().unwrap_or(name));
        let taken = text.and_then(|text| match is_network {
            true => Weights::supply(name, &text).map(|()| background::share_network(name, &text)),
            false => Ok(_ = self.languages.fetched.insert(name.into(), text)),
        });
        if taken.is_err() {
            // Nobody minds how well the bot behind the home screen plays.
            if is_network && !download.has_failed && !matches!(self.screen, Screen::Home(..)) {
                self.inform(tr!("bot-is-weaker-offline").into());
            }
            let due_ms = Some(self.clock.now_ms() + RETRY_MS);
            self.downloads.0.insert(path, Download { due_ms, has_failed: true });
        }
        if !is_network {
            self.choose_language(ctx);
        }
    }
}
