//! Plays a trace in our engine, which records it as a player's log.

use super::{
    arrivals,
    trace::{Action, GarbageRow, Locked, Trace, Turn, TurnEnd},
};
use crate::{Command, Event, Game, Garbage, Lock, Match, control::KeyEvent, relay::Input};

/// How a turn's moves are sent. The two games' gravity and lock timers differ a little, so the same
/// moves at the same times may lead elsewhere.
#[derive(Clone, Copy, PartialEq)]
enum Timing {
    /// At their real times, with our gravity.
    Real,
    /// The same, but the piece is first lowered to where the other game's gravity had taken it.
    Lowered,
    /// All just before the turn ends.
    AtEnd,
    /// All as soon as the piece spawns.
    AtStart,
}

enum Entry {
    Key(KeyEvent),
    Command(Command),
}

/// Plays one player's game in `played`.
///
/// # Errors
/// The number of the first piece that our engine cannot play as the trace has it.
pub(super) fn transcribe(
    played: &mut Match,
    player: usize,
    trace: &Trace,
    garbage_delay_frames: u64,
) -> Result<(), u64> {
    let garbage = arrivals::plan(trace, garbage_delay_frames);
    let mut log = Log { played, player, garbage: &garbage, keys_down: Vec::new() };
    log.played.record_key(player, KeyEvent::Handling(Box::new(trace.handling)));
    for turn in &trace.turns {
        let timings = [Timing::Real, Timing::Lowered, Timing::AtEnd, Timing::AtStart];
        let entries = timings.into_iter().find_map(|timing| rehearse(log.game(), turn, timing));
        for (ms, entry) in entries.ok_or(log.game().statistics().locked + 1)? {
            log.write(ms, entry);
        }
        log.wait_until(turn.end_ms);
    }
    log.played.feed(player, if trace.has_won { Input::Win } else { Input::Forfeit });
    Ok(())
}

/// Plays a turn on a copy of the game. Returns its entries, if it ends as it should.
fn rehearse(game: &Game, turn: &Turn, timing: Timing) -> Option<Vec<(u64, Entry)>> {
    let mut rehearsal = Rehearsal { game: game.clone(), entries: Vec::new() };
    let start_ms = game.statistics().elapsed_ms;
    for (real_ms, action) in &turn.steps {
        let ms = match timing {
            Timing::Real | Timing::Lowered => *real_ms,
            Timing::AtEnd => turn.end_ms,
            Timing::AtStart => start_ms,
        };
        rehearsal.wait_until(ms)?;
        match *action {
            Action::Key(ref key) => rehearsal.entries.push((ms, Entry::Key(key.clone()))),
            Action::SoftDrop { bottom } => rehearsal.lower_to(bottom),
            Action::Move { command, bottom } => {
                if timing != Timing::Real {
                    rehearsal.lower_to(bottom);
                }
                rehearsal.send(command);
            }
        }
    }
    rehearsal.wait_until(turn.end_ms)?;
    let is_right = match &turn.end {
        TurnEnd::Hold => rehearsal.send(Command::Hold).contains(&Event::Held),
        TurnEnd::Lock(locked) => (rehearsal.send(Command::Drop).iter())
            .any(|event| matches!(event, Event::Locked(lock) if is_same(lock, locked, game))),
        TurnEnd::GameOver => true,
    };
    is_right.then_some(rehearsal.entries)
}

fn is_same(lock: &Lock, locked: &Locked, game: &Game) -> bool {
    let (placement, floor) = (lock.placement(), game.board().height() - 1);
    placement.squares().all(|(column, row)| locked.squares.contains(&(column, floor - row)))
        && lock.lines() == locked.lines
        && (locked.lines == 0 || placement.spin() == locked.spin)
}

struct Rehearsal {
    game: Game,
    entries: Vec<(u64, Entry)>,
}

impl Rehearsal {
    /// `None` if the piece locks by itself.
    fn wait_until(&mut self, ms: u64) -> Option<()> {
        let events = self.game.advance(ms.saturating_sub(self.game.statistics().elapsed_ms));
        (!events.iter().any(|event| matches!(event, Event::Locked(_)))).then_some(())
    }

    fn send(&mut self, command: Command) -> &[Event] {
        let ms = self.game.statistics().elapsed_ms;
        let events = self.game.apply(command);
        self.entries.extend((!events.is_empty()).then_some((ms, Entry::Command(command))));
        events
    }

    fn lower_to(&mut self, bottom: i32) {
        while self.game.piece().is_some_and(|piece| piece.bottom() > bottom)
            && !self.send(Command::Fall).is_empty()
        {}
    }
}

/// One player's log, as it is being written.
struct Log<'a> {
    played: &'a mut Match,
    player: usize,
    /// The rows that have not arrived yet.
    garbage: &'a [GarbageRow],
    keys_down: Vec<Command>,
}

impl Log<'_> {
    fn game(&self) -> &Game {
        &self.played.games()[self.player]
    }

    fn write(&mut self, ms: u64, entry: Entry) {
        self.wait_until(ms);
        match entry {
            Entry::Key(event) => {
                match event {
                    KeyEvent::Press(key) | KeyEvent::Down(key) => self.keys_down.push(key),
                    KeyEvent::Release(key) => self.keys_down.retain(|&down| down != key),
                    _ => {}
                }
                self.played.record_key(self.player, event);
            }
            Entry::Command(command) if self.keys_down.contains(&command) => {
                self.played.feed(self.player, Input::Command(command));
            }
            // This stands in for gravity or the lock timer. Without a key that is down, finesse
            // would take the piece for a bot's. `Down` counts as no press.
            Entry::Command(command) => {
                self.played.record_key(self.player, KeyEvent::Down(command));
                self.played.feed(self.player, Input::Command(command));
                self.played.record_key(self.player, KeyEvent::Release(command));
            }
        }
    }

    /// Lets time pass, and delivers the garbage that arrives in it.
    fn wait_until(&mut self, ms: u64) {
        let locked = self.game().statistics().locked as usize;
        while let [first, ..] = self.garbage
            && first.arrived_ms <= ms
            && first.arrived_after <= locked
        {
            let packet =
                |row: &GarbageRow| (row.sender, row.hole, row.arrived_ms, row.arrived_after);
            let rows = self.garbage.iter().take_while(|row| packet(row) == packet(first)).count();
            self.pass_time_until(first.arrived_ms);
            for input in Input::runs(first.sender, &Garbage::new(rows, first.hole)) {
                self.played.feed(self.player, input);
            }
            self.garbage = &self.garbage[rows..];
        }
        self.pass_time_until(ms);
    }

    fn pass_time_until(&mut self, ms: u64) {
        let wait = ms.saturating_sub(self.played.clock_ms(self.player));
        self.played.pass_time(self.player, wait);
    }
}
