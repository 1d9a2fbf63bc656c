//! The callouts beside a board. Under reduced motion they show but do not move.

use egui::{Align, Align2, Color32, FontId, Mesh, Rect, Ui, pos2, text::LayoutJob, vec2};

use crate::{
    Game, Lock, Shape,
    app::{
        model::{
            AWARD_MS, BoardView, CONFETTI_MS, Effects, ViewContext, WORDS_MS, format, goals::Award,
            live, names, progress, weight_of,
        },
        widgets::{diagram, style},
    },
    formats::Gallery,
    widget::Colours,
};

const SMALL: f32 = 17.0;

struct Callout {
    text: String,
    /// A second, smaller line.
    detail: Option<String>,
    piece: Option<Shape>,
    size: f32,
    colour: Color32,
    age_ms: f32,
    left_ms: f32,
}

impl Callout {
    fn new(
        text: impl Into<String>,
        size: f32,
        colour: Color32,
        (progress, ms): (f32, f32),
    ) -> Self {
        let (age_ms, left_ms) = (progress * ms, (1.0 - progress) * ms);
        Self { text: text.into(), detail: None, piece: None, size, colour, age_ms, left_ms }
    }
}

/// The colour that stands for this kind of clear.
pub fn colour_of(lock: &Lock, colours: &Colours) -> Color32 {
    match lock.placement().spin() {
        _ if lock.is_perfect_clear() => colours.accent,
        Some(_) => colours.square(Some(3)),
        None if lock.lines() >= 4 => colours.square(Some(6)),
        None if lock.combo() > 1 => colours.square(Some(5)),
        None => colours.text,
    }
}

/// An ordinary single has none, except on a wide board, where it is an achievement.
fn of_lock(lock: &Lock, game: &Game, colours: &Colours, time: (f32, f32)) -> Vec<Callout> {
    let (mode, rows, spin) = (game.mode(), lock.lines(), lock.placement().spin());
    let (mut callouts, colour) = (Vec::new(), colour_of(lock, colours));
    let mut add =
        |text: String, size, colour| callouts.push(Callout::new(text, size, colour, time));
    if lock.is_perfect_clear() {
        add(tr!("perfect-clear").into(), 44.0, colours.accent);
    }
    if rows > 1 || spin.is_some() || mode.width() > 14 {
        let size = if lock.is_perfect_clear() {
            SMALL
        } else {
            16.0 + 7.0 * weight_of(lock).min(6) as f32
        };
        add(format::clear(rows, spin, lock.placement().shape().letter()), size, colour);
    }
    if lock.combo() > 0 && mode.scores_combos() {
        let size = SMALL + 2.5 * lock.combo().min(12) as f32;
        add(tr!("combo", count = lock.combo()), size, colours.square(Some(5)));
    }
    let sent = lock.attack() - lock.cancelled();
    if game.setup().is_versus() && sent > 0 {
        add(tr!("callout-sent", count = sent), 20.0 + 2.0 * sent.min(10) as f32, colours.warning);
    }
    if lock.cancelled() > 0 {
        add(tr!("callout-cancelled", count = lock.cancelled()), SMALL, colours.text);
    }
    if mode.sends_surge(lock.broken_chain()) {
        add(tr!("surge", rows = lock.broken_chain()), 24.0, colours.warning);
    }
    if lock.is_back_to_back() && mode.scores_back_to_back() {
        let times = if lock.chain() > 1 { format!(" ×{}", lock.chain()) } else { String::new() };
        add(format!("{}{times}", tr!("back-to-back")), SMALL, colours.accent);
    }
    if !callouts.is_empty() && !game.setup().is_versus() && lock.points() > 0 {
        let points = format!("+{}", format::number(lock.points()));
        callouts.push(Callout::new(points, SMALL, colours.text, time));
    }
    callouts
}

