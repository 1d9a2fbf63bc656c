//! The settings dialog, with a tab for each subject.

use egui::{Button, Context, Slider, Ui};

use super::{
    looks::{self, own_files},
    move_buttons::MoveButtonsDialog,
};
use crate::{
    app::{
        model::{Dialog, DialogRole, Intent, Page, ViewContext, names},
        platform,
        sound::Tune,
        widgets::{
            DialogFrame, body, caption, close_button,
            style::{self, Named as _},
        },
    },
    formats::Settings,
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
pub struct SettingsDialog {
    tab: Tab,
    looks: looks::Looks,
}

impl Dialog for SettingsDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("settings"), 520.0).show(ctx, view, |ui| {
            let mut settings = view.profile.settings.clone();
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
                // Every tab has the same height, so that the tabs stay under the pointer.
                ui.set_min_height(400.0);
                match self.tab {
                    Tab::General => general(ui, view, &mut settings),
                    Tab::Looks => self.looks.show(ui, view, &mut settings),
                    Tab::Sound => sound(ui, view, &mut settings),
                    Tab::Controls => controls(ui, view, &mut settings),
                }
            });
            close_button(ui)
                .or(asked)
                .or((settings != view.profile.settings).then(|| Intent::change_settings(settings)))
        })
    }

    fn role(&self) -> DialogRole {
        DialogRole::Interruptible
    }
}

fn button(ui: &mut Ui, text: &str, intent: Intent) -> Option<Intent> {
    ui.button(text).clicked().then_some(intent)
}

/// Draws a drop-down list of values and their names. Its first entry, `unchosen`, is the empty
/// value.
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

fn general(ui: &mut Ui, view: ViewContext, settings: &mut Settings) -> Option<Intent> {
    pick(
        ui,
        tr!("language"),
        tr!("language-of-system"),
        view.languages.choices(),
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
        caption(ui, view, format!("{}%", settings.scale_percent));
    });
    ui.checkbox(&mut settings.ghost, tr!("ghost"));
    ui.checkbox(&mut settings.more_figures, tr!("more-figures"));
    ui.checkbox(&mut settings.colour_blind, tr!("colour-blind"));
    ui.checkbox(&mut settings.reduced_motion, tr!("reduced-motion"));
    let screen = button(
        ui,
        tr!("full-screen-f11"),
        Intent::run(|model| platform::toggle_full_screen(&model.ctx)),
    );
    ui.separator();
    caption(ui, view, tr!("data-explained"));
    let data = ui.horizontal_wrapped(|ui| {
        button(ui, tr!("export-data"), Intent::ExportData).or(button(
            ui,
            tr!("import-data"),
            Intent::pick_file(),
        ))
    });
    let registers = platform::REGISTER.and_then(|register| {
        let intent = Intent::run(move |model| match register() {
            Ok(()) => model.notices.confirm(tr!("links-open-here")),
            Err(error) => model.notices.fail(error),
        });
        button(ui, tr!("open-links-here"), intent)
    });
    caption(ui, view, concat!("Polyfall ", env!("CARGO_PKG_VERSION")));
    screen.or(data.inner).or(registers)
}

fn sound(ui: &mut Ui, view: ViewContext, settings: &mut Settings) -> Option<Intent> {
    ui.spacing_mut().slider_width = ui.available_width().min(320.0);
    for (name, percent) in [
        (tr!("volume-of-effects"), &mut settings.volume_percent),
        (tr!("volume-of-music"), &mut settings.music_percent),
    ] {
        let label = ui.label(name);
        ui.add(Slider::new(percent, 0..=100).step_by(5.0).show_value(false)).labelled_by(label.id);
    }
    let tunes = Tune::all().iter().map(|tune| (tune.name.clone(), names::word("tune", &tune.name)));
    pick(ui, tr!("music"), tr!("music-any"), tunes, &mut settings.music);
    ui.checkbox(&mut settings.muted, tr!("mute"));
    own_files(ui, view, tr!("own-sounds"))
}

fn controls(ui: &mut Ui, view: ViewContext, settings: &mut Settings) -> Option<Intent> {
    let keys = button(ui, tr!("keys-and-repeat-timing"), Intent::Page(Page::Keys));
    ui.separator();
    caption(ui, view, tr!("on-a-touch-screen"));
    ui.horizontal_wrapped(|ui| {
        for (has_buttons, name) in [(false, tr!("gestures")), (true, tr!("buttons"))] {
            if style::choice(ui, settings.touch_buttons == has_buttons, name).clicked() {
                settings.touch_buttons = has_buttons;
            }
        }
    });
    settings
        .touch_buttons
        .then(|| button(ui, tr!("move-the-buttons"), Intent::open(|_| MoveButtonsDialog)))
        .flatten()
        .or(keys)
}
