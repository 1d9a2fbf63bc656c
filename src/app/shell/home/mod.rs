//! The home screen: the main menu, with the bot playing behind it.

mod demo;

use egui::{Align2, Button, FontId, Rect, Response, RichText, Ui, UiBuilder, vec2};

use crate::{
    app::{
        features::{
            modes::{JourneyDialog, VersusDialog},
            play::PlayIntent,
            records::{GalleryDialog, RecordsDialog},
            study::{CoachDialog, StudyDialog},
        },
        model::{
            Intent, Page, ViewContext,
            journey::{self, Stage},
            names,
        },
        platform,
        widgets::{
            effects, focused_by_default, lettering,
            style::{self, Named as _},
        },
    },
    formats::Gallery,
    widget::{Grid, Playground},
};

pub use demo::Demo;

const WIDTH: f32 = 380.0;

pub fn show(ui: &mut Ui, view: ViewContext, demo: &Demo, has_keys: bool) -> Option<Intent> {
    let (window, mode) = (ui.ctx().content_rect(), demo.game.mode());
    let board_width = (window.height() - 48.0) * mode.width() as f32 / mode.height() as f32;
    let width = WIDTH.min(window.width() - 32.0);
    let spare = window.width() - width - board_width;
    let (menu_x, board_x) = match spare > 70.0 {
        true => (
            window.left() + spare * 0.4 + width / 2.0,
            window.right() - spare * 0.38 - board_width / 2.0,
        ),
        false => (window.center().x, window.center().x),
    };
    let room = Rect::from_center_size(
        [board_x, window.center().y].into(),
        vec2(board_width.min(window.width()), window.height() - 40.0),
    );
    let grid = Grid::fitted(mode, room, ui.pixels_per_point());
    Playground::new(&demo.game).theme(view.theme).paint(ui.painter(), grid);
    effects::paint_motion(&demo.effects, ui, view, 0, grid);
    if spare <= 70.0 {
        ui.painter().rect_filled(window, 0.0, view.colours.background.gamma_multiply(0.72));
    }
    // Under 660 points high, the rows close up and lose their second lines.
    let is_tight = window.height() < 660.0;
    if !is_tight {
        let (corner, font) = (window.left_bottom() + vec2(10.0, -6.0), FontId::proportional(13.0));
        let version = env!("CARGO_PKG_VERSION");
        ui.painter().text(corner, Align2::LEFT_BOTTOM, version, font, view.colours.quiet_text);
    }
    let height = if is_tight { 350.0 } else { 620.0_f32 }.min(window.height());
    let rect = Rect::from_center_size([menu_x, window.center().y].into(), vec2(width, height));
    ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| menu(ui, view, is_tight, has_keys)).inner
}

