//! What the site leaves out of a first visit: the other languages, and the bot's two networks.

use std::{sync::mpsc, time::Duration};

use egui::Context;

use super::{DownloadEvents, media, share_network};
use crate::{bot::Weights, text::Error};

/// Only the letters of our languages. The build script makes it.
pub const FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));
const RETRY_MS: u64 = 5000;

/// A file's path on the site, and its text.
type Fetched = (String, Result<String, Error>);

pub struct Assets {
    wanted: Vec<Download>,
    /// The tag and the text of each language that has arrived.
    languages: Vec<(String, String)>,
    channel: (mpsc::Sender<Fetched>, mpsc::Receiver<Fetched>),
}

struct Download {
    path: String,
    /// When to ask for it, or `None` while a request is under way.
    due_ms: Option<u64>,
    has_failed: bool,
}

impl Assets {
    pub fn new() -> Self {
        Self { wanted: Vec::new(), languages: Vec::new(), channel: mpsc::channel() }
    }

    /// Returns whether an earlier request for this file has failed.
    fn want(&mut self, path: String) -> bool {
        let known = self.wanted.iter().find(|download| download.path == path);
        let has_failed = known.map(|download| download.has_failed);
        if has_failed.is_none() {
            self.wanted.push(Download { path, due_ms: Some(0), has_failed: false });
        }
        has_failed == Some(true)
    }

    /// The text of a built-in language. It is empty while it loads, and `None` if that has failed.
    pub fn language(&mut self, tag: Option<&str>) -> Option<&str> {
        let path = tag.map(|tag| format!("languages/{tag}.ftl"));
        self.wanted.retain(|Download { path: other, .. }| {
            !other.starts_with("languages/") || Some(other) == path.as_ref()
        });
        match self.languages.iter().position(|(own, _)| Some(own.as_str()) == tag) {
            Some(index) => Some(&self.languages[index].1),
            None => (!path.is_some_and(|path| self.want(path))).then_some(""),
        }
    }

    /// Takes in what has arrived, and asks for the rest. A failed download is retried until it
    /// works.
    pub fn poll(&mut self, ctx: &Context, now_ms: u64) -> DownloadEvents {
        let mut events = DownloadEvents::default();
        while let Ok(fetched) = self.channel.1.try_recv() {
            self.receive(fetched, now_ms, &mut events);
        }
        if let Some(name) = Weights::newly_wanted() {
            self.want(format!("bots/{name}.ron"));
        }
        for download in &mut self.wanted {
            if download.due_ms.take_if(|due_ms| *due_ms <= now_ms).is_some() {
                let (path, sender, ctx) =
                    (download.path.clone(), self.channel.0.clone(), ctx.clone());
                super::spawn(async move {
                    let text = media::fetch(&path).await;
                    _ = sender.send((path, text));
                    ctx.request_repaint();
                });
            } else if let Some(due_ms) = download.due_ms {
                ctx.request_repaint_after(Duration::from_millis(due_ms - now_ms));
            }
        }
        events
    }

    fn receive(&mut self, (path, text): Fetched, now_ms: u64, events: &mut DownloadEvents) {
        let Some(index) = self.wanted.iter().position(|download| download.path == path) else {
            return;
        };
        let download = self.wanted.remove(index);
        let (folder, name) = path.split_once('/').unwrap_or_default();
        let (is_network, name) = (folder == "bots", name.split('.').next().unwrap_or(name));
        let taken = text.and_then(|text| match is_network {
            true => Weights::supply(name, &text).map(|()| share_network(name, &text)),
            false => {
                self.languages.push((name.into(), text));
                Ok(())
            }
        });
        events.language_changed |= !is_network;
        if taken.is_err() {
            events.network_failed |= is_network && !download.has_failed;
            self.wanted.push(Download {
                due_ms: Some(now_ms + RETRY_MS),
                has_failed: true,
                ..download
            });
        }
    }
}
