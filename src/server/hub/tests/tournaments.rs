//! A tournament's course, and what its host and its audience can do.

use serde_json::{Value, json};

use super::{BARS, Bench};
use crate::{
    protocol::{MatchStatus, TournamentPhase, TournamentState, decode},
    server::hub::PeerId,
};

/// A room with a tournament. Its host only watches, and its players are called `p0`, `p1` and so on.
pub(super) struct Club {
    pub bench: Bench,
    pub host: PeerId,
    pub players: Vec<PeerId>,
    /// The peers that answer pings.
    pub alive: Vec<PeerId>,
}

impl Club {
    pub(super) fn new(count: usize, rules: Value) -> Self {
        let mut bench = Bench { version: 2, ..Bench::new() };
        let host = bench.enter("host", "r");
        bench.send(host, json!({ "mode": BARS }));
        bench.send(host, json!({ "seat_all": false }));
        bench.send(host, json!({ "tournament": rules }));
        let players =
            Vec::from_iter((0..count).map(|index| bench.enter(&format!("p{index}"), "r")));
        Self { alive: [&[host], &players[..]].concat(), bench, host, players }
    }

    /// Starts it, with every match first to one.
    pub(super) fn started(count: usize, format: &str) -> Self {
        let mut club = Self::new(count, json!({ "format": format, "first_to": [1] }));
        club.ask(json!("start"));
        club
    }

    pub(super) fn ask(&mut self, request: Value) {
        self.bench.send(self.host, request);
        self.wait(500);
    }

    pub(super) fn wait(&mut self, ms: u64) {
        self.bench.wait(ms, &self.alive);
    }

    pub(super) fn enter(&mut self, name: &str) -> PeerId {
        *self.alive.push_mut(self.bench.enter(name, "r"))
    }

    /// The tournament as a client has put it together from its messages.
    pub(super) fn state_of(&self, peer: PeerId) -> TournamentState {
        let updates = self.bench.all(peer, "tournament").into_iter().filter(Value::is_object);
        let updates = updates.map(|update| decode(&update.to_string()).unwrap());
        updates.fold(TournamentState::default(), TournamentState::updated)
    }

    pub(super) fn state(&self) -> TournamentState {
        self.state_of(self.host)
    }

    /// The matches with this status, each with its id and its players' peers.
    pub(super) fn matches(&self, status: MatchStatus) -> Vec<(usize, [PeerId; 2])> {
        let state = self.state();
        let peer = |player: Option<usize>| {
            let member = state.players[player.unwrap()].member;
            let mut peers = self.players.iter().chain(&self.alive);
            peers.rfind(|&&peer| self.bench.id(peer) == member).copied().unwrap_or(0)
        };
        let matches = state.matches.iter().filter(|own| own.status == status);
        matches.map(|own| (own.id, own.players.map(peer))).collect()
    }

    /// Runs to the end of the countdown of the matches that are called.
    pub(super) fn begin_games(&mut self) -> Vec<(usize, [PeerId; 2])> {
        self.wait(500);
        for peer in self.matches(MatchStatus::Called).into_iter().flat_map(|(_, peers)| peers) {
            self.bench.send(peer, json!({ "ready": true }));
        }
        self.wait(3500);
        self.matches(MatchStatus::Playing)
    }

    pub(super) fn play_round(&mut self) {
        self.begin_games().into_iter().for_each(|(_, [one, other])| self.bench.win(one, other));
        self.wait(500);
    }
}

