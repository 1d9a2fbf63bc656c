//! No bytes make an import panic, and an imported round survives being written out.

#![no_main]

use polyfall::{Replay, import, text::decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    if let Ok(controls) = import::controls(&text) {
        assert!(controls.handling.check().is_ok());
    }
    let Ok(import) = import::read(&text) else { return };
    for replay in import.rounds.iter().flat_map(|round| &round.replay) {
        assert_eq!(replay.to_string().parse::<Replay>().as_ref(), Ok(replay));
    }
});
