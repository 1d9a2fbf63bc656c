//! The dialog in which the host corrects a match, or has it played again.

use egui::Context;

use super::{name_of, round_and_length, spoken};
use crate::{
    app::{
        features::online::{OnlineIntent, rename::save_or_cancel},
        model::{Dialog, DialogRole, Intent, Model, Question, ViewContext},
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

/// Asks before a score that takes a win away, or that wipes out the games of an open match. The
/// match may have gone on while the dialog was open, so this shows its score as it is now.
pub fn question(tournament: &TournamentState, id: usize, wins: [u32; 2]) -> Option<Question> {
    let summary = tournament.matches.get(id)?;
    let winner = (0..2).find(|&side| wins[side] >= summary.first_to);
    let is_loss = match summary.winner {
        Some(old) => winner.and_then(|side| summary.players[side]) != Some(old),
        None => wins == [0, 0] && (summary.wins != wins || summary.status == MatchStatus::Playing),
    };
    let detail = format!("{}\n{}", spoken(tournament, summary), tr!("correction-explained"));
    let answer = if wins == [0, 0] { tr!("replay-match") } else { tr!("save") };
    is_loss.then(|| Question::new(tr!("undo-result-question"), detail, [tr!("cancel"), answer]))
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
