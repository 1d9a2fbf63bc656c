//! The attack that a clear makes in TETR.IO.

use super::{
    options::{Options, unsupported},
    rules::Growing,
};
use crate::{Spin, import::Problem};

/// Until 16 February 2025, the opener phase ended one piece sooner.
const LONGER_OPENER_FROM_MS: u64 = 1_739_664_000_000;

/// The attack for 1 to 4 lines.
pub(super) const PLAIN: [u32; 4] = [0, 1, 2, 4];
pub(super) const MINI: [u32; 4] = [0, 1, 2, 4];
pub(super) const SPIN: [u32; 4] = [2, 4, 6, 10];

#[derive(PartialEq)]
pub(super) struct AttackRules {
    /// Whether the back-to-back bonus grows with the chain.
    pub is_chaining: bool,
    /// With charging: the shortest chain that is sent as a surge when it breaks.
    pub surge_from: Option<u32>,
    /// The bonus for each clear of a combo, or `None` if a combo multiplies.
    pub combo_table: Option<&'static [u32]>,
    pub all_clear: u32,
    pub all_clear_is_back_to_back: bool,
    /// Whether a quad or a spin that clears garbage sends one more row.
    pub has_garbage_bonus: bool,
    pub opener_pieces: u32,
    pub multiplier: Growing,
}

pub(super) struct Clear {
    pub lines: u32,
    pub spin: Option<Spin>,
    pub has_garbage: bool,
    pub is_all_clear: bool,
}

/// How many pieces in a row have cleared, and how many clears in a row were difficult.
#[derive(Default)]
pub(super) struct Streak {
    combo: u32,
    difficult: u32,
}

impl AttackRules {
    pub(super) fn of(options: &Options, played_at_ms: Option<u64>) -> Result<Self, Problem> {
        let surge_from = match options.flag("b2bcharging", false)? {
            true => Some(options.whole("b2bcharge_at", 4, 1..=1000)?),
            false => None,
        };
        // Our surge is always as long as the chain.
        if let Some(least) = surge_from {
            options.whole("b2bcharge_base", 0, least - 1..=least - 1)?;
        }
        let has_all_clears = options.flag("allclears", true)?;
        let all_clear_is_back_to_back =
            has_all_clears && options.whole("allclear_b2b", 0, 0..=1)? == 1;
        for (name, supported) in [("allclear_b2b_sends", true), ("allclear_b2b_dupes", false)] {
            if all_clear_is_back_to_back && options.flag(name, !supported)? != supported {
                return unsupported(name);
            }
        }
        let multiplier = Growing {
            value: 1.0,
            each_second: options.number("garbageincrease", 0.0, 0.0..=1.0)?,
            from_frame: options.whole("garbagemargin", 0, 0..=u32::MAX)?.into(),
        };
        if multiplier.each_second > 0.0 && !multiplier.from_frame.is_multiple_of(60) {
            return unsupported("garbagemargin");
        }
        let combo_tables: [(&str, Option<&[u32]>); 4] = [
            ("multiplier", None),
            ("none", Some(&[0])),
            ("classic guideline", Some(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])),
            ("modern guideline", Some(&[0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4])),
        ];
        let is_opener_shorter = played_at_ms.is_some_and(|ms| ms < LONGER_OPENER_FROM_MS);
        Ok(Self {
            is_chaining: options.flag("b2bchaining", false)?,
            surge_from,
            combo_table: options.choice("combotable", &combo_tables)?,
            all_clear: options.whole("allclear_garbage", 10, 0..=100)? * u32::from(has_all_clears),
            all_clear_is_back_to_back,
            has_garbage_bonus: options.flag("garbagespecialbonus", false)?,
            opener_pieces: (options.whole("openerphase", 0, 0..=u32::MAX)?)
                .saturating_sub(is_opener_shorter.into()),
            multiplier,
        })
    }

    /// The attacks of a lock, which each cancel and travel alone: three parts of a surge, the clear
    /// itself, and the bonus for an all clear.
    pub(super) fn parts(&self, clear: &Clear, streak: &mut Streak, multiplier: f64) -> [u64; 5] {
        if clear.lines == 0 {
            streak.combo = 0;
            return [0; 5];
        }
        let multiplied = |rows: f64| (rows * multiplier) as u64;
        let is_special = clear.lines == 4 || clear.spin.is_some();
        let (mut chain, mut surge) = (0, 0);
        if is_special || (clear.is_all_clear && self.all_clear_is_back_to_back) {
            chain = streak.difficult;
            streak.difficult += 1;
        } else {
            let broken = std::mem::take(&mut streak.difficult).saturating_sub(1);
            if self.surge_from.is_some_and(|least| broken >= least) {
                surge = multiplied(broken.into());
            }
        }
        let own = multiplied(self.unrounded(clear, chain, streak.combo))
            + u64::from(self.has_garbage_bonus && is_special && clear.has_garbage);
        streak.combo += 1;
        let third = (surge + 1) / 3;
        let all_clear = if clear.is_all_clear { multiplied(self.all_clear.into()) } else { 0 };
        [third, third, surge - 2 * third, own, all_clear]
    }

    fn unrounded(&self, clear: &Clear, chain: u32, combo: u32) -> f64 {
        let table = match clear.spin {
            None => PLAIN,
            Some(Spin::Mini) => MINI,
            Some(_) => SPIN,
        };
        let back_to_back = if self.is_chaining && chain > 1 {
            let log = (0.8 * f64::from(chain)).ln_1p();
            (1.0 + log).floor() + (1.0 + log.fract()) / 3.0
        } else {
            chain.min(1).into()
        };
        let rows = f64::from(table[clear.lines as usize - 1]) + back_to_back;
        if let Some(bonuses) = self.combo_table {
            return rows + f64::from(bonuses[(combo as usize).min(bonuses.len() - 1)]);
        }
        let least = if combo > 1 { (1.25 * f64::from(combo)).ln_1p() } else { 0.0 };
        (rows * (1.0 + 0.25 * f64::from(combo))).max(least)
    }
}
