//! Where everything goes, for any window from a phone's to 4K.

use egui::{Rect, Vec2, vec2};

use super::style::GAP;
use crate::{rules::Mode, widget::Grid};

const TOOLBAR_HEIGHT: f32 = 50.0;
const TOOLBAR_NEEDS: Vec2 = vec2(1140.0, 520.0);
const STRIP_HEIGHT: f32 = 62.0;
const CAPTION_HEIGHT: f32 = 18.0;
const MENU_BUTTON: Vec2 = vec2(44.0, 44.0);

pub(super) struct Layout {
    pub controls: Controls,
    /// The replay viewer's controls.
    pub transport: Rect,
    pub sides: Vec<Side>,
}

pub(super) enum Controls {
    Toolbar(Rect),
    /// One button, which opens the same controls as a dialog.
    Menu(Rect),
}

/// One player's share.
pub(super) struct Side {
    pub grid: Grid,
    pub panels: Panels,
}

pub(super) enum Panels {
    /// Columns beside the playground.
    Beside { left: Rect, right: Rect },
    /// A strip above it, where there is no room beside.
    Above(Rect),
    /// Only a name, under a small board.
    Caption(Rect),
}

/// The boards to lay out.
#[derive(Clone, Copy)]
pub(super) struct Boards<'a> {
    pub mode: &'a Mode,
    pub count: usize,
    /// Where there are over two, only these get their panels. There is at least one.
    pub featured: &'a [usize],
}

/// How much to enlarge the interface in a window of this many points, so that it keeps its proportions.
pub(super) fn zoom_for(window: Vec2) -> f32 {
    let zoom = (window / vec2(1180.0, 690.0)).min_elem();
    if zoom < 0.85 { 1.0 } else { (zoom * 16.0).floor() / 16.0 }
}

impl Layout {
    pub(super) fn new(
        window: Rect,
        Boards { mode, count, featured }: Boards,
        has_transport: bool,
        pixels_per_point: f32,
    ) -> Self {
        let has_toolbar = window.width() >= TOOLBAR_NEEDS.x && window.height() >= TOOLBAR_NEEDS.y;
        let (toolbar, below) = window
            .split_top_bottom_at_y(window.top() + if has_toolbar { TOOLBAR_HEIGHT } else { 0.0 });
        let transport_height = if !has_transport {
            0.0
        } else if window.width() < 800.0 {
            128.0
        } else {
            50.0
        };
        let (stage, transport) = below.split_top_bottom_at_y(below.bottom() - transport_height);
        let stage = stage.shrink(if has_toolbar { 10.0 } else { 4.0 });
        let is_large = |side: &usize| count <= 2 || featured.contains(side);
        let large_count = (0..count).filter(is_large).count();
        let (large_room, small_room) = split_stage(stage, large_count, count - large_count);
        let large = cells(large_room, large_count, large_count);
        let mut large =
            Vec::from_iter(large.map(|room| Side::new(room, mode, count > 1, pixels_per_point)));
        let controls = if has_toolbar {
            Controls::Toolbar(toolbar)
        } else {
            Controls::Menu(large[large_count - 1].give_up_corner())
        };
        let small = Side::small_ones(small_room, mode, count - large_count, pixels_per_point);
        let (mut large, mut small) = (large.into_iter(), small.into_iter());
        let sides = (0..count)
            .filter_map(|side| if is_large(&side) { large.next() } else { small.next() })
            .collect();
        Self { controls, transport, sides }
    }
}

/// The room for the large boards, and that for the small ones: beside them, or above on a phone.
fn split_stage(stage: Rect, large: usize, small: usize) -> (Rect, Rect) {
    if small == 0 {
        return (stage, Rect::NOTHING);
    }
    if stage.width() > stage.height() {
        return stage.split_left_right_at_fraction(if large == 1 { 0.5 } else { 0.7 });
    }
    let (small_room, large_room) =
        stage.split_top_bottom_at_fraction(if small > 4 { 0.28 } else { 0.22 });
    (large_room, small_room)
}

/// `count` equal shares of `room`, in rows of `columns`. A short last row is centred.
fn cells(room: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let size = room.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    (0..count).map(move |index| {
        let (column, row) = (index % columns, index / columns);
        let missing = ((row + 1) * columns).saturating_sub(count);
        Rect::from_min_size(
            room.min + size * vec2(column as f32 + missing as f32 / 2.0, row as f32),
            size,
        )
    })
}

impl Side {
    /// In however many columns make them largest.
    fn small_ones(room: Rect, mode: &Mode, count: usize, pixels_per_point: f32) -> Vec<Self> {
        let small = |cell: Rect| {
            let margin = vec2((cell.width() * 0.05).min(8.0), 1.0);
            let above_caption = cell.with_max_y(cell.bottom() - CAPTION_HEIGHT);
            let grid = Grid::fitted(mode, above_caption.shrink2(margin), pixels_per_point);
            let rows = grid.outer.bottom()..=grid.outer.bottom() + CAPTION_HEIGHT;
            Self {
                grid,
                panels: Panels::Caption(Rect::from_x_y_ranges(cell.x_range().shrink(2.0), rows)),
            }
        };
        let side_with = |&columns: &usize| {
            cells(room, count, columns)
                .next()
                .map_or(0, |cell| (small(cell).grid.side * 64.0) as u32)
        };
        let columns = (1..=count).rev().max_by_key(side_with).unwrap_or(1);
        cells(room, count, columns).map(small).collect()
    }

