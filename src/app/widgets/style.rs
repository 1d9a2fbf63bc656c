//! Our own buttons, fields and cards, and text that fits its space.

use egui::{
    Align2, Atom, Button, Color32, FontId, Frame, Painter, Pos2, Rect, Response, RichText, Role,
    Sense, Shadow, Stroke, StrokeKind, TextEdit, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

use crate::{app::model::names, widget::Colours};

pub const GAP: f32 = 12.0;
const ROUNDING: u8 = 10;

pub trait Named {
    /// Gives a button without words of its own a name, for screen readers on the desktop and in a
    /// browser.
    fn named(self, name: &str) -> Self;
}

impl Named for Response {
    fn named(self, name: &str) -> Self {
        self.widget_info(|| WidgetInfo::labeled(Role::Button, self.enabled(), name));
        self
    }
}

/// Draws the main button of a dialog or card.
pub fn primary(ui: &mut Ui, colours: &Colours, text: &str) -> Response {
    primary_if(ui, colours, text, true)
}

/// The same, greyed out unless it `is_enabled`.
pub fn primary_if(ui: &mut Ui, colours: &Colours, text: &str, is_enabled: bool) -> Response {
    ui.add_enabled(
        is_enabled,
        Button::new((Atom::grow(), RichText::new(text).color(colours.on_accent), Atom::grow()))
            .gap(0.0)
            .fill(colours.accent)
            .min_size(vec2(84.0, 0.0)),
    )
}

/// Fades the following buttons while taps on them are ignored.
pub fn fade_while_taps_are_ignored(ui: &mut Ui, ignores_taps: bool) {
    ui.multiply_opacity(if ignores_taps { 0.35 } else { 1.0 });
}

pub fn button_width(ui: &Ui, text: &str) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    ui.painter().layout_no_wrap(text.into(), font, Color32::WHITE).size().x
        + 2.0 * ui.spacing().button_padding.x
}

/// One of several choices, which looks like a button whether chosen or not.
pub fn choice(ui: &mut Ui, is_chosen: bool, text: &str) -> Response {
    ui.add(Button::selectable(is_chosen, text).frame_when_inactive(true))
}

/// The same at a given width, to which its text shrinks.
pub fn fitted_choice(
    ui: &mut Ui,
    colours: &Colours,
    is_chosen: bool,
    text: &str,
    width: f32,
) -> Response {
    let button = Button::selectable(is_chosen, "").frame_when_inactive(true);
    let response = ui.add_sized([width, 30.0], button);
    let (font, ink) =
        (FontId::proportional(15.0), if is_chosen { colours.on_accent } else { colours.text });
    fitted_text(ui.painter(), response.rect.shrink(4.0), Align2::CENTER_CENTER, text, font, ink);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, text));
    response
}

