//! The effects that move. Each is a function of its progress alone, so none keeps any state.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Rect, Stroke, Vec2, vec2};

use crate::{
    Lock,
    app::{
        model::{CONFETTI_MS, Recent, ViewContext, live, progress},
        sound::BIG_PIECE,
    },
    widget::{Colours, Grid, Look, Tiles},
};

pub fn paint(painter: &Painter, view: ViewContext, recent: &Recent, grid: Grid) {
    let (canvas, now_ms) = (Canvas { painter, colours: view.colours, grid }, view.now_ms);
    type OfLock<'a> = fn(&Canvas<'a>, &Lock, f32);
    let of_locks: [(_, _, OfLock); 8] = [
        (recent.lock, 170.0, Canvas::trail),
        (recent.lock, 160.0, Canvas::glow),
        (recent.lock, 380.0, Canvas::dust),
        (recent.clear, 460.0, Canvas::crumble),
        (recent.clear, 650.0, Canvas::beams),
        (recent.clear, 700.0, Canvas::combo),
        (recent.named, 620.0, Canvas::whirl),
        (recent.clear, 1300.0, Canvas::rings),
    ];
    for (effect, length_ms, paint) in of_locks {
        live(effect, now_ms, length_ms).inspect(|(progress, lock)| paint(&canvas, lock, *progress));
    }
    progress(recent.attack, now_ms, 450.0).inspect(|&progress| canvas.warning(progress));
    progress(recent.level, now_ms, 800.0).inspect(|&progress| canvas.sweep(progress));
    progress(recent.best, now_ms, CONFETTI_MS).inspect(|&progress| canvas.confetti(progress));
}

pub fn confetti(painter: &Painter, colours: &Colours, grid: Grid, progress: f32) {
    Canvas { painter, colours, grid }.confetti(progress);
}

pub fn fade_downwards(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.color = bottom);
    painter.add(mesh);
}

/// A pseudo-random number from 0 to 1 for each index.
pub fn scatter(index: i32) -> f32 {
    (index.unsigned_abs().wrapping_pow(2).wrapping_mul(0x9e37_79b9) >> 16) as f32 / 65_536.0
}

pub fn eased(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

struct Canvas<'a> {
    painter: &'a Painter,
    colours: &'a Colours,
    grid: Grid,
}

