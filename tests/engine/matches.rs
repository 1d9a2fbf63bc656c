//! Matches of several players, their standings and series, and their replays.

use polyfall::{
    Command, Ending, ErrorKind, Game, Match, MatchRules, Mode, MoveKind, Replay, Series, Session,
    Setup, Step, Targeting,
    bot::{Bot, Choice, Opponent, Thought, View},
    control::play_match,
};
use proptest::prelude::*;

use crate::{
    seeds::config,
    setup, steps,
    strategies::{Printed, scripts, setups},
};

const FOUR_ROWS: &str = "cw right*9 drop";

fn in_wells(rules: MatchRules) -> Match {
    Match::new(&setup("marathon", "I*30", &["#########."; 13]).with_match_rules(rules))
}

fn free_for_all(players: usize) -> MatchRules {
    MatchRules::free_for_all(players).unwrap()
}

fn play(played: &mut Match, player: usize, script: &str) {
    steps(script).into_iter().for_each(|step| _ = played.step(player, step));
}

fn waiting(played: &Match) -> Vec<usize> {
    played.games().iter().map(Game::waiting_rows).collect()
}

fn reread(replay: &Replay) -> Session {
    let copy: Replay = replay.to_string().parse().unwrap();
    assert_eq!(&copy, replay);
    Session::watch(copy).unwrap()
}

#[test]
fn each_game_has_its_own_clock() {
    let mut played = in_wells(free_for_all(3));
    play(&mut played, 1, "wait:2000");
    let times = Vec::from_iter(played.games().iter().map(|game| game.statistics().elapsed_ms));
    assert!(times == [0, 2000, 0] && played.games()[0] == played.games()[2]);
    let copy = reread(&Replay::of(&played));
    assert!(copy.games().iter().map(Game::piece).eq(played.games().iter().map(Game::piece)));
}

#[test]
fn attacks_go_where_the_targeting_says() {
    // Player 3 attacks first, and then player 0 twice.
    for (targeting, expected) in [
        (Targeting::Even, [0, 5, 0, 0]),
        (Targeting::Payback, [0, 0, 0, 5]),
        (Targeting::All, [0, 9, 9, 5]),
    ] {
        let mut played = in_wells(free_for_all(4).with_targeting(targeting));
        play(&mut played, 3, FOUR_ROWS);
        (0..2).for_each(|_| play(&mut played, 0, FOUR_ROWS));
        assert_eq!(waiting(&played), expected, "{targeting:?}");
    }

    let mut played = in_wells(free_for_all(4));
    played.forfeit(2);
    (0..3).for_each(|_| play(&mut played, 0, FOUR_ROWS));
    assert_eq!(waiting(&played), [0, 4 + 6, 0, 5]);

    let mut played = in_wells(free_for_all(4).with_targeting(Targeting::Knockout));
    play(&mut played, 2, "drop");
    play(&mut played, 0, FOUR_ROWS);
    assert_eq!(waiting(&played), [0, 0, 4, 0]);

    let at_random = |seed| {
        let rules = free_for_all(4).with_targeting(Targeting::Random);
        let mut played = Match::new(&in_wells(rules).games()[0].setup().clone().with_seed(seed));
        play(&mut played, 0, FOUR_ROWS);
        waiting(&played).iter().position(|&rows| rows > 0).unwrap()
    };
    assert_eq!(std::collections::BTreeSet::from_iter((0..30).map(at_random)), [1, 2, 3].into());
}

#[test]
fn partners_are_never_attacked_and_win_together() {
    let mut played = in_wells(MatchRules::teams(&[0, 0, 1, 1]).unwrap());
    (0..3).for_each(|_| play(&mut played, 0, FOUR_ROWS));
    assert_eq!(waiting(&played), [0, 0, 10, 5]);
    play(&mut played, 1, "drop*20");
    played.forfeit(2);
    assert!(!played.standings().is_over() && played.standings().places() == [1; 4]);
    play(&mut played, 3, "drop*20");
    let standings = played.standings();
    assert_eq!((standings.winner(), standings.places()), (Some(0), &[1, 1, 2, 2][..]));
    let endings = Vec::from_iter(played.games().iter().filter_map(Game::ending));
    assert_eq!(endings, [Ending::Goal, Ending::ToppedOut, Ending::Forfeited, Ending::ToppedOut]);
    assert_eq!(reread(&Replay::of(&played)).standings(), standings);
}

