//! Serves our bot to another front end.

use std::{
    io::{self, BufRead, Write},
    sync::mpsc,
};

use super::{
    check_mode,
    messages::{FromBot, ToBot, WAITING_ROWS, lines, to_line},
    position,
    thinker::Thinker,
};
use crate::{Command, Game, Garbage, Mode, Position, Setup, text::Error};

struct Server {
    mode: Mode,
    thinker: Thinker,
    position: Option<Position>,
    /// The length of the back-to-back chain in the last position.
    chain: u16,
    waiting_rows: usize,
}

/// Speaks the protocol until told to quit or until `input` ends, and thinks while it waits. Without
/// a `mode`, it uses the protocol's own rules. A plain bot does not ask to see waiting garbage.
///
/// The outer error is from writing, and the inner one from an invalid message.
pub(crate) fn serve(
    mode: Option<Mode>,
    max_nodes: u64,
    is_plain: bool,
    input: impl BufRead + Send + 'static,
    mut output: impl Write,
) -> io::Result<Result<(), Error>> {
    let mut server = Server {
        mode: mode.unwrap_or_else(plain_srs),
        thinker: Thinker::new(max_nodes.max(1)),
        position: None,
        chain: 0,
        waiting_rows: 0,
    };
    let mut send = |message: FromBot| {
        output.write_all(to_line(&message).as_bytes()).and_then(|()| output.flush())
    };
    let (name, version) = ("Polyfall".to_owned(), env!("CARGO_PKG_VERSION").to_owned());
    let features = Vec::from_iter((!is_plain).then(|| WAITING_ROWS.into()));
    send(FromBot::Info { author: name.clone(), name, version, features })?;

    let (sender, inbox) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        lines(input).zip(1..).try_for_each(|numbered| sender.send(numbered).ok())
    });
    loop {
        let received = match inbox.try_recv() {
            Err(mpsc::TryRecvError::Empty) if server.thinker.think() => continue,
            received => received.or_else(|_| inbox.recv()),
        };
        let Ok((line, number)) = received else { return Ok(Ok(())) };
        let message = match line {
            Ok(line) if line.is_empty() => continue,
            Ok(line) => {
                serde_json::from_str(&line).map_err(|error| format!("not a message: {error}"))
            }
            Err(error) => Err(error.to_string()),
        };
        if matches!(message, Ok(ToBot::Quit)) {
            return Ok(Ok(()));
        }
        match message.and_then(|message| server.receive(message)) {
            Ok(reply) => reply.map_or(Ok(()), &mut send)?,
            Err(cause) => {
                return Ok(Err(Error::new(crate::text::printable(&cause)).at_line(number)));
            }
        }
    }
}

/// The protocol's own rules, which have no half turn.
fn plain_srs() -> Mode {
    let mode =
        Mode::built_in().iter().find(|mode| check_mode(mode).is_ok()).cloned().unwrap_or_default();
    mode.edit().allow(Command::Flip, false).build().unwrap_or(mode)
}

/// A versus game in this position, with no pieces but those that it shows.
fn game_from(mode: &Mode, position: &Position, waiting_rows: usize) -> Option<Game> {
    let shown = Position::new(position.board().clone())
        .with_queue(position.queue().take(mode.previews()))
        .with_current(position.current())
        .with_held(position.held())
        .with_combo(position.combo())
        // The gaps are unknown, and the search does not use them.
        .with_waiting(Garbage::with_gaps(std::iter::repeat_n(1, waiting_rows)))
        .with_difficult_clears(position.difficult_clears());
    let setup = Setup::new(mode, 0).versus().with_pieces(std::iter::empty().collect());
    setup.and_then(|setup| setup.with_position(shown)).ok().map(|setup| Game::start(&setup))
}

impl Server {
    const LONGEST_QUEUE: usize = 1_000_000;
    /// More rows than this are as deadly as these.
    const MOST_WAITING: usize = 40;

    fn receive(&mut self, message: ToBot) -> Result<Option<FromBot>, String> {
        if matches!(message, ToBot::Start(_) | ToBot::Play { .. }) {
            self.waiting_rows = 0;
        }
        match (message, &mut self.position) {
            (ToBot::WaitingRows { rows }, _) => self.waiting_rows = rows.min(Self::MOST_WAITING),
            (ToBot::Rules { .. }, _) => return Ok(Some(FromBot::Ready)),
            (ToBot::Suggest, _) => {
                return Ok(Some(FromBot::Suggestion { moves: self.thinker.answer() }));
            }
            (ToBot::Start(start), position) => {
                let mut started = position::from_start(&self.mode, &start);
                // A front end restarts the bot after garbage, and the message has no field for the
                // chain's length.
                if start.back_to_back {
                    started = started.with_difficult_clears(self.chain.max(1));
                }
                *position = Some(started);
            }
            (ToBot::Stop, position) => *position = None,
            (ToBot::Play { played }, Some(position)) => {
                position::play(position, &self.mode, &played)
                    .ok_or("that move cannot be played here")?
            }
            (ToBot::NewPiece { piece }, Some(position))
                if position.queue().len() < Self::LONGEST_QUEUE =>
            {
                position::add_piece(position, piece)
            }
            _ => return Ok(None),
        }
        self.chain = self.position.as_ref().map_or(self.chain, Position::difficult_clears);
        let game = self
            .position
            .as_ref()
            .and_then(|position| game_from(&self.mode, position, self.waiting_rows));
        self.thinker.consider(game);
        Ok(None)
    }
}
