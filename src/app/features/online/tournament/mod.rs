//! A tournament on screen: what its rounds are called, who is next, and watching or warming up.

pub mod bracket;
pub mod correction;
pub mod podium;

use super::{MatchEvent, OnlineSession};
use crate::{
    Goal, Setup,
    app::{model::format, sound::Effect},
    client::{Play, Room},
    protocol::{
        ClientMessage, Entrant, Format, Handicap, MatchStatus, MatchSummary, Section, Seeding,
        TournamentPhase, TournamentState, Watch,
    },
};

/// How long a match's result stays on screen before the bracket takes its place.
const RESULT_MS: u64 = 5000;

pub fn formats() -> [(Format, &'static str); 4] {
    [
        (Format::SingleElimination, tr!("single-elimination")),
        (Format::DoubleElimination, tr!("double-elimination")),
        (Format::RoundRobin, tr!("round-robin")),
        (Format::Swiss, tr!("swiss")),
    ]
}

pub fn format_name(format: Format) -> &'static str {
    formats()[format as usize].1
}

pub fn round_name(tournament: &TournamentState, summary: &MatchSummary) -> String {
    let number = summary.round;
    match (tournament.rules.format, summary.section, summary.rounds_left) {
        (_, Section::GrandFinal, _) => tr!("grand-final").into(),
        (_, Section::Losers, _) => tr!("losers-round", number = number),
        (Format::DoubleElimination, ..) => tr!("winners-round", number = number),
        (Format::SingleElimination, _, 0) => tr!("final").into(),
        (Format::SingleElimination, _, 1) => tr!("semifinals").into(),
        (Format::SingleElimination, _, 2) => tr!("quarterfinals").into(),
        _ => tr!("round-number", number = number),
    }
}

/// The round, and how many wins its match needs.
pub fn round_and_length(tournament: &TournamentState, summary: &MatchSummary) -> String {
    tr!("kind-first-to", kind = round_name(tournament, summary), needed = summary.first_to)
}

/// The name of a player, or nothing for one who is not known yet.
pub fn name_of(tournament: &TournamentState, player: Option<usize>) -> &str {
    player.and_then(|player| tournament.players.get(player)).map_or("", |player| &player.name)
}

/// A match's round, players and score.
pub fn spoken(tournament: &TournamentState, summary: &MatchSummary) -> String {
    let [one, other] = summary.players.map(|player| name_of(tournament, player));
    let [won, lost] = summary.wins;
    format!("{}: {one} {won}–{lost} {other}", round_name(tournament, summary))
}

/// The match that a player is at, or else their earliest one that is still to be played.
pub fn next_match(tournament: &TournamentState, player: usize) -> Option<&MatchSummary> {
    let own = tournament
        .matches
        .iter()
        .filter(|own| own.is_open() && own.players.contains(&Some(player)));
    own.min_by_key(|own| (own.status == MatchStatus::Waiting, own.round))
}

/// The match that a game belongs to.
pub fn match_of<'a>(tournament: &'a TournamentState, play: &Play) -> Option<&'a MatchSummary> {
    let player = |seat: usize| Some(tournament.player_of(play.seats.get(seat)?.member)?.id);
    let between = tournament.matches.iter().filter(|own| own.players == [player(0), player(1)]);
    // Two players may meet again, and be called to that match while this one's result still shows.
    let is_meant = |own: &&MatchSummary| match &play.result {
        Some(result) if result.series_over => !own.is_open(),
        _ => own.is_open(),
    };
    between.clone().rfind(is_meant).or(between.clone().next_back())
}

/// Whether this is a heat of the qualifying run, which has a time limit of its own.
pub fn is_qualifying(room: &Room, play: &Play) -> bool {
    let goal = play.setup().mode().goal();
    room.tournament.is_some() && matches!(goal, Some(Goal::Seconds(_))) && goal != room.mode.goal()
}

/// What is happening, for somebody who has no match to wait for.
pub fn headline(tournament: &TournamentState) -> String {
    match tournament.phase {
        TournamentPhase::Entry => tr!("players-entered", count = tournament.players.len()),
        TournamentPhase::Finished => {
            let winner = tournament.players.iter().position(|player| player.place == 1);
            tr!("wins-tournament", name = name_of(tournament, winner))
        }
        _ if tournament.paused => tr!("tournament-paused").into(),
        _ if !tournament.has_quorum(|player| player.connected) => tr!("waiting-for-half").into(),
        TournamentPhase::Seeding if tournament.rules.seeding == Seeding::Qualifying => {
            tr!("qualifying-task").into()
        }
        _ => players_left(tournament),
    }
}

