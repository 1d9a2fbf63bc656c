//! One frame: the boards or a page, and whatever is over them.

use egui::{Rect, Sense, Ui};

use super::{
    App, Screen,
    dialogs::Dialog,
    intent::Intent,
    layout::{self, Boards, Layout, Panels, Side},
    local::Stage,
    online::OnlineIntent,
    pages,
    panels::{self, Table, buttons, exercise, status},
    scene,
};

impl App {
    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let (scene, window) = (scene!(self), ui.ctx().content_rect());
        self.devices.buttons.places.clear();
        panels::backdrop(ui.painter(), scene, ui.ctx().viewport_rect());
        let mut keep_clear = Vec::new();
        let mut intents = match &self.screen {
            Screen::Online(online, _) if online.shown_play().is_none() => {
                vec![pages::show(ui, scene, online, &mut self.drafts)]
            }
            Screen::Home(home, _) => {
                vec![pages::home::show(ui, scene, home, self.dialog.is_none())]
            }
            Screen::Editor(_) => {
                vec![pages::editor::show(ui, scene, &mut self.editor, self.dialog.is_none())]
            }
            _ => self.draw_boards(ui, window, &mut keep_clear),
        };
        intents.extend(self.dialog.as_mut().map(|dialog| dialog.show(ui.ctx(), scene!(self))));
        // Behind a dialog the boards are dimmed, and may be covered.
        keep_clear.retain(|_| self.dialog.is_none());
        self.notice_panel.show(ui.ctx(), &self.theme.0, &mut self.notices, &keep_clear);
        intents.into_iter().flatten().collect()
    }

    /// Adds to `keep_clear` what no notice may cover.
    fn draw_boards(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        keep_clear: &mut Vec<Rect>,
    ) -> Vec<Option<Intent>> {
        let (scene, is_replay) = (scene!(self), self.screen.is_replay());
        let (mut tables, mut featured) = (Table::all(&self.screen), self.screen.featured_seats());
        let online = scene.online.filter(|_| !is_replay);
        if online.is_some() {
            // Everybody has their own board on the left.
            tables[..=featured[0]].rotate_right(1);
            featured = vec![0];
        }
        tables.extend(Table::of_ghost(&self.screen));
        let is_local = tables[0].is_local;
        let has_start_card =
            is_local && tables.len() == 1 && scene.local.round.stage == Stage::Ready;
        let boards = Boards {
            mode: tables[0].game.mode(),
            count: tables.len(),
            featured: &featured,
            least_width: if has_start_card { panels::START_CARD_WIDTH } else { 0.0 },
        };
        if matches!(self.dialog, Some(Dialog::Result(_))) {
            if scene.local.config.is_match() {
                let (config, winner) =
                    (&scene.local.config, scene.local.round.session.standings().winner());
                for table in &mut tables {
                    table.is_highlighted = Some(config.team_of(table.side)) == winner;
                }
            }
            let layout =
                Layout::bare(layout::split_for_result(window).0, boards, ui.pixels_per_point());
            tables.iter().zip(&layout.sides).for_each(|(table, place)| {
                _ = panels::side(ui, scene, table, place, &self.effects)
            });
            self.effects.paint_motion(ui, scene, 0, layout.sides[0].grid);
            return Vec::new();
        }
        let has_buttons = scene.has_buttons() && tables.iter().any(|table| table.keys.is_some());
        let mut room = if has_buttons { buttons::room_for_boards(window) } else { window };
        let mut take_bar = |height: f32| {
            room.min.y += height;
            Rect::from_x_y_ranges(window.x_range(), room.top() - height..=room.top())
        };
        let mut intents = Vec::new();
        if let Some(attempt) = scene.local.round.attempt.as_ref().filter(|_| is_local) {
            intents.push(exercise::bar(ui, scene, attempt, take_bar(exercise::BAR_HEIGHT)));
        }
        if is_local && scene.local.config.demo {
            intents.push(status::demo(ui, scene, take_bar(status::DEMO_HEIGHT)));
        }
        if let Some(online) = online {
            let line = take_bar(status::LINE_HEIGHT);
            online.status().inspect(|text| status::line(ui, scene, text, line));
        }
        let layout = Layout::new(room, boards, is_replay, ui.pixels_per_point());
        keep_clear.extend(layout.sides.iter().flat_map(Side::essentials));
        keep_clear.push(window.with_max_y(room.top()));
        intents.push(panels::menu_button(ui, scene, layout.menu, is_replay));
        for (table, place) in tables.iter().zip(&layout.sides) {
            intents.push(panels::side(ui, scene, table, place, &self.effects));
            if online.is_some_and(|online| !online.is_playing())
                && matches!(place.panels, Panels::Caption(_))
            {
                let board = ui.interact(
                    place.grid.outer,
                    ui.make_persistent_id(("watch", table.side)),
                    Sense::click(),
                );
                board.widget_info(|| {
                    egui::WidgetInfo::labeled(
                        egui::Role::Button,
                        true,
                        tr!("watch-named", name = &table.name),
                    )
                });
                intents.push(board.clicked().then(|| OnlineIntent::Feature(table.side).into()));
            }
        }
        if has_buttons && self.dialog.is_none() {
            buttons::show(ui, scene, &mut self.devices.buttons, layout.menu);
            keep_clear.extend(self.devices.buttons.places.iter().map(|&(_, at)| buttons::rect(at)));
        }
        if self.dialog.is_none() && !is_replay {
            intents.push(match online {
                Some(online) => panels::match_banner(ui, scene, online, &layout),
                None => panels::banner(ui, scene, &layout),
            });
        }
        if let (Screen::Replay(viewer, _), None) = (&mut self.screen, &self.dialog) {
            intents.push(panels::transport(ui, &self.theme.0, viewer, layout.transport));
        }
        self.devices.touch_area =
            (window.with_min_y(layout.menu.bottom()), layout.sides[featured[0]].grid.side);
        intents
    }
}
