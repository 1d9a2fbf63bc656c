//! The stages of the journey, with the stars that each has earned.

use egui::{Align2, Button, Context, FontId, Response, Ui, vec2};

use crate::{
    app::{
        model::{
            Dialog, Intent, ViewContext,
            journey::{self, STAGES_A_CHAPTER, Stage},
            names,
        },
        widgets::{
            DialogFrame, body, caption, focused_by_default,
            style::{self, Named as _},
        },
    },
    formats::Gallery,
    widget::Tiles,
};

pub struct JourneyDialog;

impl Dialog for JourneyDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let stars = journey::stars(&view.profile.records);
        let open = journey::open_stages(&stars);
        let next = stars
            .iter()
            .position(|&stars| stars == 0)
            .or(stars.iter().position(|&stars| stars < 3))
            .unwrap_or(0);
        let chapters = [
            tr!("small-pieces"),
            tr!("the-seven"),
            tr!("five-squares"),
            tr!("six-squares"),
            tr!("all-281"),
        ];
        DialogFrame::new(tr!("journey"), 680.0).show(ctx, view, |ui| {
            let mut chosen = None;
            body(ui, 1, |ui| {
                let columns = if ui.available_width() > 480.0 {
                    STAGES_A_CHAPTER
                } else {
                    STAGES_A_CHAPTER / 2
                };
                let width = (ui.available_width() + 8.0) / columns as f32 - 8.0;
                for (title, stages) in
                    chapters.into_iter().zip(Stage::all().chunks(STAGES_A_CHAPTER))
                {
                    caption(ui, view, title);
                    for row in stages.chunks(columns) {
                        ui.horizontal(|ui| {
                            for stage in row {
                                let tile = ui
                                    .add_enabled_ui(stage.index < open, |ui| {
                                        tile(ui, view, stage, stars[stage.index], width)
                                    })
                                    .inner;
                                if if stage.index == next { focused_by_default(tile) } else { tile }
                                    .clicked()
                                {
                                    chosen = Some(Intent::choose(stage.config()));
                                }
                            }
                        });
                    }
                }
            });
            let footer = ui.horizontal(|ui| {
                let close = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
                caption(
                    ui,
                    view,
                    tr!("stars-won", won = stars.iter().sum::<usize>(), all = 3 * stars.len()),
                );
                close
            });
            chosen.or(footer.inner)
        })
    }
}

fn tile(ui: &mut Ui, view: ViewContext, stage: &Stage, stars: usize, width: f32) -> Response {
    let response = ui.add(Button::new("").min_size(vec2(width, 64.0)).corner_radius(10));
    let (inside, painter) = (response.rect.shrink(9.0), ui.painter());
    painter.text(
        inside.left_top(),
        Align2::LEFT_TOP,
        stage.index + 1,
        FontId::proportional(22.0),
        view.colours.text,
    );
    (0..3).for_each(|star| {
        style::star(
            painter,
            view.colours,
            inside.left_bottom() + vec2(7.0 + 16.0 * star as f32, -6.0),
            7.0,
            star < stars,
        )
    });
    let largest = Gallery::example(stage.sizes().1, stage.index);
    let mut tiles = Tiles::new(
        painter,
        view.colours,
        (36.0 / largest.width().max(largest.height()) as f32).min(9.0),
    );
    tiles.centred(inside.right_top() + vec2(-18.0, 16.0), &largest, 1.0);
    tiles.paint();
    let stars = tr!("stars-of-three", stars = stars);
    let goal = names::goal(stage);
    response.named(&format!("{}. {goal} {stars}", names::stage(stage))).on_hover_text(goal)
}
