//! Properties of every format, for every number of players. `PROPTEST_CASES` scales the last test.

use std::collections::BTreeSet;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    Random,
    protocol::{MIN_ENTRANTS, TournamentState},
};

const FORMATS: [Format; 4] =
    [Format::SingleElimination, Format::DoubleElimination, Format::RoundRobin, Format::Swiss];

fn drawn(format: Format, count: usize, first_to: &[u32]) -> Bracket {
    let rules = TournamentRules { format, first_to: first_to.into(), ..Default::default() };
    let mut bracket =
        Bracket { rules, players: vec![Player::default(); count], ..Bracket::default() };
    bracket.draw(&Vec::from_iter(0..count));
    bracket
}

/// Plays all the matches that are due side by side, until there are none.
fn play_out(bracket: &mut Bracket, mut side: impl FnMut([usize; 2]) -> usize) -> TournamentState {
    while bracket.phase == TournamentPhase::Playing {
        let due = bracket.due();
        let players = BTreeSet::from_iter(due.iter().flat_map(|(_, players)| *players));
        assert!(
            !due.is_empty() && players.len() == 2 * due.len(),
            "somebody has two matches at once"
        );
        due.into_iter().for_each(|(id, players)| bracket.count_game(id, Some(side(players)), 0));
        bracket.advance();
    }
    bracket.state(0)
}

fn for_every_size(mut check: impl FnMut(usize, &mut Random)) {
    (MIN_ENTRANTS..=MAX_ENTRANTS).for_each(|count| check(count, &mut Random::new(count as u64)));
}

/// The pair of each match that had two players.
fn meetings(state: &TournamentState) -> Vec<[usize; 2]> {
    let both = state.matches.iter().filter_map(|own| Some([own.players[0]?, own.players[1]?]));
    both.map(|[one, other]| [one.min(other), one.max(other)]).collect()
}

fn are_distinct(pairs: &[[usize; 2]]) -> bool {
    BTreeSet::from_iter(pairs).len() == pairs.len()
}

/// What holds at the end of any tournament, whatever has happened in it.
fn check_finished(bracket: &Bracket) {
    let (state, format) = (bracket.state(0), bracket.rules.format);
    let case = format!("{format:?} for {}", state.players.len());
    assert!(bracket.is_sound() && state.matches.iter().all(|own| !own.is_open()), "{case}");
    assert_eq!(state.players.iter().filter(|own| own.place == 1).count(), 1, "{case}");
    for summary in state.matches.iter().filter(|own| own.status == MatchStatus::Played) {
        let most = summary.wins.iter().max();
        assert!(most == Some(&summary.first_to) && summary.wins[0] != summary.wins[1], "{case}");
    }
    for game in bracket.games.iter().filter(|game| game.counts) {
        let players = state.matches[game.pairing.unwrap()].players.map(Option::unwrap);
        assert_eq!(game.players, players, "{case}: a game counts for a match of other players");
    }
    let lives = if format == Format::DoubleElimination { 2 } else { 1 };
    for own in &state.players {
        match format.is_elimination() {
            true if own.place == 1 => assert!(own.losses < lives && !own.eliminated, "{case}"),
            true => assert!(own.losses == lives && own.eliminated, "{case}: {own:?}"),
            false => {
                let is_in_order = |other: &crate::protocol::Standing| {
                    (other.wins <= own.wins || other.place < own.place)
                        && (other.id == own.id || other.place != own.place)
                };
                assert!(state.players.iter().all(is_in_order), "{case}");
            }
        }
    }
    if format == Format::RoundRobin {
        let (count, pairs) = (state.players.len(), meetings(&state));
        assert!(pairs.len() == count * (count - 1) / 2 && are_distinct(&pairs), "{case}");
    }
}

#[test]
fn every_format_runs_to_one_winner_with_every_game_counted_once() {
    for format in FORMATS {
        for_every_size(|count, random| {
            let mut bracket = drawn(format, count, &[3, 2, 1]);
            let state = play_out(&mut bracket, |_| random.below(2));
            check_finished(&bracket);
            for own in &state.players {
                let games = bracket.games.iter().filter(|game| game.players.contains(&own.id));
                let won = games.clone().filter(|game| game.winner == Some(own.id)).count() as u32;
                assert_eq!([own.games_won, own.games_lost], [won, games.count() as u32 - won]);
            }
            let played = meetings(&state).len();
            match format {
                Format::SingleElimination => assert_eq!(played, count - 1),
                Format::DoubleElimination => assert!((2 * count - 2..2 * count).contains(&played)),
                Format::RoundRobin => assert_eq!(bracket.rounds as usize, count - 1 + count % 2),
                Format::Swiss => assert_eq!(played, bracket.rounds as usize * (count / 2)),
            }
            let last = state.matches.iter().rfind(|own| own.status == MatchStatus::Played).unwrap();
            assert_eq!((last.first_to, last.rounds_left), (3, 0), "{format:?} for {count}");
        });
    }
}

