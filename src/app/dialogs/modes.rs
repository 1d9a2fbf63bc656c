use std::sync::LazyLock;

use egui::{Align2, Button, Context, FontId, Rect, Response, TextEdit, Ui, Vec2, vec2};

use super::{Sheet, body_within, caption, focused_by_default};
use crate::{
    app::{
        clock, format,
        intent::{Intent, Page},
        journey::Stage,
        local::MatchConfig,
        names,
        panels::Scene,
        stored::Outcome,
        style::{self, Named as _},
    },
    bot::play_piece,
    bot::{Opponent, Strength, Weights},
    game::Game,
    rules::Mode,
    text::ron_file,
    widget::{Grid, Playground},
};

/// Each group of the menu, with the names of its modes.
pub(in crate::app) fn groups() -> &'static [(String, Vec<String>)] {
    #[derive(serde::Deserialize)]
    struct File {
        groups: Vec<(String, Vec<String>)>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        ron_file::read(include_str!("../../../config/menu.ron"), 1, Ok).expect("the menu is tested")
    });
    &FILE.groups
}

/// A mode's group and its place there. The player's own come after all the groups.
pub(in crate::app) fn place_of(mode: &Mode) -> (usize, usize) {
    let is_built_in = Mode::all_built_in().iter().any(|built_in| built_in.is_same_game_as(mode));
    let mut places = groups().iter().enumerate().filter_map(|(group, (_, names))| {
        Some((group, names.iter().position(|name| is_built_in && name == mode.name())?))
    });
    places.next().unwrap_or((groups().len(), 0))
}

pub(in crate::app) struct ModesDialog {
    modes: Vec<Mode>,
    group: usize,
    /// Of the group on show.
    pictures: Vec<Game>,
    seed: String,
}

impl ModesDialog {
    pub(super) fn new(scene: Scene) -> Self {
        let config = &scene.local.config;
        let modes = scene.stored.menu(config.setup.mode());
        let current = modes.iter().find(|mode| mode.is_same_game_as(config.setup.mode()));
        Self {
            group: current.map_or(0, |mode| place_of(mode).0),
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

    /// At the tab of the player's own modes, if any are left.
    pub(super) fn at_own_modes(self) -> Self {
        Self { group: if self.has_own() { groups().len() } else { 0 }, ..self }
    }

    fn has_own(&self) -> bool {
        self.modes.iter().any(|mode| place_of(mode).0 == groups().len())
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new(tr!("choose-a-mode"), 1000.0).show(ctx, scene, |ui| {
            let is_narrow = ui.available_width() < 520.0;
            let before = ui.min_rect().height();
            ui.horizontal_wrapped(|ui| self.tabs(ui));
            let height = ui.ctx().content_rect().height() - (ui.min_rect().height() - before);
            let rows = 1 + usize::from(is_narrow) + usize::from(ui.available_width() < 720.0);
            let (chosen, managed) = body_within(ui, height, rows, |ui| {
                // The tabs then stay under the pointer, whichever group shows.
                ui.set_min_height(
                    if is_narrow { height } else { 400.0 }.min(ui.available_height()),
                );
                list(ui, scene, &self.pictures)
            });
            let seed = Some(self.seed.trim())
                .filter(|text| !text.is_empty())
                .map(str::parse::<u64>)
                .transpose();
            let footer = ui.horizontal_wrapped(|ui| {
                let label = caption(ui, scene, tr!("seed"));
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
                    ui.button(tr!("make-a-mode")).clicked().then_some(Intent::Open(Page::ModeForm));
                let close = ui.button(tr!("close")).clicked();
                if seed.is_err() {
                    ui.colored_label(scene.colours.warning, tr!("seed-whole-number"));
                }
                open.then_some(Intent::PickFile).or(make).or(close.then_some(Intent::CloseDialog))
            });
            let choose = |(mode, seed): (Mode, Option<u64>)| {
                let setup =
                    scene.local.config.setup_for(&mode, seed.unwrap_or_else(clock::fresh_seed));
                Intent::Choose(MatchConfig {
                    keeps_seed: seed.is_some(),
                    demo: scene.local.config.demo,
                    ..MatchConfig::new(setup)
                })
            };
            chosen.zip(seed.ok()).map(choose).or(managed).or(footer.inner)
        })
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let has_own = self.has_own();
        let titles = groups().iter().map(|(name, _)| names::word("group", name));
        for (group, title) in titles.chain(has_own.then(|| tr!("your-modes").into())).enumerate() {
            if style::choice(ui, group == self.group, &title).clicked() {
                (self.group, self.pictures) = (group, Vec::new());
            }
        }
        if self.pictures.is_empty() {
            let shown =
                self.modes.iter().zip(1..).filter(|(mode, _)| place_of(mode).0 == self.group);
            self.pictures = shown.map(|(mode, seed)| picture_of(mode, seed)).collect();
        }
    }
}

/// A game of the mode some way in, as a careless bot leaves it.
pub(super) fn picture_of(mode: &Mode, seed: u64) -> Game {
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
fn list(ui: &mut Ui, scene: Scene, pictures: &[Game]) -> (Option<Mode>, Option<Intent>) {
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
    let is_current = |game: &Game| game.mode().is_same_game_as(scene.local.round.game().mode());
    for row in pictures.chunks(columns) {
        ui.horizontal_top(|ui| {
            for game in row {
                ui.vertical(|ui| {
                    ui.set_width(width);
                    let is_current = is_current(game);
                    let response = entry(ui, scene, game, is_current, width, picture);
                    if if is_current { focused_by_default(response) } else { response }.clicked() {
                        chosen = Some(game.mode().clone());
                    }
                    if scene.stored.own_modes().contains(game.mode()) {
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
    let rename = is_clicked(tr!("rename")).then(|| Intent::AskForModeName(mode.clone()));
    is_clicked(tr!("delete")).then(|| Intent::DeleteMode(mode.clone())).or(rename)
}

fn entry(
    ui: &mut Ui,
    scene: Scene,
    game: &Game,
    is_current: bool,
    width: f32,
    picture: Vec2,
) -> Response {
    let (mode, colours) = (game.mode(), scene.colours);
    let summary = ui.painter().layout(
        names::summary(mode),
        FontId::proportional(13.5),
        colours.quiet_text,
        width - picture.x - 24.0,
    );
    let size = vec2(width, (summary.size().y + 62.0).max(picture.y + 8.0));
    let response = ui.add(Button::new("").min_size(size).corner_radius(10));
    let difficulty = scene.local.config.setup_for(mode, 0);
    let best = scene.stored.records.best(&Outcome::table_name(mode), difficulty.difficulty());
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
    let mut playground = Playground::new(game).theme(scene.theme).ghost(false);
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
