//! What the coach is doing, and its words for grades, reasons and drills.

use crate::{
    import::Problem,
    study::{Grade, MistakeKind, Reason, ReviewedMove, drill::DrillKind},
};

/// The study feature keeps this up to date.
#[derive(Default)]
pub struct CoachStatus {
    pub files_to_import: usize,
    pub games_to_review: usize,
    /// Why files and rounds of the latest import were left out.
    pub problems: Vec<String>,
    /// There is one while drills follow one another.
    pub practice: Option<PracticeStatus>,
}

#[derive(Clone, Copy, Default)]
pub struct PracticeStatus {
    /// How many drills were solved at the first try, and how many were tried.
    pub solved: u32,
    pub tried: u32,
    /// The time left of a workout.
    pub seconds_left: Option<u64>,
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => tr!("grade-best"),
        Grade::Good => tr!("grade-good"),
        Grade::Inaccuracy => tr!("grade-inaccuracy"),
        Grade::Mistake => tr!("grade-mistake"),
        Grade::Blunder => tr!("grade-blunder"),
    }
}

pub fn mistake(kind: MistakeKind) -> &'static str {
    match kind {
        MistakeKind::CoversHole => tr!("habit-covers-hole"),
        MistakeKind::WastesT => tr!("habit-wastes-t"),
        MistakeKind::BreaksBackToBack => tr!("habit-breaks-back-to-back"),
        MistakeKind::BlocksWell => tr!("habit-blocks-well"),
        MistakeKind::NoPlaceForNext => tr!("habit-no-place"),
        MistakeKind::MissedSpin => tr!("habit-missed-spin"),
        MistakeKind::MissedCancel => tr!("habit-missed-cancel"),
        MistakeKind::MissedDig => tr!("habit-missed-dig"),
        MistakeKind::Misdrop => tr!("habit-misdrop"),
        MistakeKind::TopsOut => tr!("habit-tops-out"),
        MistakeKind::MissedClear => tr!("habit-missed-clear"),
        MistakeKind::StacksHigh => tr!("habit-stacks-high"),
        MistakeKind::RoughSurface => tr!("habit-rough-surface"),
    }
}

/// Why a move got its grade, in one sentence.
pub fn explanation(reviewed: &ReviewedMove) -> String {
    match &reviewed.reason {
        Some(reason) => sentence(reason),
        None if reviewed.grade == Grade::Best => tr!("same-as-bot").into(),
        None => tr!("moves-are-close").into(),
    }
}

fn sentence(&Reason { kind, count, piece, .. }: &Reason) -> String {
    match kind {
        MistakeKind::CoversHole => tr!("why-covers-hole", count = count),
        MistakeKind::WastesT => tr!("why-wastes-t").into(),
        MistakeKind::BreaksBackToBack => tr!("why-breaks-back-to-back").into(),
        MistakeKind::BlocksWell => tr!("why-blocks-well").into(),
        MistakeKind::NoPlaceForNext => match piece.and_then(|piece| piece.letter()) {
            Some(letter) => tr!("why-no-place-for", letter = letter.to_string()),
            None => tr!("why-no-place").into(),
        },
        MistakeKind::MissedSpin => tr!("why-missed-spin", count = count),
        MistakeKind::MissedCancel => tr!("why-missed-cancel", count = count),
        MistakeKind::MissedDig => tr!("why-missed-dig", count = count),
        MistakeKind::Misdrop => tr!("why-misdrop").into(),
        MistakeKind::TopsOut => tr!("move-is-fatal").into(),
        MistakeKind::MissedClear => tr!("why-missed-clear", count = count),
        MistakeKind::StacksHigh => tr!("why-stacks-high", count = count),
        MistakeKind::RoughSurface => tr!("why-rough-surface").into(),
    }
}

pub fn drill(kind: DrillKind, level: u8) -> String {
    let name = match kind {
        DrillKind::Spin => tr!("t-spins"),
        DrillKind::Dig => tr!("digging"),
        DrillKind::PerfectClear => tr!("perfect-clears"),
        DrillKind::Combo => tr!("combos"),
        DrillKind::BigPiece => tr!("group-big-pieces"),
    };
    format!("{name} · {}", tr!("level-reached", level = level))
}

/// Why a round was left out. The details of a damaged one stay in English.
pub fn problem(problem: &Problem) -> String {
    match problem {
        Problem::UnknownVersion(version) => tr!("import-unknown-version", version = *version),
        Problem::UnsupportedRule(rule) => tr!("import-unsupported-rule", rule = rule.as_str()),
        Problem::Differs { player, .. } => tr!("import-differs", player = player.as_str()),
        Problem::Damaged(cause) => tr!("import-damaged", cause = cause.as_str()),
    }
}
