//! The callouts over the board. Under reduced motion they show but do not move.

use egui::{Align2, FontId, Pos2, Rect, Ui, vec2};

use crate::{
    Lock, Mode,
    app::{
        model::{BoardView, CONFETTI_MS, Recent, ViewContext, WORDS_MS, format, live, progress},
        widgets::style,
    },
    widget::Grid,
};

pub fn paint(ui: &Ui, view: ViewContext, player: &BoardView, recent: &Recent, grid: Grid) {
    let (now_ms, mut words) = (view.now_ms, Vec::new());
    words.extend(
        progress(recent.best, now_ms, CONFETTI_MS).map(|_| tr!("a-new-personal-best").into()),
    );
    let named = live(recent.named, now_ms, WORDS_MS);
    words.extend(named.iter().flat_map(|(_, lock)| names(lock, player.game.mode())));
    words.extend(
        progress(recent.level, now_ms, WORDS_MS)
            .map(|_| tr!("level-reached", level = player.game.statistics().level)),
    );
    let grade = progress(recent.grade, now_ms, WORDS_MS).and(player.game.grade());
    words.extend(grade.map(|grade| tr!("grade-reached", grade = grade)));
    let is_plain = words.is_empty();
    words.extend(
        progress(recent.new_piece, now_ms, WORDS_MS).map(|_| tr!("new-in-the-gallery").into()),
    );
    let usual = (grid.board.width() / 16.0).round().clamp(11.0, 18.0);
    let lift = named
        .filter(|_| !view.profile.settings.reduced_motion)
        .map_or(0.0, |(progress, _)| 14.0 * (1.0 - progress).powi(8));
    let mut at = grid.board.lerp_inside([0.5, 0.24]) + vec2(0.0, lift);
    for (index, text) in words.iter().enumerate() {
        let leads = index == 0 && !is_plain;
        let rect =
            pill(ui, view, at, text, if leads { (usual * 1.35).round() } else { usual }, leads);
        style::describe(ui, rect, ("words", player.seat, index), || text.clone());
        at.y = rect.bottom() + usual * 0.6 + 8.0;
    }
}

/// Paints a short text on a rounded background, and returns its rectangle.
pub fn pill(
    ui: &Ui,
    view: ViewContext,
    centre: Pos2,
    text: &str,
    size: f32,
    is_primary: bool,
) -> Rect {
    let colours = view.colours;
    let (fill, ink) = if is_primary {
        (colours.accent, colours.on_accent)
    } else {
        (colours.control, colours.text)
    };
    let galley = ui.painter().layout_no_wrap(text.into(), FontId::proportional(size), ink);
    let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size() + vec2(18.0, 6.0));
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter().galley(centre - galley.size() / 2.0, galley, ink);
    rect
}

/// The callouts for a clear. An ordinary single or double has none.
fn names(lock: &Lock, mode: &Mode) -> Vec<String> {
    let (rows, spin) = (lock.lines(), lock.placement().spin());
    let names = [
        (rows > 2 || spin.is_some())
            .then(|| format::clear(rows, spin, lock.placement().shape().letter())),
        mode.sends_surge(lock.broken_chain()).then(|| tr!("surge", rows = lock.broken_chain())),
        (lock.is_back_to_back() && mode.scores_back_to_back()).then(|| match lock.chain() {
            chain @ 2.. => format!("{} ×{chain}", tr!("back-to-back")),
            _ => tr!("back-to-back").into(),
        }),
        (lock.combo() > 0 && mode.scores_combos()).then(|| tr!("combo", count = lock.combo())),
        lock.is_perfect_clear().then(|| tr!("perfect-clear").into()),
    ];
    let mut names = Vec::from_iter(names.into_iter().flatten());
    names.extend((!names.is_empty()).then(|| format!("+{}", format::number(lock.points()))));
    names
}
