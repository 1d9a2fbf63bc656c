//! CSV that spreadsheets read as it is meant.

use crate::protocol::TournamentState;

/// The text starts with a byte order mark, by which spreadsheets recognise UTF-8.
pub(super) fn to_csv(columns: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in [columns.iter().map(|&name| name.into()).collect()].into_iter().chain(rows) {
        writer.write_record(row).expect("memory takes it");
    }
    writer.into_inner().expect("memory takes it")
}

/// Guards text against being read as a formula, a number or a date, by adding `'` unless it starts
/// with a letter. The same goes for each part after a `;`, which some spreadsheets take for a
/// separator.
pub(super) fn text(text: &str) -> String {
    let guarded = |part: &str| match part.starts_with(|first: char| !first.is_alphabetic()) {
        true => format!("'{part}"),
        false => part.into(),
    };
    String::from_iter(text.split_inclusive([';', '\t', '\n', '\r']).map(guarded))
}

/// A tournament's standings, best first.
pub(crate) fn standings_csv(tournament: &TournamentState) -> Vec<u8> {
    let columns =
        ["place", "name", "seed", "wins", "losses", "games_won", "games_lost", "bot", "withdrawn"];
    let mut rows = tournament.ranking().into_iter().map(|player| {
        let place = tournament.place_of(player).map(|place| place.to_string());
        let mut row =
            vec![place.unwrap_or_default(), text(&player.name), (player.id + 1).to_string()];
        for count in [player.wins, player.losses, player.games_won, player.games_lost] {
            row.push(count.to_string());
        }
        row.extend([player.bot.to_string(), player.withdrawn.to_string()]);
        row
    });
    to_csv(&columns, &mut rows)
}
