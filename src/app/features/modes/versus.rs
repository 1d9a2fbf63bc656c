//! The dialog that sets up a match on this machine.

use egui::{Context, Slider, Ui};

use super::ladder::LadderDialog;
use crate::{
    MatchRules, Mode, Targeting,
    app::{
        model::{
            AttackEstimates, BuiltInBot, Dialog, Intent, MatchConfig, Player, ViewContext, format,
            mode_menu, names,
        },
        platform,
        widgets::{DialogFrame, body, caption, choices, focused_by_default, style},
    },
    bot::Strength,
    clock,
    formats::GameRecord,
    text::Error,
};

pub struct VersusDialog {
    modes: Vec<Mode>,
    mode: usize,
    players: Vec<Player>,
    teams: Vec<usize>,
    targeting: Targeting,
    first_to: u32,
    attacks: AttackEstimates,
}

impl VersusDialog {
    pub fn new(view: ViewContext) -> Self {
        let config = &view.local.config;
        let rules =
            config.setup.match_rules().filter(|_| config.is_match()).cloned().unwrap_or_default();
        let modes = mode_menu::all(view.profile, config.setup.mode());
        // Super is what waits behind the home screen, so it does not mean that it was chosen.
        let is_chosen = config.is_match() || !config.setup.mode().is_same_game_as(&Mode::default());
        let last = view.profile.records.games().iter().rfind(|game| game.versus.is_some());
        let last = last.filter(|_| !is_chosen).and_then(|game| {
            modes.iter().position(|mode| GameRecord::table_name(mode) == game.table())
        });
        let current = modes.iter().position(|mode| mode.is_same_game_as(config.setup.mode()));
        Self {
            mode: last.or(current).unwrap_or(0),
            modes,
            players: config.players_for(rules.players()),
            teams: rules.seating().into(),
            targeting: rules.targeting(),
            first_to: config.first_to,
            attacks: AttackEstimates::default(),
        }
    }

    fn config(&self, view: ViewContext) -> Result<MatchConfig, Error> {
        let mode = &self.modes[self.mode];
        Player::check_people(&self.players)?;
        if view.has_touch
            && self.players.iter().filter(|&player| *player == Player::Human).count() > 1
        {
            return Err(Error::new(tr!("one-touch-screen")));
        }
        let rules = MatchRules::teams(&self.teams)?.with_targeting(self.targeting);
        let setup = view.local.config.setup_for(mode, clock::fresh_seed()).with_match_rules(rules);
        Ok(MatchConfig {
            players: self.players.clone(),
            first_to: self.first_to,
            ..MatchConfig::new(setup)
        })
    }

    fn choices(&mut self, ui: &mut Ui, view: ViewContext) {
        let titles: Vec<String> = self.modes.iter().map(names::mode).collect();
        ui.horizontal(|ui| {
            ui.label(tr!("rules"));
            if let Some(picked) = style::picker(ui, tr!("rules"), &titles, self.mode) {
                (self.mode, self.attacks) = (picked, AttackEstimates::default());
            }
        });
        caption(ui, view, names::exchange(self.modes[self.mode].exchange()));
        self.first_to = choices::pick_number(
            ui,
            tr!("wins-needed"),
            tr!("first-to"),
            [1, 2, 3, 5, 7],
            self.first_to,
        )
        .unwrap_or(self.first_to);
        let counts = 2..=MatchRules::MAX_SEATS as u32;
        if let Some(count) = choices::pick_number(
            ui,
            tr!("players"),
            &format!("{}:", tr!("players")),
            counts,
            self.players.len() as u32,
        ) {
            self.seat(count as usize);
        }
        if self.players.len() == 2 {
            for (seat, side) in [tr!("left-side"), tr!("right-side")].into_iter().enumerate() {
                ui.label(side);
                ui.horizontal_wrapped(|ui| pick_player(ui, side, &mut self.players[seat]));
                self.pace(ui, view, seat, side);
            }
        } else {
            for seat in 0..self.players.len() {
                let (name, is_wide) = (names::player(seat), ui.available_width() > 620.0);
                ui.horizontal_wrapped(|ui| {
                    self.seat_row(ui, seat);
                    if is_wide {
                        self.pace(ui, view, seat, &name);
                    }
                });
                if !is_wide {
                    self.pace(ui, view, seat, &name);
                }
            }
            choices::pick_targeting(ui, &mut self.targeting);
        }
    }

