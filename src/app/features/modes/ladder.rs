//! The ladder of ten bots, with those that the player has beaten.

use egui::{Align2, Button, Context, FontId, Response, Ui, vec2};

use crate::{
    Mode,
    app::{
        model::{AttackEstimates, BuiltInBot, Dialog, Intent, ViewContext, format, ladder, names},
        widgets::{
            DialogFrame, body, caption, focused_by_default,
            style::{self, Named as _},
        },
    },
    clock,
};

pub struct LadderDialog {
    modes: Vec<Mode>,
    mode: usize,
    attacks: AttackEstimates,
}

impl LadderDialog {
    pub fn new(modes: Vec<Mode>, mode: usize) -> Self {
        Self { modes, mode, attacks: AttackEstimates::default() }
    }

    fn rungs(&mut self, ui: &mut Ui, view: ViewContext, beaten: [bool; 10]) -> Option<Intent> {
        let setup = || view.local.config.setup_for(&self.modes[self.mode], clock::fresh_seed());
        let next =
            beaten.iter().rposition(|&is_beaten| is_beaten).map_or(0, |last| (last + 1).min(9));
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut chosen = None;
        for (index, bot) in ladder::rungs().into_iter().enumerate() {
            let attack = names::attack(self.attacks.a_minute(&setup, bot));
            let tile = rung(ui, view, (index, bot), &attack, beaten[index]);
            if if index == next { focused_by_default(tile) } else { tile }.clicked() {
                chosen = Some(ladder::config(setup(), bot));
            }
        }
        chosen.map(|config| {
            Intent::run(|model| {
                model.send(Intent::CloseAllDialogs);
                model.send(Intent::choose(config));
            })
        })
    }
}

impl Dialog for LadderDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let asked = DialogFrame::new(tr!("ladder"), 470.0).show(ctx, view, |ui| {
            let titles = Vec::from_iter(self.modes.iter().map(names::mode));
            ui.horizontal(|ui| {
                ui.label(tr!("rules"));
                if let Some(picked) = style::picker(ui, tr!("rules"), &titles, self.mode) {
                    (self.mode, self.attacks) = (picked, AttackEstimates::default());
                }
            });
            let beaten = ladder::beaten(&view.profile.records, &self.modes[self.mode]);
            let chosen = body(ui, 2, |ui| self.rungs(ui, view, beaten));
            let footer = ui.horizontal(|ui| {
                let close = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
                let count = beaten.into_iter().filter(|&is_beaten| is_beaten).count();
                caption(ui, view, tr!("ladder-beaten", count = count, all = beaten.len()));
                close
            });
            chosen.or(footer.inner)
        });
        if self.attacks.advance() {
            ctx.request_repaint();
        }
        asked
    }
}

fn rung(
    ui: &mut Ui,
    view: ViewContext,
    (index, bot): (usize, BuiltInBot),
    attack: &str,
    is_beaten: bool,
) -> Response {
    let response = ui.add(Button::new("").min_size(vec2(ui.available_width(), 45.0)));
    let (inside, painter, colours) =
        (response.rect.shrink2(vec2(12.0, 4.0)), ui.painter(), view.colours);
    let (number, font) = (index + 1, FontId::monospace(22.0));
    painter.text(
        inside.left_center() + vec2(13.0, 0.0),
        Align2::CENTER_CENTER,
        number,
        font,
        colours.text,
    );
    style::star(painter, colours, inside.right_center() - vec2(11.0, 0.0), 11.0, is_beaten);
    let pace = tr!("pace-of", pace = format::decimal(bot.pieces_a_second(), 1));
    let name = format!("{} · {pace}", names::word("bot", &bot.strength.name));
    let room = inside.shrink2(vec2(32.0, 0.0)).translate(vec2(6.0, 0.0));
    style::fitted_text(
        painter,
        room,
        Align2::LEFT_TOP,
        &name,
        FontId::proportional(16.0),
        colours.text,
    );
    let font = FontId::proportional(13.0);
    style::fitted_text(painter, room, Align2::LEFT_BOTTOM, attack, font, colours.quiet_text);
    let state = if is_beaten { tr!("beaten") } else { attack };
    response.named(&format!("{number}. {name}: {state}"))
}
