//! Opens the window, and runs the app in it.

use egui::{Color32, IconData, ViewportBuilder};
use winit::event_loop::EventLoop;

use super::{last_error, numpad::WithNumpad};
use crate::{app::platform::CreateApp, widget::Theme};

/// Runs until the window is closed. The error says why none could be opened.
pub fn run(create_app: CreateApp) -> Result<(), String> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err("there is no display".into());
    }
    let viewport =
        ViewportBuilder::default().with_title("Polyfall").with_app_id("polyfall").with_icon(icon());
    let options = eframe::NativeOptions {
        viewport: viewport.with_inner_size([1280.0, 780.0]).with_min_inner_size([320.0, 360.0]),
        clipboard_shortcuts: false,
        centered: true,
        ..eframe::NativeOptions::default()
    };

    last_error::listen();
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        // winit puts a line of its own source before the cause, which may name a missing library.
        let text = error.to_string();
        let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
        format!("the display cannot be reached: {cause}")
    })?;
    let has_opened = std::cell::Cell::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        has_opened.set(true);
        Ok(create_app(&creation.egui_ctx, None))
    });
    let mut application =
        WithNumpad(eframe::create_native("Polyfall", options, create, &event_loop));
    event_loop.run_app(&mut application).map_err(|error| error.to_string())?;
    if has_opened.get() {
        Ok(())
    } else {
        Err(last_error::take("eframe").unwrap_or("the system refused".into()))
    }
}

/// Three pieces that fill a square, as in `web/icon.svg`.
fn icon() -> IconData {
    const ROWS: [[usize; 4]; 4] = [[0, 0, 0, 2], [0, 4, 0, 2], [0, 4, 2, 2], [4, 4, 4, 2]];
    const CELL: usize = 28;
    const MARGIN: usize = 9;
    const GAP: usize = 4;
    let (side, colours) = (4 * CELL + 2 * MARGIN - GAP + 2, Theme::default().0);
    let piece_at = |x: usize, y: usize| {
        ROWS.get(y.checked_sub(MARGIN)? / CELL)?.get(x.checked_sub(MARGIN)? / CELL).copied()
    };
    let colour_at = |(x, y): (usize, usize)| -> Color32 {
        let is_inside = |piece: &usize| {
            [(GAP, 0), (0, GAP), (GAP, GAP)]
                .iter()
                .all(|(dx, dy)| piece_at(x + dx, y + dy) == Some(*piece))
        };
        piece_at(x, y).filter(is_inside).map_or(colours.background, |piece| colours.pieces[piece])
    };
    let rgba =
        (0..side * side).flat_map(|at| colour_at((at % side, at / side)).to_array()).collect();
    IconData { rgba, width: side as u32, height: side as u32 }
}
