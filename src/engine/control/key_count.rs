//! Counts one player's key presses and finesse faults. Live play and the review both use it, so
//! they agree.

use super::{
    Fault, KeyEvent, Press,
    finesse::{is_shift_or_turn, shorter_than},
};
use crate::{
    board::Placement,
    command::Command,
    game::{Event, Game},
    key_log::KeyTime,
    replay::{Replay, Session},
};

/// Counts one player's key presses and finesse faults.
#[derive(Clone, Debug, Default)]
pub struct KeyCount {
    /// The locked pieces, followed by any undone ones that could be redone.
    pieces: Vec<PieceKeys>,
    locked: usize,
    down: Vec<Command>,
    turn: Turn,
}

/// How a piece that has locked was played.
#[derive(Clone, Debug)]
pub(crate) struct PieceKeys {
    /// False if anything but a recorded key moved it: a bot, a finger or a script.
    pub is_by_keys: bool,
    pub fault: Option<Fault>,
    /// The totals up to and including this piece.
    totals: Totals,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    faults: u32,
    /// The pieces that were played by keys, and their presses.
    pieces: u32,
    presses: u32,
}

/// The keys and moves since the last lock.
#[derive(Clone, Debug, Default)]
struct Turn {
    presses: u32,
    /// The keys that have been down. A released key may still send its command at the next frame.
    keys: Vec<Command>,
    has_other_commands: bool,
    /// The shifts and turns since the falling piece spawned, each with the commands that it has sent.
    moves: Vec<(Press, u32)>,
    /// Whether the piece was soft dropped. It may be a tuck, which needs more presses, so it is not
    /// judged.
    is_lowered: bool,
}

impl KeyCount {
    /// Counts a player's keys over a whole replay.
    pub fn of(replay: &Replay, player: usize) -> Self {
        let mut count = Self::default();
        let Some(alone) = replay.alone(player) else { return count };
        let mut keys = replay.keys(player).events().iter().peekable();
        let (mut session, mut events) = (Session::at_start_of(alone), Vec::new());
        let mut now = KeyTime::default();
        while !session.is_at_end() {
            let (command, happened) = session.play_next();
            events.clear();
            events.extend(happened.iter().map(|&(_, event)| event));
            // A step is either one entry, or time passing.
            now = match session.now_ms() as u32 {
                ms if ms == now.ms => KeyTime { ms, entries: now.entries + 1 },
                ms => KeyTime { ms, entries: 0 },
            };
            while let Some((_, key)) = keys.next_if(|(time, _)| *time < now) {
                count.key(key);
            }
            command.into_iter().for_each(|command| count.command(command, session.game()));
            events.iter().for_each(|event| count.observe(event, session.game()));
        }
        keys.for_each(|(_, key)| count.key(key));
        count
    }

    /// Records a key event.
    pub fn key(&mut self, event: &KeyEvent) {
        let turn = &mut self.turn;
        match *event {
            KeyEvent::Press(key) | KeyEvent::Down(key) => {
                self.down.push(key);
                turn.keys.extend((!turn.keys.contains(&key)).then_some(key));
                if *event == KeyEvent::Press(key) {
                    turn.presses += 1;
                    turn.moves.extend(is_shift_or_turn(key).then_some((Press::Tap(key), 0)));
                }
            }
            KeyEvent::Release(key) => {
                let position = self.down.iter().position(|&down| down == key);
                position.into_iter().for_each(|position| _ = self.down.swap_remove(position));
            }
            KeyEvent::Handling(_) => {}
        }
    }

    /// Records a command that changed the game. Call [`Self::observe`] for its events afterwards.
    pub fn command(&mut self, command: Command, game: &Game) {
        let turn = &mut self.turn;
        turn.has_other_commands |= command.is_for_the_piece() && !turn.keys.contains(&command);
        let Some(surrogate) = game.surrogate() else { return };
        let (pose, shapes) = (surrogate.pose, surrogate.piece.shapes);
        let is_at_wall = match command {
            Command::Left => pose.x == 0,
            Command::Right => pose.x + shapes[pose.orientation].width() == game.board().width(),
            _ => return,
        };
        if let Some((press, sent)) =
            turn.moves.iter_mut().rfind(|(press, _)| press.command() == command)
        {
            *sent += 1;
            if *sent > 1 && is_at_wall {
                *press = Press::Held(command);
            }
        }
    }

    /// Records an event of the game.
    pub fn observe(&mut self, event: &Event, game: &Game) {
        match event {
            Event::Fell => self.turn.is_lowered = true,
            Event::Appeared => (self.turn.moves, self.turn.is_lowered) = (Vec::new(), false),
            Event::Locked(lock) => self.lock(&lock.placement(), game),
            Event::Undone | Event::Redone => {
                self.locked = self.pieces.len().min(game.statistics().locked as usize);
                self.next_turn();
            }
            _ => {}
        }
    }

    fn lock(&mut self, placement: &Placement, game: &Game) {
        let (turn, mut totals) = (self.next_turn(), self.totals());
        let used = if turn.is_lowered { 0 } else { turn.moves.len() };
        let pressed = || turn.moves.iter().map(|&(press, _)| press).collect();
        let fault = shorter_than(used, game.mode(), placement)
            .map(|shortest| Fault { pressed: pressed(), shortest });
        totals.faults += u32::from(fault.is_some());
        // A piece that locked without any key counts as played the same way as the previous one.
        let is_untouched = turn.keys.is_empty();
        let is_by_keys = !turn.has_other_commands
            && (!is_untouched || self.pieces().last().is_none_or(|before| before.is_by_keys));
        if is_by_keys {
            (totals.pieces, totals.presses) = (totals.pieces + 1, totals.presses + turn.presses);
        }
        self.pieces.truncate(self.locked);
        self.pieces.push(PieceKeys { is_by_keys, fault, totals });
        self.locked += 1;
    }

    /// Starts a new turn, and returns the old one.
    fn next_turn(&mut self) -> Turn {
        std::mem::replace(&mut self.turn, Turn { keys: self.down.clone(), ..Turn::default() })
    }

    fn totals(&self) -> Totals {
        self.pieces().last().map_or_else(Totals::default, |last| last.totals)
    }

    /// The pieces that have locked and were not undone.
    pub(crate) fn pieces(&self) -> &[PieceKeys] {
        &self.pieces[..self.locked]
    }

    /// The keys that are down.
    pub fn down(&self) -> &[Command] {
        &self.down
    }

    /// The number of finesse faults.
    pub fn faults(&self) -> u32 {
        self.totals().faults
    }

    /// The total number of presses, if every piece was played by keys.
    pub fn presses(&self) -> Option<u32> {
        let Totals { pieces, presses, .. } = self.totals();
        (pieces as usize == self.locked).then_some(presses)
    }

    /// The mean number of presses for the pieces that were played by keys.
    pub fn presses_a_piece(&self) -> Option<f64> {
        let Totals { pieces, presses, .. } = self.totals();
        (pieces > 0).then(|| f64::from(presses) / f64::from(pieces))
    }
}
