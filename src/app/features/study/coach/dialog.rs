//! The coach's dialog, and what its tabs share.

use egui::{Context, Ui};

use super::{drills_tab, games_tab, profile_tab};
use crate::app::{
    model::{Dialog, Intent, ViewContext},
    widgets::{DialogFrame, body, caption, close_button, style},
};

const BODY_HEIGHT: f32 = 440.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Profile,
    Drills,
    Games,
}

#[derive(Default)]
pub struct CoachDialog {
    pub tab: Tab,
    /// The name of the only mode that the profile is of.
    mode: Option<String>,
    /// The page of imported rounds, counted from 0.
    page: usize,
}

impl CoachDialog {
    pub fn new(tab: Tab) -> Self {
        Self { tab, ..Self::default() }
    }
}

impl Dialog for CoachDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("coach"), 820.0).show(ctx, view, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (tab, name) in [
                    (Tab::Profile, tr!("how-you-play")),
                    (Tab::Drills, tr!("drills")),
                    (Tab::Games, tr!("imported-games")),
                ] {
                    if style::choice(ui, self.tab == tab, name).clicked() {
                        self.tab = tab;
                    }
                }
            });
            let asked = body(ui, if ui.available_width() < 520.0 { 4 } else { 2 }, |ui| {
                // One height for all tabs keeps their buttons under the pointer.
                ui.set_min_height(BODY_HEIGHT.min(ctx.content_rect().height() - 280.0).max(0.0));
                progress(ui, view);
                let renamed = (self.tab != Tab::Drills).then(|| own_name(ui, view)).flatten();
                match self.tab {
                    Tab::Profile => profile_tab::show(ui, view, &mut self.mode),
                    Tab::Drills => drills_tab::show(ui, view),
                    Tab::Games => games_tab::show(ui, view, &mut self.page),
                }
                .or(renamed)
            });
            let footer = ui.horizontal_wrapped(|ui| {
                let close = close_button(ui);
                let pick = Intent::run(|model| model.files.pick_several(tr!("import-games")));
                ui.button(tr!("import-games")).clicked().then_some(pick).or(close)
            });
            footer.inner.or(asked)
        })
    }
}

fn progress(ui: &mut Ui, view: ViewContext) {
    match (view.coach.files_to_import, view.coach.games_to_review) {
        (0, 0) => {}
        (0, games) => _ = caption(ui, view, tr!("games-to-review", count = games)),
        (files, _) => _ = caption(ui, view, tr!("files-to-import", count = files)),
    }
}

/// Lets the player say which of the names in the imported rounds is theirs.
fn own_name(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let coaching = &view.profile.coaching;
    let names = Vec::from_iter(coaching.names().into_iter().map(String::from));
    let own_name = coaching.own_name();
    let own = names.iter().position(|name| Some(name.as_str()) == own_name);
    let own = own.filter(|_| names.len() > 1)?;
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(tr!("in-imports-you-are"));
        style::picker(ui, tr!("in-imports-you-are"), &names, own)
    });
    let name = names[row.inner?].clone();
    Some(Intent::run(|model| {
        model.profile.coach(move |coaching| coaching.player = Some(name.clone()))
    }))
}
