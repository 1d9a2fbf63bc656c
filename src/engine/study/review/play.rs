//! Plays moves on copies of a game, without the commands that would lead there.

use crate::{
    board::Placement,
    bot::{Choice, Hands, SearchBot, View},
    command::Command,
    game::{Event, Game},
    position::{Lock, Position},
};

/// How many moves a line of play shows.
const LINE_PIECES: usize = 5;
const LINE_NODES: u64 = if cfg!(target_arch = "wasm32") { 1500 } else { 8000 };

/// Plays a move, and waits for the next piece. `risen` timed rows have come since it was chosen.
///
/// Returns `None` if the move does not fit.
pub(in crate::study) fn lock(game: &mut Game, choice: Choice, risen: u32) -> Option<Lock> {
    if game.is_paused() {
        game.apply(Command::Pause);
    }
    if choice.hold {
        game.can_hold().then(|| game.apply(Command::Hold))?;
    }
    let y = choice.placement.y.saturating_add(risen.min(60) as i8);
    let (placement, surrogate) = (Placement { y, ..choice.placement }, game.surrogate()?);
    if !surrogate.piece.shapes.contains(&placement.shape) || !game.board().fits(&placement) {
        return None;
    }
    game.put_piece(surrogate.dealt(), &placement);
    let find_lock = |events: &[Event]| {
        events.iter().find_map(|event| match event {
            Event::Locked(lock) => Some(*lock),
            _ => None,
        })
    };
    let mut lock = find_lock(game.apply(Command::Drop));
    // Not every mode has a drop that locks.
    while lock.is_none() {
        lock = find_lock(game.advance(game.due_in()?));
    }
    while let Some(ms) = game.due_in().filter(|_| game.surrogate().is_none()) {
        game.advance(ms);
    }
    lock
}

/// Lets time pass until `until_ms`, or for less if the piece would lock by itself.
pub(super) fn wait(game: &mut Game, until_ms: u64) {
    let mut ms = until_ms.saturating_sub(game.statistics().elapsed_ms);
    while ms > 0 {
        let mut later = game.clone();
        later.advance(ms);
        if later.statistics().locked == game.statistics().locked {
            *game = later;
            return;
        }
        ms /= 2;
    }
}

/// A move and the bot's next few, as far as the pieces that can be seen now.
pub(super) fn line_from(
    start: &Game,
    first: Choice,
    hands: Option<Hands>,
) -> Vec<(Position, Choice)> {
    let (mut game, mut line, mut bot) =
        (start.clone(), vec![(start.position(), first)], SearchBot::new());
    bot.cap_nodes(LINE_NODES);
    while line.len() < LINE_PIECES && lock(&mut game, line[line.len() - 1].1, 0).is_some() {
        let drawn = (game.statistics().pieces - start.statistics().pieces) as usize;
        let previews = start.previews().len().checked_sub(drawn);
        let Some((view, previews)) = View::of(&game).zip(previews) else { break };
        let view = view.with_previews(previews).for_player(hands);
        let Some(choice) = crate::bot::think_through(&mut bot, &view) else { break };
        line.push((view.position(), choice));
    }
    line
}
