//! The study menu, with the player's progress in puzzles and openers.

use egui::{Align2, Button, Context, FontId, Response, Ui, vec2};

use super::StudyIntent;
use crate::{
    app::{
        model::{Dialog, Exercise, FinessePlan, Intent, ViewContext, names},
        platform,
        widgets::{
            DialogFrame, body, caption, diagram, focused_by_default,
            style::{self, Named as _},
        },
    },
    study::{Opener, Puzzle, Theme},
    widget::Grid,
};

#[derive(Default)]
pub struct StudyDialog {
    link: String,
}

impl Dialog for StudyDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("study"), 760.0).show(ctx, view, |ui| {
            let asked = body(ui, 1, |ui| {
                let row = ui.horizontal_wrapped(|ui| {
                    let edits = focused_by_default(style::primary(ui, view.colours, tr!("editor")))
                        .clicked();
                    let drills = ui.button(tr!("finesse-drill")).clicked();
                    let streak = view.profile.training.streak;
                    if streak > 0 {
                        ui.colored_label(
                            view.colours.quiet_text,
                            tr!("your-best", figure = streak),
                        );
                    }
                    edits.then_some(StudyIntent::OpenEditor).or(drills.then(|| {
                        StudyIntent::Begin(Exercise::Drill(FinessePlan::new(view.profile, None)))
                    }))
                });
                let opened = link_field(ui, view, &mut self.link);
                let puzzle =
                    Theme::ALL.into_iter().filter_map(|theme| puzzles(ui, view, theme)).last();
                openers(ui, view).or(puzzle).map(StudyIntent::Begin).or(opened).or(row.inner)
            });
            ui.button(tr!("close"))
                .clicked()
                .then_some(Intent::CloseDialog)
                .or(asked.map(Intent::from))
        })
    }
}

/// The field for a fumen or a link. An ordinary paste opens at once without it, but typing and a
/// phone's keyboard need it.
pub fn link_field(ui: &mut Ui, view: ViewContext, text: &mut String) -> Option<StudyIntent> {
    if view.has_touch && platform::PASTE_PROMPT.is_some() {
        return ui.button(tr!("paste-fumen")).clicked().then_some(StudyIntent::Paste);
    }
    let (_, is_entered) = style::field(ui, tr!("paste-fumen"), text, usize::MAX, f32::INFINITY);
    (is_entered && !text.trim().is_empty()).then(|| StudyIntent::Open(text.clone()))
}

/// Draws equal buttons in full rows, each at least `least_width` wide. Returns the one that was
/// pressed.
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

fn puzzles(ui: &mut Ui, view: ViewContext, theme: Theme) -> Option<Exercise> {
    let is_solved = |puzzle: &Puzzle| view.profile.training.solved.contains(&puzzle.name);
    let all = Vec::from_iter(
        Puzzle::all().iter().enumerate().filter(|(_, puzzle)| puzzle.theme == theme),
    );
    let solved = all.iter().filter(|(_, puzzle)| is_solved(puzzle)).count();
    caption(
        ui,
        view,
        format!("{}: {}", names::theme(theme), tr!("count-of", count = solved, all = all.len())),
    );
    let pressed = tiles(ui, all.len(), (36.0, 40.0), |ui, number, button| {
        let ((index, puzzle), colours) = (all[number], view.colours);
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

fn openers(ui: &mut Ui, view: ViewContext) -> Option<Exercise> {
    let (all, is_built) =
        (Opener::built_in(), |opener: &Opener| view.profile.training.built.contains(&opener.name));
    let built = all.iter().filter(|opener| is_built(opener)).count();
    caption(
        ui,
        view,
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
        diagram::board(ui, view, grid, &opener.picture(), None);
        let ink = if is_built(opener) { view.colours.accent } else { view.colours.text };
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
