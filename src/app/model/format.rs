//! Figures as people read them.

use super::Split;
use crate::{Ranking, Spin};

/// `12,345`.
pub fn number(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!(
            "{}{}{:03}",
            self::number(number / 1000),
            tr!("thousands-separator"),
            number % 1000
        ),
    }
}

/// `1:05`, or `1:01:05` from an hour on.
pub fn clock(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// `1:05.250`.
pub fn stopwatch(ms: u64) -> String {
    format!("{}{}{:03}", clock(ms), tr!("decimal-separator"), ms % 1000)
}

pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('.', tr!("decimal-separator"))
}

/// `87%`, from a value of 0 to 100.
pub fn percent(value: f64) -> String {
    tr!("percent", percent = decimal(value, 0))
}

/// `+1.25` or `−0.40`, in seconds.
pub fn difference(ms: i64) -> String {
    format!("{}{}", if ms < 0 { '−' } else { '+' }, decimal(ms.abs() as f64 / 1000.0, 2))
}

/// `+12` or `−7`.
pub fn change(points: i64) -> String {
    format!("{}{}", if points < 0 { '−' } else { '+' }, points.abs())
}

/// A split's name, and its difference from the best game, or its time if there is no best.
pub fn split(split: &Split) -> (String, String) {
    let figure = split.behind_ms.map_or_else(|| stopwatch(split.ms), difference);
    (tr!("lines-count", lines = split.rows), figure)
}

pub fn per_second(count: u64, ms: u64) -> String {
    decimal(if ms == 0 { 0.0 } else { count as f64 * 1000.0 / ms as f64 }, 2)
}

/// The figure that a mode is ranked by.
pub fn figure(ranking: Ranking, figure: u64) -> String {
    if ranking.is_a_time() { stopwatch(figure) } else { number(figure) }
}

/// What a clear of this many rows is called. `letter` is that of the piece that spun, if it has
/// one.
pub fn clear(rows: u32, spin: Option<Spin>, letter: Option<char>) -> String {
    let plain = || tr!("clear", rows = rows);
    let name = match (spin, letter) {
        (None, _) => return plain(),
        (Some(Spin::Mini), Some('T')) if rows < 3 => return tr!("mini-spin", rows = rows),
        (Some(Spin::Full), Some('T')) => return tr!("spin", rows = rows),
        (_, Some(letter)) => tr!("piece-spin", letter = letter.to_string()),
        (_, None) => tr!("any-spin").into(),
    };
    if rows == 0 { name } else { format!("{name} · {}", plain()) }
}

pub fn per_minute(count: u64, ms: u64) -> String {
    decimal(if ms == 0 { 0.0 } else { count as f64 * 60_000.0 / ms as f64 }, 1)
}

pub fn ago(seconds: u64) -> String {
    match seconds / 60 {
        0 => tr!("just-now").into(),
        minutes @ ..60 => tr!("minutes-ago", count = minutes),
        minutes @ ..1440 => tr!("hours-ago", count = minutes / 60),
        minutes @ ..131_490 => tr!("days-ago", count = minutes / 1440),
        minutes => tr!("months-ago", count = minutes / 43_830),
    }
}

/// `1st`, `2nd`, `11th`.
pub fn ordinal(place: usize) -> String {
    tr!("place", place = place)
}

pub fn milliseconds(ms: impl Into<u64>) -> String {
    tr!("milliseconds", ms = ms.into())
}

pub fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
