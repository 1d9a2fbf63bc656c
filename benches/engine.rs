//! The engine and the bot, beside a peer where there is one. `docs/benchmarks.md` has the figures.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use falling_tetromino_engine as peer;
use polyfall::{
    Command, Game, Mode, PieceList, Session, Setup, Shape,
    bot::{Generator, SearchBot, perft, play_piece},
};

const COMMANDS: u64 = 10_000;
const MS_BETWEEN: u64 = 20;

/// The same arbitrary play for both engines: an index into left, right, cw, ccw, fall and drop.
fn script() -> impl Iterator<Item = usize> {
    (0..COMMANDS).map(|index| {
        [0, 0, 0, 1, 1, 1, 2, 3, 4, 5][(index
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(17)
            .wrapping_mul(index)
            >> 40) as usize
            % 10]
    })
}

/// Each engine starts a new game whenever one ends, and that is part of the time.
fn whole_games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("commands");
    group.throughput(Throughput::Elements(COMMANDS));
    let mode = Mode::named("marathon").unwrap();
    group.bench_function("polyfall", |bencher| {
        bencher.iter(|| {
            let mut game = Game::new(&mode, 0);
            for index in script() {
                game.advance(MS_BETWEEN);
                black_box(game.apply(
                    [
                        Command::Left,
                        Command::Right,
                        Command::Cw,
                        Command::Ccw,
                        Command::Fall,
                        Command::Drop,
                    ][index],
                ));
                if game.ending().is_some() {
                    game = Game::new(&mode, game.statistics().score);
                }
            }
        });
    });
    group.bench_function("falling-tetromino-engine", |bencher| {
        use peer::{Button::*, Input};
        bencher.iter(|| {
            let new_game = |seed| -> peer::Game { peer::Game::builder().seed(seed).build() };
            let (mut game, mut time) = (new_game(0), peer::InGameTime::ZERO);
            for index in script() {
                time += peer::InGameTime::from_millis(MS_BETWEEN);
                let button =
                    [MoveLeft, MoveRight, RotateRight, RotateLeft, DropSoft, DropHard][index];
                // It takes buttons, so one command is a press and a release.
                _ = black_box(
                    [Input::Activate(button), Input::Deactivate(button)]
                        .map(|input| game.update(time, Some(input))),
                );
                if game.has_ended() {
                    (game, time) = (new_game(time.as_millis() as u64), peer::InGameTime::ZERO);
                }
            }
        });
    });
}

fn placements(criterion: &mut Criterion) {
    let queue: Vec<Shape> =
        "TSZLJ".chars().map(|letter| letter.to_string().parse().unwrap()).collect();
    criterion
        .benchmark_group("perft")
        .throughput(Throughput::Elements(perft(&queue)))
        .bench_function("TSZLJ", |bencher| bencher.iter(|| perft(&queue)));

    let (mut game, mut bot) = (
        Game::start(&Setup::new(&Mode::default(), 1).with_difficulty("hard").unwrap()),
        SearchBot::new().with_nodes(1),
    );
    (0..80).for_each(|_| _ = play_piece(&mut bot, &mut game));
    let mut generator = Generator::new(game.mode());
    criterion.benchmark_group("generator").throughput(Throughput::Elements(281)).bench_function(
        "each piece of Super",
        |bencher| {
            bencher.iter(|| {
                game.mode()
                    .shapes()
                    .map(|shape| generator.of_shape(game.board(), shape).len())
                    .sum::<usize>()
            });
        },
    );
}

fn seeking(criterion: &mut Criterion) {
    const HOUR_MS: u64 = 3_600_000;
    let (mut session, mut bot) = (Session::new(&Setup::new(&Mode::default(), 1)), SearchBot::new());
    while let Some(view) =
        polyfall::bot::View::of(session.game()).filter(|_| session.now_ms() < HOUR_MS)
    {
        let steps = polyfall::bot::Bot::choose(&mut bot, &view)
            .and_then(|choice| choice.steps(session.game()))
            .unwrap();
        steps.into_iter().for_each(|step| _ = session.step(step));
        session.advance(400);
    }
    let (text, mut target) = (session.replay().to_string(), 0);
    criterion.bench_function("an hour's replay/open", |bencher| {
        bencher.iter(|| Session::watch(text.parse().unwrap()))
    });
    criterion.bench_function("an hour's replay/seek", |bencher| {
        bencher.iter(|| {
            target = (target + 2_224_923) % HOUR_MS;
            session.seek(target);
        });
    });
}

fn piece_files(criterion: &mut Criterion) {
    for count in [20_000, 200_000] {
        let text: String = Mode::default()
            .shapes()
            .collect::<Vec<_>>()
            .iter()
            .cycle()
            .take(count)
            .map(|shape| format!("{shape}\n"))
            .collect();
        criterion.bench_function(&format!("piece file/{count}"), |bencher| {
            bencher.iter(|| text.parse::<PieceList>())
        });
    }
}

fn main() {
    let (warm_up, measurement) =
        (std::time::Duration::from_millis(500), std::time::Duration::from_secs(2));
    let mut criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(warm_up)
        .measurement_time(measurement)
        .configure_from_args();
    for benchmark in [whole_games, placements, seeking, piece_files] {
        benchmark(&mut criterion);
    }
    criterion.final_summary();
}
