use std::{
    path::Path,
    time::{Duration, Instant},
};

use egui::{Color32, Context, DroppedFileHandle, IconData, ViewportBuilder, ViewportCommand};

use crate::{
    app::{App, Launch, files::FileSender},
    store::{Limit, disk},
    text::Error,
    widget::Theme,
};

/// Runs until the window is closed. The error says why none could be opened.
pub(crate) fn run_in_window(launch: Launch) -> Result<(), String> {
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
    eframe::run_native(
        "Polyfall",
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, launch)))),
    )
    .map_err(|error| match error {
        eframe::Error::WinitEventLoop(_) => "the display cannot be reached".into(),
        other => other.to_string(),
    })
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

pub(in crate::app) fn is_touch_first() -> bool {
    false
}

pub(in crate::app) fn toggle_full_screen(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
        ctx.input(|input| input.viewport().fullscreen) != Some(true),
    ));
}

pub(in crate::app) fn read_dropped(dropped: DroppedFileHandle, sender: FileSender) {
    std::thread::spawn(move || read(dropped.path(), &sender));
}

pub(in crate::app) fn pick_file(sender: FileSender) {
    let picker = rfd::AsyncFileDialog::new()
        .set_title("Open a piece file, a board, a mode or a replay")
        .pick_file();
    when_chosen(picker, sender, "drop the file on the window", read);
}

pub(in crate::app) fn save_file(name: &str, text: String, sender: FileSender) {
    let picker = rfd::AsyncFileDialog::new().set_file_name(name).save_file();
    when_chosen(
        picker,
        sender,
        "the replays are in the `replays` folder beside keys.ron",
        move |path, sender| {
            disk::write(path, &text).unwrap_or_else(|error| sender.complain(error));
        },
    );
}

fn read(path: &Path, sender: &FileSender) {
    sender.deliver(path.display().to_string(), disk::read(path, Limit::Large));
}

fn when_chosen(
    picker: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
    sender: FileSender,
    advice: &'static str,
    work: impl FnOnce(&Path, &FileSender) + Send + 'static,
) {
    // A picker that is missing looks just like one that was cancelled, only sooner.
    const QUICKER_THAN_A_PERSON: Duration = Duration::from_millis(400);
    let opened = Instant::now();
    std::thread::spawn(move || match pollster::block_on(picker) {
        Some(file) => work(file.path(), &sender),
        None if opened.elapsed() < QUICKER_THAN_A_PERSON => {
            sender.complain(Error::new(format!("This desktop has no file picker; {advice}.")))
        }
        None => {}
    });
}
