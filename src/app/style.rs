//! A theme as egui's style, and the few controls of our own.

use egui::{
    Align2, Atom, Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontId, Frame,
    Painter, Rect, Response, RichText, Role, Sense, Shadow, Stroke, StrokeKind, TextEdit,
    TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

use crate::widget::Colours;

pub(super) const GAP: f32 = 12.0;
const ROUNDING: u8 = 10;

/// One font for words and figures, whose digits are all as wide. A second would cost the site 150 KB.
pub(super) fn install_font(ctx: &Context) {
    let (mut fonts, name) = (FontDefinitions::empty(), "Ubuntu-Light".to_owned());
    fonts
        .font_data
        .insert(name.clone(), FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT).into());
    fonts.families.values_mut().for_each(|family| family.push(name.clone()));
    ctx.set_fonts(fonts);
}

pub(super) fn install(ctx: &Context, colours: &Colours, reduced_motion: bool) {
    let mode = if colours.is_dark() { egui::Theme::Dark } else { egui::Theme::Light };
    let mut style = mode.default_style();
    let sizes = [
        (TextStyle::Small, 13.0),
        (TextStyle::Body, 15.0),
        (TextStyle::Button, 15.0),
        (TextStyle::Heading, 24.0),
    ];
    style.text_styles.extend(sizes.map(|(kind, size)| (kind, FontId::proportional(size))));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(14.0));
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
        (Stroke::new(1.0, colours.line), ROUNDING.into());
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

/// The button that Enter or a newcomer would reach for.
pub(super) fn primary(ui: &mut Ui, colours: &Colours, text: &str) -> Response {
    ui.add(
        Button::new((Atom::grow(), RichText::new(text).color(colours.on_accent), Atom::grow()))
            .gap(0.0)
            .fill(colours.accent)
            .min_size(vec2(84.0, 0.0)),
    )
}

/// One of several choices, which looks like a button whether chosen or not.
pub(super) fn choice(ui: &mut Ui, is_chosen: bool, text: &str) -> Response {
    ui.add(Button::selectable(is_chosen, text).frame_when_inactive(true))
}

/// A field for one line of text. Returns it, and whether Enter was pressed in it.
pub(super) fn field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    longest: usize,
    width: f32,
) -> (Response, bool) {
    let edit =
        TextEdit::singleline(text).hint_text(name).char_limit(longest).margin(vec2(8.0, 6.0));
    let response = ui.add(edit.desired_width(width)).accessible_name(name);
    if response.has_focus() {
        let active = &ui.visuals().widgets.active;
        ui.painter().rect_stroke(
            response.rect,
            active.corner_radius,
            active.bg_stroke,
            StrokeKind::Inside,
        );
    }
    let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    (response, is_entered)
}

/// A drop-down list of `options`. Returns the position of the one that was picked just now.
pub(super) fn picker(ui: &mut Ui, name: &str, options: &[String], current: usize) -> Option<usize> {
    let list = egui::ComboBox::from_id_salt(name)
        .selected_text(options.get(current).map_or("", String::as_str));
    let shown = list.show_ui(ui, |ui| {
        let picked = (0..options.len())
            .filter(|&index| ui.selectable_label(index == current, &options[index]).clicked())
            .last();
        picked.inspect(|_| ui.close())
    });
    shown.response.widget_info(|| WidgetInfo {
        current_text_value: options.get(current).cloned(),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
    shown.inner.flatten().filter(|&picked| picked != current)
}

/// The frame of whatever floats over the game.
pub(super) fn sheet(colours: &Colours, margin: i8) -> Frame {
    let shadow = Shadow {
        offset: [0, 10],
        blur: 40,
        spread: 0,
        color: Color32::from_black_alpha(if colours.is_dark() { 130 } else { 50 }),
    };
    Frame::new()
        .fill(colours.panel)
        .stroke(Stroke::new(1.0, colours.line))
        .corner_radius(14)
        .inner_margin(margin)
        .shadow(shadow)
}

/// Paints a side panel under its title, and returns the room inside.
pub(super) fn card(painter: &Painter, colours: &Colours, rect: Rect, title: &str) -> Rect {
    painter.rect_filled(rect, ROUNDING, colours.panel);
    let inside = rect.shrink2(vec2(GAP.min(rect.width() / 12.0), 9.0));
    if title.is_empty() {
        return inside;
    }
    fitted_text(
        painter,
        inside,
        Align2::LEFT_TOP,
        &title.to_uppercase(),
        FontId::monospace(12.0),
        colours.quiet_text,
    );
    inside.with_min_y(inside.min.y + TITLE_HEIGHT)
}

/// What a card's title takes.
pub(super) const TITLE_HEIGHT: f32 = 19.0;
/// What a card's margins take, above and below together.
pub(super) const CARD_MARGINS: f32 = 18.0;

/// Writes text at one edge of `rect`, smaller if it would not fit. Returns what it covers.
pub(super) fn fitted_text(
    painter: &Painter,
    rect: Rect,
    anchor: Align2,
    text: &str,
    mut font: FontId,
    colour: Color32,
) -> Rect {
    let width = painter.layout_no_wrap(text.into(), font.clone(), colour).size().x;
    if width > rect.width() {
        font.size = (font.size * rect.width() / width).floor().max(6.0);
    }
    painter.text(anchor.pos_in_rect(&rect), anchor, text, font, colour)
}

/// Gives something that is only painted a name for screen readers.
pub(super) fn describe(ui: &Ui, rect: Rect, key: impl egui::AsIdSalt, text: impl Fn() -> String) {
    ui.interact(rect, ui.make_persistent_id(key), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
}

/// Paints a key with its right edge at that of `room`, if it fits. Returns the room that is left.
pub(super) fn keycap(painter: &Painter, colours: &Colours, room: Rect, label: &str) -> Rect {
    let arrow =
        [("Left", Vec2::LEFT), ("Right", Vec2::RIGHT), ("Up", Vec2::UP), ("Down", Vec2::DOWN)]
            .into_iter()
            .find(|(name, _)| *name == label);
    let text = painter.layout_no_wrap(label.into(), FontId::monospace(12.0), colours.text);
    let height = (room.height() - 4.0).min(22.0);
    let width = if arrow.is_some() { height } else { height.max(text.size().x + 10.0) };
    if width > room.width() {
        return room;
    }
    let cap = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, height), room);
    painter.rect(cap, 5, colours.control, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    match arrow {
        Some((_, towards)) => {
            let (tip, pen) = (cap.center() + towards * 5.0, Stroke::new(1.5, colours.text));
            painter.line_segment([cap.center() - towards * 5.0, tip], pen);
            painter.line(
                vec![
                    tip + (towards.rot90() - towards) * 3.5,
                    tip,
                    tip - (towards.rot90() + towards) * 3.5,
                ],
                pen,
            );
        }
        None => painter.galley(cap.center() - text.size() / 2.0, text, colours.text),
    }
    room.with_max_x(cap.min.x - 4.0)
}
