//! A room's matches: starting them, sending their events to the members, and ending them.

use super::{
    new_seed,
    outbox::{Outbox, Output},
    referee::{Referee, RefereeEvent},
    room::Room,
};
use crate::{
    MatchRules, Series, Setup,
    protocol::{
        Bye, ByeCause, Entrant, Kind, MatchResult, Member, Obstacle, Reason, ServerMessage,
    },
};

pub(super) const COUNTDOWN_MS: u64 = 3000;
/// The pause between the games of a series, so that players can read the result.
pub(super) const INTERVAL_MS: u64 = 4000;
pub(super) const LONGEST_MATCH_MS: u64 = 3_600_000;

#[derive(Default)]
pub(super) struct Matches {
    /// The running series, and the players who are still in it.
    series: Option<(Series, Vec<Entrant>)>,
    /// The players who lost their connection during the series, by key. They may rejoin it.
    dropped: Vec<(String, Entrant)>,
    /// The current or last match.
    referee: Option<Referee>,
    result: Option<MatchResult>,
    next_match_at: u64,
}

impl Matches {
    fn running(&mut self) -> Option<&mut Referee> {
        self.referee.as_mut().filter(|_| self.result.is_none())
    }

    pub(super) fn is_running(&self) -> bool {
        self.referee.is_some() && self.result.is_none()
    }

    #[cfg(test)]
    pub(super) fn games(&self) -> &[crate::Game] {
        self.referee.as_ref().map_or(&[], |referee| referee.played.games())
    }

    pub(super) fn includes(&self, member: u32) -> bool {
        self.series.iter().flat_map(|(_, lineup)| lineup).any(|entrant| entrant.member == member)
    }

    /// Remembers a player who is about to be dropped, for [`Self::readmit`].
    pub(super) fn keep_place(&mut self, member: u32, key: &str) {
        let mut lineup = self.series.iter().flat_map(|(_, lineup)| lineup);
        let entrant = lineup.find(|entrant| entrant.member == member);
        self.dropped.extend(entrant.map(|entrant| (key.into(), entrant.clone())));
    }

    /// Puts a dropped player back into the series from its next match, with their wins.
    pub(super) fn readmit(&mut self, key: &str, member: &mut Member, kind: Kind) {
        let Some((series, lineup)) = self.series.as_mut().filter(|_| member.plays) else { return };
        if let Some((_, entrant)) = self.dropped.extract_if(.., |(own, _)| own == key).last() {
            (member.wins, member.handicap) = (series.wins(entrant.team), entrant.handicap);
            member.team = if kind == Kind::Teams { entrant.team } else { member.team };
            lineup.push(Entrant { member: member.id, name: member.name.clone(), ..entrant });
        }
    }
}

impl Room {
    pub(super) fn play(
        &mut self,
        member: u32,
        id: u32,
        moves: &str,
        out: &mut Outbox,
    ) -> Result<(), Bye> {
        if let Some(tournament) = &mut self.tournament {
            return tournament.play(member, id, moves, out.now);
        }
        // Moves for a match that has just ended, or been called off, may still be on their way.
        let Some(referee) = self.matches.running().filter(|referee| referee.id == id) else {
            return Ok(());
        };
        let seat = referee.seat_of(member);
        referee.play(
            seat.ok_or_else(|| ByeCause::Illegal.because("a spectator cannot play"))?,
            moves,
            out.now,
        )
    }

    /// Sends a member the running match. A member who reconnects also gets the last result.
    pub(super) fn tell_match(&self, member: u32, is_back: bool, out: &mut Outbox) {
        let (peer, Matches { referee, result, .. }) = (self.peer_of(member), &self.matches);
        match referee {
            Some(referee) if is_back || result.is_none() => {
                out.send(peer, &ServerMessage::Match(Box::new(referee.snapshot(member, out.now))));
                result
                    .iter()
                    .for_each(|result| out.send(peer, &ServerMessage::Result(result.clone())));
            }
            None if is_back => {
                out.send(peer, &ServerMessage::CalledOff(Reason::of("called-off-meanwhile")));
            }
            _ => {}
        }
    }

