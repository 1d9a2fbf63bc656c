//! The modal dialogs. While one is open, no time passes in a game on this machine.

mod buttons;
mod gallery;
mod journey;
mod keys;
mod leaderboard;
mod menu;
mod mode_form;
mod modes;
mod online;
#[cfg(not(target_arch = "wasm32"))]
mod path;
mod plot;
mod profile;
mod question;
mod records;
mod rename_mode;
mod result;
mod resume;
mod review;
mod settings;
mod standings;
mod study;
mod this_game;
mod versus;
mod waiting;

use egui::{Context, Id, Modal, Rect, Response, ScrollArea, Ui};
pub(super) use keys::KeysDialog;
pub(super) use leaderboard::LeaderboardDialog;
pub(super) use menu::mode_and_difficulty;
#[cfg(test)]
pub(super) use modes::groups as mode_groups;
pub(super) use modes::place_of;
pub(super) use online::OnlineDialog;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use path::PathDialog;
pub(super) use profile::ProfileDialog;
pub(super) use question::{Question, QuestionDialog};
pub(super) use rename_mode::RenameModeDialog;
pub(super) use result::ResultDialog;
pub(super) use resume::ResumeDialog;
pub(super) use review::ReviewDialog;
pub(super) use study::link_field;
pub(super) use this_game::ThisGameDialog;
pub(super) use versus::{pick_number, pick_targeting};
pub(super) use waiting::WaitingDialog;

use super::{
    access,
    intent::{Intent, Page},
    panels::Scene,
    style,
};
use crate::input::Change;

pub(super) enum Dialog {
    Menu,
    Journey,
    Gallery,
    LessonEnd,
    /// The on-screen buttons, to be moved.
    Buttons,
    Modes(modes::ModesDialog),
    ModeForm(Box<mode_form::ModeForm>),
    Versus(versus::VersusDialog),
    Online(OnlineDialog),
    Question(Box<QuestionDialog>),
    RenameMode(RenameModeDialog),
    Leaderboard(Box<LeaderboardDialog>),
    Profile(Box<ProfileDialog>),
    Waiting(Box<WaitingDialog>),
    Keys(Box<keys::KeysDialog>),
    Records(records::RecordsDialog),
    Settings(settings::SettingsDialog),
    Result(Box<ResultDialog>),
    Resume(ResumeDialog),
    Study(study::StudyDialog),
    ThisGame(ThisGameDialog),
    Review(Box<ReviewDialog>),
    #[cfg(not(target_arch = "wasm32"))]
    Path(PathDialog),
}

impl Dialog {
    /// `None` for a page that needs more than the scene.
    pub(super) fn open(page: Page, scene: Scene) -> Option<Self> {
        Some(match page {
            Page::Menu => Self::Menu,
            Page::Journey => Self::Journey,
            Page::Gallery => Self::Gallery,
            Page::Buttons => Self::Buttons,
            Page::Modes => Self::Modes(modes::ModesDialog::new(scene)),
            Page::OwnModes => Self::Modes(modes::ModesDialog::new(scene).at_own_modes()),
            Page::ModeForm => Self::ModeForm(Box::new(mode_form::ModeForm::new(scene))),
            Page::Versus => Self::Versus(versus::VersusDialog::new(scene)),
            Page::Online => Self::Online(OnlineDialog::new(scene)),
            Page::Records => Self::Records(records::RecordsDialog::new(scene)),
            Page::Settings => Self::Settings(Default::default()),
            Page::Study => Self::Study(Default::default()),
            Page::Keys | Page::Unfinished | Page::ThisGame => return None,
        })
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
            Self::Menu => menu::show(ctx, scene),
            Self::Journey => journey::show(ctx, scene),
            Self::Gallery => gallery::show(ctx, scene),
            Self::LessonEnd => lesson_end(ctx, scene),
            Self::Buttons => buttons::show(ctx, scene),
            Self::Modes(dialog) => dialog.show(ctx, scene),
            Self::ModeForm(dialog) => dialog.show(ctx, scene),
            Self::Versus(dialog) => dialog.show(ctx, scene),
            Self::Keys(dialog) => dialog.show(ctx, scene),
            Self::Online(dialog) => dialog.show(ctx, scene),
            Self::Question(dialog) => dialog.show(ctx, scene),
            Self::RenameMode(dialog) => dialog.show(ctx, scene),
            Self::Leaderboard(dialog) => dialog.show(ctx, scene),
            Self::Profile(dialog) => dialog.show(ctx, scene),
            Self::Waiting(dialog) => dialog.show(ctx, scene),
            Self::Records(dialog) => dialog.show(ctx, scene),
            Self::Settings(dialog) => dialog.show(ctx, scene),
            Self::Result(dialog) => dialog.show(ctx, scene),
            Self::Resume(dialog) => dialog.show(ctx, scene),
            Self::Study(dialog) => dialog.show(ctx, scene),
            Self::ThisGame(dialog) => dialog.show(ctx, scene),
            Self::Review(dialog) => dialog.show(ctx, scene),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Path(dialog) => dialog.show(ctx, scene),
        }
    }
}

