//! The only part of the app that knows a desktop from a browser.
//!
//! `desktop` and `web` offer the same names. What only one of them can do is a constant or an
//! `Option` that the other leaves empty.

#[cfg_attr(site, path = "downloads.rs")]
mod assets;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod files;
#[cfg(any(target_arch = "wasm32", test))]
mod gamepad_mapping;
mod media_file;
mod pending;
#[cfg(target_arch = "wasm32")]
mod web;

use egui::Context;

use crate::{
    bot::Bot,
    lan::{Lan, MappingState},
    protocol::{Address, Link, RoomCode},
    store::Store,
    text::Error,
};

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::*;
#[cfg(target_arch = "wasm32")]
pub use self::web::*;
pub use self::{
    assets::{Assets, FONT},
    files::{FileEvent, FileSender, Files, Opened, PathRequest, Purpose},
    media_file::{Decoded, MediaFile, MediaKind},
    pending::Pending,
};

/// What the page's address says when the game starts in a browser.
pub struct PageAddress {
    pub whole: String,
    pub query: Vec<(String, String)>,
    /// The server, room or replay that it names, if it names one.
    pub link: Option<Result<Link, Error>>,
}

/// Makes the app once there is a window, or a page with its address.
pub type CreateApp = Box<dyn FnOnce(&Context, Option<PageAddress>) -> Box<dyn PageHooks>>;

/// What a browser asks of the app outside eframe's own calls.
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "a window needs none of them"))]
pub trait PageHooks: eframe::App {
    fn on_blur(&mut self);
    /// The page is hidden or closing, and may get no other chance to save.
    fn on_hide(&mut self);
    fn on_address_change(&mut self, address: &str);
    /// A message has arrived while the tab is hidden and gets no frames.
    fn on_wake(&mut self);
    fn should_confirm_leaving(&self) -> bool;
    /// What screen readers should say after this frame.
    fn announcements(&self) -> Vec<String>;
    /// What the page's `polyfallState()` returns.
    fn state_as_json(&self) -> serde_json::Value;
}

/// A server that runs inside the game, and stops when this is dropped.
pub struct Hosting {
    pub own_address: Address,
    /// Where others find it, the likeliest first.
    pub addresses: Vec<Address>,
    pub listens_on: std::net::SocketAddr,

    /// Why its players and results will not be kept.
    pub database_error: Option<Error>,
    pub server: Box<dyn HostedServer>,
}

/// What the host can do with that server.
pub trait HostedServer {
    fn people(&self) -> usize;
    /// The room of an unfinished tournament that the player with this key hosts.
    fn tournament_hosted_by(&self, key: &str) -> Option<RoomCode>;
    /// Lists the game on the local network under this name and room, or with `None` hides it.
    fn announce(&mut self, game: Option<(&str, Option<&RoomCode>)>);
    /// Asks the router to forward the server's port, or to stop.
    fn map_port(&mut self, ctx: &Context, is_wanted: bool);
    /// `None` unless the router has been asked.
    fn mapping(&self) -> Option<MappingState>;
}

/// Starts a server, for the whole network or only for this computer.
pub type StartServer = fn(is_for_network: bool, Option<Lan>, &Store) -> Result<Hosting, Error>;

/// How to run other people's bots.
#[derive(Clone, Copy)]
pub struct OutsideBots {
    /// What the bot with this command line calls itself, once it has been started.
    pub name: fn(&str) -> Option<String>,
    /// What comes before such a bot's command line.
    pub prefix: &'static str,
    pub start: fn(&str) -> Box<dyn Bot + Send>,
}

/// The bots' thread or web worker is missing, or has died.
pub struct WorkerFailed;

/// What came of the site's downloads in one frame.
#[derive(Default)]
pub struct DownloadEvents {
    /// The wanted language has arrived, or has failed to.
    pub language_changed: bool,
    /// One of the bot's networks has failed for the first time.
    pub network_failed: bool,
}

/// What one pad is doing: a flag for each of the standard gamepad's buttons, and the left stick
/// with y down.
#[derive(Clone, Copy, PartialEq)]
pub struct PadState {
    /// Stays the same for as long as the pad is plugged in.
    pub id: usize,
    pub buttons: [bool; 16],
    pub stick: (f32, f32),
}