    pub(super) fn start_if_due(&mut self, out: &mut Outbox) {
        if self.matches.is_running() || out.now < self.matches.next_match_at {
            return;
        }
        if self.matches.series.is_none() && self.state.obstacle().is_none() {
            self.begin_series();
        }
        let Some((series, lineup)) = &self.matches.series else { return };
        let players = Vec::from_iter(lineup.iter().map(|entrant| entrant.member));
        let lineup = Vec::from_iter(lineup.iter().map(|entrant| Entrant {
            wins: series.wins(entrant.team),
            ..self.entrant(entrant.member, entrant.team, &players)
        }));
        let teams = Vec::from_iter(lineup.iter().map(|entrant| entrant.team));
        let Ok(rules) = MatchRules::teams(&teams) else { return self.end_series() };
        if lineup.iter().any(|entrant| self.peer_of(entrant.member).is_none()) {
            return;
        }
        let (id, setup) = (out.next_match_id(), self.setup(rules, new_seed((out.entropy)())));
        tracing::info!(room = %self.code, id, mode = self.mode.name(), players = teams.len(), "match started");
        self.matches.referee = Some(Referee::new(id, &setup, lineup, out.now + COUNTDOWN_MS));
        self.matches.result = None;
        self.tell_state(out);
        self.presences.keys().for_each(|&member| self.tell_match(member, false, out));
    }

    /// The setup of a match under the room's mode and settings.
    pub(super) fn setup(&self, rules: MatchRules, seed: u64) -> Setup {
        let settings = &self.state.settings;
        let rules = rules.with_targeting(settings.targeting).racing(settings.kind == Kind::Race);
        self.with_difficulty(Setup::new(&self.mode, seed).with_match_rules(rules))
    }

    pub(super) fn with_difficulty(&self, usual: Setup) -> Setup {
        let name = self.state.settings.difficulty.as_ref();
        name.and_then(|name| usual.clone().with_difficulty(name).ok()).unwrap_or(usual)
    }

    /// A member's seat in a match between `players`.
    pub(super) fn entrant(&self, member: u32, team: usize, players: &[u32]) -> Entrant {
        let name = self.state.member(member).map(|own| own.name.clone()).unwrap_or_default();
        Entrant { member, name, team, handicap: self.handicap_among(member, players), wins: 0 }
    }

    /// The host's Start. The players need not be ready, and those who are disconnected are benched.
    pub(super) fn start_now(&mut self) -> Result<(), Reason> {
        if self.state.playing {
            return Ok(());
        }
        let mut state = self.state.clone();
        for member in &mut state.members {
            member.plays &= member.connected || member.bot;
        }
        match state.obstacle() {
            Some(Obstacle::TooFew(_)) => {
                return Err(Reason::about("too-few-players", state.settings.min_players));
            }
            Some(Obstacle::OneTeam) => return Err(Reason::of("one-team")),
            _ => self.state = state,
        }
        self.bench_the_surplus();
        self.begin_series();
        Ok(())
    }

    fn begin_series(&mut self) {
        let has_teams = self.state.settings.kind == Kind::Teams;
        let lineup = self.state.players().enumerate().map(|(seat, player)| {
            self.entrant(player.id, if has_teams { player.team } else { seat }, &[])
        });
        self.matches.series =
            Some((Series::first_to(self.state.settings.first_to), lineup.collect()));
        self.state
            .members
            .iter_mut()
            .for_each(|member| (member.wins, member.rating_change) = (0, None));
        self.state.playing = true;
    }

    fn end_series(&mut self) {
        (self.matches.series, self.state.playing) = (None, false);
        self.matches.dropped.clear();
        self.clear_ready_marks();
    }

    pub(super) fn clear_ready_marks(&mut self) {
        self.state.members.iter_mut().for_each(|member| member.ready = member.bot);
    }

    /// Sends the match's events to the members, and records its result once it is over.
    pub(super) fn follow_match(&mut self, out: &mut Outbox) {
        let events = self.matches.running().map(Referee::take_events).unwrap_or_default();
        let Some(referee) = self.matches.referee.as_ref().filter(|_| self.matches.is_running())
        else {
            return;
        };
        for event in events {
            let peer_of = |seat: usize| self.peer_of(referee.entrants[seat].member);
            match event {
                RefereeEvent::Moves(seat, moves) => {
                    let mover = peer_of(seat);
                    out.send(
                        self.peers().filter(|&peer| Some(peer) != mover),
                        &ServerMessage::Moves(seat, moves),
                    );
                }
                RefereeEvent::Offer(seat, offer) => {
                    out.send(peer_of(seat), &ServerMessage::Offer(offer))
                }
            }
        }
        if referee.is_over() {
            self.conclude(out);
        }
    }

