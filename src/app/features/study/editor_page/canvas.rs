//! The board that is painted on, with the brushes, the pieces, and the pages or steps under it.

use egui::{
    Align, Align2, Button, EventFilter, FontId, Key, Layout, Pos2, Rect, Response, Role, Sense,
    Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::paging;
use crate::{
    Position, Square, Tetromino,
    app::{
        features::study::{StudyIntent, editor::Editor},
        model::ViewContext,
        widgets::{
            diagram,
            style::{self, Named as _},
        },
    },
    widget::{Grid, Look, Tiles},
};

const SIDE_WIDTH: f32 = 46.0;
const STRIP_HEIGHT: f32 = 46.0;

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    editor: &mut Editor,
    room: Rect,
) -> Option<StudyIntent> {
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - STRIP_HEIGHT);
    let space = above.shrink2(vec2(SIDE_WIDTH + 8.0, 6.0));
    let grid = Grid::fitted(editor.diagram().mode(), space, ui.pixels_per_point());
    let rows = if grid.board.height() > 330.0 { grid.board.y_range() } else { space.y_range() };
    let beside = |left: f32| Rect::from_x_y_ranges(left..=left + SIDE_WIDTH, rows);
    brushes(ui, view, editor, beside(grid.outer.left() - SIDE_WIDTH - 4.0));
    let response =
        ui.interact(grid.outer, ui.make_persistent_id("canvas"), Sense::click_and_drag());
    follow_pointer(ui, editor, &response, grid);
    follow_keys(ui, editor, &response);
    let strip = UiBuilder::new()
        .max_rect(below.shrink2(vec2(((below.width() - 460.0) / 2.0).max(8.0), 3.0)));
    let strip = strip.layout(Layout::left_to_right(Align::Center));
    let asked = ui.scope_builder(strip, |ui| paging::show(ui, view, editor)).inner;
    let (position, piece) = editor.shown();
    diagram::board(ui, view, grid, position.board(), piece);
    pieces(ui, view, &position, beside(grid.outer.right() + 4.0));
    let (column, row) = editor.cursor;
    let marked = if response.has_focus() {
        Some(editor.cursor)
    } else {
        response.hover_pos().filter(|_| !view.has_touch).map(|at| square_at(grid, at))
    };
    if let Some((column, row)) = marked {
        let square = Rect::from_min_size(grid.corner(column, row), Vec2::splat(grid.side));
        ui.painter().rect_stroke(
            square,
            2,
            Stroke::new(2.0, view.colours.text),
            StrokeKind::Inside,
        );
    }
    response.widget_info(|| {
        let (board, brush) = (position.board(), brush_name(position.board().square(column, row)));
        WidgetInfo::labeled(
            Role::Button,
            true,
            tr!("canvas", column = column + 1, row = board.height() - row, square = brush),
        )
    });
    asked
}

/// The square at a point, or the nearest one if the point is outside the board.
fn square_at(grid: Grid, at: Pos2) -> (i32, i32) {
    let squares = (grid.outer.shrink(5.0).clamp(at) - grid.board.min) / grid.side;
    (squares.x.floor() as i32, squares.y.floor() as i32)
}

fn follow_pointer(ui: &Ui, editor: &mut Editor, response: &Response, grid: Grid) {
    // A flick that moves and lifts within one frame is neither a click nor a drag.
    let end_of_flick =
        ui.input(|input| input.pointer.interact_pos()).filter(|_| editor.is_painting());
    if let Some(at) =
        response.interact_pointer_pos().or(end_of_flick).filter(|_| response.enabled())
    {
        let (origin, is_secondary) =
            ui.input(|input| (input.pointer.press_origin(), input.pointer.secondary_down()));
        let erases = is_secondary || response.secondary_clicked();
        if editor.solver.steps.is_some() {
            // A step of a solution is showing, so a click closes that and paints nothing.
            editor.solver.steps.take_if(|_| response.clicked());
        } else {
            let start = origin.filter(|_| !editor.is_painting());
            start.into_iter().chain([at]).for_each(|at| editor.paint(square_at(grid, at), erases));
        }
    }
    if !response.is_pointer_button_down_on() {
        editor.end_stroke();
    }
}

fn follow_keys(ui: &Ui, editor: &mut Editor, response: &Response) {
    let mode = editor.diagram().mode();
    let (mut column, mut row) = (editor.cursor.0, editor.cursor.1.min(mode.height() - 1));
    if response.has_focus() {
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as i32;
        column += presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        row += presses(Key::ArrowDown) - presses(Key::ArrowUp);
    }
    editor.cursor = (column.clamp(0, mode.width() - 1), row.clamp(0, mode.height() - 1));
    if response.clicked() && response.interact_pointer_pos().is_none() {
        editor.paint(editor.cursor, false);
        editor.end_stroke();
    }
}

fn brush_name(brush: Option<Square>) -> String {
    match brush.map(Square::colour) {
        None => tr!("empty-square").into(),
        Some(None) => tr!("grey-square").into(),
        Some(Some(colour)) => Tetromino::ALL[colour].letter().into(),
    }
}

fn brushes(ui: &mut Ui, view: ViewContext, editor: &mut Editor, room: Rect) {
    let colours = [None].into_iter().chain((0..Tetromino::ALL.len()).map(Some));
    let all = Vec::from_iter(colours.map(|colour| Some(Square::new(colour))).chain([None]));
    let size = vec2(room.width(), (room.height() / all.len() as f32).min(room.width()));
    for (index, &brush) in all.iter().enumerate() {
        let rect =
            Rect::from_min_size(room.min + vec2(0.0, size.y * index as f32), size).shrink(1.5);
        let (name, is_chosen) = (tr!("brush", square = brush_name(brush)), editor.brush == brush);
        let button = ui.scope(|ui| {
            (ui.spacing_mut().interact_size, ui.spacing_mut().button_padding) = Default::default();
            ui.put(rect, Button::new("").fill(view.colours.panel))
        });
        if button.inner.named(&name).on_hover_text(name).clicked() {
            editor.brush = brush;
        }
        if is_chosen {
            ui.painter().rect_stroke(
                rect,
                7,
                Stroke::new(2.5, view.colours.accent),
                StrokeKind::Inside,
            );
        }
        let mut tiles = Tiles::new(ui.painter(), view.colours, rect.height() * 0.6);
        let look = brush.map_or(Look::Outline(view.colours.quiet_text), |brush| {
            Look::Solid(brush.colour(), 1.0)
        });
        tiles.piece(rect.center() - Vec2::splat(tiles.side() / 2.0), [(0, 0)].into_iter(), look);
        tiles.paint();
    }
}

/// The hold, and as much of the queue as there is room for.
fn pieces(ui: &Ui, view: ViewContext, position: &Position, mut room: Rect) {
    let queue = Vec::from_iter(position.current().into_iter().chain(position.queue()));
    for (title, shapes) in
        [(tr!("held-piece"), position.held().as_slice()), (tr!("next-pieces"), &queue)]
    {
        let font = FontId::proportional(12.0);
        if !shapes.is_empty() {
            room.min.y = style::fitted_text(
                ui.painter(),
                room,
                Align2::CENTER_TOP,
                title,
                font,
                view.colours.quiet_text,
            )
            .bottom();
        }
        for shape in shapes.iter().take((room.height() / 38.0) as usize) {
            let slot;
            (slot, room) = room.split_top_bottom_at_y(room.top() + 38.0);
            diagram::piece(ui.painter(), view, slot, shape, 10.0, 1.0);
        }
    }
}
