//! Chooses when each row of garbage arrives in our replay.
//!
//! Our rows can rise a fixed time after they arrive, whereas the other game's also wait for its
//! server. A row that would rise too soon therefore arrives a little later than it really did.

use super::trace::{GarbageRow, Trace, frame_at, start_of_frame};

/// The rows that arrive during the game, in order, each with the time of its arrival in our replay.
pub(super) fn plan(trace: &Trace, delay_frames: u64) -> Vec<GarbageRow> {
    // For each number of locks, the last of them that would have raised any row that was ready.
    let mut last_rise = vec![None];
    for (index, (ms, locked)) in trace.locks().enumerate() {
        last_rise.push(locked.takes_all_garbage.then_some((index, ms)).or(last_rise[index]));
    }
    let (mut earliest_ms, mut earliest_lock) = (0, 0);
    let delayed = |row: &GarbageRow| {
        let locks_survived = row.gone_after.map_or(last_rise.len() - 1, |locks| locks - 1);
        match last_rise[locks_survived] {
            Some((index, _)) if delay_frames == 0 => earliest_lock = earliest_lock.max(index + 1),
            Some((_, ms)) => {
                let frame = (frame_at(ms) + 1).saturating_sub(delay_frames);
                earliest_ms = earliest_ms.max(start_of_frame(frame));
            }
            None => {}
        }
        earliest_ms = earliest_ms.max(row.arrived_ms);
        earliest_lock = earliest_lock.max(row.arrived_after);
        GarbageRow { arrived_ms: earliest_ms, arrived_after: earliest_lock, ..*row }
    };
    trace.garbage.iter().filter(|row| row.gone_after != Some(0)).map(delayed).collect()
}
