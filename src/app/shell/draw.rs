//! Draws one frame: the screen that shows, its dialog, and any notice.

use egui::{Context, Rect, Sense, Ui};

use super::{App, home, menu_button, panels};
use crate::app::{
    features::{
        online::{self, OnlineIntent, OnlineSession},
        play::{self, demo_bar},
        replay,
        study::{exercise_panel, meter, verdict},
    },
    model::{BoardView, DialogRole, Intent, RoundState, Route},
    widgets::{backdrop, banner, effects, layout, style::Named as _, touch_buttons},
};

impl App {
    pub(super) fn fit_to_window(&self, ctx: &Context) {
        let window = ctx.viewport_rect().size() * ctx.zoom_factor();
        let wanted = layout::zoom_for(window.round())
            * self.model.profile.settings.scale_percent as f32
            / 100.0;
        // Never so large that the player could not reach the settings to undo it.
        ctx.set_zoom_factor(wanted.min((window.round().min_elem() / 300.0).max(0.5)));
    }

    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let (view, has_keys) = (self.model.view(), self.model.screen.dialog.is_none());
        self.devices.buttons.places.clear();
        if !self.is_transparent() {
            backdrop::paint(ui.painter(), view, &self.model.scenery, ui.ctx().viewport_rect());
        }
        if let Some(session) = self.shown_online().filter(|session| session.view.is_some()) {
            online::projector::show(ui, view, session, &self.model.effects);
            return Vec::new();
        }
        let shows_match = self.shown_online().and_then(OnlineSession::shown_play).is_some();
        let mut keep_clear = Vec::new();
        let mut intents = match (self.route(), &self.demo) {
            (Route::Home, Some(demo)) => vec![home::show(ui, view, demo, has_keys)],
            (Route::Online, _) if !shows_match => vec![self.online.show_page(ui, view)],
            (Route::Editor, _) => {
                // The editor acts without intents, so it must not see a stray click at all.
                let is_rejecting = self.devices.click_guard.is_rejecting(ui.ctx());
                let shown = ui.add_enabled_ui(!is_rejecting, |ui| {
                    ui.set_opacity(1.0);
                    self.study.show_editor(ui, view, has_keys)
                });
                vec![shown.inner]
            }
            _ => self.draw_boards(ui, &mut keep_clear),
        };
        let model = &mut self.model;
        intents
            .extend(self.navigation.dialog_mut().map(|dialog| dialog.show(ui.ctx(), model.view())));
        // Behind a dialog the boards are dimmed, so a notice may cover them.
        keep_clear.retain(|_| has_keys);
        self.notice_panel.show(ui.ctx(), &model.theme.0, &mut model.notices, &keep_clear);
        intents.into_iter().flatten().collect()
    }

    /// Draws a local game, an online match or a replay. Adds to `keep_clear` what no notice may
    /// cover.
    fn draw_boards(&mut self, ui: &mut Ui, keep_clear: &mut Vec<Rect>) -> Vec<Option<Intent>> {
        let (view, window, route) = (self.model.view(), ui.ctx().content_rect(), self.route());
        let online = self.online.session.as_ref().filter(|_| route == Route::Online);
        let (mut boards, featured) =
            match (online, self.viewer.as_ref().filter(|_| route == Route::Replay)) {
                (Some(session), _) => (session.boards(), vec![0]),
                (_, Some(viewer)) => (viewer.boards(), vec![viewer.seat]),
                _ => (BoardView::of_local(view.local), self.featured_seats()),
            };
        boards.extend(BoardView::of_ghost(view.local).filter(|_| route == Route::Game));
        let has_start_card = route == Route::Game
            && boards.len() == 1
            && view.local.round.state == RoundState::Ready;
        let plan = layout::Boards {
            mode: boards[0].game.mode(),
            count: boards.len(),
            featured: &featured,
            least_width: if has_start_card { play::cards::START_CARD_WIDTH } else { 0.0 },
        };
        if self.model.screen.dialog == Some(DialogRole::Result) {
            self.draw_beside_result(ui, boards, plan);
            return Vec::new();
        }
        let has_buttons = view.has_buttons() && boards.iter().any(|board| board.keys.is_some());
        let mut room = if has_buttons { touch_buttons::room_for_boards(window) } else { window };
        let mut intents = self.draw_bars(ui, &mut room);
        let layout =
            layout::ScreenLayout::new(room, plan, route == Route::Replay, ui.pixels_per_point());
        keep_clear.extend(layout.sides.iter().flat_map(layout::Side::essentials));
        keep_clear.push(window.with_max_y(room.top()));
        intents.push(menu_button::show(ui, view, layout.menu, route == Route::Replay));
        for (board, place) in boards.iter().zip(&layout.sides) {
            intents.push(panels::show(ui, view, board, place, &self.model.effects));
            if online.is_some_and(|session| !session.is_playing())
                && matches!(place.panels, layout::Panels::Caption(_))
            {
                intents.push(watch_button(ui, board, place.grid.outer));
            }
        }
        effects::paint_attacks(&self.model.effects, ui, view, &boards, &layout);
        self.devices.touch_area =
            (window.with_min_y(layout.menu.bottom()), layout.sides[featured[0]].grid.side);
        if self.model.screen.dialog.is_some() {
            return intents;
        }
        if has_buttons {
            let buttons = &mut self.devices.buttons;
            touch_buttons::show(ui, view, buttons, layout.menu);
            keep_clear.extend(buttons.places.iter().map(|&(_, at)| touch_buttons::rect(at)));
        }
        let round = &view.local.round;
        let judged = round
            .attempt
            .as_ref()
            .filter(|attempt| attempt.verdict.is_some() && !round.is_paused());
        intents.push(
            match (online, self.viewer.as_mut().filter(|_| route == Route::Replay), judged) {
                (Some(session), ..) => online::cards::show(ui, view, session, &layout),
                (_, Some(viewer), _) => {
                    replay::controls::show(ui, view.colours, viewer, layout.replay_controls)
                }
                (.., Some(attempt)) => {
                    let over = banner::large_boards(&layout).fold(Rect::NOTHING, Rect::union);
                    verdict::show(ui, view, attempt, over)
                }
                _ => play::cards::show(ui, view, &layout),
            },
        );
        intents
    }

    /// Draws the bars that go above the boards, and takes their height from `room`.
    fn draw_bars(&self, ui: &mut Ui, room: &mut Rect) -> Vec<Option<Intent>> {
        let (view, width, mut intents) =
            (self.model.view(), ui.ctx().content_rect().x_range(), Vec::new());
        let mut take = |height: f32| {
            room.min.y += height;
            Rect::from_x_y_ranges(width, room.top() - height..=room.top())
        };
        if self.route() == Route::Game {
            if let Some(attempt) = &view.local.round.attempt {
                intents.push(exercise_panel::bar(
                    ui,
                    view,
                    attempt,
                    take(exercise_panel::BAR_HEIGHT),
                ));
            }
            if meter::is_on(view) {
                intents.push(self.study.meter.bar(ui, view, take(meter::HEIGHT)));
            }
            if view.local.config.demo {
                intents.push(demo_bar::show(ui, view, take(demo_bar::HEIGHT)));
            }
        }
        if let Some(session) = self.shown_online() {
            let line = take(online::status::LINE_HEIGHT);
            session.status().inspect(|text| online::status::paint_line(ui, view, text, line));
        }
        intents
    }

    /// Draws the boards with only their names, in the room that the result leaves.
    fn draw_beside_result(&self, ui: &mut Ui, mut boards: Vec<BoardView>, plan: layout::Boards) {
        let (view, local) = (self.model.view(), &self.model.local);
        if local.config.is_match() {
            let winner = local.round.session.standings().winner();
            for board in &mut boards {
                board.is_highlighted = Some(local.config.team_of(board.seat)) == winner;
            }
        }
        let room = layout::split_for_result(ui.ctx().content_rect()).0;
        let layout = layout::ScreenLayout::bare(room, plan, ui.pixels_per_point());
        for (board, place) in boards.iter().zip(&layout.sides) {
            panels::show(ui, view, board, place, &self.model.effects);
        }
        effects::paint_motion(&self.model.effects, ui, view, 0, layout.sides[0].grid);
    }
}

/// Lets a spectator click a small board to see it large.
fn watch_button(ui: &Ui, board: &BoardView, rect: Rect) -> Option<Intent> {
    let response = ui.interact(rect, ui.make_persistent_id(("watch", board.seat)), Sense::click());
    let response = response.named(&tr!("watch-named", name = &board.name));
    response.clicked().then(|| OnlineIntent::Feature(board.seat).into())
}
