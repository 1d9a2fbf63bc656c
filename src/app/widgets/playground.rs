//! The playground panel: one player's board, with its hints and its garbage meter.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::{effects, style};
use crate::{
    Ending,
    app::model::{BoardView, Effects, Split, ViewContext, format, is_in_danger, lesson},
    widget::{Grid, Look, Playground, Tiles},
};

/// Dims the board of a player who is out, and gives their place once their whole team is.
pub fn knocked_out(ui: &Ui, view: ViewContext, player: &BoardView, grid: Grid) {
    let text = match (player.rank, player.game.ending()) {
        (rank, Some(Ending::Goal)) if !player.game.setup().is_versus() => format::ordinal(rank),
        (_, Some(Ending::Goal)) => return,
        (_, Some(Ending::OutOfPieces)) => tr!("done").into(),
        (1, _) => tr!("out").into(),
        (rank, _) => format::ordinal(rank),
    };
    ui.painter().rect_filled(grid.outer, 7.0, view.colours.background.gamma_multiply(0.8));
    let font = FontId::monospace((grid.board.width() / 4.0).round().clamp(10.0, 40.0));
    let written = style::fitted_text(
        ui.painter(),
        grid.board,
        Align2::CENTER_CENTER,
        &text,
        font,
        view.colours.text,
    );
    style::describe(ui, written, ("place", player.seat), || format!("{}: {text}", player.name));
}

pub fn show(ui: &mut Ui, view: ViewContext, player: &BoardView, grid: Grid, effects: &Effects) {
    let (game, colours) = (player.game, view.colours);
    let is_in_danger = is_in_danger(game);
    let mut playground = Playground::new(game).theme(view.theme).ghost(view.profile.settings.ghost);
    playground.shows_piece = player.has_begun;
    playground.border =
        effects::border(effects, view, player.seat).or(is_in_danger.then_some(colours.warning));
    playground.label = label_of;
    playground.show(ui, grid);
    let painter = ui.painter().with_clip_rect(grid.outer);
    if is_in_danger {
        let glow = grid.board.with_max_y(grid.board.top() + grid.board.height() / 4.0);
        effects::fade_downwards(
            &painter,
            glow,
            colours.warning.gamma_multiply(effects::danger_glow(effects, view, player.seat)),
            egui::Color32::TRANSPARENT,
        );
    }
    if player.is_local {
        guides(ui, view, grid);

        fresh_split(ui, view, grid);
    }
    if game.waiting_rows() > 0 {
        let height = (game.waiting_rows() as f32 * grid.side).min(grid.board.height());
        let meter = Rect::from_min_max(
            grid.board.left_bottom() - vec2(grid.side.clamp(4.0, 9.0), height),
            grid.board.left_bottom() - vec2(1.0, 0.0),
        );
        ui.painter().rect_filled(
            meter.expand(effects::meter_swell(effects, view, player.seat)),
            3,
            colours.warning,
        );
        style::describe(ui, meter, ("waiting", player.seat), || {
            tr!("waiting-rows", count = game.waiting_rows())
        });
    }
}

/// Shows the difference from the best game for a moment after each split.
fn fresh_split(ui: &Ui, view: ViewContext, grid: Grid) {
    const SHOWN_MS: u64 = 1800;
    let round = &view.local.round;
    let is_fresh = |split: &Split| {
        round.is_live() && round.game().statistics().elapsed_ms < split.ms + SHOWN_MS
    };
    if let Some(behind_ms) =
        round.splits.passed().next_back().filter(is_fresh).and_then(|split| split.behind_ms)
    {
        effects::pill(
            ui,
            view,
            grid.board.lerp_inside([0.5, 0.14]),
            &format::difference(behind_ms),
            18.0,
            behind_ms <= 0,
        );
    }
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
        effects::pill(ui, view, grid.board.lerp_inside([0.5, 0.4]), tr!("hold-first"), 16.0, true);
    }
    let square = Rect::from_min_size(grid.corner(column, row), vec2(grid.side, grid.side));
    style::describe(ui, square, "hint", || match holds {
        true => tr!("hint-to-hold", column = column + 1),
        false => tr!("hint-column", column = column + 1),
    });
}
