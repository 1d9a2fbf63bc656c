//! The bar above the boards which says that the bot is playing.

use egui::{Align, Align2, FontId, Layout, Rect, Ui, UiBuilder, vec2};

use super::PlayIntent;
use crate::app::{
    model::{Intent, ViewContext},
    widgets::style,
};

pub const HEIGHT: f32 = 40.0;

pub fn show(ui: &mut Ui, view: ViewContext, rect: Rect) -> Option<Intent> {
    ui.painter().rect_filled(rect, 0.0, view.colours.panel);
    let inside = rect.shrink2(vec2(((rect.width() - 520.0) / 2.0).max(10.0), 4.0));
    let row = UiBuilder::new().max_rect(inside).layout(Layout::right_to_left(Align::Center));
    let text = match view.has_touch {
        true => tr!("take-over").into(),
        false => format!("{} (Enter)", tr!("take-over")),
    };
    let button = ui.scope_builder(row, |ui| style::primary(ui, view.colours, &text)).inner;
    let (room, font) = (inside.with_max_x(button.rect.left() - 8.0), FontId::proportional(16.0));
    let colour = view.colours.text;
    style::fitted_text(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        tr!("bot-is-playing"),
        font,
        colour,
    );
    button.clicked().then_some(Intent::from(PlayIntent::ToggleDemo))
}
