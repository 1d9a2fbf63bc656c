//! A room for an audience: the closest game, or else the bracket, beside who is left and how to join.
//!
//! It has no controls. Sizes are in hundredths of the window's height, so that it reads the same at
//! any resolution. All text is on a panel, so that it also reads over a stream's picture.

mod game;
mod rounds;
mod side;

use egui::{Align2, Color32, FontId, Rect, Ui, vec2};

use super::{
    OnlineSession,
    pages::{invitation::url_of, qr_code},
    status::translated,
    tournament::{format_name, headline, podium},
};
use crate::{
    app::{
        model::{Effects, ViewContext, names},
        widgets::style,
    },
    client::{Room, Status},
    protocol::{Link, TournamentPhase},
};

/// How long each page of a list or a bracket shows.
const PAGE_MS: u64 = 4500;
/// Text that would have to be smaller than this is cut short instead.
const SMALLEST: f32 = 3.0;

/// What every part of the projector paints with.
#[derive(Clone, Copy)]
struct Screen<'a> {
    ui: &'a Ui,
    view: ViewContext<'a>,
    online: &'a OnlineSession,
    /// A hundredth of the window's height, or less in a narrow window.
    unit: f32,
}

pub fn show(ui: &mut Ui, view: ViewContext, online: &OnlineSession, effects: &Effects) {
    let window = ui.ctx().content_rect();
    let unit = window.height().min(window.width() * 0.625) / 100.0;
    let (screen, whole) = (Screen { ui, view, online, unit }, window.shrink(1.5 * unit));
    let Some(room) = online.room() else { return screen.waiting(whole) };
    let (main, side) = whole.split_left_right_at_x(whole.right() - 38.0 * unit);
    let main = main.with_max_x(main.right() - 1.5 * unit);
    let drawn = room.tournament.as_ref().filter(|tournament| tournament.match_count > 0);
    if online.shown_play().is_none() && drawn.is_none() {
        screen.invitation(room, whole);
    } else {
        screen.side(room, side);
    }
    match (online.shown_play(), drawn) {
        (Some(play), _) => game::paint(ui, (view, online, unit), (room, play), effects, main),
        (None, Some(tournament)) if tournament.phase == TournamentPhase::Finished => {
            let inside = screen.titled(main, &headline(tournament));
            podium::paint(ui, view, tournament, inside.shrink2(vec2(2.0, 4.0) * unit));
        }
        (None, Some(tournament)) => screen.rounds(tournament, main),
        (None, None) => {}
    }
    if !online.client().has_entered {
        let (screen, band) =
            (Screen { ui, view, online, unit }, whole.with_min_y(whole.bottom() - 10.0 * unit));
        let inside = screen.panel(band);
        screen.text(
            inside,
            Align2::CENTER_CENTER,
            tr!("line-down-reconnecting"),
            5.0,
            view.colours.warning,
        );
    }
}

impl Screen<'_> {
    /// Returns the room inside it.
    fn panel(self, rect: Rect) -> Rect {
        self.ui.painter().rect_filled(rect, 1.5 * self.unit, self.view.colours.panel);
        rect.shrink2(vec2(2.0, 1.0) * self.unit)
    }

    /// A panel with a heading. Returns the room under that.
    fn titled(self, rect: Rect, title: &str) -> Rect {
        let inside = self.panel(rect);
        let (top, rest) = inside.split_top_bottom_at_y(inside.top() + 11.0 * self.unit);
        self.text(top, Align2::CENTER_CENTER, title, 7.0, self.view.colours.accent);
        rest
    }

    fn text(self, rect: Rect, anchor: Align2, text: &str, size: f32, colour: Color32) -> Rect {
        let font = FontId::monospace((size * self.unit).round());
        let font = (font, (SMALLEST.min(size) * self.unit).floor());
        let written = style::shrunk_text(self.ui.painter(), rect, anchor, text, font, colour);
        let place = (rect.left() as i32, rect.top() as i32, text);
        style::describe(self.ui, written, place, || text.into());
        written
    }

    /// The page to show now. The first comes up when a game's result goes.
    fn page(self, pages: usize) -> usize {
        let since = self.online.connection.now().saturating_sub(self.online.ended_at + PAGE_MS);
        (since / PAGE_MS) as usize % pages.max(1)
    }

    fn join_url(self) -> String {
        url_of(self.online, &Link { view: None, ..self.online.link() })
    }

    fn waiting(self, rect: Rect) {
        let client = self.online.client();
        let text = match (&client.status, client.wanted_room()) {
            (Status::Ended(why), _) => translated(why),
            (_, Some(room)) => tr!("waiting-for-room", room = room.to_string()),
            (_, None) => tr!("not-connected").into(),
        };
        let inside = self.panel(rect.shrink2(vec2(0.0, rect.height() / 2.0 - 8.0 * self.unit)));
        self.text(inside, Align2::CENTER_CENTER, &text, 6.0, self.view.colours.text);
    }

    /// Before there is anything to watch: a large QR code, and who has come.
    fn invitation(self, room: &Room, rect: Rect) {
        let (unit, colours) = (self.unit, self.view.colours);
        let (left, right) = rect.split_left_right_at_x(rect.left() + 68.0 * unit);
        let title = if room.state.locked { tr!("room-is-locked") } else { tr!("scan-to-join") };
        let inside = self.titled(left, title);
        if !room.state.locked {
            let (square, rest) = inside.split_top_bottom_at_y(inside.top() + inside.width());
            let url = self.join_url();
            qr_code::paint(self.ui, &url, square);
            let short =
                url.strip_prefix("http://").or(url.strip_prefix("https://")).unwrap_or(&url);
            let (place, query) = short.split_at(short.find('?').unwrap_or(short.len()));
            let (upper, lower) = rest.split_top_bottom_at_fraction(0.5);
            self.text(upper, Align2::CENTER_BOTTOM, place, 5.5, colours.text);
            self.text(lower, Align2::CENTER_TOP, query, 5.5, colours.text);
        }
        let mode = names::mode(&room.mode);
        let title = room
            .tournament
            .as_ref()
            .map(|own| format!("{} · {mode}", format_name(own.rules.format)));
        let inside =
            self.titled(right.with_min_x(right.left() + 1.5 * unit), &title.unwrap_or(mode));
        let (list, footer) = inside.split_top_bottom_at_y(inside.bottom() - 9.0 * unit);
        let status = match &room.tournament {
            Some(tournament) => headline(tournament),
            None => room.state.obstacle().map(names::obstacle).unwrap_or_default(),
        };
        self.text(footer, Align2::CENTER_CENTER, &status, 5.0, colours.quiet_text);
        let lines = side::lines(room, colours);
        let columns = if lines.len() > 16 { 3 } else { 2 };
        self.list(&lines, list.shrink(unit), columns, if columns > 2 { 6.5 } else { 9.0 });
    }
}