/// The frame that all dialogs share.
struct Sheet<'a> {
    title: &'a str,
    width: f32,
    /// What Escape does.
    escape: Option<Intent>,
    /// Where it stands, if not in the middle of a dimmed window.
    place: Option<Rect>,
}

impl Sheet<'_> {
    fn new(title: &str, width: f32) -> Sheet<'_> {
        Sheet { title, width, escape: Some(Intent::CloseDialog), place: None }
    }

    fn show(
        self,
        ctx: &Context,
        scene: Scene,
        contents: impl FnOnce(&mut Ui) -> Option<Intent>,
    ) -> Option<Intent> {
        let (window, had_popup) = (ctx.content_rect(), egui::Popup::is_any_open(ctx));
        let margin = if window.size().min_elem() < 500.0 { 12 } else { 22 };
        let room = self.place.unwrap_or(window);
        let id = Id::unique(self.title);
        let was_at = ctx.memory(|memory| memory.area_rect(id));
        let area = Modal::default_area(id)
            .anchor(egui::Align2::CENTER_CENTER, room.center() - window.center());
        let modal = Modal::new(id).area(area).frame(style::sheet(scene.colours, margin));
        let dimming =
            scene.colours.background.gamma_multiply(if self.place.is_some() { 0.0 } else { 0.7 });
        let shown = modal.backdrop_color(dimming).show(ctx, |ui| {
            ui.set_width(self.width.min(room.width() - 2.0 * f32::from(margin) - 12.0));
            ui.add(egui::Label::new(egui::RichText::new(self.title).heading()).wrap());
            ui.add_space(2.0);
            contents(ui)
        });
        // egui centres it by the size that it had in the frame before.
        if ctx.memory(|memory| memory.area_rect(id)) != was_at {
            ctx.request_repaint();
        }
        let is_escaped = !had_popup && ctx.input(|input| input.key_pressed(egui::Key::Escape));
        shown.inner.or(self.escape.filter(|_| is_escaped))
    }
}

/// The part of a dialog that scrolls where the window is too low, above `footer_rows` of buttons.
fn body<T>(ui: &mut Ui, footer_rows: usize, contents: impl FnOnce(&mut Ui) -> T) -> T {
    body_within(ui, ui.ctx().content_rect().height(), footer_rows, contents)
}

/// The same for a dialog that has only this much of the window's height.
fn body_within<T>(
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
pub(super) fn focused_by_default(response: Response) -> Response {
    let has_popup = egui::Popup::is_any_open(&response.ctx);
    if !has_popup && response.ctx.memory(|memory| memory.focused()).is_none() {
        access::focus(&response);
    }
    response
}

fn close_button(ui: &mut Ui) -> Option<Intent> {
    focused_by_default(ui.button(tr!("close"))).clicked().then_some(Intent::CloseDialog)
}

fn caption(ui: &mut Ui, scene: Scene, text: impl Into<String>) -> Response {
    ui.add(egui::Label::new(egui::RichText::new(text).color(scene.colours.quiet_text)).wrap())
}

/// Says what is wrong with what was entered, to screen readers too.
fn problem(ui: &mut Ui, scene: Scene, text: &str) {
    let label = egui::Label::new(egui::RichText::new(text).color(scene.colours.warning));
    access::announce(&ui.add(label.wrap()), text);
}

fn lesson_end(ctx: &Context, scene: Scene) -> Option<Intent> {
    let sheet = Sheet { escape: Some(Intent::GoHome), ..Sheet::new(tr!("lesson-end"), 400.0) };
    sheet.show(ctx, scene, |ui| {
        caption(ui, scene, tr!("lesson-end-advice"));
        let answered = ui.horizontal_wrapped(|ui| {
            let journey =
                focused_by_default(style::primary(ui, scene.colours, tr!("start-the-journey")))
                    .clicked()
                    .then_some(Intent::Stage(0));
            let heart = ui.button(tr!("play-super")).clicked().then_some(Intent::PlayNow);
            ui.button(tr!("home")).clicked().then_some(Intent::GoHome).or(journey).or(heart)
        });
        answered.inner
    })
}
