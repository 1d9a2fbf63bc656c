//! The form that makes a mode from another.

use egui::{Context, DragValue, Sense, Ui, vec2};

use super::{own, picker::picture_of};
use crate::{
    Exchange, Game, GravityChoice, Mode, ModeDraft, RotationSystem, Setup,
    app::{
        model::{Dialog, Intent, MatchConfig, Model, Page, ViewContext, format, mode_menu, names},
        widgets::{DialogFrame, body, caption, focused_by_default, problem, style},
    },
    clock,
    text::Error,
    widget::{Grid, Playground},
};

pub struct ModeForm {
    modes: Vec<Mode>,
    draft: ModeDraft,
    opened_with: ModeDraft,
    /// The draft as it was last checked, with a preview game or the reason why it is invalid.
    made: (ModeDraft, Result<Game, Error>),
}

fn make(draft: &ModeDraft) -> (ModeDraft, Result<Game, Error>) {
    (draft.clone(), draft.to_mode().map(|mode| picture_of(&mode, 1)))
}

impl ModeForm {
    /// Starts from the current mode, so that the player can go on editing a mode that they are
    /// trying out.
    pub fn new(view: ViewContext) -> Self {
        let current = view.local.config.setup.mode();
        let modes = mode_menu::all(view.profile, current);
        let base = modes.iter().find(|mode| mode.is_same_game_as(current)).unwrap_or(&modes[0]);
        let numbered = (1..).map(|number| format!("{} {number}", tr!("my-mode")));
        let name = [base.name().into()]
            .into_iter()
            .chain(numbered)
            .find(|name| !view.profile.has_mode_named(name));
        let draft = ModeDraft::of(base, name.unwrap_or_default());
        Self { made: make(&draft), opened_with: draft.clone(), draft, modes }
    }

    fn picture(&self, ui: &mut Ui, view: ViewContext) {
        let (room, _) = ui.allocate_exact_size(vec2(210.0, 360.0), Sense::hover());
        if let Ok(game) = &self.made.1 {
            let grid = Grid::fitted(game.mode(), room, ui.pixels_per_point());
            Playground::new(game).theme(view.theme).paint(ui.painter(), grid);
        }
    }

    fn footer(&self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let mode = match &self.made.1 {
            _ if view.profile.has_mode_named(&self.draft.name) => Err(tr!("name-is-taken").into()),
            _ if self.draft.name.trim().is_empty() => Err(tr!("needs-a-name").into()),
            _ if self.draft.sizes == [false; _] && self.made.1.is_err() => {
                Err(tr!("needs-pieces").into())
            }
            Ok(game) => Ok(game.mode()),
            Err(error) => Err(format::capitalised(error.cause())),
        };
        let remark = mode.as_ref().err().map_or(" ", String::as_str);
        problem(ui, view, remark);
        let asked = ui.horizontal_wrapped(|ui| {
            let tries = ui.add_enabled_ui(mode.is_ok(), |ui| {
                focused_by_default(style::primary(ui, view.colours, tr!("try-it"))).clicked()
            });
            let saves = ui.add_enabled(mode.is_ok(), egui::Button::new(tr!("save"))).clicked();
            let back = ui.button(tr!("cancel")).clicked().then_some(Intent::Page(Page::Modes));
            match mode {
                Ok(mode) if tries.inner => {
                    Some(Intent::choose(MatchConfig::new(Setup::new(mode, clock::fresh_seed()))))
                }
                Ok(_) if saves => Some(Intent::Submit),
                _ => back,
            }
        });
        asked.inner
    }

    fn controls(&mut self, ui: &mut Ui, view: ViewContext) {
        let (modes, draft) = (&self.modes, &mut self.draft);
        row(ui, view, tr!("based-on"), |ui| {
            let titles = Vec::from_iter(modes.iter().map(names::mode));
            let current = modes.iter().position(|mode| *mode == draft.base).unwrap_or(0);
            if let Some(picked) = style::picker(ui, tr!("based-on"), &titles, current) {
                *draft = ModeDraft::of(&modes[picked], std::mem::take(&mut draft.name));
            }
        });
        row(ui, view, tr!("mode-name"), |ui| {
            style::field(ui, tr!("mode-name"), &mut draft.name, 40, 200.0);
        });
        row(ui, view, tr!("board"), |ui| {
            ui.add(DragValue::new(&mut draft.width).range(4..=32).speed(0.1))
                .accessible_name(tr!("columns"));
            ui.label("×");
            ui.add(DragValue::new(&mut draft.height).range(4..=40).speed(0.1))
                .accessible_name(tr!("rows"));
        });
        row(ui, view, tr!("starting-garbage"), |ui| {
            let field = DragValue::new(&mut draft.garbage).range(0..=draft.height - 1).speed(0.1);
            ui.add(field).accessible_name(tr!("starting-garbage"));
        });
        row(ui, view, tr!("squares-a-piece"), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (size, is_in) in (1_usize..).zip(&mut draft.sizes) {
                let button = style::choice(ui, *is_in, &size.to_string());
                *is_in ^= button.accessible_name(tr!("squares-count", count = size)).clicked();
            }
        });
        row(ui, view, tr!("rotation"), |ui| rotation(ui, draft));
        row(ui, view, tr!("gravity"), |ui| gravity(ui, draft));
        row(ui, view, tr!("attacks"), |ui| attacks(ui, draft, modes));
        if draft.has_attacks() {
            row(ui, view, tr!("one-to-four-send"), |ui| {
                for (rows, sent) in (1..).zip(&mut draft.rows_sent) {
                    let field = DragValue::new(sent).range(0..=100).speed(0.05);
                    ui.add(field).accessible_name(format::clear(rows, None, None));
                }
            });
        }
    }
}

