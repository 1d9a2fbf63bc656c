//! The arithmetic of the profile.

use polyfall::study::{
    GameSummary, Mistake,
    MistakeKind::{self, *},
    Report,
};

fn game(pieces: u32, finesse_faults: Option<u32>, mistakes: &[(MistakeKind, f32)]) -> GameSummary {
    let mistakes =
        mistakes.iter().zip(0..).map(|(&(kind, loss), piece)| Mistake { piece, kind, loss });
    GameSummary {
        pieces,
        elapsed_ms: 50_000,
        attack: 40,
        garbage_cleared: 10,
        finesse_faults,
        accuracy: pieces as f32 / 2.0,
        mistakes: mistakes.collect(),
    }
}

#[test]
fn a_report_adds_up_the_games_and_ranks_habits_above_topping_out() {
    let report = Report::of(&[
        game(50, None, &[(Misdrop, 1.0), (TopsOut, 100.0), (Misdrop, 8.0)]),
        game(
            150,
            Some(15),
            &[(WastesT, 100.0), (Misdrop, 2.0), (TopsOut, 100.0), (StacksHigh, 3.0)],
        ),
    ]);
    let Report { pieces_a_second, attack_a_piece, dug_a_minute, accuracy, .. } = report;
    assert_eq!([pieces_a_second, attack_a_piece, dug_a_minute, accuracy], [2.0, 0.4, 12.0, 62.5]);
    assert_eq!((report.games, report.faults_a_piece), (2, Some(0.1)));
    let ranked = Vec::from_iter(report.weaknesses.iter().map(|at| (at.kind, at.count, at.cost)));
    assert_eq!(
        ranked,
        [(Misdrop, 3, 11.0), (WastesT, 1, 10.0), (StacksHigh, 1, 1.5), (TopsOut, 2, 0.0)]
    );
    assert_eq!(report.weaknesses[0].examples, [(0, 2), (1, 1), (0, 0)]);
    assert_eq!(report.weaknesses[0].trend, [4.0, 100.0 / 150.0]);
}

#[test]
fn many_games_give_five_examples_and_eight_stretches_and_none_give_zeros() {
    let games = (0..16).map(|index| game(100, None, &vec![(Misdrop, 1.0); 8 - index / 2]));
    let report = Report::of(&Vec::from_iter(games));
    assert_eq!((report.weaknesses[0].examples.len(), report.faults_a_piece), (5, None));
    assert_eq!(report.weaknesses[0].trend, [8.0, 7.0, 6.0, 5.0, 4.0, 3.0, 2.0, 1.0]);
    assert_eq!(Report::of(&[]), Report::default());
}

#[test]
fn a_kind_is_stored_under_its_name() {
    for kind in MistakeKind::ALL {
        assert_eq!(serde_json::to_value(kind).unwrap(), kind.name());
    }
}
