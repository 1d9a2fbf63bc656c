//! One player's playground, with the panels around it.

use egui::{Align2, FontId, Rect, Ui, vec2};

use super::{Effects, Scene, Table, effects, exercise, legend, next, statistics};
use crate::{
    app::{
        format,
        intent::Intent,
        layout::{Panels, Side},
        lesson,
        local::Split,
        style::{self, GAP},
    },
    command::Command,
    game::Ending,
    input::KeyProfile,
    widget::{Grid, Look, Playground, Tiles},
};

/// Whether a person's keys show beside their board. Otherwise the sheets over it list them.
pub(super) fn has_keys_beside(scene: Scene, profile: KeyProfile, place: &Side) -> bool {
    let Panels::Beside { right, keys, .. } = place.panels else { return false };
    let room = keys.map_or(right.height() * 0.5, |keys| keys.height());
    !scene.has_touch && right.width() >= 150.0 && room >= legend::least_height(scene, profile)
}

pub(in crate::app) fn side(
    ui: &mut Ui,
    scene: Scene,
    table: &Table,
    place: &Side,
    effects: &Effects,
) -> Option<Intent> {
    let is_small = matches!(place.panels, Panels::Caption(_));
    let grid =
        if is_small { place.grid } else { effects.jolted(ui, scene, table.side, place.grid) };
    playground(ui, scene, table, grid, effects);
    if !is_small {
        effects.paint(ui, scene, table, grid);
    }
    if table.game.setup().players() > 2 && table.game.ending().is_some() {
        knocked_out(ui, scene, table, place.grid);
    }
    let has_hold = table.game.mode().allows(Command::Hold);
    match place.panels {
        Panels::Beside { mut left, right, keys } => {
            let gap = if left.height() < 500.0 { GAP / 2.0 } else { GAP };
            if has_hold {
                left.min.y = next::hold_card(ui, scene, table, left, place.grid.side) + gap;
            }
            statistics::sidebar(ui, scene, table, left);
            let profile = table.keys.filter(|&profile| has_keys_beside(scene, profile, place));
            let is_demo = table.is_local
                && scene.local.config.demo
                && !table.game.setup().is_match()
                && right.height() > 300.0;
            let below = match profile {
                _ if keys.is_some() => 0.0,
                Some(profile) => legend::least_height(scene, profile) + gap,
                None if is_demo => legend::DEMO_HEIGHT + gap,
                None => 0.0,
            };
            let mut rest = right;
            if table.game.mode().previews() > 0 {
                let room = right.with_max_y(right.bottom() - below);
                rest.min.y = next::next_card(ui, scene, table, room, place.grid.side) + gap;
            }
            profile
                .into_iter()
                .for_each(|profile| legend::card(ui, scene, profile, keys.unwrap_or(rest)));
            is_demo.then(|| legend::demo_card(ui, scene, keys.unwrap_or(rest))).flatten()
        }
        Panels::Above(strip) => {
            let slot = (strip.width() / 5.5).clamp(38.0, 70.0);
            let previews = (table.game.mode().previews() as f32).min(if strip.width() > 280.0 {
                2.0
            } else {
                1.0
            });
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
        (_, Some(Ending::OutOfPieces)) => tr!("done").into(),
        (1, _) => tr!("out").into(),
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
    let is_in_danger = effects::is_in_danger(game);
    let mut playground =
        Playground::new(game).theme(scene.theme).ghost(scene.stored.settings.ghost);
    playground.shows_piece = table.has_begun;
    playground.border =
        effects.border(scene, table.side).or(is_in_danger.then_some(colours.warning));
    playground.label = label_of;
    playground.show(ui, grid);
    let painter = ui.painter().with_clip_rect(grid.outer);
    if is_in_danger {
        let glow = grid.board.with_max_y(grid.board.top() + grid.board.height() / 4.0);
        effects::fade_downwards(
            &painter,
            glow,
            colours.warning.gamma_multiply(effects.danger_glow(scene, table.side)),
            egui::Color32::TRANSPARENT,
        );
    }
    if table.is_local {
        guides(ui, scene, grid);
        scene
            .local
            .round
            .attempt
            .iter()
            .for_each(|attempt| exercise::targets(ui, scene, attempt, grid));
        fresh_split(ui, scene, grid);
    }
    if game.waiting_rows() > 0 {
        let height = (game.waiting_rows() as f32 * grid.side).min(grid.board.height());
        let meter = Rect::from_min_max(
            grid.board.left_bottom() - vec2(grid.side.clamp(4.0, 9.0), height),
            grid.board.left_bottom() - vec2(1.0, 0.0),
        );
        ui.painter().rect_filled(
            meter.expand(effects.meter_swell(scene, table.side)),
            3,
            colours.warning,
        );
        style::describe(ui, meter, ("waiting", table.side), || {
            tr!("waiting-rows", count = game.waiting_rows())
        });
    }
}

/// For a moment after each quarter of a race, how it stands to the best game.
fn fresh_split(ui: &Ui, scene: Scene, grid: Grid) {
    const SHOWN_MS: u64 = 1800;
    let round = &scene.local.round;
    let is_fresh = |split: &Split| {
        round.is_live() && round.game().statistics().elapsed_ms < split.ms + SHOWN_MS
    };
    if let Some(behind_ms) =
        round.splits.passed().next_back().filter(is_fresh).and_then(|split| split.behind_ms)
    {
        effects::pill(
            ui,
            scene,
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
fn guides(ui: &Ui, scene: Scene, grid: Grid) {
    let (hint, colours) = (scene.local.round.hint(), scene.colours);
    let step = scene
        .local
        .config
        .lesson
        .map(lesson::Step::at)
        .filter(|_| scene.local.round.game().statistics().locked == 0);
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
        effects::pill(ui, scene, grid.board.lerp_inside([0.5, 0.4]), tr!("hold-first"), 16.0, true);
    }
    let square = Rect::from_min_size(grid.corner(column, row), vec2(grid.side, grid.side));
    style::describe(ui, square, "hint", || match holds {
        true => tr!("hint-to-hold", column = column + 1),
        false => tr!("hint-column", column = column + 1),
    });
}
