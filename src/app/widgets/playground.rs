//! The playground panel: one player's board, with its frame, its hints and its meters.

use egui::{Color32, Rect, Shadow, Ui, vec2};

use super::{
    effects,
    layout::{Panels, Side},
    meters, style,
};
use crate::{
    app::model::{BoardView, Effects, ViewContext, is_in_danger, lesson},
    widget::{Grid, Look, Playground, Tiles},
};

pub fn show(ui: &mut Ui, view: ViewContext, player: &BoardView, place: &Side, effects: &Effects) {
    let (game, colours, grid) = (player.game, view.colours, place.grid);
    let is_large = !matches!(place.panels, Panels::Caption(_));
    let is_in_danger = is_in_danger(game);
    let mut playground = Playground::new(game).theme(view.theme).ghost(view.profile.settings.ghost);
    playground.shows_piece = player.has_begun;
    let calm = match is_large {
        _ if is_in_danger => colours.warning,
        true => colours.line.lerp_to_gamma(colours.text, 0.6),
        false => colours.line,
    };
    let (colour, glow) = effects::frame(effects, view, player.seat, calm);
    playground.border = Some(colour);
    if is_large {
        frame(ui, grid, colour, glow);
    }
    playground.label = label_of;
    playground.show(ui, grid);
    let painter = ui.painter().with_clip_rect(grid.outer);
    if is_in_danger {
        let glow = grid.board.with_max_y(grid.board.top() + grid.board.height() / 4.0);
        effects::fade_downwards(
            &painter,
            glow,
            colours.warning.gamma_multiply(effects::danger_glow(effects, view, player.seat)),
            Color32::TRANSPARENT,
        );
    }
    if player.is_local {
        guides(ui, view, grid);
    }
    meters::garbage(ui, view, player, place, effects::meter_swell(effects, view, player.seat));
    if is_large {
        meters::rows(ui, view, player, place);
    }
}

/// Heavy walls and a floor behind the well. They shine outwards by `glow` points.
fn frame(ui: &Ui, grid: Grid, colour: Color32, glow: f32) {
    let walls = grid.board.expand(meters::FRAME).with_min_y(grid.board.top() - 4.0);
    if glow >= 1.0 {
        let (blur, spread) = ((2.0 * glow) as u8, (glow / 3.0) as u8);
        let shine = Shadow { offset: [0, 0], blur, spread, color: colour.gamma_multiply(0.7) };
        ui.painter().add(shine.as_shape(walls, 10));
    }
    ui.painter().rect_filled(walls.with_max_y(walls.bottom() + 2.0), 10, colour);
}

fn label_of(height: i32, rows: i32) -> String {
    tr!("playground", height = height, rows = rows)
}

/// The outline of a hint, or of the place that the lesson asks for.
fn guides(ui: &Ui, view: ViewContext, grid: Grid) {
    let (hint, colours) = (view.local.round.hint(), view.colours);
    let step = view
        .local
        .config
        .lesson()
        .map(lesson::Step::at)
        .filter(|_| view.local.round.game().statistics().locked == 0);
    let squares = hint
        .map(|hint| Vec::from_iter(hint.placement.squares()))
        .or(step.map(lesson::Step::target));
    let Some(squares) = squares else { return };
    let mut tiles = Tiles::new(ui.painter(), colours, grid.side);
    if let Some(hint) = hint {
        tiles.piece(
            grid.board.min,
            squares.iter().copied(),
            Look::Solid(Some(hint.placement.shape().colour()), 0.35),
        );
    }
    tiles.piece(grid.board.min, squares.iter().copied(), Look::Outline(colours.text));
    tiles.paint();
    let (column, row) = squares.into_iter().min().unwrap_or_default();
    let holds = hint.is_some_and(|hint| hint.hold);
    if holds {
        let at = grid.board.lerp_inside([0.5, 0.4]);
        style::pill(ui, colours, at, tr!("hold-first"), true);
    }
    let square = Rect::from_min_size(grid.corner(column, row), vec2(grid.side, grid.side));
    style::describe(ui, square, "hint", || match holds {
        true => tr!("hint-to-hold", column = column + 1),
        false => tr!("hint-column", column = column + 1),
    });
}
