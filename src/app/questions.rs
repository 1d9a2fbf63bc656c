//! Which requests are asked about first, since they would cost a game, a series or a file.

use super::{
    App,
    dialogs::{Dialog, Question, QuestionDialog},
    intent::Intent,
    names,
    online::{Online, OnlineIntent},
    ranked::RankedIntent,
};
use crate::protocol::ClientMessage;

impl App {
    /// Whether leaving the server now would count as a loss.
    pub(super) fn has_loss_at_stake(&self) -> bool {
        self.screen.online().is_some_and(Online::has_loss_at_stake)
    }

    pub(super) fn question_before(&self, intent: &Intent) -> Option<Question> {
        let leaves_match = || self.has_loss_at_stake().then_some(Question::LeaveMatch);
        match intent {
            Intent::NewGame | Intent::EndSeries => {
                self.screen.local().has_score_at_stake().then_some(Question::EndSeries)
            }
            Intent::DeleteMode(mode) => Some(Question::DeleteMode(names::mode(mode))),
            Intent::Online(OnlineIntent::GiveUp) => Some(Question::GiveUp),
            Intent::Online(OnlineIntent::Send(ClientMessage::Stop)) => Some(Question::StopMatch),
            Intent::Online(intent) if intent.leaves_room() => leaves_match(),
            Intent::Ranked(intent) if matches!(**intent, RankedIntent::Search) => leaves_match(),
            Intent::GoHome => leaves_match(),
            _ => None,
        }
    }

    pub(super) fn ask(&mut self, question: Question, intent: Intent) {
        self.pause_for_people();
        self.dialog = Some(Dialog::Question(Box::new(QuestionDialog { question, intent })));
    }

    /// Withdraws a question about an online match that has ended meanwhile.
    pub(super) fn withdraw_stale_question(&mut self) {
        let (Some(Dialog::Question(dialog)), Some(online)) = (&self.dialog, self.screen.online())
        else {
            return;
        };
        let still_matters = match dialog.question {
            Question::LeaveMatch => online.has_loss_at_stake(),
            Question::GiveUp => online.play().is_some_and(|play| play.running_game().is_some()),
            Question::StopMatch => online.room().is_some_and(|room| room.state.playing),
            _ => true,
        };
        self.dialog.take_if(|_| !still_matters);
    }
}
