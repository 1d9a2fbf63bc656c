//! One match on the server. It replays every player's log, and decides all attacks and results.
//!
//! It writes into a player's log only to remove them. Everything else is an `Offer`, which the
//! player takes at a moment of their choice, so their piece never has to be rolled back.

use std::{collections::VecDeque, fmt::Write as _};

use super::check_pace;
use crate::{
    Command, Ending, Game, Garbage, Goal, Match, Random, Replay, Setup,
    protocol::{
        Bye, ByeCause, Entrant, GRACE_MS, Gives, HORIZON_MS, Offer, Progress, RACE_TAIL_MS,
        Snapshot,
    },
    relay::{Aim, Input, Token, first_token, is_out, targets, write_input},
    text::quoted,
};

/// How far a player's clock may run ahead of the server's.
const MAX_LEAD_MS: u64 = 2000;
/// A player may lag by more than this for at most [`LAG_ALLOWANCE_MS`] of a match.
const TOLERATED_LAG_MS: u64 = 5000;
const LAG_ALLOWANCE_MS: u64 = 150_000;
/// Longer than the grace period, so that a player who reconnects late can still send their moves.
const MAX_LAG_MS: u64 = GRACE_MS + 5000;

/// Something that the room must send to its members.
pub(super) enum RefereeEvent {
    Moves(usize, String),
    Offer(usize, Offer),
}

struct Seat {
    aim: Aim,
    log: String,
    /// How many bytes of the log have been sent to the room.
    told: usize,
    received: usize,
    commands: u64,
    pieces: u64,
    attacked: usize,
    /// The fraction of a row, in hundredths, left over after the handicap reduced an attack.
    carried: usize,
    offers: VecDeque<Offer>,
    offered: usize,
    lagged_ms: u64,
    /// How many rows a high handicap has sent to this game.
    handicap_rows: u64,
}

pub(super) struct Referee {
    pub id: u32,
    pub entrants: Vec<Entrant>,
    pub played: Match,
    pub absent: Vec<usize>,
    pub starts_at: u64,
    seats: Vec<Seat>,
    /// Whether the remaining players have been offered their ending.
    is_decided: bool,
    events: Vec<RefereeEvent>,
}

impl Referee {
    pub(super) fn new(id: u32, setup: &Setup, entrants: Vec<Entrant>, starts_at: u64) -> Self {
        let seat = |seat| Seat {
            aim: Aim::new(seat),
            log: String::new(),
            told: 0,
            received: 0,
            commands: 0,
            pieces: 0,
            attacked: 0,
            carried: 0,
            offers: VecDeque::new(),
            offered: 0,
            lagged_ms: 0,
            handicap_rows: 0,
        };
        let mut referee = Self {
            id,
            seats: (0..entrants.len()).map(seat).collect(),
            entrants,
            played: Match::new(setup),
            absent: Vec::new(),
            starts_at,
            is_decided: false,
            events: Vec::new(),
        };
        for seat in (0..referee.seats.len()).filter(|_| setup.is_versus()) {
            let (mode, mut random) = (setup.mode(), Random::new(setup.seed()));
            let rows = 0..referee.entrants[seat].handicap.rows(mode);
            let gaps = rows.map(|_| 1 << random.below(mode.width() as usize));
            referee.give_garbage(seat, seat, &Garbage::with_gaps(gaps));
        }
        // The snapshot already includes those rows, so their events are dropped.
        referee.take_events();
        referee
    }

