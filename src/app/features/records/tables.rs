//! The best games of each mode and difficulty, results over time, and the latest replays.

use egui::{Context, Ui};

use crate::{
    Mode,
    app::{
        model::{Dialog, Intent, Model, Page, ViewContext, format, journey, names},
        widgets::{
            DialogFrame, body, caption, close_button,
            plot::{self, Chart},
            style,
        },
    },
    clock,
    formats::{GameRecord, fingerprint_in},
    sort,
};

const BEST_SHOWN: usize = 10;
/// How many games a moving average takes.
const TREND: usize = 5;
const LATEST_A_PAGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Best,
    History,
    Latest,
}

pub struct RecordsDialog {
    tab: Tab,
    /// Each mode and difficulty that has a record. The current one is first, or else the latest
    /// played.
    tables: Vec<(String, String)>,
    table: usize,
    /// The page of the latest games, counted from 0.
    page: usize,
    /// Which figure the history plots.
    figure: usize,
}

impl RecordsDialog {
    pub fn new(view: ViewContext) -> Self {
        let setup = &view.local.config.setup;
        let current = (GameRecord::table_name(setup.mode()), setup.difficulty().to_owned());
        let games = view.profile.records.games();
        let counted = games.iter().filter(|game| game.counts);
        let counted = counted.map(|game| (game.mode.clone(), game.difficulty.clone()));
        let mut others = std::collections::BTreeSet::from_iter(counted.clone());
        let has_none = others.is_empty();
        let first = others.take(&current).or(counted.clone().next_back()).unwrap_or(current);
        others.remove(&first);
        Self {
            tab: if has_none && !games.is_empty() { Tab::Latest } else { Tab::Best },
            tables: [first].into_iter().chain(others).collect(),
            table: 0,
            page: 0,
            figure: 0,
        }
    }

    fn footer(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let close = close_button(ui);
        let unfinished =
            ui.button(tr!("unfinished-games")).clicked().then_some(Intent::Page(Page::Unfinished));
        let exports =
            !view.profile.records.games().is_empty() && ui.button(tr!("export-csv")).clicked();
        let pages = view.profile.records.games().len().div_ceil(LATEST_A_PAGE);
        if self.tab == Tab::Latest && pages > 1 {
            // The pages wrap around, so that the oldest games are one press away.
            for (text, step) in [(tr!("newer"), pages - 1), (tr!("older"), 1)] {
                self.page = (self.page + step * usize::from(ui.button(text).clicked())) % pages;
            }
            caption(ui, view, tr!("page-of", page = self.page + 1, pages = pages));
        }
        close.or(unfinished).or(exports.then(|| Intent::run(export)))
    }

    fn contents(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let (records, (mode, difficulty)) = (&view.profile.records, &self.tables[self.table]);
        let mut games: Vec<&GameRecord> = match self.tab {
            Tab::Latest => records
                .games()
                .iter()
                .rev()
                .skip(self.page * LATEST_A_PAGE)
                .take(LATEST_A_PAGE)
                .collect(),
            Tab::Best | Tab::History => records.table(mode, difficulty).collect(),
        };
        if games.is_empty() {
            caption(ui, view, tr!("nothing-here-yet"));
            return None;
        }
        match self.tab {
            Tab::Latest => {
                list(ui, view, &games, |_, game| table_title(view, game.table(), &game.difficulty))
            }
            Tab::Best => {
                sort::by_key(&mut games, |game| game.rank());
                games.truncate(BEST_SHOWN);
                list(ui, view, &games, |place, _| format!("{}.", place + 1))
            }
            Tab::History => {
                history(ui, view, &games, &mut self.figure);
                None
            }
        }
    }
}

impl Dialog for RecordsDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("records"), 720.0).show(ctx, view, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (tab, name) in [
                    (Tab::Best, tr!("best-games")),
                    (Tab::History, tr!("history")),
                    (Tab::Latest, tr!("latest-games")),
                ] {
                    if style::choice(ui, self.tab == tab, name).clicked() {
                        self.tab = tab;
                    }
                }
                if self.tab != Tab::Latest {
                    let names: Vec<String> = self
                        .tables
                        .iter()
                        .map(|(mode, difficulty)| table_title(view, mode, difficulty))
                        .collect();
                    self.table =
                        style::picker(ui, tr!("table"), &names, self.table).unwrap_or(self.table);
                }
            });
            let asked = body(ui, 3, |ui| {
                ui.set_min_height(240.0);
                self.contents(ui, view)
            });
            ui.horizontal_wrapped(|ui| self.footer(ui, view)).inner.or(asked)
        })
    }
}

