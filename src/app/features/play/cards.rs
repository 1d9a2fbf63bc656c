//! The cards over a local game: the start card, the countdown and the pause card.

use egui::{Button, Rect, RichText, Ui};

use super::{PlayIntent, first_start, lesson};
use crate::{
    app::{
        model::{Intent, Page, RoundState, ViewContext, format, journey, mode_menu, names},
        widgets::{
            banner, focused_by_default, goals,
            layout::{ScreenLayout, Side},
            legend, lettering, style,
        },
    },
    formats::{Action, KeyProfile},
};

/// The start card's contents are at least this wide, and the whole card takes [`START_CARD_WIDTH`].
const LEAST_START_WIDTH: f32 = 250.0;
pub const START_CARD_WIDTH: f32 = LEAST_START_WIDTH + 38.0;

pub fn show(ui: &mut Ui, view: ViewContext, layout: &ScreenLayout) -> Option<Intent> {
    let round = &view.local.round;
    let boards = banner::large_boards(layout).fold(Rect::NOTHING, Rect::union);
    let is_unlisted = |&(seat, profile): &(usize, KeyProfile)| {
        !legend::has_keys_beside(view, profile, &layout.sides[seat])
    };
    let unlisted = Vec::from_iter(round.humans().filter(is_unlisted).map(|(_, profile)| profile));
    if round.is_paused() {
        for side in &layout.sides {
            ui.painter().rect_filled(side.grid.board, 0.0, view.colours.board.gamma_multiply(0.5));
        }
        // The card stays within one board, so that it covers no statistics.
        let board = layout.sides[view.local.config.own_seat()].grid.board;
        return banner::card(ui, view, board, (board.width() - 38.0).clamp(120.0, 260.0), |ui| {
            paused(ui, view, &unlisted)
        });
    }
    if let Some(step) = view.local.config.lesson() {
        return lesson::card(ui, view, step, boards);
    }

    if round.is_left_to_bots() {
        let board = layout.sides[view.local.config.own_seat()].grid.board;
        let below_place = board.with_min_y(board.lerp_inside([0.0, 0.65]).y);
        return banner::card(ui, view, below_place, 150.0, |ui| {
            ui.label(tr!("the-bots-play-on"));
            style::fade_while_taps_are_ignored(ui, view.ignores_taps);
            ui.button(tr!("end-this-game")).clicked().then_some(Intent::from(PlayIntent::EndRound))
        });
    }
    if let Some(count) = round.count() {
        banner::countdown(ui, view, layout, count);
    }
    let width = if unlisted.len() > 1 {
        440.0
    } else {
        (boards.width() - 44.0).clamp(LEAST_START_WIDTH, 310.0)
    };
    if round.state == RoundState::Ready && layout.sides.len() > 1 {
        // The start card covers the panels between the boards, so dim them.
        let all = layout.sides.iter().flat_map(Side::parts).fold(Rect::NOTHING, Rect::union);
        ui.painter().rect_filled(
            all.expand(2.0),
            10.0,
            view.colours.background.gamma_multiply(0.7),
        );
    }
    (round.state == RoundState::Ready)
        .then(|| banner::card(ui, view, boards, width, |ui| ready(ui, view, &unlisted)))
        .flatten()
}

fn say_if_ranked(ui: &mut Ui, view: ViewContext) {
    if let Some(game) = view.local.ranked() {
        let kind = if game.ticket.daily { tr!("daily-challenge") } else { tr!("ranked-game") };
        ui.colored_label(view.colours.accent, tr!("playing-as", kind = kind, name = &game.name));
    }
}

fn paused(ui: &mut Ui, view: ViewContext, unlisted: &[KeyProfile]) -> Option<Intent> {
    lettering::show(ui, view.colours, tr!("paused"), 11.0);
    ui.add_space(6.0);
    say_if_ranked(ui, view);
    if let ([profile], false) =
        (unlisted, view.has_touch || ui.ctx().content_rect().height() < 440.0)
    {
        legend::list(ui, view, *profile, 0.0);
    } else if view.has_touch && !view.has_buttons() && ui.available_width() > 170.0 {
        legend::gestures(ui, view);
    }
    if view.local.round.goals.is_some()
        && (view.has_touch || !unlisted.is_empty())
        && ui.ctx().content_rect().height() > 600.0
    {
        goals::list(ui, view);
    }
    let text = banner::key_for(view, Action::Pause)
        .map_or(tr!("continue").into(), |key| format!("{} ({key})", tr!("continue")));
    let resume = focused_by_default(style::primary(ui, view.colours, &text));
    let resume = resume.clicked().then_some(Intent::from(PlayIntent::TogglePause));
    let ends = view.local.config.setup.is_endless() && ui.button(tr!("end-this-game")).clicked();
    let more = ui.button(tr!("more")).clicked().then_some(Intent::Page(Page::Menu));
    ends.then_some(Intent::from(PlayIntent::EndRound)).or(more).or(resume)
}

