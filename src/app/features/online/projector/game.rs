//! The projector during a game: the boards under large names, with the score and the clock.

use egui::{Align2, Rect, Ui, vec2};

use super::Screen;
use crate::{
    Game, Goal,
    app::{
        features::online::{
            OnlineSession,
            tournament::{is_qualifying, match_of, round_and_length},
        },
        model::{Effects, ViewContext, format, names},
        widgets::{
            banner, effects,
            layout::{Panels, ScreenLayout, Side},
            playground,
        },
    },
    client::{Play, Room},
    widget::Grid,
};

pub fn paint(
    ui: &mut Ui,
    (view, online, unit): (ViewContext, &OnlineSession, f32),
    (room, play): (&Room, &Play),
    effects: &Effects,
    rect: Rect,
) {
    let (screen, boards) = (Screen { ui, view, online, unit }, online.boards());
    let (top, rest) = rect.split_top_bottom_at_y(rect.top() + 9.0 * unit);
    screen.heading(room, play, top);
    let (rest, count) = (rest.with_min_y(rest.top() + unit), boards.len());
    let is_pair = count == 2;
    let (rows, gap) = (count.div_ceil(6), if is_pair { 26.0 * unit } else { unit });
    let columns = count.div_ceil(rows);
    let pitch = (rest.size() + vec2(gap, 0.0)) / vec2(columns as f32, rows as f32);
    let mut layout =
        ScreenLayout { menu: Rect::NOTHING, replay_controls: Rect::NOTHING, sides: Vec::new() };
    for (index, board) in boards.iter().enumerate() {
        let at = vec2((index % columns) as f32, (index / columns) as f32);
        let cell = Rect::from_min_size(rest.min + pitch * at, pitch - vec2(gap, 0.0));
        let size = if is_pair { 8.5 } else { 6.5 / (rows as f32).sqrt() };
        let wins = board.wins.filter(|_| !is_pair).map(|(wins, _)| format!("{wins}"));
        let below = screen.name_plate(cell, &board.name, size, progress(board.game).or(wins));
        let margin = (below.width() * 0.07).min(22.0);
        let grid = Grid::fitted(
            board.game.mode(),
            below.shrink2(vec2(margin, 6.0)),
            ui.pixels_per_point(),
        );
        let panels = Panels::Above { strip: Rect::NOTHING, below: Rect::NOTHING };
        layout.sides.push(Side { grid, margin, panels });
    }
    if is_pair {
        let middle = Rect::from_center_size(rest.center(), vec2(gap - 2.0 * unit, 36.0 * unit));
        screen.score(play, [boards[0].seat, boards[1].seat], middle);
    }
    for (board, side) in boards.iter().zip(&layout.sides) {
        playground::show(ui, view, board, side, effects);
        effects::paint_motion(effects, ui, view, board.seat, side.grid);
        effects::paint_ending(effects, ui, view, board, side.grid);
    }
    effects::paint_attacks(effects, ui, view, &boards, &layout);
    if let count @ 1..=3 = play.countdown_ms(online.connection.now()).div_ceil(1000) {
        banner::countdown(ui, view, &layout, count as u32);
    }
}

/// How far a player has got in a race.
fn progress(game: &Game) -> Option<String> {
    let statistics = game.statistics();
    Some(match game.setup().goal()? {
        Goal::Seconds(_) => format::number(statistics.score),
        _ => tr!("lines-count", lines = statistics.lines),
    })
}

impl Screen<'_> {
    /// The clock counts down in a game with a time limit.
    fn clock(self, play: &Play) -> String {
        let ms = play.clock_ms(self.online.connection.now());
        match play.setup().goal() {
            Some(Goal::Seconds(all)) => {
                format::clock((1000 * u64::from(all) + 999).saturating_sub(ms))
            }
            _ => format::clock(ms),
        }
    }

    fn heading(self, room: &Room, play: &Play, rect: Rect) {
        let (colours, tournament) = (self.view.colours, room.tournament.as_ref());
        let round = tournament.and_then(|own| Some(round_and_length(own, match_of(own, play)?)));
        let title = match round {
            _ if is_qualifying(room, play) => tr!("qualifying-run").into(),
            Some(round) => round,
            None => names::mode(&room.mode),
        };
        let mut inside = self.panel(rect);
        if play.seats.len() > 2 {
            let clock =
                self.text(inside, Align2::RIGHT_CENTER, &self.clock(play), 7.0, colours.text);
            inside.max.x = clock.left();
        }
        self.text(inside, Align2::CENTER_CENTER, &title, 5.5, colours.accent);
    }

    /// Returns the room that is left under it.
    fn name_plate(self, cell: Rect, name: &str, size: f32, figure: Option<String>) -> Rect {
        let height = (size * if figure.is_some() { 2.0 } else { 1.2 } + 1.5) * self.unit;
        let (plate, rest) = cell.split_top_bottom_at_y(cell.top() + height);
        let (inside, colours) = (self.panel(plate), self.view.colours);
        let (upper, lower) =
            inside.split_top_bottom_at_fraction(if figure.is_some() { 0.6 } else { 1.0 });
        self.text(upper, Align2::CENTER_CENTER, name, size, colours.text);
        figure.inspect(|text| {
            _ = self.text(lower, Align2::CENTER_CENTER, text, 0.7 * size, colours.accent)
        });
        rest.with_min_y(rest.top() + 0.5 * self.unit)
    }

    fn score(self, play: &Play, seats: [usize; 2], rect: Rect) {
        let (upper, lower) = self.panel(rect).split_top_bottom_at_fraction(0.6);
        let (score, colours) =
            (format!("{}–{}", play.wins(seats[0]), play.wins(seats[1])), self.view.colours);
        self.text(upper, Align2::CENTER_CENTER, &score, 11.5, colours.accent);
        self.text(lower, Align2::CENTER_TOP, &self.clock(play), 7.5, colours.text);
    }
}
