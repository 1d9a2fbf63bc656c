//! Enumerates a pattern's queues like an odometer, so that queues with the same start are adjacent.

use super::pattern::{Pattern, Term};

#[derive(Default)]
pub(super) struct Queues {
    pub alternative: usize,
    /// The current queue, as indices into the pattern's shapes.
    pub kinds: Vec<u16>,
    /// For each place, its term, and where that term's first place is.
    places: Vec<(usize, usize)>,
}

pub(super) struct Advance {
    /// How many pieces at the start are unchanged from the previous queue.
    pub kept: usize,
    /// False if an earlier alternative also contains this queue.
    pub is_new: bool,
}

impl Queues {
    /// Moves to the next queue, if there is one.
    pub(super) fn advance(&mut self, pattern: &Pattern) -> Option<Advance> {
        let mut terms = pattern.alternatives.get(self.alternative)?;
        let turned = (0..self.kinds.len())
            .rev()
            .find_map(|place| Some((place, self.unused(terms, place, self.kinds[place] + 1)?)));
        if let Some((place, kind)) = turned {
            self.kinds.truncate(place);
            self.kinds.push(kind);
        } else {
            self.alternative += usize::from(!self.kinds.is_empty());
            terms = pattern.alternatives.get(self.alternative)?;
            self.kinds.clear();
            self.places.clear();
            for (index, term) in terms.iter().enumerate() {
                self.places.resize(self.places.len() + term.count, (index, self.places.len()));
            }
        }
        while self.kinds.len() < self.places.len() {
            self.kinds.push(self.unused(terms, self.kinds.len(), 0)?);
        }
        let earlier = &pattern.alternatives[..self.alternative];
        Some(Advance {
            kept: turned.map_or(0, |(place, _)| place),
            is_new: !earlier.iter().any(|terms| matches(terms, &self.kinds)),
        })
    }

    /// The first kind from `least` on that may stand in this place.
    fn unused(&self, terms: &[Term], place: usize, least: u16) -> Option<u16> {
        let (term, first) = self.places[place];
        let (term, taken) = (&terms[term], &self.kinds[first..place]);
        let kinds = &term.kinds;
        let later = &kinds[kinds.partition_point(|&kind| kind < least)..];
        later.iter().copied().find(|&kind| term.has_left(kind, taken))
    }
}

fn matches(terms: &[Term], mut queue: &[u16]) -> bool {
    let takes = |term: &Term| {
        queue
            .split_off(..term.count)
            .is_some_and(|run| (0..run.len()).all(|at| term.has_left(run[at], &run[..at])))
    };
    terms.iter().all(takes) && queue.is_empty()
}
