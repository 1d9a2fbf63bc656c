//! The modal dialogs. While one is open, no time passes in the game.

mod keys;
mod modes;
mod plot;
mod records;
mod result;
mod settings;
mod standings;
mod versus;

use egui::{Context, Id, Modal, Response, ScrollArea, Ui};
pub(super) use result::ResultDialog;

use super::{
    format,
    intent::{Intent, Page},
    panels::{self, Scene},
    stored::SavedGame,
    style,
};
use crate::input::Change;

pub(super) enum Dialog {
    Menu,
    Modes(modes::ModesDialog),
    Versus(versus::VersusDialog),
    Keys(Box<keys::KeysDialog>),
    Records(records::RecordsDialog),
    Settings,
    Result(Box<ResultDialog>),
    /// The offer to take up the game that was left unfinished.
    Resume(Box<SavedGame>),
}

impl Dialog {
    pub(super) fn open(page: Page, scene: Scene) -> Self {
        match page {
            Page::Menu => Self::Menu,
            Page::Modes => Self::Modes(modes::ModesDialog::new(scene)),
            Page::Versus => Self::Versus(versus::VersusDialog::new(scene)),
            Page::Keys => Self::Keys(Box::new(keys::KeysDialog::new(scene))),
            Page::Records => Self::Records(records::RecordsDialog::new(scene)),
            Page::Settings => Self::Settings,
        }
    }

    /// Gives it the frame's keys before egui sees them. Returns whether egui must not.
    pub(super) fn take_keys(&mut self, changes: &[Change], elapsed_ms: u64, scene: Scene) -> bool {
        match self {
            Self::Keys(dialog) => dialog.take_keys(changes, elapsed_ms, scene),
            Self::Result(dialog) => dialog.take_keys(changes, scene.now_ms),
            _ => false,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        match self {
            Self::Menu => menu(ctx, scene),
            Self::Modes(dialog) => dialog.show(ctx, scene),
            Self::Versus(dialog) => dialog.show(ctx, scene),
            Self::Keys(dialog) => dialog.show(ctx, scene),
            Self::Records(dialog) => dialog.show(ctx, scene),
            Self::Settings => settings::show(ctx, scene),
            Self::Result(dialog) => dialog.show(ctx, scene),
            Self::Resume(saved) => resume(ctx, scene, saved),
        }
    }
}

/// The frame that all dialogs share.
struct Sheet<'a> {
    title: &'a str,
    width: f32,
    /// What Escape does.
    escape: Option<Intent>,
}

impl Sheet<'_> {
    fn new(title: &str, width: f32) -> Sheet<'_> {
        Sheet { title, width, escape: Some(Intent::CloseDialog) }
    }

    fn show(
        self,
        ctx: &Context,
        scene: Scene,
        contents: impl FnOnce(&mut Ui) -> Option<Intent>,
    ) -> Option<Intent> {
        let (window, had_popup) = (ctx.content_rect(), egui::Popup::is_any_open(ctx));
        let margin = if window.size().min_elem() < 500.0 { 12 } else { 22 };
        let modal = Modal::new(Id::unique(self.title)).frame(style::sheet(scene.colours, margin));
        let shown =
            modal.backdrop_color(scene.colours.background.gamma_multiply(0.7)).show(ctx, |ui| {
                ui.set_width(self.width.min(window.width() - 2.0 * f32::from(margin) - 12.0));
                ui.heading(self.title);
                ui.add_space(2.0);
                contents(ui)
            });
        let is_escaped = !had_popup && ctx.input(|input| input.key_pressed(egui::Key::Escape));
        shown.inner.or(self.escape.filter(|_| is_escaped))
    }
}

/// The part of a dialog that scrolls where the window is too low, above `footer_rows` of buttons.
fn body<T>(ui: &mut Ui, footer_rows: usize, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let window = ui.ctx().content_rect();
    let room = window.height()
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
                ui.min_rect().contains(response.rect.center())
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
fn focused_by_default(response: Response) -> Response {
    let has_popup = egui::Popup::is_any_open(&response.ctx);
    if !has_popup && response.ctx.memory(|memory| memory.focused()).is_none() {
        response.request_focus();
    }
    response
}

fn close_button(ui: &mut Ui) -> Option<Intent> {
    focused_by_default(ui.button("Close")).clicked().then_some(Intent::CloseDialog)
}

fn caption(ui: &mut Ui, scene: Scene, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(egui::RichText::new(text).color(scene.colours.quiet_text)).wrap())
}

fn menu(ctx: &Context, scene: Scene) -> Option<Intent> {
    Sheet::new("Menu", 260.0).show(ctx, scene, |ui| {
        let asked = body(ui, 1, |ui| {
            ui.spacing_mut().combo_width = ui.available_width();
            let speed = scene
                .local
                .config
                .demo
                .then(|| ui.scope(|ui| panels::demo_speed(ui, scene)).inner)
                .flatten();
            let mut offered = scene.local.actions().filter_map(|action| match action {
                crate::input::Action::Undo => Some((action, Intent::Undo)),
                crate::input::Action::Hint => Some((action, Intent::Hint)),
                _ => None,
            });
            let help = offered.by_ref().fold(None, |asked, (action, intent)| {
                let button = egui::Button::new(action.label())
                    .min_size(egui::vec2(ui.available_width(), 38.0));
                ui.add(button).clicked().then_some(intent).or(asked)
            });
            panels::controls(ui, scene, false).or(speed).or(help)
        });
        close_button(ui).or(asked)
    })
}

fn resume(ctx: &Context, scene: Scene, saved: &SavedGame) -> Option<Intent> {
    let sheet = Sheet {
        escape: Some(Intent::DiscardSaved),
        ..Sheet::new("Go on where you left off?", 360.0)
    };
    sheet.show(ctx, scene, |ui| {
        let (setup, played) = (saved.replay.setup(), format::clock(saved.replay.duration_ms()));
        caption(
            ui,
            scene,
            format!("Your game of {} was unfinished after {played}.", setup.mode().title()),
        );
        let answered = ui.horizontal(|ui| {
            let yes =
                focused_by_default(style::primary(ui, scene.colours, "Resume game")).clicked();
            ui.button("Start afresh")
                .clicked()
                .then_some(Intent::DiscardSaved)
                .or(yes.then_some(Intent::ResumeSaved))
        });
        answered.inner
    })
}
