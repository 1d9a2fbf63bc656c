//! Plays a finished game back to get the result's charts and counts of clears.

use std::collections::BTreeMap;

use crate::{Event, Session, app::model::format};

const SAMPLES: u64 = 60;

#[derive(Clone, Default)]
pub struct Summary {
    pub pace: Vec<[f64; 2]>,
    pub stack: Vec<[f64; 2]>,
    /// The count of each kind of clear. The key says whether it was a spin and by a T, and the
    /// number of rows.
    clears: BTreeMap<(Option<bool>, u32), u64>,
    perfect_clears: u64,
    longest_combo: u32,
}

impl Summary {
    pub fn of(session: &Session) -> Self {
        let (mut session, duration, mut summary) =
            (session.clone(), session.now_ms(), Self::default());
        let (count, mut locked) = (SAMPLES.min(duration / 1000).max(1), Vec::new());
        session.rewind();
        for index in 0..=count {
            let ms = duration * index / count;
            session
                .play_back(ms - session.now_ms())
                .iter()
                .filter(|(seat, _)| *seat == 0)
                .for_each(|(_, event)| summary.count(event));
            let seconds = ms as f64 / 1000.0;
            locked.push((seconds, session.game().statistics().locked as f64));
            summary.stack.push([seconds, session.game().board().stack_height().into()]);
        }
        // Each point looks back over several samples, since a single one holds too few pieces.
        let pace = |index: usize| {
            let (earlier, now) = (locked[index.saturating_sub(5)], locked[index]);
            [now.0, (now.1 - earlier.1).max(0.0) / (now.0 - earlier.0).max(0.001)]
        };
        Self { pace: (1..locked.len()).map(pace).collect(), ..summary }
    }

    fn count(&mut self, event: &Event) {
        if let Event::Locked(lock) = event
            && lock.lines() > 0
        {
            let of_t =
                lock.placement().spin().map(|_| lock.placement().shape().letter() == Some('T'));
            *self.clears.entry((of_t, lock.lines())).or_default() += 1;
            self.perfect_clears += u64::from(lock.is_perfect_clear());
            self.longest_combo = self.longest_combo.max(lock.combo());
        }
    }

    /// Each kind of clear that came, with its count.
    pub fn clears(&self) -> Vec<(String, String)> {
        let kinds = self.clears.iter().map(|(&(of_t, rows), &count)| {
            let letter = (of_t == Some(true)).then_some('T');
            (format::clear(rows, of_t.map(|_| crate::Spin::Full), letter), count)
        });
        let others = [
            (tr!("perfect-clear").into(), self.perfect_clears),
            (tr!("longest-combo").into(), self.longest_combo.into()),
        ];
        kinds
            .chain(others)
            .filter(|(_, count)| *count > 0)
            .map(|(name, count)| (name, format::number(count)))
            .collect()
    }
}