impl Canvas<'_> {
    fn colour_of(&self, lock: &Lock) -> Color32 {
        self.colours.square(Some(lock.placement().shape().colour()))
    }

    fn cell(&self, (column, row): (i32, i32)) -> Rect {
        Rect::from_min_size(self.grid.corner(column, row), Vec2::splat(self.grid.side))
    }

    fn bounds(&self, lock: &Lock) -> Rect {
        lock.placement().squares().map(|square| self.cell(square)).fold(Rect::NOTHING, Rect::union)
    }

    /// The streak that a dropped piece leaves above it.
    fn trail(&self, lock: &Lock, progress: f32) {
        let Some(rows) = lock.dropped() else { return };
        let (squares, colour) = (
            lock.placement().squares(),
            self.colour_of(lock).gamma_multiply(0.3 * (1.0 - progress)),
        );
        let is_top = |&(column, row): &(i32, i32)| {
            !squares.clone().any(|other| other.0 == column && other.1 < row)
        };
        for cell in squares.clone().filter(is_top).map(|square| self.cell(square)) {
            let length = rows.min(9) as f32 * self.grid.side * (1.0 - 0.5 * progress);
            let streak = Rect::from_x_y_ranges(cell.x_range(), cell.top() - length..=cell.top());
            fade_downwards(self.painter, streak, Color32::TRANSPARENT, colour);
        }
    }

    fn glow(&self, lock: &Lock, progress: f32) {
        if lock.lines() == 0 {
            let mut tiles = Tiles::new(self.painter, self.colours, self.grid.side);
            let light = Color32::WHITE.gamma_multiply(0.4 * (1.0 - progress));
            tiles.piece(self.grid.board.min, lock.placement().squares(), Look::Flat(light));
            tiles.paint();
        }
    }

    /// A big piece blows dust out from under it.
    fn dust(&self, lock: &Lock, progress: f32) {
        let (bounds, side) = (self.bounds(lock), self.grid.side);
        for index in (0..14).filter(|_| lock.placement().shape().size() >= BIG_PIECE) {
            let (foot, away) = if index % 2 == 0 {
                (bounds.left_bottom(), -1.0)
            } else {
                (bounds.right_bottom(), 1.0)
            };
            let flight = vec2(away * (0.3 + 2.4 * scatter(index + 3)), -1.3 * scatter(index + 40))
                * side
                * eased(progress);
            let colour = self.colour_of(lock).gamma_multiply(0.45 * (1.0 - progress));
            self.painter.circle_filled(foot + flight, side * (0.12 + 0.22 * progress), colour);
        }
    }

    /// A removed row thins to a line, and throws off crumbs away from the piece: the more rows, the
    /// farther.
    fn crumble(&self, lock: &Lock, progress: f32) {
        let (grid, left, force) = (self.grid, 1.0 - progress, 0.7 + 0.3 * lock.lines() as f32);
        for row in lock.rows() {
            let band = Rect::from_x_y_ranges(grid.board.x_range(), self.cell((0, row)).y_range());
            let thinned = band.shrink2(vec2(0.0, grid.side / 2.0 * eased(progress)));
            self.painter.rect_filled(thinned, 2, self.colours.text.gamma_multiply(0.55 * left));
            for column in 0..(grid.board.width() / grid.side).round() as i32 {
                let (chance, away) = (
                    scatter(column * 7 + row * 31),
                    (column - lock.placement().column()).signum() as f32,
                );
                let thrown =
                    vec2(away * (0.4 + chance), -0.6 - 2.2 * chance) * force * eased(progress);
                let centre = self.cell((column, row)).center()
                    + (thrown + vec2(0.0, 2.0 * progress * progress)) * grid.side;
                let crumb = Rect::from_center_size(centre, Vec2::splat(grid.side * 0.42 * left));
                self.painter.rect_filled(
                    crumb,
                    0,
                    self.colours.square(Some((column + row).unsigned_abs() as usize)),
                );
            }
        }
    }

    /// Four rows or more, or a perfect clear, send up a beam from every column.
    fn beams(&self, lock: &Lock, progress: f32) {
        let Some(row) = lock.rows().max().filter(|_| lock.lines() >= 4 || lock.is_perfect_clear())
        else {
            return;
        };
        for column in 0..(self.grid.board.width() / self.grid.side).round() as i32 {
            let cell = self
                .cell((column, row))
                .shrink2(vec2(self.grid.side * (0.1 + 0.3 * progress), 0.0));
            let height =
                self.grid.board.height() * (0.35 + 0.5 * scatter(column + 9)) * eased(progress);
            let colour =
                self.colours.square(Some(column as usize)).gamma_multiply(0.5 * (1.0 - progress));
            fade_downwards(
                self.painter,
                cell.with_min_y(cell.top() - height),
                Color32::TRANSPARENT,
                colour,
            );
        }
    }

    /// A chevron climbs each wall for each step of a combo.
    fn combo(&self, lock: &Lock, progress: f32) {
        let (board, side) = (self.grid.board, self.grid.side);
        let pen =
            Stroke::new((side / 7.0).max(1.5), self.colours.accent.gamma_multiply(1.0 - progress));
        for step in 0..lock.combo().min(10) {
            let y =
                self.bounds(lock).top() - side * (1.0 + 0.6 * step as f32 + 4.0 * eased(progress));
            for x in [board.left() + 0.6 * side, board.right() - 0.6 * side] {
                let points = [vec2(-0.4, 0.3), Vec2::ZERO, vec2(0.4, 0.3)]
                    .map(|point| egui::pos2(x, y) + point * side);
                self.painter.line(points.into(), pen);
            }
        }
    }

    /// Arcs turn about a piece that was spun in: the more rows, the more and the wider.
    fn whirl(&self, lock: &Lock, progress: f32) {
        let (centre, side) = (self.bounds(lock).center(), self.grid.side);
        let pen = Stroke::new(side * 0.22 * (1.0 - progress), self.colour_of(lock));
        let arcs = 2 + lock.lines();
        for arc in (0..arcs).filter(|_| lock.placement().spin().is_some()) {
            let angle = |along: u8| {
                TAU * ((arc as f32 + f32::from(along) / 13.0) / arcs as f32 + 0.6 * eased(progress))
            };
            let point = |along| {
                centre + Vec2::angled(angle(along)) * side * (1.2 + arcs as f32 * eased(progress))
            };
            self.painter.line((0..10).map(point).collect(), pen);
        }
    }

    /// Square rings spread over the empty board after a perfect clear.
    fn rings(&self, lock: &Lock, progress: f32) {
        let board = self.grid.board;
        for ring in (0..5).filter(|_| lock.is_perfect_clear()) {
            let spread = eased((1.4 * progress - 0.1 * ring as f32).clamp(0.0, 1.0));
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                .map(|towards| board.center() + towards * board.height() * 0.8 * spread);
            let colour = self.colours.square(Some(ring)).gamma_multiply(1.0 - progress);
            let pen = Stroke::new(self.grid.side * 0.6 * (1.0 - spread), colour);
            self.painter.add(egui::Shape::closed_line(corners.into(), pen));
        }
    }

    /// Red wells up from the floor, where the garbage will come in.
    fn warning(&self, progress: f32) {
        let rect = self.grid.board.with_min_y(self.grid.board.bottom() - 4.0 * self.grid.side);
        fade_downwards(
            self.painter,
            rect,
            Color32::TRANSPARENT,
            self.colours.warning.gamma_multiply(0.5 * (1.0 - progress)),
        );
    }

    /// A band of light climbs the board at a new level.
    fn sweep(&self, progress: f32) {
        let board = self.grid.board;
        let top = egui::lerp(board.bottom()..=board.top(), eased(progress));
        let band = Rect::from_x_y_ranges(
            board.x_range(),
            top..=(top + board.height() / 4.0).min(board.bottom()),
        );
        fade_downwards(
            self.painter,
            band,
            self.colours.accent.gamma_multiply(0.45 * (1.0 - progress)),
            Color32::TRANSPARENT,
        );
    }

    fn confetti(&self, progress: f32) {
        for index in 0..70 {
            let (fall, turn) = (
                progress * (1.2 + scatter(index + 200)) - 0.2 * scatter(index + 100),
                TAU * (3.0 * progress + scatter(index + 300)),
            );
            let centre =
                self.grid.board.lerp_inside([scatter(index + 5) + 0.03 * turn.sin(), fall]);
            let (reach, colour) = (
                Vec2::angled(turn) * self.grid.side * 0.3,
                self.colours.square(Some(index as usize)),
            );
            self.painter.line_segment(
                [centre - reach, centre + reach],
                Stroke::new(self.grid.side * 0.28, colour),
            );
        }
    }
}
