//! One frame: the boards or a page, and whatever is over them.

use egui::{Rect, Sense, Ui};

use super::{
    App, Screen,
    intent::Intent,
    layout::{Boards, Controls, Layout, Panels},
    online::OnlineIntent,
    pages,
    panels::{self, Table},
    scene,
};

impl App {
    pub(super) fn draw(&mut self, ui: &mut Ui) -> Vec<Intent> {
        let (scene, window) = (scene!(self), ui.ctx().content_rect());
        panels::backdrop(ui.painter(), scene.colours, window);
        let mut intents = match &self.screen {
            Screen::Online(online, _) if online.shown_play().is_none() => {
                vec![pages::show(ui, scene, online, &mut self.drafts)]
            }
            _ => self.draw_boards(ui, window),
        };
        intents.extend(self.dialog.as_mut().map(|dialog| dialog.show(ui.ctx(), scene!(self))));
        panels::notices(ui.ctx(), &self.theme.0, &mut self.notices);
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
        let boards =
            Boards { mode: tables[0].game.mode(), count: tables.len(), featured: &featured };
        let layout = Layout::new(window, boards, is_replay, ui.pixels_per_point());
        let mut intents = vec![match layout.controls {
            Controls::Toolbar(rect) => panels::toolbar(ui, scene, rect, is_replay),
            Controls::Menu(rect) => {
                (!is_replay).then(|| panels::menu_button(ui, scene, rect)).flatten()
            }
        }];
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
                        format!("Watch {}", table.name),
                    )
                });
                intents.push(board.clicked().then(|| OnlineIntent::Feature(table.side).into()));
            }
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
        let (Controls::Toolbar(controls) | Controls::Menu(controls)) = layout.controls;
        self.devices.touch_area =
            (window.with_min_y(controls.bottom()), layout.sides[featured[0]].grid.side);
        intents
    }
}
