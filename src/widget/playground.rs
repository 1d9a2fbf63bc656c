use egui::{
    Color32, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, emath::GuiRounding as _, vec2,
};

use super::{Look, Theme, Tiles, theme::Colours};
use crate::{Board, Game, Mode, Square};

/// A game's board with its falling piece, as large as fits in the space that is left.
#[derive(Debug)]
#[must_use = "add it to a `Ui`"]
pub struct Playground<'a> {
    game: &'a Game,
    theme: &'a Theme,
    ghost: bool,
    pub(crate) shows_piece: bool,
    pub(crate) border: Option<Color32>,
    /// Makes the screen reader's label from the stack's height and the board's height.
    pub(crate) label: fn(i32, i32) -> String,
}

/// Where a board lies on screen, in square cells on whole pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// The visible rows.
    pub board: Rect,
    /// The board with its border and any hidden rows that are drawn.
    pub outer: Rect,
    pub side: f32,
}

impl Grid {
    /// The room that the border takes on each side, in points.
    const BORDER: f32 = 4.0;

    /// The largest grid that fits in `space`, centred there.
    pub(crate) fn fitted(mode: &Mode, space: Rect, pixels_per_point: f32) -> Self {
        Self::of_size((mode.width(), mode.height()), mode.headroom(), space, pixels_per_point)
    }

    /// Like [`Self::fitted`] for a given size, with `headroom` extra rows above.
    pub(crate) fn of_size(
        (columns, rows): (i32, i32),
        headroom: i32,
        space: Rect,
        pixels_per_point: f32,
    ) -> Self {
        let (cells, headroom) = (vec2(columns as f32, (rows + headroom) as f32), headroom as f32);
        let room = space.size() - Vec2::splat(2.0 * Self::BORDER + 1.0 / pixels_per_point);
        let side = ((room / cells).min_elem() * pixels_per_point + 0.01).floor().max(1.0)
            / pixels_per_point;
        let corner = (space.center() - cells * side / 2.0).round_to_pixels(pixels_per_point);
        let all = Rect::from_min_size(corner, cells * side);
        Self {
            board: all.with_min_y(all.min.y + headroom * side),
            outer: all.expand(Self::BORDER),
            side,
        }
    }

    #[cfg(feature = "app")]
    pub(crate) fn translated(self, by: Vec2) -> Self {
        Self { board: self.board.translate(by), outer: self.outer.translate(by), ..self }
    }

    /// The top left corner of a cell.
    pub(crate) fn corner(&self, column: i32, row: i32) -> Pos2 {
        self.board.min + vec2(column as f32, row as f32) * self.side
    }

    /// The top left of `board`'s first visible row. It is above the grid if that shows only the
    /// lowest rows.
    pub(crate) fn origin(&self, board: &Board) -> Pos2 {
        self.board.left_bottom() - vec2(0.0, board.height() as f32 * self.side)
    }

    pub(crate) fn paint_well(&self, painter: &Painter, colours: &Colours, border: Color32) {
        let (outline, border) = (self.board.expand(Self::BORDER), Stroke::new(2.0, border));
        painter.rect(outline, 7.0, colours.board, border, StrokeKind::Inside);
        let (mut lines, pixel) = (Mesh::default(), 1.0 / painter.pixels_per_point());
        let faint = colours.board.lerp_to_gamma(colours.line, 0.24);
        if self.side * painter.pixels_per_point() < 6.0 {
            return;
        }
        let cells = (self.board.size() / self.side).round();
        for x in (1..cells.x as i32).map(|column| self.corner(column, 0).x) {
            lines.add_colored_rect(
                Rect::from_x_y_ranges(x - pixel..=x, self.board.y_range()),
                faint,
            );
        }
        for y in (1..cells.y as i32).map(|row| self.corner(0, row).y) {
            lines.add_colored_rect(
                Rect::from_x_y_ranges(self.board.x_range(), y - pixel..=y),
                faint,
            );
        }
        painter.add(lines);
    }

