//! What is said over the playground: how to start, the countdown, and that it is paused.

use egui::{Align2, Area, Id, Rect, RichText, Ui, Vec2};

use super::{Scene, legend, side::has_keys_beside};
use crate::{
    app::{
        dialogs, format,
        intent::{Intent, Page},
        journey,
        layout::{Layout, Panels, Side},
        lettering,
        local::Stage,
        names, style,
    },
    input::{Action, KeyProfile},
};

/// The start card's contents are at least this wide, and the whole card takes [`START_CARD_WIDTH`].
const LEAST_START_WIDTH: f32 = 250.0;
pub(in crate::app) const START_CARD_WIDTH: f32 = LEAST_START_WIDTH + 38.0;

pub(in crate::app) fn banner(ui: &mut Ui, scene: Scene, layout: &Layout) -> Option<Intent> {
    let round = &scene.local.round;
    let boards = large_boards(layout).fold(Rect::NOTHING, Rect::union);
    let is_unlisted = |&(seat, profile): &(usize, KeyProfile)| {
        !has_keys_beside(scene, profile, &layout.sides[seat])
    };
    let unlisted = Vec::from_iter(round.humans().filter(is_unlisted).map(|(_, profile)| profile));
    if round.is_paused() {
        for side in &layout.sides {
            ui.painter().rect_filled(side.grid.board, 0.0, scene.colours.board.gamma_multiply(0.5));
        }
        // Within one board, so that every figure stays in sight.
        let board = layout.sides[scene.local.config.own_seat()].grid.board;
        return sheet(ui, scene, board, (board.width() - 38.0).clamp(120.0, 260.0), |ui| {
            paused(ui, scene, &unlisted)
        });
    }
    if let Some(step) = scene.local.config.lesson {
        return super::coach::coach(ui, scene, step, boards);
    }
    if let Some(attempt) = round.attempt.as_ref().filter(|attempt| attempt.verdict.is_some()) {
        return super::exercise::verdict(ui, scene, attempt, boards);
    }
    if round.is_left_to_bots() {
        let board = layout.sides[scene.local.config.own_seat()].grid.board;
        let below_place = board.with_min_y(board.lerp_inside([0.0, 0.65]).y);
        return sheet(ui, scene, below_place, 150.0, |ui| {
            ui.label(tr!("the-bots-play-on"));
            style::fade_while_taps_are_ignored(ui, scene.ignores_taps);
            ui.button(tr!("end-this-game")).clicked().then_some(Intent::EndRound)
        });
    }
    if let Some(count) = round.count() {
        countdown(ui, scene, layout, count);
    }
    let width = if unlisted.len() > 1 {
        440.0
    } else {
        (boards.width() - 44.0).clamp(LEAST_START_WIDTH, 310.0)
    };
    if round.stage == Stage::Ready && layout.sides.len() > 1 {
        // The card stands between the boards, over their panels, so those step back.
        let all = layout.sides.iter().flat_map(Side::parts).fold(Rect::NOTHING, Rect::union);
        ui.painter().rect_filled(
            all.expand(2.0),
            10.0,
            scene.colours.background.gamma_multiply(0.7),
        );
    }
    (round.stage == Stage::Ready)
        .then(|| sheet(ui, scene, boards, width, |ui| ready(ui, scene, &unlisted)))
        .flatten()
}

pub(super) fn large_boards(layout: &Layout) -> impl Iterator<Item = Rect> {
    let large = layout.sides.iter().filter(|side| !matches!(side.panels, Panels::Caption(_)));
    large.map(|side| side.grid.board)
}

/// `count` is from 3 to 1.
pub(super) fn countdown(ui: &Ui, scene: Scene, layout: &Layout, count: u32) {
    for board in large_boards(layout) {
        let room = Rect::from_center_size(
            board.lerp_inside([0.5, 0.35]),
            Vec2::splat(board.width() * 0.4),
        );
        lettering::paint(ui.painter(), scene.colours, room, &count.to_string(), 3 - count as usize);
    }
    let boards = large_boards(layout).fold(Rect::NOTHING, Rect::union);
    style::describe(ui, boards, "countdown", || tr!("starting-in", count = count));
}

