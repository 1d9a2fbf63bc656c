//! The bot in a web worker. The worker is a separate module, optimised for speed and not for size.
//!
//! Messages are RON. The page falls back on its own bot if the worker fails in any way.

use serde::{Deserialize, Serialize};

use super::{Choice, SearchBot, Situation};
use crate::{
    board::{Placement, Spin},
    rules::Mode,
};

/// A message from the page to the worker.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// A mode file, for the questions that follow.
    Mode(String),
    /// The name and the file of a network.
    Network(String, String),
    /// Asks for a move.
    Think {
        /// Identifies the request in its reply.
        number: u32,
        /// The most boards to evaluate.
        nodes: u64,
        /// The position to search.
        situation: Situation,
    },
}

/// The worker's answer to a [`Request::Think`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    /// The number of the request that this answers.
    pub number: u32,
    /// How many boards it has evaluated in total.
    boards: u64,
    /// Hold, shape, column, height and spin.
    choice: Option<(bool, String, i8, i8, Option<Spin>)>,
}

impl Reply {
    /// The bot's move on a board of `mode`, if it found one.
    pub fn choice(&self, mode: &Mode) -> Option<Choice> {
        let (hold, shape, x, y, spin) = self.choice.clone()?;
        let placement = Placement::from_floor(mode, shape.parse().ok()?, x, y, spin);
        Some(Choice { hold, placement })
    }
}

/// The worker's own state, which answers each [`Request`].
#[derive(Debug, Default)]
pub struct Worker {
    mode: Option<Mode>,
    bot: SearchBot,
}

impl Worker {
    /// Handles one [`Request`] in RON, and returns the [`Reply`] if there is one.
    ///
    /// # Errors
    /// If the message is not a valid request.
    pub fn receive(&mut self, message: &str) -> Result<Option<String>, Box<dyn std::error::Error>> {
        match ron::from_str(message)? {
            Request::Mode(text) => self.mode = Some(text.parse()?),
            #[cfg(all(feature = "site", target_arch = "wasm32"))]
            Request::Network(name, text) => super::Weights::supply(&name, &text)?,
            #[cfg(not(all(feature = "site", target_arch = "wasm32")))]
            Request::Network(..) => {}
            Request::Think { number, nodes, situation } => {
                self.bot.set_nodes(nodes);
                self.bot.begin_in(self.mode.as_ref().ok_or("no mode came first")?, &situation);
                let choice = self.bot.think_to_the_end().map(|Choice { hold, placement: at }| {
                    (hold, at.shape.to_string(), at.x, at.y, at.spin)
                });
                return Ok(Some(ron::to_string(&Reply {
                    number,
                    boards: self.bot.boards(),
                    choice,
                })?));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Game,
        bot::{Bot as _, View, play_piece},
    };

    #[test]
    fn a_worker_chooses_as_the_bot_does_in_every_mode() {
        let mut worker = Worker::default();
        let mut send =
            |request| worker.receive(&ron::to_string::<Request>(&request).unwrap()).unwrap();
        for mode in Mode::built_in() {
            let (mut game, mut bot) = (Game::new(mode, 3), SearchBot::new().with_nodes(3000));
            assert_eq!(send(Request::Mode(mode.to_string())), None);
            for number in 0..20 {
                play_piece(&mut bot, &mut game);
                let Some(view) = View::of(&game) else { break };
                let reply =
                    send(Request::Think { number, nodes: 3000, situation: Situation::of(&view) });
                let reply: Reply = ron::from_str(&reply.unwrap()).unwrap();
                assert_eq!(
                    (reply.number, reply.choice(mode)),
                    (number, bot.choose(&view)),
                    "{}",
                    mode.name()
                );
            }
        }
    }
}
