//! What things from the engine and the data files are called in the player's language.

use super::{
    BuiltInBot,
    format::{self, capitalised},
    goals::{self, Reward, ShortGoal},
    journey::Stage,
    lesson, lookup,
};
use crate::{
    Command, Ending, Exchange, Mode, Ranking, Targeting,
    control::Press,
    formats::{Action, Backdrop, GameRecord, MatchRecord, Skin},
    protocol::Obstacle,
    study::{Puzzle, Task, Theme},
};

pub fn id(kind: &str, name: &str) -> String {
    format!("{kind}-{}", name.to_lowercase().replace(' ', "-"))
}

/// Translates a built-in name of this kind. A name of the player's own is only capitalised.
pub fn word(kind: &str, name: &str) -> String {
    lookup(&id(kind, name)).unwrap_or_else(|| capitalised(name))
}

pub fn difficulty(name: &str) -> String {
    match name.strip_prefix("level ").and_then(|number| number.parse::<u32>().ok()) {
        Some(level) => tr!("level-reached", level = level),
        None => word("difficulty", name),
    }
}

/// If this mode has a built-in mode's name and texts, returns that name and whether it is the
/// unbuffered variant.
fn built_in(mode: &Mode) -> Option<(&str, bool)> {
    let is_alike = |other: &Mode| {
        (other.name(), other.title(), other.summary())
            == (mode.name(), mode.title(), mode.summary())
    };
    let name = Mode::all_built_in().iter().any(is_alike).then(|| mode.name())?;
    Some(name.strip_suffix("-unbuffered").map_or((name, false), |name| (name, true)))
}

pub fn mode(mode: &Mode) -> String {
    match built_in(mode) {
        Some((name, false)) => word("mode", name),
        Some((name, true)) => tr!("unbuffered", mode = word("mode", name)),
        None if lesson::is_its_mode(mode) => tr!("lesson").into(),
        None if Puzzle::has_mode(mode) => tr!("puzzle").into(),
        None => Stage::of(mode).map_or_else(|| mode.title().into(), stage),
    }
}

pub fn summary(mode: &Mode) -> String {
    match built_in(mode) {
        Some((name, false)) => word("summary", name),
        Some((name, true)) => tr!("unbuffered-summary", mode = word("mode", name)),
        None => Stage::of(mode).map_or_else(|| mode.summary().into(), goal),
    }
}

pub fn stage(stage: &Stage) -> String {
    tr!("stage", number = stage.index + 1)
}

pub fn goal(stage: &Stage) -> String {
    let task =
        stage.lines.map_or_else(|| tr!("goal-dig").into(), |rows| tr!("goal-rows", rows = rows));
    format!("{task} {}", tr!("goal-pieces", size = stage.sizes().1))
}

pub fn short_goal(goal: ShortGoal) -> String {
    use goals::Task::*;
    let count = goal.target;
    match goal.task {
        Place => tr!("short-goal-place", count = count),
        Drop => tr!("short-goal-drop", count = count),
        Squares => tr!("short-goal-squares", count = count),
        FillRow => tr!("short-goal-fill", count = count),
        Rows => tr!("short-goal-rows", count = count),
        Points => tr!("short-goal-points", count = count),
        ClearWith(size) => tr!("short-goal-clear-with", size = size),
        RowsAtOnce(rows) => tr!("short-goal-at-once", count = rows),
        PlaceSize(size) => tr!("short-goal-size", count = count, size = size),
        NoHoles => tr!("short-goal-no-holes", count = count),
        NewPieces => tr!("short-goal-new", count = count),
    }
}

pub fn reward(reward: Reward) -> String {
    match reward {
        Reward::Backdrop(opened) => tr!("reward-backdrop", name = backdrop(opened)),
        Reward::Skin(opened) => tr!("reward-skin", name = skin(opened)),
    }
}

pub fn backdrop(backdrop: Backdrop) -> &'static str {
    match backdrop {
        Backdrop::Changing => tr!("backdrop-changing"),
        Backdrop::Plain => tr!("backdrop-plain"),
        Backdrop::Drift => tr!("backdrop-drift"),
        Backdrop::Skyline => tr!("backdrop-skyline"),
        Backdrop::Waves => tr!("backdrop-waves"),
        Backdrop::Stars => tr!("backdrop-stars"),
        Backdrop::Aurora => tr!("backdrop-aurora"),
        Backdrop::Horizon => tr!("backdrop-horizon"),
        Backdrop::Embers => tr!("backdrop-embers"),
        Backdrop::Equaliser => tr!("backdrop-equaliser"),
    }
}

pub fn skin(skin: Skin) -> &'static str {
    match skin {
        Skin::Own => tr!("skin-own"),
        Skin::Joined => tr!("skin-joined"),
        Skin::Flat => tr!("skin-flat"),
        Skin::Neon => tr!("skin-neon"),
        Skin::Tiles => tr!("skin-tiles"),
        Skin::Gems => tr!("skin-gems"),
        Skin::Studs => tr!("skin-studs"),
        Skin::Candy => tr!("skin-candy"),
        Skin::Stripes => tr!("skin-stripes"),
    }
}

/// Its strength, and its pace if that is not the usual one.
pub fn bot(bot: BuiltInBot) -> String {
    let (name, pace) = (word("bot", &bot.strength.name), format::decimal(bot.pieces_a_second(), 1));
    if bot.has_usual_pace() { name } else { tr!("bot-at-pace", bot = name, pace = pace) }
}