#[test]
fn one_who_finishes_the_pieces_beats_one_who_tops_out_in_either_order() {
    let spread = "left*4 drop left*2 drop right*2 drop ".repeat(4);
    for order in [[0, 1], [1, 0]] {
        let mut played = Match::new(&setup("classic", "O*12", &[]).versus());
        order.iter().for_each(|&player| play(&mut played, player, [&spread, "drop*12"][player]));
        assert_eq!(played.standings().winner(), Some(0), "{order:?}");
    }
    let mut played = Match::new(&setup("classic", "O*12", &[]).versus());
    (0..2).for_each(|player| play(&mut played, player, &spread));
    assert!(played.standings().is_over() && played.standings().winner().is_none());
}

#[test]
fn a_series_counts_wins_until_a_team_has_enough() {
    let won_by = |winner: usize| {
        let mut played = in_wells(MatchRules::default());
        played.forfeit(1 - winner);
        played.standings()
    };
    let mut series = Series::first_to(2);
    [won_by(1), in_wells(MatchRules::default()).standings(), won_by(0)]
        .iter()
        .for_each(|game| series.record(game));
    assert_eq!((series.winner(), series.wins(0), series.wins(1)), (None, 1, 1));
    [won_by(1), won_by(0)].iter().for_each(|game| series.record(game));
    assert_eq!((series.winner(), series.wins(0)), (Some(1), 1));
}

#[test]
fn rules_without_two_teams_or_past_the_limit_are_refused() {
    assert_eq!(MatchRules::teams(&[3, 3]).unwrap_err().kind(), ErrorKind::Invalid);
    assert!(MatchRules::free_for_all(0).is_err() && MatchRules::free_for_all(1).is_err());
    assert_eq!(MatchRules::free_for_all(usize::MAX).unwrap_err().kind(), ErrorKind::OverLimit);
    let mut played = in_wells(free_for_all(255));
    play(&mut played, 254, FOUR_ROWS);
    assert!(played.apply(255, Command::Drop).is_empty() && played.advance(255, 9).is_empty());
    assert_eq!(reread(&Replay::of(&played)).games()[0].waiting_rows(), 4);
}

#[test]
fn a_replay_lists_its_moves_with_garbage_forfeits_and_the_win() {
    let mut session = Session::new(in_wells(MatchRules::default()).games()[0].setup());
    steps(&format!("wait:5 {FOUR_ROWS}")).into_iter().for_each(|step| _ = session.step(step));
    let attack = session.game().attack().clone();
    session.advance(2);
    session.forfeit(1);
    let moves =
        Vec::from_iter(session.replay().moves().map(|made| (made.at_ms, made.player, made.kind)));
    let expected = [
        (5, 0, MoveKind::Command(Command::Drop)),
        (5, 1, MoveKind::Garbage(0, attack)),
        (7, 1, MoveKind::Forfeit),
        (7, 0, MoveKind::Win),
    ];
    assert_eq!(moves[moves.len() - 4..], expected);

    assert!(
        session.undo_command() && session.undo_command() && session.games()[1].waiting_rows() == 0
    );
    assert!(session.redo_command() && session.games()[1].waiting_rows() == 4);
    session.rewind();
    assert_eq!(session.game(), &Game::start(session.replay().setup()));
}

#[test]
fn a_damaged_log_is_refused_at_its_line() {
    let sample = include_str!("../samples/replay-2-match.ron");
    let line = |part| sample.lines().position(|line| line.contains(part)).unwrap() + 1;
    for (to, cause) in [
        ("<9:1:0><", "does not start with a move"),
        ("<0:1:10><", "does not start with a move"),
        ("999999999<", "at most 100 hours"),
    ] {
        let error = sample.replacen('<', to, 1).parse::<Replay>().unwrap_err();
        assert!(error.line() == Some(line("<")) && error.cause().contains(cause), "{to}: {error}");
    }
    let error = sample.replace("teams: [", "teams: [7,").parse::<Replay>().unwrap_err();
    assert!(
        error.line() == Some(line("logs")) && error.cause().contains("for each player"),
        "{error}"
    );
}

