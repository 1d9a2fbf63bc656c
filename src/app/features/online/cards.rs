//! The cards over an online match: the countdown, a dropped connection, and the result.

use egui::{Label, Rect, RichText, ScrollArea, Ui};

use super::{OnlineIntent, OnlineSession};
use crate::{
    Ending,
    app::{
        model::{Intent, ViewContext, format, names},
        widgets::{access, banner, layout::ScreenLayout, legend, style},
    },
    client::{Play, Room},
    formats::Action,
    protocol::MatchResult,
    sort,
};

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    layout: &ScreenLayout,
) -> Option<Intent> {
    let (room, play, now) = (online.room()?, online.play()?, online.connection.now());
    let own = banner::large_boards(layout).next()?;
    let say = |ui: &Ui, text: String| {
        banner::card(ui, view, own.with_min_y(own.center().y), 190.0, |ui| {
            ui.label(text);
            None
        })
    };
    if let Some(remark) = online.latest_chat() {
        let window = ui.ctx().content_rect();
        let text = Label::new(RichText::new(remark).color(view.colours.text)).truncate();
        egui::Area::new(egui::Id::unique("remark"))
            .anchor(egui::Align2::RIGHT_BOTTOM, [-8.0, -8.0])
            .interactable(false)
            .show(ui.ctx(), |ui| {
                style::floating_frame(view.colours, 8).show(ui, |ui| {
                    ui.set_width((window.width() * 0.4).min(400.0));
                    ui.add(text)
                })
            });
    }
    if let Some(result) = &play.result {
        let boards =
            layout.sides.iter().fold(Rect::NOTHING, |all, side| all.union(side.grid.board));
        return banner::card(ui, view, boards, 380.0, |ui| {
            last_result(ui, view, online, room, ui.ctx().content_rect().height() - 250.0);
            style::fade_while_taps_are_ignored(ui, view.ignores_taps);
            buttons(ui, view, online, room, result)
        });
    }
    if play.is_warm_up {
        play.running_game().is_none().then_some(())?;
        return banner::card(ui, view, own, 200.0, |ui| {
            style::fade_while_taps_are_ignored(ui, view.ignores_taps);
            let again = style::primary(ui, view.colours, tr!("play-again")).clicked();
            back_to_room(ui).or(again.then_some(OnlineIntent::WarmUp)).map(Intent::from)
        });
    }
    let is_away = |seat: &&usize| {
        room.state.member(play.seats[**seat].member).is_some_and(|member| !member.connected)
    };
    let running = Vec::from_iter(
        (0..play.seats.len()).filter(|&seat| play.played.games()[seat].is_running()),
    );
    match play.countdown_ms(now).div_ceil(1000) {
        _ if play.is_held(now) => say(ui, tr!("line-down-reconnecting").into()),
        0 if !running.is_empty() && running.iter().all(|seat| is_away(&seat)) => {
            say(ui, tr!("waiting-for-return", name = &play.seats[running[0]].name))
        }
        0 => None,
        count @ 1..=3 => {
            banner::countdown(ui, view, layout, count as u32);
            let is_newcomer = play.own_seat().is_some() && view.profile.records.games().is_empty();
            if is_newcomer && view.has_touch && !view.has_buttons() {
                banner::card(ui, view, own.with_min_y(own.center().y), 220.0, |ui| {
                    legend::gestures(ui, view);
                    None
                });
            }
            None
        }
        count => say(ui, tr!("late-start", count = count)),
    }
}

fn back_to_room(ui: &mut Ui) -> Option<OnlineIntent> {
    ui.button(tr!("back-to-room")).clicked().then_some(OnlineIntent::ShowRoom(true))
}

fn buttons(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    room: &Room,
    result: &MatchResult,
) -> Option<Intent> {
    ui.add_space(4.0);
    let is_playing = room.play.as_ref().is_some_and(|play| play.own_seat().is_some());
    if room.tournament.is_some() && (result.series_over || !is_playing) {
        ui.colored_label(view.colours.accent, online.next_up().unwrap_or_default());
        return back_to_room(ui).map(Intent::from);
    } else if room.state.playing && !result.series_over {
        ui.colored_label(view.colours.quiet_text, tr!("next-game-starts-in"));
        return None;
    }
    let was_rated = room.own_member().is_some_and(|member| member.rating.is_some());
    let rematch = if was_rated { tr!("unrated-rematch") } else { tr!("rematch") };
    let rematch = banner::key_for(view, Action::NewGame)
        .map_or(rematch.into(), |key| format!("{rematch} ({key})"));
    let row = ui.horizontal_wrapped(|ui| {
        let plays = online.offers_rematch();
        let was_quick = was_rated || online.is_in_bot_room();
        if was_quick && style::primary(ui, view.colours, tr!("next-opponent")).clicked() {
            return Some(Intent::QuickMatch);
        }
        let mut button = || {
            if was_quick { ui.button(&rematch) } else { style::primary(ui, view.colours, &rematch) }
        };
        let again = (plays && button().clicked()).then_some(OnlineIntent::Rematch);
        let back = back_to_room(ui);
        let watch = ui.button(tr!("watch-replay")).clicked().then_some(OnlineIntent::WatchReplay);
        let review = ui.button(tr!("review")).clicked().then(|| Intent::Review(None));
        watch.or(again).or(back).map(Intent::from).or(review)
    });
    row.inner
}

