//! What can be done with the game or the replay that shows.

use egui::Context;

use super::{SharedGame, StudyIntent, intent::Subject};
use crate::app::{
    model::{Dialog, Intent, ViewContext},
    widgets::{DialogFrame, body, caption, choices, close_button, style},
};

pub struct ThisGameDialog {
    /// One for each seat.
    pub names: Vec<String>,
    pub game: SharedGame,
    /// Whether the game could still set a record, which studying it would prevent.
    pub is_running: bool,
    pub can_be_raced: bool,
}

impl Dialog for ThisGameDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("study-this-game"), 380.0).show(ctx, view, |ui| {
            let asked = body(ui, 1, |ui| {
                if self.names.len() > 1 {
                    ui.spacing_mut().combo_width = ui.available_width();
                    let seat = &mut self.game.seat;
                    *seat = style::picker(ui, tr!("players"), &self.names, *seat).unwrap_or(*seat);
                }
                if self.is_running {
                    caption(ui, view, tr!("study-costs-record"));
                }
                let game = || Subject::Game(self.game.clone());
                let all = [
                    (tr!("review"), Intent::Review(Some(self.game.seat))),
                    (tr!("open-in-editor"), StudyIntent::EditGame(self.game.clone()).into()),
                    (tr!("copy-link"), StudyIntent::CopyLink(game()).into()),
                    (tr!("copy-fumen"), StudyIntent::CopyFumen(game()).into()),
                    (tr!("save-picture"), StudyIntent::SavePicture(game()).into()),
                ];
                let all = all.map(|(text, intent)| (text.into(), intent));
                let race = self.can_be_raced.then(|| (tr!("race-the-ghost").into(), Intent::Race));
                choices::buttons(ui, all.into_iter().chain(race).collect())
            });
            close_button(ui).or(asked)
        })
    }
}
