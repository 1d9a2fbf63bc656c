//! A bot of one's own, against the built-in `hard`.

use std::io::Write as _;

use polyfall::{
    Match, Mode, Placement, Setup,
    bot::{Bot, Choice, Features, Generator, Opponent, View},
    control::play_match,
};

struct Flat(Generator);

impl Bot for Flat {
    fn choose(&mut self, view: &View) -> Option<Choice> {
        let cost = |placement: &&Placement| {
            let features = Features::after(view.board(), placement)?;
            let [holes, rough, high] =
                ["holes", "row_transitions", "landing_height"].map(|name| features.get(name));
            Some((8.0 * holes? + 2.0 * rough? + 2.0 * high?) as i64)
        };
        self.0.of_falling_piece(view).iter().min_by_key(cost).copied().map(Choice::place)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mode = Mode::named("marathon")?;
    for seed in 0..5 {
        let mut played = Match::new(&Setup::new(&mode, seed).versus());
        play_match(
            &mut played,
            &mut [&mut Flat(Generator::new(&mode)), &mut Opponent::named("hard")?],
            1000,
        );
        let winner =
            played.standings().winner().map_or("nobody", |player| ["mine", "hard"][player]);
        writeln!(
            std::io::stdout(),
            "{winner} won after {} pieces",
            played.games()[0].statistics().locked
        )?;
    }
    Ok(())
}
