//! A game's score over time, which a later game is compared with.

use crate::Session;

/// Times and scores, in order, after a start at zero.
#[derive(Default)]
pub struct ScoreCurve(Vec<(u64, u64)>);

impl ScoreCurve {
    pub fn of(mut session: Session) -> Self {
        let (mut points, mut score) = (Vec::new(), 0);
        session.rewind();
        while !session.is_at_end() {
            session.play_next();
            let statistics = session.game().statistics();
            if statistics.score != score {
                points
                    .extend([score, statistics.score].map(|score| (statistics.elapsed_ms, score)));
                score = statistics.score;
            }
        }
        Self(points)
    }

    /// An even pace, for a game whose replay is gone.
    pub fn steady(ms: u64, score: u64) -> Self {
        Self(vec![(ms, score)])
    }

    pub fn final_score(&self) -> Option<u64> {
        self.0.last().map(|&(_, score)| score)
    }

    pub fn score_at(&self, ms: u64) -> u64 {
        let next = self.0.partition_point(|&(at_ms, _)| at_ms <= ms);
        let (from_ms, from) = next.checked_sub(1).map_or((0, 0), |before| self.0[before]);
        let Some(&(to_ms, to)) = self.0.get(next) else { return from };
        let share = (ms - from_ms) as f64 / (to_ms - from_ms) as f64;
        from + (to.saturating_sub(from) as f64 * share) as u64
    }
}

#[test]
fn the_score_rises_evenly_between_points_and_stays_after_the_last() {
    let curve = ScoreCurve(vec![(1000, 100), (3000, 500)]);
    assert_eq!([0, 500, 1000, 2000, 9000].map(|ms| curve.score_at(ms)), [0, 50, 100, 300, 500]);
}
