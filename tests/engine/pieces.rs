use std::collections::BTreeSet;

use polyfall::{Command, Game, Mode, Setup, Shape, polyominoes};

/// The first `count` pieces of a game. They are dropped where they spawn, so only a few fit.
fn dealt(setup: &Setup, count: usize) -> Vec<Shape> {
    let mut game = Game::start(setup);
    let deal = |_| {
        let shape = game.surrogate().unwrap().dealt();
        game.apply(Command::Drop);
        shape
    };
    (0..count).map(deal).collect()
}

#[test]
fn the_one_sided_polyominoes_have_their_known_counts() {
    let counts: Vec<usize> = (0..=11).map(|size| polyominoes(size).len()).collect();
    assert_eq!(counts, [0, 1, 1, 2, 7, 18, 60, 196, 704, 2500, 9189, 0]);
}

#[test]
fn every_piece_survives_its_encoding_and_keeps_its_colour_when_turned() {
    for shape in (1..=8).flat_map(polyominoes) {
        assert_eq!(shape.to_string().len(), shape.size() * shape.size());
        assert_eq!(shape.to_string().parse(), Ok(shape));
        assert_eq!(shape.turned().colour(), shape.colour());
        assert_eq!(shape.turned().turned().turned().turned(), shape);
    }
}

#[test]
fn where_a_shape_sits_in_its_grid_does_not_matter() {
    assert_eq!("0000000000001100011000000".parse::<Shape>().unwrap().size(), 4);
    assert_eq!("000011011".parse::<Shape>(), "o".parse());
}

/// Stored replays break if the random numbers, the bags or the order of the pieces ever change.
#[test]
fn seeds_deal_the_same_pieces_for_ever() {
    let mut found = String::new();
    for (mode, difficulty) in [
        ("super", "normal"),
        ("super", "chaos"),
        ("sprint", "normal"),
        ("ascent", "expert"),
        ("dig", "normal"),
    ] {
        let setup =
            Setup::new(&Mode::named(mode).unwrap(), 42).with_difficulty(difficulty).unwrap();
        found += &format!("{mode} {difficulty}\n");
        found.extend(dealt(&setup, 5).iter().map(|shape| format!("{shape}\n")));
    }
    found += &crate::floor(&Game::new(&Mode::named("dig").unwrap(), 42), 10).join("\n");
    assert_eq!(found, include_str!("../samples/dealt.txt").trim_end(), "{found}");
}

#[test]
fn each_difficulty_of_super_has_its_mix_of_sizes() {
    for (difficulty, weights) in [
        ("easy", [27, 9, 3, 1]),
        ("normal", [8, 4, 2, 1]),
        ("hard", [1, 1, 1, 1]),
        ("chaos", [7, 18, 60, 196]),
    ] {
        let setup = |seed| Setup::new(&Mode::default(), seed).with_difficulty(difficulty).unwrap();
        let shapes: Vec<Shape> = (0..2500).flat_map(|seed| dealt(&setup(seed), 4)).collect();
        for (size, weight) in (4..).zip(weights) {
            let share = shapes.iter().filter(|shape| shape.size() == size).count() as f64
                / shapes.len() as f64;
            assert!(
                (share - f64::from(weight) / f64::from(weights.iter().sum::<i32>())).abs() < 0.02,
                "{difficulty}, size {size}: {share}"
            );
        }
        assert!(difficulty != "chaos" || shapes.iter().collect::<BTreeSet<_>>().len() == 281);
    }
}

#[test]
fn a_bag_holds_each_tetromino_once() {
    for seed in 0..50 {
        let bag = dealt(&Setup::new(&Mode::named("sprint").unwrap(), seed), 7);
        assert_eq!(bag.iter().collect::<BTreeSet<_>>().len(), 7);
    }
}
