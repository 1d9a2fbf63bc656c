//! A client's copy of a match. Its own game responds at once, and the others follow their logs.

#[cfg(feature = "app")]
mod window;

use super::own_game::OwnGame;
use crate::{
    Command, Event, Game, Garbage, Match, MatchRules, Replay, Setup, Step,
    protocol::{
        ClientMessage, Entrant, Gives, HORIZON_MS, MAX_PLAYERS, MatchResult, Offer, Snapshot,
        read_mode,
    },
    relay::{Input, Token, first_token, write_input},
    text::{Error, quoted, ron_file::check_text},
};

/// After a longer gap, as in a hidden tab, the extra time passes without any input.
const LONGEST_FRAME_MS: u64 = 250;

#[derive(Debug)]
pub(crate) struct Play {
    pub id: u32,
    pub seats: Vec<Entrant>,
    pub played: Match,
    pub result: Option<MatchResult>,
    /// The events that the caller has not taken yet, each with its seat.
    pub events: Vec<(usize, Event)>,
    /// Whether this is a solo game for the wait between matches, which the server never hears of.
    pub is_warm_up: bool,
    own: Option<OwnGame>,
    /// How much of each seat's log has been played.
    log_bytes: Vec<usize>,
    starts_at: u64,
    /// The match's clock minus ours. It is measured by the fastest message, so we are never ahead.
    offset_ms: i64,
    /// The match's clock in the latest message. Every earlier offer has arrived.
    heard_ms: i64,
}

impl Play {
    pub(super) fn new(now: u64, mut snapshot: Snapshot) -> Result<Self, Error> {
        let teams = Vec::from_iter(snapshot.seats.iter().map(|seat| seat.team).take(MAX_PLAYERS));
        let rules = MatchRules::teams(&teams)?.with_targeting(snapshot.targeting);
        let mode = read_mode(&snapshot.mode)?;
        let is_seated = snapshot.you.as_ref().is_none_or(|you| you.seat < teams.len());
        if [snapshot.seats.len(), snapshot.logs.len()] != [teams.len(); 2] || !is_seated {
            return Err(Error::new("a match's seats and logs do not agree"));
        }
        snapshot.seats.iter().try_for_each(|seat| check_text("name", &seat.name, 1..=40))?;
        let setup = Setup::new(&mode, snapshot.seed).with_difficulty(&snapshot.difficulty)?;
        let is_race = snapshot.race && mode.goal().is_some();
        let mut play = Self {
            id: snapshot.id,
            seats: std::mem::take(&mut snapshot.seats),
            played: Match::new(&setup.with_match_rules(rules.racing(is_race))),
            result: None,
            events: Vec::new(),
            is_warm_up: false,
            own: None,
            log_bytes: vec![0; teams.len()],
            starts_at: snapshot.starts_at,
            offset_ms: 0,
            heard_ms: 0,
        };
        play.resume(now, snapshot)?;
        Ok(play)
    }

    /// Whether the snapshot is of this match, and holds no moves from our seat that we did not
    /// send.
    pub(super) fn can_go_on_from(&self, snapshot: &Snapshot) -> bool {
        let has_same_seat = match (&self.own, &snapshot.you) {
            (Some(own), Some(you)) => own.can_go_on_from(you),
            (own, you) => own.is_none() && you.is_none(),
        };
        has_same_seat
            && (snapshot.id, snapshot.seed) == (self.id, self.setup().seed())
            && snapshot.logs.len() == self.seats.len()
    }

    pub(super) fn resume(&mut self, now: u64, snapshot: Snapshot) -> Result<(), Error> {
        let seen = self.events.len();
        for (seat, log) in snapshot.logs.iter().enumerate() {
            if self.own_seat() != Some(seat) {
                self.follow(seat, log.get(self.log_bytes[seat]..).unwrap_or_default())?;
                self.events.truncate(seen);
            }
        }
        if let Some(you) = snapshot.you {
            you.offers.iter().try_for_each(|offer| self.check(offer))?;
            let clock_ms = self.played.clock_ms(you.seat);
            match &mut self.own {
                Some(own) => own.resume(you),
                None => self.own = Some(OwnGame::new(you, clock_ms)),
            }
        }
        self.offset_ms = i64::MIN / 2;
        self.hear(now, snapshot.now);
        Ok(())
    }

    pub(super) fn note_disconnected(&mut self) {
        self.own.iter_mut().for_each(OwnGame::note_disconnected);
    }

    pub(super) fn hear(&mut self, now: u64, server_ms: u64) {
        let limit = Step::LONGEST_GAME as i64;
        self.heard_ms = (server_ms.wrapping_sub(self.starts_at) as i64).clamp(-limit, limit);
        // The offset shrinks a little each time, in case our clock runs fast.
        self.offset_ms = (self.offset_ms - 1).max(self.heard_ms - now as i64);
    }

