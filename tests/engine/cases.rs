//! The rules, as the drawn games in `tests/cases`.

use polyfall::{Ending, Game};

fn describe(game: &Game) -> String {
    let statistics = game.statistics();
    let mut text = format!(
        "lines {}, score {}, level {}, pieces {}, squares {}",
        statistics.lines, statistics.score, statistics.level, statistics.pieces, statistics.squares
    );
    let remarks = [
        (game.held().is_some(), "holding"),
        (game.is_paused(), "paused"),
        (game.ending() == Some(Ending::ToppedOut), "topped_out"),
        (game.ending() == Some(Ending::OutOfPieces), "out_of_pieces"),
        (game.ending() == Some(Ending::Goal), "goal"),
    ];
    text.extend(
        remarks.iter().filter(|(applies, _)| *applies).map(|(_, remark)| format!(", {remark}")),
    );
    let piece: Vec<_> = game.piece().iter().flat_map(|piece| piece.squares()).collect();
    for row in -20..game.board().height() {
        let square =
            |column| match (piece.contains(&(column, row)), game.board().square(column, row)) {
                (true, _) => '@',
                (_, Some(_)) if row >= 0 => '#',
                _ => '.',
            };
        let squares: String = (0..game.board().width()).map(square).collect();
        if squares.contains(['@', '#']) {
            text += &format!("\n{row:8} {squares}");
        }
    }
    text
}

fn check(cases: &str, count: usize) {
    let cases: Vec<&str> = cases.split("\n== ").skip(1).collect();
    assert_eq!(cases.len(), count);
    for case in cases {
        let (given, expected) = case.split_once("\nexpect   ").unwrap();
        let field = |name: &str| {
            given
                .lines()
                .skip(1)
                .filter_map(|line| line.strip_prefix(name))
                .map(str::trim)
                .collect::<Vec<_>>()
        };
        let game = crate::played(
            &crate::setup(field("mode")[0], &field("pieces").join(" "), &field("start")),
            &field("do").join(" "),
        );
        let found = describe(&game);
        assert!(found == expected.trim_end(), "{given}\nexpected {expected}\nfound    {found}");
    }
}

#[test]
fn super_rules() {
    check(include_str!("../cases/super.txt"), 16);
}

#[test]
fn older_rules() {
    check(include_str!("../cases/older.txt"), 11);
}

#[test]
fn modern_rules() {
    check(include_str!("../cases/modern.txt"), 14);
}

#[test]
fn every_srs_kick() {
    check(include_str!("../cases/kicks.txt"), 64);
}
