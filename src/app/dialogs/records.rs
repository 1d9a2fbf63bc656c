//! The best games of each mode and difficulty, results over time, and the latest replays.

use egui::{Context, Ui};

use super::{
    Sheet, body, caption, close_button,
    plot::{self, Chart},
};
use crate::{
    app::{
        clock, format,
        intent::{Intent, Page},
        panels::Scene,
        stored::{Outcome, fingerprint_in},
        style,
    },
    rules::{Mode, Ranking},
};

const BEST_SHOWN: usize = 10;
const LATEST_A_PAGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Best,
    History,
    Latest,
}

pub(in crate::app) struct RecordsDialog {
    tab: Tab,
    /// Each mode and difficulty that has a record, and the current one first.
    tables: Vec<(String, String)>,
    table: usize,
    /// Of the latest games, from 0.
    page: usize,
}

impl RecordsDialog {
    pub(super) fn new(scene: Scene) -> Self {
        let setup = &scene.local.config.setup;
        let current = (Outcome::table_name(setup.mode()), setup.difficulty().to_owned());
        let counted = scene.stored.records.games().iter().filter(|game| game.counts);
        let mut others: std::collections::BTreeSet<_> =
            counted.map(|game| (game.mode.clone(), game.difficulty.clone())).collect();
        others.remove(&current);
        Self {
            tab: Tab::Best,
            tables: [current].into_iter().chain(others).collect(),
            table: 0,
            page: 0,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new("Records", 720.0).show(ctx, scene, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (tab, name) in
                    [(Tab::Best, "Best"), (Tab::History, "History"), (Tab::Latest, "Latest games")]
                {
                    if style::choice(ui, self.tab == tab, name).clicked() {
                        self.tab = tab;
                    }
                }
                if self.tab != Tab::Latest {
                    let names: Vec<String> = self
                        .tables
                        .iter()
                        .map(|(mode, difficulty)| table_title(scene, mode, difficulty))
                        .collect();
                    self.table =
                        style::picker(ui, "Table", &names, self.table).unwrap_or(self.table);
                }
            });
            let asked = body(ui, 3, |ui| {
                ui.set_min_height(240.0);
                self.contents(ui, scene)
            });
            ui.horizontal_wrapped(|ui| self.footer(ui, scene)).inner.or(asked)
        })
    }

    fn footer(&mut self, ui: &mut Ui, scene: Scene) -> Option<Intent> {
        let close = close_button(ui);
        let unfinished =
            ui.button("Unfinished games").clicked().then_some(Intent::Open(Page::Unfinished));
        let pages = scene.stored.records.games().len().div_ceil(LATEST_A_PAGE);
        if self.tab == Tab::Latest && pages > 1 {
            // They wrap round, so that the oldest are one press away.
            for (text, step) in [("Newer", pages - 1), ("Older", 1)] {
                self.page = (self.page + step * usize::from(ui.button(text).clicked())) % pages;
            }
            caption(ui, scene, format!("Page {} of {pages}", self.page + 1));
        }
        close.or(unfinished)
    }

    fn contents(&self, ui: &mut Ui, scene: Scene) -> Option<Intent> {
        let (records, (mode, difficulty)) = (&scene.stored.records, &self.tables[self.table]);
        let mut games: Vec<&Outcome> = match self.tab {
            Tab::Latest => records
                .games()
                .iter()
                .rev()
                .skip(self.page * LATEST_A_PAGE)
                .take(LATEST_A_PAGE)
                .collect(),
            Tab::Best | Tab::History => records.table(mode, difficulty).collect(),
        };
        let Some(ranked_by) = games.first().map(|game| game.ranked_by) else {
            caption(
                ui,
                scene,
                "Nothing here yet. A finished game sets a record, unless it used the demo, undo, hints, a piece file or a replay, or changed difficulty.",
            );
            return None;
        };
        match self.tab {
            Tab::Latest => list(ui, scene, &games, |_, game| {
                table_title(scene, game.table(), &game.difficulty)
            }),
            Tab::Best => {
                games.sort_by_key(|game| game.rank());
                games.truncate(BEST_SHOWN);
                list(ui, scene, &games, |place, _| format!("{}.", place + 1))
            }
            Tab::History => {
                let is_time = ranked_by == Ranking::Time;
                let point = |(index, game): (usize, &&Outcome)| {
                    [index as f64 + 1.0, game.figure() as f64 / if is_time { 1000.0 } else { 1.0 }]
                };
                let chart = Chart {
                    title: &format!("{}, game by game", format::figure_name(ranked_by)),
                    points: &games.iter().enumerate().map(point).collect::<Vec<_>>(),
                    colour: scene.colours.accent,
                    height: 210.0,
                    x_label: |game| {
                        if game.fract() == 0.0 { plot::plain(game) } else { String::new() }
                    },
                    y_label: if is_time { plot::seconds } else { plot::plain },
                };
                chart.show(ui, scene);
                None
            }
        }
    }
}

fn table_title(scene: Scene, table: &str, difficulty: &str) -> String {
    let (name, fingerprint) = fingerprint_in(table).unwrap_or((table, ""));
    let mut modes = Mode::all_built_in().iter().chain(&scene.stored.modes).chain([scene
        .local
        .config
        .setup
        .mode()]);
    let known = modes.find(|known| known.name() == name);
    let mut title = known.map_or_else(|| format::capitalised(name), |mode| mode.title().into());
    if !fingerprint.is_empty() && known.is_none_or(|mode| Outcome::table_name(mode) != table) {
        title += &format!(" (rules {fingerprint})");
    }
    if known.is_some_and(|mode| mode.difficulties().len() == 1) {
        title
    } else {
        format!("{title}, {difficulty}")
    }
}

fn list(
    ui: &mut Ui,
    scene: Scene,
    games: &[&Outcome],
    heading: impl Fn(usize, &Outcome) -> String,
) -> Option<Intent> {
    let (mut asked, width, quiet) = (None, ui.available_width(), scene.colours.quiet_text);
    let is_wide = width > 640.0;
    let grid = egui::Grid::new("games")
        .min_col_width(20.0)
        .spacing([if is_wide { 16.0 } else { 10.0 }, 4.0]);
    grid.show(ui, |ui| {
        for (place, &game) in games.iter().enumerate() {
            let heading = heading(place, game);
            let figure = if game.has_figure() {
                format::figure(game.ranked_by, game.figure())
            } else {
                String::new()
            };
            let age = format::ago(clock::seconds_since_1970().saturating_sub(game.at));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                ui.label(&heading);
                for note in [game.remark()].into_iter().chain((!is_wide).then(|| age.clone())) {
                    ui.label(egui::RichText::new(note).small().color(quiet));
                }
            });
            ui.monospace(&figure);
            if is_wide {
                ui.colored_label(
                    quiet,
                    format!("{} lines in {}", format::number(game.lines), format::clock(game.ms)),
                );
                ui.colored_label(quiet, age);
            }
            let name = format!("Watch {heading} {figure}");
            if game.has_replay && ui.button("Watch").accessible_name(name.trim_end()).clicked() {
                asked = Some(Intent::WatchRecord(game.clone()));
            }
            ui.end_row();
        }
    });
    asked
}