#[test]
fn if_the_better_seed_always_wins_the_top_seeds_get_the_byes_and_the_top_places() {
    for format in FORMATS {
        for_every_size(|count, _| {
            let state = play_out(&mut drawn(format, count, &[1]), higher_seed);
            let places = Vec::from_iter(state.players.iter().map(|own| own.place));
            let case = format!("{format:?} for {count}: {places:?}");
            match format {
                Format::SingleElimination => {
                    let expected = (1..=count).map(|seed| seed.next_power_of_two() / 2 + 1);
                    assert_eq!(places, Vec::from_iter(expected), "{case}");
                }
                Format::DoubleElimination => assert_eq!(places[..3], [1, 2, 3], "{case}"),
                Format::RoundRobin => assert_eq!(places, Vec::from_iter(1..=count), "{case}"),
                Format::Swiss => assert_eq!(places[0], 1, "{case}"),
            }
            if format.is_elimination() {
                let first = state
                    .matches
                    .iter()
                    .filter(|own| own.section == Section::Main && own.round == 1);
                let byes = first.filter(|own| own.status == MatchStatus::Bye);
                let byes = BTreeSet::from_iter(byes.map(|own| own.winner.unwrap()));
                assert_eq!(
                    byes,
                    BTreeSet::from_iter(0..count.next_power_of_two() - count),
                    "{case}"
                );
            }
        });
    }
}

#[test]
fn in_a_swiss_tournament_nobody_meets_twice_or_rests_twice_and_at_most_one_is_unbeaten() {
    for_every_size(|count, random| {
        for _ in 0..3 {
            let state = play_out(&mut drawn(Format::Swiss, count, &[1]), |_| random.below(2));
            let byes = state.matches.iter().filter(|own| own.status == MatchStatus::Bye);
            let byes = Vec::from_iter(byes.map(|own| [own.winner.unwrap(); 2]));
            assert!(are_distinct(&meetings(&state)) && are_distinct(&byes), "{count}");
            let rounds = count.next_power_of_two().ilog2();
            assert!(state.players.iter().all(|own| own.wins + own.losses == rounds), "{count}");
            assert!(state.players.iter().filter(|own| own.losses == 0).count() <= 1, "{count}");
        }
    });
}

#[test]
fn a_second_grand_final_is_played_only_if_the_unbeaten_player_loses_the_first() {
    for (side, matches) in [(0, 6), (1, 7)] {
        let state = play_out(&mut drawn(Format::DoubleElimination, 4, &[1]), |_| side);
        assert_eq!(meetings(&state).len(), matches);
    }
}

#[test]
fn a_correction_voids_only_the_matches_whose_players_change() {
    let mut bracket = drawn(Format::SingleElimination, 8, &[1]);
    play_out(&mut bracket, higher_seed);
    assert!(
        !bracket.correct(0, [1, 1]) && !bracket.correct(0, [2, 0]) && !bracket.correct(7, [0, 0])
    );
    assert!(bracket.correct(0, [0, 1]));
    let counting =
        bracket.games.iter().filter(|game| game.counts).map(|game| game.pairing.unwrap());
    assert_eq!(Vec::from_iter(counting), [1, 2, 3, 5]);
    assert_eq!((bracket.phase, bracket.due()), (TournamentPhase::Playing, vec![(4, [7, 3])]));
}

#[test]
fn a_late_arrival_takes_the_bye_of_the_lowest_seed_who_has_not_played() {
    let mut bracket = drawn(Format::DoubleElimination, 5, &[1]);
    let (second_round, _) =
        bracket.due().into_iter().find(|(_, players)| *players == [1, 2]).unwrap();
    assert!(bracket.enter(Player::default(), &[second_round]));
    assert!(bracket.due().iter().any(|(_, players)| *players == [0, 5]));
    assert!(!bracket.enter(Player::default(), &[second_round]));
}

#[test]
fn three_draws_in_a_row_go_to_the_higher_seed() {
    let mut bracket = drawn(Format::RoundRobin, 4, &[2]);
    let (id, players) = bracket.due()[0];
    [None, None, Some(1), None, None].into_iter().for_each(|side| bracket.record(id, side, 0));
    assert!(bracket.contenders(id).is_some());
    bracket.record(id, None, 0);
    assert_eq!(bracket.state(0).matches[id].winner, players.into_iter().min());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: std::env::var("PROPTEST_CASES").map_or(1, |cases| cases.parse().unwrap()),
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_ends_soundly_after_corrections_withdrawals_late_arrivals_and_restarts(seed: u64) {
        let mut random = Random::new(seed);
        for (format, count) in FORMATS.into_iter().flat_map(|format| (3..=64).map(move |count| (format, count))) {
            let mut bracket = drawn(format, count, &[2, 1]);
            for _ in 0..24 {
                disturb(&mut bracket, &mut random);
            }
            let stored: Bracket = serde_json::from_str(&crate::protocol::encode(&bracket)).unwrap();
            assert_eq!(stored, bracket);
            play_out(&mut bracket, |_| random.below(2));
            check_finished(&bracket);
        }
    }
}

fn disturb(bracket: &mut Bracket, random: &mut Random) {
    let (player, id) = (random.below(bracket.players.len()), random.below(bracket.pairings.len()));
    match random.below(8) {
        0 => _ = bracket.correct(id, [0, 0].map(|_| random.below(3) as u32)),
        1 => bracket.set_attendance(player, Attendance::Withdrawn),
        2 => bracket.set_attendance(player, Attendance::Playing),
        3 => {
            let counting =
                |bracket: &Bracket| bracket.games.iter().filter(|game| game.counts).count();
            let before = counting(bracket);
            bracket.enter(Player::default(), &[]);
            assert_eq!(counting(bracket), before, "a late arrival has undone a game");
        }
        _ => {
            for (id, _) in bracket.due() {
                if random.below(3) == 0 {
                    bracket.count_game(id, [None, Some(0), Some(1)][random.below(3)], 0);
                }
            }
            bracket.advance();
        }
    }
}