pub fn players_left(tournament: &TournamentState) -> String {
    let count = tournament.players.iter().filter(|player| player.is_still_in()).count();
    tr!("players-left", count = count, all = tournament.players.len())
}

impl OnlineSession {
    pub fn tournament(&self) -> Option<&TournamentState> {
        self.room()?.tournament.as_ref()
    }

    /// The player's own next match.
    pub fn own_match(&self) -> Option<&MatchSummary> {
        let tournament = self.tournament()?;
        next_match(tournament, tournament.player_of(self.room()?.you)?.id)
    }

    /// One sentence on what comes next for the player.
    pub fn next_up(&self) -> Option<String> {
        let tournament = self.tournament()?;
        let is_on = tournament.phase == TournamentPhase::Playing;
        let Some(own) = tournament.player_of(self.room()?.you).filter(|_| is_on) else {
            return Some(headline(tournament));
        };
        if own.eliminated && !tournament.paused {
            return Some(tr!("you-are-out", place = format::ordinal(own.place)));
        }
        let is_called = self.own_match().is_some_and(|own| own.starts_at.is_some());
        let is_held = !is_called && !tournament.has_quorum(|player| player.connected);
        if own.withdrawn || tournament.paused || is_held {
            return Some(headline(tournament));
        }
        let Some(next) = self.own_match() else { return Some(tr!("waiting-for-round").into()) };
        let seconds = |at| self.client().seconds_until(self.connection.now(), at);
        let opponent = next.players[usize::from(next.players[0] == Some(own.id))];
        let name = name_of(tournament, opponent);
        let before = tournament.matches.iter().find(|earlier| {
            earlier.is_open() && earlier.next == Some(next.id) && !earlier.players.contains(&None)
        });
        Some(match (opponent, next.starts_at, next.forfeit_at, before) {
            (Some(_), Some(at), ..) => tr!("next-in", name = name, seconds = seconds(at)),
            (Some(_), _, Some(at), _) => tr!("opponent-absent", name = name, seconds = seconds(at)),
            (Some(_), ..) => tr!("next-against", name = name),
            (.., Some(before)) => {
                let [one, other] = before.players.map(|player| name_of(tournament, player));
                tr!("next-winner-of", one = one, other = other)
            }
            _ => tr!("opponent-unknown").into(),
        })
    }

    /// Returns from a result to the bracket, and notices when the player is called to a match.
    pub(super) fn follow_tournament(&mut self) -> Option<MatchEvent> {
        if let Some(result) = self.shown_play().and_then(|play| play.result.as_ref()) {
            let is_done = self.tournament().is_some_and(|tournament| {
                result.series_over && (self.watch != Watch::Closest || !tournament.is_under_way())
            });
            let is_old = self.connection.now() > self.ended_at + RESULT_MS;
            self.shows_room = is_old && (is_done || self.view.is_some());
        }
        let called = self.own_match().filter(|own| own.status != MatchStatus::Waiting);
        let called = called.map(|own| own.id);
        let is_new = std::mem::replace(&mut self.called_to, called) != called && called.is_some();
        self.unseen.sounds.extend(is_new.then_some(Effect::Award));
        is_new.then_some(MatchEvent::Called)
    }

    /// Changes which game the server sends, and drops the one that was watched or the warm-up.
    pub(super) fn watch(&mut self, watch: Watch) {
        let client = &mut self.connection.client;
        let Some(room) = &mut client.room else { return };
        let is_in_tournament = room.tournament.is_some();
        let is_pastime =
            |play: &mut Play| play.is_warm_up || (is_in_tournament && play.own_seat().is_none());
        if room.play.take_if(is_pastime).is_some() {
            self.seen = None;
        }
        // Stop first, so that the server sends the game anew even if it is the same one.
        for watch in [Watch::Nothing, watch].into_iter().filter(|_| is_in_tournament) {
            client.send(&ClientMessage::Watch(watch));
        }
        self.watch = watch;
    }

    pub(super) fn warm_up(&mut self) {
        self.watch(Watch::Nothing);
        let now = self.connection.now();
        let room = self.connection.client.room.as_mut();
        let Some(room) = room.filter(|room| !room.has_match_on()) else { return };
        let usual = Setup::new(&room.mode, crate::clock::fresh_seed());
        let difficulty = room.state.settings.difficulty.as_deref().unwrap_or_default();
        let setup = usual.clone().with_difficulty(difficulty).unwrap_or(usual);
        let (member, name) = (room.you, self.name.clone());
        let player = Entrant { member, name, team: 0, handicap: Handicap(0), wins: 0 };
        room.play = Some(Play::warm_up(now, &setup, player));
    }
}
