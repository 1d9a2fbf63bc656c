//! A mode's fingerprint. Record tables and leaderboards are named after it, so it never changes.

use super::{
    Deal, Goal, Gravity, Locking, ModeFile, Presentation, Ranking, RotationSystem, Rules, Spawn,
};
use crate::text::{checksum, ron_file};

pub(super) fn of(rules: &Rules) -> u64 {
    let file = ModeFile::join(Presentation::default(), rules.clone());
    let file = ModeFile { version: rules.hashed_version(), ..file };
    checksum(&ron_file::write(&file, 0)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Rules {
    /// The `version` in the text that is hashed: 1 if the first release had such rules, or else 2.
    ///
    /// This is frozen. A new kind of rule needs no line here.
    pub(crate) fn hashed_version(&self) -> u32 {
        use RotationSystem::{Boxed, Pivot, Srs};
        let is_first = !self.has_version_2_fields()
            && matches!(self.randomizer, Deal::Random | Deal::Bag)
            && matches!(self.rotation, Boxed | Pivot | Srs)
            && self.difficulties.len() <= 12
            && !self.scoring.level_after_clear
            && self.scoring.most.is_none()
            && self.scoring.arcade.is_none()
            && self.gravity != Gravity::Instant
            && !matches!(self.spawn, Spawn::InRow(_))
            && !matches!(self.lock, Locking::Timer { fall_locks: true, .. })
            && !matches!(self.goal, Some(Goal::Level(_)))
            && !matches!(self.ranked_by, Ranking::Survival | Ranking::Combo);
        if is_first { 1 } else { 2 }
    }
}
