use super::{
    Conditions, Layers, Network, Table, TrainingBatch, TrainingGame, TrainingTask, Vector,
    fits::{Pieces, SIZES, UNDERSIDES},
    gradient::Backpropagation,
};
use crate::{
    board::Field,
    bot::{Weights, lanes},
    game::Setup,
    piece::{Shape, polyominoes},
    random::Random,
};

const SAMPLE: &str = include_str!("../../../../tests/samples/weights-1-network.ron");

fn plain(visible_rows: i32) -> Conditions {
    Conditions { visible_rows, garbage: 0, class: 0 }
}

/// Columns of any height up to `rows`, with some holes.
fn rubble(width: i32, rows: i32, random: &mut Random) -> Field {
    let mut field = Field::new(width, rows);
    for column in field.columns_mut() {
        let squares = (0..random.below(rows as usize + 1)).filter(|_| random.below(4) > 0);
        *column = squares.fold(0, |column, y| column | 1 << y);
    }
    field
}

#[test]
fn a_board_of_any_size_and_its_mirror_image_have_one_value() {
    let (mut random, mut layers) = (Random::new(1), Layers::default());
    let network = Network::untrained(20, &mut random);
    for (width, visible, hidden) in [(4, 4, 0), (20, 6, 0), (20, 30, 0), (32, 40, 20)].repeat(50) {
        let mut field = rubble(width, visible + hidden, &mut random);
        let value = network.value(&field, plain(visible), &mut layers);
        field.columns_mut().reverse();
        let mirrored = network.value(&field, plain(visible), &mut layers);
        assert!((value - mirrored).abs() < 1e-3, "{value} and {mirrored} for {field:?}");
    }
}

#[test]
fn the_gradient_of_every_table_is_the_slope_of_the_value() {
    let (mut random, mut layers) = (Random::new(2), Layers::default());
    let (mut network, field) = (Network::untrained(20, &mut random), rubble(20, 12, &mut random));
    // A network for points uses every table.
    network.rewards = vec![1.0];
    let mut gradient = vec![Vector::ZERO; Network::VECTORS];
    // With an error of one unit, the gradient is that of the value in units.
    let target = network.value(&field, plain(20), &mut layers) - super::ROWS_A_UNIT;
    lanes::run_plain(Backpropagation {
        network: &network,
        field: &field,
        conditions: plain(20),
        target,
        layers: &mut layers,
        gradient: &mut gradient,
    });
    for table in Table::ALL {
        let length = table.range().map(|at| gradient[at].dot(&gradient[at])).sum::<f32>().sqrt();
        let mut value_after = |step: f32| {
            table
                .range()
                .for_each(|at| network.vectors[at].add_scaled(step / length, &gradient[at]));
            network.value(&field, plain(20), &mut layers) / super::ROWS_A_UNIT
        };
        let slope = (value_after(0.001) - value_after(-0.002)) / 0.002;
        value_after(0.001);
        assert!((slope / length - 1.0).abs() < 0.05, "{table:?}: {slope} and {length}");
    }
}

#[test]
fn practice_teaches_that_a_row_about_to_clear_is_worth_one_more() {
    // Each bar lies across the whole board, so every piece clears a row and leaves it empty.
    let mode =
        "(version: 1, name: \"bars\", board: (width: 4, height: 4), pieces: [drawn([[\"####\"]])],
        appear: centred, rotation: boxed, commands: [drop], gravity: off)";
    let setup = Setup::new(&mode.parse().unwrap(), 0);
    let task = TrainingTask::new(&setup, &Weights::named("dt10").unwrap(), 1);
    let (mut random, mut layers, empty) = (Random::new(4), Layers::default(), Field::new(4, 4));
    let (mut network, mut class) = (Network::untrained(4, &mut random), TrainingBatch::default());
    let before = network.value(&empty, plain(4), &mut layers);
    class.practise(&task, &network, &mut [TrainingGame::default()], &mut random);
    let steepness: f32 = class.gradient.iter().map(|vector| vector.dot(vector)).sum();
    // By the gradient's slope, this step closes a tenth of an error of one row.
    let rate = 0.1 / super::ROWS_A_UNIT.powi(2) / steepness;
    for (vector, gradient) in network.vectors.iter_mut().zip(&class.gradient) {
        vector.add_scaled(-rate, gradient);
    }
    let gain = network.value(&empty, plain(4), &mut layers) - before;
    assert!((gain - 0.1).abs() < 0.02, "{gain}");
}