    /// Plays the next part of another seat's log.
    pub(super) fn follow(&mut self, seat: usize, text: &str) -> Result<(), Error> {
        let unreadable = || Error::new(format!("{} is no log of an opponent", quoted(text)));
        if seat >= self.seats.len() || self.own_seat() == Some(seat) {
            return Err(unreadable());
        }
        self.log_bytes[seat] += text.len();
        let mut rest = text;
        while !rest.is_empty() {
            let (token, length) = first_token(rest, self.setup()).ok_or_else(unreadable)?;
            match token {
                Token::Wait(ms) => self.pass_time(seat, ms),
                Token::Input(input) => _ = self.feed(seat, input),
                Token::NextRound => {}
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    pub(super) fn offer(&mut self, offer: Offer) -> Result<(), Error> {
        self.check(&offer).map(|()| _ = self.own.as_mut().map(|own| own.offer(offer)))
    }

    fn check(&self, offer: &Offer) -> Result<(), Error> {
        match &offer.gives {
            Gives::Garbage { from, .. } if *from >= self.seats.len() => {
                Err(Error::new("garbage comes from nobody"))
            }
            Gives::Garbage { gaps, .. } => {
                Garbage::with_gaps(gaps.iter().copied()).check_fits(self.setup().mode().width())
            }
            Gives::Win | Gives::Forfeit => Ok(()),
        }
    }

    pub(super) fn conclude(&mut self, result: MatchResult) -> Result<(), Error> {
        if result.places.len() != self.seats.len() {
            return Err(Error::new("a result needs a place for each seat"));
        }
        self.result = Some(result);
        Ok(())
    }

    pub(super) fn outgoing(&mut self, now: u64) -> Vec<ClientMessage> {
        let Some(own) = self.own.as_mut().filter(|_| !self.is_warm_up) else { return Vec::new() };
        let has_ended = self.played.games()[own.seat].ending().is_some();
        let batches = own.outgoing(now, self.played.clock_ms(own.seat), has_ended);
        batches.iter().map(|batch| ClientMessage::Play(self.id, batch.clone())).collect()
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.played.games()[0].setup()
    }

    pub(crate) fn replay(&self) -> Replay {
        Replay::of_online(&self.played, self.seats.iter().map(|seat| seat.name.clone()).collect())
    }

    /// How many incoming rows our attacks cancelled before they arrived.
    #[cfg(test)]
    pub(crate) fn rows_crossed(&self) -> usize {
        self.own.as_ref().map_or(0, |own| own.crossed)
    }

    pub(crate) fn own_seat(&self) -> Option<usize> {
        self.own.as_ref().map(|own| own.seat)
    }

    /// Our game, until it has ended.
    pub(crate) fn running_game(&self) -> Option<&Game> {
        Some(&self.played.games()[self.own_seat()?]).filter(|game| game.is_running())
    }

    /// The milliseconds until our input is accepted: the countdown, plus any handicap in a race.
    pub(crate) fn countdown_ms(&self, now: u64) -> u64 {
        let late = self.own_seat().filter(|_| !self.setup().is_versus());
        let late_ms = late.map_or(0, |seat| self.seats[seat].handicap.late_ms());
        (late_ms as i64 - (now as i64 + self.offset_ms)).max(0) as u64
    }

    /// Whether our game must wait for the server, because garbage may be due that has not arrived.
    pub(crate) fn is_held(&self, now: u64) -> bool {
        now as i64 + self.offset_ms > self.heard_ms + HORIZON_MS as i64
    }

    pub(crate) fn takes_commands(&self, now: u64) -> bool {
        let Some(seat) = self.own_seat().filter(|_| self.running_game().is_some()) else {
            return false;
        };
        let is_late = !self.setup().is_versus()
            && self.played.clock_ms(seat) < self.seats[seat].handicap.late_ms();
        self.countdown_ms(now) == 0 && !is_late && !self.is_held(now)
    }

    /// How far our game is behind the match's clock.
    fn behind_ms(&self, now: u64) -> u64 {
        let Some(game) = self.running_game() else { return 0 };
        let target = (now as i64 + self.offset_ms).min(self.heard_ms + HORIZON_MS as i64);
        (target - game.statistics().elapsed_ms as i64).max(0) as u64
    }

    /// Advances our game to within one frame of the match's clock.
    pub(crate) fn catch_up(&mut self, now: u64) {
        self.advance(now, self.behind_ms(now).saturating_sub(LONGEST_FRAME_MS));
    }

    /// Advances our game by at most `ms`, taking offers as they fall due. Returns whether time
    /// passed.
    pub(crate) fn advance(&mut self, now: u64, ms: u64) -> bool {
        let wanted = ms.min(self.behind_ms(now));
        let (mut left, can_cancel) = (wanted, self.setup().mode().attacks_cancel());
        while self.running_game().is_some()
            && let Some(own) = &mut self.own
        {
            let (seat, clock_ms) = (own.seat, self.played.clock_ms(own.seat));
            match own.next_offer_at().map_or(u64::MAX, |at| at.saturating_sub(clock_ms)) {
                0 => {
                    let inputs = own.take_offer(clock_ms, can_cancel);
                    inputs.into_iter().for_each(|input| _ = self.feed(seat, input));
                }
                _ if left == 0 => break,
                until_offer => {
                    self.pass_time(seat, left.min(until_offer));
                    self.count_attack();
                    left -= left.min(until_offer);
                }
            }
        }
        wanted > 0
    }

    /// Applies a piece command, if our input is accepted now. Returns whether the game changed.
    pub(crate) fn apply(&mut self, now: u64, command: Command) -> bool {
        let has_changed = self.takes_commands(now)
            && command.is_for_the_piece()
            && self.play(Input::Command(command));
        if has_changed {
            self.count_attack();
        }
        has_changed
    }

    /// Gives our game an input, and logs it if it changed anything.
    fn play(&mut self, input: Input) -> bool {
        let has_changed = self.own_seat().is_some_and(|seat| self.feed(seat, input));
        if let Some(own) = self.own.as_mut().filter(|_| has_changed) {
            write_input(own.moves_at(self.played.clock_ms(own.seat)), input);
        }
        has_changed
    }

    fn count_attack(&mut self) {
        if let Some(own) = &mut self.own {
            own.attacked += self.played.games()[own.seat].attack().rows();
        }
    }

    fn feed(&mut self, seat: usize, input: Input) -> bool {
        self.played.feed(seat, input).map(|events| self.events.extend_from_slice(events)).is_some()
    }

    fn pass_time(&mut self, seat: usize, ms: u64) {
        self.events.extend_from_slice(self.played.pass_time(seat, ms));
    }
}
