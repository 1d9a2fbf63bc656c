//! The records as CSV.

use std::time::{Duration, UNIX_EPOCH};

use super::{GameRecord, Records};
use crate::{
    formats::spreadsheet::{text, to_csv},
    text::ron_file::word,
};

const COLUMNS: [&str; 20] = [
    "date",
    "mode",
    "difficulty",
    "counts",
    "ending",
    "score",
    "lines",
    "pieces",
    "seconds",
    "pieces_per_second",
    "keys",
    "keys_per_piece",
    "finesse_faults",
    "longest_combo",
    "grade",
    "opponents",
    "outcome",
    "attack_per_minute",
    "attack_per_piece",
    "vs_score",
];
/// The end of the year 9999, after which there is no way to write a date.
const LAST_SECOND: u64 = 253_402_300_799;

impl Records {
    pub fn to_csv(&self) -> Vec<u8> {
        to_csv(&COLUMNS, &mut self.games().iter().map(|game| row(game).into()))
    }
}

fn row(game: &GameRecord) -> [String; 20] {
    let date = UNIX_EPOCH + Duration::from_secs(game.at.min(LAST_SECOND));
    let count = |count: Option<u32>| count.map(|count| count.to_string()).unwrap_or_default();
    let rate = |rate: Option<f64>| rate.map(|rate| format!("{rate:.3}")).unwrap_or_default();
    [
        humantime::format_rfc3339_seconds(date).to_string(),
        text(&game.mode),
        text(&game.difficulty),
        game.counts.to_string(),
        game.ending().as_ref().map_or("abandoned".into(), word),
        game.score.to_string(),
        game.lines.to_string(),
        game.pieces.to_string(),
        rate(Some(game.ms as f64 / 1000.0)),
        rate(game.pace()),
        count(game.keys),
        rate(game.keys_a_piece()),
        count(game.faults),
        count(game.combo),
        text(game.grade.as_deref().unwrap_or_default()),
        game.versus.as_ref().map(|versus| text(&versus.opponents.join(", "))).unwrap_or_default(),
        game.versus.as_ref().map(|versus| word(&versus.outcome)).unwrap_or_default(),
        rate(game.attack_a_minute()),
        rate(game.attack_a_piece()),
        rate(game.vs_score()),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Mode};

    #[test]
    fn names_stay_text_and_figures_stay_numbers() {
        let mut records = Records::default();
        let played = GameRecord {
            at: 86_400,
            pieces: 4,
            ms: 1600,
            keys: Some(10),
            ..GameRecord::of(&Game::new(&Mode::default(), 0), false)
        };
        for (id, mode) in (0..).zip(["=1+1", "@a, \"b\"", "é;-2", "007"]) {
            records.add(GameRecord { id, mode: mode.into(), ..played.clone() });
        }
        let csv = String::from_utf8(records.to_csv()).unwrap();
        let rest = "normal,false,abandoned,0,0,4,1.600,2.500,10,2.500,,,,,,,,";
        let rows = ["'=1+1", r#""'@a, ""b""""#, "é;'-2", "'007"]
            .map(|mode| format!("1970-01-02T00:00:00Z,{mode},{rest}"));
        assert!(csv.starts_with("\u{feff}date,mode,"));
        assert_eq!(Vec::from_iter(csv.lines().skip(1)), rows);
    }

    #[test]
    fn an_endless_game_that_counts_was_not_abandoned() {
        let zen = GameRecord::of(&Game::new(&Mode::named("zen").unwrap(), 0), false);
        assert_eq!(row(&GameRecord { counts: true, ..zen })[4], "goal");
    }
}
