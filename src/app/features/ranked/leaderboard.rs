//! A server's leaderboards.

use egui::{Align, Button, Context, Label, Layout, RichText, Ui, vec2};

use super::{ask, open_profile, request::Request, waiting::arrived};
use crate::{
    Mode, Setup,
    app::{
        model::{
            Dialog, DialogRole, Intent, Login, MatchConfig, ViewContext, format, mode_menu, names,
        },
        platform::Pending,
        widgets::{
            DialogFrame, body, caption, close_button,
            style::{self, Named as _},
        },
    },
    client::Table,
    clock,
    protocol::{Entry, GameRequest, Link, Page, plain_line, replay_id},
    sort,
};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    AllTime,
    Week,
    Daily,
    Ratings,
}

pub struct LeaderboardDialog {
    login: Login,
    tab: Tab,
    /// Holds the selected mode and difficulty.
    setup: Setup,
    bots: bool,
    /// Where each page after the first begins, up to the one that shows.
    cursors: Vec<String>,
    /// The page that shows, with the query that it answers.
    page: Option<((Table, bool, String), Pending<Page>)>,
}

impl LeaderboardDialog {
    pub fn new(login: Login, config: &MatchConfig) -> Self {
        let is_built_in = Mode::all_built_in().contains(config.setup.mode());
        let setup =
            if is_built_in { config.setup.clone() } else { Setup::new(&Mode::default(), 0) };
        let tab = if config.ranked().is_some_and(|game| game.ticket.daily) {
            Tab::Daily
        } else {
            Tab::AllTime
        };
        Self { login, tab, setup, bots: false, cursors: Vec::new(), page: None }
    }

    fn table(&self) -> Table {
        let (mode, difficulty) = (self.setup.mode().name().into(), self.setup.difficulty().into());
        match self.tab {
            Tab::AllTime | Tab::Week => {
                Table::Mode { mode, difficulty, weekly: self.tab == Tab::Week }
            }
            Tab::Daily => Table::Daily,
            Tab::Ratings => Table::Ratings,
        }
    }

