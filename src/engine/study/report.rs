//! A player's profile over many reviewed games.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::MistakeKind;
use crate::sort;

const EXAMPLES: usize = 5;
const STRETCHES: usize = 8;
/// One mistake costs no more than this, so that a few disasters do not outweigh a habit.
const HIGHEST_COST: f64 = 10.0;

/// What a [`Report`] needs from one reviewed game. [`Review::summary`](super::Review::summary)
/// makes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    /// The pieces that locked.
    pub pieces: u32,
    /// Milliseconds of play.
    pub elapsed_ms: u64,
    /// Rows of attack, before any cancelling.
    pub attack: u32,
    /// Rows cleared that held garbage.
    pub garbage_cleared: u32,
    /// `None` if the replay has no keys to count them from.
    pub finesse_faults: Option<u32>,
    /// From 0 to 100.
    pub accuracy: f32,
    /// The moves that have a reason, in the order of play.
    pub mistakes: Vec<Mistake>,
}

/// One move of a [`GameSummary`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The index of the move.
    pub piece: u32,
    /// Its reason.
    pub kind: MistakeKind,
    /// Its [loss](super::ReviewedMove::loss), to a tenth.
    pub loss: f32,
}

impl Mistake {
    fn cost(&self) -> f64 {
        let share = match self.kind {
            // It is a result and not a habit.
            MistakeKind::TopsOut => 0.0,
            // These are given when nothing else fits, and seldom explain the whole loss.
            MistakeKind::MissedClear | MistakeKind::StacksHigh | MistakeKind::RoughSurface => 0.5,
            _ => 1.0,
        };
        share * f64::from(self.loss).min(HIGHEST_COST)
    }
}

/// A player's pace, attack, digging, finesse and costliest mistakes over many games.
///
/// ```
/// use polyfall::{Command, Mode, Session, Setup, study::{MistakeKind, Report, Review}};
/// let mut session = Session::new(&Setup::new(&Mode::named("sprint")?, 1));
/// (0..8).for_each(|_| _ = session.apply(Command::Drop));
/// let mut review = Review::new(session.replay())?;
/// review.finish();
/// assert_eq!(Report::of(&[review.summary()]).weaknesses[0].kind, MistakeKind::CoversHole);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// How many games it covers.
    pub games: usize,
    /// The pace.
    pub pieces_a_second: f64,
    /// Rows of attack for each piece.
    pub attack_a_piece: f64,
    /// Rows of garbage cleared in a minute.
    pub dug_a_minute: f64,
    /// Finesse faults for each piece, in the games that have keys.
    pub faults_a_piece: Option<f64>,
    /// The mean accuracy of all the moves.
    pub accuracy: f64,
    /// Every kind of mistake that occurs, the costliest first.
    pub weaknesses: Vec<Weakness>,
}

/// One kind of mistake in a [`Report`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weakness {
    /// The kind.
    pub kind: MistakeKind,
    /// How often it was made.
    pub count: usize,
    /// The sum of the losses, each counted up to 10. A missed clear, a high stack and a rough
    /// surface count half. Topping out costs nothing, and so comes last.
    pub cost: f64,
    /// The worst five at most, as the indices of a game and of its move. Fatal moves come last.
    pub examples: Vec<(usize, usize)>,
    /// How often it was made in 100 pieces, over up to eight stretches of the games, oldest first.
    pub trend: Vec<f64>,
}

impl Report {
    /// The profile of these games, oldest first.
    pub fn of(games: &[GameSummary]) -> Self {
        let total = |figure: fn(&GameSummary) -> f64| games.iter().map(figure).sum::<f64>();
        let (pieces, seconds) =
            (total(|at| at.pieces.into()), total(|at| at.elapsed_ms as f64) / 1000.0);
        let by_keys = total(|at| at.finesse_faults.map_or(0, |_| at.pieces).into());
        let faults = total(|at| at.finesse_faults.unwrap_or(0).into());
        let kinds = MistakeKind::ALL.into_iter().map(|kind| Weakness::of(kind, games));
        let mut weaknesses = Vec::from_iter(kinds.filter(|weakness| weakness.count > 0));
        sort::by_key(&mut weaknesses, |weakness| Reverse((weakness.cost * 1000.0) as u64));
        Self {
            games: games.len(),
            pieces_a_second: ratio(pieces, seconds),
            attack_a_piece: ratio(total(|at| at.attack.into()), pieces),
            dug_a_minute: ratio(60.0 * total(|at| at.garbage_cleared.into()), seconds),
            faults_a_piece: (by_keys > 0.0).then(|| faults / by_keys),
            accuracy: ratio(total(|at| f64::from(at.accuracy) * f64::from(at.pieces)), pieces),
            weaknesses,
        }
    }
}

impl Weakness {
    fn of(kind: MistakeKind, games: &[GameSummary]) -> Self {
        let stretches = games.len().min(STRETCHES);
        let (mut made, mut tallies) = (Vec::new(), vec![(0.0, 0.0); stretches]);
        for (index, game) in games.iter().enumerate() {
            let (count, pieces) = &mut tallies[index * stretches / games.len()];
            *pieces += f64::from(game.pieces);
            for mistake in game.mistakes.iter().filter(|mistake| mistake.kind == kind) {
                *count += 100.0;
                made.push((index, mistake));
            }
        }
        // A fatal move is mostly made at the very top, where it is a poor example.
        sort::by_key(&mut made, |&(game, mistake)| {
            let is_fatal = f64::from(mistake.loss) >= super::ReviewedMove::FATAL;
            (is_fatal, Reverse(((mistake.loss * 1000.0) as u64, game)))
        });
        Self {
            kind,
            count: made.len(),
            cost: made.iter().map(|(_, mistake)| mistake.cost()).sum(),
            examples: made
                .iter()
                .take(EXAMPLES)
                .map(|&(game, at)| (game, at.piece as usize))
                .collect(),
            trend: tallies.into_iter().map(|(count, pieces)| ratio(count, pieces)).collect(),
        }
    }
}

fn ratio(amount: f64, per: f64) -> f64 {
    if per > 0.0 { amount / per } else { 0.0 }
}