#[test]
fn matches_run_side_by_side_and_each_player_is_sent_only_their_own() {
    let mut club = Club::new(4, json!({}));
    club.ask(json!("start"));
    club.wait(14_000);
    assert_eq!(club.matches(MatchStatus::Called).len(), 2);
    club.wait(4500);
    let [(_, [a, b]), (_, [c, d])] = club.matches(MatchStatus::Playing)[..] else { panic!() };
    club.bench.play(a, "l");
    club.bench.play(c, "1");
    let moves = [b, d, club.host].map(|peer| club.bench.all(peer, "moves").pop());
    assert_eq!(moves[1..], [Some(json!([0, "1"])), None]);
    assert_ne!(moves[0], moves[1]);
    club.bench.win(a, b);
    club.bench.win(c, d);
    club.wait(1000);
    assert_eq!(club.matches(MatchStatus::Called), [(2, [a, c])]);

    club.play_round();
    assert_eq!(club.bench.last(c, "result")["series_over"], false, "the final is first to 2");
    club.play_round();
    let latecomer = club.enter("late");
    let state = club.state();
    assert_eq!((state.phase, &state.matches[2].wins), (TournamentPhase::Finished, &[2, 0]));
    assert_eq!(state.ranking()[0].member, club.bench.id(a));
    assert_eq!([club.state_of(d), club.state_of(latecomer)], [state.clone(), state]);

    club.ask(json!("end_tournament"));
    assert_eq!((club.bench.last(a, "tournament"), &club.bench.stored), (Value::Null, &None));
    club.ask(json!("start"));
    assert_eq!(club.bench.last(a, "match")["seats"].as_array().unwrap().len(), 4);
}

#[test]
fn it_takes_three_to_sixty_four_players_and_a_client_of_version_1_can_be_one() {
    let mut club = Club::started(2, "swiss");
    assert_eq!(club.bench.last(club.host, "refused")["cause"], "too-few-players");
    club.bench.version = 1;
    let old = Vec::from_iter((2..65).map(|index| club.enter(&format!("p{index}"))));
    club.ask(json!("start"));
    club.bench
        .send(old[62], json!({ "plays": { "member": club.bench.id(old[62]), "plays": true } }));
    assert_eq!(
        club.bench.last(old[62], "refused"),
        "The tournament has no place for another player."
    );
    assert_eq!(club.begin_games().len(), 32);
    assert!(club.bench.last(old[0], "match")["you"].is_object());
    assert_eq!(
        (
            club.bench.all(old[0], "tournament").len(),
            club.bench.members(old[0], "id").as_array().unwrap().len()
        ),
        (0, 3)
    );
}

#[test]
fn the_seeds_follow_the_ratings_or_else_the_lot() {
    let names = |club: &Club| Vec::from_iter(club.state().players.into_iter().map(|own| own.name));
    let mut club = Club::new(3, json!({ "seeding": "rating" }));
    club.ask(json!("start"));
    club.bench.hub.seed_by_rating(&"r".parse().unwrap(), &[1400, 1900, 1500]);
    club.wait(500);
    assert_eq!(names(&club), ["p1", "p2", "p0"]);

    let mut club = Club::new(3, json!({ "seeding": "rating" }));
    club.ask(json!("start"));
    club.wait(11_000);
    assert_eq!(club.bench.last(club.host, "chat")["reason"]["cause"], "no-ratings");
    assert_eq!(club.state().phase, TournamentPhase::Playing);
}

#[test]
fn a_qualifying_run_deals_everybody_the_same_pieces_and_seeds_by_score() {
    let mut club = Club::new(5, json!({ "seeding": "qualifying" }));
    club.ask(json!("start"));
    club.wait(11_500);
    let heats = Vec::from_iter(club.players.iter().map(|&peer| club.bench.last(peer, "match")));
    assert!(heats.iter().all(|heat| heat["seed"] == heats[0]["seed"] && heat["race"] == true));
    assert_ne!(heats[0]["id"], heats[1]["id"]);
    for (peer, pieces) in club.players.clone().into_iter().zip([2, 5, 1, 4, 3]) {
        club.bench.play(peer, &format!("{}q", "d".repeat(pieces)));
    }
    club.wait(1500);
    let names = Vec::from_iter(club.state().players.into_iter().map(|own| own.name));
    assert_eq!(names, ["p1", "p3", "p4", "p0", "p2"]);
}

#[test]
fn a_pause_lets_games_end_and_starts_none() {
    let mut club = Club::started(3, "round_robin");
    let [(_, [a, b])] = club.begin_games()[..] else { panic!() };
    club.ask(json!({ "pause": true }));
    club.bench.win(a, b);
    club.wait(30_000);
    assert_eq!((club.matches(MatchStatus::Played).len(), club.begin_games().len()), (1, 0));
    club.ask(json!({ "pause": false }));
    assert_eq!(club.begin_games().len(), 1);
}