fn title(room: &Room, play: &Play, result: &MatchResult) -> String {
    if super::tournament::is_qualifying(room, play) {
        return tr!("qualifying-run").into();
    }
    let winners =
        (0..play.seats.len()).filter(|&seat| Some(play.seats[seat].team) == result.winner);
    let winner = match Vec::from_iter(winners)[..] {
        [] => return tr!("a-draw").into(),
        [seat] if play.own_seat() == Some(seat) => None,
        [seat] => Some(play.seats[seat].name.clone()),
        [seat, ..] => Some(names::team(play.seats[seat].team)),
    };
    let is_last = result.series_over || !room.state.playing;
    names::won(winner, is_last)
}

/// Draws the last match's result, if there is one, in a table that scrolls beyond `height`.
pub fn last_result(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    room: &Room,
    height: f32,
) {
    let Some((play, result)) =
        room.play.as_ref().and_then(|play| Some((play, play.result.as_ref()?)))
    else {
        return;
    };
    ui.add(Label::new(RichText::new(title(room, play, result)).heading()).wrap());
    if let Some((rating, change)) =
        room.own_member().and_then(|own| own.rating.zip(own.rating_change))
    {
        ui.colored_label(
            view.colours.accent,
            tr!("rating-now", rating = rating.to_string(), change = format::change(change)),
        );
    } else if room.own_member().is_some_and(|own| own.rating_pending) {
        ui.colored_label(view.colours.quiet_text, tr!("rating-pending"));
    }
    let remarks = online.remarks_on_result().join(" ");
    if !remarks.is_empty() {
        let label = Label::new(RichText::new(&remarks).color(view.colours.accent)).wrap();
        access::announce(&ui.add(label), &remarks);
    }
    let mut seats = Vec::from_iter(0..play.seats.len());
    sort::by_key(&mut seats, |&seat| (result.places[seat], play.seats[seat].team));
    let (is_series, is_race) = (room.state.settings.first_to > 1, !play.setup().is_versus());
    let is_timed = matches!(play.setup().goal(), Some(crate::Goal::Seconds(_)));
    let figure = if is_timed {
        tr!("score")
    } else if is_race {
        tr!("time")
    } else {
        tr!("sent")
    };
    let headings = ["", "", figure, tr!("pieces-s"), tr!("wins")];
    let columns = 4 + usize::from(is_series);
    let name_width = (ui.available_width() - 66.0 * (columns - 1) as f32).max(50.0);
    let table = |ui: &mut Ui| {
        headings[..columns].iter().for_each(|heading| {
            _ = ui.label(RichText::new(*heading).small().color(view.colours.quiet_text))
        });
        ui.end_row();
        for seat in seats {
            let (game, entrant) = (&play.played.games()[seat], &play.seats[seat]);
            let statistics = game.statistics();
            let is_absent = result.absent.contains(&seat);
            let colour =
                if play.own_seat() == Some(seat) { view.colours.accent } else { view.colours.text };
            ui.colored_label(
                colour,
                if is_absent { tr!("away").into() } else { format::ordinal(result.places[seat]) },
            );
            ui.scope(|ui| {
                ui.set_width(name_width);
                ui.add(Label::new(RichText::new(&entrant.name).color(colour)).truncate());
            });
            ui.monospace(match () {
                () if is_timed => format::number(statistics.score),
                () if !is_race => format::number(statistics.rows_sent),
                () if game.ending() == Some(Ending::Goal) => {
                    format::stopwatch(statistics.elapsed_ms)
                }
                () => tr!("lines-count", lines = statistics.lines),
            });
            ui.monospace(format::per_second(statistics.locked, statistics.elapsed_ms));
            if is_series {
                ui.monospace(play.wins(seat).to_string());
            }
            ui.end_row();
        }
    };
    ScrollArea::vertical()
        .id_salt("result")
        .max_height(height)
        .min_scrolled_height(height.min(500.0))
        .show(ui, |ui| {
            egui::Grid::new("places")
                .min_row_height(20.0)
                .min_col_width(30.0)
                .spacing([12.0, 4.0])
                .show(ui, table);
        });
}
