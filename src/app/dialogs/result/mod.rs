//! The message at the end of a game, beside the board that it ended on.

mod ranked;
mod summary;

use egui::{Context, RichText, Sense, Ui, vec2};
use summary::Summary;

use super::{
    Sheet, body_within, caption, focused_by_default,
    plot::{self, Chart},
    standings,
};
use crate::{
    app::{
        click_guard::QUIET_MS, format, intent::Intent, journey::Stage, layout, local::Local, names,
        panels::Scene, ranked::RankedIntent, stored::Outcome, study::StudyIntent, style,
    },
    game::Ending,
    input::Change,
    replay::Session,
    rules::Ranking,
};

#[derive(Clone)]
pub(in crate::app) struct ResultDialog {
    outcome: Outcome,
    best_before: Option<Outcome>,
    summary: Summary,
    /// How many pieces it added to the gallery.
    pub new_pieces: usize,
    /// So that a last desperate key cannot dismiss it.
    deaf_until_ms: u64,
}

impl ResultDialog {
    pub(in crate::app) fn new(
        session: &Session,
        outcome: Outcome,
        best_before: Option<Outcome>,
        now_ms: u64,
    ) -> Self {
        Self {
            outcome,
            best_before,
            summary: Summary::of(session),
            new_pieces: 0,
            deaf_until_ms: now_ms + QUIET_MS,
        }
    }

    pub(in crate::app) fn is_new_best(&self) -> bool {
        self.outcome.counts
            && self.best_before.as_ref().is_none_or(|best| self.outcome.rank() < best.rank())
    }

    pub(super) fn take_keys(&mut self, changes: &[Change], now_ms: u64) -> bool {
        let is_deaf = now_ms < self.deaf_until_ms;
        if is_deaf && changes.iter().any(|change| change.pressed) {
            self.deaf_until_ms = now_ms + QUIET_MS;
        }
        is_deaf
    }

    pub(super) fn show(&self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let (title, place) = (title(scene.local), layout::split_for_result(ctx.content_rect()).1);
        let has_tables = scene.local.is_from_tables();
        let escape =
            Some(if has_tables { RankedIntent::Leaderboards.into() } else { Intent::Reset });
        let sheet = Sheet { escape, place: Some(place), ..Sheet::new(&title, 540.0) };
        sheet.show(ctx, scene, |ui| {
            // Less a title that has wrapped.
            let height = place.height() - (ui.min_rect().height() - 40.0).max(0.0);
            let buttons = self.buttons(scene.local);
            let rows = rows_of_buttons(ui, buttons.iter().map(|(text, _)| *text));
            body_within(ui, height, rows, |ui| {
                if scene.local.config.is_match() {
                    standings::show(ui, scene)
                } else {
                    self.figures(ui, scene)
                }
            });
            let footer = ui.horizontal_wrapped(|ui| {
                style::fade_while_taps_are_ignored(ui, scene.ignores_taps);
                let mut buttons = buttons.into_iter();
                let first = buttons.next().filter(|(text, _)| {
                    focused_by_default(style::primary(ui, scene.colours, text)).clicked()
                });
                buttons.filter(|(text, _)| ui.button(*text).clicked()).last().or(first)
            });
            footer.inner.map(|(_, intent)| intent)
        })
    }

    /// The first is the default.
    fn buttons(&self, local: &Local) -> Vec<(&'static str, Intent)> {
        let stage = Stage::of(local.round.game().mode()).filter(|_| self.outcome.counts);
        let own = match (local.config.is_match(), stage.and_then(Stage::next)) {
            (true, _) if local.series_goes_on() => {
                [(tr!("next-game"), Intent::NextRound), (tr!("end-match"), Intent::EndSeries)]
            }
            (true, _) => [(tr!("rematch"), Intent::NewGame), (tr!("ok"), Intent::Reset)],
            (false, Some(next)) => {
                [(tr!("next-stage"), Intent::Stage(next)), (tr!("play-again"), Intent::NewGame)]
            }
            (false, None) if local.is_from_tables() => [
                (tr!("play-again"), Intent::NewGame),
                (tr!("leaderboards"), RankedIntent::Leaderboards.into()),
            ],
            (false, None) => [(tr!("play-again"), Intent::NewGame), (tr!("ok"), Intent::Reset)],
        };
        own.into_iter()
            .chain([
                (tr!("review"), StudyIntent::Review(None).into()),
                (tr!("watch-replay"), Intent::WatchLastGame),
                (tr!("home"), Intent::GoHome),
            ])
            .collect()
    }

