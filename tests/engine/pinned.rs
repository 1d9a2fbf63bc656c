//! Long games recorded by the first release, which must play the same for ever.

use std::fmt::Write as _;

use polyfall::{Event, Replay, Session};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/long");

/// Describes the games at twenty moments, with a checksum of the locks so far, and then their final boards.
fn course_of(replay: Replay) -> String {
    let slice = replay.duration_ms() / 20 + 1;
    let mut session = Session::watch(replay).unwrap();
    session.seek(0);
    let (mut text, mut checksum) = (String::new(), 0_u32);
    while !session.is_at_end() {
        for (player, event) in session.play_back(slice) {
            let Event::Locked(lock) = event else { continue };
            for (column, row) in lock.placement().squares() {
                let square = (*player as i32 * 64 + column) * 64 + row;
                checksum = checksum.wrapping_mul(31).wrapping_add(square as u32);
            }
        }
        _ = write!(text, "{} ms, {checksum:08x}", session.now_ms());
        for game in session.games() {
            let figures = game.statistics();
            _ = write!(
                text,
                "; score {}, lines {}, level {}, pieces {}, sent {}, waiting {}",
                figures.score,
                figures.lines,
                figures.level,
                figures.pieces,
                figures.rows_sent,
                game.waiting_rows()
            );
        }
        text.push('\n');
    }
    for game in session.games() {
        _ = write!(text, "{:?}\n{}", game.ending(), game.board());
    }
    text
}

#[test]
fn long_games_keep_their_course_and_keep_it_when_saved_again() {
    let names =
        ["super", "ascent", "basic", "line", "versus-marathon", "versus-super", "versus-classic"];
    for name in names {
        let file = |kind| std::fs::read_to_string(format!("{SAMPLES}/{name}.{kind}")).unwrap();
        let replay: Replay = file("ron").parse().unwrap();
        assert_eq!(course_of(replay.to_string().parse().unwrap()), file("txt"), "{name}, saved");
        assert_eq!(course_of(replay), file("txt"), "{name}");
    }
}
