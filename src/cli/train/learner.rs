//! Trains a network with the Adam optimiser (Kingma and Ba, 2015).

use serde::{Deserialize, Serialize};

use crate::{
    Random,
    bot::network::{Network, TrainingBatch, TrainingGame, TrainingTask, Vector},
    cli::batch::map_in_parallel,
};

pub(super) const GAMES: usize = 512;
/// The games are always divided in the same way, so that the number of threads changes nothing.
const CLASSES: usize = 8;
/// How many of the network's vectors one task updates.
const CHUNK: usize = 256;
/// How much of each running mean a step keeps.
const MOMENTUM: f32 = 0.9;
const SPREAD_MOMENTUM: f32 = 0.998;
/// Keeps the steps small for patterns that are rarely seen.
const LEAST_SPREAD: f32 = 0.04;
/// Added to every gradient, so that no running mean sinks into the slow subnormal numbers.
const FLOOR: f32 = 1e-9;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::cli) struct Learner {
    pub steps: u64,
    /// The mean lines of the games that ended in the last round.
    pub mean_lines: f64,
    pub network: Network,
    /// The running means of each gradient, and of its square.
    means: Vec<(Vector, Vector)>,
    pupils: Vec<TrainingGame>,
}

impl Learner {
    pub(super) fn new(network: Network) -> Self {
        let means = vec![(Vector::ZERO, Vector::ZERO); Network::VECTORS];
        Self {
            steps: 0,
            mean_lines: 0.0,
            network,
            means,
            pupils: vec![TrainingGame::default(); GAMES],
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        let vectors = self.network.vectors.len();
        [Network::FEWER_VECTORS, Network::VECTORS].contains(&vectors)
            && (self.means.len(), self.pupils.len()) == (vectors, GAMES)
    }

    /// Takes `steps` steps, each at the rate that `rate` gives for its number.
    pub(super) fn learn(
        &mut self,
        course: &TrainingTask,
        first_seed: u64,
        steps: u64,
        rate: impl Fn(u64) -> f32,
    ) {
        let mut classes: Vec<TrainingBatch> =
            (0..CLASSES).map(|_| TrainingBatch::default()).collect();
        for _ in 0..steps {
            self.steps += 1;
            let seed = first_seed.wrapping_add(self.steps * CLASSES as u64);
            let shares = classes.iter_mut().zip(self.pupils.chunks_mut(GAMES / CLASSES));
            map_in_parallel(shares.enumerate(), |(number, (class, pupils))| {
                let mut random = Random::new(seed.wrapping_add(number as u64));
                class.practise(course, &self.network, pupils, &mut random);
            });
            self.descend(&classes, rate(self.steps));
        }
        let results = classes.iter().flat_map(|class| &class.results);
        self.mean_lines = results.clone().sum::<u64>() as f64 / results.count().max(1) as f64;
    }

    fn descend(&mut self, classes: &[TrainingBatch], rate: f32) {
        let chunks = self.network.vectors.chunks_mut(CHUNK).zip(self.means.chunks_mut(CHUNK));
        map_in_parallel(chunks.enumerate(), |(chunk, (vectors, means))| {
            for ((weights, (means, squares)), index) in
                vectors.iter_mut().zip(means).zip(chunk * CHUNK..)
            {
                let (mut gradient, rate) = (Vector([FLOOR; _]), rate * Network::pace(index));
                classes.iter().for_each(|class| gradient.add(&class.gradient[index]));
                for (channel, gradient) in gradient.0.into_iter().enumerate() {
                    let (mean, square) = (&mut means.0[channel], &mut squares.0[channel]);
                    *mean += (1.0 - MOMENTUM) * (gradient - *mean);
                    *square += (1.0 - SPREAD_MOMENTUM) * (gradient * gradient - *square);
                    weights.0[channel] -= rate * *mean / (square.sqrt() + LEAST_SPREAD);
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_move_against_their_gradients() {
        let network = Network {
            width: 10,
            vectors: vec![Vector::ZERO; Network::VECTORS],
            rewards: Vec::new(),
            attacks: false,
        };
        let (mut learner, mut class) = (Learner::new(network), TrainingBatch::default());
        class.gradient[5].0[..2].copy_from_slice(&[3.0, -3.0]);
        learner.descend(&[class], 0.01);
        let [down, up, untouched, ..] = learner.network.vectors[5].0;
        assert!(down < -0.01 && up > 0.01 && untouched.abs() < 1e-6, "{down} {up} {untouched}");
    }
}
