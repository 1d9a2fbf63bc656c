//! The line above the boards, which says how an online match stands or that the demo is playing.

use egui::{Align, Align2, FontId, Layout, Rect, Ui, UiBuilder, vec2};

use super::Scene;
use crate::app::{intent::Intent, style};

/// Online it is always there, so that the boards keep their size when there is news.
pub(in crate::app) const LINE_HEIGHT: f32 = 22.0;
pub(in crate::app) const DEMO_HEIGHT: f32 = 40.0;

pub(in crate::app) fn line(ui: &Ui, scene: Scene, text: &str, rect: Rect) {
    let (room, font) = (rect.shrink2(vec2(6.0, 0.0)), FontId::proportional(16.0));
    style::fitted_text(ui.painter(), room, Align2::CENTER_BOTTOM, text, font, scene.colours.accent);
    style::describe(ui, rect, "status", || text.into());
}

pub(in crate::app) fn demo(ui: &mut Ui, scene: Scene, rect: Rect) -> Option<Intent> {
    ui.painter().rect_filled(rect, 0.0, scene.colours.panel);
    let inside = rect.shrink2(vec2(((rect.width() - 520.0) / 2.0).max(10.0), 4.0));
    let row = UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center));
    let text = match scene.has_touch {
        true => tr!("take-over").into(),
        false => format!("{} (Enter)", tr!("take-over")),
    };
    let button = ui.scope_builder(row, |ui| style::primary(ui, scene.colours, &text)).inner;
    let (room, font) = (inside.with_max_x(button.rect.left() - 8.0), FontId::proportional(16.0));
    let colour = scene.colours.text;
    style::fitted_text(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        tr!("bot-is-playing"),
        font,
        colour,
    );
    button.clicked().then_some(Intent::ToggleDemo)
}
