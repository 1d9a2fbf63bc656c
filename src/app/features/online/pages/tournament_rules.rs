//! A tournament's format, seeding and lengths, which the host can change and the others can read.

use egui::{Align2, FontId, Role, Ui, WidgetInfo, vec2};

use crate::{
    app::{
        features::online::tournament::{format_name, formats},
        model::ViewContext,
        widgets::{caption, style},
    },
    client::Room,
    protocol::{ClientMessage, Format, Seeding, TournamentPhase, TournamentRules, TournamentState},
    widget::Colours,
};

const CHOICE_WIDTH: f32 = 32.0;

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
    lengths(
        ui,
        view.colours,
        &mut rules,
        room.is_host() && tournament.phase != TournamentPhase::Finished,
    );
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
fn lengths(ui: &mut Ui, colours: &Colours, rules: &mut TournamentRules, can_change: bool) {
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
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let size = vec2(ui.available_width() - 4.0 * (CHOICE_WIDTH + 4.0), 30.0);
            let (rect, font) = (ui.allocate_space(size).1, FontId::proportional(15.0));
            style::fitted_text(
                ui.painter(),
                rect,
                Align2::LEFT_CENTER,
                round,
                font,
                colours.quiet_text,
            );
            for wins in [1, 2, 3, 5] {
                let is_chosen = wins == lengths[left];
                let choice =
                    style::fitted_choice(ui, colours, is_chosen, &wins.to_string(), CHOICE_WIDTH);
                let name = tr!("kind-first-to", kind = round, needed = wins);
                choice.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
                if choice.clicked() {
                    lengths[left] = wins;
                    rules.first_to.clone_from(&lengths);
                }
            }
        });
    }
}