    pub(super) fn seat_of(&self, member: u32) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.member == member)
    }

    fn game(&self, seat: usize) -> &Game {
        &self.played.games()[seat]
    }

    pub(super) fn is_over(&self) -> bool {
        !self.played.games().iter().any(Game::is_running)
    }

    pub(super) fn replay(&self) -> Replay {
        Replay::of_online(
            &self.played,
            self.entrants.iter().map(|seat| seat.name.clone()).collect(),
        )
    }

    /// The match's state for a member. Take the pending events first, or they would arrive twice.
    pub(super) fn snapshot(&self, member: u32, now: u64) -> Snapshot {
        let setup = self.game(0).setup();
        let progress = |index: usize| {
            let Seat { received, attacked, ref offers, .. } = self.seats[index];
            let mut offers = Vec::from(offers.clone());
            for offer in &mut offers {
                // The rows sent so far have already been cancelled from `gaps`, so they must not
                // count again.
                if let Gives::Garbage { attacked: since, .. } = &mut offer.gives {
                    *since = attacked;
                }
            }
            Progress { seat: index, received, attacked, offers }
        };
        Snapshot {
            id: self.id,
            now,
            starts_at: self.starts_at,
            mode: setup.mode().to_string(),
            difficulty: setup.difficulty().into(),
            seed: setup.seed(),
            race: !setup.is_versus(),
            targeting: setup.match_rules().map(|rules| rules.targeting()).unwrap_or_default(),
            seats: self.entrants.clone(),
            logs: self.seats.iter().map(|seat| seat.log.clone()).collect(),
            you: self.seat_of(member).map(progress),
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<RefereeEvent> {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let untold = &seat.log[std::mem::replace(&mut seat.told, seat.log.len())..];
            self.events
                .extend((!untold.is_empty()).then(|| RefereeEvent::Moves(index, untold.into())));
        }
        std::mem::take(&mut self.events)
    }

    /// Plays a batch of a player's moves, up to the first that breaks the rules.
    pub(super) fn play(&mut self, seat: usize, moves: &str, now: u64) -> Result<(), Bye> {
        self.seats[seat].received += 1;
        let mut rest = moves;
        while !rest.is_empty() && self.game(seat).is_running() {
            if let Some(after) = rest.strip_prefix('g') {
                self.take_offer(seat)?;
                rest = after;
                continue;
            }
            let unreadable = || {
                ByeCause::Malformed.because(format!("{} does not start with a move", quoted(rest)))
            };
            let (token, length) =
                first_token(rest, self.game(seat).setup()).ok_or_else(unreadable)?;
            self.check_clock(seat, if let Token::Wait(ms) = token { ms } else { 0 }, now)?;
            match token {
                Token::Wait(ms) => self.pass_time(seat, ms, now),
                Token::Input(Input::Command(command)) => self.apply(seat, command, now)?,
                Token::Input(Input::Forfeit) => _ = self.give(seat, Input::Forfeit),
                _ => {
                    let text = format!("{} is not a player's to send", quoted(&rest[..length]));
                    return Err(ByeCause::Illegal.because(text));
                }
            }
            rest = &rest[length..];
        }
        self.decide(now);
        Ok(())
    }

    fn check_clock(&self, seat: usize, wait_ms: u64, now: u64) -> Result<(), Bye> {
        let clock_ms = self.played.clock_ms(seat).saturating_add(wait_ms);
        if clock_ms.saturating_add(self.starts_at) > now + MAX_LEAD_MS {
            let text = format!("your game runs over {MAX_LEAD_MS} ms ahead of the server's clock");
            return Err(ByeCause::Ahead.because(text));
        }
        if self.seats[seat].offers.front().is_some_and(|offer| clock_ms > offer.at + HORIZON_MS) {
            return Err(
                ByeCause::Illegal.because(format!("an offer was not taken within {HORIZON_MS} ms"))
            );
        }
        Ok(())
    }

    fn pass_time(&mut self, seat: usize, ms: u64, now: u64) {
        let before = self.played.clock_ms(seat);
        self.played.pass_time(seat, ms);
        let (passed, log) = (self.played.clock_ms(seat) - before, &mut self.seats[seat].log);
        if passed > 0 {
            let gap = if log.ends_with(|c: char| c.is_ascii_digit()) { " " } else { "" };
            _ = write!(log, "{gap}{passed}");
        }
        self.attack(seat, now);
    }

    fn apply(&mut self, seat: usize, command: Command, now: u64) -> Result<(), Bye> {
        let (game, clock_ms) = (self.game(seat), self.played.clock_ms(seat));
        let is_early =
            !game.setup().is_versus() && clock_ms < self.entrants[seat].handicap.late_ms();
        if is_early || !command.is_for_the_piece() || !game.mode().allows(command) {
            let word = crate::Step::Command(command);
            return Err(ByeCause::Illegal.because(format!("`{word}` is not allowed here")));
        }
        let (locked, at) = (game.statistics().locked, &mut self.seats[seat]);
        at.commands += 1;
        check_pace(at.commands, at.pieces, clock_ms)
            .map_err(|why| ByeCause::TooFast.because(why))?;
        if self.give(seat, Input::Command(command)) {
            self.seats[seat].pieces += self.game(seat).statistics().locked - locked;
            self.attack(seat, now);
        }
        Ok(())
    }

    fn take_offer(&mut self, seat: usize) -> Result<(), Bye> {
        let offer = self.seats[seat].offers.pop_front();
        match offer.ok_or_else(|| ByeCause::Illegal.because("there is no offer to take"))?.gives {
            Gives::Garbage { from, gaps, .. } => {
                self.give_garbage(seat, from, &Garbage::with_gaps(gaps))
            }
            Gives::Win => _ = self.give(seat, Input::Win),
            Gives::Forfeit => _ = self.give(seat, Input::Forfeit),
        }
        Ok(())
    }

    fn give_garbage(&mut self, seat: usize, from: usize, garbage: &Garbage) {
        Input::runs(from, garbage).into_iter().for_each(|run| _ = self.give(seat, run));
    }

    fn give(&mut self, seat: usize, input: Input) -> bool {
        self.played
            .feed(seat, input)
            .map(|_| write_input(&mut self.seats[seat].log, input))
            .is_some()
    }

    /// Offers a game's latest attack to its targets, after cancelling garbage that is on its way to
    /// it.
    fn attack(&mut self, from: usize, now: u64) {
        let (game, seat) = (&self.played.games()[from], &mut self.seats[from]);
        if game.attack().rows() == 0 || !game.setup().is_versus() {
            return;
        }
        let mut rows = Vec::from_iter(game.attack().gaps());
        seat.attacked += rows.len();
        for offer in seat.offers.iter_mut().filter(|_| game.mode().attacks_cancel()) {
            if let Gives::Garbage { gaps, .. } = &mut offer.gives {
                let crossed = gaps.len().min(rows.len());
                gaps.drain(..crossed);
                rows.drain(..crossed);
            }
        }
        seat.carried += rows.len() * self.entrants[from].handicap.attack_percent();
        rows.truncate(seat.carried / 100);
        seat.carried %= 100;
        if rows.is_empty() {
            return;
        }
        for target in targets(self.played.games(), from, seat.aim) {
            self.seats[from].aim.last_target = target;
            self.seats[target].aim.last_attacker = Some(from);
            let attacked = self.seats[target].attacked;
            self.offer(target, Gives::Garbage { from, gaps: rows.clone(), attacked }, now);
        }
    }

    fn offer(&mut self, index: usize, gives: Gives, now: u64) {
        let seat = &mut self.seats[index];
        let offer = Offer { id: seat.offered, at: now.saturating_sub(self.starts_at), gives };
        seat.offered += 1;
        seat.offers.push_back(offer.clone());
        self.events.push(RefereeEvent::Offer(index, offer));
    }

    /// Offers the remaining players their ending, once no moves in transit can change it.
    fn decide(&mut self, now: u64) {
        let games = self.played.games().iter().zip(&self.entrants);
        let clock = |(game, _): (&Game, _)| game.statistics().elapsed_ms;
        let ending = match self.game(0).setup().goal() {
            None => {
                let (out, left) = (
                    games.clone().filter(|(game, _)| is_out(game)),
                    games.filter(|(game, _)| !is_out(game)),
                );
                let team = left.clone().next().map(|(_, entrant)| entrant.team);
                let is_one_team = left.clone().all(|(_, entrant)| Some(entrant.team) == team);
                (is_one_team && left.map(clock).max() > out.map(clock).max()).then_some(Gives::Win)
            }
            Some(Goal::Seconds(_)) => None,
            Some(_) => {
                let best =
                    games.filter(|(game, _)| game.ending() == Some(Ending::Goal)).map(clock).min();
                best.filter(|ms| now >= self.starts_at + ms + RACE_TAIL_MS).map(|_| Gives::Forfeit)
            }
        };
        if let Some(ending) = ending.filter(|_| !self.is_decided) {
            self.is_decided = true;
            for seat in 0..self.seats.len() {
                if self.game(seat).is_running() {
                    self.offer(seat, ending.clone(), now);
                }
            }
        }
    }

    /// Returns the members whose games have fallen too far behind.
    pub(super) fn tick(&mut self, now: u64, elapsed_ms: u64) -> Vec<u32> {
        let mut lost = Vec::new();
        for (index, seat) in self.seats.iter_mut().enumerate() {
            let lag_ms = now.saturating_sub(self.starts_at + self.played.clock_ms(index));
            if self.played.games()[index].is_running() && lag_ms > TOLERATED_LAG_MS {
                seat.lagged_ms += elapsed_ms;
                if lag_ms > MAX_LAG_MS || seat.lagged_ms > LAG_ALLOWANCE_MS {
                    lost.push(self.entrants[index].member);
                }
            }
        }
        (0..self.seats.len()).for_each(|seat| self.send_handicap_row(seat, now));
        self.decide(now);
        lost
    }

    fn send_handicap_row(&mut self, seat: usize, now: u64) {
        let Some(every_ms) = self.entrants[seat].handicap.row_every_ms() else { return };
        let (game, sent) = (self.game(seat), self.seats[seat].handicap_rows);
        // By the player's own clock, so that no rows pile up while they are disconnected.
        let is_due = self.played.clock_ms(seat) >= (sent + 1) * every_ms;
        if is_due && game.is_running() && game.setup().is_versus() && !self.is_decided {
            let mut random = Random::new(game.setup().seed() + 1 + sent);
            let gaps = vec![1 << random.below(game.mode().width() as usize)];
            let attacked = self.seats[seat].attacked;
            self.seats[seat].handicap_rows += 1;
            self.offer(seat, Gives::Garbage { from: seat, gaps, attacked }, now);
        }
    }

    fn has_yet_to_play(&self, seat: usize) -> bool {
        self.game(seat).is_running() && self.game(seat).statistics().locked == 0
    }

    /// Whether a player has locked a piece and sent at least one command.
    pub(super) fn has_played(&self, seat: usize) -> bool {
        self.seats[seat].commands > 0 && self.game(seat).statistics().locked > 0
    }

    /// Whether the match must be called off if this player leaves: they have placed no piece, and
    /// the rest would be uneven or alone.
    pub(super) fn is_void_without(&self, seat: usize) -> bool {
        let team = self.entrants[seat].team;
        let has_partners = self.entrants.iter().filter(|other| other.team == team).count() > 1;
        let others = (self.entrants.len() - self.absent.len()).saturating_sub(1);
        self.has_yet_to_play(seat) && (has_partners || others < 2)
    }

    /// Forfeits the game of a player who is no longer in the room.
    pub(super) fn remove(&mut self, seat: usize, now: u64) {
        self.absent.extend(self.has_yet_to_play(seat).then_some(seat));
        self.give(seat, Input::Forfeit);
        self.decide(now);
    }
}
