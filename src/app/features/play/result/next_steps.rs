//! What the result of Super leads on to: the goals, and for a newcomer something gentler.

use egui::Ui;

use crate::{
    app::{
        model::{
            Intent, ViewContext,
            journey::{self, Stage},
        },
        widgets::{caption, goals, style},
    },
    formats::GameRecord,
};

/// The offer stands for the first games, unless they show that the player has no need of it.
const FIRST_GAMES: usize = 3;
const ENOUGH_LINES: u64 = 20;

pub fn show(ui: &mut Ui, view: ViewContext, record: &GameRecord) -> Option<Intent> {
    let (local, records) = (view.local, &view.profile.records);
    let tracker = local.round.goals.as_ref().filter(|_| local.round.has_had_a_person)?;
    let played = records.games().iter().filter(|game| game.table() == record.table()).count();
    let is_new =
        played <= FIRST_GAMES && record.lines < ENOUGH_LINES && local.config.ranked().is_none();
    let asked = is_new.then(|| gentler_games(ui, view)).flatten();
    ui.separator();
    ui.label(tr!("goals-done", count = tracker.done));
    goals::list(ui, view);
    asked
}

fn gentler_games(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let mut easier = view.local.config.clone().again();
    let has_easier = view.local.round.game().difficulty() > 0;
    easier.setup.set_difficulty_index(0);
    let stars = journey::stars(&view.profile.records);
    let stage = &Stage::all()[stars.iter().position(|&stars| stars == 0).unwrap_or(0)];
    caption(ui, view, tr!("super-is-hard"));
    let buttons = ui.horizontal_wrapped(|ui| {
        style::fade_while_taps_are_ignored(ui, view.ignores_taps);
        let journey = ui.button(tr!("start-the-journey")).clicked().then(|| stage.config());
        (has_easier && ui.button(tr!("try-an-easier-mix")).clicked()).then_some(easier).or(journey)
    });
    buttons.inner.map(Intent::choose)
}
