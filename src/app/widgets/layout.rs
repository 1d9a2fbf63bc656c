//! Where everything goes, for any window from a phone's to 4K.

use egui::{Align2, Rect, Vec2, vec2};

use super::style::GAP;
use crate::{Mode, widget::Grid};

const STRIP_HEIGHT: f32 = 62.0;
const GOALS_HEIGHT: f32 = 100.0;
const CAPTION_HEIGHT: f32 = 18.0;
const MENU_BUTTON: Vec2 = vec2(44.0, 44.0);

/// The width that a card of keys needs for a column of its own.
const KEYS_WIDTH: f32 = 190.0;

pub struct ScreenLayout {
    /// The one button that shows in play.
    pub menu: Rect,
    /// The replay viewer's controls.
    pub replay_controls: Rect,
    pub sides: Vec<Side>,
}

/// The space for one player's board and panels.
#[derive(Clone, Copy)]
pub struct Side {
    pub grid: Grid,
    /// The free width on each side of the board, for its frame and its meters.
    pub margin: f32,
    pub panels: Panels,
}

#[derive(Clone, Copy)]
pub enum Panels {
    /// Columns beside the playground, with another for the keys if the window is wide.
    Beside { left: Rect, right: Rect, keys: Option<Rect> },
    /// A strip above it, where there is no room beside, and whatever room is left below.
    Above { strip: Rect, below: Rect },
    /// Only a name, under a small board.
    Caption(Rect),
}

/// The boards to lay out.
#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub mode: &'a Mode,
    pub count: usize,
    /// Only these get their panels, unless there is room for both of two. There is at least one.
    pub featured: &'a [usize],
    /// The least space between the panels beside a large board, for a card that is wider than the
    /// board.
    pub least_width: f32,
}

/// How much to enlarge the interface in a window of this many points, so that it keeps its
/// proportions.
pub fn zoom_for(window: Vec2) -> f32 {
    let zoom = (window / vec2(1180.0, 690.0)).min_elem();
    if zoom < 0.85 { 1.0 } else { (zoom * 16.0).floor() / 16.0 }
}

/// The room for the boards, and that for a result: beside them, or under them on a phone.
pub fn split_for_result(window: Rect) -> (Rect, Rect) {
    if window.width() >= 640.0 {
        let width = (window.width() * 0.55).min(520.0);
        let margin = ((window.width() - width - 0.75 * window.height()) / 2.0).max(0.0);
        return window
            .shrink2(vec2(margin * 0.6, 0.0))
            .split_left_right_at_x(window.right() - margin * 0.6 - width);
    }
    window.split_top_bottom_at_fraction(0.36)
}

impl ScreenLayout {
    pub fn new(
        window: Rect,
        Boards { mode, count, featured, least_width }: Boards,
        has_replay_controls: bool,
        pixels_per_point: f32,
    ) -> Self {
        let controls_height = if !has_replay_controls {
            0.0
        } else if window.width() < 780.0 {
            128.0
        } else if window.width() < 1000.0 {
            88.0
        } else {
            50.0
        };
        let (area, replay_controls) =
            window.split_top_bottom_at_y(window.bottom() - controls_height);
        let area = area.shrink(if area.size().min_elem() > 520.0 { 10.0 } else { 4.0 });
        let is_large =
            |side: &usize| (count == 2 && area.width() > 640.0) || featured.contains(side);
        let large_count = (0..count).filter(is_large).count();
        let (large_room, small_room) = split_area(area, large_count, count - large_count);
        let large = cells(large_room, large_count, large_count);
        let mut large = Vec::from_iter(
            large.map(|room| Side::new(room, mode, count > 1, least_width, pixels_per_point)),
        );
        let small = Side::small_ones(small_room, mode, count - large_count, pixels_per_point);
        let corner = Align2::RIGHT_TOP.align_size_within_rect(MENU_BUTTON, area);
        let is_taken = large
            .iter()
            .chain(&small)
            .flat_map(Side::parts)
            .any(|part| part.expand(2.0).intersects(corner));
        let menu = if is_taken { large[large_count - 1].make_room_for_menu() } else { corner };
        let (mut large, mut small) = (large.into_iter(), small.into_iter());
        let sides = (0..count)
            .filter_map(|side| if is_large(&side) { large.next() } else { small.next() })
            .collect();
        Self { menu, replay_controls, sides }
    }

