use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::Failed;
use crate::{
    bot::{SearchBot, Situation, Thought},
    rules::Mode,
};

struct Question {
    mode: Mode,
    situation: Situation,
    nodes: u64,
    answer: Sender<Thought>,
}

/// A thread that starts with the first question, and ends with this.
#[derive(Default)]
pub(super) struct Helper {
    questions: Option<Sender<Question>>,
    answer: Option<Receiver<Thought>>,
}

impl Helper {
    /// Replaces any earlier question.
    pub(super) fn ask(&mut self, mode: &Mode, situation: Situation, nodes: u64) {
        let questions = self.questions.get_or_insert_with(|| {
            let (questions, asked) = mpsc::channel();
            _ = std::thread::Builder::new().name("bot".into()).spawn(move || think(&asked));
            questions
        });
        let (answer, answered) = mpsc::channel();
        _ = questions.send(Question { mode: mode.clone(), situation, nodes, answer });
        self.answer = Some(answered);
    }

    pub(super) fn answer(&mut self, _mode: &Mode) -> Result<Thought, Failed> {
        match self.answer.as_ref().ok_or(Failed)?.try_recv() {
            Ok(thought) => Ok(thought),
            Err(TryRecvError::Empty) => Ok(Thought::Unfinished),
            Err(TryRecvError::Disconnected) => Err(Failed),
        }
    }
}

fn think(asked: &Receiver<Question>) {
    let mut bot = SearchBot::new();
    while let Ok(first) = asked.recv() {
        let question = asked.try_iter().last().unwrap_or(first);
        bot.set_nodes(question.nodes);
        bot.begin_in(&question.mode, &question.situation);
        _ = question.answer.send(Thought::Done(bot.think_to_the_end()));
    }
}
