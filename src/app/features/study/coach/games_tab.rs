//! The imported rounds, and those that were left out.

use egui::{Align, Align2, FontId, Label, Layout, Sense, Ui, vec2};

use super::{CoachDialog, Tab, open_review};
use crate::{
    Session,
    app::{
        model::{Intent, Question, ViewContext, format},
        widgets::{choices, problem, style},
    },
    clock,
    formats::ImportedRound,
};

const ROUNDS_A_PAGE: usize = 20;
const PROBLEMS_SHOWN: usize = 10;

pub fn show(ui: &mut Ui, view: ViewContext, page: &mut usize) -> Option<Intent> {
    let (problems, rounds) = (&view.coach.problems, &view.profile.coaching.imported);
    if !problems.is_empty() {
        ui.label(tr!("left-out", count = problems.len()));
        problems.iter().rev().take(PROBLEMS_SHOWN).rev().for_each(|text| problem(ui, view, text));
    }
    if rounds.is_empty() {
        ui.add(Label::new(tr!("how-to-import")).wrap());
        return None;
    }
    let pages = rounds.len().div_ceil(ROUNDS_A_PAGE);
    *page %= pages;
    // The latest match is first, with its rounds in their order.
    let in_order = rounds.chunk_by(|one, other| one.at == other.at).rev().flatten();
    let shown = in_order.skip(*page * ROUNDS_A_PAGE).take(ROUNDS_A_PAGE);
    let name = view.profile.coaching.own_name();
    let asked = shown.filter_map(|round| row(ui, view, round, name)).last();
    let footer = ui.horizontal_wrapped(|ui| {
        choices::turn_pages(ui, view, page, pages);
        ui.button(tr!("remove-imports")).clicked().then(|| remove_all(rounds))
    });
    footer.inner.or(asked)
}

fn remove_all(rounds: &[ImportedRound]) -> Intent {
    let ids = Vec::from_iter(rounds.iter().map(|round| round.id));
    let back = || Intent::open(|_| CoachDialog::new(Tab::Games));
    let answers = [tr!("cancel"), tr!("remove-them")];
    let question = Question::new(tr!("remove-imports"), tr!("remove-imports-detail"), answers);
    let remove = Intent::run(move |model| {
        model.profile.coach(move |coaching| coaching.remove_rounds(&ids));
        model.send(back());
    });
    Intent::Ask(Box::new((Question { back, ..question }, remove)))
}

/// `name` is the player's own.
fn row(
    ui: &mut Ui,
    view: ViewContext,
    round: &ImportedRound,
    name: Option<&str>,
) -> Option<Intent> {
    let (coaching, id) = (&view.profile.coaching, round.id);
    let seat = round.seat_of(name);
    let title =
        format!("{} · {}", round.players.join(" – "), tr!("round-number", number = round.number));
    let mut details = vec![format::ago(clock::seconds_since_1970().saturating_sub(round.at))];
    details.extend(round.winner.zip(seat).map(|(winner, seat)| {
        if winner == seat { tr!("round-won") } else { tr!("round-lost") }.into()
    }));
    details.extend(coaching.review_of(id, name).map(|review| {
        format!("{} {}", tr!("accuracy"), format::percent(review.reviewed.summary.accuracy.into()))
    }));
    let size = vec2(ui.available_width(), 40.0);
    let shown = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        let has_replay = view.profile.replay_name_of(id).is_some();
        let mut is_pressed = |text: &str| {
            has_replay && ui.button(text).accessible_name(format!("{text}: {title}")).clicked()
        };
        let (watches, reviews) = (is_pressed(tr!("watch")), is_pressed(tr!("review")));
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), size.y), Sense::hover());
        let (colours, details) = (view.colours, details.join(" · "));
        let (large, small) = (FontId::proportional(16.0), FontId::proportional(13.0));
        style::fitted_text(ui.painter(), rect, Align2::LEFT_TOP, &title, large, colours.text);
        style::fitted_text(
            ui.painter(),
            rect,
            Align2::LEFT_BOTTOM,
            &details,
            small,
            colours.quiet_text,
        );
        style::describe(ui, rect, id, || format!("{title}: {details}"));
        (watches.then(|| watch(id))).or(reviews.then(|| open_review(id, seat.unwrap_or(0), None)))
    });
    shown.inner
}

/// The dialog stays under the replay, and shows again after it.
fn watch(id: u64) -> Intent {
    Intent::run(move |model| match model.profile.replay_of(id).and_then(Session::watch) {
        Ok(session) => model.send(Intent::Watch(Box::new(session), None)),
        Err(error) => model.notices.fail(error),
    })
}
