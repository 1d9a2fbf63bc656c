//! The mode and the setup under which our engine plays a round.

use super::{
    attack::{AttackRules, MINI, PLAIN, SPIN},
    bag::BagKind,
    rules::{Growing, Rules},
    simulation::Outcome,
};
use crate::{Error, Goal, MatchRules, Mode, Setup, Spin, Square, text::ron_file};

/// The pieces after the last one that was dealt, for playing on from any moment.
const SPARE_PIECES: usize = 500;
/// Our piece may land a little sooner than TETR.IO's did, and must not lock sooner.
const SPARE_LOCK_FRAMES: u32 = 4;
/// The most rows that our board shows. A taller one has the rest among its hidden rows.
const MAX_HEIGHT: i32 = 40;

/// How closely gravity and the lock timer follow the round's own. The first that works is used.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    Real,
    /// A piece can be kept in play for longer in TETR.IO than under our lock timer.
    SlowLock,
    /// Gravity stays low, and only a drop locks a piece.
    Lenient,
}

pub(super) fn setup(rules: &Rules, outcomes: &[Outcome], pace: Pace) -> Result<Setup, Error> {
    // Our lock-out has no exception for a clear, so it applies only to a round that ends by one.
    let has_lock_out = outcomes.iter().any(|outcome| outcome.trace.is_locked_out)
        && rules.height <= MAX_HEIGHT
        && pace != Pace::Lenient;
    let mode: Mode = mode_file(rules, pace, has_lock_out).parse()?;
    let mut bag = outcomes[0].bag.clone();
    let most_dealt = outcomes.iter().map(|outcome| outcome.bag.dealt.len()).max().unwrap_or(0);
    while bag.dealt.len() < most_dealt + SPARE_PIECES {
        bag.deal();
    }
    let pieces = bag.dealt.iter().map(|piece| piece.shape()).collect();
    let setup = Setup::new(&mode, rules.seed.into()).with_pieces(pieces)?;
    if outcomes.len() > 1 {
        return Ok(setup.with_match_rules(MatchRules::free_for_all(outcomes.len())?));
    }
    let mut board = mode.empty_board();
    let first_rows = outcomes[0].trace.garbage.iter().filter(|row| row.gone_after == Some(0));
    for (row, garbage) in (-board.hidden_rows()..board.height()).rev().zip(first_rows.rev()) {
        for column in (0..rules.width).filter(|&column| column != garbage.hole) {
            board.set_square(column, row, Some(Square::new(None)));
        }
    }
    if board.stack_height() > 0 { setup.with_stack(board.stack()) } else { Ok(setup) }
}

fn mode_file(rules: &Rules, pace: Pace, has_lock_out: bool) -> String {
    let Rules { width, previews, garbage, .. } = rules;
    let height = rules.height.min(MAX_HEIGHT);
    let optional = |is_on: bool, text: &'static str| if is_on { text } else { "" };
    let spin = |spin: Option<Spin>| spin.map_or("None".into(), |spin| ron_file::word(&spin));
    let fields = [
        r#"version: 2, base: "league", name: "tetrio", title: "TETR.IO""#.into(),
        r#"summary: "The rules of a game that was imported from TETR.IO.""#.into(),
        format!("board: (width: {width}, height: {height}), previews: {previews}"),
        format!("appear: in_row({})", height - rules.height - 2),
        format!("deal: {}", if rules.bag == BagKind::SEVEN { "bag" } else { "random" }),
        format!(
            "commands: [left, right, cw, ccw, {} fall, drop, {}]",
            optional(rules.can_flip, "flip,"),
            optional(rules.can_hold, "hold"),
        ),
        format!("turns: [{}]", optional(!rules.is_srs_plus, PLAIN_SRS_BAR)),
        format!(
            "entry: (blocked: {})",
            if rules.has_clutch && !rules.is_old { "rises" } else { "ends" }
        ),
        format!("top_out: [{}]", optional(has_lock_out, "above_board")),
        format!(
            "spins: (immobile: {}, immobile_t: {}, last_kick_down: {})",
            spin(rules.immobile_spins.0),
            spin(rules.immobile_spins.1),
            !rules.is_old,
        ),
        timing(rules, pace),
        match rules.goal {
            Some(Goal::Lines(lines)) => format!("goal: lines({lines}), ranked_by: time"),
            Some(Goal::Seconds(seconds)) => format!("goal: seconds({seconds}), ranked_by: lines"),
            _ if rules.attack.is_none() => "ranked_by: lines".into(),
            _ => "ranked_by: score".into(),
        },
        format!("attack: ({})", rules.attack.as_ref().map_or(NO_ATTACK.into(), attack)),
        format!(
            "garbage: (delay_frames: {}, cap: {}, cancels: {}, held_by_clears: {})",
            garbage.delay_frames, garbage.cap, garbage.cancels, garbage.is_held_by_clears,
        ),
    ];
    format!("({})", fields.join(",\n"))
}

/// TETR.IO's SRS differs from its SRS+ only in the kicks of the bar.
const PLAIN_SRS_BAR: &str = r#"(
    pieces: ["I"],
    cw: [
        [(-2, 0), (1, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(2, 0), (-1, 0), (2, 1), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    ccw: [
        [(-1, 0), (2, 0), (-1, 2), (2, -1)], [(2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(1, 0), (-2, 0), (1, -2), (-2, 1)], [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    ],
    flip: [[]],
)"#;

const NO_ATTACK: &str = "rows: [0], spin: [0], mini: [0], back_to_back: list([0]), \
    combo: list([0]), empty_board: adds(0), surge_from: None, garbage_bonus: 0, growth: None";

fn timing(rules: &Rules, pace: Pace) -> String {
    let Growing { value, each_second, from_frame } = rules.gravity;
    let (frames, resets) = (rules.lock_frames.min(2000), rules.lock_resets);
    let timer = |frames, resets| format!("timer(frames: {frames}, resets: {resets})");
    let lock = match pace {
        Pace::Real => timer(frames + SPARE_LOCK_FRAMES, resets),
        Pace::SlowLock => timer(frames + 90, 2 * resets),
        Pace::Lenient => "on_drop".into(),
    };
    let (g, each_second) = match pace {
        Pace::Real | Pace::SlowLock => (value.min(20.0), each_second.min(1.0)),
        Pace::Lenient => (value.min(0.02), 0.0),
    };
    if g < 0.000_01 {
        return format!("gravity: off, lock: {lock}");
    }
    let from = from_frame / 60;
    format!(
        "gravity: growing(g: {g:?}, each_second: {each_second:?}, from_seconds: {from}), lock: {lock}"
    )
}

fn attack(rules: &AttackRules) -> String {
    let Growing { each_second, from_frame, .. } = rules.multiplier;
    let fields = [
        format!("rows: {PLAIN:?}, spin: {SPIN:?}, mini: {MINI:?}"),
        format!("back_to_back: {}", if rules.is_chaining { "chain" } else { "list([1])" }),
        format!("surge_from: {:?}", rules.surge_from),
        match rules.combo_table {
            Some(table) => format!("combo: list({table:?})"),
            None => "combo: multiplier(percent: 25)".into(),
        },
        format!("empty_board: adds({})", rules.all_clear),
        format!("empty_board_is_back_to_back: {}", rules.all_clear_is_back_to_back),
        format!("garbage_bonus: {}", u8::from(rules.has_garbage_bonus)),
        format!("opener_pieces: {}", rules.opener_pieces),
        format!("growth: (each_second: {each_second:?}, from_seconds: {})", from_frame / 60),
    ];
    fields.join(", ")
}