    fn conclude(&mut self, out: &mut Outbox) {
        let Matches { series: Some((series, lineup)), referee: Some(referee), .. } =
            &mut self.matches
        else {
            return;
        };
        let standings = referee.played.standings();
        series.record(&standings);
        for member in &mut self.state.members {
            let entrant = lineup.iter().find(|entrant| entrant.member == member.id);
            member.wins = entrant.map_or(0, |entrant| series.wins(entrant.team));
        }
        let has_one_team = lineup.iter().all(|entrant| entrant.team == lineup[0].team);
        // A single game that is drawn is not played again.
        let series_over = series.winner().is_some() || has_one_team || series.wins_needed() == 1;
        let winner = series.winner().filter(|_| series_over);
        let losers =
            lineup.iter().filter(|entrant| winner.is_some_and(|team| team != entrant.team));
        let (losers, seats) =
            (Vec::from_iter(losers.map(|loser| loser.member)), referee.entrants.clone());
        let (places, absent) = (standings.places().into(), referee.absent.clone());
        let result = MatchResult { places, winner: standings.winner(), absent, series_over };
        tracing::info!(room = %self.code, id = referee.id, places = ?result.places, "match finished");
        out.matches_finished += 1;
        // A quick match is kept only in the database, where its players can delete it.
        let output = match &self.rated {
            Some(rated) => rated.outcome(&self.code, referee),
            None => Some(Output::Finished(Box::new(referee.replay()))),
        };
        if let Some(Output::Rate { members, .. }) = &output {
            for member in &mut self.state.members {
                member.rating_pending = members.contains(&member.id);
            }
        }
        out.outputs.extend(output);
        self.end_rated(out);
        self.follow_form(&seats, &result.places);
        self.queue_up(&losers);
        if series_over {
            self.end_series();
        } else {
            self.matches.next_match_at = out.now + INTERVAL_MS;
        }
        self.tell_state(out);
        out.send(self.peers(), &ServerMessage::Result(result.clone()));
        self.matches.result = Some(result);
    }

    /// Returns the members whose games have fallen too far behind.
    pub(super) fn tick_match(&mut self, elapsed_ms: u64, out: &mut Outbox) -> Vec<u32> {
        if self
            .matches
            .running()
            .is_some_and(|referee| out.now > referee.starts_at + LONGEST_MATCH_MS)
        {
            self.stop(Reason::of("match-too-long"), out);
        }
        self.matches.running().map(|referee| referee.tick(out.now, elapsed_ms)).unwrap_or_default()
    }

    /// Ends the series. A running match gets no result.
    pub(super) fn stop(&mut self, reason: Reason, out: &mut Outbox) {
        self.call_off(reason, out);
        self.end_series();
    }

    fn call_off(&mut self, reason: Reason, out: &mut Outbox) {
        if self.matches.is_running() {
            tracing::info!(room = %self.code, reason = reason.text, "match called off");
            self.matches.referee = None;
            out.send(self.peers(), &ServerMessage::CalledOff(reason));
        }
    }

    /// Disconnecting before the first piece is not a loss. The match is called off and starts again
    /// later.
    pub(super) fn call_off_without(&mut self, member: u32, out: &mut Outbox) {
        if let Some(referee) = self.matches.running()
            && let Some(seat) =
                referee.seat_of(member).filter(|&seat| referee.is_void_without(seat))
        {
            let reason = Reason::about("dropped-before-start", &referee.entrants[seat].name);
            self.call_off(reason, out);
        }
    }

    /// Takes a member out of the match and the series.
    pub(super) fn withdraw(&mut self, member: u32, out: &mut Outbox) {
        self.call_off_without(member, out);
        if let Some(referee) = self.matches.running()
            && let Some(seat) = referee.seat_of(member)
        {
            referee.remove(seat, out.now);
        }
        if let Some((_, lineup)) = &mut self.matches.series {
            lineup.retain(|entrant| entrant.member != member);
        }
    }
}
