use std::collections::HashSet;

use super::*;
use crate::{Game, study::played::play_out};

/// Builds it by commands with the queue of this seed, and returns the game.
fn built(opener: &Opener, seed: u64) -> Game {
    let mut game = Game::start(&opener.setup(seed).unwrap());
    let crate::game::Start::Position(start) = &game.setup().start else { panic!() };
    let mut build = Build::default();
    for at in opener.order(Some(&Vec::from_iter(start.queue()))).unwrap() {
        let placement = opener.placement(build, &opener.targets[at]).unwrap();
        assert!(
            opener
                .outlines(build)
                .any(|(_, squares, _)| placement.squares().all(|at| squares.contains(&at)))
        );
        let lock = play_out(&mut game, &[placement]).unwrap()[0].lock;
        build = opener.after(build, &lock).unwrap();
    }
    assert!(opener.is_finished(build));
    game
}

#[test]
fn every_opener_is_built_from_each_of_its_queues_and_they_vary() {
    assert!(Opener::built_in().len() >= 6);
    for opener in Opener::built_in() {
        let starts = HashSet::<Position>::from_iter(
            (0..8).map(|seed| Game::start(built(opener, seed).setup()).position()),
        );
        assert!(starts.len() > 4, "{}", opener.name);
    }
}

#[test]
fn an_opener_that_is_built_for_a_spin_ends_on_it() {
    for opener in Opener::built_in().iter().filter(|at| at.picture().remove_full_rows() != 0) {
        for seed in 0..4 {
            let points = built(opener, seed).statistics().score;
            assert!(points > 800, "{}: {points}", opener.name);
        }
    }
}

#[test]
fn the_pages_of_a_game_with_clears_are_an_opener_that_ends_on_the_same_board() {
    let mode = Diagram::usual_mode();
    let (mut session, mut bot) =
        (crate::Session::new(&Setup::new(&mode, 5)), crate::bot::SearchBot::new());
    for _ in 0..20 {
        let choice =
            crate::bot::Bot::choose(&mut bot, &crate::bot::View::of(session.game()).unwrap());
        choice
            .unwrap()
            .steps(session.game())
            .unwrap()
            .into_iter()
            .for_each(|step| _ = session.step(step));
    }
    let opener = Opener::of_pages(&Fumen::of_replay(session.replay()).unwrap(), 0, &mode).unwrap();
    assert!(session.game().statistics().lines > 0);
    assert_eq!(built(&opener, 1).board(), session.game().board());
}

#[test]
fn a_picture_that_cannot_be_built_says_why() {
    let mode = Diagram::usual_mode();
    let cause = |rows: &str| {
        let picture = mode.empty_board().with_stack(&rows.parse().unwrap()).unwrap();
        Opener::of_picture(&picture, &mode).unwrap_err().to_string()
    };
    assert!(cause("TTT.......").contains("coloured as T"));
    assert!(cause("IIII......\n..........").contains("no order"));
    assert!(cause("####......").contains("1 to 28"));
}
