use egui::{Align2, FontId, Rect, Ui, vec2};

use super::{Scene, Table};
use crate::{
    app::{
        format, journey, names,
        stored::Outcome,
        style::{self, CARD_MARGINS, TITLE_HEIGHT},
    },
    game::Statistics,
    piece::Shape,
    rules::{Goal, Ranking},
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

fn lines(scene: Scene, table: &Table) -> Vec<Line> {
    let (game, mut blank) = (table.game, Statistics::default());
    blank.level = game.statistics().level;
    let (statistics, mode) =
        (if table.has_begun { game.statistics() } else { &blank }, game.mode());
    let round = Some(&scene.local.round).filter(|_| table.is_local);
    if let Some(drill) = round.and_then(|round| round.attempt.as_ref()?.drill.as_ref()) {
        return vec![
            Line::Headline(tr!("streak"), drill.streak.to_string()),
            Line::Headline(tr!("best"), scene.stored.training.streak.to_string()),
            Line::Figure(tr!("pieces"), format::number(drill.placed)),
        ];
    }
    let is_modern = mode.has_finesse();
    let pace =
        Line::Figure(tr!("pieces-s"), format::per_second(statistics.locked, statistics.elapsed_ms));
    let ping = table.line.clone().map(|line| Line::Figure(tr!("ping"), line));
    let chain =
        mode.counts_chains().then(|| Line::Figure(tr!("back-to-back"), game.chain().to_string()));
    if game.setup().is_versus() {
        let wins = table.wins.map(|(wins, needed)| {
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
    let files = scene.local.config.opened_files().filter(|_| table.is_local);
    lines.extend(files.map(|files| Line::Figure(tr!("from-a-file"), files.to_lowercase())));
    lines.extend(
        ((mode.has_rising_level() || statistics.level > 1) && game.grade().is_none())
            .then_some(Line::Figure(level.0, level.1)),
    );
    lines.extend(chain);
    lines.extend(others.into_iter().map(|(name, figure)| Line::Figure(name, figure)));
    let best =
        scene.stored.records.best(&Outcome::table_name(game.mode()), game.setup().difficulty());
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
        let keys = keys.filter(|_| table.keys.is_some() && !game.setup().is_match());
        lines.extend(keys.map(|keys| Line::Figure(tr!("keys-a-piece"), format::decimal(keys, 2))));
        lines.extend(
            table.faults.map(|faults| Line::Figure(tr!("finesse-faults"), faults.to_string())),
        );
    }
    lines.extend(ping);
    lines
}

/// All that a small board has: its player, and any wins or progress in a race.
pub(super) fn caption(ui: &Ui, scene: Scene, table: &Table, rect: Rect) {
    let wins = table.wins.filter(|&(wins, _)| wins > 0).map(|(wins, _)| format!(" ({wins})"));
    let line =
        table.line.as_ref().filter(|line| rect.width() > 120.0 || !line.contains(char::is_numeric));
    let line = line.map(|line| format!(", {line}"));
    let progress = match table.game.setup().goal() {
        Some(Goal::Lines(goal)) => Some(format!("{}/{goal}", table.game.statistics().lines)),
        Some(Goal::Seconds(_)) => Some(format::number(table.game.statistics().score)),
        Some(Goal::Level(goal)) => Some(format!("{}/{goal}", table.game.statistics().level)),
        _ => None,
    };
    let progress = progress.map(|progress| format!(": {progress}"));
    let progress = progress.filter(|_| table.game.setup().is_match());
    let text =
        [Some(table.name.clone()), wins, progress, line].into_iter().flatten().collect::<String>();
    let colour = if table.is_highlighted { scene.colours.accent } else { scene.colours.quiet_text };
    let font = FontId::proportional(13.0);
    style::fitted_text(ui.painter(), rect, Align2::CENTER_CENTER, &text, font, colour);
    style::describe(ui, rect, ("caption", table.side), || text.clone());
}

/// Fills the top of `room`. Where that is too short, the lines close up, and then the last are left out.
pub(super) fn sidebar(ui: &Ui, scene: Scene, table: &Table, room: Rect) {
    const TIGHTEST: f32 = 0.68;
    let (mut lines, colours, painter) = (lines(scene, table), scene.colours, ui.painter());
    let (available, needed) = (room.height() - CARD_MARGINS - TITLE_HEIGHT, |lines: &[Line]| {
        lines.iter().map(Line::height).sum::<f32>()
    });
    while needed(&lines) * TIGHTEST > available && lines.pop().is_some() {}
    let squeeze = (available / needed(&lines)).min(1.0);
    let card = room.with_max_y(room.bottom() - (available - needed(&lines)).max(0.0));
    let mut rest = style::card(painter, colours, card, &table.name);
    for (index, line) in lines.iter().enumerate() {
        let row;
        (row, rest) = rest.split_top_bottom_at_y(rest.top() + line.height() * squeeze);
        let (name, figure) = match line {
            Line::Rule => {
                painter.hline(row.x_range(), row.center().y, (1.0, colours.line));
                continue;
            }
            Line::Headline(name, figure) => {
                headline(ui, scene, row.shrink2(vec2(0.0, 2.0)), name, figure);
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
        style::describe(ui, row, ("statistic", table.side, index), || format!("{name}: {figure}"));
    }
}

/// The first two figures, side by side.
pub(super) fn strip(ui: &Ui, scene: Scene, table: &Table, card: Rect) {
    let inside = style::card(ui.painter(), scene.colours, card, "");
    // A strip has no title, and among many boards nothing else says whose it is.
    let player = (table.game.setup().players() > 1).then_some(table.name.as_str());
    let shown = if inside.width() > 95.0 && player.is_none() { 2 } else { 1 };
    let cells = inside.split_left_right_at_fraction(if shown == 2 { 0.58 } else { 1.0 });
    for (index, (line, cell)) in
        lines(scene, table).iter().zip([cells.0, cells.1]).take(shown).enumerate()
    {
        if let Line::Headline(name, figure) | Line::Figure(name, figure) = line {
            headline(
                ui,
                scene,
                Align2::LEFT_CENTER.align_size_within_rect(vec2(cell.width() - 6.0, 42.0), cell),
                player.unwrap_or(name),
                figure,
            );
            style::describe(ui, cell, ("statistic", table.side, index), || {
                format!("{name}: {figure}")
            });
        }
    }
}

fn headline(ui: &Ui, scene: Scene, rect: Rect, name: &str, figure: &str) {
    let size = (rect.height() - 20.0).round().clamp(14.0, 42.0);
    style::fitted_text(
        ui.painter(),
        rect,
        Align2::LEFT_TOP,
        name,
        FontId::proportional(if size < 22.0 { 12.0 } else { 14.5 }),
        scene.colours.quiet_text,
    );
    style::fitted_text(
        ui.painter(),
        rect,
        Align2::LEFT_BOTTOM,
        figure,
        FontId::monospace(size),
        scene.colours.text,
    );
}
