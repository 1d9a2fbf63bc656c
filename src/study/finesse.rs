//! Key presses, worked out from a log, which has only the commands that they sent.

use super::turns::Turn;
use crate::{
    command::Command,
    control::{Press, shortest_presses},
    replay::{MoveKind, Replay},
};

/// Nobody taps this fast, so it is a held key's repeat.
const QUICKER_THAN_A_TAP_MS: u64 = 50;

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub pressed: Vec<Press>,
    pub shortest: Vec<Press>,
}

/// The same shift or fall, again and again.
struct Run {
    command: Command,
    last_ms: u64,
    gap: Option<u64>,
    /// Where its last two taps are among the presses.
    taps: (Option<usize>, usize),
    is_held: bool,
}

impl Fault {
    pub(super) fn of(turn: &Turn) -> Option<Self> {
        let (placement, mode) = (turn.lock.placement(), turn.game.mode());
        let is_lowered = turn.commands.iter().any(|(_, command)| *command == Command::Fall);
        let shortest = shortest_presses(mode, &placement)?;
        let mut pressed = presses(turn.commands.iter().copied());
        pressed
            .retain(|press| press.command().is_for_the_piece() && press.command() != Command::Drop);
        // A held key that reaches the wall with its first repeat looks just like two taps.
        for &needed in shortest.iter().filter(|press| matches!(press, Press::Held(_))) {
            let tap = Press::Tap(needed.command());
            if let [first, second] =
                Vec::from_iter((0..pressed.len()).filter(|&at| pressed[at] == tap))[..]
            {
                pressed[first] = needed;
                pressed.remove(second);
            }
        }
        (pressed.len() > shortest.len() && !is_lowered && placement.spin().is_none())
            .then_some(Self { pressed, shortest })
    }
}

/// How many keys the first player seems to have pressed for their pieces.
pub(crate) fn presses_in(replay: &Replay) -> u32 {
    presses(replay.moves().filter_map(|entry| match entry.kind {
        MoveKind::Command(command) if entry.player == 0 && command.is_for_the_piece() => {
            Some((entry.at_ms, command))
        }
        _ => None,
    }))
    .len() as u32
}

/// Repeats are told by their timing: quicker than a finger, or exactly even.
fn presses(commands: impl Iterator<Item = (u64, Command)>) -> Vec<Press> {
    let (mut presses, mut runs) = (Vec::new(), [None::<Run>, None]);
    for (ms, command) in commands {
        let slot = &mut runs[usize::from(command == Command::Fall)];
        if let Some(run) = slot.as_mut().filter(|run| run.command == command) {
            let gap = ms - std::mem::replace(&mut run.last_ms, ms);
            let is_repeat = run.gap.replace(gap) == Some(gap) || gap <= QUICKER_THAN_A_TAP_MS;
            match (std::mem::replace(&mut run.is_held, is_repeat), is_repeat, run.taps) {
                (true, true, _) => {}
                // The last tap was the first repeat of the one before it.
                (false, true, (Some(before), last)) => {
                    (presses[before], presses[last]) = (Some(Press::Held(command)), None)
                }
                (false, true, (None, last)) => presses[last] = Some(Press::Held(command)),
                (was_held, false, (_, last)) => {
                    run.taps = ((!was_held).then_some(last), presses.len());
                    presses.push(Some(Press::Tap(command)));
                }
            }
            continue;
        }
        if matches!(command, Command::Left | Command::Right | Command::Fall) {
            let taps = (None, presses.len());
            *slot = Some(Run { command, last_ms: ms, gap: None, taps, is_held: false });
        } else if matches!(command, Command::Drop | Command::Hold) {
            runs = [None, None];
        }
        presses.push(Some(Press::Tap(command)));
    }
    presses.into_iter().flatten().collect()
}
