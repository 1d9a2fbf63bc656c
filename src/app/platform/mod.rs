//! What differs between the desktop and a browser. Both offer the same functions.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::run_in_window;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::{is_touch_first, pick_file, read_dropped, save_file, toggle_full_screen};
#[cfg(target_arch = "wasm32")]
pub use web::run_in_browser;
#[cfg(target_arch = "wasm32")]
pub(super) use web::{
    announce, is_touch_first, pick_file, read_dropped, save_file, toggle_full_screen,
};