/// A bot's attack, or that it is still being measured.
pub fn attack(rows_a_minute: Option<f64>) -> String {
    let about = |rows| tr!("attack-about", rows = format::decimal(rows, usize::from(rows < 10.0)));
    rows_a_minute.map_or_else(|| tr!("attack-measuring").into(), about)
}

/// Whom a recorded game was against. Beyond three, they are only counted.
pub fn opponents(versus: &MatchRecord) -> String {
    let name = |recorded: &String| match (recorded.as_str(), recorded.parse()) {
        _ if versus.is_online => recorded.clone(),
        (_, Ok(built_in)) => bot(built_in),
        ("human", _) => tr!("person").into(),
        _ => tr!("outside-bot").into(),
    };
    let named = Vec::from_iter(versus.opponents.iter().take(3).map(name)).join(", ");
    match versus.opponents.len().saturating_sub(3) {
        0 => named,
        more => format!("{named} +{more}"),
    }
}

pub fn action(action: Action) -> &'static str {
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

/// The name of a tap, or of a key that is held down.
pub fn press(press: Press) -> String {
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

pub fn task(task: Task) -> String {
    match task {
        Task::PerfectClear => tr!("task-perfect-clear").into(),
        Task::Spin(rows) => tr!("task-spin", rows = rows),
        Task::Dig => tr!("goal-dig").into(),
        Task::Lines(rows) => tr!("task-lines", rows = rows),
        Task::Combo(count) => tr!("task-combo", count = count),
    }
}

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Spins => tr!("spins"),
        Theme::PerfectClears => tr!("perfect-clears"),
        Theme::Digging => tr!("digging"),
        Theme::BigPieces => tr!("group-big-pieces"),
    }
}

/// Its theme, its number there, and its grade.
pub fn puzzle(index: usize) -> String {
    let (all, puzzle) = (Puzzle::all(), &Puzzle::all()[index]);
    let number = all[..=index].iter().filter(|other| other.theme == puzzle.theme).count();
    format!("{} {number} · {}", theme(puzzle.theme), grade(puzzle.grade))
}

pub fn grade(grade: usize) -> String {
    word("difficulty", ["easy", "normal", "hard", "expert"][grade - 1])
}

pub fn ranking(ranking: Ranking) -> &'static str {
    match ranking {
        Ranking::Score => tr!("score"),
        Ranking::Time | Ranking::Survival => tr!("time"),
        Ranking::Combo => tr!("longest-combo"),
        Ranking::Lines => tr!("lines"),
        Ranking::Pieces => tr!("pieces-dropped"),
    }
}

/// Whom attacks go to.
pub fn targeting(targeting: Targeting) -> &'static str {
    match targeting {
        Targeting::Even => tr!("targeting-even"),
        Targeting::Random => tr!("targeting-random"),
        Targeting::Payback => tr!("targeting-payback"),
        Targeting::Knockout => tr!("targeting-knockout"),
        _ => tr!("targeting-all"),
    }
}

pub fn exchange(exchange: Exchange) -> &'static str {
    match exchange {
        Exchange::Rows => tr!("exchange-rows"),
        Exchange::Attacks => tr!("exchange-attacks"),
    }
}

pub fn obstacle(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::TooFew(count) => tr!("waiting-for-players", count = count),
        Obstacle::OneTeam => tr!("waiting-for-team").into(),
        Obstacle::Awaited(name) => tr!("waiting-for-one", name = name),
        Obstacle::SeveralAwaited(count) => tr!("waiting-for-several", count = count),
        Obstacle::HostStarts => tr!("waiting-for-host").into(),
    }
}

pub fn team(team: usize) -> String {
    tr!("team-number", number = team + 1)
}

pub fn player(seat: usize) -> String {
    tr!("player-number", number = seat + 1)
}

pub fn in_team(name: &str, team: usize) -> String {
    tr!("in-team", name = name, number = team + 1)
}

/// The sentence that says who has won a game or the whole match. No name means the player.
pub fn won(name: Option<String>, is_match: bool) -> String {
    match (name, is_match) {
        (None, true) => tr!("you-won-the-match").into(),
        (None, false) => tr!("you-won-the-game").into(),
        (Some(name), true) => tr!("won-match", name = name),
        (Some(name), false) => tr!("won-game", name = name),
    }
}

/// Says how a recorded game ended, and whether it had help.
pub fn record(game: &GameRecord) -> String {
    match &game.grade {
        Some(grade) => {
            format!("{}, {}", tr!("grade-reached", grade = grade), ending(game))
        }
        None => ending(game),
    }
}

fn ending(game: &GameRecord) -> String {
    let ending = match (game.ending(), game.is_versus()) {
        (None, false) => tr!("abandoned"),
        (None, true) => tr!("versus-abandoned"),
        (Some(Ending::Goal), false) => tr!("finished"),
        (Some(Ending::Goal), true) => tr!("versus-won"),
        (Some(Ending::OutOfPieces), false) => tr!("out-of-pieces"),
        (Some(Ending::OutOfPieces), true) => tr!("versus-drawn"),
        (Some(_), false) => tr!("topped-out"),
        (Some(_), true) => tr!("versus-topped-out"),
    };
    // The first release did not say why a game set no record.
    let is_unexplained = !game.counts && game.ending.is_some() && game.has_figure();
    if game.is_assisted() {
        tr!("ending-assisted", ending = ending)
    } else if is_unexplained {
        tr!("ending-no-record", ending = ending)
    } else {
        ending.into()
    }
}
