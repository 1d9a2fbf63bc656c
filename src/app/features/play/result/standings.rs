//! How the players of a match did.

use egui::{RichText, Ui};

use crate::{
    Game,
    app::{
        model::{ViewContext, format},
        widgets::caption,
    },
    formats::MatchRecord,
    sort,
};

pub fn show(ui: &mut Ui, view: ViewContext) {
    let (config, round) = (&view.local.config, &view.local.round);
    if config.teams().count() == 2 {
        ui.label(
            RichText::new(view.local.score()).monospace().size(38.0).color(view.colours.accent),
        );
    }
    if round.assisted && round.has_had_a_person {
        caption(ui, view, tr!("sets-no-record"));
    }
    for (seat, reason) in &round.forfeits {
        ui.colored_label(view.colours.warning, format!("{} {reason}.", config.name(*seat)));
    }
    if config.players.len() > 2 {
        return by_place(ui, view);
    }
    let column = |(seat, game): (usize, &Game)| (config.name(seat), figures(game).into());
    let columns = Vec::from_iter(round.session.games().iter().enumerate().map(column));
    comparison(
        ui,
        view,
        &[
            tr!("rows-sent"),
            tr!("attack-a-minute"),
            tr!("attack-a-piece"),
            tr!("vs-score"),
            tr!("lines"),
            tr!("pieces"),
            tr!("pieces-a-second"),
        ],
        &columns,
    );
}

fn figures(game: &Game) -> [String; 7] {
    let statistics = game.statistics();
    let [sent, lines, pieces] =
        [statistics.rows_sent, statistics.lines, statistics.locked].map(format::number);
    let attack = format::per_minute(statistics.rows_sent, statistics.elapsed_ms);
    let a_piece = format::decimal(statistics.rows_sent as f64 / statistics.locked.max(1) as f64, 2);
    let score = MatchRecord::vs_score(
        statistics.rows_sent,
        statistics.garbage_cleared,
        statistics.elapsed_ms,
    );
    let score = format::decimal(score.unwrap_or(0.0), 1);
    [
        sent,
        attack,
        a_piece,
        score,
        lines,
        pieces,
        format::per_second(statistics.locked, statistics.elapsed_ms),
    ]
}

fn by_place(ui: &mut Ui, view: ViewContext) {
    let (config, session) = (&view.local.config, &view.local.round.session);
    let (standings, is_wide) = (session.standings(), ui.available_width() > 440.0);
    let mut seats = Vec::from_iter(0..config.players.len());
    sort::by_key(&mut seats, |&seat| (standings.places()[seat], config.team_of(seat)));
    let shown = if is_wide { 5 } else { 2 };
    let grid = egui::Grid::new("standings").min_col_width(20.0).min_row_height(20.0);
    grid.spacing([if is_wide { 20.0 } else { 10.0 }, 4.0]).show(ui, |ui| {
        for heading in
            ["", "", tr!("wins"), tr!("sent"), tr!("attack-min"), tr!("lines"), tr!("pieces-s")]
                .into_iter()
                .take(2 + shown)
        {
            ui.colored_label(view.colours.quiet_text, heading);
        }
        ui.end_row();
        for seat in seats {
            ui.monospace(format::ordinal(standings.places()[seat]));
            ui.label(config.full_name(seat));
            let wins = view.local.series.wins(config.team_of(seat)).to_string();
            let [sent, attack, _, _, lines, _, pace] = figures(&session.games()[seat]);
            for figure in [wins, sent, attack, lines, pace].into_iter().take(shown) {
                ui.monospace(figure);
            }
            ui.end_row();
        }
    });
}

/// A table with a row for each name, and a titled column of figures for each game.
fn comparison(ui: &mut Ui, view: ViewContext, names: &[&str], games: &[(String, Vec<String>)]) {
    let width = ((ui.available_width() - 20.0) / 3.0).min(150.0);
    egui::Grid::new("figures")
        .min_col_width(width)
        .max_col_width(width)
        .min_row_height(20.0)
        .spacing([8.0, 4.0])
        .show(ui, |ui| {
            if games.len() > 1 {
                ui.label("");
                games.iter().for_each(|(title, _)| _ = caption(ui, view, title));
                ui.end_row();
            }
            for (row, name) in names.iter().enumerate() {
                ui.colored_label(view.colours.quiet_text, *name);
                games.iter().for_each(|(_, figures)| _ = ui.monospace(&figures[row]));
                ui.end_row();
            }
        });
}
