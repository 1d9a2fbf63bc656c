//! What things from the engine and the data files are called in the player's language.

use super::{format::capitalised, journey::Stage, language::lookup, lesson};
use crate::{
    command::Command,
    control::Press,
    input::Action,
    protocol::Obstacle,
    rules::{Exchange, Mode, Ranking, Targeting},
    study::{Puzzle, Task, Theme},
};

pub(super) fn id(kind: &str, name: &str) -> String {
    format!("{kind}-{}", name.to_lowercase().replace(' ', "-"))
}

/// A name of this kind, or if it is the player's own, that name itself.
pub(super) fn word(kind: &str, name: &str) -> String {
    lookup(&id(kind, name)).unwrap_or_else(|| capitalised(name))
}

pub(super) fn difficulty(name: &str) -> String {
    match name.strip_prefix("level ").and_then(|number| number.parse::<u32>().ok()) {
        Some(level) => tr!("level-reached", level = level),
        None => word("difficulty", name),
    }
}

/// The name of the built-in mode that this one is worded as, and whether it is its unbuffered variant.
fn built_in(mode: &Mode) -> Option<(&str, bool)> {
    let is_alike = |other: &Mode| {
        (other.name(), other.title(), other.summary())
            == (mode.name(), mode.title(), mode.summary())
    };
    let name = Mode::all_built_in().iter().any(is_alike).then(|| mode.name())?;
    Some(name.strip_suffix("-unbuffered").map_or((name, false), |name| (name, true)))
}

pub(super) fn mode(mode: &Mode) -> String {
    match built_in(mode) {
        Some((name, false)) => word("mode", name),
        Some((name, true)) => tr!("unbuffered", mode = word("mode", name)),
        None if lesson::is_its_mode(mode) => tr!("lesson").into(),
        None if Puzzle::has_mode(mode) => tr!("puzzle").into(),
        None => Stage::of(mode).map_or_else(|| mode.title().into(), stage),
    }
}

pub(super) fn summary(mode: &Mode) -> String {
    match built_in(mode) {
        Some((name, false)) => word("summary", name),
        Some((name, true)) => tr!("unbuffered-summary", mode = word("mode", name)),
        None => Stage::of(mode).map_or_else(|| mode.summary().into(), goal),
    }
}

pub(super) fn stage(stage: &Stage) -> String {
    tr!("stage", number = stage.index + 1)
}

pub(super) fn goal(stage: &Stage) -> String {
    let task =
        stage.lines.map_or_else(|| tr!("goal-dig").into(), |rows| tr!("goal-rows", rows = rows));
    format!("{task} {}", tr!("goal-pieces", size = stage.sizes().1))
}

pub(super) fn action(action: Action) -> &'static str {
    match action {
        Action::Left => tr!("move-left"),
        Action::Right => tr!("move-right"),
        Action::Cw => tr!("turn-right"),
        Action::Ccw => tr!("turn-left"),
        Action::Flip => tr!("half-turn"),
        Action::Fall => tr!("move-down"),
        Action::Drop => tr!("drop"),
        Action::Hold => tr!("hold"),
        Action::Undo => tr!("undo"),
        Action::Redo => tr!("redo"),
        Action::Hint => tr!("hint"),
        Action::Pause => tr!("pause"),
        Action::NewGame => tr!("new-game"),
    }
}

/// A tap, or a key that is kept down.
pub(super) fn press(press: Press) -> String {
    let name = [
        Action::Left,
        Action::Right,
        Action::Cw,
        Action::Ccw,
        Action::Flip,
        Action::Fall,
        Action::Hold,
    ]
    .into_iter()
    .find(|action| action.command() == Some(press.command()))
    .map_or("", action);
    match press {
        Press::Held(Command::Left) => tr!("left-to-wall"),
        Press::Held(Command::Right) => tr!("right-to-wall"),
        _ => name,
    }
    .into()
}

pub(super) fn task(task: Task) -> String {
    match task {
        Task::PerfectClear => tr!("task-perfect-clear").into(),
        Task::Spin(rows) => tr!("task-spin", rows = rows),
        Task::Dig => tr!("goal-dig").into(),
        Task::Lines(rows) => tr!("task-lines", rows = rows),
    }
}

pub(super) fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Spins => tr!("spins"),
        Theme::PerfectClears => tr!("perfect-clears"),
        Theme::Digging => tr!("digging"),
        Theme::BigPieces => tr!("group-big-pieces"),
    }
}

/// Its theme, its number there, and its grade.
pub(super) fn puzzle(index: usize) -> String {
    let (all, puzzle) = (Puzzle::all(), &Puzzle::all()[index]);
    let number = all[..=index].iter().filter(|other| other.theme == puzzle.theme).count();
    format!("{} {number} · {}", theme(puzzle.theme), grade(puzzle.grade))
}

pub(super) fn grade(grade: usize) -> String {
    word("difficulty", ["easy", "normal", "hard", "expert"][grade - 1])
}

pub(super) fn ranking(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Score => tr!("score"),
        Ranking::Time | Ranking::Survival => tr!("time"),
        Ranking::Combo => tr!("longest-combo"),
        Ranking::Lines => tr!("lines"),
        Ranking::Pieces => tr!("pieces-dropped"),
    }
}

/// Whom attacks go to.
pub(super) fn targeting(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::Even => tr!("targeting-even"),
        Targeting::Random => tr!("targeting-random"),
        Targeting::Payback => tr!("targeting-payback"),
        Targeting::Knockout => tr!("targeting-knockout"),
        _ => tr!("targeting-all"),
    }
}

pub(super) fn exchange(exchange: Exchange) -> &'static str {
    match exchange {
        Exchange::Rows => tr!("exchange-rows"),
        Exchange::Attacks => tr!("exchange-attacks"),
    }
}

pub(super) fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::TooFew(count) => tr!("waiting-for-players", count = count),
        Obstacle::OneTeam => tr!("waiting-for-team").into(),
        Obstacle::Awaited(name) => tr!("waiting-for-one", name = name),
        Obstacle::SeveralAwaited(count) => tr!("waiting-for-several", count = count),
    }
}

pub(super) fn team(team: usize) -> String {
    tr!("team-number", number = team + 1)
}

pub(super) fn player(seat: usize) -> String {
    tr!("player-number", number = seat + 1)
}

pub(super) fn in_team(name: &str, team: usize) -> String {
    tr!("in-team", name = name, number = team + 1)
}

/// That somebody has won a game or the whole match. Without a name it is the player.
pub(super) fn won(name: Option<String>, is_match: bool) -> String {
    match (name, is_match) {
        (None, true) => tr!("you-won-the-match").into(),
        (None, false) => tr!("you-won-the-game").into(),
        (Some(name), true) => tr!("won-match", name = name),
        (Some(name), false) => tr!("won-game", name = name),
    }
}
