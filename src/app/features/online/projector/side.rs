//! The projector's side panel: who is left, and the QR code.

use egui::{Align2, Color32, Rect, vec2};

use super::Screen;
use crate::{
    app::features::online::{pages::qr_code, tournament::players_left},
    client::Room,
    protocol::{Standing, TournamentPhase},
    widget::Colours,
};

/// One player in a list.
pub struct Line {
    name: String,
    figure: String,
    colour: Color32,
}

/// Those who are left in an elimination, the standings of a league, or a room's players and queue.
pub fn lines(room: &Room, colours: &Colours) -> Vec<Line> {
    let Some(tournament) = &room.tournament else {
        let waiting = room.state.queue.iter().filter_map(|&id| room.state.member(id));
        let lines = room.state.players().chain(waiting).map(|member| Line {
            name: member.name.clone(),
            figure: String::new(),
            colour: if member.plays { colours.text } else { colours.quiet_text },
        });
        return lines.collect();
    };
    let is_over = tournament.phase == TournamentPhase::Finished;
    let is_league = !tournament.rules.format.is_elimination() && tournament.match_count > 0;
    let line = |player: &Standing| Line {
        name: match is_over || is_league {
            true => format!("{}  {}", player.place, player.name),
            false => player.name.clone(),
        },
        figure: if is_league {
            format!("{}–{}", player.wins, player.losses)
        } else {
            String::new()
        },
        colour: if player.connected || is_over { colours.text } else { colours.quiet_text },
    };
    let ranking = tournament.ranking().into_iter();
    ranking.filter(|player| is_over || is_league || player.is_still_in()).map(line).collect()
}

impl Screen<'_> {
    /// At the end, the QR code leads to the results.
    pub(super) fn side(self, room: &Room, rect: Rect) {
        let (unit, colours, tournament) = (self.unit, self.view.colours, room.tournament.as_ref());
        let finished = tournament.filter(|own| own.phase == TournamentPhase::Finished);
        let title = match tournament {
            Some(own) if finished.is_none() && own.rules.format.is_elimination() => {
                players_left(own)
            }
            Some(_) => tr!("standings").into(),
            None => tr!("players").into(),
        };
        let inside = self.panel(rect);
        let (top, mut rest) = inside.split_top_bottom_at_y(inside.top() + 8.0 * unit);
        self.text(top, Align2::CENTER_CENTER, &title, 5.0, colours.accent);
        let code = match finished {
            Some(own) => {
                let url = format!("{}tournaments/{}", self.online.connection.server, own.id);
                Some((tr!("results-and-replays"), url))
            }
            None => (!room.state.locked).then(|| (tr!("scan-to-join"), self.join_url())),
        };
        if let Some((caption, url)) = code {
            let square = Align2::CENTER_BOTTOM
                .align_size_within_rect(vec2(24.0, 24.0) * unit, rest.shrink(unit));
            qr_code::paint(self.ui, &url, square);
            rest.max.y = square.top() - 0.5 * unit;
            rest.max.y =
                self.text(rest, Align2::CENTER_BOTTOM, caption, 3.4, colours.quiet_text).top();
        }
        let lines = lines(room, colours);
        self.list(&lines, rest, 1, (rest.height() / unit / lines.len() as f32).clamp(4.7, 7.0));
    }

    /// Fills the columns from the top, and turns the pages if there are more lines than fit.
    pub(super) fn list(self, lines: &[Line], rect: Rect, columns: usize, height: f32) {
        let rows = ((rect.height() / (height * self.unit) + 0.01) as usize).max(1);
        let page =
            lines.chunks(rows * columns).nth(self.page(lines.len().div_ceil(rows * columns)));
        let page = page.unwrap_or_default();
        let (size, rows) =
            (vec2(rect.width() / columns as f32, height * self.unit), page.len().div_ceil(columns));
        for (index, line) in page.iter().enumerate() {
            let at = vec2((index / rows) as f32, (index % rows) as f32);
            let cell =
                Rect::from_min_size(rect.min + size * at, size).shrink2(vec2(0.5 * self.unit, 0.0));
            let figure =
                self.text(cell, Align2::RIGHT_CENTER, &line.figure, 0.82 * height, line.colour);
            let room = cell.with_max_x(figure.left() - self.unit);
            self.text(room, Align2::LEFT_CENTER, &line.name, 0.82 * height, line.colour);
        }
    }
}
