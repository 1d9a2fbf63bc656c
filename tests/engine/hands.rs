//! Bots, the generator and the review within a person's limits.

use polyfall::{
    Command, Ending, Event, Game, Mode, Session, Setup, Step,
    bot::{Bot, Choice, Generator, Hands, SearchBot, View, play_piece},
    control::{BotAction, HandsController, KeyEvent},
    study::Review,
};

fn retro(level: &str, seed: u64) -> Setup {
    Setup::new(&Mode::named("retro").unwrap(), seed).with_difficulty(level).unwrap()
}

fn choices(game: &Game, hands: Hands) -> Vec<Choice> {
    Generator::new(game.mode()).choices(&View::of(game).unwrap().with_hands(hands)).into()
}

fn play(
    bot: &mut dyn Bot,
    game: &mut Game,
    hands: Hands,
    goes_on: fn(&Game) -> bool,
) -> Vec<(u64, Command)> {
    let (mut controller, mut sent) = (HandsController::new(hands), Vec::new());
    while goes_on(game)
        && let BotAction::Step(step) = controller.poll(bot, game)
    {
        if let Step::Command(command) = step {
            sent.push((game.statistics().elapsed_ms, command));
        }
        game.step(step);
    }
    sent
}

#[test]
fn every_move_that_hands_are_offered_locks_where_it_says_in_every_mode() {
    let (hands, mut checked) = (Hands::new(7.0, 200).unwrap(), 0);
    for mode in Mode::built_in() {
        let fastest = mode.difficulties().last().unwrap();
        let mut game = Game::start(&Setup::new(mode, 5).with_difficulty(fastest).unwrap());
        (0..7).for_each(|_| _ = play_piece(&mut SearchBot::new().with_nodes(1), &mut game));
        for choice in choices(&game, hands) {
            let (mut copy, mut locks) = (game.clone(), Vec::new());
            for step in hands.steps(&game, &choice).unwrap() {
                let is_early = copy.statistics().elapsed_ms < game.statistics().elapsed_ms + 180;
                assert!(!is_early || matches!(step, Step::Wait(_)), "{}", mode.name());
                locks.extend(copy.step(step).iter().filter_map(|event| match event {
                    Event::Locked(lock) => {
                        Some((Vec::from_iter(lock.placement().squares()), lock.placement().spin()))
                    }
                    _ => None,
                }));
            }
            // A row that rises on a timer moves the stack from under the route.
            let rows = (copy.timed_rows() - game.timed_rows()) as i32;
            let squares = choice.placement.squares().map(|(column, row)| (column, row - rows));
            assert_eq!(locks, [(squares.collect(), choice.placement.spin())], "{}", mode.name());
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn under_slow_gravity_hands_reach_every_place() {
    for name in ["marathon", "super", "retro"] {
        let mut game = Game::new(&Mode::named(name).unwrap(), 2);
        for _ in 0..25 {
            let all = Generator::new(game.mode()).choices(&View::of(&game).unwrap()).to_vec();
            assert_eq!(choices(&game, Hands::new(20.0, 0).unwrap()), all, "{name}");
            play_piece(&mut SearchBot::new().with_nodes(1), &mut game);
        }
    }
}

#[test]
fn the_fifth_tap_must_come_before_the_upright_i_meets_the_stack() {
    // The I's lowest square starts in row 1. At level 19, the fifth tap is on frame 20 at 12 Hz and on
    // frame 8 at 30 Hz, so it has fallen 10 or 4 rows.
    for (taps, highest) in [(12.0, 8), (30.0, 14)] {
        let reaches_the_wall = |rows: usize| {
            let setup = retro("level 19", 0).with_pieces("O\nI\nO".parse().unwrap()).unwrap();
            let mut game = Game::start(
                &setup.with_stack("#.........\n".repeat(rows).parse().unwrap()).unwrap(),
            );
            // The first piece waits longer before it falls, so it goes out of the way.
            (0..4).for_each(|_| _ = game.apply(Command::Right));
            while game.statistics().pieces == 1 {
                game.advance(game.due_in().unwrap());
            }
            let is_there =
                |at: &Choice| at.placement.column() == 0 && at.placement.shape().width() == 1;
            choices(&game, Hands::new(taps, 0).unwrap()).iter().any(is_there)
        };
        assert!(reaches_the_wall(highest) && !reaches_the_wall(highest + 1), "{taps} Hz");
    }
}

#[test]
fn a_slow_tapper_gets_to_the_wall_by_holding_the_key() {
    let mut game = Game::start(&retro("level 18", 1));
    play_piece(&mut SearchBot::new().with_nodes(1), &mut game);
    let leftmost = |hands| choices(&game, hands).iter().map(|at| at.placement.column()).min();
    assert_eq!(leftmost(Hands::new(1.0, 50).unwrap()), Some(0));
    assert!(leftmost(Hands::new(1.0, 700).unwrap()) > Some(0));
}

#[test]
fn a_second_thought_does_not_cost_the_charge_of_a_held_key() {
    for (seed, reaction_ms) in [(0, 1), (1, 50), (2, 150), (3, 300)] {
        let (mut game, hands) =
            (Game::start(&retro("level 19", seed)), Hands::new(6.0, reaction_ms));
        play(&mut SearchBot::new(), &mut game, hands.unwrap(), |game| game.statistics().lines < 12);
        assert_eq!(game.ending(), None, "{reaction_ms} ms");
    }
}

#[test]
fn the_bot_taps_no_faster_than_it_may_and_sees_the_preview_only_after_its_reaction() {
    struct Watched(SearchBot, Vec<(u64, u64, usize)>);
    impl Bot for Watched {
        fn choose(&mut self, view: &View) -> Option<Choice> {
            self.1.push((
                view.statistics().pieces,
                view.statistics().elapsed_ms,
                view.previews().len(),
            ));
            self.0.choose(view)
        }
    }
    let (mut game, mut bot) =
        (Game::start(&retro("level 19", 3)), Watched(SearchBot::new(), Vec::new()));
    let sent = play(&mut bot, &mut game, Hands::new(12.0, 350).unwrap(), |game| {
        game.statistics().lines < 30
    });
    let singles = 40 * 20 * game.statistics().lines;
    assert!(
        game.ending().is_none() && game.statistics().score > 2 * singles,
        "{:?}",
        game.statistics()
    );
    let taps =
        Vec::from_iter(sent.iter().filter(|(_, key)| *key != Command::Fall).map(|(ms, _)| ms));
    assert!(taps.windows(2).all(|pair| pair[0] == pair[1] || pair[1] - pair[0] >= 83));
    assert!(taps.windows(3).all(|three| three[0] != three[2]), "a tap is one shift and one turn");
    let turns = Vec::from_iter(bot.1.chunk_by(|one, other| one.0 == other.0));
    assert!(turns.iter().filter(|looks| looks.len() == 2).count() > 50);
    for looks in turns {
        assert!(looks.iter().all(|&(_, ms, previews)| (previews == 1) == (ms >= looks[0].1 + 349)));
    }
}

#[test]
fn with_a_persons_hands_the_bot_finishes_master_with_the_top_grade() {
    let mut game = Game::new(&Mode::named("master").unwrap(), 1);
    play(&mut SearchBot::new().with_nodes(4000), &mut game, Hands::new(12.0, 350).unwrap(), |_| {
        true
    });
    assert_eq!((game.ending(), game.grade()), (Some(Ending::Goal), game.mode().top_grade()));
}

#[test]
fn a_review_measures_the_players_hands_and_suggests_only_what_they_can_do() {
    let mut session = Session::new(&retro("level 19", 4));
    for piece in 0..10 {
        session.advance(260);
        for _ in 0..2 {
            let key = [Command::Left, Command::Right][piece % 2];
            session.record_key(0, KeyEvent::Press(key));
            session.apply(key);
            session.record_key(0, KeyEvent::Release(key));
            session.advance(125);
        }
        while session.game().statistics().pieces == piece as u64 + 1 && session.game().is_running()
        {
            session.advance(1);
        }
    }
    let mut review = Review::new(session.replay()).unwrap();
    let hands = review.hands().unwrap();
    assert_eq!((hands.taps_a_second(), hands.reaction_ms()), (8.0, 260));
    let mut beyond = 0;
    for reviewed in review.finish() {
        let is_possible = |choice| hands.steps(&reviewed.game, &choice).is_some();
        assert!(reviewed.best.is_none_or(is_possible));
        let unlimited = SearchBot::new().choose(&View::of(&reviewed.game).unwrap());
        beyond += usize::from(!unlimited.is_none_or(is_possible));
    }
    assert!(beyond > 2, "without hands, the advice would have been of no use {beyond} times");
}

#[test]
fn hands_out_of_range_are_refused() {
    assert!([0.5, 61.0, f64::NAN].iter().all(|&taps| Hands::new(taps, 0).is_err()));
    assert!(Hands::new(10.0, 5001).is_err());
}
