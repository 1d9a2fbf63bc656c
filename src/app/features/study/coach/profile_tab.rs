//! The player's figures over many games, and their three costliest kinds of mistake.

use egui::{Align2, FontId, Frame, Label, RichText, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Plan, open_review};
use crate::{
    Mode,
    app::{
        features::study::StudyIntent,
        model::{Intent, ViewContext, coach, format, names},
        widgets::{caption, plot::area_under, style},
    },
    formats::{Coaching, GameReview},
    study::{MistakeKind, Report, Weakness},
};

/// The player's reviews, and the report on them.
pub struct Overview<'a> {
    reviews: Vec<&'a GameReview>,
    pub report: Report,
}

impl<'a> Overview<'a> {
    /// Of every mode, or only of the one that is named.
    pub fn of(coaching: &'a Coaching, mode: Option<&str>) -> Self {
        let is_wanted = |review: &&GameReview| mode.is_none_or(|mode| mode == review.reviewed.mode);
        let reviews = Vec::from_iter(coaching.own_reviews().filter(is_wanted));
        let summaries =
            Vec::from_iter(reviews.iter().map(|review| review.reviewed.summary.clone()));
        Self { reviews, report: Report::of(&summaries) }
    }

    /// Whether most mistakes of this kind were made in built-in modes with pieces over four squares.
    pub fn is_mostly_of_big_pieces(&self, kind: MistakeKind) -> bool {
        let balance = self.reviews.iter().map(|GameReview { reviewed, .. }| {
            let count =
                reviewed.summary.mistakes.iter().filter(|at| at.kind == kind).count() as i64;
            let is_big = Mode::named(&reviewed.mode).is_ok_and(|mode| mode.has_pieces_of(5));
            if is_big { count } else { -count }
        });
        balance.sum::<i64>() > 0
    }
}

pub fn show(ui: &mut Ui, view: ViewContext, mode: &mut Option<String>) -> Option<Intent> {
    let coaching = &view.profile.coaching;
    let mut modes = Vec::<&str>::new();
    for review in coaching.own_reviews().rev() {
        let name = review.reviewed.mode.as_str();
        modes.extend((!modes.contains(&name)).then_some(name));
    }
    mode.take_if(|mode| !modes.contains(&mode.as_str()));
    if modes.is_empty() {
        ui.add(Label::new(tr!("coach-needs-games")).wrap());
        return None;
    }
    let overview = Overview::of(coaching, mode.as_deref());
    ui.horizontal_wrapped(|ui| {
        ui.label(tr!("games-reviewed", count = overview.reviews.len()));
        let titles = modes.iter().map(|name| names::word("mode", name));
        let titles = Vec::from_iter([tr!("all-modes").into()].into_iter().chain(titles));
        let current = modes.iter().position(|name| Some(*name) == mode.as_deref());
        if modes.len() > 1
            && let Some(picked) =
                style::picker(ui, tr!("rules"), &titles, current.map_or(0, |at| at + 1))
        {
            *mode = picked.checked_sub(1).map(|at| modes[at].into());
        }
    });
    figures(ui, view, &overview.report);
    let worst = &overview.report.weaknesses[..overview.report.weaknesses.len().min(3)];
    caption(
        ui,
        view,
        if worst.is_empty() { tr!("no-weakness") } else { tr!("costliest-mistakes") },
    );
    let card = |ui: &mut Ui, weakness| weakness_card(ui, view, &overview, weakness);
    let asked = match ui.available_width() > 640.0 {
        true => ui.columns(3, |columns| {
            Vec::from_iter(
                columns
                    .iter_mut()
                    .zip(worst)
                    .filter_map(|(ui, at)| ui.vertical(|ui| card(ui, at)).inner),
            )
        }),
        false => worst.iter().filter_map(|weakness| card(ui, weakness)).collect(),
    };
    asked.into_iter().next()
}

