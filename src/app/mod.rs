//! The whole game as an eframe app.
//!
//! [`App`] is the shell. It shows the features, which share a model and a set of widgets.

#[macro_use]
mod model;

mod features;
mod input;
mod platform;
mod shell;
mod sound;
mod widgets;

pub use shell::{App, Launch};

/// Runs the game: in a window until that is closed, or in a browser on the page's
/// `<canvas id="polyfall">`, where the page's address takes the place of `launch`.
///
/// # Errors
///
/// Says why no window could be opened.
pub fn run(launch: Launch) -> Result<(), String> {
    platform::run(Box::new(|ctx, page| {
        let mut launch = page.map_or(launch, Launch::from_page);
        launch.locales = sys_locale::get_locales().collect();
        launch.lan = Some(crate::lan::Lan::Real);
        Box::new(App::new(ctx, launch))
    }))
}