    /// Sets the pace of a seat's bot, if it has one, and says how hard that attacks.
    fn pace(&mut self, ui: &mut Ui, view: ViewContext, seat: usize, name: &str) {
        let Player::Bot(bot) = &mut self.players[seat] else { return };
        let setup = || view.local.config.setup_for(&self.modes[self.mode], 0);
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = 0.36 * ui.available_width();
            let slider = Slider::new(&mut bot.tenths, BuiltInBot::TENTHS).logarithmic(true);
            ui.add(slider.show_value(false).smart_aim(false))
                .accessible_name(format!("{name}: {}", tr!("pieces-a-second")));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(tr!("pace-of", pace = format::decimal(bot.pieces_a_second(), 1)));
                caption(ui, view, names::attack(self.attacks.a_minute(&setup, *bot)));
            });
        });
    }

    /// Changes the number of seats. A new seat gets a bot like the last one, in a team of its own.
    fn seat(&mut self, count: usize) {
        let bot = self.players.iter().rfind(|player| matches!(player, Player::Bot(_))).cloned();
        self.players.resize(count, bot.unwrap_or_else(Player::weakest_bot));
        self.teams.truncate(if count == 2 { 0 } else { count });
        while self.teams.len() < count {
            self.teams.extend((0..).find(|team| !self.teams.contains(team)));
        }
    }

    fn seat_row(&mut self, ui: &mut Ui, seat: usize) {
        let (name, player) = (names::player(seat), &mut self.players[seat]);
        ui.monospace((seat + 1).to_string());
        let (names, kinds): (Vec<_>, Vec<_>) = kinds_of_player(player).unzip();
        let current = kinds.iter().position(|kind| kind == player).unwrap_or(0);
        if let Some(picked) = style::picker(ui, &name, &names, current) {
            *player = kinds[picked].clone();
        }
        let teams = Vec::from_iter((0..MatchRules::MAX_SEATS).map(names::team));
        let team = &mut self.teams[seat];
        *team = style::picker(ui, &tr!("team-of", name = name), &teams, *team).unwrap_or(*team);
        ask_for_command(ui, player);
    }
}

impl Dialog for VersusDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let width = if self.players.len() > 2 { 700.0 } else { 470.0 };
        let asked = DialogFrame::new(tr!("versus"), width).show(ctx, view, |ui| {
            let footer_rows = 1
                + usize::from(self.config(view).is_err())
                + usize::from(ui.available_width() < 380.0);
            body(ui, footer_rows, |ui| self.choices(ui, view));
            let config = self.config(view);
            if let Err(objection) = &config {
                ui.colored_label(view.colours.warning, format::capitalised(&objection.to_string()));
            }
            let footer = ui.horizontal_wrapped(|ui| {
                let start = ui.add_enabled_ui(config.is_ok(), |ui| {
                    focused_by_default(style::primary(ui, view.colours, tr!("play-versus")))
                });
                let chosen = config.ok().filter(|_| start.inner.clicked()).map(Intent::choose);
                let ladder = ui.button(tr!("ladder")).clicked().then(|| {
                    let dialog = LadderDialog::new(self.modes.clone(), self.mode);
                    Intent::push(|_| dialog)
                });
                let close = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
                close.or(ladder).or(chosen)
            });
            footer.inner
        });
        if self.attacks.advance() {
            ctx.request_repaint();
        }
        asked
    }
}

/// Each kind of player with its name. A bot keeps a pace or a command that `current` was given.
fn kinds_of_player(current: &Player) -> impl Iterator<Item = (String, Player)> + use<> {
    let own = if let Player::Bot(bot) = current { Some(*bot) } else { None };
    let own = own.filter(|bot| !bot.has_usual_pace());
    let bot = move |strength: &'static Strength| {
        let bot = own.map_or(BuiltInBot::new(strength), |own| BuiltInBot { strength, ..own });
        (names::word("strength", &strength.name), Player::Bot(bot))
    };
    let kinds = [(tr!("person").to_owned(), Player::Human)]
        .into_iter()
        .chain(Strength::all().iter().map(bot));
    let outside = platform::OUTSIDE_BOTS.map(|_| {
        let command =
            if let Player::Outside(command) = current { command.clone() } else { String::new() };
        (tr!("outside-bot").to_owned(), Player::Outside(command))
    });
    kinds.chain(outside)
}

fn pick_player(ui: &mut Ui, side: &str, player: &mut Player) {
    ui.spacing_mut().item_spacing.x = 5.0;
    for (name, kind) in kinds_of_player(player) {
        if style::choice(ui, *player == kind, &name)
            .accessible_name(format!("{side}: {name}"))
            .clicked()
        {
            *player = kind;
        }
    }
    ask_for_command(ui, player);
}

fn ask_for_command(ui: &mut Ui, player: &mut Player) {
    if let (Player::Outside(command_line), Some(bots)) = (player, platform::OUTSIDE_BOTS) {
        ui.end_row();
        let label = ui.monospace(bots.prefix);
        ui.add(
            egui::TextEdit::singleline(command_line)
                .hint_text(tr!("outside-command"))
                .margin(egui::vec2(8.0, 6.0)),
        )
        .labelled_by(label.id);
    }
}
