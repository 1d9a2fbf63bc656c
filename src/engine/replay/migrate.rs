//! Upgrades a version 1 match. It stored only commands, so it is replayed to get the garbage and
//! winner.

use super::{Replay, check_pieces};
use crate::{
    text::Error,
    versus::{Changes, Entry, Input, MatchState},
};

pub(super) fn complete_logs(commands: Replay) -> Result<Replay, Error> {
    let (mut state, mut changes) = (MatchState::new(&commands.setup), Changes::default());
    let (players, mut now_ms, mut entries) = (0..state.games.len(), 0, Vec::new());
    let mut write_down = |state: &MatchState, changes: &mut Changes, at_ms| {
        changes.events.clear();
        entries.extend(changes.inputs.drain(..).map(|(player, input)| Entry {
            at_ms,
            player,
            input,
        }));
        check_pieces(&state.games, 0)
    };
    for next in commands.entries.iter().map(Some).chain([None]) {
        let until_ms = next.map_or(commands.duration_ms, |entry| entry.at_ms);
        while now_ms < until_ms {
            let slice = state.slice_of((until_ms - now_ms).into());
            state.advance(players.clone(), slice, &mut changes);
            now_ms += slice as u32;
            write_down(&state, &mut changes, now_ms)?;
        }
        match next.map(|entry| (entry.player, entry.input)) {
            Some((player, Input::Command(command))) => {
                state.apply(player.into(), command, &mut changes)
            }
            Some((_, change @ Input::Version1Difficulty(_))) => {
                players.clone().for_each(|player| _ = state.give(player, change, &mut changes))
            }
            _ => {}
        }
        write_down(&state, &mut changes, now_ms)?;
    }
    Ok(Replay { entries, ..commands })
}
