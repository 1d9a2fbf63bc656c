//! The ways into study, with how far the player has come in each.

use egui::{Align2, Button, Context, FontId, Response, Ui, vec2};

use super::{Sheet, body, caption, focused_by_default};
use crate::{
    app::{
        intent::Intent,
        names,
        panels::{Scene, diagram},
        study::{Exercise, StudyIntent},
        style::{self, Named as _},
    },
    study::{Opener, Puzzle, Theme},
    widget::Grid,
};

#[derive(Default)]
pub(in crate::app) struct StudyDialog {
    link: String,
}

impl StudyDialog {
    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new(tr!("study"), 760.0).show(ctx, scene, |ui| {
            let asked = body(ui, 1, |ui| {
                let row = ui.horizontal_wrapped(|ui| {
                    let edits =
                        focused_by_default(style::primary(ui, scene.colours, tr!("editor")))
                            .clicked();
                    let drills = ui.button(tr!("finesse-drill")).clicked();
                    let streak = scene.stored.training.streak;
                    if streak > 0 {
                        ui.colored_label(
                            scene.colours.quiet_text,
                            tr!("your-best", figure = streak),
                        );
                    }
                    edits
                        .then_some(StudyIntent::OpenEditor)
                        .or(drills.then_some(StudyIntent::Begin(Exercise::Drill)))
                });
                let opened = link_field(ui, scene, &mut self.link);
                let puzzle =
                    Theme::ALL.into_iter().filter_map(|theme| puzzles(ui, scene, theme)).last();
                openers(ui, scene).or(puzzle).map(StudyIntent::Begin).or(opened).or(row.inner)
            });
            ui.button(tr!("close"))
                .clicked()
                .then_some(Intent::CloseDialog)
                .or(asked.map(Intent::Study))
        })
    }
}

/// A paste opens at once, wherever it lands. This is for what is typed, or pasted by a phone's keyboard.
pub(in crate::app) fn link_field(
    ui: &mut Ui,
    scene: Scene,
    text: &mut String,
) -> Option<StudyIntent> {
    #[cfg(target_arch = "wasm32")]
    if scene.has_touch {
        return ui.button(tr!("paste-fumen")).clicked().then_some(StudyIntent::Paste);
    }
    let _ = scene;
    let (_, is_entered) = style::field(ui, tr!("paste-fumen"), text, usize::MAX, f32::INFINITY);
    (is_entered && !text.trim().is_empty()).then(|| StudyIntent::Open(text.clone()))
}

/// Buttons of one size, in as few full rows as leave each `least_width`. Returns which was pressed.
fn tiles(
    ui: &mut Ui,
    count: usize,
    (least_width, height): (f32, f32),
    mut dress: impl FnMut(&Ui, usize, Response) -> Response,
) -> Option<usize> {
    const GAP: f32 = 5.0;
    let width = |columns: usize| (ui.available_width() + GAP) / columns as f32 - GAP - 0.1;
    let columns = (1..=count)
        .rfind(|&columns| count.is_multiple_of(columns) && width(columns) >= least_width)
        .unwrap_or(1);
    let size = vec2(width(columns), height);
    let rows = (0..count).step_by(columns).filter_map(|first| {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let is_pressed = |&index: &usize| {
                let button = ui.add(Button::new("").min_size(size));
                dress(ui, index, button).clicked()
            };
            Vec::from_iter((first..first + columns).filter(is_pressed)).pop()
        });
        row.inner
    });
    Vec::from_iter(rows).pop()
}

fn puzzles(ui: &mut Ui, scene: Scene, theme: Theme) -> Option<Exercise> {
    let is_solved = |puzzle: &Puzzle| scene.stored.training.solved.contains(&puzzle.name);
    let all = Vec::from_iter(
        Puzzle::all().iter().enumerate().filter(|(_, puzzle)| puzzle.theme == theme),
    );
    let solved = all.iter().filter(|(_, puzzle)| is_solved(puzzle)).count();
    caption(
        ui,
        scene,
        format!("{}: {}", names::theme(theme), tr!("count-of", count = solved, all = all.len())),
    );
    let pressed = tiles(ui, all.len(), (36.0, 40.0), |ui, number, button| {
        let ((index, puzzle), colours) = (all[number], scene.colours);
        let ink = if is_solved(puzzle) { colours.on_accent } else { colours.text };
        if is_solved(puzzle) {
            ui.painter().rect_filled(button.rect.shrink(2.0), 6, colours.accent);
        }
        let centre = button.rect.center();
        ui.painter().text(
            centre - vec2(0.0, 4.0),
            Align2::CENTER_CENTER,
            number + 1,
            FontId::proportional(16.0),
            ink,
        );
        for dot in 0..puzzle.grade {
            ui.painter().circle_filled(
                centre + vec2(6.0 * dot as f32 - 3.0 * (puzzle.grade - 1) as f32, 11.0),
                1.8,
                ink,
            );
        }
        let name = names::puzzle(index);
        button
            .named(&if is_solved(puzzle) {
                format!("{name}: {}", tr!("done"))
            } else {
                name.clone()
            })
            .on_hover_text(name)
    });
    pressed.map(|number| Exercise::Puzzle(all[number].0))
}

fn openers(ui: &mut Ui, scene: Scene) -> Option<Exercise> {
    let (all, is_built) =
        (Opener::built_in(), |opener: &Opener| scene.stored.training.built.contains(&opener.name));
    let built = all.iter().filter(|opener| is_built(opener)).count();
    caption(
        ui,
        scene,
        format!("{}: {}", tr!("openers"), tr!("count-of", count = built, all = all.len())),
    );
    let pressed = tiles(ui, all.len(), (80.0, 70.0), |ui, index, button| {
        let (opener, inside) = (&all[index], button.rect.shrink(4.0));
        let grid = Grid::of_size(
            (10, 5),
            0,
            inside.with_max_y(inside.bottom() - 17.0),
            ui.pixels_per_point(),
        );
        diagram::board(ui, scene, grid, &opener.picture(), None);
        let ink = if is_built(opener) { scene.colours.accent } else { scene.colours.text };
        style::fitted_text(
            ui.painter(),
            inside,
            Align2::CENTER_BOTTOM,
            &opener.name,
            FontId::proportional(14.0),
            ink,
        );
        button.named(&if is_built(opener) {
            format!("{}: {}", opener.name, tr!("done"))
        } else {
            opener.name.clone()
        })
    });
    pressed.map(|index| Exercise::Opener(all[index].clone().into()))
}
