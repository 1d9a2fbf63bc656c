use super::*;
use crate::{
    Command, Event, Setup,
    bot::Opponent,
    control::{BotAction, BotController, Pace},
};

/// Counts the locks among `events`, as the shell does.
fn follow(
    events: &[Event],
    game: &Game,
    tracker: &mut GoalTracker,
    gallery: &mut Gallery,
) -> Vec<Award> {
    let mut earned = Vec::new();
    for event in events {
        let Event::Locked(lock) = event else { continue };
        let is_new = lock.lines() > 0 && gallery.add(lock.placement().shape());
        let (goals, awards) = tracker.count((lock, is_new), game, gallery);
        gallery.goals = goals;
        earned.extend(is_new.then(|| Award::NewPiece(lock.placement().shape())));
        earned.extend(awards);
    }
    earned
}

/// When the `easy` bot earns something, in half an hour of one game after another.
fn times_of_awards(first_seed: u64) -> Vec<u64> {
    let (mut gallery, mut times, mut played_ms) = (Gallery::default(), Vec::new(), 0);
    for seed in first_seed.. {
        let (mut game, mut bot) =
            (Game::new(&Mode::default(), seed), Opponent::named("easy").unwrap());
        let mut controller = BotController::new(Pace::of(&bot));
        let mut tracker = GoalTracker::of(&game).unwrap();
        while let BotAction::Step(step) = controller.poll(&mut bot, &game, &|| true) {
            let events = game.step(step).to_vec();
            let now_ms = played_ms + game.statistics().elapsed_ms;
            let has_earned = !follow(&events, &game, &mut tracker, &mut gallery).is_empty();
            times.extend((has_earned || now_ms > 1_800_000).then_some(now_ms));
            if now_ms > 1_800_000 {
                return times;
            }
        }
        played_ms += game.statistics().elapsed_ms;
    }
    unreachable!()
}

#[test]
fn a_beginner_earns_something_within_30_seconds_and_then_every_minute() {
    for player in 0..20 {
        let times = times_of_awards(7000 + 100 * player);
        let longest = times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap();
        println!("first after {} ms, longest wait {longest} ms, {} in all", times[0], times.len());
        assert!(times[0] <= 30_000 && longest <= 60_000, "player {player}: {times:?}");
    }
}

#[test]
fn a_double_earns_both_firsts_and_the_fourth_goal_opens_a_backdrop() {
    let stack = "#########..#########\n#########..#########".parse().unwrap();
    let setup = Setup::new(&Mode::default(), 1).with_stack(stack).unwrap();
    let mut game = Game::start(&setup.with_pieces("O\nO".parse().unwrap()).unwrap());
    let (mut gallery, mut tracker) = (Gallery::default(), GoalTracker::of(&game).unwrap());
    gallery.goals[1] = GoalProgress { done: 2, count: 0, target: None };
    gallery.goals[2].done = 1;
    let events = game.apply(Command::Drop).to_vec();
    assert_eq!(
        follow(&events, &game, &mut tracker, &mut gallery)[1..],
        [
            Award::FirstRow,
            Award::FirstDouble,
            Award::Goal(ShortGoal { task: Rows, count: 2, target: 2 }),
            Award::Opened(Reward::Backdrop(Backdrop::Aurora)),
        ]
    );
    assert!(is_open(&gallery, Reward::Backdrop(Backdrop::Aurora)));
    assert_eq!(next_reward(&gallery), Some((Reward::Skin(Skin::Studs), 5)));
    assert_eq!(current(&gallery).map(|goal| goal.count), [1, 0, 1]);
}

#[test]
fn only_solo_games_of_super_have_goals() {
    let has_goals = |setup: Setup| GoalTracker::of(&Game::start(&setup)).is_some();
    let setup = |name| Setup::new(&Mode::named(name).unwrap(), 1);
    assert!(has_goals(setup("super-plus")));
    assert!(!has_goals(setup("super").versus()) && !has_goals(setup("marathon")));
}
