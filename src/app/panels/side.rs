//! One player's playground, with the panels around it.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::{Effects, Scene, Table, legend, next, statistics};
use crate::{
    app::{
        format,
        intent::Intent,
        layout::{Panels, Side},
        local::Stage,
        style::{self, GAP},
    },
    command::Command,
    game::Ending,
    widget::{Grid, Look, Playground, Tiles},
};

pub(in crate::app) fn side(
    ui: &mut Ui,
    scene: Scene,
    table: &Table,
    place: &Side,
    effects: &Effects,
) -> Option<Intent> {
    playground(ui, scene, table, place.grid, effects);
    if !matches!(place.panels, Panels::Caption(_)) {
        effects.paint(ui, scene, table, place.grid);
    }
    if table.game.setup().players() > 2 && table.game.ending().is_some() {
        knocked_out(ui, scene, table, place.grid);
    }
    let has_hold = table.game.mode().allows(Command::Hold);
    match place.panels {
        Panels::Beside { mut left, mut right } => {
            let gap = if left.height() < 500.0 { GAP / 2.0 } else { GAP };
            if has_hold {
                left.min.y = next::hold_card(ui, scene, table, left, place.grid.side) + gap;
            }
            statistics::sidebar(ui, scene, table, left);
            if table.game.mode().rules().previews > 0 {
                let is_alone =
                    !table.is_local || table.game.setup().is_match() || right.height() < 500.0;
                let room = if is_alone {
                    right
                } else {
                    right.with_max_y(right.top() + right.height() * 0.48)
                };
                right.min.y = next::next_card(ui, scene, table, room, place.grid.side) + gap;
            }
            let is_own_game = table.is_local
                && !table.game.setup().is_match()
                && scene.local.round.stage != Stage::Over;
            is_own_game.then(|| legend::card(ui, scene, right)).flatten()
        }
        Panels::Above(strip) => {
            let slot = (strip.width() / 5.5).clamp(38.0, 70.0);
            let previews = (table.game.mode().rules().previews as f32)
                .min(if strip.width() > 280.0 { 2.0 } else { 1.0 });
            let (rest, next) = strip.split_left_right_at_x(
                strip.right() - slot * if previews == 1.0 { 1.3 } else { previews },
            );
            let (hold, figures) =
                rest.split_left_right_at_x(rest.left() + if has_hold { slot + 4.0 } else { 0.0 });
            if has_hold {
                next::hold_strip(ui, scene, table, hold.with_max_x(hold.right() - 4.0));
            }
            statistics::strip(ui, scene, table, figures.with_max_x(figures.right() - 4.0));
            next::next_strip(ui, scene, table, next, previews as usize);
            None
        }
        Panels::Caption(rect) => {
            statistics::caption(ui, scene, table, rect);
            None
        }
    }
}

/// Dims the board of a player who is out, and gives their place once their whole team is.
fn knocked_out(ui: &Ui, scene: Scene, table: &Table, grid: Grid) {
    let text = match (table.rank, table.game.ending()) {
        (rank, Some(Ending::Goal)) if !table.game.setup().is_versus() => format::ordinal(rank),
        (_, Some(Ending::Goal)) => return,
        (_, Some(Ending::OutOfPieces)) => "Done".into(),
        (1, _) => "Out".into(),
        (rank, _) => format::ordinal(rank),
    };
    ui.painter().rect_filled(grid.outer, 7.0, scene.colours.background.gamma_multiply(0.8));
    let font = FontId::monospace((grid.board.width() / 4.0).round().clamp(10.0, 40.0));
    let written = style::fitted_text(
        ui.painter(),
        grid.board,
        Align2::CENTER_CENTER,
        &text,
        font,
        scene.colours.text,
    );
    style::describe(ui, written, ("place", table.side), || format!("{}: {text}", table.name));
}

fn playground(ui: &mut Ui, scene: Scene, table: &Table, grid: Grid, effects: &Effects) {
    let (game, colours) = (table.game, scene.colours);
    let room = game.board().height() - game.board().stack_height() - game.waiting_rows() as i32;
    let is_in_danger = room * 4 < game.board().height() && game.ending().is_none();
    let mut playground =
        Playground::new(game).theme(scene.theme).ghost(scene.stored.settings.ghost);
    playground.shows_piece = table.has_begun;
    playground.border =
        effects.border(scene, table.side).or(is_in_danger.then_some(colours.warning));
    playground.show(ui, grid);
    let painter = ui.painter().with_clip_rect(grid.outer);
    if is_in_danger {
        let glow = grid.board.with_max_y(grid.board.top() + grid.board.height() / 4.0);
        super::effects::fade_downwards(
            &painter,
            glow,
            colours.warning.gamma_multiply(0.2),
            egui::Color32::TRANSPARENT,
        );
    }
    if let Some(hint) = scene.local.round.hint().filter(|_| table.is_local) {
        let mut tiles = Tiles::new(&painter, colours, grid.side);
        tiles.piece(grid.board.min, hint.squares(), Look::Solid(Some(hint.shape().colour()), 0.35));
        tiles.piece(grid.board.min, hint.squares(), Look::Outline(colours.text));
        tiles.paint();
        let (column, row) = hint.squares().min().unwrap_or_default();
        style::describe(
            ui,
            Rect::from_min_size(grid.corner(column, row), vec2(grid.side, grid.side)),
            "hint",
            || format!("Hint: from column {}", column + 1),
        );
    }
    if game.waiting_rows() > 0 {
        let height = (game.waiting_rows() as f32 * grid.side).min(grid.board.height());
        let meter = Rect::from_min_max(
            grid.board.left_bottom() - vec2(grid.side.clamp(4.0, 9.0), height),
            grid.board.left_bottom() - vec2(1.0, 0.0),
        );
        ui.painter().rect_filled(meter, 3, colours.warning);
        style::describe(ui, meter, ("waiting", table.side), || {
            format!("Waiting rows: {}", game.waiting_rows())
        });
    }
}