    fn new(room: Rect, mode: &Mode, is_shared: bool, pixels_per_point: f32) -> Self {
        let (narrowest, widest) = if is_shared { (84.0, 132.0) } else { (110.0, 204.0) };
        let gap = if is_shared { 8.0 } else { GAP };
        let beside =
            Grid::fitted(mode, room.shrink2(vec2(narrowest + 1.5 * gap, 0.0)), pixels_per_point);
        let under_strip = room.with_min_y(room.top() + STRIP_HEIGHT + 4.0);
        let below = Grid::fitted(mode, under_strip, pixels_per_point);
        // Columns say more, and are worth a slightly smaller board.
        if beside.side >= 0.8 * below.side && room.width() > 4.0 * narrowest {
            let width = ((room.width() - beside.outer.width()) / 2.0 - 1.5 * gap).min(widest);
            let rows = if room.height() < 520.0 || beside.board.height() < 420.0 {
                room.y_range()
            } else {
                (beside.board.top() - 4.0..=beside.outer.bottom()).into()
            };
            let left = Rect::from_x_y_ranges(
                beside.outer.left() - gap - width..=beside.outer.left() - gap,
                rows,
            );
            let right = Rect::from_x_y_ranges(
                beside.outer.right() + gap..=beside.outer.right() + gap + width,
                rows,
            );
            return Self { grid: beside, panels: Panels::Beside { left, right } };
        }
        let bottom = below.outer.top() - 4.0;
        let strip = Rect::from_x_y_ranges(
            room.x_range(),
            (bottom - 1.4 * STRIP_HEIGHT).max(room.top())..=bottom,
        );
        Self { grid: below, panels: Panels::Above(strip.shrink2(vec2(2.0, 0.0))) }
    }

    /// Makes room for the menu button.
    fn give_up_corner(&mut self) -> Rect {
        match &mut self.panels {
            Panels::Beside { right, .. } => {
                let button = right.with_max_y(right.top() + MENU_BUTTON.y);
                right.min.y = button.bottom() + 6.0;
                button
            }
            Panels::Above(strip) | Panels::Caption(strip) => {
                let button = strip.with_min_x(strip.right() - MENU_BUTTON.x);
                strip.max.x = button.left() - 4.0;
                button
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(layout: &Layout) -> Vec<Rect> {
        let (Controls::Toolbar(controls) | Controls::Menu(controls)) = layout.controls;
        let of_side = |side: &Side| match side.panels {
            Panels::Beside { left, right } => vec![side.grid.outer, left, right],
            Panels::Above(strip) | Panels::Caption(strip) => vec![side.grid.outer, strip],
        };
        layout.sides.iter().flat_map(of_side).chain([controls, layout.transport]).collect()
    }

    #[test]
    fn cells_are_whole_pixels_and_nothing_overlaps_or_is_cut_off_at_any_size_or_scale() {
        let windows = [
            (320, 568),
            (390, 844),
            (844, 390),
            (768, 1024),
            (1024, 600),
            (1366, 700),
            (1920, 1080),
            (3840, 2160),
        ];
        for (mode, (width, height)) in
            Mode::built_in().iter().flat_map(|mode| windows.map(|window| (mode, window)))
        {
            for (scale, count, featured, has_transport) in [
                (1.0, 1, &[0][..], false),
                (1.25, 2, &[0], false),
                (1.5, 1, &[0], true),
                (2.625, 2, &[0], true),
                (1.0, 3, &[1], false),
                (2.0, 8, &[0], true),
                (1.5, 8, &[0, 5], false),
            ] {
                let zoom = zoom_for(vec2(width as f32, height as f32));
                let window =
                    Rect::from_min_size(egui::Pos2::ZERO, vec2(width as f32, height as f32) / zoom);
                let layout = Layout::new(
                    window,
                    Boards { mode, count, featured },
                    has_transport,
                    scale * zoom,
                );
                let case =
                    format!("{count} of {} at {width} × {height}, scale {scale}", mode.name());
                for Side { grid, .. } in &layout.sides {
                    let pixels = [grid.side, grid.board.left(), grid.board.top()]
                        .map(|points| points * scale * zoom);
                    assert!(
                        pixels.iter().all(|pixels| (pixels - pixels.round()).abs() < 0.01),
                        "{case}: {pixels:?}"
                    );
                }
                let parts = parts(&layout);
                for (index, part) in parts.iter().enumerate() {
                    assert!(window.expand(0.01).contains_rect(*part), "{case}: {part} is cut off");
                    assert!(
                        parts[..index].iter().all(|other| !other.shrink(0.1).intersects(*part)),
                        "{case}: {part} overlaps"
                    );
                }
            }
        }
    }
}
