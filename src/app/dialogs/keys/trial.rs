//! The handling settings, and a real game on which they can be felt at once.

use egui::{Sense, Slider, Ui, vec2};

use crate::{
    app::{dialogs::caption, panels::Scene, play::Human, style},
    game::Game,
    input::{Change, Handling, KeyProfile, Layout, SoftDrop},
    widget::{Grid, Playground},
};

pub(super) struct Trial {
    game: Game,
    /// Present while the keys go to this game, and not to the dialog.
    player: Option<Human>,
}

impl Trial {
    pub(super) fn new() -> Self {
        let mode =
            include_str!("../../../../config/trial.ron").parse().expect("the trial mode is tested");
        Self { game: Game::new(&mode, 0), player: None }
    }

    pub(super) fn is_live(&self) -> bool {
        self.player.is_some()
    }

    pub(super) fn stop(&mut self) {
        self.player = None;
    }

    pub(super) fn play(
        &mut self,
        changes: &[Change],
        elapsed_ms: u64,
        layout: &Layout,
        handling: &Handling,
    ) {
        let Some(player) = &mut self.player else { return };
        for _ in 0..elapsed_ms {
            self.game.advance(1);
            for repeat in player.repeater.tick(handling, &self.game).into_iter().flatten() {
                while !self.game.apply(repeat.command).is_empty() && repeat.all_the_way {}
            }
        }
        for &change in changes {
            if let Some(command) = layout
                .action(change.trigger)
                .and_then(|action| player.key(change, action, handling, 0))
            {
                self.game.apply(command);
            }
        }
        if self.game.statistics().locked > 0 {
            self.game = Game::start(self.game.setup());
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: Scene, handling: &mut Handling) {
        let was_dragged = sliders(ui, scene, handling);
        ui.checkbox(&mut handling.misdrop_guard, "Guard against misdrops")
            .on_hover_text("Ignore a drop just after a piece has locked by itself");
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 128.0), Sense::hover());
        let mut playground = Playground::new(&self.game).theme(scene.theme);
        playground.border = self.is_live().then_some(scene.colours.accent);
        playground.show(ui, Grid::fitted(self.game.mode(), room, ui.pixels_per_point()));
        let column = self
            .game
            .piece()
            .and_then(|piece| piece.squares().min())
            .map_or(0, |(column, _)| column + 1);
        style::describe(ui, room, "trial", || format!("Trial piece in column {column}"));
        let text = if self.is_live() { "Trying: Esc stops" } else { "Try it with your keys" };
        if ui.vertical_centered(|ui| style::choice(ui, self.is_live(), text)).inner.clicked()
            || (was_dragged && !self.is_live())
        {
            self.player = (!self.is_live()).then(|| Human::new(KeyProfile::Solo));
        }
        if self.is_live() {
            ui.ctx().request_repaint();
        }
    }
}

/// Returns whether one was set with the pointer, which leaves the keyboard free to try it.
fn sliders(ui: &mut Ui, scene: Scene, handling: &mut Handling) -> bool {
    let instant = Handling::FACTORS.end() + 1;
    let mut factor = match handling.soft_drop {
        SoftDrop::Times(factor) => factor,
        SoftDrop::Instant => instant,
    };
    let readings = [
        format!("{} ms", handling.delay_ms),
        if handling.interval_ms == 0 {
            "at once to the wall".into()
        } else {
            format!("every {} ms", handling.interval_ms)
        },
        if factor == instant { "instant".into() } else { format!("{factor} times gravity") },
    ];
    let settings = [
        ("Repeat delay", &mut handling.delay_ms, Handling::DELAYS),
        ("Repeat rate", &mut handling.interval_ms, Handling::INTERVALS),
        ("Soft drop", &mut factor, *Handling::FACTORS.start()..=instant),
    ];
    ui.spacing_mut().slider_width = ui.available_width();
    let mut was_dragged = false;
    for ((name, value, range), reading) in settings.into_iter().zip(readings) {
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 24.0);
            caption(ui, scene, format!("{name}: {reading}"));
            was_dragged |= ui
                .add(Slider::new(value, range).show_value(false).smart_aim(false))
                .accessible_name(name)
                .drag_stopped();
        });
    }
    handling.soft_drop =
        if factor == instant { SoftDrop::Instant } else { SoftDrop::Times(factor) };
    was_dragged
}
