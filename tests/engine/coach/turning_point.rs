//! The review finds where a game was lost.

use polyfall::{
    Command, Ending, Game, Mode, Replay, Session, Setup,
    bot::{Bot as _, Choice, Generator, Opponent, View},
    study::{Grade, Review, ReviewedMove},
};

use super::{
    boards::After,
    habits::{MILD, Pressure, bot_move, play},
    reviewed, seeds,
};

const HEAVY: Pressure = Pressure { every: 5, rows: 8 };

fn end_of(replay: &Replay) -> Game {
    Session::watch(replay.alone(0).unwrap()).unwrap().game().clone()
}

fn lost_match(seed: u64) -> Replay {
    let mut bot = Opponent::named("normal").unwrap();
    let replay = play("league", seed, 1000, HEAVY, |game| {
        bot.choose(&View::of(game)?).or(game.ghost().map(Choice::place))
    });
    assert_eq!(end_of(&replay).ending(), Some(Ending::ToppedOut));
    replay
}

#[test]
fn the_line_at_the_turning_point_outlives_the_game_under_the_same_garbage() {
    let mut before_the_end = Vec::new();
    for seed in seeds(5) {
        let review = reviewed(&lost_match(seed));
        let (moves, point) = (review.moves(), review.turning_point().unwrap());
        let line = review.better_line(point).into_iter().map(|(_, choice)| choice);
        let mut saving = moves[..point].iter().map(|at| at.played).chain(line);
        // The seed sends the same garbage. The line knows only what came before the real end.
        let saved = end_of(&play("league", seed, moves.len(), HEAVY, |_| saving.next()));
        assert_eq!(
            (saved.ending(), saved.statistics().locked),
            (None, moves.len() as u64),
            "seed {seed}"
        );
        assert!(saving.count() >= 10);

        let at = &moves[point];
        assert_eq!((at.grade, at.judge(at.best.unwrap()).grade), (Grade::Blunder, Grade::Best));
        assert!(moves[point..].iter().all(|at| at.standing == ReviewedMove::LOST));
        let steps = moves.windows(2).map(|two| two[0].standing - two[1].standing);
        let steepest = steps.zip(1..).max_by(|one, other| one.0.total_cmp(&other.0));
        assert_eq!(steepest.unwrap().1, point, "seed {seed}: the graph falls most there");
        before_the_end.push(moves.len() - 1 - point);
    }
    println!("the turning points are this many pieces before the last: {before_the_end:?}");
    assert!(before_the_end.iter().any(|&pieces| pieces > 0));
}

#[test]
fn at_the_turning_point_a_try_is_judged_by_whether_it_survives() {
    let (mut good, mut fatal) = (0, 0);
    for seed in seeds(2) {
        let review = reviewed(&lost_match(seed));
        let at = &review.moves()[review.turning_point().unwrap()];
        let (view, mut generator) = (View::of(&at.game).unwrap(), Generator::new(at.game.mode()));
        for &choice in generator.choices(&view) {
            let judged = at.judge(choice);
            assert_eq!((judged.played, judged.best, judged.at_ms), (choice, at.best, at.at_ms));
            assert_eq!(judged.grade == Grade::Blunder, judged.reason.is_some());
            assert!(
                judged.grade == Grade::Blunder || !After::of(&at.game, choice).unwrap().tops_out
            );
            good += usize::from(judged.grade <= Grade::Good);
            fatal += usize::from(judged.grade == Grade::Blunder);
        }
    }
    assert!(good >= 2 && fatal > 2, "{good} tries survive, and {fatal} do not");
}

#[test]
fn a_game_that_is_not_lost_has_no_turning_point() {
    let review = reviewed(&play("league", 1, 20, MILD, bot_move));
    assert_eq!(review.turning_point(), None);
    assert!(review.moves().iter().all(|at| at.standing.abs() <= 20.0));
    assert_eq!(Vec::from_iter(review.moves()[..3].iter().map(|at| at.at_ms)), [0, 400, 800]);
}

#[test]
fn a_game_left_alone_is_lost_in_every_mode_that_can_be_lost() {
    for mode in Mode::built_in() {
        let mut session = Session::new(&Setup::new(mode, 1));
        for _ in 0..60 {
            session.apply(Command::Drop);
            session.advance(600);
        }
        let is_lost = session.game().ending() == Some(Ending::ToppedOut);
        assert_eq!(
            reviewed(session.replay()).turning_point().is_some(),
            is_lost,
            "{}",
            mode.name()
        );
    }
}

#[test]
fn work_in_the_smallest_slices_gives_the_same_review() {
    let replay = lost_match(1);
    let (whole, mut sliced) = (reviewed(&replay), Review::new(&replay).unwrap());
    let (has_time, mut slices_after_the_moves) = (std::cell::Cell::new(true), 0);
    while !sliced.work(&|| has_time.replace(false)) {
        assert_eq!(sliced.turning_point(), None);
        slices_after_the_moves += usize::from(sliced.moves().len() == sliced.pieces());
        has_time.set(true);
    }
    assert!(slices_after_the_moves > 20);
    assert_eq!(
        (sliced.turning_point(), sliced.summary()),
        (whole.turning_point(), whole.summary())
    );
}
