//! The dialog that shows every mode with a picture, in groups.

use egui::{Align2, Button, Context, FontId, Rect, Response, TextEdit, Ui, Vec2, vec2};

use super::{own, rename::RenameModeDialog};
use crate::{
    Game, Mode,
    app::{
        model::{
            Dialog, Intent, MatchConfig, Page, ViewContext, format, journey::Stage, mode_menu,
            names,
        },
        widgets::{
            DialogFrame, body_within, caption, focused_by_default,
            style::{self, Named as _},
        },
    },
    bot::{Opponent, Strength, Weights, play_piece},
    clock,
    formats::GameRecord,
    widget::{Grid, Playground},
};

pub struct ModesDialog {
    modes: Vec<Mode>,
    group: usize,
    /// A preview game for each mode of the selected group.
    pictures: Vec<Game>,
    seed: String,
}

impl ModesDialog {
    pub fn new(view: ViewContext) -> Self {
        let config = &view.local.config;
        let modes = mode_menu::all(view.profile, config.setup.mode());
        let current = modes.iter().find(|mode| mode.is_same_game_as(config.setup.mode()));
        Self {
            group: current.map_or(0, |mode| mode_menu::position(mode).0),
            modes,
            pictures: Vec::new(),
            seed: if config.keeps_seed
                && config.is_recorded()
                && Stage::of(config.setup.mode()).is_none()
            {
                config.setup.seed().to_string()
            } else {
                String::new()
            },
        }
    }

    /// Selects the tab of the player's own modes, if there are any.
    pub fn at_own_modes(self) -> Self {
        Self { group: if self.has_own() { mode_menu::groups().len() } else { 0 }, ..self }
    }

    fn has_own(&self) -> bool {
        self.modes.iter().any(|mode| mode_menu::position(mode).0 == mode_menu::groups().len())
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let has_own = self.has_own();
        let titles = mode_menu::groups().iter().map(|(name, _)| names::word("group", name));
        for (group, title) in titles.chain(has_own.then(|| tr!("your-modes").into())).enumerate() {
            if style::choice(ui, group == self.group, &title).clicked() {
                (self.group, self.pictures) = (group, Vec::new());
            }
        }
        if self.pictures.is_empty() {
            let shown = self
                .modes
                .iter()
                .zip(1..)
                .filter(|(mode, _)| mode_menu::position(mode).0 == self.group);
            self.pictures = shown.map(|(mode, seed)| picture_of(mode, seed)).collect();
        }
    }
}

impl Dialog for ModesDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("choose-a-mode"), 1000.0).show(ctx, view, |ui| {
            let is_narrow = ui.available_width() < 520.0;
            let before = ui.min_rect().height();
            ui.horizontal_wrapped(|ui| self.tabs(ui));
            let height = ui.ctx().content_rect().height() - (ui.min_rect().height() - before);
            let rows = 1 + usize::from(is_narrow) + usize::from(ui.available_width() < 720.0);
            let (chosen, managed) = body_within(ui, height, rows, |ui| {
                // A fixed height keeps the tabs under the pointer when the group changes.
                ui.set_min_height(
                    if is_narrow { height } else { 400.0 }.min(ui.available_height()),
                );
                list(ui, view, &self.pictures)
            });
            let seed = Some(self.seed.trim())
                .filter(|text| !text.is_empty())
                .map(str::parse::<u64>)
                .transpose();
            let footer = ui.horizontal_wrapped(|ui| {
                let label = caption(ui, view, tr!("seed"));
                ui.add(
                    TextEdit::singleline(&mut self.seed)
                        .hint_text(tr!("random"))
                        .desired_width(170.0)
                        .margin(vec2(8.0, 6.0)),
                )
                .labelled_by(label.id);
                let open =
                    ui.button(tr!("open-a-file")).on_hover_text(tr!("piece-file-board")).clicked();
                let make =
                    ui.button(tr!("make-a-mode")).clicked().then_some(Intent::Page(Page::ModeForm));
                let close = ui.button(tr!("close")).clicked();
                if seed.is_err() {
                    ui.colored_label(view.colours.warning, tr!("seed-whole-number"));
                }
                open.then_some(Intent::pick_file())
                    .or(make)
                    .or(close.then_some(Intent::CloseDialog))
            });
            let choose = |(mode, seed): (Mode, Option<u64>)| {
                let setup =
                    view.local.config.setup_for(&mode, seed.unwrap_or_else(clock::fresh_seed));
                Intent::choose(MatchConfig {
                    keeps_seed: seed.is_some(),
                    demo: view.local.config.demo,
                    ..MatchConfig::new(setup)
                })
            };
            chosen.zip(seed.ok()).map(choose).or(managed).or(footer.inner)
        })
    }
}

