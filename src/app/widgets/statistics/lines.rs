//! Which figures suit a game. The rest wait for its result.

use crate::{
    Goal, Ranking, Shape, Statistics,
    app::model::{BoardView, Exercise, PracticeStatus, ViewContext, format, journey, names},
    formats::GameRecord,
};

/// A large figure, with its name.
pub type Headline = (&'static str, String);

/// A small line in the card under the headlines.
pub enum Line {
    Figure(String, String),
    /// A size of piece, its count, and its share of all.
    Size(usize, u64, f32),
    /// The score, the best game's at the same time, and that game's at its end.
    Pace([u64; 3]),
}

fn figure((name, figure): Headline) -> Line {
    Line::Figure(name.into(), figure)
}

pub fn of(view: ViewContext, player: &BoardView) -> (Vec<Headline>, Vec<Line>) {
    let (game, mut blank) = (player.game, Statistics::default());
    blank.level = game.statistics().level;
    let statistics = if player.has_begun { game.statistics() } else { &blank };
    let local = Some(view.local).filter(|_| player.is_local);
    if let Some(drill) = local.and_then(|local| local.round.attempt.as_ref()?.drill.as_ref()) {
        let best = (tr!("best"), view.profile.training.streak.to_string());
        let pieces = figure((tr!("pieces"), format::number(drill.placed)));
        return (vec![(tr!("streak"), drill.streak.to_string()), best], vec![pieces]);
    }
    if let Some(step) = local.and_then(|local| local.config.lesson()) {
        let steps = crate::app::model::lesson::Step::all().len();
        return (vec![(tr!("step"), format!("{}/{steps}", step + 1))], Vec::new());
    }
    let exercise = local.and_then(|local| local.config.exercise());
    let (headlines, mut lines) = match game.setup().is_versus() {
        _ if matches!(
            exercise,
            Some(Exercise::Retry(..) | Exercise::Generated(..) | Exercise::Training(_))
        ) =>
        {
            let score =
                |at: PracticeStatus| (tr!("drills-solved"), format!("{}/{}", at.solved, at.tried));
            let lines = (tr!("lines"), format::number(statistics.lines));
            (vec![view.coach.practice.map_or(lines, score)], Vec::new())
        }
        true => of_versus(player, statistics),
        false => (solo_headlines(player, statistics), solo_lines(view, player, statistics)),
    };
    if game.mode().counts_chains() {
        lines.insert(0, figure((tr!("back-to-back"), game.chain().to_string())));
    }
    if view.profile.settings.more_figures {
        let is_new = |(name, _): &Headline| {
            headlines.iter().all(|(shown, _)| shown != name)
                && !lines.iter().any(|line| matches!(line, Line::Figure(shown, _) if shown == name))
        };
        let more = Vec::from_iter(more_figures(view, player, statistics).filter(is_new));
        lines.extend(more.into_iter().map(figure));
    }
    lines.extend(player.connection.clone().map(|line| figure((tr!("ping"), line))));
    (headlines, lines)
}

fn pace(statistics: &Statistics) -> Headline {
    (tr!("pieces-s"), format::per_second(statistics.locked, statistics.elapsed_ms))
}

/// What a player who trains may want to watch.
fn more_figures(
    view: ViewContext,
    player: &BoardView,
    statistics: &Statistics,
) -> impl Iterator<Item = Headline> {
    let has_finesse = player.game.mode().has_finesse();
    let is_own =
        has_finesse && player.is_local && player.keys.is_some() && !player.game.setup().is_match();
    let keys = view.local.round.key_count().filter(|_| is_own);
    let keys = keys.map(|count| format::decimal(count.presses_a_piece().unwrap_or(0.0), 2));
    let faults = player.faults.filter(|_| has_finesse);
    [
        Some((tr!("pieces"), format::number(statistics.pieces))),
        Some(pace(statistics)),
        keys.map(|keys| (tr!("keys-a-piece"), keys)),
        faults.map(|faults| (tr!("finesse-faults"), faults.to_string())),
        Some((tr!("lines"), format::number(statistics.lines))),
        Some((tr!("score"), format::number(statistics.score))),
        Some((tr!("time"), format::clock(statistics.elapsed_ms))),
    ]
    .into_iter()
    .flatten()
}

fn of_versus(player: &BoardView, statistics: &Statistics) -> (Vec<Headline>, Vec<Line>) {
    let wins = player.wins.filter(|&(_, needed)| needed > 1);
    let wins =
        wins.map(|(wins, needed)| (tr!("wins"), tr!("count-of", count = wins, all = needed)));
    let attack = format::per_minute(statistics.rows_sent, statistics.elapsed_ms);
    let sent = (tr!("sent"), format::number(statistics.rows_sent));
    (vec![sent, (tr!("attack-min"), attack), pace(statistics)], Vec::from_iter(wins.map(figure)))
}

fn solo_headlines(player: &BoardView, statistics: &Statistics) -> Vec<Headline> {
    let (game, mode, ms) = (player.game, player.game.mode(), statistics.elapsed_ms);
    let time = match mode.goal() {
        Some(Goal::Seconds(seconds)) => {
            (tr!("time-left"), format::stopwatch(u64::from(seconds) * 1000 - ms))
        }
        _ if mode.ranked_by().is_a_time() => (tr!("time"), format::stopwatch(ms)),
        _ => (tr!("time"), format::clock(ms)),
    };
    let score = (tr!("score"), format::number(statistics.score));
    let cleared = match mode.goal() {
        Some(Goal::Lines(goal)) => (tr!("lines"), format!("{}/{goal}", statistics.lines)),
        Some(Goal::Garbage) => (tr!("rows-left"), game.garbage_left().to_string()),
        _ => (tr!("lines"), format::number(statistics.lines)),
    };
    let level = match mode.levels_per_section() {
        Some(each) => {
            let last = if let Some(Goal::Level(last)) = mode.goal() { last } else { u32::MAX };
            let stop = (statistics.level / each + 1).saturating_mul(each).min(last);
            (tr!("level"), format!("{}/{stop}", statistics.level))
        }
        None => (tr!("level"), statistics.level.to_string()),
    };
    if let Some(grade) = game.grade() {
        return vec![(tr!("grade"), grade.into()), level, time];
    }
    match mode.ranked_by() {
        Ranking::Combo => vec![(tr!("longest-combo"), statistics.longest_combo.to_string()), time],
        _ if matches!(mode.goal(), Some(Goal::Seconds(_))) => vec![score, time, pace(statistics)],
        Ranking::Time | Ranking::Survival => vec![time, cleared, pace(statistics)],
        Ranking::Pieces => {
            vec![
                (names::ranking(Ranking::Pieces), format::number(statistics.locked)),
                cleared,
                time,
            ]
        }
        _ if mode.has_rising_level() || statistics.level > 1 => vec![score, cleared, level],
        Ranking::Score | Ranking::Lines => vec![score, cleared, time],
    }
}

fn solo_lines(view: ViewContext, player: &BoardView, statistics: &Statistics) -> Vec<Line> {
    let (mode, mut lines) = (player.game.mode(), Vec::new());
    if player.is_local {
        lines.extend(targets(view, player, statistics));
    }

    let has_size = |&size: &usize| mode.has_pieces_of(size) || statistics.pieces_of_size(size) > 0;
    let sizes = Vec::from_iter((1..=Shape::MAX_SQUARES).filter(has_size));
    // A modern mode needs the room for its hold and its callouts.
    if sizes.len() > 1 && (!mode.has_finesse() || view.profile.settings.more_figures) {
        lines.push(figure((tr!("pieces"), format::number(statistics.pieces))));
        lines.extend(sizes.into_iter().map(|size| {
            let count = statistics.pieces_of_size(size);
            Line::Size(size, count, count as f32 / statistics.pieces.max(1) as f32)
        }));
        lines.push(figure((tr!("total-squares"), format::number(statistics.squares))));
    }
    lines
}

/// What the game on this machine is measured against.
fn targets(view: ViewContext, player: &BoardView, statistics: &Statistics) -> Vec<Line> {
    let (game, round, mut lines) = (player.game, &view.local.round, Vec::new());
    let files = view.local.config.opened_files();
    lines.extend(files.map(|files| figure((tr!("from-a-file"), files.to_lowercase()))));
    let stage = journey::Stage::of(game.mode());
    if let Some((stars, ms)) = stage.and_then(|stage| stage.next_star(statistics.elapsed_ms)) {
        let name = if stars == 3 { tr!("three-stars-by") } else { tr!("two-stars-by") };
        lines.push(figure((name, format::clock(ms))));
    }
    let table = GameRecord::table_name(game.mode());
    let best = view.profile.records.best(&table, game.setup().difficulty());
    let best = best.filter(|_| !game.setup().is_match());
    lines.extend(
        best.map(|best| figure((tr!("best"), format::figure(best.ranked_by, best.figure())))),
    );
    if let Some(curve) = &round.best_curve
        && let Some(last) = curve.final_score()
    {
        lines.push(Line::Pace([statistics.score, curve.score_at(statistics.elapsed_ms), last]));
    }
    let splits = round.splits.passed().map(|split| format::split(&split));
    lines.extend(splits.map(|(name, figure)| Line::Figure(name, figure)));

    lines
}
