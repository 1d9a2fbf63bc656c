//! The playground as an egui widget, for showing a game inside your own app.
//!
//! ```
//! # let game = polyfall::Game::new(&polyfall::Mode::default(), 1);
//! # egui::__run_test_ui(|ui| {
//! ui.add(polyfall::widget::Playground::new(&game));
//! # });
//! ```

mod atlas;
#[cfg(any(feature = "app", test))]
mod contrast;
#[cfg(test)]
mod contrast_tests;
mod playground;
mod skin;
mod theme;
mod tiles;

#[cfg(any(feature = "app", test))]
pub(crate) use contrast::contrast;
#[cfg(feature = "app")]
pub(crate) use playground::Grid;
pub use playground::Playground;
pub(crate) use skin::Picture;
#[cfg(feature = "app")]
pub(crate) use theme::Colours;
pub use theme::Theme;
pub(crate) use tiles::{Look, Tiles};
