//! Threads, cancelling, and questions without an answer.

use polyfall::study::{Analysis, AnswerFile, Query, Status};

use super::{ALL, FEWEST, OPENER, ask, diagram, refusal};

/// Its smallest set is hard to prove.
const BOX: &str = "####....../####....../####....../####......";

#[test]
fn an_answer_is_the_same_on_any_number_of_threads_and_after_a_trip_to_a_worker() {
    let wide = "#....#..../##..##..../##..##..../######....";
    for (diagram, query) in [
        (diagram(wide, "T,I,O,*p4"), Query::Chance),
        (diagram("", "TIJLOSZJTOS"), Query::Chance),
        (diagram(wide, "T,I,O,*p4"), ALL),
        (diagram("###......./###......#/###.....##/###......#", "*p7"), FEWEST),
        (diagram(wide, "T,I,O,*p4"), Query::Previews(2)),
        (diagram(OPENER, "*p4"), Query::Previews(1)),
        (diagram("IIII..OO../##....OO..", "*p3"), Query::Cover { mirror: true }),
        (diagram("OOOOOO..../IIIIII....", "*p4"), Query::Setups { pieces: None, holes: true }),
        (diagram("", "*p7"), Query::Spins { rows: 2, helpers: 2 }),
        (diagram("######..../######..../#########.", "TILSOJ"), Query::Combo),
    ] {
        let alone = ask(&diagram, query.clone());
        assert!(alone.solved > 0 && alone.status == Status::Complete, "{query:?}");
        assert_eq!(Analysis::new(&diagram, query).with_threads(5).run().unwrap(), alone);
        let sent = ron::to_string(&AnswerFile::of(&alone)).unwrap();
        assert_eq!(ron::from_str::<AnswerFile>(&sent).unwrap().read(&diagram).unwrap(), alone);
    }
}

#[test]
fn a_cancelled_search_keeps_what_it_has_and_calls_no_unsearched_queue_failing() {
    for (query, threads) in [(ALL, 1), (ALL, 3), (Query::Chance, 1), (Query::Chance, 3)] {
        let analysis = Analysis::new(&diagram("", "*!,*p4"), query.clone()).with_threads(threads);
        let answer = analysis.watch(&mut |progress| progress.answer(0).solved == 0).unwrap();
        assert_eq!(answer.status, Status::Cancelled);
        assert!(
            0 < answer.solved && answer.solved < answer.total / 2 && answer.failing.len() < 100
        );
        assert_eq!(answer.solutions.is_empty(), query == Query::Chance);
    }
}

#[test]
fn a_set_that_is_not_proved_serves_every_queue_and_has_a_true_bound() {
    let (analysis, mut calls) = (Analysis::new(&diagram(BOX, "*p7"), FEWEST), 0);
    let early = analysis.watch(&mut |progress| {
        calls += usize::from(progress.is_proving());
        calls < 700
    });
    let (early, proved) = (early.unwrap(), analysis.with_threads(2).run().unwrap());
    assert_eq!((proved.found, proved.solutions.len(), proved.is_proved()), (245, 25, true));
    assert!(!early.is_proved() && early.status == Status::Complete);
    assert!(
        early.at_least.is_some_and(|least| (6..25).contains(&least)) && early.solutions.len() >= 25
    );
    assert_eq!(early.solutions.iter().map(|solution| solution.gain).sum::<u64>(), 5040);
}

#[test]
fn ten_lines_of_s_and_z_are_ruled_out_in_a_few_steps() {
    for query in [Query::Chance, ALL] {
        let (analysis, mut steps) = (Analysis::new(&diagram("", &"SZ".repeat(13)), query), 0..1000);
        let answer = analysis.with_lines(10).watch(&mut |_| steps.next().is_some()).unwrap();
        assert_eq!((answer.status, answer.solved), (Status::Complete, 0));
    }
}

#[test]
fn a_pattern_with_too_few_pieces_is_refused_for_every_question() {
    for query in [Query::Chance, ALL, FEWEST, Query::Previews(1)] {
        let cause = refusal(&diagram(OPENER, "*p2"), query);
        assert_eq!(
            cause,
            "too few pieces: clearing 4 lines takes at least 3, and the pattern has 2"
        );
    }
    assert!(
        refusal(&diagram("IIIIIIIII.", "*p2"), Query::Setups { pieces: None, holes: true })
            .contains("too few")
    );
    assert!(refusal(&diagram("", "T,*"), Query::Spins { rows: 2, helpers: 2 }).contains("too few"));
}
