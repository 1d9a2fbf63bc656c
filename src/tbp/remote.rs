use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread::JoinHandle,
    time::Duration,
};

use super::Guest;
use crate::{
    bot::{Choice, View, duel::Contestant as _},
    game::Game,
};

const THINK: Duration = Duration::from_millis(60);

type Answer = Result<Option<Choice>, String>;

/// An outside bot on a thread of its own, for a caller that must not wait.
pub(crate) struct Remote {
    questions: Option<(mpsc::Sender<Game>, JoinHandle<()>)>,
    answers: mpsc::Receiver<Answer>,
    unanswered: usize,
    is_unwanted: Arc<AtomicBool>,
}

impl Remote {
    pub(crate) fn new(command_line: &str) -> Self {
        let ((questions, asked), (answer, answers)) = (mpsc::channel::<Game>(), mpsc::channel());
        let mut guest = Guest::new(command_line, THINK);
        let is_unwanted = Arc::clone(&guest.is_unwanted);
        let thread = std::thread::spawn(move || {
            for game in asked {
                let answered = View::of(&game).map_or(Ok(None), |view| {
                    guest.prepare(&view).and_then(|()| guest.answer(&view))
                });
                let has_forfeited = answered.is_err();
                if answer.send(answered).is_err() || has_forfeited {
                    return;
                }
            }
        });
        Self { questions: Some((questions, thread)), answers, unanswered: 0, is_unwanted }
    }

    pub(crate) fn ask(&mut self, view: &View) {
        self.unanswered += 1;
        _ = self.questions.as_ref().map(|(questions, _)| questions.send(view.to_game()).is_ok());
    }

    /// The answer to the latest question, or the reason for a forfeit, once there is one.
    pub(crate) fn answer(&mut self) -> Option<Answer> {
        self.answers.try_iter().find(|answer| {
            self.unanswered -= 1;
            self.unanswered == 0 || answer.is_err()
        })
    }
}

impl Drop for Remote {
    /// Waits for the program to be ended, so that closing the window leaves nothing behind.
    fn drop(&mut self) {
        if let Some((questions, thread)) = self.questions.take() {
            self.is_unwanted.store(true, Ordering::Relaxed);
            drop(questions);
            _ = thread.join();
        }
    }
}
