//! The dialog in which the host corrects a match, or has it played again.

use egui::Context;

use super::{name_of, round_and_length};
use crate::{
    app::{
        features::online::{OnlineIntent, rename::save_or_cancel},
        model::{Dialog, DialogRole, Intent, Model, ViewContext},
        widgets::{DialogFrame, body, caption, choices},
    },
    protocol::{ClientMessage, MatchStatus, MatchSummary, TournamentState, Watch},
};

pub struct CorrectionDialog {
    summary: MatchSummary,
    title: String,
    names: [String; 2],
    wins: [u32; 2],
}

impl CorrectionDialog {
    pub fn new(tournament: &TournamentState, summary: &MatchSummary) -> Self {
        Self {
            summary: summary.clone(),
            title: round_and_length(tournament, summary),
            names: summary.players.map(|player| name_of(tournament, player).into()),
            wins: summary.wins,
        }
    }
}

impl Dialog for CorrectionDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let MatchSummary { id, first_to, status, .. } = self.summary;
        DialogFrame::new(&self.title, 400.0).show(ctx, view, |ui| {
            let asked = body(ui, 2, |ui| {
                let watches = status == MatchStatus::Playing && ui.button(tr!("watch")).clicked();
                for (side, name) in self.names.iter().enumerate() {
                    let title = tr!("games-won-by", name = name);
                    let picked =
                        choices::pick_number(ui, &title, name, 0..=first_to, self.wins[side]);
                    if let Some(wins) = picked {
                        self.wins[side] = wins;
                        self.wins[1 - side] -= u32::from(self.wins == [first_to; 2]);
                    }
                }
                caption(ui, view, tr!("correction-explained"));
                let again = ui.button(tr!("replay-match")).clicked();
                let again = again.then_some(OnlineIntent::Send(ClientMessage::ReplayMatch(id)));
                again.or(watches.then_some(OnlineIntent::Watch(Watch::Match(id))))
            });
            let answer = save_or_cancel(ui, view, self.wins != self.summary.wins);
            let closing = |intent: OnlineIntent| {
                Intent::run(move |model| {
                    model.send(Intent::CloseDialog);
                    model.send(intent);
                })
            };
            asked.map(closing).or(answer)
        })
    }

    fn submit(self: Box<Self>, model: &mut Model) {
        let correction = ClientMessage::Correct { id: self.summary.id, wins: self.wins };
        model.send(OnlineIntent::Send(correction));
    }

    fn role(&self) -> DialogRole {
        DialogRole::Interruptible
    }
}
