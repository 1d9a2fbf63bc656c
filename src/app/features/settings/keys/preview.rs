//! The handling settings, and a small game for trying them out.

use egui::{DragValue, Sense, Slider, Ui, vec2};

use crate::{
    Game,
    app::{
        model::{ViewContext, handling_presets},
        widgets::{caption, style},
    },
    control::{Handling, KeyController, SoftDrop},
    formats::{Action, Change, KeyLayout},
    widget::{Grid, Playground},
};

/// The width of a field for a number.
const FIELD: f32 = 62.0;

pub struct HandlingPreview {
    game: Game,
    /// Present while the keys go to this game, and not to the dialog.
    player: Option<KeyController>,
}

impl HandlingPreview {
    pub fn new() -> Self {
        let mode = include_str!("../../../../../config/trial.ron")
            .parse()
            .expect("the trial mode is tested");
        Self { game: Game::new(&mode, 0), player: None }
    }

    pub fn is_live(&self) -> bool {
        self.player.is_some()
    }

    pub fn stop(&mut self) {
        self.player = None;
    }

    pub fn play(
        &mut self,
        changes: &[Change],
        elapsed_ms: u64,
        layout: &KeyLayout,
        handling: &Handling,
    ) {
        let Some(player) = &mut self.player else { return };
        player.set_handling(*handling);
        player.advance(&mut self.game, elapsed_ms);
        for change in changes {
            match layout.action(change.trigger).and_then(Action::command) {
                Some(command) if change.pressed => _ = player.press_in(&mut self.game, command),
                Some(command) => player.release(command),
                None => {}
            }
        }
        if self.game.statistics().locked > 0 {
            self.game = Game::start(self.game.setup());
        }
    }

    pub fn settings(
        &mut self,
        ui: &mut Ui,
        view: ViewContext,
        handling: &mut Handling,
        usual: Handling,
        is_fixed: bool,
    ) {
        ui.horizontal_wrapped(|ui| {
            caption(ui, view, tr!("handling-in-every-mode"));
            if ui
                .add_enabled(*handling != usual, egui::Button::new(tr!("reset")).small())
                .accessible_name(tr!("reset-handling"))
                .clicked()
            {
                *handling = usual;
            }
        });
        if is_fixed {
            ui.colored_label(view.colours.warning, tr!("handling-is-fixed"));
        }
        ui.horizontal_wrapped(|ui| {
            for (name, preset) in handling_presets(*handling) {
                if style::choice(ui, *handling == preset, name).clicked() {
                    *handling = preset;
                }
            }
        });
        if sliders(ui, view, handling) && !self.is_live() {
            self.player = Some(KeyController::new(*handling));
        }
        ui.checkbox(&mut handling.misdrop_guard, tr!("guard-against-misdrops"))
            .on_hover_text(tr!("ignore-drop-after"));
        ui.checkbox(&mut handling.initial_turn, tr!("initial-turn"))
            .on_hover_text(tr!("initial-explained"));
        ui.checkbox(&mut handling.initial_hold, tr!("initial-hold"))
            .on_hover_text(tr!("initial-explained"));
    }

    pub fn playground(&mut self, ui: &mut Ui, view: ViewContext, handling: Handling) {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), 128.0), Sense::hover());
        let mut playground = Playground::new(&self.game).theme(view.theme);
        playground.border = self.is_live().then_some(view.colours.accent);
        playground.show(ui, Grid::fitted(self.game.mode(), room, ui.pixels_per_point()));
        let column = self
            .game
            .piece()
            .and_then(|piece| piece.squares().min())
            .map_or(0, |(column, _)| column + 1);
        style::describe(ui, room, "trial", || tr!("trial-piece", column = column));
        let text = if self.is_live() { tr!("trying-esc-stops") } else { tr!("try-keys") };
        if ui.vertical_centered(|ui| style::choice(ui, self.is_live(), text)).inner.clicked() {
            self.player = (!self.is_live()).then(|| KeyController::new(handling));
        }
        if self.is_live() {
            ui.ctx().request_repaint();
        }
    }
}

/// Returns whether a slider was dragged. The keyboard is then free to try the new value.
fn sliders(ui: &mut Ui, view: ViewContext, handling: &mut Handling) -> bool {
    let instant = Handling::FACTORS.end() + 1;
    let mut factor = match handling.soft_drop {
        SoftDrop::Times(factor) => factor,
        _ => instant,
    };
    let speed = if factor == instant {
        tr!("instant").into()
    } else {
        tr!("times-gravity", factor = factor)
    };
    let rate = if handling.arr_ms == 0 {
        format!("{}: {}", tr!("repeat-rate"), tr!("at-once-wall"))
    } else {
        tr!("repeat-rate").into()
    };
    let settings = [
        ("DAS", tr!("repeat-delay"), None, &mut handling.das_ms, Handling::DAS_RANGE),
        ("ARR", tr!("repeat-rate"), Some(rate), &mut handling.arr_ms, Handling::ARR_RANGE),
        ("DCD", tr!("das-cut"), None, &mut handling.das_cut_ms, Handling::DAS_CUT_RANGE),
        (
            "SDF",
            tr!("soft-drop"),
            Some(format!("{}: {speed}", tr!("soft-drop"))),
            &mut factor,
            *Handling::FACTORS.start()..=instant,
        ),
    ];
    let mut was_dragged = false;
    for (term, name, reading, value, range) in settings {
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 24.0);
            ui.horizontal(|ui| {
                ui.monospace(term);
                caption(ui, view, reading.unwrap_or_else(|| name.into()));
            });
            ui.horizontal(|ui| {
                let (is_a_time, name) = (term != "SDF", format!("{name} ({term})"));
                ui.spacing_mut().slider_width = ui.available_width()
                    - if is_a_time { 2.0 * (FIELD + ui.spacing().item_spacing.x) } else { 0.0 };
                let slider = Slider::new(value, range.clone()).show_value(false).smart_aim(false);
                was_dragged |= ui.add(slider).accessible_name(&name).drag_stopped();
                if is_a_time {
                    time_fields(ui, &name, value, range);
                }
            });
        });
    }
    handling.soft_drop =
        if factor == instant { SoftDrop::Instant } else { SoftDrop::Times(factor) };
    was_dragged
}

/// Draws two fields for the same time, in milliseconds and in frames.
fn time_fields(ui: &mut Ui, name: &str, ms: &mut u32, range: std::ops::RangeInclusive<u32>) {
    const FRAME_MS: f64 = 1000.0 / 60.0;
    let number = |text: &str| {
        text.trim_matches(|c: char| c.is_alphabetic() || c.is_whitespace())
            .replace(',', ".")
            .parse()
            .ok()
    };
    ui.spacing_mut().button_padding = vec2(4.0, 3.0);
    let field = DragValue::new(ms).range(range.clone()).suffix(" ms");
    ui.add_sized([FIELD, 24.0], field.custom_parser(number).update_while_editing(false))
        .accessible_name(tr!("in-milliseconds", name = name));
    let frames = |typed: Option<f64>| {
        if let Some(frames) = typed {
            *ms = ((frames * FRAME_MS).round() as u32).clamp(*range.start(), *range.end());
        }
        f64::from(*ms) / FRAME_MS
    };
    let field = DragValue::from_get_set(frames).speed(0.1).fixed_decimals(1).suffix(" F");
    ui.add_sized([FIELD, 24.0], field.custom_parser(number).update_while_editing(false))
        .accessible_name(tr!("in-frames", name = name));
}