    /// Requests the page that the controls select, unless that has been requested already.
    fn refresh(&mut self, ctx: &Context) {
        if self
            .page
            .as_ref()
            .is_some_and(|((table, bots, _), _)| (table, *bots) != (&self.table(), self.bots))
        {
            self.cursors.clear();
        }
        let wanted = (self.table(), self.bots, self.cursors.last().cloned().unwrap_or_default());
        if self.page.as_ref().is_none_or(|(asked, _)| *asked != wanted) {
            let (Login { api, name }, (table, bots, after)) = (self.login.clone(), wanted.clone());
            self.page = Some((
                wanted,
                Pending::start(ctx, async move { api.page(&table, bots, &after, &name).await }),
            ));
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let tabs = [
            (Tab::AllTime, tr!("all-time")),
            (Tab::Week, tr!("this-week")),
            (Tab::Daily, tr!("daily-challenge")),
            (Tab::Ratings, tr!("ratings")),
        ];
        ui.horizontal_wrapped(|ui| {
            let picked = tabs
                .iter()
                .filter(|(tab, name)| style::choice(ui, self.tab == *tab, name).clicked())
                .last();
            self.tab = picked.map_or(self.tab, |(tab, _)| *tab);
        });
        ui.horizontal_wrapped(|ui| {
            if matches!(self.tab, Tab::AllTime | Tab::Week) {
                let mut modes = Vec::from_iter(Mode::all_built_in());
                sort::by_key(&mut modes, |mode| mode_menu::position(mode));
                let current = modes.iter().position(|mode| mode.name() == self.setup.mode().name());
                let titles = Vec::from_iter(modes.iter().map(|mode| names::mode(mode)));
                ui.spacing_mut().combo_width = 130.0;
                if let Some(picked) = style::picker(ui, tr!("mode"), &titles, current.unwrap_or(0))
                {
                    self.setup = Setup::new(modes[picked], 0);
                }
                let difficulties =
                    Vec::from_iter(self.setup.mode().difficulties().map(names::difficulty));
                if difficulties.len() > 1 {
                    let picked = style::picker(
                        ui,
                        tr!("difficulty"),
                        &difficulties,
                        self.setup.difficulty_index(),
                    );
                    if let Some(picked) = picked {
                        self.setup.set_difficulty_index(picked);
                    }
                }
            }
            if self.tab != Tab::Ratings {
                // Keep the two buttons on one row.
                if ui.available_size_before_wrap().x < 170.0 {
                    ui.end_row();
                }
                for (bots, name) in [(false, tr!("people")), (true, tr!("bots"))] {
                    if style::choice(ui, self.bots == bots, name).clicked() {
                        self.bots = bots;
                    }
                }
            }
        });
    }

    fn entries(&self, ui: &mut Ui, view: ViewContext, page: &Page) -> Option<Intent> {
        let mode = Mode::named(&page.mode).unwrap_or_default();
        let mut heading = match self.tab {
            Tab::Daily => vec![tr!("daily-is", mode = names::mode(&mode))],
            Tab::Ratings => vec![tr!("quick-match-is", mode = names::mode(&mode))],
            Tab::AllTime | Tab::Week => Vec::new(),
        };
        heading.push(match &page.player {
            _ if page.entries.is_empty() => tr!("nobody-in-table").into(),
            Some(own) => tr!("rank-of", rank = own.rank, all = page.players),
            None => tr!("players-in-table", count = page.players),
        });
        heading.into_iter().for_each(|text| _ = caption(ui, view, text));
        let own = page.player.iter().filter(|own| !page.entries.contains(own));
        let mut asked = None;
        for (index, entry) in own.chain(&page.entries).enumerate() {
            let figure = match self.tab {
                Tab::Ratings => entry.value.to_string(),
                _ => format::figure(mode.ranked_by(), entry.value),
            };
            let is_own = page.player.as_ref() == Some(entry);
            let row = |ui: &mut Ui| self.row(ui, view, entry, &figure, is_own);
            asked = ui.push_id(index, |ui| ui.horizontal(row).inner).inner.or(asked);
        }
        asked
    }

    fn row(
        &self,
        ui: &mut Ui,
        view: ViewContext,
        entry: &Entry,
        figure: &str,
        is_own: bool,
    ) -> Option<Intent> {
        let (name, is_wide) = (plain_line(&entry.name), ui.available_width() > 480.0);
        let colour = if is_own { view.colours.accent } else { view.colours.text };
        let rank = Label::new(RichText::new(entry.rank.to_string()).color(view.colours.quiet_text));
        ui.add_sized(vec2(if is_wide { 44.0 } else { 26.0 }, 30.0), rank);
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let mut asked = None;
            if let Some(id) = entry.replay.as_deref().and_then(replay_id) {
                let open = |races| ask(Request::Replay { id, player: Some(name.clone()), races });
                let link = Link {
                    server: self.login.api.server.clone(),
                    room: None,
                    replay: Some(id),
                    view: None,
                };
                let mut all = vec![
                    (tr!("watch"), tr!("watch-named", name = &name), open(false)),
                    (tr!("race-it"), tr!("race-named", name = &name), open(true)),
                    (tr!("copy-link"), tr!("copy-link").into(), Intent::copy(link.to_string())),
                ];
                let mut offer = |ui: &mut Ui, (text, label, intent): (&str, String, _)| {
                    asked =
                        ui.button(text).named(&label).clicked().then_some(intent).or(asked.take());
                };
                let in_menu = all.split_off(if is_wide { 2 } else { 0 });
                let menu = ui.menu_button("…", |ui| {
                    in_menu.into_iter().for_each(|choice| offer(ui, choice))
                });
                menu.response.named(&tr!("options-for", name = &name));
                all.into_iter().rev().for_each(|choice| offer(ui, choice));
            }
            ui.label(RichText::new(figure).monospace().color(colour));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let button =
                    Button::new(RichText::new(&name).color(colour)).frame(false).truncate();
                let opens = ui.add(button).named(&tr!("profile-of", name = &name)).clicked();
                if is_wide && ui.available_width() > 110.0 {
                    let age = format::ago(clock::seconds_since_1970().saturating_sub(entry.at));
                    ui.add(
                        Label::new(RichText::new(age).small().color(view.colours.quiet_text))
                            .truncate(),
                    );
                }
                if opens {
                    let name = (!is_own).then(|| entry.name.clone());
                    asked = Some(Intent::run(|model| open_profile(model, name)));
                }
            });
            asked
        });
        row.inner
    }

    fn footer(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let game = |request| ask(Request::Game(request));
        let (text, play) = match self.table() {
            Table::Mode { mode, difficulty, .. } => (
                tr!("play-ranked"),
                game(GameRequest {
                    mode: Some(mode),
                    difficulty: Some(difficulty),
                    ..Default::default()
                }),
            ),
            Table::Daily => {
                (tr!("play-ranked"), game(GameRequest { daily: true, ..Default::default() }))
            }
            Table::Ratings => (tr!("quick-match"), Intent::QuickMatch),
        };
        let plays = style::primary(ui, view.colours, text).clicked();
        let close = close_button(ui);
        match self.page.as_ref().and_then(|(_, page)| page.get()).cloned() {
            Some(Err(_)) if ui.button(tr!("try-again")).clicked() => self.page = None,
            Some(Ok(page)) => {
                if !self.cursors.is_empty() && ui.button(tr!("previous-page")).clicked() {
                    self.cursors.pop();
                }
                self.cursors.extend(page.next.filter(|_| ui.button(tr!("next-page")).clicked()));
            }
            _ => {}
        }
        plays.then_some(play).or(close)
    }
}

impl Dialog for LeaderboardDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("leaderboards"), 640.0).show(ctx, view, |ui| {
            let asked = body(ui, 1 + usize::from(ui.available_width() < 480.0), |ui| {
                ui.set_min_height(380.0);
                self.controls(ui);
                self.refresh(ctx);
                ui.separator();
                let page = arrived(ui, view, &self.page.as_ref()?.1)?;
                self.entries(ui, view, page)
            });
            ui.horizontal_wrapped(|ui| self.footer(ui, view)).inner.or(asked)
        })
    }

    fn role(&self) -> DialogRole {
        DialogRole::Interruptible
    }
}
