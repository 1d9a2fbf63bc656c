//! The statistics sidebar, and the strip or caption that replaces it where there is little room.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::style::{self, CARD_MARGINS, TITLE_HEIGHT};
use crate::{
    Goal, Ranking, Shape, Statistics,
    app::model::{BoardView, ViewContext, format, journey, names},
    formats::GameRecord,
};

enum Line {
    /// Large, with its name above it.
    Headline(&'static str, String),
    Figure(&'static str, String),
    Split((String, String)),
    /// A size of piece, its count, and its share of all.
    Size(usize, u64, f32),
    Rule,
}

impl Line {
    fn height(&self) -> f32 {
        match self {
            Self::Headline(..) => 66.0,
            Self::Figure(..) | Self::Split(_) => 24.0,
            Self::Size(..) => 29.0,
            Self::Rule => 13.0,
        }
    }
}

fn lines(view: ViewContext, player: &BoardView) -> Vec<Line> {
    let (game, mut blank) = (player.game, Statistics::default());
    blank.level = game.statistics().level;
    let (statistics, mode) =
        (if player.has_begun { game.statistics() } else { &blank }, game.mode());
    let round = Some(&view.local.round).filter(|_| player.is_local);
    if let Some(drill) = round.and_then(|round| round.attempt.as_ref()?.drill.as_ref()) {
        return vec![
            Line::Headline(tr!("streak"), drill.streak.to_string()),
            Line::Headline(tr!("best"), view.profile.training.streak.to_string()),
            Line::Figure(tr!("pieces"), format::number(drill.placed)),
        ];
    }
    let is_modern = mode.has_finesse();
    let pace =
        Line::Figure(tr!("pieces-s"), format::per_second(statistics.locked, statistics.elapsed_ms));
    let ping = player.connection.clone().map(|line| Line::Figure(tr!("ping"), line));
    let chain =
        mode.counts_chains().then(|| Line::Figure(tr!("back-to-back"), game.chain().to_string()));
    if game.setup().is_versus() {
        let wins = player.wins.map(|(wins, needed)| {
            Line::Headline(tr!("wins"), tr!("count-of", count = wins, all = needed))
        });
        let sent = [
            Line::Figure(tr!("sent"), format::number(statistics.rows_sent)),
            Line::Figure(
                tr!("attack-min"),
                format::per_minute(statistics.rows_sent, statistics.elapsed_ms),
            ),
        ];
        let figures = [
            (tr!("lines"), statistics.lines),
            (tr!("pieces"), statistics.pieces),
            (tr!("score"), statistics.score),
        ];
        return wins
            .into_iter()
            .chain(sent)
            .chain(chain)
            .chain(figures.map(|(name, figure)| Line::Figure(name, format::number(figure))))
            .chain([pace])
            .chain(ping)
            .collect();
    }
    let time = match mode.goal() {
        Some(Goal::Seconds(seconds)) => {
            (tr!("time-left"), format::stopwatch(u64::from(seconds) * 1000 - statistics.elapsed_ms))
        }
        _ if is_modern || mode.ranked_by().is_a_time() => {
            (tr!("time"), format::stopwatch(statistics.elapsed_ms))
        }
        _ => (tr!("time"), format::clock(statistics.elapsed_ms)),
    };
    let score = (tr!("score"), format::number(statistics.score));
    let cleared = match mode.goal() {
        Some(Goal::Lines(goal)) => (tr!("lines"), format!("{}/{goal}", statistics.lines)),
        Some(Goal::Garbage) => (tr!("rows-left"), game.garbage_left().to_string()),
        _ => (tr!("lines"), format::number(statistics.lines)),
    };
    let level = (
        tr!("level"),
        match mode.levels_per_section() {
            Some(each) => {
                let last = if let Some(Goal::Level(last)) = mode.goal() { last } else { u32::MAX };
                format!(
                    "{}/{}",
                    statistics.level,
                    (statistics.level / each + 1).saturating_mul(each).min(last)
                )
            }
            None => statistics.level.to_string(),
        },
    );
    let (headlines, others) = match mode.ranked_by() {
        _ if game.grade().is_some() => (
            [(tr!("grade"), game.grade().unwrap_or_default().into()), level.clone()],
            vec![score, time, cleared],
        ),
        Ranking::Combo => (
            [(tr!("longest-combo"), statistics.longest_combo.to_string()), time],
            vec![cleared, score],
        ),
        _ if matches!(mode.goal(), Some(Goal::Seconds(_))) => ([score, time], vec![cleared]),
        Ranking::Time | Ranking::Survival => ([time, cleared], vec![score]),
        Ranking::Pieces => (
            [(names::ranking(Ranking::Pieces), format::number(statistics.locked)), cleared],
            vec![score, time],
        ),
        Ranking::Score | Ranking::Lines => ([score, cleared], vec![time]),
    };
    let mut lines: Vec<Line> = headlines.map(|(name, figure)| Line::Headline(name, figure)).into();
    let files = view.local.config.opened_files().filter(|_| player.is_local);
    lines.extend(files.map(|files| Line::Figure(tr!("from-a-file"), files.to_lowercase())));
    lines.extend(
        ((mode.has_rising_level() || statistics.level > 1) && game.grade().is_none())
            .then_some(Line::Figure(level.0, level.1)),
    );
    lines.extend(chain);
    lines.extend(others.into_iter().map(|(name, figure)| Line::Figure(name, figure)));
    let best =
        view.profile.records.best(&GameRecord::table_name(game.mode()), game.setup().difficulty());
    if let Some(stage) = journey::Stage::of(game.mode()) {
        let by = |(stars, ms)| {
            Line::Figure(
                if stars == 3 { tr!("three-stars-by") } else { tr!("two-stars-by") },
                format::clock(ms),
            )
        };
        lines.extend(stage.next_star(statistics.elapsed_ms).map(by));
    }
    lines.extend(
        best.filter(|_| !game.setup().is_match())
            .map(|best| Line::Figure(tr!("best"), format::figure(best.ranked_by, best.figure()))),
    );
    let splits = round.into_iter().flat_map(|round| round.splits.passed());
    lines.extend(splits.map(|split| Line::Split(format::split(&split))));
    lines.extend([Line::Rule, Line::Figure(tr!("pieces"), format::number(statistics.pieces))]);
    let sizes: Vec<usize> = (1..=Shape::MAX_SQUARES)
        .filter(|&size| game.mode().has_pieces_of(size) || statistics.pieces_of_size(size) > 0)
        .collect();
    let share = |size| {
        Line::Size(
            size,
            statistics.pieces_of_size(size),
            statistics.pieces_of_size(size) as f32 / statistics.pieces.max(1) as f32,
        )
    };
    lines.extend(sizes.iter().copied().filter(|_| sizes.len() > 1).map(share));
    lines.push(Line::Figure(tr!("total-squares"), format::number(statistics.squares)));
    if is_modern {
        lines.push(pace);
        let keys = round.map(|round| {
            round.key_count().and_then(|count| count.presses_a_piece()).unwrap_or(0.0)
        });
        let keys = keys.filter(|_| player.keys.is_some() && !game.setup().is_match());
        lines.extend(keys.map(|keys| Line::Figure(tr!("keys-a-piece"), format::decimal(keys, 2))));
        lines.extend(
            player.faults.map(|faults| Line::Figure(tr!("finesse-faults"), faults.to_string())),
        );
    }
    lines.extend(ping);
    lines
}

/// Draws a small board's caption: its player, and any wins or progress in a race.
pub fn caption(ui: &Ui, view: ViewContext, player: &BoardView, rect: Rect) {
    let wins = player.wins.filter(|&(wins, _)| wins > 0).map(|(wins, _)| format!(" ({wins})"));
    let line = player
        .connection
        .as_ref()
        .filter(|line| rect.width() > 120.0 || !line.contains(char::is_numeric));
    let line = line.map(|line| format!(", {line}"));
    let progress = match player.game.setup().goal() {
        Some(Goal::Lines(goal)) => Some(format!("{}/{goal}", player.game.statistics().lines)),
        Some(Goal::Seconds(_)) => Some(format::number(player.game.statistics().score)),
        Some(Goal::Level(goal)) => Some(format!("{}/{goal}", player.game.statistics().level)),
        _ => None,
    };
    let progress = progress.map(|progress| format!(": {progress}"));
    let progress = progress.filter(|_| player.game.setup().is_match());
    let text =
        [Some(player.name.clone()), wins, progress, line].into_iter().flatten().collect::<String>();
    let colour = if player.is_highlighted { view.colours.accent } else { view.colours.quiet_text };
    let font = FontId::proportional(13.0);
    style::fitted_text(ui.painter(), rect, Align2::CENTER_CENTER, &text, font, colour);
    style::describe(ui, rect, ("caption", player.seat), || text.clone());
}

/// Fills the top of `room`. Where that is too short, the lines close up, and then the last are left
/// out.
pub fn sidebar(ui: &Ui, view: ViewContext, player: &BoardView, room: Rect) {
    const TIGHTEST: f32 = 0.68;
    let (mut lines, colours, painter) = (lines(view, player), view.colours, ui.painter());
    let (available, needed) = (room.height() - CARD_MARGINS - TITLE_HEIGHT, |lines: &[Line]| {
        lines.iter().map(Line::height).sum::<f32>()
    });
    while needed(&lines) * TIGHTEST > available && lines.pop().is_some() {}
    let squeeze = (available / needed(&lines)).min(1.0);
    let card = room.with_max_y(room.bottom() - (available - needed(&lines)).max(0.0));
    let mut rest = style::card(painter, colours, card, &player.name);
    for (index, line) in lines.iter().enumerate() {
        let row;
        (row, rest) = rest.split_top_bottom_at_y(rest.top() + line.height() * squeeze);
        let (name, figure) = match line {
            Line::Rule => {
                painter.hline(row.x_range(), row.center().y, (1.0, colours.line));
                continue;
            }
            Line::Headline(name, figure) => {
                headline(ui, view, row.shrink2(vec2(0.0, 2.0)), name, figure);
                (name.to_string(), figure.clone())
            }
            Line::Figure(name, figure) => (name.to_string(), figure.clone()),
            Line::Split(split) => split.clone(),
            Line::Size(size, count, share) => {
                let bar = row.with_min_y(row.bottom() - 4.0).with_max_y(row.bottom() - 1.0);
                painter.rect_filled(bar, 2, colours.control);
                painter.rect_filled(
                    bar.with_max_x(bar.left() + bar.width() * share),
                    2,
                    colours.square(Some(*size)),
                );
                (tr!("squares-count", count = *size), format::number(*count))
            }
        };
        if !matches!(line, Line::Headline(..)) {
            style::figure_row(painter, colours, row, &name, &figure);
        }
        style::describe(ui, row, ("statistic", player.seat, index), || format!("{name}: {figure}"));
    }
}

/// The first two figures, side by side.
pub fn strip(ui: &Ui, view: ViewContext, player: &BoardView, card: Rect) {
    let inside = style::card(ui.painter(), view.colours, card, "");
    // A strip has no title, so in a match it shows the player's name.
    let owner = (player.game.setup().players() > 1).then_some(player.name.as_str());
    let shown = if inside.width() > 95.0 && owner.is_none() { 2 } else { 1 };
    let cells = inside.split_left_right_at_fraction(if shown == 2 { 0.58 } else { 1.0 });
    for (index, (line, cell)) in
        lines(view, player).iter().zip([cells.0, cells.1]).take(shown).enumerate()
    {
        if let Line::Headline(name, figure) | Line::Figure(name, figure) = line {
            headline(
                ui,
                view,
                Align2::LEFT_CENTER.align_size_within_rect(vec2(cell.width() - 6.0, 42.0), cell),
                owner.unwrap_or(name),
                figure,
            );
            style::describe(ui, cell, ("statistic", player.seat, index), || {
                format!("{name}: {figure}")
            });
        }
    }
}

fn headline(ui: &Ui, view: ViewContext, rect: Rect, name: &str, figure: &str) {
    let size = (rect.height() - 20.0).round().clamp(14.0, 42.0);
    style::fitted_text(
        ui.painter(),
        rect,
        Align2::LEFT_TOP,
        name,
        FontId::proportional(if size < 22.0 { 12.0 } else { 14.5 }),
        view.colours.quiet_text,
    );
    style::fitted_text(
        ui.painter(),
        rect,
        Align2::LEFT_BOTTOM,
        figure,
        FontId::monospace(size),
        view.colours.text,
    );
}