fn of_award(award: Award, view: ViewContext, progress: f32) -> Callout {
    let (found, all) = (view.profile.gallery.len(), Gallery::pieces().len());
    let (text, detail, size) = match award {
        Award::FirstRow => (tr!("first-row"), None, 26.0),
        Award::FirstDouble => (tr!("first-double"), None, 26.0),
        Award::NewPiece(_) => {
            (tr!("new-in-the-gallery"), Some(tr!("count-of", count = found, all = all)), SMALL)
        }
        Award::Goal(goal) => (tr!("goal-done"), Some(names::short_goal(goal)), 22.0),
        Award::Opened(reward) => (tr!("unlocked"), Some(names::reward(reward)), 26.0),
    };
    let piece = if let Award::NewPiece(shape) = award { Some(shape) } else { None };
    Callout { detail, piece, ..Callout::new(text, size, view.colours.accent, (progress, AWARD_MS)) }
}

/// All that show now, the most important first.
fn current(view: ViewContext, player: &BoardView, effects: &Effects) -> Vec<Callout> {
    let (game, colours, now_ms) = (player.game, view.colours, view.now_ms);
    let (recent, mut callouts) = (effects.of(player.seat), Vec::new());
    let mut add = |since_ms, ms, text: &dyn Fn() -> String| {
        let shown = |progress| Callout::new(text(), 26.0, colours.accent, (progress, ms));
        callouts.extend(progress(since_ms, now_ms, ms).map(shown));
    };
    add(recent.best, CONFETTI_MS, &|| tr!("a-new-personal-best").into());
    add(recent.level, WORDS_MS, &|| tr!("level-reached", level = game.statistics().level));
    add(recent.grade, WORDS_MS, &|| tr!("grade-reached", grade = game.grade().unwrap_or_default()));
    if let Some((progress, lock)) = live(recent.named, now_ms, WORDS_MS) {
        callouts.splice(..0, of_lock(&lock, game, colours, (progress, WORDS_MS)));
    }
    let awards = effects.awards_of(player.seat, now_ms);
    callouts.extend(awards.map(|(progress, award)| of_award(award, view, progress)));
    let round = Some(&view.local.round).filter(|round| player.is_local && round.is_live());
    if let Some(split) = round.and_then(|round| round.splits.passed().next_back())
        && let Some(behind_ms) = split.behind_ms
        && let Some(progress) = progress(Some(split.ms), game.statistics().elapsed_ms, WORDS_MS)
    {
        let colour = if behind_ms <= 0 { colours.accent } else { colours.warning };
        callouts.push(Callout::new(
            format::difference(behind_ms),
            24.0,
            colour,
            (progress, WORDS_MS),
        ));
    }
    callouts
}

/// Stacks them from the top of `room`. If they need more height, they shrink, and then take turns.
pub fn beside(ui: &Ui, view: ViewContext, player: &BoardView, effects: &Effects, room: Rect) {
    let callouts = current(view, player, effects);
    let lines = |callout: &Callout| if callout.detail.is_some() { 20.0 } else { 0.0 };
    let wanted: f32 =
        callouts.iter().map(|callout| 1.25 * callout.size + lines(callout) + 12.0).sum();
    let scale = (room.height() / wanted).min(1.0);
    if scale < 0.55 {
        return over_strip(ui, view, player, effects, room.with_max_y(room.top() + 46.0));
    }
    let mut rest = room;
    for (index, callout) in callouts.iter().enumerate() {
        let share = (1.25 * callout.size + lines(callout) + 12.0) * scale;
        let spare = (room.height() - wanted).max(0.0) / callouts.len() as f32;
        let plate = paint(ui, view, callout, rest.with_max_y(rest.top() + share + spare - 4.0));
        describe(ui, plate, player, index, callout);
        rest.min.y = plate.bottom() + 4.0;
    }
}

/// Shows them one after another in place of the figures, where there is no room beside the board.
pub fn over_strip(ui: &Ui, view: ViewContext, player: &BoardView, effects: &Effects, card: Rect) {
    let callouts = current(view, player, effects);
    let Some(first) = callouts.first() else { return };
    ui.painter().rect_filled(card, 10, view.colours.board);
    // The first two share the card, and any others replace the second in turn.
    let margin = vec2(2.0, ((card.height() - 54.0) / 2.0).max(2.0));
    let (mut rest, count) = (card.shrink2(margin), callouts.len());
    let second = (count > 1).then(|| &callouts[1 + (first.age_ms / 700.0) as usize % (count - 1)]);
    let second = second.filter(|_| first.detail.is_none());
    let share = if second.is_some() { 0.55 } else { 1.0 };
    rest.min.y = paint(ui, view, first, rest.split_top_bottom_at_fraction(share).0).bottom();
    second.inspect(|second| _ = paint(ui, view, second, rest));
    callouts
        .iter()
        .enumerate()
        .for_each(|(index, callout)| describe(ui, card, player, index, callout));
}

