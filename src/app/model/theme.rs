//! The player's theme, as colours and as egui's style.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke,
    TextStyle, vec2,
};

use super::Model;
use crate::{
    app::platform,
    formats::{Rgb, Skin},
    widget::{Colours, Theme},
};

impl Model {
    /// The player's own theme wins over a built-in one of the same name.
    fn chosen_theme(&self) -> Theme {
        let name = &self.profile.settings.theme;
        let own = self.profile.themes.iter().rfind(|file| file.name.eq_ignore_ascii_case(name));
        let built_in =
            Theme::built_in().iter().find(|theme| theme.name().eq_ignore_ascii_case(name));
        own.cloned().map(Theme::of).or(built_in.cloned()).unwrap_or_default()
    }

    /// Works the theme out again from the settings, and hands it to egui.
    pub fn apply_theme(&mut self) {
        let (mut theme, settings) = (self.chosen_theme(), &self.profile.settings);
        let colours = &mut theme.0;
        colours.skin = settings.skin;
        colours.picture = self.media.skin().filter(|_| settings.skin == Skin::Own);
        if settings.standard_colours {
            colours.pieces = colours.standard_pieces();
        }
        for (piece, Rgb(r, g, b)) in settings.own_colours() {
            colours.pieces[piece as usize] = Color32::from_rgb(r, g, b);
        }
        self.theme = if settings.colour_blind { theme.for_colour_blindness() } else { theme };
        install(&self.ctx, &self.theme.0, settings.reduced_motion);
    }
}

/// Installs the font for text, and the display font. egui's monospace family stands for the latter,
/// whose digits are all equally wide. The system supplies any missing letters.
pub fn install_font(ctx: &Context) {
    const DISPLAY: &[u8] = include_bytes!("../../../config/fonts/Exo2-Bold.ttf");
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("display", DISPLAY), ("text", platform::FONT)] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["display".into(), "text".into()]);
    ctx.set_fonts(fonts);
}

fn install(ctx: &Context, colours: &Colours, reduced_motion: bool) {
    let mode = if colours.is_dark() { egui::Theme::Dark } else { egui::Theme::Light };
    let mut style = mode.default_style();
    let sizes = [(TextStyle::Small, 13.0), (TextStyle::Body, 15.0), (TextStyle::Button, 15.0)];
    style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(14.0));
    style.text_styles.insert(TextStyle::Heading, FontId::monospace(23.0));
    style.animation_time = if reduced_motion { 0.0 } else { 0.08 };
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(8.0, 8.0), vec2(11.0, 6.0), vec2(30.0, 30.0));
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing, spacing.slider_width) =
        (20.0, 12.0, 8.0, 150.0);
    (spacing.combo_height, spacing.scroll) = (460.0, egui::style::ScrollStyle::solid());

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (colours.background, colours.panel, colours.board);
    (visuals.faint_bg_color, visuals.weak_text_color) =
        (colours.background, Some(colours.quiet_text));
    (visuals.warn_fg_color, visuals.error_fg_color) = (colours.warning, colours.warning);
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colours.accent, Stroke::new(1.5, colours.on_accent));
    (visuals.window_stroke, visuals.menu_corner_radius) =
        (Stroke::new(1.0, colours.line), 10.into());
    (visuals.text_cursor.blink, visuals.text_cursor.stroke.color) = (false, colours.accent);
    (visuals.slider_trailing_fill, visuals.handle_shape) =
        (true, egui::style::HandleShape::Rect { aspect_ratio: 0.5 });
    let widgets = &mut visuals.widgets;
    // egui draws the control that has the keyboard's focus as active.
    for (look, outline) in [
        (&mut widgets.noninteractive, Stroke::new(1.0, colours.line)),
        (&mut widgets.inactive, Stroke::NONE),
        (&mut widgets.hovered, Stroke::new(1.0, colours.quiet_text)),
        (&mut widgets.open, Stroke::new(1.0, colours.quiet_text)),
        (&mut widgets.active, Stroke::new(2.0, colours.text)),
    ] {
        (look.bg_fill, look.weak_bg_fill, look.bg_stroke) =
            (colours.control, colours.control, outline);
        (look.fg_stroke, look.corner_radius, look.expansion) =
            (Stroke::new(1.5, colours.text), CornerRadius::same(7), 0.0);
    }
    ctx.set_theme(mode);
    ctx.all_styles_mut(|installed| installed.clone_from(&style));
}
