use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use crate::{
    Mode,
    app::platform::WorkerFailed,
    bot::{SearchBot, Situation, Thought},
};

struct Question {
    mode: Mode,
    situation: Situation,
    nodes: u64,
    answer: Sender<Thought>,
}

/// A thread for the bot's searches. It starts with the first one, and ends when this is dropped.
#[derive(Default)]
pub struct BotWorker {
    questions: Option<Sender<Question>>,
    answer: Option<Receiver<Thought>>,
}

impl BotWorker {
    /// Replaces any earlier question.
    pub fn ask(&mut self, mode: &Mode, situation: Situation, nodes: u64) {
        let questions = self.questions.get_or_insert_with(|| {
            let (questions, asked) = mpsc::channel();
            _ = std::thread::Builder::new().name("bot".into()).spawn(move || think(&asked));
            questions
        });
        let (answer, answered) = mpsc::channel();
        _ = questions.send(Question { mode: mode.clone(), situation, nodes, answer });
        self.answer = Some(answered);
    }

    pub fn answer(&mut self, _mode: &Mode) -> Result<Thought, WorkerFailed> {
        match self.answer.as_ref().ok_or(WorkerFailed)?.try_recv() {
            Ok(thought) => Ok(thought),
            Err(TryRecvError::Empty) => Ok(Thought::Unfinished),
            Err(TryRecvError::Disconnected) => Err(WorkerFailed),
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
