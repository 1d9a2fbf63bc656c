//! Whatever parses as a replay plays, seeks back to the same end, and survives being written out.

#![no_main]

use polyfall::{Replay, Session, text::decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(replay) = decode(bytes).parse::<Replay>() else { return };
    assert_eq!(replay.to_string().parse().as_ref(), Ok(&replay));
    let Ok(mut session) = Session::watch(replay) else { return };
    let end = session.games().to_vec();
    session.seek(session.replay().duration_ms() / 2);
    session.previous_piece();
    session.undo_command();
    session.next_piece();
    session.seek(u64::MAX);
    assert_eq!(session.games(), end);
});
