//! Loads a mode of one's own, and lets the built-in bot play it.

use std::io::Write as _;

use polyfall::{
    Game, Mode,
    bot::{SearchBot, play_piece},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mode: Mode = include_str!("pentominoes.ron").parse()?;
    let (mut game, mut bot) = (Game::new(&mode, 1), SearchBot::new());
    while game.statistics().pieces < 100 && play_piece(&mut bot, &mut game) {}
    Ok(writeln!(
        std::io::stdout(),
        "{}{} lines of {}",
        game.board(),
        game.statistics().lines,
        mode.title()
    )?)
}
