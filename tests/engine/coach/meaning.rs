//! The review names planted mistakes, the profile finds a planted habit, and accuracy follows skill.

use polyfall::{
    Random,
    bot::{Bot as _, Opponent, Strength, View},
    study::{
        GameSummary,
        MistakeKind::{self, CoversHole, Misdrop, TopsOut},
        Report,
    },
};

use super::{
    habits::{MILD, Pressure, bot_move, mode_for, plant, play},
    reviewed, seeds,
};

/// Reviews a game of a bot with one habit. Returns the reasons for the planted moves too.
fn with_habit(
    habit: MistakeKind,
    mode: &str,
    seed: u64,
) -> (Vec<Option<MistakeKind>>, GameSummary) {
    let pressure = if habit == TopsOut { Pressure { every: 4, rows: 9 } } else { MILD };
    let (mut random, mut planted) = (Random::new(seed), Vec::new());
    let review =
        reviewed(&play(mode, seed, if mode == "super" { 30 } else { 80 }, pressure, |game| {
            let (meant, piece) = (bot_move(game)?, game.statistics().locked as usize);
            // The habit shows at most once in eight pieces, which leaves time to recover.
            let is_due = piece >= planted.last().map_or(4, |last| last + 8);
            let bad = is_due.then(|| plant(habit, game, meant, &mut random)).flatten();
            planted.extend(bad.map(|_| piece));
            bad.or(Some(meant))
        }));
    let moves = planted.iter().map(|&piece| &review.moves()[piece]);
    (moves.map(|at| at.reason.as_ref().map(|reason| reason.kind)).collect(), review.summary())
}

#[test]
fn a_planted_mistake_is_named_and_its_habit_ranks_first() {
    let usual = MistakeKind::ALL.map(|habit| (habit, mode_for(habit)));
    let others =
        [(CoversHole, "sprint"), (CoversHole, "super"), (Misdrop, "sprint"), (Misdrop, "super")];
    let (mut seldom_named, mut not_first) = (Vec::new(), Vec::new());
    for (habit, mode) in usual.into_iter().chain(others) {
        let (reasons, games): (Vec<_>, Vec<_>) =
            seeds(3).map(|seed| with_habit(habit, mode, seed)).unzip();
        let (reasons, report) = (reasons.concat(), Report::of(&games));
        let count = |kind| reasons.iter().filter(|&&given| given == kind).count();
        let (named, all, first) = (count(Some(habit)), reasons.len(), report.weaknesses[0].kind);
        let instead = MistakeKind::ALL.map(|kind| (kind, count(Some(kind))));
        let instead = Vec::from_iter(instead.iter().filter(|at| at.0 != habit && at.1 > 0));
        println!(
            "{habit:?} in {mode}: named {named} of {all} ({:.0}%), close {}, else {instead:?}; {first:?} ranks first",
            100.0 * named as f64 / all as f64,
            count(None),
        );
        // The aim is 90%, but a few games are too few to hold it to that.
        seldom_named.extend((named * 5 < all * 3 || named == 0).then_some(habit));
        // Topping out is no habit, and must never come first.
        not_first.extend(((first == habit) == (habit == TopsOut)).then_some(habit));
    }
    assert_eq!((seldom_named, not_first), (vec![], vec![]));
}

#[test]
fn accuracy_orders_the_four_strengths() {
    for mode in ["league", "marathon", "super"] {
        let accuracy = |strength| {
            let summary = |seed| {
                let mut bot = Opponent::new(strength);
                let pieces = if mode == "super" { 20 } else { 50 };
                reviewed(&play(mode, seed, pieces, MILD, |game| bot.choose(&View::of(game)?)))
                    .summary()
            };
            Report::of(&Vec::from_iter(seeds(2).map(summary))).accuracy
        };
        let accuracies = Vec::from_iter(Strength::all().iter().map(accuracy));
        println!("{mode}: {accuracies:.1?}");
        assert!(accuracies.is_sorted_by(|weaker, stronger| weaker < stronger), "{mode}");
    }
}
