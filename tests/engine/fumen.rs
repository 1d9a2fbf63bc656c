use polyfall::{
    Command, ErrorKind, Mode, Position, Session, Setup, Shape,
    bot::{Bot as _, SearchBot, View},
    study::{Fumen, Pattern},
};

fn practice() -> Mode {
    Mode::named("practice").unwrap()
}

fn letters(shapes: impl IntoIterator<Item = Shape>) -> String {
    shapes.into_iter().map(|shape| shape.letter().unwrap()).collect()
}

#[test]
fn a_fumen_reads_the_same_however_it_was_passed_on() {
    let clean = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";
    let fumen: Fumen = clean.parse().unwrap();
    assert_eq!(fumen.pages()[0].field(), ["XXXXX____X", "XXXXXX___X", "XXXXXXX__X", "XXXXXX___X"]);
    for text in [
        "https://example.org/fumen/?m115@9gE8DeG8CeH8BeG8CeA8JeAgH&dummy=1",
        "D115@9gE8DeG8Ce?H8BeG8CeA8JeAgH",
        "https://example.org/view?data=v115%409gE8DeG8Ce%3FH8BeG8CeA8JeAgH",
        "\u{feff} v115@9gE8DeG8Ce\r\n H8BeG8CeA8JeAgH\n",
    ] {
        assert_eq!(text.parse::<Fumen>().unwrap().to_string(), clean, "{text}");
    }
}

#[test]
fn a_broken_fumen_says_where() {
    for (text, place) in [
        ("v115@9gE8De!G8CeH8BeG8CeA8JeAgH", "character 7 after the `@`"),
        ("v115@9gE8DeG8CeH8BeG8CeA8JeAg", "page 1"),
        ("v115@vhAVQJ//", "page 2"),
    ] {
        let error = text.parse::<Fumen>().unwrap_err().to_string();
        assert!(error.contains(place), "{text}: {error}");
    }
    let endless = format!("v115@{}", format!("vh/{}", "AgH".repeat(64)).repeat(200));
    assert_eq!(endless.parse::<Fumen>().unwrap_err().kind(), ErrorKind::OverLimit);
}

#[test]
fn a_position_comes_back_with_its_colours_hold_and_queue() {
    let mode = practice();
    let board = mode.empty_board().with_stack(&"IOTSZJL#..\n#.########".parse().unwrap()).unwrap();
    let queue = Pattern::parse("TSZO", &mode).unwrap().queues().next().unwrap();
    let position = Position::new(board)
        .with_held(queue[0])
        .with_current(queue[1])
        .with_queue(queue[2..].to_vec());
    let fumen: Fumen = Fumen::of_position(&position).unwrap().to_string().parse().unwrap();
    assert_eq!(fumen.pages()[0].comment(), "#Q=[T](S)ZO");
    assert_eq!(fumen.position(0, &mode).unwrap(), position);
    assert!(fumen.position(1, &mode).unwrap_err().to_string().contains("no page 2"));
    assert!(fumen.position(0, &Mode::default()).unwrap_err().to_string().contains("10 wide"));
}

#[test]
fn each_page_of_a_game_is_the_board_before_a_piece_that_was_not_taken_back() {
    for name in ["practice", "dig", "retro"] {
        let mode = Mode::named(name).unwrap();
        let (mut session, mut bot) =
            (Session::new(&Setup::new(&mode, 3)), SearchBot::new().with_nodes(1));
        let (mut boards, mut placed) = (Vec::new(), Vec::new());
        while let Some(view) = View::of(session.game()).filter(|_| boards.len() < 30) {
            let choice = bot.choose(&view).unwrap();
            boards.push(session.game().board().clone());
            placed.push(choice.placement.shape());
            if mode.allows(Command::Undo) {
                [Command::Drop, Command::Undo]
                    .into_iter()
                    .for_each(|command| _ = session.apply(command));
            }
            choice
                .steps(session.game())
                .unwrap()
                .into_iter()
                .for_each(|step| _ = session.step(step));
            while let (None, Some(ms)) = (session.game().piece(), session.game().due_in()) {
                session.advance(ms);
            }
        }
        let fumen: Fumen = Fumen::of_replay(session.replay()).unwrap().to_string().parse().unwrap();
        let pages = (0..fumen.pages().len())
            .map(|page| fumen.position(page, &mode).unwrap().board().clone());
        assert_eq!(Vec::from_iter(pages), boards, "{name}");
        assert_eq!(
            String::from_iter(fumen.pages().iter().map(|page| page.piece().unwrap().0)),
            letters(placed)
        );
    }
}

#[test]
fn a_pattern_has_each_of_its_queues_once() {
    let queues =
        |text| Vec::from_iter(Pattern::parse(text, &practice()).unwrap().queues().map(letters));
    for (text, count) in
        [("*", 7), ("*p4", 840), ("*!", 5040), ("T,[^TI]p2,*", 140), ("[SZ]!;ZS;[ZS]S", 3)]
    {
        let mut all = queues(text);
        all.sort();
        all.dedup();
        assert_eq!((all.len(), queues(text).len()), (count, count), "{text}");
    }
    assert_eq!(queues(" t, i o "), ["TIO"]);
    assert_eq!(Pattern::parse("*", &Mode::default()).unwrap().queues().count(), 281);
}

#[test]
fn a_broken_pattern_says_where_and_one_too_large_is_refused() {
    let error = |text: &str| Pattern::parse(text, &practice()).unwrap_err();
    for (text, cause) in [
        ("TIQ", "character 3 of the queue: `Q` is no piece"),
        ("T,[SZ", "character 3 of the queue: this `[` has no `]`"),
        ("*p8", "from 1 to 7"),
        ("#8", "from 1 to 7"),
    ] {
        assert!(error(text).to_string().contains(cause), "{}", error(text));
    }
    for text in ["*!*!".into(), "T".repeat(1001), "T;".repeat(101)] {
        assert_eq!(error(&text).kind(), ErrorKind::OverLimit);
    }
}
