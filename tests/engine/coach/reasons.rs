//! Every reason is true of the two boards.

use polyfall::{
    Mode, Random,
    bot::{Generator, View},
    study::{
        Grade,
        MistakeKind::{self, *},
        Reason, ReviewedMove,
    },
};

use super::{
    boards::{After, is_solid, t_spin_rows},
    habits::{MILD, Pressure, bot_move, plant, play},
    reviewed, seeds,
};

fn is_true(reason: &Reason, at: &ReviewedMove, is_turning_point: bool) -> bool {
    let (game, count, mut generator) = (&at.game, reason.count, Generator::new(at.game.mode()));
    let (played, best) =
        (After::of(game, at.played).unwrap(), After::of(game, at.best.unwrap()).unwrap());
    let marks_are_covered = reason.played_marks.iter().all(|mark| played.covered.contains(mark));
    let marks_cleared = |marks: &[(i32, i32)], after: &After| {
        !marks.is_empty() && marks.iter().all(|mark| after.lock.rows().any(|row| row == mark.1))
    };
    let is_more = |better: u32, worse: u32| {
        count > 0 && better == worse + count && marks_cleared(&reason.best_marks, &best)
    };
    match reason.kind {
        CoversHole => {
            let counts = [played.covered.len(), reason.played_marks.len()];
            counts == [count as usize; 2] && best.covered.len() < counts[0] && marks_are_covered
        }
        BlocksWell => {
            let is_walled = |&(column, row): &(i32, i32)| {
                let has_wall =
                    |side| (-20..=row).any(|row| is_solid(game.board(), (column + side, row)));
                column == reason.played_marks[0].0 && has_wall(-1) && has_wall(1)
            };
            marks_are_covered
                && reason.played_marks.len() >= 3
                && reason
                    .played_marks
                    .iter()
                    .all(|mark| is_walled(mark) && !best.covered.contains(mark))
        }
        WastesT => played.is_t() && played.spin_rows() == 0 && !best.is_t(),
        BreaksBackToBack => {
            game.position().back_to_back()
                && !played.lock.is_back_to_back()
                && marks_cleared(&reason.played_marks, &played)
                && (best.lock.lines() == 0 || best.lock.is_back_to_back())
        }
        NoPlaceForNext => {
            let mut fits =
                |after: &After| after.has_place_for(reason.piece.unwrap(), &mut generator);
            reason.piece == played.next && !fits(&played) && fits(&best)
        }
        MissedSpin => {
            let is_lost = played.is_t() || t_spin_rows(&played.board, &mut generator) < count;
            let is_set_up = t_spin_rows(&best.board, &mut generator) == count && is_lost;
            played.spin_rows() < count && (best.spin_rows() == count || is_set_up)
        }
        MissedCancel => is_more(best.lock.cancelled(), played.lock.cancelled()),
        MissedDig => is_more(best.dug, played.dug),
        MissedClear => is_more(best.lock.lines(), played.lock.lines()),
        Misdrop => {
            let (one, other) = (played.placement, best.placement);
            one.shape() == other.shape() && (one.column() - other.column()).abs() == 1
        }
        TopsOut => (played.tops_out || is_turning_point) && !best.tops_out,
        StacksHigh => {
            count > 0 && played.board.stack_height() == best.board.stack_height() + count as i32
        }
        RoughSurface => played.roughness() > best.roughness(),
    }
}

#[test]
fn every_reason_is_a_fact_of_the_two_boards_in_every_mode() {
    let (mut seen, mut large_losses, mut unexplained) = (Vec::new(), 0, 0);
    let games =
        Mode::built_in().iter().flat_map(|mode| seeds(1).map(|seed| (mode.name(), seed, MILD)));
    let pressures = [MILD, Pressure { every: 3, rows: 6 }];
    let matches =
        seeds(3).flat_map(|seed| pressures.map(|pressure| ("league", seed + 1000, pressure)));
    let mut random = Random::new(seeds(1).start);
    for (mode, seed, pressure) in games.chain(matches) {
        let pieces = if mode == "league" { 80 } else { 24 };
        let review = reviewed(&play(mode, seed, pieces, pressure, |game| {
            let meant = bot_move(game)?;
            let choices = Generator::new(game.mode()).choices(&View::of(game)?).to_vec();
            // The first four seldom come about by chance.
            let careless = match random.below(10) {
                0 => plant(BlocksWell, game, meant, &mut random),
                1 | 2 => plant(MissedCancel, game, meant, &mut random),
                3 | 4 => plant(MissedSpin, game, meant, &mut random),
                5 => plant(MissedDig, game, meant, &mut random),
                6 | 7 => choices.get(random.below(choices.len().max(1))).copied(),
                _ => None,
            };
            careless.or(Some(meant))
        }));
        for (index, at) in review.moves().iter().enumerate() {
            large_losses += usize::from(at.loss >= 2.0);
            unexplained += usize::from(at.loss >= 2.0 && at.reason.is_none());
            let Some(reason) = &at.reason else {
                assert!(at.grade < Grade::Mistake);
                continue;
            };
            let is_true = is_true(reason, at, review.turning_point() == Some(index));
            assert!(is_true, "{mode}, seed {seed}, move {index}: {reason:?}\n{}", at.game.board());
            assert!(
                at.grade >= Grade::Inaccuracy
                    && !(reason.played_marks.is_empty() && reason.best_marks.is_empty())
            );
            seen.push(reason.kind);
        }
    }
    println!(
        "{} reasons are true; {unexplained} of {large_losses} large losses have none",
        seen.len()
    );
    assert!(unexplained * 10 < large_losses);
    assert_eq!(
        Vec::from_iter(MistakeKind::ALL.iter().filter(|kind| !seen.contains(kind))),
        [&TopsOut; 0]
    );
}
