//! The rules of a round, from its options and their defaults.

use super::{
    attack::AttackRules,
    bag::BagKind,
    garbage::GarbageRules,
    options::{Options, unsupported},
    recording::Recording,
};
use crate::{
    Goal, Spin,
    import::{Problem, controls::number},
};

#[derive(PartialEq)]
pub(super) struct Rules {
    /// Whether this is version 15, and not 19.
    pub is_old: bool,
    pub seed: u32,
    pub width: i32,
    pub height: i32,
    /// The rows above the board.
    pub buffer: i32,
    pub bag: BagKind,
    /// Whether the first piece is never an S, a Z or an O.
    pub opens_flat: bool,
    pub previews: u32,
    pub is_srs_plus: bool,
    pub can_flip: bool,
    pub can_drop: bool,
    pub can_hold: bool,
    /// Whether a clear saves a player who would otherwise top out.
    pub has_clutch: bool,
    pub has_lock_out: bool,
    pub lock_frames: u32,
    pub lock_resets: u32,
    /// In rows a frame.
    pub gravity: Growing,
    pub may_be_20g: bool,
    pub levels: Option<Levels>,
    pub goal: Option<Goal>,
    /// The spin that a piece scores if it cannot move: any but a T, and a T.
    pub immobile_spins: (Option<Spin>, Option<Spin>),
    /// `None` in a game that counts no attack.
    pub attack: Option<AttackRules>,
    pub garbage: GarbageRules,
}

/// A number that grows in every frame after the first `from_frame`.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Growing {
    pub value: f64,
    pub each_second: f64,
    pub from_frame: u64,
}

impl Growing {
    pub(super) fn enter_frame(&mut self, frame: u64) {
        if frame > self.from_frame {
            self.value += self.each_second / 60.0;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Levels {
    pub first: u32,
    base: f64,
    step: f64,
    /// The lines that every level needs, or else a fifth of those that the first one needs.
    fixed_lines: Option<f64>,
    speed: f64,
}

impl Levels {
    fn of(options: &Options, is_old: bool) -> Result<Self, Problem> {
        let [base, step] = if is_old { ["gbase", "gspeed"] } else { ["levelgbase", "levelgspeed"] };
        let fixed_lines = options.number("levelstaticspeed", 10.0, 1.0..=1e6)?;
        Ok(Self {
            first: options.whole("startinglevel", 1, 1..=1000)?,
            base: options.number(base, 0.8, 0.0..=1.0)?,
            step: options.number(step, 0.007, 0.0..=1.0)?,
            fixed_lines: options.flag("levelstatic", false)?.then_some(fixed_lines),
            speed: options.number("levelspeed", 1.0, 0.01..=1e6)?,
        })
    }

    pub(super) fn gravity(&self, level: u32) -> f64 {
        let gained = f64::from(level - 1);
        (1.0 / 60.0 / (self.base - gained * self.step).max(1e-9).powf(gained)).min(1e9)
    }

    pub(super) fn lines_in(&self, level: u32) -> u64 {
        self.fixed_lines.unwrap_or((f64::from(level) * self.speed * 5.0).ceil()) as u64
    }
}

impl Rules {
    /// The rules that all players of a round share.
    pub(super) fn of_round(
        players: &[Recording],
        played_at_ms: Option<u64>,
    ) -> Result<Self, Problem> {
        let has_attack = players.iter().flat_map(|it| &it.totals).any(|totals| totals.attack > 0);
        let mut all = players.iter().map(|player| Self::of(player, has_attack, played_at_ms));
        let first = all.next().ok_or_else(|| Problem::Damaged("it has no players".into()))??;
        for other in all {
            if other? != first {
                return unsupported("a different seed or different options for each player");
            }
        }
        if players.len() > 1 && first.garbage.timer.is_some() {
            return unsupported("survivalmode");
        }
        Ok(first)
    }

    fn of(
        player: &Recording,
        has_attack: bool,
        played_at_ms: Option<u64>,
    ) -> Result<Self, Problem> {
        let options = &player.options;
        let lacks = |what| Problem::Damaged(format!("the game of {} has no {what}", player.name));
        let is_old = match number(options.get("version")).ok_or_else(|| lacks("version"))? {
            15.0 => true,
            19.0 => false,
            other => return Err(Problem::UnknownVersion(other as u32)),
        };
        let seed = number(options.get("seed")).ok_or_else(|| lacks("seed"))?;
        if player.totals.is_empty() {
            return Err(lacks("totals"));
        }
        options.check_supported()?;
        let levels =
            options.flag("levels", false)?.then(|| Levels::of(options, is_old)).transpose()?;
        let previews = options.whole("nextcount", 5, 0..=u32::MAX)?.min(6);
        let has_attack = has_attack || options.flag("hasgarbage", false)?;
        let (mini, full) = (Some(Spin::Mini), Some(Spin::Full));
        let spins = [
            ("T-spins", (None, None)),
            ("T-spins+", (None, mini)),
            ("all", (full, None)),
            ("all+", (full, mini)),
            ("all-mini", (mini, None)),
            ("all-mini+", (mini, mini)),
        ];
        Ok(Self {
            is_old,
            seed: (seed % 2_147_483_647.0) as u32,
            width: options.whole("boardwidth", 10, 4..=32)? as i32,
            height: options.whole("boardheight", 20, 4..=55)? as i32,
            buffer: options.whole("boardbuffer", 20, 20..=20)? as i32,
            bag: options.choice("bagtype", &BagKind::NAMES)?,
            opens_flat: options.flag("no_szo", false)?,
            previews: if options.flag("display_next", true)? { previews } else { 0 },
            is_srs_plus: options.choice("kickset", &[("SRS+", true), ("SRS", false)])?,
            can_flip: options.flag("allow180", false)?,
            can_drop: options.flag("allow_harddrop", true)?,
            can_hold: options.flag("display_hold", true)?,
            has_clutch: options.flag("clutch", true)?,
            has_lock_out: !options.flag("nolockout", false)?,
            lock_frames: options.whole("locktime", 30, 0..=u32::MAX)?,
            lock_resets: options.whole("lockresets", 15, 0..=30)?,
            gravity: Growing {
                value: match levels {
                    Some(levels) => levels.gravity(levels.first),
                    None => options.number("g", 0.02, 0.0..=1e9)?,
                },
                each_second: options.number("gincrease", 0.0, 0.0..=1e9)?,
                from_frame: options.whole("gmargin", 0, 0..=u32::MAX)?.into(),
            },
            may_be_20g: options.flag("gravitymay20g", true)?,
            levels,
            goal: goal(options),
            // Without attack, spins change nothing that is checked.
            immobile_spins: (options.choice("spinbonuses", &spins))
                .or_else(|problem| if has_attack { Err(problem) } else { Ok((None, None)) })?,
            attack: has_attack.then(|| AttackRules::of(options, played_at_ms)).transpose()?,
            garbage: GarbageRules::of(options, is_old, played_at_ms)?,
        })
    }
}

/// A game with any other objective simply ends where the file does.
fn goal(options: &Options) -> Option<Goal> {
    let field = |name: &str| match &options.get("objective")[name] {
        serde_json::Value::Null => options.get(&format!("objective_{name}")),
        nested => nested,
    };
    let at_least_one = |value: f64| (value >= 1.0).then_some(value as u32);
    match field("type").as_str()? {
        "lines" => at_least_one(number(field("count"))?).map(Goal::Lines),
        "timed" => at_least_one((number(field("time"))? / 1000.0).ceil()).map(Goal::Seconds),
        _ => None,
    }
}
