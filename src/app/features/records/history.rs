//! One figure game by game, with its moving average.

use egui::Ui;

use crate::{
    app::{
        model::{ViewContext, format, names},
        widgets::{
            caption,
            plot::{self, Chart},
            style,
        },
    },
    formats::GameRecord,
};

/// How many games the moving average takes.
const TREND: usize = 5;

/// A figure's name, and how to read it from a game.
pub type Figure = (&'static str, fn(&GameRecord) -> Option<f64>);

/// `chosen` is which figure shows.
pub fn of_solo_games(ui: &mut Ui, view: ViewContext, games: &[&GameRecord], chosen: &mut usize) {
    let ranked_by = games[0].ranked_by;
    let figures: [Figure; 4] = [
        (names::ranking(ranked_by), |game| {
            Some(game.figure() as f64 / if game.ranked_by.is_a_time() { 1000.0 } else { 1.0 })
        }),
        (tr!("pieces-a-second"), GameRecord::pace),
        (tr!("keys-a-piece"), GameRecord::keys_a_piece),
        (tr!("finesse-faults"), |game| game.faults.map(f64::from)),
    ];
    let is_time = ranked_by.is_a_time() && *chosen == 0;
    let figure = choose(ui, figures, chosen);
    chart(ui, view, games, figure, (200.0, is_time));
}

/// Offers the figures, and returns the one to draw in this frame.
pub fn choose(ui: &mut Ui, figures: [Figure; 4], chosen: &mut usize) -> Figure {
    let shown = figures[*chosen];
    ui.horizontal_wrapped(|ui| {
        for (index, (name, _)) in figures.into_iter().enumerate() {
            if style::choice(ui, index == *chosen, name).clicked() {
                *chosen = index;
                ui.ctx().request_repaint();
            }
        }
    });
    shown
}

pub fn chart(
    ui: &mut Ui,
    view: ViewContext,
    games: &[&GameRecord],
    (name, figure): Figure,
    (height, is_time): (f32, bool),
) {
    let points = Vec::from_iter(
        (1..).zip(games).filter_map(|(number, game)| Some([f64::from(number), figure(game)?])),
    );
    let mean = |latest: &[[f64; 2]]| {
        [latest[TREND - 1][0], latest.iter().map(|point| point[1]).sum::<f64>() / TREND as f64]
    };
    let trend = Vec::from_iter(points.windows(TREND).map(mean));
    let chart = Chart {
        title: &tr!("game-by-game", figure = name),
        points: &points,
        trend: &trend,
        colour: view.colours.accent,
        height,
        x_label: plot::plain,
        y_label: if is_time { plot::seconds } else { plot::plain },
    };
    chart.show(ui, view);
    if let Some(&[_, mean]) = trend.last() {
        let mean = if is_time {
            format::stopwatch((mean * 1000.0) as u64)
        } else {
            format::decimal(mean, 2)
        };
        caption(ui, view, tr!("mean-of-latest", count = TREND, figure = mean));
    }
}
