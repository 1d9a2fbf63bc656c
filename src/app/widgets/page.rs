//! The bars, columns and cards of a screen that shows no game.

use egui::{Align, Frame, Layout, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::style;
use crate::app::model::ViewContext;

pub const BAR_HEIGHT: f32 = 50.0;

/// A row of controls across the window.
pub fn bar<T>(
    ui: &mut Ui,
    view: ViewContext,
    rect: egui::Rect,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    ui.painter().rect_filled(rect, 0.0, view.colours.panel);
    let row = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(14.0, 0.0)))
        .layout(Layout::left_to_right(Align::Center));
    ui.scope_builder(row, contents).inner
}

/// A column in the middle of `rect`, which scrolls.
pub fn column<T>(
    ui: &mut Ui,
    rect: egui::Rect,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let margin = ((rect.width() - width) / 2.0).max(8.0);
    let room = UiBuilder::new().max_rect(rect.shrink2(vec2(margin, 0.0)));
    let scrolled = |ui: &mut Ui| {
        ui.add_space(style::GAP);
        let inner = contents(ui);
        ui.add_space(style::GAP);
        inner
    };
    ui.scope_builder(room, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, scrolled).inner)
        .inner
}

pub fn card<T>(
    ui: &mut Ui,
    view: ViewContext,
    title: &str,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let frame = Frame::new().fill(view.colours.panel).corner_radius(10).inner_margin(14);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(
            RichText::new(title.to_uppercase())
                .monospace()
                .size(12.0)
                .color(view.colours.quiet_text),
        );
        contents(ui)
    });
    ui.add_space(4.0);
    shown.inner
}
