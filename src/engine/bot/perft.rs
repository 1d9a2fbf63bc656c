use super::{
    movegen::{Moves, Start},
    successors::{Child, Successors},
};
use crate::{
    board::Field,
    piece::Shape,
    rules::{Mode, Rotation},
};

/// Counts the sequences of placements for a queue of pieces, the usual test of a move generator.
///
/// The board is 10 wide and starts empty. Each piece spawns with its bottom in the top visible row
/// of 20, and moves left, right, down and by SRS quarter turns. Full rows clear.
///
///
/// ```
/// let queue = ["I", "O", "L"].map(|letter| letter.parse().unwrap());
/// assert_eq!(polyfall::bot::perft(&queue), 5266);
/// ```
pub fn perft(queue: &[Shape]) -> u64 {
    count_in(&benchmark_mode(), queue)
}

/// Counts as [`perft`] does, but with the rotation system of `mode`, flips included.
///
/// ```
/// let queue = ["J", "L", "I"].map(|letter| letter.parse().unwrap());
/// assert_eq!(polyfall::bot::perft_in(&polyfall::Mode::named("league")?, &queue), 20_992);
/// # Ok::<(), polyfall::Error>(())
/// ```
pub fn perft_in(mode: &Mode, queue: &[Shape]) -> u64 {
    count_in(&with_rotations_of(mode), queue)
}

fn count_in(mode: &Mode, queue: &[Shape]) -> u64 {
    let moves: Vec<Moves> =
        queue.iter().map(|&shape| Moves::new(mode, shape, false).without_first_step()).collect();
    let mut plies: Vec<Ply> = queue.iter().map(|_| Ply::default()).collect();
    count(&[Field::new(10, 39)], &moves, &mut plies)
}

fn benchmark_mode() -> Mode {
    RULES.parse().expect("the rules are tested")
}

fn with_rotations_of(other: &Mode) -> Mode {
    let plain = benchmark_mode();
    let (mut rules, theirs) = (plain.rules().clone(), other.rules());
    (rules.rotation, rules.kicks, rules.turns) =
        (theirs.rotation, theirs.kicks.clone(), theirs.turns.clone());
    rules.commands.retain(|&command| Rotation::of(command).is_none());
    rules
        .commands
        .extend(Rotation::ALL.map(Rotation::command).iter().filter(|&&turn| other.allows(turn)));
    plain.with_rules(rules).expect("any tables suit this board")
}

/// The board is 19 high, so that spawning above it means spawning in the top row of 20.
const RULES: &str = r#"(
    version: 1, name: "perft", board: (width: 10, height: 19, hidden: 20), pieces: [every(4)],
    appear: above, rotation: srs, commands: [left, right, cw, ccw, fall], gravity: off,
)"#;

/// How many boards are flooded in one call: enough to fill the lanes, and few enough to stay in cache.
const BOARDS_AT_ONCE: usize = 64;

#[derive(Default)]
struct Ply {
    children: Vec<Child>,
    tall_children: Vec<Child>,
    fields: Vec<Field>,
}

fn count(parents: &[Field], queue: &[Moves], plies: &mut [Ply]) -> u64 {
    const POSITIONS: [u32; BOARDS_AT_ONCE] = {
        let (mut positions, mut position) = ([0; BOARDS_AT_ONCE], 0);
        while position < BOARDS_AT_ONCE {
            positions[position] = position as u32;
            position += 1;
        }
        positions
    };
    let ([moves, later @ ..], [ply, later_plies @ ..]) = (queue, plies) else {
        return parents.len() as u64;
    };
    ply.children.clear();
    moves.find(parents, &POSITIONS[..parents.len()], Start::Spawn, &mut ply.children);
    let shapes = &moves.piece.shapes;
    match later {
        [] => ply.children.len() as u64,
        [last] if last.floods() => {
            // One tall board would slow down all that share its lanes.
            let quick = last.highest_quick_stack();
            let is_low: [bool; BOARDS_AT_ONCE] = std::array::from_fn(|at| {
                parents.get(at).is_some_and(|field| field.stack_height() <= quick)
            });
            let is_tall = |child: &mut Child| {
                !is_low[child.parent as usize]
                    || i32::from(child.y) + shapes[usize::from(child.shape)].height() > quick
            };
            ply.tall_children.clear();
            ply.tall_children.extend(ply.children.extract_if(.., is_tall));
            let low =
                last.count_after(Successors { parents, shapes, children: &ply.children }, quick);
            let tall = Successors { parents, shapes, children: &ply.tall_children };
            low + if tall.children.is_empty() {
                0
            } else {
                last.count_after(tall, tall.highest_stack())
            }
        }
        _ => {
            let successors = Successors { parents, shapes, children: &ply.children };
            let descend = |children: &[Child]| {
                ply.fields.clear();
                ply.fields.extend(children.iter().map(|&child| successors.field_after(child)));
                count(&ply.fields, later, later_plies)
            };
            ply.children.chunks(BOARDS_AT_ONCE).map(descend).sum()
        }
    }
}
