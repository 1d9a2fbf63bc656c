//! A bot in a few lines: it tries every placement, and keeps the stack low and free of holes.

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
            12 * holes(&board) - depth
        });
        best.copied().map(Choice::place)
    }
}

fn holes(board: &Board) -> i32 {
    let in_column = |column| {
        let filled = (0..board.height()).map(|row| board.square(column, row).is_some());
        filled.skip_while(|filled| !filled).filter(|filled| !filled).count() as i32
    };
    (0..board.width()).map(in_column).sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(&Mode::named("classic")?, 1);
    let mut bot = Tidy(Generator::new(game.mode()));
    while game.statistics().lines < 1000 && play_piece(&mut bot, &mut game) {}
    Ok(writeln!(std::io::stdout(), "{} lines", game.statistics().lines)?)
}
