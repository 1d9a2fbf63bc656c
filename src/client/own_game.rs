//! The player's own game in a match: the moves to send, and the offers received.

use std::{collections::VecDeque, fmt::Write as _};

use crate::{
    Garbage,
    protocol::{Gives, Offer, Progress},
    relay::Input,
};

/// The shortest time between two batches of commands.
const LEAST_GAP_MS: u64 = 8;
/// Without commands, the elapsed time is sent this often, so that others see the piece fall.
const HEARTBEAT_MS: u64 = 250;

#[derive(Debug)]
pub(super) struct OwnGame {
    pub seat: usize,
    /// The batches of moves made here. The `earlier` ones were sent before the page was reloaded.
    batches: Vec<String>,
    earlier: usize,
    /// How many batches have been sent. After a disconnect it is `None` until the server says.
    sent: Option<usize>,
    batch: String,
    /// The game's clock at the end of the moves written so far.
    written_ms: u64,
    last_batch_at: u64,
    offers: VecDeque<Offer>,
    next_offer: usize,
    /// How many rows this game has sent, and how many of those can no longer cancel garbage.
    pub attacked: usize,
    spent: usize,
    #[cfg(test)]
    pub crossed: usize,
}

impl OwnGame {
    pub(super) fn new(progress: Progress, clock_ms: u64) -> Self {
        Self {
            seat: progress.seat,
            batches: Vec::new(),
            earlier: progress.received,
            sent: Some(0),
            batch: String::new(),
            written_ms: clock_ms,
            last_batch_at: 0,
            offers: progress.offers.into(),
            next_offer: 0,
            attacked: progress.attacked,
            spent: 0,
            #[cfg(test)]
            crossed: 0,
        }
    }

    pub(super) fn can_go_on_from(&self, progress: &Progress) -> bool {
        let known = self.earlier..=self.earlier + self.batches.len();
        progress.seat == self.seat && known.contains(&progress.received)
    }

    pub(super) fn resume(&mut self, progress: Progress) {
        self.sent = Some(progress.received - self.earlier);
        self.offers = progress.offers.into();
        self.offers.retain(|offer| offer.id >= self.next_offer);
    }

    pub(super) fn note_disconnected(&mut self) {
        self.sent = None;
    }

    pub(super) fn offer(&mut self, offer: Offer) {
        self.offers.push_back(offer);
    }

    pub(super) fn next_offer_at(&self) -> Option<u64> {
        self.offers.front().map(|offer| offer.at)
    }

    /// Takes the next offer, and returns its inputs for the game. Garbage is reduced by the rows
    /// that we sent while it was on its way.
    pub(super) fn take_offer(&mut self, clock_ms: u64, can_cancel: bool) -> Vec<Input> {
        let Some(offer) = self.offers.pop_front() else { return Vec::new() };
        self.next_offer = offer.id.saturating_add(1);
        self.moves_at(clock_ms).push('g');
        match offer.gives {
            Gives::Garbage { from, gaps, attacked } => {
                self.spent = self.spent.max(attacked);
                let crossed = if can_cancel { self.attacked.saturating_sub(self.spent) } else { 0 };
                self.spent += crossed.min(gaps.len());
                #[cfg(test)]
                (self.crossed += crossed.min(gaps.len()));
                Input::runs(from, &Garbage::with_gaps(gaps.into_iter().skip(crossed)))
            }
            Gives::Win => vec![Input::Win],
            Gives::Forfeit => vec![Input::Forfeit],
        }
    }

    /// Writes the time up to `clock_ms` into the current batch, and returns that batch.
    pub(super) fn moves_at(&mut self, clock_ms: u64) -> &mut String {
        let waited = clock_ms - std::mem::replace(&mut self.written_ms, clock_ms);
        if waited > 0 {
            _ = write!(self.batch, "{waited}");
        }
        &mut self.batch
    }

    /// Returns the batches to send now.
    pub(super) fn outgoing(&mut self, now: u64, clock_ms: u64, has_ended: bool) -> &[String] {
        let gap = if self.batch.is_empty() { HEARTBEAT_MS } else { LEAST_GAP_MS };
        if (has_ended || now >= self.last_batch_at + gap) && !self.moves_at(clock_ms).is_empty() {
            self.batches.push(std::mem::take(&mut self.batch));
            self.last_batch_at = now;
        }
        let Some(sent) = &mut self.sent else { return &[] };
        &self.batches[std::mem::replace(sent, self.batches.len())..]
    }
}