/// Has a weak bot play the mode for a while, to make a preview.
pub fn picture_of(mode: &Mode, seed: u64) -> Game {
    let mut game = Game::new(mode, seed);
    let Ok(weights) = Weights::named("dellacherie") else { return game };
    let mut bot = Opponent::new(&Strength::all()[0]).with_weights(weights);
    while game.statistics().locked < 70
        && game.board().stack_height() * 5 < mode.height() * 2
        && play_piece(&mut bot, &mut game)
    {}
    game.advance((mode.fall_interval(1).unwrap_or(0) * 3).min(if mode.has_fading_pieces() {
        1200
    } else {
        3000
    }));
    game
}

/// Returns the mode that was chosen, and any request to rename or delete one.
fn list(ui: &mut Ui, view: ViewContext, pictures: &[Game]) -> (Option<Mode>, Option<Intent>) {
    // A small group has the room for larger pictures.
    let is_roomy =
        pictures.len() <= 4 && ui.available_width() >= 800.0 && ui.available_height() >= 400.0;
    let (columns, picture) = if is_roomy {
        (2, vec2(130.0, 186.0))
    } else {
        ((ui.available_width() / 310.0).max(1.0) as usize, vec2(74.0, 112.0))
    };
    let width = (ui.available_width() - 8.0 * (columns - 1) as f32) / columns as f32;
    let (mut chosen, mut managed) = (None, None);
    let is_current = |game: &Game| game.mode().is_same_game_as(view.local.round.game().mode());
    for row in pictures.chunks(columns) {
        ui.horizontal_top(|ui| {
            for game in row {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    let is_current = is_current(game);
                    let response = entry(ui, view, game, is_current, width, picture);
                    if if is_current { focused_by_default(response) } else { response }.clicked() {
                        chosen = Some(game.mode().clone());
                    }
                    if view.profile.own_modes().contains(game.mode()) {
                        managed =
                            ui.horizontal(|ui| manage(ui, game.mode())).inner.or(managed.take());
                    }
                });
            }
        });
    }
    (chosen, managed)
}

fn manage(ui: &mut Ui, mode: &Mode) -> Option<Intent> {
    let mut is_clicked = |text: &str| {
        let name = format!("{} {}", text.trim_end_matches('…'), names::mode(mode));
        ui.button(text).named(&name).clicked()
    };
    let rename = is_clicked(tr!("rename")).then(|| RenameModeDialog::new(mode.clone()));
    let rename = rename.map(|dialog| Intent::open(|_| dialog));
    is_clicked(tr!("delete")).then(|| own::delete(mode.clone())).or(rename)
}

fn entry(
    ui: &mut Ui,
    view: ViewContext,
    game: &Game,
    is_current: bool,
    width: f32,
    picture: Vec2,
) -> Response {
    let (mode, colours) = (game.mode(), view.colours);
    let summary = ui.painter().layout(
        names::summary(mode),
        FontId::proportional(13.5),
        colours.quiet_text,
        width - picture.x - 24.0,
    );
    let size = vec2(width, (summary.size().y + 62.0).max(picture.y + 8.0));
    let response = ui.add(Button::new("").min_size(size).corner_radius(10));
    let difficulty = view.local.config.setup_for(mode, 0);
    let best = view.profile.records.best(&GameRecord::table_name(mode), difficulty.difficulty());
    let best =
        best.map(|best| tr!("your-best", figure = format::figure(best.ranked_by, best.figure())));
    let (rect, name) = (
        response.rect,
        format!(
            "{}: {} {}",
            names::mode(mode),
            names::summary(mode),
            best.as_deref().unwrap_or("")
        ),
    );
    let mut playground = Playground::new(game).theme(view.theme).ghost(false);
    playground.border = is_current.then_some(colours.accent);
    let room =
        Rect::from_center_size(rect.left_center() + vec2(4.0 + picture.x / 2.0, 0.0), picture);
    playground.paint(ui.painter(), Grid::fitted(mode, room, ui.pixels_per_point()));
    let text = rect.shrink(10.0).with_min_x(room.right() + 8.0);
    style::fitted_text(
        ui.painter(),
        text,
        Align2::LEFT_TOP,
        &names::mode(mode),
        FontId::proportional(19.0),
        colours.text,
    );
    ui.painter().galley(text.min + vec2(0.0, 25.0), summary, colours.quiet_text);
    best.map(|best| {
        style::fitted_text(
            ui.painter(),
            text,
            Align2::LEFT_BOTTOM,
            &best,
            FontId::proportional(14.0),
            colours.accent,
        )
    });
    response.named(name.trim_end())
}
