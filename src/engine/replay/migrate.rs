//! Upgrades a version 1 match. It stored only commands, so it is replayed to get the garbage and
//! winner.

use super::{Replay, check_pieces};
use crate::{
    text::Error,
    versus::{Entry, Input, Journal, MatchState},
};

pub(super) fn complete_logs(commands: Replay) -> Result<Replay, Error> {
    let (mut state, mut journal) = (MatchState::new(&commands.setup), Journal::default());
    let (players, mut now_ms, mut entries) = (0..state.games.len(), 0, Vec::new());
    let mut write_down = |state: &MatchState, journal: &mut Journal, at_ms| {
        journal.events.clear();
        entries.extend(journal.inputs.drain(..).map(|(player, input)| Entry {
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
            state.advance(players.clone(), slice, &mut journal);
            now_ms += slice as u32;
            write_down(&state, &mut journal, now_ms)?;
        }
        match next.map(|entry| (entry.player, entry.input)) {
            Some((player, Input::Command(command))) => {
                state.apply(player.into(), command, &mut journal)
            }
            Some((_, change @ Input::Version1Difficulty(_))) => {
                players.clone().for_each(|player| _ = state.give(player, change, &mut journal))
            }
            _ => {}
        }
        write_down(&state, &mut journal, now_ms)?;
    }
    Ok(Replay { entries, ..commands })
}
