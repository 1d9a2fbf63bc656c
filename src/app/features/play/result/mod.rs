//! The result of a game, shown beside the final board.

mod next_steps;
mod ranked;
mod standings;
mod summary;

use egui::{Context, RichText, Sense, Ui, vec2};
use summary::Summary;

use super::PlayIntent;
use crate::{
    Ending, Ranking,
    app::{
        model::{
            Dialog, DialogRole, Intent, LocalGame, MatchConfig, Page, QUIET_MS, ViewContext,
            format, journey::Stage, ladder, names,
        },
        widgets::{
            DialogFrame, body_within, caption, focused_by_default, layout,
            plot::{self, Chart},
            style,
        },
    },
    clock,
    formats::{Change, GameRecord},
};

#[derive(Clone)]
pub struct ResultDialog {
    record: GameRecord,
    best_before: Option<GameRecord>,
    summary: Summary,
    /// How many pieces it added to the gallery.
    new_pieces: usize,
    /// A key that was meant for the last piece must not dismiss the result.
    ignores_keys_until_ms: u64,
}

impl ResultDialog {
    pub fn new(
        local: &LocalGame,
        record: GameRecord,
        best_before: Option<GameRecord>,
        now_ms: u64,
    ) -> Self {
        Self {
            record,
            best_before,
            summary: Summary::of(&local.round.session),
            new_pieces: local.round.new_pieces,
            ignores_keys_until_ms: now_ms + QUIET_MS,
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.record.counts
            && self.best_before.as_ref().is_none_or(|best| self.record.rank() < best.rank())
    }

    /// The match after a win on the ladder.
    fn next_rung(&self, local: &LocalGame) -> Option<MatchConfig> {
        self.record.versus.as_ref().filter(|versus| versus.is_won_alone())?;
        let setup = local.config.setup_for(local.config.setup.mode(), clock::fresh_seed());
        Some(ladder::config(setup, ladder::next(&local.config)?))
    }

    /// The buttons to offer. The first is the default.
    fn buttons(&self, local: &LocalGame) -> Vec<(&'static str, Intent)> {
        let stage = Stage::of(local.round.game().mode()).filter(|_| self.record.counts);
        let own = match (local.config.is_match(), stage.and_then(Stage::next)) {
            (true, _) if local.series_goes_on() => [
                (tr!("next-game"), Intent::from(PlayIntent::NextRound)),
                (tr!("end-match"), Intent::from(PlayIntent::EndSeries)),
            ],
            (true, _) if let Some(next) = self.next_rung(local) => {
                [(tr!("next-opponent"), Intent::choose(next)), (tr!("rematch"), Intent::NewGame)]
            }
            (true, _) => {
                [(tr!("rematch"), Intent::NewGame), (tr!("ok"), Intent::from(PlayIntent::Reset))]
            }
            (false, Some(next)) => [
                (tr!("next-stage"), Intent::choose(Stage::all()[next].config())),
                (tr!("play-again"), Intent::NewGame),
            ],
            (false, None) if local.is_from_leaderboards() => [
                (tr!("play-again"), Intent::NewGame),
                (tr!("leaderboards"), Intent::Page(Page::Leaderboards)),
            ],
            (false, None) => {
                [(tr!("play-again"), Intent::NewGame), (tr!("ok"), Intent::from(PlayIntent::Reset))]
            }
        };
        own.into_iter()
            .chain([
                (tr!("review"), Intent::Review(None)),
                (tr!("watch-replay"), Intent::from(PlayIntent::WatchLastGame)),
                (tr!("home"), Intent::GoHome),
            ])
            .collect()
    }

    /// Draws the figure that the mode is ranked by, and compares it with the best.
    fn lead(&self, ui: &mut Ui, view: ViewContext) {
        let (record, colours) = (&self.record, view.colours);
        let (name, figure) = match record.has_figure() {
            true => (
                names::ranking(record.ranked_by),
                format::figure(record.ranked_by, record.figure()),
            ),
            false => (tr!("lines"), format::number(record.lines)),
        };
        let best =
            self.best_before.as_ref().map(|best| format::figure(best.ranked_by, best.figure()));
        ui.horizontal(|ui| {
            ui.label(RichText::new(&figure).monospace().size(56.0).color(colours.accent))
                .widget_info(|| {
                    egui::WidgetInfo::labeled(
                        egui::Role::Label,
                        true,
                        tr!("result", name = name, figure = &figure),
                    )
                });
            caption(ui, view, name);
        });
        ui.horizontal_wrapped(|ui| {
            if let Some(stage) = Stage::of(view.local.round.game().mode()) {
                let stars = if record.counts { stage.stars_for(record.ms) } else { 0 };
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
            if let Some(grade) = &record.grade {
                ui.label(RichText::new(tr!("grade-reached", grade = grade)).size(24.0));
            }
            match () {
                () if view.local.round.assisted => _ = ui.label(tr!("sets-no-record")),
                () if !record.has_figure() => _ = ui.label(tr!("not-finished-no")),
                () if self.is_new_best() => {
                    _ = ui.colored_label(colours.accent, tr!("a-new-personal-best"))
                }
                () => {}
            }
            best.map(|best| {
                caption(
                    ui,
                    view,
                    if self.is_new_best() {
                        tr!("best-before", figure = best)
                    } else {
                        tr!("your-best", figure = best)
                    },
                )
            });
        });
        ranked::show(ui, view);
        if self.new_pieces > 0 {
            ui.label(tr!("new-pieces", count = self.new_pieces));
        }
    }

    fn figures(&self, ui: &mut Ui, view: ViewContext) {
        let (record, round) = (&self.record, &view.local.round);
        let lead = if record.has_figure() { record.ranked_by } else { Ranking::Lines };
        let all = [
            (Ranking::Score, record.score),
            (Ranking::Lines, record.lines),
            (Ranking::Time, record.ms),
            (Ranking::Pieces, record.pieces),
        ];
        let others = all
            .into_iter()
            .filter(|(ranking, _)| *ranking != lead && !(ranking.is_a_time() && lead.is_a_time()));
        let mut figures = Vec::from_iter(others.map(|(ranking, figure)| {
            (names::ranking(ranking).into(), format::figure(ranking, figure))
        }));
        figures.push((tr!("pieces-a-second").into(), format::per_second(record.pieces, record.ms)));
        let game = round.game();
        figures.extend(
            game.mode()
                .has_rising_level()
                .then(|| (tr!("level").into(), game.statistics().level.to_string())),
        );
        // A newcomer has enough to learn without being told of faults.
        let counts_faults = game.mode().has_finesse() && view.profile.records.games().len() > 1;
        figures.extend(
            counts_faults.then(|| (tr!("finesse-faults").into(), round.faults.to_string())),
        );
        figures.extend(
            record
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
                rows.iter().for_each(|(name, figure)| row(ui, view, name, figure));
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
                        let colour = view.colours.square(Some(colour));
                        Chart {
                            title,
                            points,
                            trend: &[],
                            colour,
                            height: 110.0,
                            x_label: plot::seconds,
                            y_label: plot::plain,
                        }
                        .show(ui, view);
                    }
                });
            }
        }
    }
}

