//! Single positions, each with the verdict that a player would give.

use polyfall::{
    Game, Mode, Placement, Session, Setup,
    bot::{Choice, Generator, View},
    study::{
        Grade,
        MistakeKind::{self, *},
        ReviewedMove,
    },
};

use super::{
    boards::After,
    habits::{MILD, play},
    reviewed,
};

/// Drops the falling piece, turned clockwise this many times, with its left edge in a column.
fn dropped(game: &Game, turns: usize, column: i32) -> Choice {
    let shape = game.position().current().unwrap().orientations()[turns];
    Choice::place(Placement::dropped(game.board(), shape, column).unwrap())
}

#[test]
fn the_overhang_of_a_t_spin_is_no_hole() {
    let rows = ["##........", "##...#####", "###.######"];
    let judged = |mode| {
        let game = Game::start(&crate::setup(mode, "I T O O O O O", &rows));
        let overhang = dropped(&game, 0, 4);
        assert_eq!(After::of(&game, overhang).unwrap().covered.len(), 1);
        ReviewedMove::of_move(&game, overhang).unwrap().reason.map(|reason| reason.kind)
    };
    assert_ne!(judged("marathon"), Some(CoversHole));
    assert_eq!(judged("sprint"), Some(CoversHole), "spins are worth nothing in a race");
}

/// The reasons for the moves of a script.
fn kinds(setup: &Setup, script: &str) -> Vec<Option<MistakeKind>> {
    let mut session = Session::new(setup);
    crate::steps(script).into_iter().for_each(|step| _ = session.step(step));
    let review = reviewed(session.replay());
    review.moves().iter().map(|at| at.reason.as_ref().map(|reason| reason.kind)).collect()
}

#[test]
fn stacking_beside_a_well_is_no_mistake_until_the_stack_is_high() {
    let beside_well = |rows| {
        kinds(&crate::setup("sprint", "I O O O O", &vec!["JJJJJJJJJ."; rows]), "left*3 drop")
    };
    assert_eq!([beside_well(4), beside_well(14)], [[None], [Some(MissedClear)]]);
}

#[test]
fn an_opener_is_no_mistake_once_it_pays_off() {
    let albatross = ["...ZZ....I", "STTTZZJJJI", "SSTOOLLLJI", ".S.OOL...I"];
    let reasons = |pieces| {
        let mut session = Session::new(&crate::setup("league", "I O L J S Z T I O L J S Z T", &[]));
        for _ in 0..pieces {
            let view = View::of(session.game()).unwrap();
            let is_drawn = |(column, row): (i32, i32)| {
                row >= 16
                    && albatross[row as usize - 16].chars().nth(column as usize)
                        == view.piece().letter()
            };
            let places = Generator::new(view.mode()).of_falling_piece(&view).to_vec();
            let place = places.into_iter().find(|at| at.squares().all(is_drawn)).unwrap();
            let steps = Choice::place(place).steps(session.game()).unwrap();
            steps.into_iter().for_each(|step| _ = session.step(step));
        }
        reviewed(session.replay()).summary().mistakes.len()
    };
    assert!(reasons(6) > 0, "without its spin, the overhangs are holes");
    assert_eq!(reasons(7), 0);
}

#[test]
fn another_try_is_judged_like_a_played_move() {
    let setup = crate::setup("classic", "I O O O", &["#########."; 4]);
    let (mut session, game) = (Session::new(&setup), Game::start(&setup));
    let over_the_well = dropped(&game, 0, 6);
    over_the_well.steps(&game).unwrap().into_iter().for_each(|step| _ = session.step(step));
    let first = reviewed(session.replay()).moves()[0].clone();
    let sentence = |at: ReviewedMove| at.reason.unwrap().to_string();
    assert_eq!(sentence(first.clone()), "This blocks the well.");
    assert_eq!(sentence(first.judge(dropped(&game, 1, 8))), "This is a misdrop by one column.");
    assert_eq!(first.judge(over_the_well).reason, first.reason);
    assert_eq!(ReviewedMove::of_move(&game, over_the_well).unwrap().loss, first.loss);
    let right = first.judge(dropped(&game, 1, 9));
    assert_eq!((right.grade, right.reason, first.grade), (Grade::Best, None, Grade::Blunder));
}

#[test]
fn the_better_line_can_be_played_and_uses_only_visible_pieces() {
    for (mode, length) in [("marathon", 5), ("super", 2)] {
        let setup = Setup::new(&Mode::named(mode).unwrap(), 3);
        let review = reviewed(&play(mode, 3, 8, MILD, |game| game.ghost().map(Choice::place)));
        for (index, at) in review.moves().iter().enumerate().take(5) {
            let (line, mut game) = (review.better_line(index), at.game.clone());
            assert_eq!((line.len(), Some(line[0].1)), (length, at.best));
            for (position, choice) in line {
                assert_eq!(
                    (position.board(), position.current()),
                    (game.board(), game.position().current())
                );
                let drawn = game.statistics().pieces - at.game.statistics().pieces;
                assert_eq!(position.queue().len() + drawn as usize, setup.mode().previews());
                choice.steps(&game).unwrap().into_iter().for_each(|step| _ = game.step(step));
            }
        }
    }
}