fn menu(ui: &mut Ui, view: ViewContext, is_tight: bool, has_keys: bool) -> Option<Intent> {
    ui.spacing_mut().item_spacing = vec2(8.0, if is_tight { 5.0 } else { 8.0 });
    ui.vertical_centered(|ui| {
        lettering::show(ui, view.colours, "Polyfall", if is_tight { 9.0 } else { 14.0 });
        if !is_tight {
            ui.label(RichText::new(tr!("tagline")).color(view.colours.quiet_text));
            ui.add_space(10.0);
        }
    });
    let (records, local) = (&view.profile.records, view.local);
    let first = match local.is_under_way() {
        true => tr!("continue-mode", mode = names::mode(local.round.game().mode())),
        false => tr!("play-super").into(),
    };
    let hint = if view.has_touch { tr!("super-in-short") } else { tr!("press-space") };
    let stars = tr!(
        "stars-won",
        won = journey::stars(records).iter().sum::<usize>(),
        all = 3 * Stage::all().len()
    );
    let found =
        tr!("pieces-found", found = view.profile.gallery.len(), all = Gallery::pieces().len());
    let set_aside = view.profile.games_set_aside;
    let waiting = tr!("games-waiting", count = set_aside);
    let mut rows = [
        vec![(first.as_str(), hint, Intent::from(PlayIntent::PlayNow))],
        vec![
            (tr!("play"), tr!("every-mode"), Intent::Page(Page::Modes)),
            (tr!("journey"), stars.as_str(), Intent::open(|_| JourneyDialog)),
        ],
        vec![
            (tr!("online"), tr!("send-a-link"), Intent::Page(Page::Online)),
            (tr!("versus"), tr!("bots-or-a-friend"), Intent::open(VersusDialog::new)),
        ],
        vec![
            (tr!("lesson"), tr!("learn-in-a-minute"), Intent::from(PlayIntent::Lesson(0))),
            (tr!("gallery"), found.as_str(), Intent::open(|_| GalleryDialog)),
        ],
        vec![
            (tr!("coach"), tr!("coach-in-short"), Intent::open(|_| CoachDialog::default())),
            (tr!("study"), tr!("puzzles-and-more"), Intent::open(|_| StudyDialog::default())),
        ],
    ];
    if set_aside > 0 {
        rows[3].push((tr!("resume"), &waiting, Intent::Page(Page::Unfinished)));
    }
    let mut asked = None;
    for (index, row) in rows.into_iter().enumerate() {
        let width = (ui.available_width() - 8.0 * (row.len() - 1) as f32) / row.len() as f32;
        ui.horizontal(|ui| {
            for (title, detail, intent) in row {
                let size = vec2(width, if is_tight { 41.0 } else { 74.0 });
                let tile = tile(ui, view, size, (title, detail), index == 0);
                if if index == 0 && has_keys { focused_by_default(tile) } else { tile }.clicked() {
                    asked = Some(intent);
                }
            }
        });
    }
    let mut small = vec![
        (tr!("records"), Intent::open(RecordsDialog::new)),
        (tr!("keys"), Intent::Page(Page::Keys)),
        (tr!("settings"), Intent::Page(Page::Settings)),
    ];
    small.extend(platform::OWNS_WINDOW.then_some((tr!("quit"), Intent::Quit)));
    let size = vec2((ui.available_width() + 8.0) / small.len() as f32 - 8.0, 38.0);
    let is_clicked = |ui: &mut Ui, text| {
        let button = ui
            .add_sized(size, Button::new("").fill(view.colours.panel).corner_radius(10))
            .named(text);
        style::fitted_text(
            ui.painter(),
            button.rect.shrink(4.0),
            Align2::CENTER_CENTER,
            text,
            FontId::proportional(15.0),
            view.colours.text,
        );
        button.clicked()
    };
    let picked =
        ui.horizontal(|ui| small.into_iter().filter(|(text, _)| is_clicked(ui, *text)).last());
    picked.inner.map(|(_, intent)| intent).or(asked)
}

fn tile(
    ui: &mut Ui,
    view: ViewContext,
    size: egui::Vec2,
    (title, detail): (&str, &str),
    is_primary: bool,
) -> Response {
    let colours = view.colours;
    let (fill, ink, quiet) = match is_primary {
        true => (colours.accent, colours.on_accent, colours.on_accent),
        false => (colours.control, colours.text, colours.quiet_text),
    };
    let response = ui.add(Button::new("").min_size(size).fill(fill).corner_radius(14));
    let (inside, is_low) = (response.rect.shrink2(vec2(16.0, 11.0)), size.y < 60.0);
    let font = FontId::proportional(if is_low {
        19.0
    } else if is_primary {
        28.0
    } else {
        24.0
    });
    style::fitted_text(
        ui.painter(),
        inside,
        if is_low { Align2::LEFT_CENTER } else { Align2::LEFT_TOP },
        title,
        font,
        ink,
    );
    if !is_low || is_primary {
        let anchor = if is_low { Align2::RIGHT_CENTER } else { Align2::LEFT_BOTTOM };
        let room = if is_low { inside.with_min_x(inside.center().x) } else { inside };
        style::fitted_text(ui.painter(), room, anchor, detail, FontId::proportional(14.5), quiet);
    }
    response.named(&format!("{title}: {detail}"))
}