    /// Boards with only their names, as beside a result.
    pub fn bare(room: Rect, Boards { mode, count, .. }: Boards, pixels_per_point: f32) -> Self {
        let sides = Side::small_ones(room.shrink(6.0), mode, count, pixels_per_point);
        Self { menu: Rect::NOTHING, replay_controls: Rect::NOTHING, sides }
    }
}

/// The room for the large boards, and that for the small ones: beside them, or above on a phone.
fn split_area(area: Rect, large: usize, small: usize) -> (Rect, Rect) {
    if small == 0 {
        return (area, Rect::NOTHING);
    }
    if area.width() > area.height() {
        let share = match (large, small) {
            (1, 1) => 0.78,
            (1, _) if area.width() > 900.0 => 0.5,
            (1, _) => 0.62,
            _ => 0.7,
        };
        return area.split_left_right_at_fraction(share);
    }
    let (small_room, large_room) =
        area.split_top_bottom_at_fraction(if small > 4 { 0.28 } else { 0.22 });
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
    /// Lays out small boards in the number of columns that makes them largest.
    fn small_ones(room: Rect, mode: &Mode, count: usize, pixels_per_point: f32) -> Vec<Self> {
        let small = |cell: Rect| {
            let margin = vec2((cell.width() * 0.05).min(8.0), 1.0);
            let above_caption = cell.with_max_y(cell.bottom() - CAPTION_HEIGHT);
            let grid = Grid::fitted(mode, above_caption.shrink2(margin), pixels_per_point);
            let rows = grid.outer.bottom()..=grid.outer.bottom() + CAPTION_HEIGHT;
            Self {
                grid,
                margin: 0.0,
                panels: Panels::Caption(Rect::from_x_y_ranges(cell.x_range().shrink(2.0), rows)),
            }
        };
        let side_with = |&columns: &usize| {
            cells(room, count, columns)
                .next()
                .map_or(0, |cell| (small(cell).grid.side * 64.0) as u32)
        };
        let has_room = |&columns: &usize| {
            cells(room, count, columns).all(|cell| cell.contains_rect(small(cell).grid.outer))
        };
        let columns =
            (1..=count).rev().filter(has_room).max_by_key(side_with).unwrap_or(count.max(1));
        cells(room, count, columns).map(small).collect()
    }

    fn new(
        room: Rect,
        mode: &Mode,
        is_shared: bool,
        least_width: f32,
        pixels_per_point: f32,
    ) -> Self {
        let (narrowest, widest) = if is_shared { (90.0, 170.0) } else { (110.0, 230.0) };
        let gap = if is_shared { 18.0 } else { 22.0 };
        let beside =
            Grid::fitted(mode, room.shrink2(vec2(narrowest + gap + 2.0, 0.0)), pixels_per_point);
        let under_strip = room.with_min_y(room.top() + STRIP_HEIGHT + 4.0);
        let below = Grid::fitted(mode, under_strip, pixels_per_point);
        // Side panels show more than a strip, so accept a slightly smaller board for them, except
        // in a match on a phone.
        let middle =
            beside.outer.expand2(vec2((least_width - beside.outer.width()).max(0.0) / 2.0, 0.0));
        let has_room =
            room.width() > (4.0 * narrowest).max(least_width + 2.0 * narrowest + 2.0 * gap + 4.0);
        let least_side = if is_shared && room.width() < 500.0 { 0.95 } else { 0.8 } * below.side;
        if beside.side >= least_side && has_room {
            // With several players, no panel is wider than its board.
            let widest =
                if is_shared { beside.board.width().clamp(narrowest, widest) } else { widest };
            let width = ((room.width() - middle.width()) / 2.0 - gap - 2.0).min(widest);
            let rows = if room.height() < 520.0 || beside.board.height() < 420.0 {
                room.y_range()
            } else {
                (beside.board.top() - 4.0..=beside.outer.bottom()).into()
            };
            let left =
                Rect::from_x_y_ranges(middle.left() - gap - width..=middle.left() - gap, rows);
            let right =
                Rect::from_x_y_ranges(middle.right() + gap..=middle.right() + gap + width, rows);
            let spare = left.left() - GAP - room.left();
            let keys = (spare >= KEYS_WIDTH).then(|| {
                Rect::from_x_y_ranges(
                    left.left() - GAP - spare.min(220.0)..=left.left() - GAP,
                    rows,
                )
            });
            return Self {
                grid: beside,
                margin: gap,
                panels: Panels::Beside { left, right, keys },
            };
        }
        // A board moves up from the middle to leave room for goals below it.
        let spare = under_strip.bottom() - below.outer.bottom();
        let lift = if is_shared { 0.0 } else { (GOALS_HEIGHT - spare).clamp(0.0, spare.max(0.0)) };
        let below =
            below.translated(vec2(0.0, -(lift * pixels_per_point).floor() / pixels_per_point));
        let bottom = below.outer.top() - 4.0;
        let strip = Rect::from_x_y_ranges(
            room.x_range(),
            (bottom - 1.4 * STRIP_HEIGHT).max(room.top())..=bottom,
        );
        let under = room.with_min_y((below.outer.bottom() + 10.0).min(room.bottom()));
        let [strip, under] = [strip, under].map(|rect| rect.shrink2(vec2(2.0, 0.0)));
        let margin = below.outer.left() - room.left();
        Self { grid: below, margin, panels: Panels::Above { strip, below: under } }
    }

    pub fn parts(&self) -> Vec<Rect> {
        match self.panels {
            Panels::Beside { left, right, keys } => {
                [self.grid.outer, left, right].into_iter().chain(keys).collect()
            }
            Panels::Above { strip, .. } | Panels::Caption(strip) => vec![self.grid.outer, strip],
        }
    }

    /// The parts that a notice must not cover: the board, the pieces and the statistics.
    pub fn essentials(&self) -> Vec<Rect> {
        match self.panels {
            Panels::Beside { left, right, .. } => {
                vec![self.grid.outer, left.with_min_y(left.center().y), right]
            }
            _ => self.parts(),
        }
    }

    /// Makes room for the menu button.
    fn make_room_for_menu(&mut self) -> Rect {
        match &mut self.panels {
            Panels::Beside { right, .. } => {
                let button = right.with_max_y(right.top() + MENU_BUTTON.y);
                right.min.y = button.bottom() + 6.0;
                button
            }
            Panels::Above { strip, .. } | Panels::Caption(strip) => {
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

    fn parts(layout: &ScreenLayout) -> Vec<Rect> {
        layout
            .sides
            .iter()
            .flat_map(Side::parts)
            .chain([layout.menu, layout.replay_controls])
            .collect()
    }

    #[test]
    fn on_a_phone_ones_own_board_is_larger_than_any_opponents_and_any_panel() {
        // The last two sizes are the space that on-screen buttons leave.
        for size in [(360.0, 640.0), (390.0, 844.0), (640.0, 360.0), (390.0, 690.0), (534.0, 390.0)]
        {
            for (name, count) in [("super", 2), ("marathon", 2), ("super", 4), ("marathon", 3)] {
                let (mode, window) = (
                    &Mode::named(name).unwrap(),
                    Rect::from_min_size(egui::Pos2::ZERO, size.into()),
                );
                let boards = Boards { mode, count, featured: &[0], least_width: 0.0 };
                let layout = ScreenLayout::new(window, boards, false, 3.0);
                let (own, others) = (layout.sides[0].grid.outer, &parts(&layout)[1..]);
                assert!(
                    others.iter().all(|other| other.area() < own.area()),
                    "{count} of {name} at {size:?}"
                );
            }
        }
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
            for (scale, count, featured, has_replay_controls) in [
                (1.0, 1, &[0][..], false),
                (1.25, 2, &[0], false),
                (1.5, 1, &[0], true),
                (2.625, 2, &[0], true),
                (1.0, 3, &[1], false),
                (2.0, 8, &[0], true),
                (1.5, 8, &[0, 5], false),
                (1.0, 16, &[0], false),
            ] {
                let zoom = zoom_for(vec2(width as f32, height as f32));
                let window =
                    Rect::from_min_size(egui::Pos2::ZERO, vec2(width as f32, height as f32) / zoom);
                let layout = ScreenLayout::new(
                    window,
                    Boards {
                        mode,
                        count,
                        featured,
                        least_width: if count == 1 && !has_replay_controls { 290.0 } else { 0.0 },
                    },
                    has_replay_controls,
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
