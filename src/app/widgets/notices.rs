//! The newest notice, in a place where it covers no control and no board.

use egui::{
    Align2, Area, Button, Context, FontId, Id, Label, Order, RawInput, Rect, RichText,
    SafeAreaInsets, Stroke, StrokeKind, Vec2, epaint::MarginF32, vec2,
};

use super::access;
use crate::{
    app::{
        model::{Notices, Topic},
        widgets::style::Named as _,
    },
    widget::Colours,
};

const MARGIN: f32 = 8.0;
const PADDING: Vec2 = vec2(12.0, 7.0);
const BUTTON: Vec2 = vec2(44.0, 30.0);
const CARD_WIDTHS: [f32; 2] = [380.0, 260.0];
const CORNERS: [Align2; 4] =
    [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP];
/// A new dialog takes a frame or two to settle, so wait this long for a free corner.
const SETTLING_FRAMES: u32 = 3;

/// Keeps a strip at the bottom of the window out of egui's `content_rect`, which everything is laid
/// out in.
#[derive(Default)]
struct ReservedStrip {
    height: f32,
}

impl egui::Plugin for ReservedStrip {
    fn debug_name(&self) -> &'static str {
        "notice strip"
    }

    fn input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        let margin = MarginF32 { bottom: self.height, ..MarginF32::ZERO };
        input.safe_area_insets = Some(SafeAreaInsets(margin));
    }
}

/// Shows a notice as a card in a free corner. If no corner is free, it reserves a strip at the
/// bottom of the window.
#[derive(Default)]
pub struct NoticePanel {
    /// Where it was last drawn.
    pub rect: Option<Rect>,
    /// The text and the window size for which the place was chosen.
    placed_for: Option<(String, Vec2)>,
    frames_without_room: u32,
}

impl NoticePanel {
    /// Call it after all else is drawn. `boards` must stay in sight, like the controls.
    pub fn show(
        &mut self,
        ctx: &Context,
        colours: &Colours,
        notices: &mut Notices,
        boards: &[Rect],
    ) {
        let errors = notices.unread().filter(|notice| notice.topic != Topic::Confirmation);
        let (window, waiting) = (ctx.viewport_rect(), errors.count().saturating_sub(1));
        let newest = notices.unread().next();
        let placed_for = newest.map(|notice| (notice.text.clone(), window.size()));
        if placed_for != self.placed_for {
            *self = Self { placed_for, ..Self::default() };
        }
        let Some(notice) = newest else { return reserve(ctx, 0.0) };
        let is_error = notice.topic != Topic::Confirmation;
        let colour = if is_error { colours.warning } else { colours.text };
        let around_text = 2.0 * PADDING + vec2(if is_error { BUTTON.x + 4.0 } else { 0.0 }, 0.0);
        let size_within = |width: f32| {
            let (text, font) = (notice.text.clone(), FontId::proportional(15.0));
            let galley =
                ctx.fonts_mut(|fonts| fonts.layout(text, font, colour, width - around_text.x));
            (galley.size() + vec2(2.0, 0.0)).max(vec2(0.0, BUTTON.y)) + around_text
        };
        self.rect = self.place(ctx, boards, size_within);
        let Some(rect) = self.rect else { return ctx.request_repaint() };
        let area = Area::new(Id::unique("notice")).order(Order::Tooltip).constrain_to(window);
        let shown =
            area.fade_in(false).fixed_pos(rect.min).default_size(rect.size()).show(ctx, |ui| {
                let (outline, inside) = (Stroke::new(1.5, colour), rect.shrink2(PADDING));
                ui.painter().rect(rect, 10, colours.panel, outline, StrokeKind::Inside);
                let text = inside.with_max_x(rect.right() - around_text.x + PADDING.x);
                let label = ui.put(
                    text,
                    Label::new(RichText::new(&notice.text).color(colour))
                        .wrap()
                        .halign(egui::Align::Min),
                );
                access::make_live(&label);
                let (sign, name) = match waiting {
                    0 => ("×".into(), tr!("dismiss").into()),
                    _ => (format!("+{waiting}"), tr!("next-warning", count = waiting)),
                };
                let place = Align2::RIGHT_CENTER.align_size_within_rect(BUTTON, inside);
                is_error && ui.put(place, Button::new(sign)).named(&name).clicked()
            });
        if shown.inner {
            notices.dismiss_newest();
            ctx.request_repaint();
        }
    }

    fn place(
        &mut self,
        ctx: &Context,
        boards: &[Rect],
        size_within: impl Fn(f32) -> Vec2,
    ) -> Option<Rect> {
        let room = ctx.viewport_rect().shrink(MARGIN);
        if self.frames_without_room >= SETTLING_FRAMES {
            let size = size_within(room.width());
            reserve(ctx, size.y + 1.5 * MARGIN);
            return Some(Align2::CENTER_BOTTOM.align_size_within_rect(size, room));
        }
        reserve(ctx, 0.0);
        let taken = [&controls(ctx), boards].concat();
        let is_free = |card: &Rect| taken.iter().all(|rect| !rect.intersects(card.expand(2.0)));
        let cards = CARD_WIDTHS.map(|width| size_within(width.min(room.width())));
        let cards = cards
            .into_iter()
            .flat_map(|size| CORNERS.map(|corner| corner.align_size_within_rect(size, room)));
        let found = self.rect.into_iter().chain(cards).find(is_free);
        self.frames_without_room = if found.is_some() { 0 } else { self.frames_without_room + 1 };
        found
    }
}

fn reserve(ctx: &Context, height: f32) {
    let strip = ctx.plugin_or_default::<ReservedStrip>();
    if std::mem::replace(&mut strip.lock().height, height) != height {
        ctx.request_repaint();
    }
}

/// All that could be clicked or dragged in this frame, apart from a dialog's backdrop.
fn controls(ctx: &Context) -> Vec<Rect> {
    let window = ctx.content_rect().shrink(1.0);
    let mut all = ctx.viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        let controls = widgets.filter(|widget| widget.sense.interactive());
        Vec::from_iter(controls.map(|widget| (widget.layer_id, widget.interact_rect)))
    });
    ctx.memory(|memory| all.retain(|(layer, _)| memory.allows_interaction(*layer)));
    let rects = all.into_iter().map(|(_, rect)| rect);
    rects.filter(|rect| rect.is_positive() && !rect.contains_rect(window)).collect()
}
