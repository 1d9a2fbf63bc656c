//! The parts of a room's page that show its tournament: who is next, the bracket and the podium.

use egui::{Button, Label, RichText, ScrollArea, Sense, Ui, vec2};

use super::{host::open_button, send};
use crate::{
    app::{
        features::online::{
            OnlineIntent, OnlineSession,
            tournament::{
                bracket::{self, Grid},
                correction::CorrectionDialog,
                podium, round_and_length, spoken,
            },
        },
        model::{Intent, ViewContext},
        widgets::{
            caption, problem,
            style::{self, Named as _},
        },
    },
    client::Room,
    formats::standings_csv,
    protocol::{
        Address, ClientMessage, MIN_ENTRANTS, MatchStatus, MatchSummary, TournamentPhase,
        TournamentState, Watch,
    },
};

const ROW_HEIGHT: f32 = 52.0;
const LEAST_COLUMN_WIDTH: f32 = 150.0;

/// The card at the top. `server` is where others find the results.
pub fn summary(
    ui: &mut Ui,
    view: ViewContext,
    (online, room, tournament): (&OnlineSession, &Room, &TournamentState),
    server: &Address,
) -> Option<Intent> {
    let headline = RichText::new(online.next_up()?).heading().color(view.colours.accent);
    ui.add(Label::new(headline).wrap());
    let is_entered = tournament.player_of(room.you).is_some();
    let detail = match (tournament.phase, online.own_match()) {
        (_, Some(own)) => round_and_length(tournament, own),
        (TournamentPhase::Entry, _) if room.is_host() => {
            tr!("start-when-all-in", count = MIN_ENTRANTS)
        }
        (TournamentPhase::Entry, _) if is_entered => tr!("you-are-entered").into(),
        _ if !is_entered && tournament.takes_entries => tr!("you-can-still-enter").into(),
        _ => String::new(),
    };
    if !detail.is_empty() {
        caption(ui, view, detail);
    }
    if tournament.unsaved {
        problem(ui, view, tr!("tournament-unsaved"));
    }
    (tournament.phase == TournamentPhase::Finished).then_some(())?;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
    podium::paint(
        ui,
        view,
        tournament,
        rect.shrink2(vec2((rect.width() - 600.0).max(0.0) / 2.0, 0.0)),
    );
    results(ui, tournament, server)
}

/// The buttons that lead to the results so far.
pub fn results(ui: &mut Ui, tournament: &TournamentState, server: &Address) -> Option<Intent> {
    let row = ui.horizontal_wrapped(|ui| {
        let url = format!("{server}tournaments/{}", tournament.id);
        open_button(ui, tr!("results-and-replays"), &url);
        let copy = ui.button(tr!("copy-results-link")).clicked().then(|| Intent::copy(url));
        let csv = ui.button(tr!("save-standings")).clicked().then(|| standings_csv(tournament));
        csv.map(|csv| Intent::run(move |model| model.files.save("standings.csv", csv))).or(copy)
    });
    row.inner
}

pub fn bracket(
    ui: &mut Ui,
    view: ViewContext,
    room: &Room,
    tournament: &TournamentState,
) -> Option<Intent> {
    let (own, mut asked) = (tournament.player_of(room.you).map(|own| own.id), None);
    let parts = [false, true].map(|is_losers| bracket::matches_of(tournament, is_losers));
    for (part, matches) in parts.iter().enumerate().filter(|(_, matches)| !matches.is_empty()) {
        let shown = ui.push_id(part, |ui| pick_rounds(ui, &Grid::new(matches, false))).inner;
        let grid = Grid::new(&shown, tournament.rules.format.is_elimination());
        let columns = grid.rounds.len() as f32;
        let pitch = vec2((ui.available_width() / columns).floor().min(230.0), ROW_HEIGHT);
        let area =
            ScrollArea::vertical().id_salt(part).max_height(480.0).min_scrolled_height(480.0);
        area.show(ui, |ui| {
            let size = vec2(ui.available_width(), pitch.y * (grid.rows + bracket::HEADER));
            let corner = ui.allocate_exact_size(size, Sense::hover()).0.min + vec2(5.0, 0.0);
            for (summary, rect) in
                grid.paint((ui.painter(), view.colours), tournament, (corner, pitch), own)
            {
                let is_on = summary.status == MatchStatus::Playing;
                let is_button = is_on || (room.is_host() && !summary.players.contains(&None));
                if !is_button {
                    style::describe(ui, rect, summary.id, || spoken(tournament, summary));
                    continue;
                }
                let card = ui.interact(rect, ui.make_persistent_id(summary.id), Sense::click());
                if card.hovered() || card.has_focus() {
                    let pen = ui.style().interact(&card).bg_stroke;
                    ui.painter().rect_stroke(rect, 6, pen, egui::StrokeKind::Outside);
                }
                if card.named(&spoken(tournament, summary)).clicked() {
                    let dialog = CorrectionDialog::new(tournament, summary);
                    asked = Some(match room.is_host() {
                        true => Intent::open(|_| dialog),
                        false => OnlineIntent::Watch(Watch::Match(summary.id)).into(),
                    });
                }
            }
        });
    }
    if room.is_host() {
        caption(ui, view, tr!("bracket-for-host"));
    } else if tournament.is_under_way() {
        caption(ui, view, tr!("bracket-for-all"));
    }
    asked
}

