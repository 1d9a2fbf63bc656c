//! Puts one player's panels together: the playground, the next pieces, the statistics and the keys.

use egui::Ui;

use crate::{
    Command,
    app::{
        features::study,
        model::{BoardView, Effects, Intent, ViewContext},
        widgets::{
            effects::{self, callouts},
            goals,
            layout::{Panels, Side},
            legend, next, playground, statistics,
            style::GAP,
        },
    },
};

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    player: &BoardView,
    place: &Side,
    effects: &Effects,
) -> Option<Intent> {
    let is_small = matches!(place.panels, Panels::Caption(_));
    let grid = if is_small {
        place.grid
    } else {
        effects::jolted(effects, ui, view, player.seat, place.grid)
    };
    playground::show(ui, view, player, &Side { grid, ..*place }, effects);
    if let Some(attempt) = view.local.round.attempt.as_ref().filter(|_| player.is_local) {
        study::exercise_panel::targets(ui, view, attempt, grid);
    }
    if !is_small {
        effects::paint_motion(effects, ui, view, player.seat, grid);
    }
    effects::paint_ending(effects, ui, view, player, place.grid);
    let has_goals = player.is_local && player.keys.is_some() && view.local.round.goals.is_some();
    let has_hold = player.game.mode().allows(Command::Hold);
    match place.panels {
        Panels::Beside { mut left, right, keys } => {
            let gap = if left.height() < 500.0 { GAP / 2.0 } else { GAP };
            if has_hold {
                left.min.y = next::hold_card(ui, view, player, left, place.grid.side) + gap;
            }
            let top = statistics::sidebar(ui, view, player, left);
            callouts::beside(ui, view, player, effects, left.with_max_y(top - gap));
            let profile =
                player.keys.filter(|&profile| legend::has_keys_beside(view, profile, place));
            let is_demo = player.is_local
                && view.local.config.demo
                && !player.game.setup().is_match()
                && right.height() > 300.0;
            let below = match profile {
                _ if keys.is_some() => 0.0,
                Some(profile) => legend::least_height(view, profile) + gap,
                None if is_demo => legend::DEMO_HEIGHT + gap,
                None => 0.0,
            };
            let mut rest = right.with_max_y(right.bottom() - below);
            if player.game.mode().previews() > 0 {
                // The previews shrink to make room for the goals, but not to nothing.
                let for_goals = if has_goals { goals::HEIGHT + gap } else { 0.0 };
                let room = rest.with_max_y(rest.bottom() - for_goals.min(0.45 * rest.height()));
                rest.min.y = next::next_card(ui, view, player, room, place.grid.side) + gap;
            }
            if has_goals {
                rest.min.y = goals::card(ui, view, rest) + gap;
            }
            rest.max.y = right.bottom();
            profile
                .into_iter()
                .for_each(|profile| legend::card(ui, view, profile, keys.unwrap_or(rest)));
            is_demo.then(|| legend::demo_card(ui, view, keys.unwrap_or(rest))).flatten()
        }
        Panels::Above { strip, below } => {
            let slot = (strip.width() / 5.5).clamp(38.0, 70.0);
            let previews = (player.game.mode().previews() as f32).min(if strip.width() > 280.0 {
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
                next::hold_strip(ui, view, player, hold.with_max_x(hold.right() - 4.0));
            }
            let figures = figures.with_max_x(figures.right() - 4.0);
            statistics::strip(ui, view, player, figures);
            callouts::over_strip(ui, view, player, effects, figures);
            if has_goals {
                goals::card(ui, view, below);
            }
            next::next_strip(ui, view, player, next, previews as usize);
            None
        }
        Panels::Caption(rect) => {
            statistics::caption(ui, view, player, rect);
            None
        }
    }
}