/// One figure game by game, with its moving average. `chosen` is which figure.
fn history(ui: &mut Ui, view: ViewContext, games: &[&GameRecord], chosen: &mut usize) {
    type Figure = fn(&GameRecord) -> Option<f64>;
    let (ranked_by, is_time) = (games[0].ranked_by, games[0].ranked_by.is_a_time() && *chosen == 0);
    let figures: [(_, Figure); 4] = [
        (names::ranking(ranked_by), |game| {
            Some(game.figure() as f64 / if game.ranked_by.is_a_time() { 1000.0 } else { 1.0 })
        }),
        (tr!("pieces-a-second"), GameRecord::pace),
        (tr!("keys-a-piece"), GameRecord::keys_a_piece),
        (tr!("finesse-faults"), |game| game.faults.map(f64::from)),
    ];
    let (name, figure) = figures[*chosen];
    ui.horizontal_wrapped(|ui| {
        for (index, (name, _)) in figures.into_iter().enumerate() {
            if style::choice(ui, index == *chosen, name).clicked() {
                *chosen = index;
                ui.ctx().request_repaint();
            }
        }
    });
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
        height: 200.0,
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

fn table_title(view: ViewContext, table: &str, difficulty: &str) -> String {
    let (name, fingerprint) = fingerprint_in(table).unwrap_or((table, ""));
    let modes = Mode::all_built_in().iter().chain(&view.profile.modes).chain([view
        .local
        .config
        .setup
        .mode()]);
    let namesakes = modes.filter(|known| known.name() == name);
    let known = namesakes
        .min_by_key(|known| GameRecord::table_name(known) != table)
        .or_else(|| Some(journey::Stage::named(name)?.mode()));
    let mut title = known.map_or_else(|| format::capitalised(name), names::mode);
    if !fingerprint.is_empty() && known.is_none_or(|mode| GameRecord::table_name(mode) != table) {
        title = tr!("with-other-rules", mode = title, fingerprint = fingerprint);
    }
    if known.is_some_and(|mode| mode.difficulties().len() == 1) {
        title
    } else {
        format!("{title}, {}", names::difficulty(difficulty).to_lowercase())
    }
}

fn list(
    ui: &mut Ui,
    view: ViewContext,
    games: &[&GameRecord],
    heading: impl Fn(usize, &GameRecord) -> String,
) -> Option<Intent> {
    let (mut asked, width, quiet) = (None, ui.available_width(), view.colours.quiet_text);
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
                ui.set_width(width * if is_wide { 0.3 } else { 0.42 });
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                ui.label(&heading);
                for note in [names::record(game)].into_iter().chain((!is_wide).then(|| age.clone()))
                {
                    ui.label(egui::RichText::new(note).small().color(quiet));
                }
            });
            ui.monospace(&figure);
            if is_wide {
                ui.colored_label(
                    quiet,
                    tr!("lines-in", lines = game.lines, time = format::clock(game.ms)),
                );
                ui.colored_label(quiet, age);
            }
            let name = tr!("watch-named", name = format!("{heading} {figure}"));
            if game.has_replay && ui.button(tr!("watch")).accessible_name(name.trim_end()).clicked()
            {
                asked = Some(watch(game.clone()));
            }
            ui.end_row();
        }
    });
    asked
}

fn export(model: &mut Model) {
    model.files.save("polyfall-records.csv", model.profile.records.to_csv());
}

fn watch(record: GameRecord) -> Intent {
    Intent::run(move |model| match model.profile.replay(&record) {
        Ok(session) => {
            model.send(Intent::CloseDialog);
            model.send(Intent::Watch(Box::new(session), None));
        }
        Err(error) => model.notices.fail(error),
    })
}