    /// The one figure that the mode is about, and how it stands to the best.
    fn lead(&self, ui: &mut Ui, scene: Scene) {
        let (outcome, colours) = (&self.outcome, scene.colours);
        let (name, figure) = match outcome.has_figure() {
            true => (
                names::ranking(outcome.ranked_by),
                format::figure(outcome.ranked_by, outcome.figure()),
            ),
            false => (tr!("lines"), format::number(outcome.lines)),
        };
        let best =
            self.best_before.as_ref().map(|best| format::figure(best.ranked_by, best.figure()));
        ui.horizontal(|ui| {
            ui.label(RichText::new(&figure).monospace().size(46.0).color(colours.accent))
                .widget_info(|| {
                    egui::WidgetInfo::labeled(
                        egui::Role::Label,
                        true,
                        tr!("result", name = name, figure = &figure),
                    )
                });
            caption(ui, scene, name);
        });
        ui.horizontal_wrapped(|ui| {
            if let Some(stage) = Stage::of(scene.local.round.game().mode()) {
                let stars = if outcome.counts { stage.stars_for(outcome.ms) } else { 0 };
                let (rect, _) = ui.allocate_exact_size(vec2(96.0, 30.0), Sense::hover());
                (0..3).for_each(|star| {
                    style::star(
                        ui.painter(),
                        colours,
                        rect.left_center() + vec2(15.0 + 32.0 * star as f32, 0.0),
                        14.0,
                        star < stars,
                    )
                });
                style::describe(ui, rect, "stars", || tr!("stars-of-three", stars = stars));
            }
            if let Some(grade) = &outcome.grade {
                ui.label(RichText::new(tr!("grade-reached", grade = grade)).size(24.0));
            }
            match () {
                () if scene.local.round.assisted => _ = ui.label(tr!("sets-no-record")),
                () if !outcome.has_figure() => _ = ui.label(tr!("not-finished-no")),
                () if self.is_new_best() => {
                    _ = ui.colored_label(colours.accent, tr!("a-new-personal-best"))
                }
                () => {}
            }
            best.map(|best| {
                caption(
                    ui,
                    scene,
                    if self.is_new_best() {
                        tr!("best-before", figure = best)
                    } else {
                        tr!("your-best", figure = best)
                    },
                )
            });
        });
        ranked::show(ui, scene);
        if self.new_pieces > 0 {
            ui.label(tr!("new-pieces", count = self.new_pieces));
        }
    }