pub(super) fn sheet(
    ui: &Ui,
    scene: Scene,
    over: Rect,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Intent>,
) -> Option<Intent> {
    let area = Area::new(Id::unique((
        "banner",
        scene.online.map(|_| width as u32),
        scene.local.round.stage == Stage::Ready,
        scene.local.round.is_paused(),
    )))
    .pivot(Align2::CENTER_CENTER)
    .fixed_pos(over.lerp_inside([0.5, 0.45]));
    let framed = |ui: &mut Ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
        ui.vertical_centered(contents).inner
    };
    area.show(ui.ctx(), |ui| style::sheet(scene.colours, 18).show(ui, framed).inner).inner
}

pub(super) fn key_for(scene: Scene, action: Action) -> Option<String> {
    let labels = legend::labels(scene, scene.profile(), action);
    labels.first().map(|label| names::word("key", label)).filter(|_| !scene.has_touch)
}

fn say_if_ranked(ui: &mut Ui, scene: Scene) {
    if let Some(game) = scene.local.ranked() {
        let kind = if game.ticket.daily { tr!("daily-challenge") } else { tr!("ranked-game") };
        ui.colored_label(scene.colours.accent, tr!("playing-as", kind = kind, name = &game.name));
    }
}

fn paused(ui: &mut Ui, scene: Scene, unlisted: &[KeyProfile]) -> Option<Intent> {
    lettering::show(ui, scene.colours, tr!("paused"), 11.0);
    ui.add_space(6.0);
    say_if_ranked(ui, scene);
    if let ([profile], false) =
        (unlisted, scene.has_touch || ui.ctx().content_rect().height() < 440.0)
    {
        legend::list(ui, scene, *profile, 0.0);
    } else if scene.has_touch && !scene.has_buttons() && ui.available_width() > 170.0 {
        legend::gestures(ui, scene);
    }
    let text = key_for(scene, Action::Pause)
        .map_or(tr!("continue").into(), |key| format!("{} ({key})", tr!("continue")));
    let resume = dialogs::focused_by_default(style::primary(ui, scene.colours, &text));
    let resume = resume.clicked().then_some(Intent::TogglePause);
    let ends = scene.local.config.setup.is_endless() && ui.button(tr!("end-this-game")).clicked();
    let more = ui.button(tr!("more")).clicked().then_some(Intent::Open(Page::Menu));
    ends.then_some(Intent::EndRound).or(more).or(resume)
}

fn ready(ui: &mut Ui, scene: Scene, unlisted: &[KeyProfile]) -> Option<Intent> {
    let (round, height) = (&scene.local.round, ui.ctx().content_rect().height());
    ui.heading(names::mode(round.game().mode()));
    let (config, teams) = (&scene.local.config, Vec::from_iter(scene.local.config.teams()));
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
    ui.label(RichText::new(summary).color(scene.colours.quiet_text));
    say_if_ranked(ui, scene);
    let ghost = scene.local.ghost();
    ghost.iter().for_each(|ghost| _ = ui.colored_label(scene.colours.accent, ghost.result()));
    let stage = journey::Stage::of(round.game().mode());
    if let Some(stage) = stage {
        let [three, two] = stage.times_ms().map(format::clock);
        ui.label(tr!("star-times", three = three, two = two));
    }
    if scene.has_touch && !unlisted.is_empty() {
        legend::gestures(ui, scene);
    } else if !unlisted.is_empty() {
        ui.columns(unlisted.len(), |columns| {
            for (ui, profile) in columns.iter_mut().zip(unlisted) {
                let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 0));
                frame.show(ui, |ui| legend::list(ui, scene, *profile, height - 260.0));
            }
        });
    }
    ui.add_space(4.0);
    let key = match scene.local.actions().any(|action| action == Action::Drop) {
        true => key_for(scene, Action::Drop).unwrap_or("Enter".into()),
        false => names::word("key", "Space"),
    };
    let text =
        if scene.has_touch { tr!("tap-to-start").into() } else { tr!("press-to-start", key = key) };
    let start = style::primary(ui, scene.colours, &text).clicked().then_some(Intent::Start);
    let is_free =
        stage.is_none() && !config.is_match() && scene.local.ranked().is_none() && ghost.is_none();
    let start = is_free.then(|| dialogs::mode_and_difficulty(ui, scene)).flatten().or(start);
    let Some(files) = config.opened_files() else { return start };
    ui.label(
        RichText::new(tr!("from-file-no-record", what = files)).color(scene.colours.quiet_text),
    );
    ui.button(tr!("play-without-it"))
        .clicked()
        .then(|| Intent::Choose(config.clone().without_files()))
        .or(start)
}
