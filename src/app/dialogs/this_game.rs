//! What can be done with the game or the replay that shows.

use egui::Context;

use super::{Sheet, body, caption, close_button, menu::buttons};
use crate::app::{
    intent::Intent,
    panels::Scene,
    ranked::RankedIntent,
    study::{StudyIntent, Subject},
    style,
};

pub(in crate::app) struct ThisGameDialog {
    /// One for each seat.
    pub names: Vec<String>,
    pub seat: usize,
    /// Whether it could still set a record.
    pub is_running: bool,
    pub can_be_raced: bool,
}

impl ThisGameDialog {
    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new(tr!("study-this-game"), 380.0).show(ctx, scene, |ui| {
            let asked = body(ui, 1, |ui| {
                if self.names.len() > 1 {
                    ui.spacing_mut().combo_width = ui.available_width();
                    self.seat = style::picker(ui, tr!("players"), &self.names, self.seat)
                        .unwrap_or(self.seat);
                }
                if self.is_running {
                    caption(ui, scene, tr!("study-costs-record"));
                }
                let game = Subject::Game(self.seat);
                let all = [
                    (tr!("review"), StudyIntent::Review(Some(self.seat))),
                    (tr!("open-in-editor"), StudyIntent::EditGame(self.seat)),
                    (tr!("copy-link"), StudyIntent::CopyLink(game)),
                    (tr!("copy-fumen"), StudyIntent::CopyFumen(game)),
                    (tr!("save-picture"), StudyIntent::SavePicture(game)),
                ];
                let all = all.map(|(text, intent)| (text.into(), intent.into()));
                let race = self
                    .can_be_raced
                    .then(|| (tr!("race-the-ghost").into(), RankedIntent::Race.into()));
                buttons(ui, all.into_iter().chain(race).collect())
            });
            close_button(ui).or(asked)
        })
    }
}
