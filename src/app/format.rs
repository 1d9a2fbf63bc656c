//! Figures and rules as people read them.

use crate::rules::{Exchange, Ranking, Targeting};

/// `12 345`, with a comma between the thousands.
pub(super) fn number(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", self::number(number / 1000), number % 1000),
    }
}

/// `1:05`, or `1:01:05` from an hour on.
pub(super) fn clock(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// `1:05.250`.
pub(super) fn stopwatch(ms: u64) -> String {
    format!("{}.{:03}", clock(ms), ms % 1000)
}

pub(super) fn per_second(count: u64, ms: u64) -> String {
    format!("{:.2}", if ms == 0 { 0.0 } else { count as f64 * 1000.0 / ms as f64 })
}

/// The figure that a mode is ranked by.
pub(super) fn figure(ranking: Ranking, figure: u64) -> String {
    if ranking == Ranking::Time { stopwatch(figure) } else { number(figure) }
}

pub(super) fn figure_name(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Score => "Score",
        Ranking::Time => "Time",
        Ranking::Lines => "Lines",
        Ranking::Pieces => "Pieces dropped",
    }
}

/// Whom attacks go to.
pub(super) fn targeting(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::Even => "Each opponent in turn",
        Targeting::Random => "A random opponent",
        Targeting::Payback => "The last attacker",
        Targeting::Knockout => "The highest stack",
        Targeting::All => "Every opponent",
    }
}

pub(super) fn exchange(exchange: Exchange) -> &'static str {
    match exchange {
        Exchange::Rows => {
            "Each row that you clear rises on the other side, less the piece that completed it."
        }
        Exchange::Attacks => {
            "Big clears, spins and combos send garbage, and cancel any that is waiting for you."
        }
    }
}

pub(super) fn ago(seconds: u64) -> String {
    let units = [
        (365 * 86_400, "year"),
        (30 * 86_400, "month"),
        (86_400, "day"),
        (3600, "hour"),
        (60, "minute"),
    ];
    let Some((length, unit)) = units.into_iter().find(|(length, _)| seconds >= *length) else {
        return "just now".into();
    };
    format!("{} {unit}{} ago", seconds / length, if seconds / length == 1 { "" } else { "s" })
}

/// `1st`, `2nd`, `11th`.
pub(super) fn ordinal(place: usize) -> String {
    let ending = ["th", "st", "nd", "rd"].get(place % 10).filter(|_| place / 10 % 10 != 1);
    format!("{place}{}", ending.unwrap_or(&"th"))
}

pub(super) fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