    pub(crate) fn add_stack(
        &self,
        tiles: &mut Tiles,
        board: &Board,
        opacity: impl Fn(Square) -> f32,
    ) {
        let origin = self.origin(board);
        tiles.reserve(board.columns().iter().map(|column| column.count_ones() as usize).sum());
        for row in board.height() - board.stack_height()..board.height() {
            for column in 0..board.width() {
                if let Some(square) = board.square(column, row)
                    && let opacity = opacity(square)
                    && opacity > 0.0
                {
                    // Garbage joins only within its row, so that its rows can be counted.
                    let joins_rows = square.colour().is_some();
                    let is_joined =
                        |x, y| (joins_rows || y == row) && board.square(x, y) == Some(square);
                    tiles.square(
                        origin,
                        (column, row),
                        Look::Solid(square.colour(), opacity),
                        is_joined,
                    );
                }
            }
        }
    }
}

impl<'a> Playground<'a> {
    /// Shows `game` in the dark theme, with a ghost.
    pub fn new(game: &'a Game) -> Self {
        let label = |height, rows| format!("Playground, stacked {height} of {rows} rows high");
        Self {
            game,
            theme: &Theme::built_in()[0],
            ghost: true,
            shows_piece: true,
            border: None,
            label,
        }
    }

    /// The colours to use.
    pub fn theme(self, theme: &'a Theme) -> Self {
        Self { theme, ..self }
    }

    /// Whether to outline where the piece would land, in a mode that lets it.
    pub fn ghost(self, ghost: bool) -> Self {
        Self { ghost, ..self }
    }

    pub(crate) fn paint(&self, painter: &Painter, grid: Grid) {
        let (colours, board) = (&self.theme.0, self.game.board());
        let painter = painter.with_clip_rect(grid.outer);
        grid.paint_well(&painter, colours, self.border.unwrap_or(colours.line));
        let mut tiles = Tiles::new(&painter, colours, grid.side);
        grid.add_stack(&mut tiles, board, |square| self.game.opacity(square));
        if let (Some(piece), Some(ghost), true) =
            (self.game.piece(), self.game.ghost(), self.shows_piece)
        {
            let colour = Some(piece.shape().colour());
            if self.ghost && self.game.shows_ghost() {
                tiles.piece(grid.board.min, ghost.squares(), Look::Outline(colours.square(colour)));
            }
            tiles.piece(grid.board.min, piece.squares(), Look::Solid(colour, 1.0));
            tiles.piece(
                grid.board.min,
                piece.squares(),
                Look::Flat(colours.text.gamma_multiply(0.45 * self.lock_progress())),
            );
        }
        tiles.paint();
    }

    pub(crate) fn show(self, ui: &mut Ui, grid: Grid) -> Response {
        self.paint(ui.painter(), grid);
        let (response, board) = (ui.allocate_rect(grid.outer, Sense::hover()), self.game.board());
        let label = || (self.label)(board.stack_height(), board.height());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, label()));
        response
    }

    /// How much of the lock timer has run, from 0 to 1.
    fn lock_progress(&self) -> f32 {
        let timer = self.game.surrogate().zip(self.game.mode().lock_delay());
        timer.map_or(0.0, |(surrogate, ms)| surrogate.rested_ms() as f32 / ms as f32)
    }
}

impl Widget for Playground<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        // Inside a scroll area the available space is infinite.
        let space = ui.available_rect_before_wrap();
        let space =
            Rect::from_min_size(space.min, space.size().min(ui.ctx().content_rect().size()));
        let grid = Grid::fitted(self.game.mode(), space, ui.pixels_per_point());
        self.show(ui, grid)
    }
}

#[test]
fn every_new_piece_of_every_mode_is_drawn_whole() {
    for mode in Mode::built_in() {
        for seed in 0..200 {
            let game = Game::new(mode, seed);
            let top =
                game.piece().into_iter().flat_map(|piece| piece.squares()).map(|at| at.1).min();
            assert!(top >= Some(-mode.headroom()), "{} on seed {seed}", mode.name());
        }
    }
}
