mod looks;

use egui::{Button, Context, Slider, Ui};

use super::{Sheet, body, caption, close_button};
use crate::app::{
    intent::{Intent, Page},
    panels::Scene,
    sound::Tune,
    stored::Settings,
    style::{self, Named as _},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    General,
    Looks,
    Sound,
    Controls,
}

#[derive(Default)]
pub(in crate::app) struct SettingsDialog {
    tab: Tab,
    looks: looks::Looks,
}

impl SettingsDialog {
    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new(tr!("settings"), 520.0).show(ctx, scene, |ui| {
            let mut settings = scene.stored.settings.clone();
            ui.horizontal_wrapped(|ui| {
                for (tab, name) in [
                    (Tab::General, tr!("general")),
                    (Tab::Looks, tr!("looks")),
                    (Tab::Sound, tr!("sound")),
                    (Tab::Controls, tr!("controls")),
                ] {
                    if style::choice(ui, self.tab == tab, name).clicked() {
                        self.tab = tab;
                    }
                }
            });
            let asked = body(ui, 3, |ui| {
                // All as high as the highest, so that the tabs stay under the pointer.
                ui.set_min_height(400.0);
                match self.tab {
                    Tab::General => general(ui, scene, &mut settings),
                    Tab::Looks => self.looks.show(ui, scene, &mut settings),
                    Tab::Sound => sound(ui, scene, &mut settings),
                    Tab::Controls => controls(ui, scene, &mut settings),
                }
            });
            close_button(ui).or(asked).or((settings != scene.stored.settings)
                .then_some(Intent::ChangeSettings(Box::new(settings))))
        })
    }
}

fn button(ui: &mut Ui, text: &str, intent: Intent) -> Option<Intent> {
    ui.button(text).clicked().then_some(intent)
}

/// A list of names and what they stand for, of which the first is no choice at all.
fn pick(
    ui: &mut Ui,
    title: &str,
    unchosen: &str,
    options: impl Iterator<Item = (String, String)>,
    chosen: &mut String,
) {
    let (values, names): (Vec<_>, Vec<_>) =
        [(String::new(), unchosen.into())].into_iter().chain(options).unzip();
    let current = values.iter().position(|value| value.eq_ignore_ascii_case(chosen)).unwrap_or(0);
    ui.horizontal(|ui| {
        ui.label(title);
        style::picker(ui, title, &names, current)
            .inspect(|&picked| chosen.clone_from(&values[picked]));
    });
}

fn general(ui: &mut Ui, scene: Scene, settings: &mut Settings) -> Option<Intent> {
    pick(
        ui,
        tr!("language"),
        tr!("language-of-system"),
        scene.languages.choices(),
        &mut settings.language,
    );
    // Buttons, since a slider would slide away under the pointer as the interface grew.
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("interface-size"));
        for (text, name, scale) in [
            ("-", tr!("smaller"), settings.scale_percent - 10),
            ("+", tr!("larger"), settings.scale_percent + 10),
        ] {
            if ui.add(Button::new(text).min_size(egui::vec2(34.0, 0.0))).named(name).clicked()
                && Settings::SCALES.contains(&scale)
            {
                settings.scale_percent = scale;
            }
        }
        caption(ui, scene, format!("{}%", settings.scale_percent));
    });
    ui.checkbox(&mut settings.ghost, tr!("ghost"));
    ui.checkbox(&mut settings.colour_blind, tr!("colour-blind"));
    ui.checkbox(&mut settings.reduced_motion, tr!("reduced-motion"));
    let screen = button(ui, tr!("full-screen-f11"), Intent::ToggleFullScreen);
    ui.separator();
    caption(ui, scene, tr!("data-explained"));
    let data = ui.horizontal_wrapped(|ui| {
        button(ui, tr!("export-data"), Intent::ExportData).or(button(
            ui,
            tr!("import-data"),
            Intent::PickFile,
        ))
    });
    screen.or(data.inner)
}

fn sound(ui: &mut Ui, scene: Scene, settings: &mut Settings) -> Option<Intent> {
    ui.spacing_mut().slider_width = ui.available_width().min(320.0);
    for (name, percent) in [
        (tr!("volume-of-effects"), &mut settings.volume_percent),
        (tr!("volume-of-music"), &mut settings.music_percent),
    ] {
        let label = ui.label(name);
        ui.add(Slider::new(percent, 0..=100).step_by(5.0).show_value(false)).labelled_by(label.id);
    }
    let tunes = Tune::all()
        .iter()
        .map(|tune| (tune.name.clone(), crate::app::names::word("tune", &tune.name)));
    pick(ui, tr!("music"), tr!("music-any"), tunes, &mut settings.music);
    ui.checkbox(&mut settings.muted, tr!("mute"));
    own_files(ui, scene, tr!("own-sounds"))
}

fn own_files(ui: &mut Ui, scene: Scene, explanation: &str) -> Option<Intent> {
    ui.separator();
    caption(ui, scene, explanation);
    let buttons = ui.horizontal_wrapped(|ui| {
        let open = button(ui, tr!("open-a-file"), Intent::PickFile);
        scene
            .media
            .has_any()
            .then(|| button(ui, tr!("remove-media"), Intent::RemoveMedia))
            .flatten()
            .or(open)
    });
    buttons.inner
}

fn controls(ui: &mut Ui, scene: Scene, settings: &mut Settings) -> Option<Intent> {
    let keys = button(ui, tr!("keys-and-repeat-timing"), Intent::Open(Page::Keys));
    ui.separator();
    caption(ui, scene, tr!("on-a-touch-screen"));
    ui.horizontal_wrapped(|ui| {
        for (has_buttons, name) in [(false, tr!("gestures")), (true, tr!("buttons"))] {
            if style::choice(ui, settings.touch_buttons == has_buttons, name).clicked() {
                settings.touch_buttons = has_buttons;
            }
        }
    });
    settings
        .touch_buttons
        .then(|| button(ui, tr!("move-the-buttons"), Intent::Open(Page::Buttons)))
        .flatten()
        .or(keys)
}