/// The matches of as many rounds as fit, with buttons that lead to the others. Each new round moves
/// the choice on.
fn pick_rounds<'a>(ui: &mut Ui, whole: &Grid<'a>) -> Vec<&'a MatchSummary> {
    let count = ((ui.available_width() / LEAST_COLUMN_WIDTH) as usize).max(1);
    let (last, current) = (whole.rounds.len().saturating_sub(count), whole.current_column());
    let id = ui.make_persistent_id("rounds");
    let picked =
        ui.data(|data| data.get_temp::<(usize, usize)>(id)).filter(|&(at, _)| at == current);
    let usual = current.saturating_sub((count > 2).into());
    let mut first = picked.map_or(usual, |(_, first)| first).min(last);
    if last > 0 {
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(first > 0, Button::new(tr!("earlier-rounds"))).clicked() {
                first = first.saturating_sub(count);
            }
            if ui.add_enabled(first < last, Button::new(tr!("later-rounds"))).clicked() {
                first = (first + count).min(last);
            }
        });
    }
    ui.data_mut(|data| data.insert_temp(id, (current, first)));
    whole.within(first, count)
}

/// The buttons of the bar at the bottom.
pub fn next_step(
    ui: &mut Ui,
    view: ViewContext,
    (online, room, tournament): (&OnlineSession, &Room, &TournamentState),
) -> Option<Intent> {
    let (you, own) = (room.own_member()?, tournament.player_of(room.you));
    let can_enter = own.map_or(tournament.takes_entries, |own| {
        own.withdrawn && !own.eliminated && tournament.is_under_way()
    });
    let is_called = online.own_match().is_some_and(|own| own.starts_at.is_some());
    let main = match tournament.phase {
        TournamentPhase::Entry if room.is_host() => {
            Some((tr!("start"), tournament.players.len() >= MIN_ENTRANTS, ClientMessage::Start))
        }
        _ if room.is_host() && tournament.paused => {
            Some((tr!("resume"), true, ClientMessage::Pause(false)))
        }
        _ if is_called => Some((tr!("ready"), !you.ready, ClientMessage::Ready(true))),
        _ => can_enter
            .then(|| (tr!("join"), true, ClientMessage::Plays { member: you.id, plays: true })),
    };
    let mut asked = main.and_then(|(text, is_enabled, message)| {
        style::primary_if(ui, view.colours, text, is_enabled).clicked().then(|| send(message))
    });
    let can_pause = room.is_host() && tournament.is_under_way() && !tournament.paused;
    let has_games = tournament.phase == TournamentPhase::Seeding
        || tournament.matches.iter().any(|summary| summary.status == MatchStatus::Playing);
    if tournament.is_under_way()
        && !is_called
        && ui.add_enabled(has_games, Button::new(tr!("watch"))).clicked()
    {
        asked = Some(OnlineIntent::Watch(Watch::Closest).into());
    }
    if ui.button(tr!("warm-up")).clicked() {
        asked = Some(OnlineIntent::WarmUp.into());
    }
    if can_pause && ui.button(tr!("pause")).clicked() {
        asked = Some(send(ClientMessage::Pause(true)));
    }
    asked
}
