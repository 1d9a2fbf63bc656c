//! The desktop's side of [`platform`](super).

mod bot_worker;
#[cfg_attr(
    not(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad"))),
    path = "no_gamepad.rs"
)]
mod gamepad;
mod hosting;
mod job_runner;
mod last_error;
pub mod media;
mod nearby;
mod numpad;
mod picker;
mod speaker;
mod window;

use egui::{Context, Key, Modifiers, ViewportCommand};

use super::{FileSender, OutsideBots, StartServer};
use crate::protocol::{Address, Link};

pub use self::{
    bot_worker::BotWorker,
    gamepad::GamepadSource,
    job_runner::JobRunner,
    nearby::Nearby,
    picker::{pick_file, pick_files, read_dropped, save_file, use_path},
    speaker::Speaker,
    window::run,
};

/// Whether the app has a window of its own, which it can close and make full screen with F11.
pub const OWNS_WINDOW: bool = true;
/// Whether the player can reach the folder of modes to put files in or take them out.
pub const HAS_OPEN_FOLDER: bool = true;
/// Where a key's text event stands among egui's events, counted from the key's own.
pub const TEXT_EVENT_OFFSET: isize = 1;
pub const START_SERVER: Option<StartServer> = Some(hosting::start);
pub const OUTSIDE_BOTS: Option<OutsideBots> = Some(OutsideBots {
    prefix: crate::tbp::PREFIX,
    start: |command_line| Box::new(crate::tbp::Remote::new(command_line)),
    name: crate::tbp::Remote::name_of,
});
/// Makes `polyfall:` links and saved replays open this program.
pub const REGISTER: Option<fn() -> Result<(), crate::Error>> =
    if crate::associations::IS_POSSIBLE { Some(crate::associations::register) } else { None };
/// Asks for text in a way that lets a finger paste.
pub const PASTE_PROMPT: Option<fn(&'static str, FileSender)> = None;

/// What a future must be for [`spawn`].
pub trait Spawnable: Send + 'static {}

impl<T: Send + 'static> Spawnable for T {}

pub fn spawn(task: impl Future<Output = ()> + Spawnable) {
    std::thread::spawn(move || pollster::block_on(task));
}

pub fn request_attention(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
        egui::UserAttentionType::Informational,
    ));
}

/// The window passes Ctrl+X, C and V on as plain keys, so that they can be bound. This turns them
/// back into shortcuts.
pub fn restore_clipboard_shortcuts(ctx: &Context) {
    use egui::ViewportCommand::{RequestCopy, RequestCut, RequestPaste};
    for (key, request) in [(Key::X, RequestCut), (Key::C, RequestCopy), (Key::V, RequestPaste)] {
        if ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
            ctx.send_viewport_cmd(request);
        }
    }
}

pub fn is_touch_first() -> bool {
    false
}

pub fn toggle_full_screen(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
        ctx.input(|input| input.viewport().fullscreen) != Some(true),
    ));
}

pub fn has_focus(input: &egui::InputState) -> bool {
    input.focused
}

pub fn waker(ctx: &Context) -> impl Fn() + Send + Sync + use<> {
    let ctx = ctx.clone();
    move || ctx.request_repaint()
}

/// Only a browser has a page, and an address bar.
pub fn site() -> Option<Address> {
    None
}

pub fn page_address() -> Option<String> {
    None
}

pub fn show_link(_link: Option<Link>) {}

pub fn show_fragment(_fragment: &str) {}

pub fn declare_language(_tag: &str) {}

pub fn copy(ctx: &Context, text: &str) {
    ctx.copy_text(text.into());
}