#[test]
fn a_stored_network_keeps_its_meaning() {
    let weights: Weights = SAMPLE.parse().unwrap();
    let (mut random, mut layers) = (Random::new(3), Layers::default());
    let values = [0, 3, 6, 26].map(|rows| {
        let mut field = Field::new(20, 30);
        field.columns_mut().copy_from_slice(rubble(20, rows, &mut random).columns());
        weights.network().unwrap().value(&field, plain(30), &mut layers)
    });
    assert_eq!(values, [29.301785, 29.586178, 27.801569, 5.301425]);
}

#[test]
fn a_damaged_network_is_refused_at_its_line() {
    let lines: Vec<&str> = SAMPLE.lines().collect();
    let at = lines.iter().rposition(|line| line.contains('"')).unwrap();
    let with = |line: &str| {
        let text = [&lines[..at], &[line], &lines[at + 1..]].concat().join("\n");
        text.parse::<Weights>().unwrap_err()
    };
    let short = with("\"00ff\",");
    assert_eq!(
        (short.line(), short.cause()),
        (Some(at + 1), "a vector must be 64 hexadecimal digits")
    );
    assert_eq!(with(&format!("\"{}\",", "é".repeat(32))).cause(), short.cause());
    assert_eq!(with("").cause(), "`rows_value` has 0 vectors, but must have 1");
}

#[test]
fn a_stored_network_for_points_keeps_its_meaning() {
    let weights: Weights = include_str!("../../../../tests/samples/weights-3.ron").parse().unwrap();
    let (field, mut layers) = (rubble(10, 6, &mut Random::new(3)), Layers::default());
    let values = [0, 5, 9].map(|class| {
        weights.network().unwrap().value(&field, Conditions { class, ..plain(20) }, &mut layers)
    });
    assert_eq!(values, [27.596836, 13.428472, 6.4066114]);
}

#[test]
fn the_pieces_that_fit_a_surface_are_those_that_can_be_dropped_without_a_hole() {
    let mut random = Random::new(5);
    let pieces = SIZES.map(|(size, _)| polyominoes(size));
    for _ in 0..40 {
        let heights = Vec::from_iter((0..9).map(|_| random.below(4) as i32));
        let mut found: Pieces = [0; _];
        for x in 0..heights.len() {
            UNDERSIDES.find(&heights[x..], |pieces, _| {
                found.iter_mut().zip(pieces).for_each(|(all, more)| *all |= more)
            });
        }
        let mut field = Field::new(9, 20);
        field
            .columns_mut()
            .iter_mut()
            .zip(&heights)
            .for_each(|(bits, height)| *bits = (1 << height) - 1);
        let fits = |shape: &Shape, x| {
            let mut after = field;
            after.fill(shape, x, field.landing(shape, x, 10));
            after.columns().iter().all(|column| (column + 1).is_power_of_two())
        };
        let has_place = |piece: &&Shape| {
            let wide = piece.orientations().into_iter().filter(|shape| shape.width() > 1);
            wide.into_iter().any(|shape| (0..=9 - shape.width()).any(|x| fits(&shape, x)))
        };
        let shares = pieces
            .each_ref()
            .map(|all| all.iter().filter(has_place).count() as f32 * (1.0 / all.len() as f32));
        assert_eq!(UNDERSIDES.shares(&found), shares, "{heights:?}");
    }
}