#[test]
fn bots_play_a_match_of_eight_and_one_that_gives_up_comes_last() {
    struct Quitter;
    impl Bot for Quitter {
        fn choose(&mut self, _view: &View) -> Option<Choice> {
            None
        }

        fn keep_thinking(&mut self, _view: &View, _has_time: &dyn Fn() -> bool) -> Thought {
            Thought::Forfeit("no".into())
        }
    }
    let mut played = Match::new(
        &Setup::new(&Mode::named("marathon").unwrap(), 3).with_match_rules(free_for_all(8)),
    );
    let mut opponents = ["easy", "easy", "normal", "hard", "normal", "easy", "easy"]
        .map(|name| Opponent::named(name).unwrap());
    let (mut quitter, mut bots) =
        (Quitter, Vec::from_iter(opponents.iter_mut().map(|bot| bot as &mut dyn Bot)));
    bots.push(&mut quitter);
    let forfeits = play_match(&mut played, &mut bots, 1000);
    assert_eq!(
        Vec::from_iter(forfeits.iter().map(|forfeit| (forfeit.player, &*forfeit.reason))),
        [(7, "no")]
    );
    assert_eq!((played.standings().winner(), played.standings().places()[7]), (Some(3), 8));
    assert_eq!(reread(&Replay::of(&played)).games(), played.games());
}

fn any_rules() -> impl Strategy<Value = MatchRules> {
    let targeting = prop::sample::select(&["even", "random", "payback", "knockout", "all"][..]);
    (prop::collection::vec(0..4_usize, 2..6), targeting)
        .prop_filter_map("one team", |(teams, name)| {
            Some(MatchRules::teams(&teams).ok()?.with_targeting(name.parse().unwrap()))
        })
}

/// A setup, and the script that each `drop` stands for. Random commands seldom clear a row, so in
/// half the games a drop puts an I into a deep well.
fn any_setup() -> impl Strategy<Value = (Printed, &'static str)> {
    let wells = any::<u64>().prop_map(|seed| {
        (Printed(setup("marathon", "I*60", &["#########."; 13]).with_seed(seed)), FOUR_ROWS)
    });
    prop_oneof![setups().prop_map(|setup| (setup, "drop")), wells]
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn each_board_replays_alone_and_play_goes_on_alike_from_any_moment((Printed(setup), drop) in any_setup(), rules in any_rules(), script in scripts(), cut: prop::sample::Index) {
        let (players, setup) = (rules.players(), setup.with_match_rules(rules));
        let take = |session: &mut Session, (index, step): (usize, &Step)| match *step {
            Step::Command(Command::Redo) => _ = session.forfeit(index % players),
            Step::Command(command) => {
                let expanded = if command == Command::Drop { steps(drop) } else { vec![*step] };
                for step in expanded {
                    if let Step::Command(command) = step {
                        session.apply((index % players, command));
                    }
                }
            }
            _ => _ = session.step(*step),
        };
        let (mut session, cut) = (Session::new(&setup), cut.index(script.len() + 1));
        script.iter().enumerate().take(cut).for_each(|step| take(&mut session, step));
        let mut resumed = reread(session.replay());
        for session in [&mut session, &mut resumed] {
            script.iter().enumerate().skip(cut).for_each(|step| take(session, step));
        }
        prop_assert_eq!((resumed.replay(), resumed.games()), (session.replay(), session.games()));
        for (player, game) in session.games().iter().enumerate() {
            let alone = reread(&session.replay().alone(player).unwrap());
            let figures = |game: &Game| (game.position(), game.piece(), *game.statistics(), game.ending());
            prop_assert_eq!(Vec::from_iter(alone.games().iter().map(figures)), [figures(game)]);
        }
    }
}
