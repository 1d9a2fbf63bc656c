use egui::{Context, Ui};

use super::{Sheet, body, caption, focused_by_default};
use crate::{
    app::{
        clock, format,
        intent::Intent,
        panels::Scene,
        play::{MatchConfig, Player},
        style,
    },
    bot::Strength,
    game::Setup,
    rules::Exchange,
};

pub(in crate::app) struct VersusDialog {
    mode: usize,
    players: [Player; 2],
    first_to: u32,
}

impl VersusDialog {
    pub(super) fn new(scene: Scene) -> Self {
        let config = &scene.play.config;
        let players = config.pair();
        Self {
            mode: scene
                .stored
                .modes
                .iter()
                .position(|mode| mode == config.setup.mode())
                .unwrap_or(0),
            players,
            first_to: config.first_to,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new("Versus", 470.0).show(ctx, scene, |ui| {
            body(ui, 1, |ui| self.choices(ui, scene));
            let mode = &scene.stored.modes[self.mode];
            let objection = self.players.iter().find_map(|player| player.objection_to(mode));
            objection.iter().for_each(|objection| {
                _ = ui.colored_label(
                    scene.colours.warning,
                    format::capitalised(&objection.to_string()),
                )
            });
            let footer = ui.horizontal(|ui| {
                let start = ui
                    .add_enabled_ui(objection.is_none(), |ui| {
                        focused_by_default(style::primary(ui, scene.colours, "Play versus"))
                    })
                    .inner;
                let config = || MatchConfig {
                    first_to: self.first_to,
                    ..MatchConfig::new(Setup::new(mode, clock::fresh_seed()))
                        .versus(self.players.clone())
                };
                ui.button("Close")
                    .clicked()
                    .then_some(Intent::CloseDialog)
                    .or(start.clicked().then(|| Intent::Choose(config())))
            });
            footer.inner
        })
    }

    fn choices(&mut self, ui: &mut Ui, scene: Scene) {
        let titles: Vec<String> =
            scene.stored.modes.iter().map(|mode| mode.title().into()).collect();
        ui.horizontal(|ui| {
            ui.label("Rules");
            self.mode = style::picker(ui, "Rules", &titles, self.mode).unwrap_or(self.mode);
        });
        caption(
            ui,
            scene,
            match scene.stored.modes[self.mode].rules().versus {
                Exchange::Rows => {
                    "Each row that you clear rises on the other side, less the piece that completed it."
                }
                Exchange::Attacks => {
                    "Big clears, spins and combos send garbage, and cancel any that is waiting for you."
                }
            },
        );
        for (player, side) in self.players.iter_mut().zip(["Left", "Right"]) {
            ui.label(format!("{side} side"));
            ui.horizontal_wrapped(|ui| pick_player(ui, side, player));
        }
        ui.label("Wins needed");
        ui.horizontal(|ui| {
            for wins in [1, 2, 3, 5, 7] {
                if style::choice(ui, self.first_to == wins, &wins.to_string())
                    .accessible_name(format!("First to {wins}"))
                    .clicked()
                {
                    self.first_to = wins;
                }
            }
        });
    }
}

fn pick_player(ui: &mut Ui, side: &str, player: &mut Player) {
    ui.spacing_mut().item_spacing.x = 5.0;
    let bots = Strength::all()
        .iter()
        .map(|strength| (format::capitalised(&strength.name), Player::Bot(strength)));
    for (name, option) in [("Person".to_owned(), Player::Human)].into_iter().chain(bots) {
        if style::choice(ui, *player == option, &name)
            .accessible_name(format!("{side} side: {name}"))
            .clicked()
        {
            *player = option;
        }
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        let is_outside = matches!(player, Player::Outside(_));
        if style::choice(ui, is_outside, "Outside bot")
            .accessible_name(format!("{side} side: Outside bot"))
            .clicked()
            && !is_outside
        {
            *player = Player::Outside(String::new());
        }
        if let Player::Outside(command_line) = player {
            ui.end_row();
            let label = ui.monospace(crate::tbp::PREFIX);
            ui.add(
                egui::TextEdit::singleline(command_line)
                    .hint_text("the command that starts it")
                    .margin(egui::vec2(8.0, 6.0)),
            )
            .labelled_by(label.id);
        }
    }
}
