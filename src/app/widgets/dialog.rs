//! The frame that all dialogs share, and their common parts.

use egui::{Context, Id, Modal, Rect, Response, ScrollArea, Ui};

use super::{access, style};
use crate::app::model::{Intent, ViewContext};

pub struct DialogFrame<'a> {
    pub title: &'a str,
    pub width: f32,
    /// What Escape does.
    pub escape: Option<Intent>,
    /// The area to centre it in. Without one, it is centred in the window, which is dimmed.
    pub place: Option<Rect>,
}

impl DialogFrame<'_> {
    pub fn new(title: &str, width: f32) -> DialogFrame<'_> {
        DialogFrame { title, width, escape: Some(Intent::CloseDialog), place: None }
    }

    pub fn show(
        self,
        ctx: &Context,
        view: ViewContext,
        contents: impl FnOnce(&mut Ui) -> Option<Intent>,
    ) -> Option<Intent> {
        let (window, had_popup) = (ctx.content_rect(), egui::Popup::is_any_open(ctx));
        let margin = if window.size().min_elem() < 500.0 { 12 } else { 22 };
        let room = self.place.unwrap_or(window);
        let id = Id::unique(self.title);
        let was_at = ctx.memory(|memory| memory.area_rect(id));
        let area = Modal::default_area(id)
            .anchor(egui::Align2::CENTER_CENTER, room.center() - window.center());
        let modal = Modal::new(id).area(area).frame(style::floating_frame(view.colours, margin));
        let dimming =
            view.colours.background.gamma_multiply(if self.place.is_some() { 0.0 } else { 0.7 });
        let shown = modal.backdrop_color(dimming).show(ctx, |ui| {
            ui.set_width(self.width.min(room.width() - 2.0 * f32::from(margin) - 12.0));
            ui.add(egui::Label::new(egui::RichText::new(self.title).heading()).wrap());
            ui.add_space(2.0);
            contents(ui)
        });
        // egui centres it by its size in the previous frame, so draw again after the size changes.
        if ctx.memory(|memory| memory.area_rect(id)) != was_at {
            ctx.request_repaint();
        }
        let is_escaped = !had_popup && ctx.input(|input| input.key_pressed(egui::Key::Escape));
        shown.inner.or(self.escape.filter(|_| is_escaped))
    }
}

/// The part of a dialog that scrolls where the window is too low, above `footer_rows` of buttons.
pub fn body<T>(ui: &mut Ui, footer_rows: usize, contents: impl FnOnce(&mut Ui) -> T) -> T {
    body_within(ui, ui.ctx().content_rect().height(), footer_rows, contents)
}

/// The same for a dialog that has only this much of the window's height.
pub fn body_within<T>(
    ui: &mut Ui,
    height: f32,
    footer_rows: usize,
    contents: impl FnOnce(&mut Ui) -> T,
) -> T {
    let window = ui.ctx().content_rect();
    let room = height
        - 38.0 * footer_rows as f32
        - if window.size().min_elem() < 500.0 { 90.0 } else { 120.0 };
    let scrolled = ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let inner = contents(ui);
            let focused =
                ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
            let is_inside = |response: &Response| {
                // The footer is not drawn yet, which tells it from contents that run on behind it.
                ui.ctx().viewport(|viewport| viewport.this_pass.widgets.contains(response.id))
                    && ui.min_rect().contains(response.rect.center())
                    && response.interact_rect != response.rect
            };
            if let Some(focused) =
                focused.filter(|response| response.gained_focus() && is_inside(response))
            {
                ui.scroll_to_rect(focused.rect, None);
            }
            inner
        });
    ui.add_space(4.0);
    scrolled.inner
}

/// Gives a control the keyboard while nothing else has it, so that a dialog works without a mouse.
pub fn focused_by_default(response: Response) -> Response {
    let has_popup = egui::Popup::is_any_open(&response.ctx);
    if !has_popup && response.ctx.memory(|memory| memory.focused()).is_none() {
        access::focus(&response);
    }
    response
}

pub fn close_button(ui: &mut Ui) -> Option<Intent> {
    focused_by_default(ui.button(tr!("close"))).clicked().then_some(Intent::CloseDialog)
}

pub fn caption(ui: &mut Ui, view: ViewContext, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(egui::RichText::new(text).color(view.colours.quiet_text)).wrap())
}

/// Says what is wrong with what was entered, to screen readers too.
pub fn problem(ui: &mut Ui, view: ViewContext, text: &str) {
    let label = egui::Label::new(egui::RichText::new(text).color(view.colours.warning));
    access::announce(&ui.add(label.wrap()), text);
}
