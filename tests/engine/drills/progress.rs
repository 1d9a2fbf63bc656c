//! The level that follows a player's results, and the schedule of a mistake.

use polyfall::{
    Random,
    study::drill::{DrillKind, LEVELS, Schedule, Skill},
};

/// A player who solves half of the puzzles at level `ability`, after 2,000 of them.
fn practised(ability: f64, steepness: f64, seed: u64) -> Skill {
    let (mut skill, mut random) = (Skill::default(), Random::new(seed));
    for _ in 0..2000 {
        let chance = 1.0 / (1.0 + (steepness * (f64::from(skill.level()) - ability)).exp());
        skill.record((random.below(1000) as f64) < 1000.0 * chance);
    }
    skill
}

#[test]
fn players_of_any_ability_in_range_settle_at_three_solved_in_four() {
    for (ability, seed) in [4.0, 5.0, 5.5, 6.0, 7.0].into_iter().zip(0..) {
        for steepness in [0.8, 1.5, 3.0] {
            let skill = practised(ability, steepness, seed);
            let percent = 100 * skill.solved / skill.tried;
            println!("ability {ability}, steepness {steepness}: {percent}%");
            assert!((71..=79).contains(&percent), "{ability} {steepness}: {percent}");
        }
    }
    assert_eq!(practised(-9.0, 1.5, 0).level(), 1);
    assert_eq!(practised(20.0, 1.5, 0).level(), LEVELS);
}

#[test]
fn the_level_climbs_fast_until_the_first_miss() {
    let mut skill = Skill::default();
    let levels = [true, true, true, false, true, true, true].map(|is_solved| {
        skill.record(is_solved);
        skill.level()
    });
    assert_eq!((levels, skill.solved, skill.tried), ([2, 3, 4, 3, 3, 3, 4], 6, 7));
}

#[test]
fn right_answers_come_back_ever_later_and_early_ones_change_nothing() {
    let (mut schedule, mut today) = (Schedule::default(), 20_000);
    for days in [1, 3, 7, 16, 35, 75, 160, 365, 365] {
        assert!(schedule.is_due(today));
        schedule.record(today, true);
        schedule.record(today, true);
        today += days;
        schedule.record(today - 1, true);
        assert!(schedule.due_day() == today && !schedule.is_due(today - 1));
    }
    today -= 100;
    schedule.record(today, false);
    assert_eq!(schedule.due_day(), today);
    schedule.record(today, true);
    assert_eq!(schedule.due_day(), today + 1);
}

#[test]
fn stored_progress_reads_back_and_odd_numbers_do_no_harm() {
    let (skill, mut schedule) = (practised(5.0, 1.5, 0), Schedule::default());
    schedule.record(9, true);
    let stored = (DrillKind::BigPiece, skill, schedule);
    assert_eq!(ron::from_str(&ron::to_string(&stored).unwrap()), Ok(stored));
    let empty = (DrillKind::PerfectClear, Skill::default(), Schedule::default());
    assert_eq!(ron::from_str("(perfect_clear, (), ())"), Ok(empty));

    let text = "((solved: 4294967295, tried: 4294967295, steps: 255), (streak: 255))";
    let (mut skill, mut schedule): (Skill, Schedule) = ron::from_str(text).unwrap();
    assert_eq!(skill.level(), LEVELS);
    skill.record(true);
    schedule.record(u32::MAX, true);
    assert_eq!((skill.level(), schedule.due_day()), (LEVELS, u32::MAX));
}
