//! A tournament's format, seeding and lengths, which the host can change and the others can read.

use egui::{Align, Layout, Ui};

use crate::{
    app::{
        features::online::tournament::{format_name, formats},
        model::ViewContext,
        widgets::{caption, style},
    },
    client::Room,
    protocol::{ClientMessage, Format, Seeding, TournamentPhase, TournamentRules, TournamentState},
};

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    room: &Room,
    tournament: &TournamentState,
) -> Option<ClientMessage> {
    let mut rules = tournament.rules.clone();
    let seedings = [
        (Seeding::Lot, tr!("by-lot")),
        (Seeding::Rating, tr!("by-rating")),
        (Seeding::Qualifying, tr!("qualifying-run")),
    ];
    if room.is_host() && tournament.phase == TournamentPhase::Entry {
        rules.format =
            formats()[pick(ui, &formats().map(|(_, name)| name), rules.format as usize)].0;
        if rules.format.is_elimination() != tournament.rules.format.is_elimination() {
            // A league has no final to make longer.
            rules.first_to = if rules.format.is_elimination() { vec![2, 1] } else { vec![1] };
        }
        caption(ui, view, explained(rules.format));
        ui.label(tr!("seeding"));
        rules.seeding =
            seedings[pick(ui, &seedings.map(|(_, name)| name), rules.seeding as usize)].0;
    } else {
        ui.heading(format_name(rules.format));
        caption(ui, view, explained(rules.format));
        ui.label(format!("{}: {}", tr!("seeding"), seedings[rules.seeding as usize].1));
    }
    lengths(ui, &mut rules, room.is_host() && tournament.phase != TournamentPhase::Finished);
    (rules != tournament.rules).then_some(ClientMessage::Tournament(rules))
}

fn explained(format: Format) -> &'static str {
    match format {
        Format::SingleElimination => tr!("single-elimination-is"),
        Format::DoubleElimination => tr!("double-elimination-is"),
        Format::RoundRobin => tr!("round-robin-is"),
        Format::Swiss => tr!("swiss-is"),
    }
}

fn pick(ui: &mut Ui, names: &[&str], mut current: usize) -> usize {
    ui.horizontal_wrapped(|ui| {
        for (index, name) in names.iter().enumerate() {
            if style::choice(ui, index == current, name).clicked() {
                current = index;
            }
        }
    });
    current
}

/// A row for each of the last rounds, and one for all rounds before them.
fn lengths(ui: &mut Ui, rules: &mut TournamentRules, can_change: bool) {
    let rounds = match rules.format.is_elimination() {
        true => vec![tr!("final"), tr!("semifinals"), tr!("quarterfinals"), tr!("earlier-rounds")],
        false => vec![tr!("last-round"), tr!("earlier-rounds")],
    };
    let mut lengths = Vec::from_iter((0..rounds.len() as u32).map(|left| rules.wins_needed(left)));
    ui.label(tr!("wins-needed"));
    for (left, &round) in rounds.iter().enumerate().rev() {
        if !can_change {
            ui.weak(tr!("kind-first-to", kind = round, needed = lengths[left]));
            continue;
        }
        let row = egui::vec2(ui.available_width(), 30.0);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for wins in [5, 3, 2, 1] {
                let choice = style::choice(ui, wins == lengths[left], &wins.to_string());
                if choice
                    .accessible_name(tr!("kind-first-to", kind = round, needed = wins))
                    .clicked()
                {
                    lengths[left] = wins;
                    rules.first_to.clone_from(&lengths);
                }
            }
            let (rect, font) = (ui.available_rect_before_wrap(), egui::FontId::proportional(15.0));
            let ink = ui.visuals().weak_text_color();
            style::fitted_text(ui.painter(), rect, egui::Align2::LEFT_CENTER, round, font, ink);
        });
    }
}
