//! A bracket as a column for each round. The room's page and the projector paint it at their own sizes.

use egui::{Align2, FontId, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{name_of, round_name};
use crate::{
    app::widgets::style,
    protocol::{MatchStatus, MatchSummary, Section, TournamentState},
    sort,
    widget::Colours,
};

/// The height of the rounds' names, in rows.
pub const HEADER: f32 = 0.55;

/// Matches on a grid. A row need not be whole, since a match lies between those that lead to it.
pub struct Grid<'a> {
    /// The first match of each column.
    pub rounds: Vec<&'a MatchSummary>,
    /// Each match, with its column and its row.
    pub cells: Vec<(&'a MatchSummary, Vec2)>,
    pub rows: f32,
}

/// The matches of the losers' bracket, or else all others, round by round. Byes are left out, and so
/// is a second grand final that may never be played.
pub fn matches_of(tournament: &TournamentState, is_losers: bool) -> Vec<&MatchSummary> {
    let is_shown = |own: &&MatchSummary| {
        let is_unlikely =
            own.section == Section::GrandFinal && own.round > 1 && own.players[0].is_none();
        (own.section == Section::Losers) == is_losers
            && own.status != MatchStatus::Bye
            && !is_unlikely
    };
    let mut matches = Vec::from_iter(tournament.matches.iter().filter(is_shown));
    sort::by_key(&mut matches, |own| (own.section as u8, own.round));
    matches
}

impl<'a> Grid<'a> {
    /// `matches` must be in the order of their rounds.
    pub fn new(matches: &[&'a MatchSummary], is_tree: bool) -> Self {
        let mut grid = Self { rounds: Vec::new(), cells: Vec::new(), rows: 0.0 };
        let mut row = 0.0;
        for &summary in matches {
            let round = (summary.section, summary.round);
            if grid.rounds.last().is_none_or(|last| (last.section, last.round) != round) {
                grid.rounds.push(summary);
                row = 0.0;
            }
            grid.cells.push((summary, vec2(grid.rounds.len() as f32 - 1.0, row)));
            row += 1.0;
            grid.rows = if is_tree { 0.0 } else { grid.rows.max(row) };
        }
        for (index, summary) in matches.iter().enumerate().filter(|_| is_tree) {
            if matches.iter().all(|later| Some(later.id) != summary.next) {
                grid.place(index);
            }
        }
        grid
    }

    /// Puts a match midway between those that lead to it, or on a new row. Returns its row.
    fn place(&mut self, index: usize) -> f32 {
        let (id, mut sum, mut count) = (self.cells[index].0.id, 0.0, 0.0);
        for earlier in 0..index {
            if self.cells[earlier].0.next == Some(id) {
                (sum, count) = (sum + self.place(earlier), count + 1.0);
            }
        }
        if count == 0.0 {
            (sum, count) = (self.rows, 1.0);
            self.rows += 1.0;
        }
        self.cells[index].1.y = sum / count;
        sum / count
    }

    /// The first column that has a match to be played.
    pub fn current_column(&self) -> usize {
        let open = self.cells.iter().find(|(summary, _)| summary.is_open());
        open.or(self.cells.last()).map_or(0, |(_, at)| at.x as usize)
    }

    /// The matches in `count` columns from `first` on.
    pub fn within(&self, first: usize, count: usize) -> Vec<&'a MatchSummary> {
        let cells =
            self.cells.iter().filter(|(_, at)| (first..first + count).contains(&(at.x as usize)));
        cells.map(|&(summary, _)| summary).collect()
    }

    /// `pitch` is the size of a column and a row. Returns each match's card.
    pub fn paint(
        &self,
        (painter, colours): (&Painter, &Colours),
        tournament: &TournamentState,
        (corner, pitch): (Pos2, Vec2),
        own: Option<usize>,
    ) -> Vec<(&'a MatchSummary, Rect)> {
        let gap = pitch.y * 0.36;
        let card = |at: Vec2| {
            let min = corner + pitch * (at + vec2(0.0, HEADER));
            Rect::from_min_size(min, vec2(pitch.x - gap, pitch.y * 0.88))
        };
        for (column, first) in self.rounds.iter().enumerate() {
            let above = card(vec2(column as f32, -HEADER));
            let (name, font) = (round_name(tournament, first), FontId::monospace(pitch.y * 0.25));
            let room = above.with_max_y(above.top() + pitch.y * HEADER * 0.9);
            style::fitted_text(painter, room, Align2::LEFT_CENTER, &name, font, colours.quiet_text);
        }
        let mut shown = Vec::new();
        for &(summary, at) in &self.cells {
            let (rect, pen) = (card(at), Stroke::new(pitch.y / 36.0, colours.line));
            let next =
                summary.next.and_then(|id| self.cells.iter().find(|(next, _)| next.id == id));
            if let Some(&(_, next)) = next {
                let (from, to) = (rect.right_center(), card(next).left_center());
                let bend = to.x - gap / 2.0;
                painter.line(vec![from, pos2(bend, from.y), pos2(bend, to.y), to], pen);
            }
            if painter.clip_rect().intersects(rect) {
                paint_match((painter, colours), tournament, summary, rect, own);
            }
            shown.push((summary, rect));
        }
        shown
    }
}

/// Two names with their wins. A match that is on has a bright frame.
pub fn paint_match(
    (painter, colours): (&Painter, &Colours),
    tournament: &TournamentState,
    summary: &MatchSummary,
    rect: Rect,
    own: Option<usize>,
) {
    let unit = rect.height() / 2.0;
    let frame = match summary.status {
        MatchStatus::Playing => colours.accent,
        MatchStatus::Called => colours.control.lerp_to_gamma(colours.quiet_text, 0.4),
        _ => colours.control,
    };
    painter.rect(
        rect,
        unit / 4.0,
        colours.control,
        Stroke::new(unit / 12.0, frame),
        StrokeKind::Inside,
    );
    let halves = rect.shrink2(vec2(unit * 0.35, unit * 0.08)).split_top_bottom_at_fraction(0.5);
    for (side, line) in [halves.0, halves.1].into_iter().enumerate() {
        let player = summary.players[side];
        let colour = match summary.winner {
            Some(_) if summary.winner == player => colours.accent,
            Some(_) => colours.quiet_text,
            None => colours.text,
        };
        if player.is_some() && player == own {
            painter.circle_filled(pos2(rect.left(), line.center().y), unit * 0.18, colours.text);
        }
        let has_score = summary.wins != [0; 2] || summary.status == MatchStatus::Playing;
        let wins = if has_score { summary.wins[side].to_string() } else { String::new() };
        let font = FontId::monospace(unit * 0.7);
        let score =
            style::fitted_text(painter, line, Align2::RIGHT_CENTER, &wins, font.clone(), colour);
        let (room, name) =
            (line.with_max_x(score.left() - unit * 0.2), name_of(tournament, player));
        style::shrunk_text(painter, room, Align2::LEFT_CENTER, name, (font, unit * 0.52), colour);
    }
}