/// A field for one line of text. Returns it, and whether Enter was pressed in it.
pub fn field(
    ui: &mut Ui,
    name: &str,
    text: &mut String,
    longest: usize,
    width: f32,
) -> (Response, bool) {
    let edit =
        TextEdit::singleline(text).hint_text(name).char_limit(longest).margin(vec2(8.0, 6.0));
    // The id comes from the name, so that the field keeps the focus when other controls come or go.
    let response = ui.add(edit.id_salt(name).desired_width(width)).accessible_name(name);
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
pub fn picker(ui: &mut Ui, name: &str, options: &[String], current: usize) -> Option<usize> {
    let list = egui::ComboBox::from_id_salt(name)
        .truncate()
        .selected_text(options.get(current).map_or("", String::as_str));
    let shown = list.show_ui(ui, |ui| {
        // A tap within a single frame also raises the dialog, which would then cover the list.
        ui.ctx().move_to_top(ui.layer_id());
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
pub fn floating_frame(colours: &Colours, margin: i8) -> Frame {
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
pub fn card(painter: &Painter, colours: &Colours, rect: Rect, title: &str) -> Rect {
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

/// The height of a card's title.
pub const TITLE_HEIGHT: f32 = 19.0;
/// The height of a card's top and bottom margins together.
pub const CARD_MARGINS: f32 = 18.0;

/// Writes text at one edge of `rect`, and returns the area that it covers. Text that is too wide is
/// shrunk, and then truncated.
pub fn fitted_text(
    painter: &Painter,
    rect: Rect,
    anchor: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    shrunk_text(painter, rect, anchor, text, (font, 9.0), colour)
}

/// The same, with the smallest size that it may shrink to.
pub fn shrunk_text(
    painter: &Painter,
    rect: Rect,
    anchor: Align2,
    text: &str,
    (mut font, smallest): (FontId, f32),
    colour: Color32,
) -> Rect {
    let mut galley = painter.layout_no_wrap(text.into(), font.clone(), colour);
    if galley.size().x > rect.width() {
        font.size = (font.size * rect.width() / galley.size().x).floor().max(smallest);
        let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() + 3.0);
        galley = painter.layout_job(job);
    }
    let covered = anchor.anchor_size(anchor.pos_in_rect(&rect), galley.size());
    painter.galley(covered.min, galley, colour);
    covered
}

/// Paints a name at the left of `row` and its figure at the right.
pub fn figure_row(painter: &Painter, colours: &Colours, row: Rect, name: &str, figure: &str) {
    let room = row.with_min_x(row.left() + row.width() * 0.3);
    let written = fitted_text(
        painter,
        room,
        Align2::RIGHT_CENTER,
        figure,
        FontId::monospace(if row.width() < 120.0 { 12.0 } else { 15.0 }),
        colours.text,
    );
    let room = row.with_max_x(written.left() - 4.0);
    fitted_text(
        painter,
        room,
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(14.5),
        colours.quiet_text,
    );
}

/// Paints a short instruction on a rounded background, and returns its rectangle.
pub fn pill(ui: &Ui, colours: &Colours, centre: Pos2, text: &str, is_primary: bool) -> Rect {
    let (fill, ink) = match is_primary {
        true => (colours.accent, colours.on_accent),
        false => (colours.control, colours.text),
    };
    let galley = ui.painter().layout_no_wrap(text.into(), FontId::proportional(15.0), ink);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size() + vec2(18.0, 6.0));
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter().galley(centre - galley.size() / 2.0, galley, ink);
    rect
}

/// Paints a bar whose first `share` has the first colour.
pub fn bar(painter: &Painter, rect: Rect, share: f32, [filled, empty]: [Color32; 2]) {
    let mut mesh = egui::Mesh::default();
    mesh.add_colored_rect(rect, empty);
    mesh.add_colored_rect(rect.with_max_x(rect.left() + rect.width() * share.min(1.0)), filled);
    painter.add(mesh);
}

/// Gives something that is only painted a name for screen readers.
pub fn describe(ui: &Ui, rect: Rect, key: impl egui::AsIdSalt, text: impl Fn() -> String) {
    ui.interact(rect, ui.make_persistent_id(key), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text()));
}

/// Paints keys against the right edge of `room`, smaller if they would not all fit. Returns what
/// they cover.
pub fn keycaps(painter: &Painter, colours: &Colours, room: Rect, labels: &[String]) -> Rect {
    let height = (room.height() - 4.0).min(22.0);
    let arrow = |label: &str| {
        let arrows =
            [("Left", Vec2::LEFT), ("Right", Vec2::RIGHT), ("Up", Vec2::UP), ("Down", Vec2::DOWN)];
        arrows.into_iter().find(|(name, _)| *name == label).map(|(_, towards)| towards)
    };
    let width = |label: &String| match arrow(label) {
        Some(_) => height,
        None => height.max(
            painter
                .layout_no_wrap(names::word("key", label), FontId::monospace(12.0), colours.text)
                .size()
                .x
                + 10.0,
        ),
    };
    let scale =
        (room.width() / labels.iter().map(|label| width(label) + 4.0).sum::<f32>()).min(1.0);
    let mut rest = room;
    for label in labels {
        let cap =
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(width(label) * scale, height), rest);
        painter.rect(cap, 5, colours.control, Stroke::new(1.0, colours.line), StrokeKind::Inside);
        match arrow(label) {
            Some(towards) => self::arrow(
                painter,
                cap.center(),
                towards * 5.0 * scale,
                Stroke::new(1.5, colours.text),
            ),
            None => {
                _ = fitted_text(
                    painter,
                    cap.shrink(1.0),
                    Align2::CENTER_CENTER,
                    &names::word("key", label),
                    FontId::monospace(12.0),
                    colours.text,
                )
            }
        }
        rest.max.x = cap.left() - 4.0 * scale;
    }
    room.with_min_x(rest.right())
}

/// Paints an arrow from `centre - reach` to `centre + reach`.
pub fn arrow(painter: &Painter, centre: Pos2, reach: Vec2, pen: Stroke) {
    let tip = centre + reach;
    painter.line_segment([centre - reach, tip], pen);
    painter.line(
        vec![tip + (reach.rot90() - reach) * 0.7, tip, tip - (reach.rot90() + reach) * 0.7],
        pen,
    );
}

/// Paints a star, filled if it is earned.
pub fn star(painter: &Painter, colours: &Colours, centre: Pos2, radius: f32, is_earned: bool) {
    let point = |index: u32| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.48 };
        centre + Vec2::angled((index as f32 - 2.5) * std::f32::consts::TAU / 10.0) * reach
    };
    let colour = if is_earned { colours.accent } else { colours.quiet_text };
    if is_earned {
        let mut mesh = egui::Mesh::default();
        (0..10).map(point).chain([centre]).for_each(|at| mesh.colored_vertex(at, colour));
        (0..10).for_each(|index| mesh.add_triangle(10, index, (index + 1) % 10));
        painter.add(mesh);
    }
    painter.add(egui::Shape::closed_line((0..10).map(point).collect(), Stroke::new(1.0, colour)));
}
