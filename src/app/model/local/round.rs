//! One game in the window, from waiting for a key to its result.

use super::{
    MatchConfig, Player, ScoreCurve, Splits,
    hint::{self, Hint},
    seat::Seat,
};
use crate::{
    Command, Event, Game, Session,
    app::{
        model::{Attempt, Human, goals::GoalTracker},
        sound::Effect,
    },
    bot::{Choice, Hands},
    control::{KeyCount, KeyEvent},
    formats::KeyProfile,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoundState {
    /// Waiting for the first key.
    Ready,
    Countdown {
        left_ms: u32,
    },
    Running,
    /// The game has ended, and its result has been recorded.
    Over,
}

/// The events and sounds since the shell last took them.
#[derive(Default)]
pub struct Events {
    pub events: Vec<(usize, Event)>,
    pub sounds: Vec<Effect>,
}

pub struct Round {
    pub session: Session,
    /// The replay that is being raced, at the same moment.
    pub ghost: Option<Session>,
    pub state: RoundState,
    /// Whether it has had help, and so can set no record.
    pub assisted: bool,
    /// The finesse faults of the first person, among the pieces that were not taken back.
    pub faults: u32,
    /// The number of presses that moved a piece since this round was opened. The drill uses it.
    pub presses: u32,
    /// A count for each person's seat, even while the demo plays it.
    key_counts: Vec<Option<KeyCount>>,
    pub splits: Splits,
    /// The best game's score over time, once that has been looked for.
    pub best_curve: Option<ScoreCurve>,
    /// There is one in a game that counts towards Super's goals.
    pub goals: Option<GoalTracker>,
    pub attempt: Option<Attempt>,
    /// How many pieces it has added to the gallery.
    pub new_pieces: usize,
    /// The seats whose outside bots broke the rules, and how.
    pub forfeits: Vec<(usize, String)>,
    pub unseen: Events,
    pub seats: Vec<Seat>,
    pub hint: Hint,
    /// While every piece gets a hint, the hands that the hints are for.
    pub hinted_hands: Option<Hands>,
    pub has_had_a_person: bool,
    /// How long the clock has waited for a bot.
    pub owed_ms: u64,
    countdown_ms: u32,
}

impl Round {
    /// Continues from the present moment of `session`: paused, or ready if the game has not begun.
    pub fn new(config: &MatchConfig, session: Session) -> Self {
        let (setup, has_begun) =
            (&config.setup, (session.now_ms(), session.entries_played()) != (0, 0));
        let key_count = |(seat, player): (usize, &Player)| {
            (*player == Player::Human).then(|| KeyCount::of(session.replay(), seat))
        };
        let key_counts = Vec::from_iter(config.players.iter().enumerate().map(key_count));
        let mut round = Self {
            ghost: config
                .ghost()
                .map(|ghost| &ghost.session)
                .filter(|ghost| ghost.replay().setup() == setup)
                .cloned(),
            presses: 0,
            splits: Splits::of(&session),
            best_curve: None,
            goals: GoalTracker::of(session.game())
                .filter(|_| config.is_recorded() && config.opened_files().is_none()),
            attempt: config
                .exercise()
                .cloned()
                .map(|exercise| Attempt::new(exercise, setup.seed())),
            session,
            state: if has_begun { RoundState::Running } else { RoundState::Ready },
            assisted: config.demo
                || setup.custom_level().is_some()
                || config.exercise().is_some()
                || config.opened_files().is_some(),
            faults: 0,
            key_counts,
            new_pieces: 0,
            forfeits: Vec::new(),
            unseen: Events::default(),
            seats: (0..config.players.len()).map(|seat| Seat::new(config, seat)).collect(),
            hint: Hint::default(),
            hinted_hands: None,
            has_had_a_person: !config.demo && config.players.contains(&Player::Human),
            owed_ms: 0,
            countdown_ms: config.countdown_ms(),
        };
        round.faults = round.counted_faults();
        (0..round.seats.len()).for_each(|seat| round.release_recorded_keys(seat));
        round.pause();
        round
    }

    /// The first person's count of keys.
    pub fn key_count(&self) -> Option<&KeyCount> {
        self.key_counts.iter().flatten().next()
    }

    /// The finesse faults in a seat, if it is a person's.
    pub fn faults_of(&self, seat: usize) -> Option<u32> {
        let count = self.key_counts.get(seat)?.as_ref()?;
        let is_first = self.key_counts[..seat].iter().all(Option::is_none);
        Some(if is_first { self.faults } else { count.faults() })
    }

    fn counted_faults(&self) -> u32 {
        self.key_count().map_or(0, KeyCount::faults)
    }

    fn record_key(&mut self, seat: usize, event: KeyEvent) {
        self.key_counts[seat].iter_mut().for_each(|count| count.key(&event));
        self.session.record_key(seat, event);
    }

    /// Records a release of each key that the replay has down, for when a person has left the seat.
    pub fn release_recorded_keys(&mut self, seat: usize) {
        while let Some(&key) = self.key_counts[seat].as_ref().and_then(|count| count.down().last())
        {
            self.record_key(seat, KeyEvent::Release(key));
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn hint(&self) -> Option<Choice> {
        self.hint.choice()
    }

    /// Each seat that a person plays, with whose keys.
    pub fn humans(&self) -> impl Iterator<Item = (usize, KeyProfile)> {
        self.seats.iter().enumerate().filter_map(|(seat, at)| Some((seat, at.human()?.profile)))
    }

    pub fn has_humans(&self) -> bool {
        self.humans().next().is_some()
    }

    /// Whether the people's games have all ended, and the bots play on.
    pub fn is_left_to_bots(&self) -> bool {
        self.state == RoundState::Running
            && self.has_humans()
            && self.humans().all(|(seat, _)| self.session.games()[seat].ending().is_some())
    }

    /// Checks every game, because one that has ended cannot pause.
    pub fn is_paused(&self) -> bool {
        self.session.games().iter().any(Game::is_paused)
    }

    /// Whether time is passing.
    pub fn is_live(&self) -> bool {
        matches!(self.state, RoundState::Countdown { .. } | RoundState::Running)
            && !self.is_paused()
    }

    /// Whether a person is playing at this moment.
    pub fn takes_keys(&self) -> bool {
        self.is_live() && self.has_humans() && !self.is_left_to_bots()
    }

    /// A game between bots goes on.
    pub fn pause_for_people(&mut self) {
        if self.has_humans() {
            self.pause();
        }
    }

    pub fn has_ended(&self) -> bool {
        self.session.games().iter().all(|game| game.ending().is_some())
    }

    pub fn start(&mut self) {
        if self.state != RoundState::Ready {
            return;
        }
        self.state = RoundState::Running;
        if self.countdown_ms > 0 && self.has_humans() {
            self.state = RoundState::Countdown { left_ms: self.countdown_ms };
            self.unseen.sounds.push(Effect::Count);
        }
    }

    /// The number that the countdown shows, from 3 to 1.
    pub fn count(&self) -> Option<u32> {
        let RoundState::Countdown { left_ms } = self.state else { return None };
        Some((3 * left_ms).div_ceil(self.countdown_ms))
    }

    pub fn pause(&mut self) {
        if self.is_live() {
            self.toggle_pause();
        }
    }

    pub fn resume(&mut self) {
        if self.is_paused() {
            self.toggle_pause();
        }
    }

    pub fn toggle_pause(&mut self) {
        if matches!(self.state, RoundState::Countdown { .. } | RoundState::Running) {
            self.send(0, Command::Pause);
            self.seats
                .iter_mut()
                .filter_map(Seat::human_mut)
                .for_each(|person| person.keys.charge_das());
        }
    }

    pub fn show_hint(&mut self, choice: Choice) {
        self.hint = Hint::Shown(Some(choice));
    }

    pub fn ask_for_hint(&mut self) {
        if self.is_live() {
            self.assisted = true;
            self.attempt.iter_mut().for_each(|attempt| attempt.has_had_hint = true);
            self.hint.ask(self.session.game(), hint::hands_of(&self.session));
        }
    }

    /// Switches a hint for every piece on or off.
    pub fn toggle_hints(&mut self) {
        self.hinted_hands = self.hinted_hands.is_none().then(|| hint::hands_of(&self.session));
        self.hint.forget();
    }

    pub(super) fn hint_at_new_piece(&mut self) {
        let game = self.session.game();
        if matches!(self.hint, Hint::Unasked)
            && self.is_live()
            && game.piece().is_some()
            && let Some(hands) = &mut self.hinted_hands
        {
            // Measuring plays the whole game again, so it is done ever more rarely.
            if game.statistics().locked.is_power_of_two() {
                *hands = hint::hands_of(&self.session);
            }
            self.assisted = true;
            self.hint.ask(game, *hands);
        }
    }

    pub fn send(&mut self, seat: usize, command: Command) {
        self.follow(|session| session.apply((seat, command)));
    }

    /// Changes the session, and handles the resulting events.
    pub fn follow(&mut self, change: impl FnOnce(&mut Session) -> &[(usize, Event)]) {
        for seat in 0..self.seats.len() {
            let person = self.seats[seat].human_mut();
            let events = Vec::from_iter(person.into_iter().flat_map(Human::take_key_events));
            events.into_iter().for_each(|event| self.record_key(seat, event));
        }
        let (seen, played) = (self.unseen.events.len(), self.session.entries_played());
        self.unseen.events.extend_from_slice(change(&mut self.session));
        self.count_keys(played, seen);
        for &(seat, event) in &self.unseen.events[seen..] {
            if let Some(person) = self.seats[seat].human_mut() {
                person.keys.observe(&event, &self.session.games()[seat]);
            }
            self.assisted |= matches!(event, Event::Undone | Event::DifficultyChanged);
            if matches!(event, Event::Locked(_) | Event::Undone | Event::Redone) {
                self.hint.forget();
            } else if event == Event::Held {
                self.hint.note_hold();
            }
            if event == Event::Undone {
                self.state = RoundState::Running;
            }
        }
        if self.unseen.events.len() > seen {
            self.splits.note(self.session.game());
            self.judge(seen);
        }
    }

    /// Takes in the log's entries from `played` on, and the events from `seen` on.
    fn count_keys(&mut self, played: usize, seen: usize) {
        let (before, games) = (self.counted_faults(), self.session.games());
        for (seat, command) in self.session.replay().commands_from(played) {
            self.key_counts[seat].iter_mut().for_each(|count| count.command(command, &games[seat]));
        }
        for &(seat, event) in &self.unseen.events[seen..] {
            self.key_counts[seat].iter_mut().for_each(|count| count.observe(&event, &games[seat]));
        }
        // Add only the change, because a drill spans many games and a saved game may have faults
        // without their keys.
        self.faults = self.faults.saturating_add(self.counted_faults()).saturating_sub(before);
    }

    /// Lets an exercise see the events from `seen` on.
    fn judge(&mut self, seen: usize) {
        let Some(attempt) = &mut self.attempt else { return };
        let events = self.unseen.events[seen..].iter().map(|(_, event)| event);
        if let Some(next) = attempt.observe(events, self.session.game(), self.presses) {
            self.session = Session::new(&next);
            self.key_counts.iter_mut().flatten().for_each(|count| *count = KeyCount::default());
        } else if attempt.verdict.is_some() {
            self.state = RoundState::Over;
        }
    }
}