impl Dialog for ResultDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let (title, place) = (title(view.local), layout::split_for_result(ctx.content_rect()).1);
        let has_leaderboards = view.local.is_from_leaderboards();
        let escape = Some(if has_leaderboards {
            Intent::Page(Page::Leaderboards)
        } else {
            Intent::from(PlayIntent::Reset)
        });
        let sheet = DialogFrame { escape, place: Some(place), ..DialogFrame::new(&title, 540.0) };
        sheet.show(ctx, view, |ui| {
            // A title that wraps takes some of the height.
            let height = place.height() - (ui.min_rect().height() - 40.0).max(0.0);
            let buttons = self.buttons(view.local);
            let rows = rows_of_buttons(ui, buttons.iter().map(|(text, _)| *text));
            let led_on = body_within(ui, height, rows, |ui| {
                if view.local.config.is_match() {
                    standings::show(ui, view);
                    return None;
                }
                self.lead(ui, view);
                let led_on = next_steps::show(ui, view, &self.record);
                self.figures(ui, view);
                led_on
            });
            let footer = ui.horizontal_wrapped(|ui| {
                style::fade_while_taps_are_ignored(ui, view.ignores_taps);
                let mut buttons = buttons.into_iter();
                let first = buttons.next().filter(|(text, _)| {
                    focused_by_default(style::primary(ui, view.colours, text)).clicked()
                });
                buttons.filter(|(text, _)| ui.button(*text).clicked()).last().or(first)
            });
            footer.inner.map(|(_, intent)| intent).or(led_on)
        })
    }

    fn take_keys(&mut self, changes: &[Change], _elapsed_ms: u64, view: ViewContext) -> bool {
        let is_early = view.now_ms < self.ignores_keys_until_ms;
        if is_early && changes.iter().any(|change| change.pressed) {
            self.ignores_keys_until_ms = view.now_ms + QUIET_MS;
        }
        is_early
    }

    fn role(&self) -> DialogRole {
        DialogRole::Result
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

fn row(ui: &mut Ui, view: ViewContext, name: &str, figure: &str) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width() - 8.0, 15.0), Sense::hover());
    style::figure_row(ui.painter(), view.colours, rect, name, figure);
    style::describe(ui, rect, ("result", name), || format!("{name}: {figure}"));
}

fn title(local: &LocalGame) -> String {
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
