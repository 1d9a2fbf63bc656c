//! What differs between the desktop and a browser. Both offer the same functions.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod last_error;
#[cfg_attr(target_arch = "wasm32", path = "web_media.rs")]
pub(super) mod media;
#[cfg(not(target_arch = "wasm32"))]
mod numpad;
#[cfg(not(target_arch = "wasm32"))]
mod picker;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_online;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::run_in_window;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::{
    copy, has_focus, is_touch_first, page_address, show_link, site, toggle_full_screen, waker,
};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use picker::{Purpose, pick_file, read_dropped, save_file};
#[cfg(target_arch = "wasm32")]
pub use web::run_in_browser;
#[cfg(target_arch = "wasm32")]
pub(super) use web::{
    announce, ask_for_text, declare_language, has_focus, is_touch_first, page_address, pick_file,
    read_dropped, save_file, show_fragment, toggle_full_screen,
};
#[cfg(target_arch = "wasm32")]
pub(super) use web_online::{copy, show_link, site, waker};
