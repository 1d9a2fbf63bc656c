//! The message at the end of a game.

use egui::{Context, RichText, Ui};

use super::{
    Sheet, body, caption, focused_by_default,
    plot::{self, Chart},
    standings,
};
use crate::{
    app::{format, intent::Intent, local::Local, panels::Scene, stored::Outcome, style},
    game::Ending,
    input::Change,
    replay::Session,
    rules::Ranking,
};

/// Keys count only after this long without one, so that a last desperate press cannot dismiss it.
const QUIET_MS: u64 = 800;
/// A finger that was still tapping lands on whatever button has appeared under it.
const CLICK_GUARD_MS: u64 = 400;
const SAMPLES: u64 = 60;

#[derive(Clone)]
pub(in crate::app) struct ResultDialog {
    outcome: Outcome,
    best_before: Option<Outcome>,
    pace: Vec<[f64; 2]>,
    stack: Vec<[f64; 2]>,
    opened_ms: u64,
    deaf_until_ms: u64,
}

impl ResultDialog {
    pub(in crate::app) fn new(
        session: &Session,
        outcome: Outcome,
        best_before: Option<Outcome>,
        now_ms: u64,
    ) -> Self {
        let (mut session, duration) = (session.clone(), session.now_ms());
        let count = SAMPLES.min(duration / 1000);
        let sample = |index| {
            let ms = duration * index / count.max(1);
            session.seek(ms);
            (
                ms as f64 / 1000.0,
                session.game().statistics().locked as f64,
                f64::from(session.game().board().stack_height()),
            )
        };
        let samples: Vec<(f64, f64, f64)> = (0..=count).map(sample).collect();
        // Each point looks back over several samples, since a single one holds too few pieces.
        let pace = |index: usize| {
            let (earlier, now) = (samples[index.saturating_sub(5)], samples[index]);
            [now.0, (now.1 - earlier.1).max(0.0) / (now.0 - earlier.0)]
        };
        Self {
            outcome,
            best_before,
            pace: (1..samples.len()).map(pace).collect(),
            stack: samples.iter().map(|&(seconds, _, height)| [seconds, height]).collect(),
            opened_ms: now_ms,
            deaf_until_ms: now_ms + QUIET_MS,
        }
    }

    pub(super) fn take_keys(&mut self, changes: &[Change], now_ms: u64) -> bool {
        let is_deaf = now_ms < self.deaf_until_ms;
        if is_deaf && changes.iter().any(|change| change.pressed) {
            self.deaf_until_ms = now_ms + QUIET_MS;
        }
        is_deaf
    }

    pub(super) fn show(&self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let (is_match, series_goes_on) =
            (scene.local.config.is_match(), scene.local.series_goes_on());
        let title = title(scene.local);
        let sheet = Sheet { escape: Some(Intent::Reset), ..Sheet::new(&title, 540.0) };
        let asked = sheet.show(ctx, scene, |ui| {
            body(ui, 1, |ui| {
                if is_match { standings::show(ui, scene) } else { self.figures(ui, scene) }
            });
            let footer = ui.horizontal_wrapped(|ui| {
                let (first, second) = match (is_match, series_goes_on) {
                    (true, true) => {
                        (("Next game", Intent::NextRound), ("End match", Intent::EndSeries))
                    }
                    (true, false) => (("Rematch", Intent::NewGame), ("OK", Intent::Reset)),
                    (false, _) => (("OK", Intent::Reset), ("Play again", Intent::NewGame)),
                };
                let first = focused_by_default(style::primary(ui, scene.colours, first.0))
                    .clicked()
                    .then_some(first.1);
                let second = ui.button(second.0).clicked().then_some(second.1);
                ui.button("Watch replay")
                    .clicked()
                    .then_some(Intent::WatchLastGame)
                    .or(first)
                    .or(second)
            });
            footer.inner
        });
        asked.filter(|_| scene.now_ms >= self.opened_ms + CLICK_GUARD_MS)
    }

    fn figures(&self, ui: &mut Ui, scene: Scene) {
        let (outcome, best) = (&self.outcome, self.best_before.as_ref());
        let name = format::figure_name(outcome.ranked_by);
        let figure = format::figure(outcome.ranked_by, outcome.figure());
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(&figure).monospace().size(38.0).color(scene.colours.accent))
                .widget_info(|| {
                    egui::WidgetInfo::labeled(
                        egui::Role::Label,
                        true,
                        format!("Result: {name} {figure}"),
                    )
                });
            ui.label(match best {
                _ if scene.local.round.assisted => "Sets no record",
                _ if !outcome.counts && outcome.ranked_by == Ranking::Time => {
                    "Not finished, so no record"
                }
                _ if !outcome.counts => name,
                Some(best) if best.rank() <= outcome.rank() => name,
                _ => "A new personal best",
            });
        });
        let columns = |outcome: &Outcome| {
            [
                format::number(outcome.score),
                format::number(outcome.lines),
                format::number(outcome.pieces),
                format::stopwatch(outcome.ms),
                format::per_second(outcome.pieces, outcome.ms),
            ]
        };
        let names =
            ["Score", "Lines", format::figure_name(Ranking::Pieces), "Time", "Pieces a second"];
        let games = [
            Some(("This game".into(), columns(outcome).into())),
            best.map(|best| ("Best before".into(), columns(best).into())),
        ];
        comparison(ui, scene, &names, &games.into_iter().flatten().collect::<Vec<_>>());
        if self.pace.len() > 1 {
            let charts = [
                ("Pieces a second over time", &self.pace, 4),
                ("Stack height over time", &self.stack, 0),
            ];
            let per_row = if ui.available_width() > 420.0 { 2 } else { 1 };
            for row in charts.chunks(per_row) {
                ui.columns(per_row, |columns| {
                    for (ui, &(title, points, colour)) in columns.iter_mut().zip(row) {
                        let colour = scene.colours.square(Some(colour));
                        Chart {
                            title,
                            points,
                            colour,
                            height: 130.0,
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

fn title(local: &Local) -> String {
    let (round, prize) = (&local.round, if local.series_goes_on() { "game" } else { "match" });
    match (local.config.is_match(), round.session.standings().winner(), round.game().ending()) {
        (true, Some(team), _) => format!("{} won the {prize}", local.config.team_name(team)),
        (true, None, _) if round.has_ended() => "A draw".into(),
        (true, None, _) => "Nobody won the game".into(),
        (false, _, Some(Ending::Goal)) => "Finished!".into(),
        (false, _, Some(Ending::OutOfPieces)) => "Out of pieces".into(),
        (false, ..) => "Game over".into(),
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
    egui::Grid::new("figures").min_col_width(width).min_row_height(20.0).spacing([8.0, 4.0]).show(
        ui,
        |ui| {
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
        },
    );
}
