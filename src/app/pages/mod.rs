//! What fills the window while no game does: the home screen, a lobby or a room. Like panels, pages only
//! draw and return an intent.

mod chat;
pub(super) mod editor;
pub(super) mod home;
mod invitation;
mod lobby;
mod members;
mod ranked;
mod room;
mod rules;

use egui::{Align, Frame, Label, Layout, Response, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::{
    format,
    intent::{Intent, Page},
    lettering,
    online::{Online, OnlineIntent},
    panels::Scene,
    style,
};
use crate::{client::Status, protocol::ClientMessage};

const BAR_HEIGHT: f32 = 50.0;

/// What is being typed or picked on the pages.
#[derive(Default)]
pub(super) struct Drafts {
    code: String,
    remark: String,
    /// Which of this computer's addresses the link is for.
    address: usize,
    copied: Option<String>,
}

pub(super) fn show(
    ui: &mut Ui,
    scene: Scene,
    online: &Online,
    drafts: &mut Drafts,
) -> Option<Intent> {
    let window = ui.ctx().content_rect();
    let (top, rest) = window.split_top_bottom_at_y(window.top() + BAR_HEIGHT);
    let (way_out, leaves) = match online.room() {
        Some(_) => (tr!("leave-room"), OnlineIntent::LeaveRoom),
        None => (tr!("leave-server"), OnlineIntent::Close),
    };
    let from_bar = bar(ui, scene, top, |ui| {
        // At the far end from the menu button that leads here.
        let leave = ui.button(way_out).clicked().then_some(leaves.into());
        if window.width() > 560.0 {
            lettering::show(ui, scene.colours, "Polyfall", 5.0);
        }
        let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let settings =
                ui.button(tr!("settings")).clicked().then_some(Intent::Open(Page::Settings));
            let keys = ui.button(tr!("keys")).accessible_name(tr!("configure-keys")).clicked();
            keys.then_some(Intent::Open(Page::Keys)).or(leave).or(settings)
        });
        buttons.inner
    });
    let from_page = match (&online.client().status, online.room()) {
        (_, Some(room)) => room::show(ui, scene, (online, room), drafts, rest),
        (Status::Ended(why), _) => {
            column(ui, rest, 480.0, |ui| ended(ui, scene, online, why)).map(Intent::Online)
        }
        _ => column(ui, rest, 560.0, |ui| lobby::show(ui, scene, online, drafts)),
    };
    from_bar.or(from_page)
}

fn ended(ui: &mut Ui, scene: Scene, online: &Online, why: &str) -> Option<OnlineIntent> {
    card(ui, scene, tr!("not-connected"), |ui| {
        ui.add(
            Label::new(
                RichText::new(format::capitalised(&format!("{why}."))).color(scene.colours.warning),
            )
            .wrap(),
        );
        if online.has_lost_match_with_server() {
            ui.add(Label::new(tr!("if-server-has-stopped")).wrap());
        }
        quiet(ui, scene, online.connection.server.to_string());
        let again = || OnlineIntent::Connect { name: online.name.clone(), link: online.link() };
        style::primary(ui, scene.colours, tr!("try-again")).clicked().then(again)
    })
}

/// A row of controls across the window.
fn bar<T>(ui: &mut Ui, scene: Scene, rect: egui::Rect, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.painter().rect_filled(rect, 0.0, scene.colours.panel);
    let row = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(14.0, 0.0)))
        .layout(Layout::left_to_right(Align::Center));
    ui.scope_builder(row, contents).inner
}

/// A column in the middle of `rect`, which scrolls.
fn column<T>(ui: &mut Ui, rect: egui::Rect, width: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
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

fn card<T>(ui: &mut Ui, scene: Scene, title: &str, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(scene.colours.panel).corner_radius(10).inner_margin(14);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(
            RichText::new(title.to_uppercase())
                .monospace()
                .size(12.0)
                .color(scene.colours.quiet_text),
        );
        contents(ui)
    });
    ui.add_space(4.0);
    shown.inner
}

fn quiet(ui: &mut Ui, scene: Scene, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).color(scene.colours.quiet_text)).wrap())
}

fn send(message: ClientMessage) -> Intent {
    OnlineIntent::Send(message).into()
}