fn ready(ui: &mut Ui, view: ViewContext, unlisted: &[KeyProfile]) -> Option<Intent> {
    let (round, height) = (&view.local.round, ui.ctx().content_rect().height());
    ui.heading(names::mode(round.game().mode()));
    let (config, teams) = (&view.local.config, Vec::from_iter(view.local.config.teams()));
    let summary = match teams[..] {
        [_] => names::summary(round.game().mode()),
        [left, right] => tr!(
            "one-against-another",
            left = config.team_name(left),
            right = config.team_name(right),
            needed = config.first_to
        ),
        _ => tr!("players-first-to", count = config.players.len(), needed = config.first_to),
    };
    ui.label(RichText::new(summary).color(view.colours.quiet_text));
    say_if_ranked(ui, view);
    let ghost = view.local.ghost();
    ghost.iter().for_each(|ghost| _ = ui.colored_label(view.colours.accent, ghost.result()));
    let stage = journey::Stage::of(round.game().mode());
    if let Some(stage) = stage {
        let [three, two] = stage.times_ms().map(format::clock);
        ui.label(tr!("star-times", three = three, two = two));
    }
    // A low window has no room for the offer beside a list of the controls.
    let has_offer =
        height > if unlisted.is_empty() { 440.0 } else { 600.0 } && first_start::is_due(view);
    let height = height - if has_offer { first_start::HEIGHT } else { 0.0 };
    if view.has_touch && !unlisted.is_empty() {
        legend::gestures(ui, view);
    } else if !unlisted.is_empty() {
        ui.columns(unlisted.len(), |columns| {
            for (ui, profile) in columns.iter_mut().zip(unlisted) {
                let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 0));
                frame.show(ui, |ui| legend::list(ui, view, *profile, height - 260.0));
            }
        });
    }
    let offered = has_offer.then(|| first_start::offer(ui, view)).flatten();
    ui.add_space(4.0);
    let key = match view.local.actions().any(|action| action == Action::Drop) {
        true => banner::key_for(view, Action::Drop).unwrap_or("Enter".into()),
        false => names::word("key", "Space"),
    };
    let text =
        if view.has_touch { tr!("tap-to-start").into() } else { tr!("press-to-start", key = key) };
    let start = style::primary(ui, view.colours, &text)
        .clicked()
        .then_some(Intent::from(PlayIntent::Start))
        .or(offered);
    let is_free =
        stage.is_none() && !config.is_match() && view.local.ranked().is_none() && ghost.is_none();
    let start = is_free.then(|| mode_and_difficulty(ui, view)).flatten().or(start);
    let Some(files) = config.opened_files() else { return start };
    ui.label(
        RichText::new(tr!("from-file-no-record", what = files)).color(view.colours.quiet_text),
    );
    ui.button(tr!("play-without-it"))
        .clicked()
        .then(|| Intent::choose(config.clone().without_files()))
        .or(start)
}

/// Draws a button for the mode, a list of its difficulties, and for an unsaved mode a button to its
/// form.
pub fn mode_and_difficulty(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let game = view.local.round.game();
    let difficulties = Vec::from_iter(game.mode().difficulties().map(names::difficulty));
    let text = tr!("mode-button", mode = names::mode(game.mode()));
    let beside = ui.available_width() - 140.0;
    let shares_row = difficulties.len() > 1 && style::button_width(ui, &text) <= beside;
    let width = if shares_row { beside } else { ui.available_width() };
    let contents = |ui: &mut Ui| {
        let mode = ui.add_sized([width, 30.0], Button::new(text).truncate()).clicked();
        ui.spacing_mut().combo_width = ui.available_width();
        let picked = (difficulties.len() > 1)
            .then(|| style::picker(ui, tr!("difficulty"), &difficulties, game.difficulty()));
        picked
            .flatten()
            .map(|picked| PlayIntent::Difficulty(picked).into())
            .or(mode.then_some(Intent::Page(Page::Modes)))
    };
    let asked = if shares_row { ui.horizontal(contents) } else { ui.vertical(contents) }.inner;
    let edits = mode_menu::is_unsaved(view.profile, game.mode())
        && ui.add_sized([ui.available_width(), 30.0], Button::new(tr!("change-or-save"))).clicked();
    edits.then_some(Intent::Page(Page::ModeForm)).or(asked)
}