#[test]
fn a_corrected_result_calls_off_the_game_that_it_has_changed_and_a_match_can_be_replayed() {
    let mut club = Club::started(3, "single_elimination");
    club.play_round();
    let [(first, [winner, loser])] = club.matches(MatchStatus::Played)[..] else { panic!() };
    let [(_, [top, _])] = club.begin_games()[..] else { panic!() };
    club.bench.send(club.host, json!({ "correct": { "id": first, "wins": [0, 1] } }));
    club.bench.win(winner, top);
    assert_eq!(club.bench.last(top, "called_off")["cause"], "match-changed");
    assert_eq!(club.begin_games(), [(2, [top, loser])]);
    club.ask(json!({ "replay_match": first }));
    assert_eq!(club.begin_games(), [(first, [winner, loser])]);
    club.ask(json!({ "correct": { "id": 99, "wins": [0, 1] } }));
    assert_eq!(club.bench.last(club.host, "refused")["cause"], "not-possible");
}

#[test]
fn a_bot_stands_in_for_a_player_who_can_then_have_the_place_back() {
    let mut club = Club::started(4, "single_elimination");
    let (top, name) = (club.begin_games()[0].1[0], club.state().players[0].name.clone());
    club.ask(json!({ "substitute_bot": { "player": 0, "bot": "hard" } }));
    let key = club.bench.bot_keys.pop().unwrap();
    let bot = *club.alive.push_mut(club.bench.enter_with(&key, "Hard bot", json!({ "room": "r" })));
    assert_eq!(club.begin_games()[0].1[0], bot);
    assert_eq!(club.state().players[0].name, format!("{name} (bot)"));
    club.ask(json!({ "substitute": { "player": 0, "member": club.bench.id(top) } }));
    assert!(club.bench.last(bot, "left").is_object());
    assert_eq!((club.begin_games()[0].1[0], &club.state().players[0].name), (top, &name));
}

#[test]
fn a_late_arrival_watches_until_they_ask_and_then_takes_a_bye() {
    let mut club = Club::started(3, "single_elimination");
    let late = club.enter("late");
    club.wait(500);
    assert!(club.state_of(late).takes_entries && club.state().players.len() == 3);
    club.bench.send(late, json!({ "plays": { "member": club.bench.id(late), "plays": true } }));
    assert_eq!(club.begin_games()[0].1[1], late);
    assert!(!club.state().takes_entries);
}

#[test]
fn a_projector_moves_to_the_closest_game_and_a_spectator_stays_with_the_one_that_they_chose() {
    let mut club = Club::new(4, json!({ "first_to": [2] }));
    let join = json!({ "room": "r", "projector": true });
    let wall = *club.alive.push_mut(club.bench.enter_with(&"w".repeat(16), "wall", join));
    club.ask(json!("start"));
    let [(first, [a, b]), (_, [c, _])] = club.begin_games()[..] else { panic!() };
    club.ask(json!({ "watch": { "match": first } }));
    let game = |club: &Club, peer| club.bench.last(peer, "match")["id"].clone();
    assert_eq!([game(&club, wall), game(&club, club.host)], [game(&club, a), game(&club, a)]);
    club.bench.win(a, b);
    club.wait(5500);
    assert_eq!(club.matches(MatchStatus::Playing).len(), 2);
    assert_eq!([game(&club, wall), game(&club, club.host)], [game(&club, c), game(&club, a)]);
}

#[test]
fn a_projector_that_came_before_the_tournament_follows_it_with_a_break_after_each_match() {
    let mut club = Club::new(4, json!({}));
    club.ask(json!("end_tournament"));
    let join = json!({ "room": "r", "projector": true });
    let wall = *club.alive.push_mut(club.bench.enter_with(&"w".repeat(16), "wall", join));
    club.ask(json!({ "tournament": {} }));
    club.ask(json!("start"));
    club.ask(json!({ "watch": "closest" }));
    let [a, b] = club.begin_games()[0].1;
    club.bench.win(a, b);
    let games = |club: &Club| [wall, club.host].map(|peer| club.bench.all(peer, "match").len());
    club.wait(10_000);
    assert_eq!(games(&club), [1, 2]);
    club.wait(5000);
    assert_eq!(games(&club), [2, 2]);
}
