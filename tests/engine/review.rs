//! A review finds real mistakes. Set `GAMES` to play more games, and pass `--nocapture` to see the figures.

use polyfall::{
    Board, Game, Mode, Placement, Session, Setup,
    bot::{Bot as _, Choice, Generator, SearchBot, View, play_piece},
    study::{Review, ReviewedMove},
};

const PLANTED: [usize; 3] = [7, 15, 23];

fn seeds() -> std::ops::Range<u64> {
    9000..9000 + std::env::var("GAMES").map_or(4, |games| games.parse().unwrap())
}

fn holes(board: &Board) -> u32 {
    board.columns().iter().map(|column| column.count_zeros() - column.leading_zeros()).sum()
}

/// A placement that makes two holes, or else the number of holes that is closest to two.
fn mistake(view: &View, seed: u64) -> Choice {
    let covered = |placement: &Placement| {
        let mut board = view.board().clone();
        board.place(placement);
        holes(&board).saturating_sub(holes(view.board()))
    };
    let mut placements = Generator::new(view.mode()).of_falling_piece(view).to_vec();
    let nearest = placements.iter().map(covered).min_by_key(|count| count.abs_diff(2)).unwrap();
    placements.retain(|placement| covered(placement) == nearest);
    Choice::place(placements[seed as usize % placements.len()])
}

/// Plays thirty pieces with a weaker bot than the review uses, and makes a mistake at each of `PLANTED`.
/// Returns the review, and the game before each piece.
fn with_mistakes(setup: &Setup) -> (Vec<ReviewedMove>, Vec<Game>) {
    let (mut session, mut bot, mut games) =
        (Session::new(setup), SearchBot::new().with_nodes(1000), Vec::new());
    while let Some(view) = View::of(session.game()).filter(|_| games.len() < 30) {
        let choice = match PLANTED.contains(&games.len()) {
            true => mistake(&view, setup.seed()),
            false => bot.choose(&view).unwrap(),
        };
        games.push(session.game().clone());
        choice.steps(session.game()).unwrap().into_iter().for_each(|step| _ = session.step(step));
    }
    (Review::new(session.replay()).unwrap().finish().to_vec(), games)
}

fn worst(moves: &[ReviewedMove]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..moves.len());
    order.sort_by(|&one, &other| moves[other].loss.total_cmp(&moves[one].loss));
    order[..PLANTED.len()].to_vec()
}

/// The game after this move, played to its end by a bot that does not look ahead.
fn played_on(game: &Game, choice: Choice) -> Game {
    let (mut game, mut bot) = (game.clone(), SearchBot::new().with_nodes(1));
    choice.steps(&game).unwrap().into_iter().for_each(|step| _ = game.step(step));
    while game.statistics().locked < 1000 && play_piece(&mut bot, &mut game) {}
    game
}

#[test]
fn mistakes_that_are_planted_in_a_bots_games_are_its_worst_moves() {
    for name in ["super", "sprint", "marathon"] {
        let found = |seed| {
            let (moves, _) = with_mistakes(&Setup::new(&Mode::named(name).unwrap(), seed));
            assert!(moves.iter().all(|at| at.loss >= 0.0 && (at.rank > 1 || at.loss == 0.0)));
            worst(&moves).iter().filter(|index| PLANTED.contains(index)).count()
        };
        let (found, all) = (seeds().map(found).sum::<usize>(), seeds().count() * PLANTED.len());
        println!("{name}: {found} of {all} planted mistakes are among the three worst moves of 30");
        assert!(found * 4 >= all * 3, "{name}: {found} of {all}");
    }
}

#[test]
fn following_its_advice_digs_with_fewer_pieces() {
    let mut savings = Vec::new();
    for seed in seeds() {
        let (moves, games) = with_mistakes(&Setup::new(&Mode::named("dig").unwrap(), seed));
        for index in worst(&moves) {
            let pieces = |choice| played_on(&games[index], choice).statistics().locked as f64;
            savings.push(pieces(moves[index].played) - pieces(moves[index].best.unwrap()));
        }
    }
    let (count, mean) = (savings.len() as f64, savings.iter().sum::<f64>() / savings.len() as f64);
    let variance =
        savings.iter().map(|saving| (saving - mean).powi(2)).sum::<f64>() / (count - 1.0);
    println!(
        "the advice saves {mean:.1} ± {:.1} pieces, over {count} moves",
        1.96 * (variance / count).sqrt()
    );
    assert!(mean > 0.0, "{savings:?}");
}

#[test]
fn pieces_that_the_player_could_not_see_change_nothing() {
    let review = |unseen: &str| {
        let mut session = Session::new(&crate::setup("classic", &format!("S Z T {unseen}"), &[]));
        let mut bot = SearchBot::new().with_nodes(1);
        let choice = bot.choose(&View::of(session.game()).unwrap()).unwrap();
        choice.steps(session.game()).unwrap().into_iter().for_each(|step| _ = session.step(step));
        let first = Review::new(session.replay()).unwrap().finish()[0].clone();
        (first.rank, first.best, first.loss, first.standing)
    };
    assert_eq!(review("I*9"), review("S*9"));
}
