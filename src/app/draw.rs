//! One frame: the boards or a page, and whatever is over them.

use egui::{Rect, Sense, Ui};

use super::{
    App, Screen,
    dialogs::Dialog,
    intent::Intent,
    layout::{self, Boards, Layout, Panels},
    online::OnlineIntent,
    pages,
    panels::{self, Table, buttons, exercise},
    scene,
};

impl App {
    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let (scene, window) = (scene!(self), ui.ctx().content_rect());
        self.devices.buttons.places.clear();
        panels::backdrop(ui.painter(), scene, window);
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
            _ => self.draw_boards(ui, window),
        };
        intents.extend(self.dialog.as_mut().map(|dialog| dialog.show(ui.ctx(), scene!(self))));
        panels::notices(ui.ctx(), &self.theme.0, &mut self.notices, self.dialog.is_some());
        intents.into_iter().flatten().collect()
    }

    fn draw_boards(&mut self, ui: &mut Ui, window: Rect) -> Vec<Option<Intent>> {
        let (scene, is_replay) = (scene!(self), self.screen.is_replay());
        let (mut tables, mut featured) = (Table::all(&self.screen), self.screen.featured_seats());
        let online = scene.online.filter(|_| !is_replay);
        if online.is_some() {
            // Everybody has their own board on the left.
            tables[..=featured[0]].rotate_right(1);
            featured = vec![0];
        }
        tables.extend(Table::of_ghost(&self.screen));
        let boards =
            Boards { mode: tables[0].game.mode(), count: tables.len(), featured: &featured };
        if matches!(self.dialog, Some(Dialog::Result(_))) {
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
        let attempt = scene.local.round.attempt.as_ref().filter(|_| tables[0].is_local);
        let bar = window.with_max_y(window.top() + exercise::BAR_HEIGHT);
        room.min.y = attempt.map_or(room.top(), |_| bar.bottom());
        let layout = Layout::new(room, boards, is_replay, ui.pixels_per_point());
        let mut intents = vec![
            attempt.and_then(|attempt| exercise::bar(ui, scene, attempt, bar)),
            panels::menu_button(ui, scene, layout.menu, is_replay),
        ];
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
            buttons::show(ui, scene, &mut self.devices.buttons);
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