fn figures(ui: &mut Ui, view: ViewContext, report: &Report) {
    let figures = [
        (tr!("accuracy"), format::percent(report.accuracy)),
        (tr!("pieces-s"), format::decimal(report.pieces_a_second, 2)),
        (tr!("attack-a-piece"), format::decimal(report.attack_a_piece, 2)),
        (tr!("dug-a-minute"), format::decimal(report.dug_a_minute, 1)),
        (
            tr!("faults-a-piece"),
            report.faults_a_piece.map_or("–".into(), |at| format::decimal(at, 2)),
        ),
    ];
    let across = if ui.available_width() > 640.0 { figures.len() } else { 2 };
    for row in figures.chunks(across) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 62.0), Sense::hover());
        let step = (rect.width() + 8.0) / across as f32;
        for ((name, figure), index) in row.iter().zip(0..) {
            let tile =
                rect.with_max_x(rect.left() + step - 8.0).translate(vec2(step * index as f32, 0.0));
            let (painter, inside, colours) =
                (ui.painter(), tile.shrink2(vec2(10.0, 6.0)), view.colours);
            painter.rect_filled(tile, 10, colours.board);
            let (small, large) = (FontId::proportional(13.0), FontId::monospace(26.0));
            style::fitted_text(painter, inside, Align2::LEFT_TOP, name, small, colours.quiet_text);
            style::fitted_text(painter, inside, Align2::LEFT_BOTTOM, figure, large, colours.text);
            style::describe(ui, tile, name, || format!("{name}: {figure}"));
        }
    }
}

fn weakness_card(
    ui: &mut Ui,
    view: ViewContext,
    overview: &Overview,
    weakness: &Weakness,
) -> Option<Intent> {
    let (frame, name) =
        (Frame::new().fill(view.colours.board).corner_radius(10), coach::mistake(weakness.kind));
    let shown = frame.inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(RichText::new(name).size(19.0)).wrap());
        caption(ui, view, tr!("times-made", count = weakness.count));
        trend(ui, view, &weakness.trend);
        caption(ui, view, tr!("examples"));
        let examples = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let kept =
                weakness.examples.iter().map(|&(game, piece)| (overview.reviews[game], piece));
            let kept =
                kept.filter(|(review, _)| view.profile.replay_name_of(review.game).is_some());
            let pressed = kept.zip(1..).filter(|(_, number)| {
                let spoken = format!("{name}: {}", tr!("example-number", number = *number));
                ui.button(number.to_string())
                    .on_hover_text(&spoken)
                    .accessible_name(spoken)
                    .clicked()
            });
            pressed.last().map(|((review, piece), _)| {
                open_review(review.game, review.reviewed.seat, Some(piece))
            })
        });
        let drills = style::primary(ui, view.colours, tr!("drill-this"))
            .accessible_name(format!("{}: {name}", tr!("drill-this")));
        let practise = StudyIntent::Practise(Plan::Weakness(weakness.kind));
        drills.clicked().then(|| practise.into()).or(examples.inner)
    });
    shown.inner
}

/// Draws how often it was made in 100 pieces, from the oldest games to the latest, and compares
/// the two halves.
fn trend(ui: &mut Ui, view: ViewContext, rates: &[f64]) {
    let half @ 1.. = rates.len() / 2 else { return };
    let [first, last] = [&rates[..half], &rates[rates.len() - half..]]
        .map(|rates| rates.iter().sum::<f64>() / half as f64);
    let text =
        tr!("trend-from-to", from = format::decimal(first, 1), to = format::decimal(last, 1));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &text));
    let highest = rates.iter().copied().fold(0.1, f64::max);
    let place = |(index, rate): (usize, &f64)| {
        rect.shrink(2.0)
            .lerp_inside([index as f32 / (rates.len() - 1) as f32, 1.0 - (rate / highest) as f32])
    };
    let line = Vec::from_iter(rates.iter().enumerate().map(place));
    let colour = if last > first { view.colours.warning } else { view.colours.accent };
    ui.painter().add(area_under(&line, rect, colour.gamma_multiply(0.14)));
    ui.painter().line(line, Stroke::new(2.0, colour));
    caption(ui, view, text);
}
