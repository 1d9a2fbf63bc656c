//! A tournament whose players, database or server go away.

use serde_json::{Value, json};

use super::{Bench, tournaments::Club};
use crate::{
    protocol::{MatchStatus, TournamentPhase},
    server::hub::{PeerId, SavedTournament},
};

impl Club {
    fn cut(&mut self, peer: PeerId) {
        self.alive.retain(|&other| other != peer);
        self.bench.drop_line(peer);
    }

    fn come_back(&mut self, peer: PeerId) -> PeerId {
        let index = self.players.iter().position(|&own| own == peer).unwrap();
        self.enter(&format!("p{index}"))
    }

    /// A new server has only what the database had. Only the host is back.
    fn crash(&mut self) {
        let saved = SavedTournament::read(self.bench.stored.as_ref().unwrap()).unwrap();
        self.bench = Bench { version: 2, ..Bench::new() };
        self.bench.hub.restore(saved.clone(), saved.mode().unwrap()).unwrap();
        (self.alive, self.players) = Default::default();
        self.host = self.enter("host");
    }
}

#[test]
fn a_no_show_loses_after_ninety_seconds_and_plays_again_once_back() {
    let mut club = Club::started(4, "round_robin");
    let [(_, [absent, waiting]), (_, [c, d])] = club.matches(MatchStatus::Called)[..] else {
        panic!()
    };
    club.cut(absent);
    club.begin_games();
    club.bench.win(c, d);
    club.wait(85_000);
    assert!(club.state().matches[0].forfeit_at.is_some());
    club.wait(2500);
    assert_eq!(club.state().matches[0].status, MatchStatus::Walkover);
    assert_eq!(
        club.state().player_of(club.bench.id(waiting).as_u64().unwrap() as u32).unwrap().wins,
        1
    );
    assert_eq!(club.matches(MatchStatus::Walkover).len(), 2, "their next match does not wait");
    let back = club.come_back(absent);
    club.play_round();
    assert!(club.begin_games().iter().any(|(_, peers)| peers.contains(&back)));
}

#[test]
fn a_drop_loses_only_the_game_and_only_after_the_first_piece() {
    let mut club = Club::new(3, json!({ "first_to": [2] }));
    club.ask(json!("start"));
    let [(id, [a, b])] = club.begin_games()[..] else { panic!() };
    club.cut(a);
    assert_eq!(club.bench.last(b, "called_off")["cause"], "dropped-before-start");
    let a_again = club.come_back(a);
    club.begin_games();
    club.bench.play(a_again, "d");
    club.cut(a_again);
    club.bench.play(b, "g");
    while club.bench.last(b, "offer")["gives"] != "win" {
        club.wait(500);
        club.bench.play(b, "500");
    }
    club.bench.play(b, "g");
    club.wait(500);
    let summary = &club.state().matches[id];
    assert_eq!((summary.wins, summary.status), ([0, 1], MatchStatus::Called));
}

#[test]
fn nobody_loses_anything_while_the_whole_network_is_down() {
    let mut club = Club::started(4, "single_elimination");
    for peer in club.begin_games().into_iter().flat_map(|(_, peers)| peers) {
        club.bench.play(peer, "d");
    }
    club.players.clone().into_iter().for_each(|peer| club.cut(peer));
    club.wait(300_000);
    club.players.clone().into_iter().for_each(|peer| _ = club.come_back(peer));
    assert_eq!(club.begin_games().len(), 2);
    assert!(club.state().players.iter().all(|own| own.losses + own.games_lost == 0));
}

#[test]
fn a_server_that_has_slept_plays_the_running_games_again() {
    let mut club = Club::started(3, "swiss");
    let [(id, [a, b])] = club.begin_games()[..] else { panic!() };
    club.bench.play(a, "d");
    club.bench.hub.note_sleep();
    club.bench.play(a, "9000");
    assert_eq!(club.bench.last(b, "called_off")["cause"], "server-slept");
    assert_eq!((club.bench.last(a, "bye"), club.begin_games()), (Value::Null, vec![(id, [a, b])]));
}

