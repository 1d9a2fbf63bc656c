use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread::JoinHandle,
    time::Duration,
};

use super::Guest;
use crate::{
    Game,
    bot::{Bot, Choice, Thought, View, think_through},
};

const THINK: Duration = Duration::from_millis(60);

/// A match's games, and the bot's seat.
type Question = (Vec<Game>, usize);

/// What the bots that have been started call themselves, by their command lines.
static NAMES: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());

/// An outside bot on a thread of its own, for a caller that must not wait.
pub(crate) struct Remote {
    questions: Option<(mpsc::Sender<Question>, JoinHandle<()>)>,
    answers: mpsc::Receiver<Thought>,
    unanswered: usize,
    is_cancelled: Arc<AtomicBool>,
}

impl Remote {
    /// The name that the bot with this command line has given, once it has been started.
    pub(crate) fn name_of(command_line: &str) -> Option<String> {
        NAMES.lock().ok()?.get(command_line).cloned()
    }

    pub(crate) fn new(command_line: &str) -> Self {
        let ((questions, asked), (answer, answers)) =
            (mpsc::channel::<Question>(), mpsc::channel());
        let mut guest = Guest::new(command_line, THINK);
        let is_cancelled = Arc::clone(&guest.is_cancelled);
        let command_line = command_line.to_owned();
        let thread = std::thread::spawn(move || {
            for (games, seat) in asked {
                let Some(view) = View::in_match(&games, seat) else { continue };
                guest.begin_thinking(&view);
                if let (Some(name), Ok(mut names)) = (guest.name.take(), NAMES.lock()) {
                    names.insert(command_line.clone(), name);
                }
                let mut answered = Thought::Unfinished;
                while answered == Thought::Unfinished {
                    answered = guest.keep_thinking(&view, &|| true);
                }
                let has_forfeited = matches!(answered, Thought::Forfeit(_));
                if answer.send(answered).is_err() || has_forfeited {
                    return;
                }
            }
        });
        Self { questions: Some((questions, thread)), answers, unanswered: 0, is_cancelled }
    }
}

impl Bot for Remote {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        think_through(self, view)
    }

    fn begin_thinking(&mut self, view: &View) {
        self.unanswered += 1;
        _ = self.questions.as_ref().map(|(questions, _)| questions.send(view.to_match()).is_ok());
    }

    /// The answer to the latest question, or a forfeit, once there is one.
    fn keep_thinking(&mut self, _view: &View, _has_time: &dyn Fn() -> bool) -> Thought {
        let answer = self.answers.try_iter().find(|answer| {
            self.unanswered -= 1;
            self.unanswered == 0 || matches!(answer, Thought::Forfeit(_))
        });
        answer.unwrap_or(Thought::Unfinished)
    }
}

impl Drop for Remote {
    /// Waits for the program to be ended, so that closing the window leaves nothing behind.
    fn drop(&mut self) {
        if let Some((questions, thread)) = self.questions.take() {
            self.is_cancelled.store(true, Ordering::Relaxed);
            drop(questions);
            _ = thread.join();
        }
    }
}
