//! The browser's side of [`platform`](super). The desktop's side documents the names that both
//! have.

mod bot_worker;
mod gamepad;
mod job_runner;
pub mod media;
mod online;
mod page;
mod picker;
mod speaker;
mod worker_message;

use egui::Context;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::Document;

use super::{FileEvent, FileSender, OutsideBots, StartServer};

#[cfg(site)]
pub use self::bot_worker::share_network;
pub use self::{
    bot_worker::BotWorker,
    gamepad::GamepadSource,
    job_runner::JobRunner,
    online::{copy, show_link, site, waker},
    page::run,
    picker::{pick_file, pick_files, read_dropped, save_file, use_path},
    speaker::Speaker,
};

pub const OWNS_WINDOW: bool = false;
pub const HAS_OPEN_FOLDER: bool = false;
pub const TEXT_EVENT_OFFSET: isize = -1;
pub const START_SERVER: Option<StartServer> = None;
pub const OUTSIDE_BOTS: Option<OutsideBots> = None;
pub const REGISTER: Option<fn() -> Result<(), crate::Error>> = None;
pub const PASTE_PROMPT: Option<fn(&'static str, FileSender)> = Some(ask_for_text);

/// A page cannot listen to the local network.
pub struct Nearby;

impl Nearby {
    pub fn start(_ctx: &Context, _lan: Option<crate::lan::Lan>) -> Self {
        Self
    }

    pub fn games(&self) -> Vec<(String, crate::protocol::Link)> {
        Vec::new()
    }
}

pub trait Spawnable: 'static {}

impl<T: 'static> Spawnable for T {}

pub fn spawn(task: impl Future<Output = ()> + Spawnable) {
    spawn_local(task);
}

pub fn request_attention(_ctx: &Context) {}

pub fn restore_clipboard_shortcuts(_ctx: &Context) {}

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn whole_address() -> String {
    web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}

/// The page's address without its query or fragment.
pub fn page_address() -> Option<String> {
    whole_address().split(['?', '#']).next().map(String::from)
}

/// Sets the address's fragment. If the query is a fumen, that is removed.
pub fn show_fragment(fragment: &str) {
    let (now, page) = (whole_address(), page_address().unwrap_or_default());
    let kept = now.split('#').next().filter(|kept| !crate::formats::link::is_in(kept));
    let wanted = format!("{}{fragment}", kept.unwrap_or(&page));
    if let Some(history) =
        web_sys::window().filter(|_| wanted != now).and_then(|window| window.history().ok())
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted));
    }
}

/// A finger cannot paste into a canvas, but it can into the browser's prompt.
fn ask_for_text(question: &'static str, sender: FileSender) {
    spawn_local(async move {
        let answer =
            web_sys::window().and_then(|window| window.prompt_with_message(question).ok()?);
        answer.into_iter().for_each(|text| sender.send(FileEvent::Pasted(text)));
    });
}

/// eframe knows only that the canvas has the focus within the page, so check the page's focus too.
pub fn has_focus(input: &egui::InputState) -> bool {
    input.focused && document().is_none_or(|document| document.has_focus() != Ok(false))
}

/// Tells the browser the page's language, by which it picks fonts and a screen reader's voice.
pub fn declare_language(tag: &str) {
    _ = document()
        .and_then(|document| document.document_element())
        .map(|page| page.set_attribute("lang", tag));
}

pub fn is_touch_first() -> bool {
    web_sys::window()
        .and_then(|window| window.match_media("(pointer: coarse)").ok()?)
        .is_some_and(|query| query.matches())
}

pub fn toggle_full_screen(_ctx: &Context) {
    match document() {
        Some(document) if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        document => {
            _ = document
                .and_then(|document| document.document_element())
                .map(|page| page.request_fullscreen())
        }
    }
}
