//! A simulated player, to measure how hard a puzzle is. It knows nothing of how they are generated.

use polyfall::{
    Board, Shape,
    bot::Generator,
    study::{Diagram, Task},
};

/// How many lines of play it keeps in mind. With 1 it is greedy.
const WIDTHS: [usize; 4] = [1, 4, 16, 64];

#[derive(Clone)]
struct Line {
    board: Board,
    /// Thanks to the hold, either of the first two can be played.
    pieces: Vec<Shape>,
}

/// The share of the puzzles that it solves greedily, and the mean share over all its widths.
pub fn percent_solved(puzzles: &[Diagram]) -> (usize, usize) {
    let (mut generator, mut greedy, mut all) = (Generator::new(puzzles[0].mode()), 0, 0);
    for puzzle in puzzles {
        let narrowest = WIDTHS.iter().position(|&width| solves(puzzle, width, &mut generator));
        greedy += usize::from(narrowest == Some(0));
        all += narrowest.map_or(0, |index| WIDTHS.len() - index);
    }
    (100 * greedy / puzzles.len(), 100 * all / (WIDTHS.len() * puzzles.len()))
}

fn solves(puzzle: &Diagram, width: usize, generator: &mut Generator) -> bool {
    let (task, start) = (puzzle.task.unwrap(), puzzle.position.board());
    let pieces = puzzle.queue.queues().next().unwrap();
    let mut lines = vec![Line { board: start.clone(), pieces }];
    while !lines.is_empty() {
        let mut next = Vec::new();
        for line in &lines {
            for (index, &shape) in line.pieces.iter().enumerate().take(2) {
                let mut pieces = line.pieces.clone();
                pieces.remove(index);
                for at in generator.of_shape(&line.board, shape) {
                    let mut board = line.board.clone();
                    let rows = board.place(at).unwrap();
                    let (is_solved, is_hopeless) = match task {
                        Task::Spin(wanted) => (
                            at.spin().is_some() && rows >= wanted,
                            rows > 0 || shape.letter() == Some('T'),
                        ),
                        Task::Dig => (rows > 0 && garbage(&board) == 0, false),
                        Task::Combo(_) => (rows > 0 && pieces.is_empty(), rows == 0),
                        _ => (
                            board.stack_height() == 0,
                            board.stack_height() + rows as i32 > line.board.stack_height(),
                        ),
                    };
                    if is_solved {
                        return true;
                    } else if !is_hopeless && !pieces.is_empty() {
                        next.push((cost(&board, task), Line { board, pieces: pieces.clone() }));
                    }
                }
            }
        }
        next.sort_by_key(|(cost, _)| *cost);
        lines = next.into_iter().take(width).map(|(_, line)| line).collect();
    }
    false
}

/// The rows of garbage, which are the lowest.
fn garbage(board: &Board) -> i32 {
    let is_garbage =
        |x, y| board.square(x, board.height() - 1 - y).is_some_and(|at| at.colour().is_none());
    (0..).take_while(|&y| is_garbage(0, y) || is_garbage(1, y)).count() as i32
}

/// It likes a low, flat stack without holes. For a spin it does not mind overhangs.
fn cost(board: &Board, task: Task) -> i32 {
    let (mut holes, mut bumps, mut squares, mut left) = (0, 0, 0, None);
    for column in board.columns() {
        let height = 64 - column.leading_zeros() as i32;
        holes += height - column.count_ones() as i32;
        bumps += left.replace(height).map_or(0, |left: i32| (left - height).abs());
        squares += height * height;
    }
    let holes = if matches!(task, Task::Spin(_)) { 0 } else { 12 * holes };
    squares + 2 * bumps + holes + if task == Task::Dig { 40 * garbage(board) } else { 0 }
}