    fn figures(&self, ui: &mut Ui, scene: Scene) {
        self.lead(ui, scene);
        let (outcome, round) = (&self.outcome, &scene.local.round);
        let lead = if outcome.has_figure() { outcome.ranked_by } else { Ranking::Lines };
        let all = [
            (Ranking::Score, outcome.score),
            (Ranking::Lines, outcome.lines),
            (Ranking::Time, outcome.ms),
            (Ranking::Pieces, outcome.pieces),
        ];
        let others = all
            .into_iter()
            .filter(|(ranking, _)| *ranking != lead && !(ranking.is_a_time() && lead.is_a_time()));
        let mut figures = Vec::from_iter(others.map(|(ranking, figure)| {
            (names::ranking(ranking).into(), format::figure(ranking, figure))
        }));
        figures
            .push((tr!("pieces-a-second").into(), format::per_second(outcome.pieces, outcome.ms)));
        let game = round.game();
        figures.extend(
            game.mode()
                .has_rising_level()
                .then(|| (tr!("level").into(), game.statistics().level.to_string())),
        );
        figures.push((tr!("finesse-faults").into(), round.faults.to_string()));
        figures.extend(
            outcome
                .keys_a_piece()
                .map(|keys| (tr!("keys-a-piece").into(), format::decimal(keys, 2))),
        );
        figures.extend(round.splits.passed().map(|split| format::split(&split)));
        figures.push((tr!("seed").into(), round.game().setup().seed().to_string()));
        let lead = names::ranking(lead);
        figures.extend(self.summary.clears().into_iter().filter(|(name, _)| name != lead));
        ui.separator();
        ui.columns(2, |columns| {
            for (ui, rows) in columns.iter_mut().zip(figures.chunks(figures.len().div_ceil(2))) {
                rows.iter().for_each(|(name, figure)| row(ui, scene, name, figure));
            }
        });
        if self.summary.pace.len() > 1 {
            let charts = [
                (tr!("pieces-second-over"), &self.summary.pace, 4),
                (tr!("stack-height-over-time"), &self.summary.stack, 0),
            ];
            let per_row = if ui.available_width() > 420.0 { 2 } else { 1 };
            for row in charts.chunks(per_row) {
                ui.columns(per_row, |columns| {
                    for (ui, &(title, points, colour)) in columns.iter_mut().zip(row) {
                        let colour = scene.colours.square(Some(colour));
                        Chart {
                            title,
                            points,
                            trend: &[],
                            colour,
                            height: 110.0,
                            x_label: plot::seconds,
                            y_label: plot::plain,
                        }
                        .show(ui, scene);
                    }
                });
            }
        }
    }
}

/// How many rows these buttons wrap into. The first is at least as wide as a primary one.
fn rows_of_buttons<'a>(ui: &Ui, texts: impl Iterator<Item = &'a str>) -> usize {
    let (mut rows, mut used) = (1, 0.0);
    for text in texts {
        let width = style::button_width(ui, text).max(if used == 0.0 { 84.0 } else { 0.0 });
        if used > 0.0 && used + width > ui.available_width() {
            (rows, used) = (rows + 1, 0.0);
        }
        used += width + ui.spacing().item_spacing.x;
    }
    rows
}

fn row(ui: &mut Ui, scene: Scene, name: &str, figure: &str) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, 15.0), Sense::hover());
    style::figure_row(ui.painter(), scene.colours, rect, name, figure);
    style::describe(ui, rect, ("result", name), || format!("{name}: {figure}"));
}

fn title(local: &Local) -> String {
    let round = &local.round;
    match (local.config.is_match(), round.session.standings().winner(), round.game().ending()) {
        (true, Some(team), _) => {
            let name = local.config.team_name(team);
            names::won((name != tr!("you")).then_some(name), !local.series_goes_on())
        }
        (true, None, _) if round.has_ended() => tr!("a-draw").into(),
        (true, None, _) => tr!("nobody-won-the-game").into(),
        (false, _, Some(Ending::Goal | Ending::Forfeited) | None) => tr!("finished-title").into(),
        (false, _, Some(Ending::OutOfPieces)) => tr!("out-of-pieces").into(),
        (false, ..) => tr!("game-over").into(),
    }
}

/// A table with a row for each name, and a titled column of figures for each game.
pub(super) fn comparison(
    ui: &mut Ui,
    scene: Scene,
    names: &[&str],
    games: &[(String, Vec<String>)],
) {
    let width = ((ui.available_width() - 20.0) / 3.0).min(150.0);
    egui::Grid::new("figures")
        .min_col_width(width)
        .max_col_width(width)
        .min_row_height(20.0)
        .spacing([8.0, 4.0])
        .show(ui, |ui| {
            if games.len() > 1 {
                ui.label("");
                games.iter().for_each(|(title, _)| _ = caption(ui, scene, title));
                ui.end_row();
            }
            for (row, name) in names.iter().enumerate() {
                ui.colored_label(scene.colours.quiet_text, *name);
                games.iter().for_each(|(_, figures)| _ = ui.monospace(&figures[row]));
                ui.end_row();
            }
        });
}