impl Dialog for ModeForm {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        // Escape also closes a drop-down list. Restore the draft, in case it was pressed once too
        // often.
        let left_id = egui::Id::unique("left draft");
        let left = ctx.data_mut(|data| data.remove_temp::<Option<(ModeDraft, ModeDraft)>>(left_id));
        if let Some((_, draft)) = left.flatten().filter(|(start, _)| *start == self.opened_with) {
            self.draft = draft;
        }
        let sheet = DialogFrame {
            escape: Some(Intent::Page(Page::Modes)),
            ..DialogFrame::new(tr!("new-mode"), 720.0)
        };
        let asked = sheet.show(ctx, view, |ui| {
            let is_wide = ui.available_width() > 600.0;
            body(ui, if is_wide { 2 } else { 4 }, |ui| {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(ui.available_width() - if is_wide { 230.0 } else { 0.0 });
                        self.controls(ui, view);
                    });
                    if is_wide {
                        self.picture(ui, view);
                    }
                });
            });
            if self.made.0 != self.draft {
                self.made = make(&self.draft);
            }
            self.footer(ui, view)
        });
        if ctx.input(|input| input.key_pressed(egui::Key::Escape)) && asked.is_some() {
            let left = Some((self.opened_with.clone(), self.draft.clone()));
            ctx.data_mut(|data| data.insert_temp(left_id, left));
        }
        asked
    }

    /// If the mode cannot be written, the form opens again.
    fn submit(self: Box<Self>, model: &mut Model) {
        if !self.made.1.as_ref().is_ok_and(|game| own::save(model, game.mode())) {
            model.send(Intent::open(|_| *self));
        }
    }
}

/// Draws a label with its controls beside it, or below it in a narrow window.
fn row(ui: &mut Ui, view: ViewContext, name: &str, controls: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 440.0 {
        caption(ui, view, name);
        ui.horizontal_wrapped(controls);
        return;
    }
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            vec2(150.0, 30.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_width(150.0);
                caption(ui, view, name);
            },
        );
        controls(ui);
    });
}

/// Lets one of `choices` be picked by its name.
fn pick<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, choices: &[(T, &str)]) {
    let titles = Vec::from_iter(choices.iter().map(|(_, title)| title.to_string()));
    let current = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0);
    *value = style::picker(ui, name, &titles, current).map_or(*value, |picked| choices[picked].0);
}

fn rotation(ui: &mut Ui, draft: &mut ModeDraft) {
    use RotationSystem::*;
    let mut systems = vec![
        (Boxed, tr!("rotation-boxed")),
        (Pivot, tr!("rotation-pivot")),
        (Srs, "SRS"),
        (SrsPlus, "SRS+"),
        (Jstris, "SRS (Jstris)"),
        (Ars, "ARS"),
        (Nrs, "NRS"),
    ];
    systems.extend((draft.base.rotation_system() == Own).then(|| (Own, tr!("unchanged"))));
    pick(ui, tr!("rotation"), &mut draft.rotation, &systems);
}

fn gravity(ui: &mut Ui, draft: &mut ModeDraft) {
    let kinds = [
        (GravityChoice::Unchanged, tr!("unchanged")),
        (GravityChoice::Off, tr!("gravity-off")),
        (GravityChoice::Steady, tr!("gravity-steady")),
        (GravityChoice::Rising, tr!("gravity-rising")),
        (GravityChoice::Instant, "20G"),
    ];
    pick(ui, tr!("gravity"), &mut draft.fall, &kinds);
    if draft.fall == GravityChoice::Steady {
        let field = DragValue::new(&mut draft.fall_ms).range(1..=5000).suffix(" ms");
        ui.add(field).accessible_name(tr!("in-milliseconds", name = tr!("gravity")));
    }
}

/// Offers each way of attacking that some mode has.
fn attacks(ui: &mut Ui, draft: &mut ModeDraft, modes: &[Mode]) {
    let is_first =
        |mode: &&Mode| modes.iter().find(|other| mode.has_same_attacks(other)) == Some(mode);
    let kinds = Vec::from_iter(modes.iter().filter(is_first));
    let title = |mode: &&Mode| match mode.exchange() {
        Exchange::Rows => tr!("whole-rows").into(),
        Exchange::Attacks => tr!("as-in", mode = names::mode(mode)),
    };
    let current =
        kinds.iter().position(|mode| mode.has_same_attacks(&draft.attacks_of)).unwrap_or(0);
    if let Some(picked) =
        style::picker(ui, tr!("attacks"), &Vec::from_iter(kinds.iter().map(title)), current)
    {
        draft.take_attacks_of(kinds[picked]);
    }
}
