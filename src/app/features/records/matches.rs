//! The versus games of one mode: how the player's attack has changed, and each result.

use egui::{Align, Label, Layout, RichText, Ui};

use super::{
    history::{self, Figure},
    watch,
};
use crate::{
    app::{
        model::{Intent, ViewContext, format, names},
        widgets::caption,
    },
    clock,
    formats::{GameRecord, MatchOutcome, MatchRecord},
};

/// Plots `all`, and lists `page`. `chosen` is which figure is plotted.
pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    (all, page): (&[&GameRecord], &[&GameRecord]),
    chosen: &mut usize,
) -> Option<Intent> {
    let own = all
        .iter()
        .copied()
        .filter(|game| game.versus.as_ref().is_some_and(MatchRecord::is_own_result));
    let own = Vec::from_iter(own);
    let count = |outcome| {
        own.iter().flat_map(|game| &game.versus).filter(|versus| versus.outcome == outcome).count()
    };
    let tally =
        tr!("won-and-lost", won = count(MatchOutcome::Won), lost = count(MatchOutcome::Lost));
    ui.label(RichText::new(tally).monospace().size(20.0).color(view.colours.accent));
    if own.len() > 1 {
        let figures: [Figure; 4] = [
            (tr!("attack-a-minute"), GameRecord::attack_a_minute),
            (tr!("attack-a-piece"), GameRecord::attack_a_piece),
            (tr!("vs-score"), GameRecord::vs_score),
            (tr!("pieces-a-second"), GameRecord::pace),
        ];
        let figure = history::choose(ui, figures, chosen);
        history::chart(ui, view, &own, figure, (140.0, false));
    }
    let rows = page.iter().filter_map(|game| row(ui, view, game, game.versus.as_ref()?));
    rows.fold(None, |_, asked| Some(asked))
}

fn row(ui: &mut Ui, view: ViewContext, game: &GameRecord, versus: &MatchRecord) -> Option<Intent> {
    let (opponents, colours) = (names::opponents(versus), view.colours);
    let (mut title, colour) = match versus.outcome {
        MatchOutcome::Won => (tr!("won-against", name = opponents), colours.accent),
        MatchOutcome::Lost => (tr!("lost-against", name = opponents), colours.text),
        MatchOutcome::Drawn => (format!("{}: {opponents}", tr!("a-draw")), colours.text),
        MatchOutcome::Abandoned => {
            (format!("{}: {opponents}", tr!("abandoned")), colours.quiet_text)
        }
    };
    if versus.assisted {
        title = tr!("ending-assisted", ending = title);
    }
    let [minute, piece, score] =
        [(game.attack_a_minute(), 1), (game.attack_a_piece(), 2), (game.vs_score(), 1)]
            .map(|(figure, places)| format::decimal(figure.unwrap_or(0.0), places));
    let figures = tr!("match-figures", minute = minute, piece = piece, score = score);
    let age = format::ago(clock::seconds_since_1970().saturating_sub(game.at));
    ui.separator();
    let shown = ui.with_layout(Layout::right_to_left(Align::TOP), |ui| {
        let name = tr!("watch-named", name = &title);
        let watches = game.has_replay && ui.button(tr!("watch")).accessible_name(name).clicked();
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(RichText::new(title).color(colour)).wrap());
            caption(ui, view, format!("{figures} · {age}"));
        });
        watches
    });
    shown.inner.then(|| watch(game.clone()))
}
