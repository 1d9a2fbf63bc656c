//! The best games of each mode and difficulty, results over time, and the latest replays.

use egui::{Context, Ui};

use super::{history, matches, watch};
use crate::{
    Mode,
    app::{
        model::{Dialog, Intent, Model, Page, ViewContext, format, journey, names},
        widgets::{DialogFrame, body, caption, choices, close_button, style},
    },
    clock,
    formats::{GameRecord, fingerprint_in},
    sort,
};

const BEST_SHOWN: usize = 10;

const LATEST_A_PAGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Best,
    History,
    Versus,
    Latest,
}

pub struct RecordsDialog {
    tab: Tab,
    /// Each mode and difficulty that has a record. The current one is first, or else the latest
    /// played.
    tables: Vec<(String, String)>,
    table: usize,
    /// Each mode that has a match, the latest played first, and which of them shows.
    versus_modes: Vec<String>,
    versus_mode: usize,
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
        let mut others = crate::sort::distinct(counted.clone());
        let has_none = others.is_empty();
        let first = counted.clone().next_back().filter(|_| !others.contains(&current));
        let first = first.unwrap_or(current);
        others.retain(|other| *other != first);
        let mut versus_modes = Vec::new();
        for game in games.iter().rev().filter(|game| game.versus.is_some()) {
            if !versus_modes.iter().any(|mode| mode == game.table()) {
                versus_modes.push(game.table().to_owned());
            }
        }
        Self {
            tab: match games.last() {
                Some(last) if last.versus.is_some() => Tab::Versus,
                Some(_) if has_none => Tab::Latest,
                _ => Tab::Best,
            },
            versus_modes,
            versus_mode: 0,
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
        let pages = self.games(view).len().div_ceil(LATEST_A_PAGE);
        if matches!(self.tab, Tab::Latest | Tab::Versus) {
            choices::turn_pages(ui, view, &mut self.page, pages);
        }
        close.or(unfinished).or(exports.then(|| Intent::run(export)))
    }

    /// The games of the tab, oldest first.
    fn games<'a>(&self, view: ViewContext<'a>) -> Vec<&'a GameRecord> {
        let (records, (mode, difficulty)) = (&view.profile.records, &self.tables[self.table]);
        let versus_mode = self.versus_modes.get(self.versus_mode).map(String::as_str);
        let is_match =
            |game: &&GameRecord| game.versus.is_some() && Some(game.table()) == versus_mode;
        match self.tab {
            Tab::Latest => records.games().iter().collect(),
            Tab::Versus => records.games().iter().filter(is_match).collect(),
            Tab::Best | Tab::History => records.table(mode, difficulty).collect(),
        }
    }

    fn contents(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let mut games = self.games(view);
        let latest = games.iter().rev().skip(self.page * LATEST_A_PAGE).take(LATEST_A_PAGE);
        let latest = Vec::from_iter(latest.copied());
        if games.is_empty() {
            caption(ui, view, tr!("nothing-here-yet"));
            return None;
        }
        match self.tab {
            Tab::Latest => list(ui, view, &latest, |_, game| {
                table_title(view, game.table(), Some(&game.difficulty))
            }),
            Tab::Versus => matches::show(ui, view, (&games, &latest), &mut self.figure),
            Tab::Best => {
                sort::by_key(&mut games, |game| game.rank());
                games.truncate(BEST_SHOWN);
                list(ui, view, &games, |place, _| format!("{}.", place + 1))
            }
            Tab::History => {
                history::of_solo_games(ui, view, &games, &mut self.figure);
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
                    (Tab::Versus, tr!("versus")),
                    (Tab::Latest, tr!("latest-games")),
                ] {
                    if style::choice(ui, self.tab == tab, name).clicked() {
                        (self.tab, self.page, self.figure) = (tab, 0, 0);
                    }
                }
                if self.tab == Tab::Versus && !self.versus_modes.is_empty() {
                    let names = self.versus_modes.iter().map(|mode| table_title(view, mode, None));
                    let names = Vec::from_iter(names);
                    if let Some(picked) = style::picker(ui, tr!("rules"), &names, self.versus_mode)
                    {
                        (self.versus_mode, self.page) = (picked, 0);
                    }
                } else if matches!(self.tab, Tab::Best | Tab::History) {
                    let names: Vec<String> = self
                        .tables
                        .iter()
                        .map(|(mode, difficulty)| table_title(view, mode, Some(difficulty)))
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

fn table_title(view: ViewContext, table: &str, difficulty: Option<&str>) -> String {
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
    match difficulty.filter(|_| known.is_none_or(|mode| mode.difficulties().len() > 1)) {
        Some(difficulty) => format!("{title}, {}", names::difficulty(difficulty).to_lowercase()),
        None => title,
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