#[test]
fn a_result_is_told_once_it_is_stored_or_else_with_a_warning() {
    let mut club = Club::started(3, "round_robin");
    let [(_, [a, b])] = club.begin_games()[..] else { panic!() };
    club.bench.is_database_down = true;
    club.bench.win(a, b);
    club.wait(2500);
    assert_eq!(
        (club.bench.last(a, "result"), club.matches(MatchStatus::Played).len()),
        (Value::Null, 0)
    );
    club.wait(1500);
    assert!(club.bench.last(a, "result").is_object() && club.state().unsaved);
    club.play_round();
    club.bench.is_database_down = false;
    club.wait(500);
    assert!(!club.state().unsaved);
    club.crash();
    assert_eq!(club.state().players.iter().map(|own| own.wins).sum::<u32>(), 2);
}

#[test]
fn after_a_crash_it_goes_on_from_the_last_finished_game_with_its_host_its_lock_and_its_bots() {
    let mut club = Club::new(3, json!({ "format": "round_robin", "first_to": [2] }));
    club.ask(json!({ "lock": true }));
    club.ask(json!("start"));
    club.play_round();
    let [(id, _)] = club.begin_games()[..] else { panic!() };
    let resting = (0..3).find(|&player| !club.state().matches[id].players.contains(&Some(player)));
    club.ask(json!({ "substitute_bot": { "player": resting, "bot": "easy" } }));
    club.crash();
    assert_eq!(
        (club.bench.last(club.host, "room")["host"].clone(), club.bench.bot_keys.len()),
        (club.bench.id(club.host), 1)
    );
    let stranger = club.bench.enter("stranger", "r");
    assert_eq!(club.bench.last(stranger, "left")["reason"]["cause"], "room-locked");
    (0..3).for_each(|index| _ = club.enter(&format!("p{index}")));
    let [(resumed, [a, b])] = club.begin_games()[..] else { panic!() };
    assert_eq!((resumed, &club.bench.last(b, "match")["seats"][0]["wins"]), (id, &json!(1)));
    club.bench.win(a, b);
    club.wait(500);
    assert_eq!(club.state().matches[id].wins, [2, 0]);
}

#[test]
fn the_host_keeps_the_role_for_ten_minutes_and_an_empty_room_then_closes() {
    let mut club = Club::new(3, json!({}));
    let (host, witness) = (club.bench.id(club.host), club.players[0]);
    club.cut(club.host);
    club.wait(590_000);
    assert_eq!(club.bench.last(witness, "room")["host"], host);
    club.wait(20_000);
    assert_eq!(club.bench.last(witness, "room")["host"], club.bench.id(witness));
    club.bench.wait(620_000, &[]);
    assert!(club.bench.hub.rooms().is_empty());
    club.crash();
    assert_eq!((club.state().phase, club.state().players.len()), (TournamentPhase::Entry, 3));
}

#[test]
fn a_ban_of_the_host_closes_the_tournament_for_good() {
    let mut club = Club::started(3, "swiss");
    club.bench.hub.set_banned_names(["host".into()].into());
    club.wait(500);
    assert_eq!(club.bench.last(club.players[0], "left")["reason"]["cause"], "host-banned");
    assert!(club.bench.stored.is_none() && club.bench.hub.rooms().is_empty());
}

#[test]
fn a_damaged_or_newer_tournament_is_refused_with_the_cause() {
    let stored = Club::started(3, "swiss").bench.stored.unwrap();
    for (from, to, cause) in [
        (r#""version":1"#, r#""version":2"#, "from a newer Polyfall"),
        (r#"{"player":2}"#, r#"{"player":9}"#, "names a player or a match"),
    ] {
        let error = SavedTournament::read(&stored.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