fn describe(ui: &Ui, rect: Rect, player: &BoardView, index: usize, callout: &Callout) {
    style::describe(ui, rect, ("words", player.seat, index), || match &callout.detail {
        Some(detail) => format!("{}: {detail}", callout.text),
        None => callout.text.clone(),
    });
}

/// Paints one at the top right of `room`, as large as fits. Returns what it covers.
fn paint(ui: &Ui, view: ViewContext, callout: &Callout, room: Rect) -> Rect {
    let (mut painter, colours) = (ui.painter().with_clip_rect(room.expand(2.0)), view.colours);
    let has_detail = callout.detail.is_some() && room.height() > 36.0;
    let piece_width = if callout.piece.is_some() && room.width() > 150.0 { 44.0 } else { 0.0 };
    let space = room.size() - vec2(24.0 + piece_width, if has_detail { 22.0 } else { 4.0 });
    let text = callout.text.to_uppercase().replace(" · ", " ");
    let lay_out = |size: f32| {
        let font = FontId::monospace(size);
        let mut job = LayoutJob::simple(text.clone(), font, callout.colour, space.x);
        job.halign = Align::RIGHT;
        painter.layout_job(job)
    };
    let keeps_words_whole = |size: f32| {
        let width = |word: &str| {
            painter.layout_no_wrap(word.into(), FontId::monospace(size), callout.colour).size().x
        };
        text.split(' ').all(|word| width(word) <= space.x)
    };
    // A few sizes are enough, and each size takes room in egui's atlas of letters.
    let sizes = [58.0, 48.0, 40.0, 32.0, 26.0, 21.0, 17.0, 14.0, 12.0].into_iter();
    let mut layouts =
        sizes.filter(|&size| size <= callout.size + 2.0 && keeps_words_whole(size)).map(lay_out);
    let fitting = layouts.find(|galley| galley.size().y <= space.y);
    let galley = fitting.unwrap_or_else(|| lay_out(10.0));

    let height = galley.size().y + if has_detail { 22.0 } else { 6.0 };
    let place = room.with_max_y((room.top() + height).min(room.bottom()));
    let mut plate = place;
    if !view.profile.settings.reduced_motion {
        painter.set_opacity((callout.left_ms / 250.0).min(1.0));
        let entering = (1.0 - callout.age_ms / 160.0).max(0.0).powi(2);
        plate = plate.translate(vec2(0.5 * room.width() * entering, 0.0));
    }
    let written = if has_detail { room.width() } else { galley.size().x + 40.0 + piece_width };
    let left = (plate.right() - written).max(plate.left());
    let mut mesh = Mesh::default();
    let slanted = [
        pos2(left + 9.0, plate.top()),
        plate.right_top(),
        plate.right_bottom(),
        pos2(left, plate.bottom()),
    ];
    slanted.into_iter().for_each(|corner| mesh.colored_vertex(corner, colours.board));
    mesh.indices = vec![0, 1, 2, 0, 2, 3];
    mesh.add_colored_rect(plate.with_min_x(plate.right() - 4.0), callout.colour);
    painter.add(mesh);
    let inside = plate.shrink2(vec2(12.0, 3.0));
    painter.galley(inside.right_top(), galley, callout.colour);
    let inside = inside.with_min_x(inside.left() + piece_width);
    if let Some(detail) = callout.detail.as_ref().filter(|_| has_detail) {
        let font = FontId::proportional(14.5);
        style::fitted_text(&painter, inside, Align2::RIGHT_BOTTOM, detail, font, colours.text);
    }
    if let Some(piece) = callout.piece.filter(|_| piece_width > 0.0) {
        let at = Rect::from_x_y_ranges(left + 10.0..=left + 10.0 + piece_width, inside.y_range());
        diagram::piece(&painter, view, at, &piece, 9.0, 1.0);
    }
    place
}
