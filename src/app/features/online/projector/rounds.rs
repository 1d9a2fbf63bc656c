//! The projector between games: as much of the bracket as can be read from afar.

use egui::{Rect, vec2};

use super::Screen;
use crate::{
    app::features::online::tournament::{
        bracket::{self, Grid},
        format_name, round_name,
    },
    protocol::{MatchSummary, TournamentState},
};

const COLUMNS: usize = 3;
const ROWS: usize = 5;

enum Page<'a> {
    Tree(Grid<'a>),
    /// Some of the matches of one round.
    Round(Vec<&'a MatchSummary>),
}

/// The current rounds of each part of the bracket, as a tree if that fits.
fn pages(tournament: &TournamentState) -> Vec<Page<'_>> {
    let (is_tree, mut pages) = (tournament.rules.format.is_elimination(), Vec::new());
    for matches in [false, true].map(|is_losers| bracket::matches_of(tournament, is_losers)) {
        let whole = Grid::new(&matches, false);
        let current = whole.current_column();
        let is_begun = |summary: &&MatchSummary| summary.is_open() && summary.players != [None; 2];
        if !matches.iter().any(is_begun) {
            continue;
        }
        let first = current.min(whole.rounds.len().saturating_sub(COLUMNS));
        let trees = [first, current].map(|first| Grid::new(&whole.within(first, COLUMNS), true));
        match trees.into_iter().find(|tree| is_tree && tree.rows <= ROWS as f32) {
            Some(tree) => pages.push(Page::Tree(tree)),
            None => pages.extend(
                whole
                    .within(current, 1)
                    .chunks(COLUMNS * ROWS)
                    .map(|some| Page::Round(some.into())),
            ),
        }
    }
    pages
}

impl Screen<'_> {
    pub(super) fn rounds(self, tournament: &TournamentState, rect: Rect) {
        let (pages, paints) = (pages(tournament), (self.ui.painter(), self.view.colours));
        let page = pages.get(self.page(pages.len()));
        let title = match page {
            _ if tournament.paused => tr!("tournament-paused").into(),
            Some(Page::Round(matches)) => round_name(tournament, matches[0]),
            _ => format_name(tournament.rules.format).into(),
        };
        let inside = self.titled(rect, &title);
        let fitted = |columns: usize, rows: f32| {
            let pitch =
                (inside.size() / vec2(columns as f32, rows)).min(vec2(62.0, 19.0) * self.unit);
            (
                inside.center() - pitch * vec2(columns as f32, rows) / 2.0
                    + vec2(pitch.y * 0.15, 0.0),
                pitch,
            )
        };
        match page {
            Some(Page::Tree(tree)) => {
                tree.paint(
                    paints,
                    tournament,
                    fitted(tree.rounds.len(), tree.rows + bracket::HEADER),
                    None,
                );
            }
            Some(Page::Round(matches)) => {
                let columns = matches.len().div_ceil(4).min(COLUMNS);
                let (corner, pitch) = fitted(columns, matches.len().div_ceil(columns) as f32);
                for (index, summary) in matches.iter().enumerate() {
                    let at = vec2((index % columns) as f32, (index / columns) as f32);
                    let size = vec2(pitch.x - pitch.y * 0.3, pitch.y * 0.88);
                    let card = Rect::from_min_size(corner + pitch * at, size);
                    bracket::paint_match(paints, tournament, summary, card, None);
                }
            }
            None => {}
        }
    }
}
