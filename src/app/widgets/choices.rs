//! Rows of choices that several dialogs offer.

use egui::{Button, Ui, vec2};

use super::{caption, style};
use crate::{
    Targeting,
    app::model::{Intent, ViewContext, names},
};

pub fn pick_targeting(ui: &mut Ui, targeting: &mut Targeting) {
    let names = Targeting::NAMES.map(|(targeting, _)| names::targeting(targeting).to_owned());
    let current = Targeting::NAMES.iter().position(|(known, _)| known == targeting);
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("attacks-go-to"));
        if let Some(picked) = style::picker(ui, tr!("targeting"), &names, current.unwrap_or(0)) {
            *targeting = Targeting::NAMES[picked].0;
        }
    });
}

/// A row of numbers under a title. Returns the one that was picked just now.
pub fn pick_number(
    ui: &mut Ui,
    title: &str,
    spoken: &str,
    numbers: impl IntoIterator<Item = u32>,
    current: u32,
) -> Option<u32> {
    ui.label(title);
    let row = ui.horizontal_wrapped(|ui| {
        let is_picked = |&number: &u32| {
            let choice = style::choice(ui, number == current, &number.to_string());
            choice.accessible_name(format!("{spoken} {number}")).clicked()
        };
        numbers.into_iter().filter(is_picked).last()
    });
    row.inner
}

/// Buttons for the newer and the older page of a list, if it has several. `page` counts from 0.
pub fn turn_pages(ui: &mut Ui, view: ViewContext, page: &mut usize, pages: usize) {
    if pages > 1 {
        // The pages wrap around, so that the oldest games are one press away.
        for (text, step) in [(tr!("newer"), pages - 1), (tr!("older"), 1)] {
            *page = (*page + step * usize::from(ui.button(text).clicked())) % pages;
        }
        caption(ui, view, tr!("page-of", page = *page + 1, pages = pages));
    }
}

/// Two to a row.
pub fn buttons(ui: &mut Ui, buttons: Vec<(String, Intent)>) -> Option<Intent> {
    let size = vec2((ui.available_width() - 9.0) / 2.0, 38.0);
    let row = ui.horizontal_wrapped(|ui| {
        buttons
            .into_iter()
            .filter(|(text, _)| {
                ui.add(Button::new((egui::Atom::grow(), text, egui::Atom::grow())).min_size(size))
                    .clicked()
            })
            .last()
    });
    row.inner.map(|(_, intent)| intent)
}
