//! A bot in a few lines: it tries every placement, and keeps the stack low and compact.

use std::io::Write as _;

use polyfall::{
    Board, Game, Mode,
    bot::{Bot, Choice, Generator, View, play_piece},
};

struct Tidy(Generator);

impl Bot for Tidy {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        let best = self.0.of_falling_piece(view).iter().min_by_key(|placement| {
            let mut board = view.board().clone();
            board.place(placement);
            let depth: i32 = placement.squares().map(|(_, row)| row).sum();
            2 * outline(&board) - depth
        });
        best.copied().map(Choice::place)
    }
}

/// How many sides of empty squares touch a filled square, a wall or the floor. Roofs count extra.
fn outline(board: &Board) -> i32 {
    let is_solid = |column, row| {
        !(0..board.width()).contains(&column)
            || row >= board.height()
            || board.square(column, row).is_some()
    };
    let squares = (0..board.width()).flat_map(|x| (0..board.height()).map(move |y| (x, y)));
    let touching = |(x, y)| {
        let sides = [(x - 1, y, 1), (x + 1, y, 1), (x, y + 1, 1), (x, y - 1, 5)];
        sides.map(|(x, y, weight)| weight * i32::from(is_solid(x, y))).iter().sum::<i32>()
    };
    squares.filter(|&(x, y)| !is_solid(x, y)).map(touching).sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(&Mode::named("classic")?, 1);
    let mut bot = Tidy(Generator::new(game.mode()));
    while game.statistics().lines < 1000 && play_piece(&mut bot, &mut game) {}
    Ok(writeln!(std::io::stdout(), "{} lines", game.statistics().lines)?)
}
