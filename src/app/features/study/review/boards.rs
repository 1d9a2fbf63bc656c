//! The boards of one move: what was played, the better line, and the opponent.

use egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::{
    Position,
    app::{
        model::ViewContext,
        widgets::{diagram, style},
    },
    bot::Choice,
    widget::Grid,
};

/// The width of the hold and the queue, in squares.
const SIDE_COLUMNS: f32 = 3.4;
/// How large the opponent's board is beside the player's.
const OPPONENT_SCALE: f32 = 0.55;
const TITLE_HEIGHT: f32 = 22.0;

/// A position with its hold, queue and waiting garbage.
pub struct Panel<'a> {
    pub title: String,
    pub position: &'a Position,
    pub choice: Option<Choice>,
    /// The squares that the reason is about.
    pub marks: &'a [(i32, i32)],
}

/// Draws the two moves, and the opponent where there is room.
pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    moves: [Panel; 2],
    opponent: Option<Panel>,
    height: f32,
) {
    let (board, width) = (moves[0].position.board(), ui.available_width());
    let columns = board.width() as f32 + SIDE_COLUMNS + 1.2;
    let (beside, below) =
        if width > 520.0_f32.min(2.0 * height) { (opponent, None) } else { (None, opponent) };
    let panels = 2.0 + if beside.is_some() { OPPONENT_SCALE } else { 0.0 };
    let widest = width / panels / columns;
    // Where the height is what limits the squares, empty rows at the top give way to larger ones.
    let needed = moves.iter().map(Panel::rows_needed).max().unwrap_or(0);
    let room = height - TITLE_HEIGHT - 10.0;
    let rows = ((room / widest.min(16.0)) as i32).min(board.height()).max(needed);
    let side = widest.min(room / rows as f32);
    let size = vec2(width, side * rows as f32 + TITLE_HEIGHT + 10.0);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut place = Rect::from_min_size(rect.min, vec2(width / panels, size.y));
    for (panel, colour) in moves.iter().zip([view.colours.warning, view.colours.accent]) {
        let grid = panel.paint(ui, view, place, rows, side);
        for &(column, row) in panel.marks {
            let corner = grid.origin(board) + vec2(column as f32, row as f32) * grid.side;
            let square = Rect::from_min_size(corner, Vec2::splat(grid.side)).shrink(1.0);
            // The dark edge keeps a mark visible on a square of any colour.
            ui.painter().rect_stroke(
                square,
                3,
                Stroke::new(4.0, view.colours.board),
                StrokeKind::Inside,
            );
            ui.painter().rect_stroke(square, 3, Stroke::new(2.5, colour), StrokeKind::Inside);
            ui.painter().circle_filled(square.center(), grid.side / 8.0, colour);
        }
        place = place.translate(vec2(place.width(), 0.0));
    }
    let small = side * OPPONENT_SCALE;
    for (panel, is_below) in [(beside, false), (below, true)] {
        let Some(panel) = panel else { continue };
        let rows = panel.rows_needed().max(if is_below { 0 } else { board.height() });
        let size = vec2(place.width() * OPPONENT_SCALE, small * rows as f32 + TITLE_HEIGHT + 10.0);
        let place = match is_below {
            true => ui.allocate_exact_size(vec2(width, size.y), Sense::hover()).0,
            false => Rect::from_min_size(place.min, size).intersect(rect),
        };
        panel.paint(ui, view, place, rows, small);
    }
}

impl Panel<'_> {
    fn rows_needed(&self) -> i32 {
        let board = self.position.board();
        let squares = self.choice.iter().flat_map(|choice| choice.placement.squares());
        let top = squares.map(|(_, row)| board.height() - row).fold(board.stack_height(), i32::max);
        top.max(board.height() / 2) + 1
    }

    fn paint(&self, ui: &Ui, view: ViewContext, place: Rect, rows: i32, side: f32) -> Grid {
        let (board, painter, colours) = (self.position.board(), ui.painter(), view.colours);
        let whole = (board.width() as f32 + SIDE_COLUMNS + 0.4) * side + 10.0;
        let place = place.shrink2(vec2((place.width() - whole).max(0.0) / 2.0, 0.0));
        let mut room = place.with_min_y(place.top() + TITLE_HEIGHT);
        (room.min.x, room.max.x) = (room.left() + 0.4 * side, room.right() - SIDE_COLUMNS * side);
        let grid = Grid::of_size((board.width(), rows), 0, room, ui.pixels_per_point());
        diagram::board(ui, view, grid, board, self.choice.map(|choice| choice.placement));
        if rows > board.height() {
            painter.hline(grid.board.x_range(), grid.origin(board).y, (1.0, colours.warning));
        }
        let title = match self.choice.is_some_and(|choice| choice.hold) {
            true => format!("{} ({})", self.title, tr!("hold")),
            false => self.title.clone(),
        };
        let (above, font) = (place.with_min_x(grid.outer.left()), FontId::proportional(15.0));
        style::fitted_text(painter, above, Align2::LEFT_TOP, &title, font, colours.text);

        let waiting = self.position.waiting().rows();
        let top = grid.board.bottom() - grid.side * (waiting as f32).min(rows as f32);
        let left = grid.outer.left();
        let bar = Rect::from_x_y_ranges(left - 0.4 * side..=left - 1.0, top..=grid.board.bottom());
        painter.rect_filled(bar, 2, colours.warning);
        self.paint_pieces(ui, view, grid, place.right());

        let column = self.choice.map(|choice| choice.placement.column());
        style::describe(ui, grid.outer, &title, || {
            let column = column.map(|column| tr!("target-column", column = column + 1));
            let rows = (waiting > 0).then(|| tr!("waiting-rows", count = waiting));
            Vec::from_iter([title.clone()].into_iter().chain(column).chain(rows)).join(": ")
        });
        grid
    }

    /// Draws the hold in a box, and under it the piece in play and those that follow.
    fn paint_pieces(&self, ui: &Ui, view: ViewContext, grid: Grid, right: f32) {
        let corner = grid.outer.right_top() + vec2(3.0, 0.0);
        let mut slot = Rect::from_min_size(corner, vec2(right - corner.x, grid.side * 1.9));
        let side = grid.side * 0.62;
        if let Some(held) = self.position.held() {
            let edge = Stroke::new(1.0, view.colours.line);
            ui.painter().rect(slot, 4, view.colours.board, edge, StrokeKind::Inside);
            diagram::piece(ui.painter(), view, slot.shrink(2.0), &held, side, 1.0);
        }
        for (index, shape) in
            self.position.current().into_iter().chain(self.position.queue()).enumerate()
        {
            slot = slot.translate(vec2(0.0, slot.height()));
            if slot.bottom() <= grid.outer.bottom() {
                let opacity = if index == 0 { 1.0 } else { 0.72 };
                diagram::piece(ui.painter(), view, slot.shrink(1.0), &shape, side, opacity);
            }
        }
    }
}
