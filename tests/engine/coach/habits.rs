//! A bot's games, and each kind of mistake as a habit that can be planted in them.

use polyfall::{
    Command, Game, Garbage, Match, Mode, Placement, Random, Replay, Setup, Step,
    bot::{Bot, Choice, Generator, SearchBot, View},
    relay::Input,
    study::MistakeKind::{self, *},
};

use super::boards::{After, t_spin_rows, wells};

/// The attack of an unseen opponent: up to `rows` rows, once in about `every` pieces.
#[derive(Clone, Copy)]
pub struct Pressure {
    pub every: usize,
    pub rows: usize,
}

pub const MILD: Pressure = Pressure { every: 8, rows: 4 };
pub const PIECE_MS: u64 = 400;

/// Plays a game in which `choose` picks each move. Only `league` is a match, with garbage.
pub fn play(
    mode: &str,
    seed: u64,
    pieces: usize,
    pressure: Pressure,
    mut choose: impl FnMut(&Game) -> Option<Choice>,
) -> Replay {
    let (solo, mut random) = (Setup::new(&Mode::named(mode).unwrap(), seed), Random::new(seed));
    let mut played = Match::new(&if mode == "league" { solo.versus() } else { solo });
    for _ in 0..pieces {
        while let Some(ms) =
            played.games()[0].due_in().filter(|_| played.games()[0].piece().is_none())
        {
            played.advance(0, ms);
        }
        let Some(choice) = played.games()[0].piece().and_then(|_| choose(&played.games()[0]))
        else {
            break;
        };
        let game = &played.games()[0];
        let steps = choice.steps(game).or_else(|| Choice::place(game.ghost()?).steps(game));
        for step in steps.into_iter().flatten() {
            if mode == "league" && step == Step::Command(Command::Drop) {
                played.advance(0, PIECE_MS);
                if random.below(pressure.every) == 0 {
                    let (rows, gap) = (1 + random.below(pressure.rows), random.below(10));
                    played.feed(0, Input::runs(1, &Garbage::new(rows, gap as i32))[0]);
                }
            }
            played.step(0, step);
        }
    }
    Replay::of(&played)
}

/// A weaker bot than the review's, so that the two often differ.
pub fn bot_move(game: &Game) -> Option<Choice> {
    let mut bot = SearchBot::new();
    bot.cap_nodes(3000);
    bot.choose(&View::of(game)?).or(game.ghost().map(Choice::place))
}

/// The mode in which a habit is planted.
pub fn mode_for(habit: MistakeKind) -> &'static str {
    match habit {
        NoPlaceForNext | StacksHigh | RoughSurface => "classic",
        MissedClear => "super",
        MissedDig => "dig-100",
        _ => "league",
    }
}

fn is_straight_drop(game: &Game, placement: &Placement) -> bool {
    let dropped = Placement::dropped(game.board(), placement.shape(), placement.column());
    dropped.is_some_and(|dropped| dropped.covers_same(placement))
}

/// A move that shows the habit in place of `meant`, if the position offers one.
///
/// A habit that is not about holes picks a move that covers none, and only a misdrop is one
/// column from the move that was meant.
pub fn plant(
    habit: MistakeKind,
    game: &Game,
    meant: Choice,
    random: &mut Random,
) -> Option<Choice> {
    let (view, mut generator) = (View::of(game)?, Generator::new(game.mode()));
    let (choices, good) = (generator.choices(&view).to_vec(), After::of(game, meant)?);
    let has_chance = match habit {
        WastesT => {
            view.piece().letter() == Some('T')
                && !good.is_t()
                && t_spin_rows(game.board(), &mut generator) == 0
        }
        BreaksBackToBack => view.back_to_back() && !good.burns(),
        MissedSpin => good.is_t() && good.spin_rows() > 0 && view.waiting_rows() == 0,
        MissedCancel => good.lock.cancelled() > 0,
        MissedDig => good.dug > 0,
        MissedClear => good.lock.lines() > 0,
        StacksHigh | RoughSurface | NoPlaceForNext => good.lock.lines() == 0,
        TopsOut => !good.tops_out,
        Misdrop => is_straight_drop(game, &meant.placement),
        CoversHole | BlocksWell => true,
    };
    let (wells, shape) = (wells(game.board()), meant.placement.shape());
    let mut shows_habit = |choice: &Choice| {
        let Some(bad) = After::of(game, *choice) else { return false };
        let is_quiet = bad.covered.is_empty() && bad.lock.lines() == 0;
        let slip = bad.placement.column() - meant.placement.column();
        let is_slip = bad.placement.shape() == shape && slip.abs() == 1;
        match habit {
            Misdrop => is_slip && is_straight_drop(game, &bad.placement),
            _ if is_slip => false,
            CoversHole => (1..=2).contains(&bad.covered.len()) && bad.lock.lines() == 0,
            BlocksWell => wells
                .iter()
                .any(|&(column, row)| (0..3).all(|up| bad.covered.contains(&(column, row - up)))),
            WastesT | MissedSpin => bad.is_t() && is_quiet,
            BreaksBackToBack => bad.burns(),
            MissedCancel | MissedDig | MissedClear => is_quiet,
            NoPlaceForNext => {
                let mut fits = |after: &After| {
                    bad.next.is_none_or(|next| after.has_place_for(next, &mut generator))
                };
                is_quiet && !fits(&bad) && fits(&good)
            }
            StacksHigh => is_quiet && bad.board.stack_height() >= good.board.stack_height() + 2,
            RoughSurface => {
                let is_level = bad.board.stack_height() <= good.board.stack_height();
                is_quiet && is_level && bad.roughness() >= good.roughness() + 4
            }
            TopsOut => bad.tops_out,
        }
    };
    let bad =
        Vec::from_iter(choices.into_iter().filter(|choice| has_chance && shows_habit(choice)));
    (!bad.is_empty()).then(|| bad[random.below(bad.len())])
}
