//! The workout, the player's own mistakes, and each kind of drill at its level.

use egui::{Label, Sense, Ui, vec2};

use super::{Plan, practice::undrilled_mistakes};
use crate::{
    app::{
        features::study::StudyIntent,
        model::{Intent, ViewContext, coach, format},
        widgets::{caption, style},
    },
    clock,
    formats::Coaching,
    study::drill::DrillKind,
};

pub fn show(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let mut asked = workout(ui, view).then_some(StudyIntent::Practise(Plan::Workout));
    ui.separator();
    let (coaching, today) = (&view.profile.coaching, clock::today() as u32);
    let due = coaching.cards.iter().filter(|card| card.schedule.is_due(today)).count();
    let waiting = tr!("mistakes-due", due = due, new = undrilled_mistakes(view.profile).len());
    let mut rows =
        vec![(tr!("your-mistakes").into(), waiting, StudyIntent::Practise(Plan::OwnMistakes))];
    rows.extend(DrillKind::ALL.map(|kind| {
        let skill = coaching.skill(kind);
        let score = tr!("solved-at-first-try", count = skill.solved, all = skill.tried);
        let score = if skill.tried > 0 { score } else { String::new() };
        (coach::drill(kind, skill.level()), score, StudyIntent::Practise(Plan::Kind(kind)))
    }));
    rows.push((
        tr!("finesse-drill").into(),
        tr!("starts-with-faults").into(),
        StudyIntent::DrillFinesse,
    ));
    for (name, detail, intent) in rows {
        ui.horizontal_wrapped(|ui| {
            if style::fitted_choice(ui, view.colours, false, &name, 250.0).clicked() {
                asked = Some(intent);
            }
            caption(ui, view, detail);
        });
    }
    asked.map(Intent::from)
}

/// Returns whether it is to begin.
fn workout(ui: &mut Ui, view: ViewContext) -> bool {
    let (coaching, today, whole) =
        (&view.profile.coaching, clock::today(), Coaching::WORKOUT_SECONDS);
    ui.add(Label::new(tr!("workout-is")).wrap());
    let done = coaching.workout_seconds(today).min(whole);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    style::bar(
        ui.painter(),
        rect,
        done as f32 / whole as f32,
        [view.colours.accent, view.colours.board],
    );
    let row = ui.horizontal_wrapped(|ui| {
        let begins = style::primary(ui, view.colours, tr!("daily-workout")).clicked();
        let mut text = tr!("workout-today", time = format::clock(done * 1000));
        if let days @ 1.. = coaching.workout_streak(today) {
            text += &format!(" · {}", tr!("days-in-a-row", count = days));
        }
        caption(ui, view, text);
        begins
    });
    row.inner
}
