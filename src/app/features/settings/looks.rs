//! The theme, the skin, the backdrop and each piece's colour.

use egui::{Button, Color32, Slider, Stroke, StrokeKind, Ui, ecolor::HsvaGamma, vec2};

use crate::{
    Tetromino,
    app::{
        model::{
            Intent, Model, ViewContext,
            goals::{self, Reward},
            names,
        },
        widgets::{
            caption,
            goals::next_reward,
            style::{self, Named as _},
        },
    },
    formats::{Backdrop, Rgb, Settings, Skin},
    widget::{Theme, Tiles},
};

#[derive(Default)]
pub struct Looks {
    /// The piece whose colour is being set. Its hue is kept here, since grey has none.
    editing: Option<(Tetromino, HsvaGamma)>,
}

impl Looks {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: ViewContext,
        settings: &mut Settings,
    ) -> Option<Intent> {
        let own = view.profile.themes.iter().map(|file| file.name.as_str());
        let themes = Theme::built_in()
            .iter()
            .map(Theme::name)
            .chain(own)
            .map(|name| (name, names::word("theme", name)));
        choose(ui, tr!("theme"), themes, Some(view.theme.name()))
            .inspect(|&name| settings.theme = name.into());
        let plain = if view.media.skin().is_some() { Skin::Joined } else { Skin::Own };
        let is_open = |reward| goals::is_open(&view.profile.gallery, reward);
        let others = [
            Skin::Flat,
            Skin::Neon,
            Skin::Tiles,
            Skin::Gems,
            Skin::Studs,
            Skin::Candy,
            Skin::Stripes,
        ];
        let others =
            others.into_iter().filter(|&skin| is_open(Reward::Skin(skin)) || skin == settings.skin);
        let others = others.chain(view.media.skin().map(|_| Skin::Own));
        let others = others.map(|skin| (skin, names::skin(skin)));
        let skins = [(plain, names::skin(Skin::Joined))].into_iter().chain(others);
        let current = if settings.skin == Skin::Joined { plain } else { settings.skin };
        let picked = choose(
            ui,
            tr!("squares"),
            skins.map(|(skin, name)| (skin, name.into())),
            Some(current),
        );
        settings.skin = picked.unwrap_or(settings.skin);
        let mut backdrops = Vec::from_iter(
            [Backdrop::Changing, Backdrop::Plain].into_iter().chain(Backdrop::SCENES),
        );
        backdrops.retain(|&scene| is_open(Reward::Backdrop(scene)) || scene == settings.backdrop);
        let backdrops = backdrops.into_iter().map(|scene| (scene, names::backdrop(scene).into()));
        if view.media.background().is_none() {
            let picked = choose(ui, tr!("backdrop"), backdrops, Some(settings.backdrop));
            settings.backdrop = picked.unwrap_or(settings.backdrop);
        }
        next_reward(ui, view);
        let presets = [(false, "Polyfall".into()), (true, tr!("colours-standard").into())];
        if settings.colour_blind {
            ui.add(egui::Label::new(tr!("colour-blind-is-on")).wrap());
        }
        ui.add_enabled_ui(!settings.colour_blind, |ui| {
            let is_preset = settings.piece_colours.is_empty() && !settings.colour_blind;
            let current = is_preset.then_some(settings.standard_colours);
            if let Some(is_standard) = choose(ui, tr!("colours"), presets.into_iter(), current) {
                (settings.standard_colours, self.editing) = (is_standard, None);
                settings.piece_colours.clear();
            }
            ui.horizontal_wrapped(|ui| {
                Tetromino::ALL.into_iter().for_each(|piece| self.swatch(ui, view, piece))
            });
            self.sliders(ui, settings);
        });
        own_files(ui, view, tr!("own-pictures"))
    }

    fn swatch(&mut self, ui: &mut Ui, view: ViewContext, piece: Tetromino) {
        let is_chosen = self.editing.is_some_and(|(chosen, _)| chosen == piece);
        let name = tr!("colour-of", piece = piece.letter().to_string());
        let response = ui
            .add(Button::new("").min_size(vec2(64.0, 46.0)).fill(view.colours.board))
            .named(&name)
            .on_hover_text(name);
        let mut tiles = Tiles::new(ui.painter(), view.colours, 14.0);
        tiles.centred(response.rect.center(), &piece.shape(), 1.0);
        tiles.paint();
        if is_chosen {
            ui.painter().rect_stroke(
                response.rect,
                7,
                Stroke::new(2.0, view.colours.accent),
                StrokeKind::Inside,
            );
        }
        if response.clicked() {
            self.editing =
                (!is_chosen).then(|| (piece, view.colours.pieces[piece as usize].into()));
        }
    }

    fn sliders(&mut self, ui: &mut Ui, settings: &mut Settings) {
        let Some((piece, colour)) = &mut self.editing else {
            ui.weak(tr!("colour-how"));
            return;
        };
        let before = *colour;
        ui.spacing_mut().slider_width = ui.available_width() * 0.55;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (name, part) in [
            (tr!("hue"), &mut colour.h),
            (tr!("saturation"), &mut colour.s),
            (tr!("brightness"), &mut colour.v),
        ] {
            ui.add(Slider::new(part, 0.0..=1.0).show_value(false).smart_aim(false).text(name));
        }
        if *colour != before {
            let [r, g, b, _] = Color32::from(*colour).to_array();
            settings.piece_colours.insert(piece.letter().into(), Rgb(r, g, b));
        }
    }
}

/// A titled row of choices. Returns the one that was picked just now.
fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    title: &str,
    choices: impl Iterator<Item = (T, String)>,
    current: Option<T>,
) -> Option<T> {
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(title);
        choices
            .filter(|(choice, name)| style::choice(ui, Some(*choice) == current, name).clicked())
            .last()
    });
    row.inner.map(|(choice, _)| choice)
}

pub fn own_files(ui: &mut Ui, view: ViewContext, explanation: &str) -> Option<Intent> {
    ui.separator();
    caption(ui, view, explanation);
    let buttons = ui.horizontal_wrapped(|ui| {
        let open = ui.button(tr!("open-a-file")).clicked().then(Intent::pick_file);
        let removes = view.media.has_any() && ui.button(tr!("remove-media")).clicked();
        removes.then(|| Intent::run(Model::remove_media)).or(open)
    });
    buttons.inner
}
